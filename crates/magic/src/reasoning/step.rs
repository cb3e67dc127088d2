//! One step of an explanation.

use quadrat_core::{Cell, Grade};
use serde::Serialize;

use super::Technique;
use crate::{Number, Unknowns};

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// How hard it is.
    pub grade: Grade,
    /// The step in words, with its arithmetic.
    pub text: String,
    /// The cells whose numbers it uses.
    pub evidence: Vec<Cell>,
    /// The numbers that it places.
    pub placed: Vec<Placed>,
    /// The suppositions that it refutes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Case>,
    /// The letter that it finds.
    #[serde(skip_serializing_if = "Unknowns::is_empty")]
    pub unknowns: Unknowns,
}

impl Step {
    pub(super) fn new(technique: Technique, text: String) -> Self {
        Self {
            technique,
            grade: Grade::Medium,
            text,
            evidence: Vec::new(),
            placed: Vec::new(),
            cases: Vec::new(),
            unknowns: Unknowns::new(),
        }
    }
}

/// A number in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Placed {
    /// The cell.
    pub cell: Cell,
    /// The number.
    pub value: Number,
}

/// A supposition, and how it fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// `2`, or `2.1` for the first case within it.
    pub label: String,
    /// The supposition in words.
    pub text: String,
    /// What is supposed.
    pub supposed: Placed,
    /// What follows, down to a contradiction.
    pub steps: Vec<Step>,
}
