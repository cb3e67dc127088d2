//! How hard a puzzle is.

use serde::Serialize;

use crate::pick;

/// How hard the hardest step of a puzzle is. Each subject has its own kinds of step.
/// Grades are computed, and not calibrated on people.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// Each step looks at one place.
    Easy,
    /// Some steps look further.
    Medium,
    /// Some steps weigh several parts of the puzzle against each other.
    Hard,
    /// It takes suppositions, or search.
    Expert,
}

impl Grade {
    /// All grades, from the easiest.
    pub const ALL: [Grade; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The word for people, in the current language.
    #[doc(hidden)]
    pub fn label(self) -> &'static str {
        pick(self.name(), ["fácil", "médio", "difícil", "especialista"][self as usize])
    }

    /// Which stream of a seed's random numbers a generator draws from. Each grade has its own, so
    /// that the easy puzzles of a seed do not give away the solutions of its hard ones.
    #[doc(hidden)]
    pub fn stream(grade: Option<Self>) -> u64 {
        grade.map_or(0, |grade| grade as u64 + 1)
    }
}
