//! What is printed of one result, before it is laid out.

use quadrat_core::{Error, Grade, Grid};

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

/// What is printed of one result.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) heading: String,
    pub(super) paragraphs: Vec<String>,
    pub(super) cards: Vec<Card>,
    /// The cards are the steps of an explanation, and are kept small.
    pub(super) is_sequence: bool,
    /// For a puzzle of a booklet, whose one card is the puzzle, and whose paragraphs are the rules.
    pub(super) puzzle: Option<(Grade, Card)>,
    /// Cards that show the rules.
    pub(super) example: Vec<Card>,
}

impl Sheet {
    /// Gives the sheet another heading.
    #[must_use]
    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// Whether there is anything to look at.
    pub fn has_pictures(&self) -> bool {
        !self.cards.is_empty()
    }

    pub(super) fn of_cards(cards: Vec<Card>) -> Self {
        Self { cards, ..Self::default() }
    }
}

/// Refuses a picture of more cells than anyone could make out.
pub(super) fn require_drawable(order: usize, squares: usize) -> Result<(), Error> {
    const MAX_ORDER: usize = 128;
    const MAX_CELLS: usize = 100_000;
    if order > MAX_ORDER || squares * order * order > MAX_CELLS {
        return Err(Error::TooLarge(format!(
            "a picture holds squares up to order {MAX_ORDER}, and {MAX_CELLS} cells: ask for fewer, or write .txt, .csv or .json"
        )));
    }
    Ok(())
}
