//! The plots or visits of a design, and how they are found in JSON.

use quadrat_core::ReadError;
use serde::Deserialize;

use crate::DesignKind;

/// A plot, or with a subject for its row and a period for its column, a visit.
#[derive(Deserialize)]
pub(super) struct Unit {
    #[serde(skip)]
    pub(super) line: usize,
    #[serde(default)]
    pub(super) replicate: usize,
    #[serde(alias = "subject")]
    pub(super) row: usize,
    #[serde(alias = "period")]
    pub(super) column: usize,
    pub(super) treatment: String,
    pub(super) treatment2: Option<String>,
    pub(super) treatment3: Option<String>,
    pub(super) carry_over: Option<String>,
}

pub(super) struct Units {
    pub(super) is_crossover: bool,
    pub(super) units: Vec<Unit>,
}

/// `None` if the text is not in this format.
pub(super) type Recognised = Option<Result<Units, ReadError>>;

/// JSON has the fields `design` and `units`.
pub(super) fn in_json(text: &str) -> Recognised {
    #[derive(Deserialize)]
    struct Design {
        design: String,
        units: Vec<Unit>,
    }
    let is_design = text.trim_start().starts_with('{')
        && ["\"design\"", "\"units\""].iter().all(|field| text.contains(field));
    is_design.then(|| {
        let Design { design, mut units } =
            serde_json::from_str(text).map_err(ReadError::of_json)?;
        units.iter_mut().for_each(|unit| unit.line = 1);
        Ok(Units { is_crossover: design == DesignKind::Williams.name(), units })
    })
}
