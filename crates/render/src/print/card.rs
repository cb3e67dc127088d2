//! The unit of every layout.

use quadrat_core::Grid;

use super::figure::Figure;

/// A figure with its words.
#[derive(Clone, Debug, Default)]
pub(super) struct Card {
    pub(super) caption: String,
    pub(super) figure: Figure,
    pub(super) text: String,
    /// The figure's cells, if it is a square.
    pub(super) table: Option<Grid<String>>,
}

impl Card {
    pub(super) fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }
}
