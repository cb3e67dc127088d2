//! One step of an explanation.

use quadrat_core::{Cell, Grade};
use serde::Serialize;

use crate::symbols::Symbol;

/// What a step of an explanation does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one symbol left.
    OnlySymbol,
    /// A symbol has one place left in a line, or a pair has one in the grid.
    OnlyPlace,
    /// Two cells of a line take two symbols between them.
    Pair,
    /// Two lines have a symbol in the same two crossing lines.
    XWing,
    /// Three cells of a line take three symbols between them.
    Triple,
    /// Each other symbol of a cell is supposed, and soon leads to a contradiction.
    Cases,
    /// No short argument is known, and a search tells.
    Search,
    /// Several symbols would do.
    Choice,
    /// Shows that there is no answer.
    Contradiction,
}

impl Technique {
    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// How hard it is.
    pub grade: Grade,
    /// The step in words.
    pub text: String,
    /// The cells that it looks at.
    pub evidence: Vec<Cell>,
    /// The symbols that it places.
    pub placed: Vec<Entry>,
    /// The symbols that it rules out of blanks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<Entry>,
    /// The pencil marks that it argues from, as they stand before it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Candidates>,
    /// The suppositions that it refutes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Case>,
}

impl Step {
    pub(super) fn new(technique: Technique, grade: Grade, text: String) -> Self {
        Self {
            technique,
            grade,
            text,
            evidence: Vec::new(),
            placed: Vec::new(),
            struck: Vec::new(),
            candidates: Vec::new(),
            cases: Vec::new(),
        }
    }
}

/// A symbol in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Which square of a set it is in, from 1. `None` if there is only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<usize>,
    /// The cell.
    pub cell: Cell,
    pub(super) value: Symbol,
}

impl Entry {
    /// The name of the symbol.
    pub fn value(&self) -> &str {
        &self.value.name
    }
}

/// The symbols that a blank may still have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Candidates {
    /// As in an [`Entry`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<usize>,
    /// The blank.
    pub cell: Cell,
    /// Its symbols.
    pub symbols: crate::Symbols,
}

/// A supposition, and how it fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// The supposition in words.
    pub text: String,
    /// What is supposed.
    pub supposed: Entry,
    /// What follows, down to a contradiction.
    pub steps: Vec<Step>,
}
