//! The rules, and the places where an answer breaks one.

use quadrat_core::Cell;
use serde::Serialize;

/// A rule of Evolomino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// No square goes in a shaded cell.
    ShadedCell,
    /// Every given square stays.
    GivenSquare,
    /// Each block has exactly one square on an arrow.
    OneAnchor,
    /// Each arrow passes through at least two blocks.
    TwoBlocks,
    /// Each block is the one before it on its arrow, moved, plus one square.
    Growth,
}

impl Rule {
    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One place where an answer breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The rule that is broken.
    pub rule: Rule,
    /// The cells that break it.
    pub cells: Vec<Cell>,
    /// A sentence for people.
    pub message: String,
    /// Whether it stays whatever squares are added in undecided cells. A player who is part-way
    /// through need only be shown these. In JSON it is `final`.
    #[serde(rename = "final")]
    pub is_final: bool,
}

impl Problem {
    /// On a finished grid, every problem is final.
    pub(super) fn new(rule: Rule, cells: Vec<Cell>, message: String) -> Self {
        Self { rule, cells, message, is_final: true }
    }
}
