//! What is printed of one result, before it is laid out.

use quadrat_core::{Error, Grade, say};

use super::Card;
use super::options::RenderOptions;
use super::section::Section;

/// What is printed of one result.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub(super) heading: String,
    pub(super) paragraphs: Vec<String>,
    pub(super) cards: Vec<Card>,
    /// The cards are the steps of an explanation, and are kept small.
    pub(super) is_sequence: bool,
    /// For a puzzle of a book, whose one card is the puzzle, and whose paragraphs are the rules.
    pub(super) puzzle: Option<BookEntry>,
    /// What heads it on paper. An image is left bare, to go into another document.
    pub(super) title: Option<Title>,
    /// In place of all the above, for a document of several parts.
    pub(super) parts: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Title {
    pub(super) heading: String,
    pub(super) paragraphs: Vec<String>,
}

/// What a book needs of a puzzle besides its picture.
#[derive(Clone, Debug)]
pub(super) struct BookEntry {
    pub(super) grade: Grade,
    pub(super) answer: Card,
    /// The rule that may differ from puzzle to puzzle, as the symbols or the numbers to use do.
    pub(super) own_rule: String,
    /// What a proof sheet says of it.
    pub(super) note: String,
    /// Draws the cards that show the rules, which only a book's first puzzle is asked for.
    pub(super) example: fn(&RenderOptions) -> Option<Vec<Card>>,
    /// Whether the rules are too long to share a page with the puzzles.
    pub(super) has_rules_page: bool,
}

impl BookEntry {
    pub(super) fn new(
        grade: Grade,
        answer: Card,
        example: fn(&RenderOptions) -> Option<Vec<Card>>,
    ) -> Self {
        let (own_rule, note) = (String::new(), String::new());
        Self { grade, answer, own_rule, note, example, has_rules_page: false }
    }
}

impl Sheet {
    /// Gives the sheet another heading.
    #[must_use]
    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// Gives the sheet another question on paper.
    #[doc(hidden)]
    #[must_use]
    pub fn asking(self, paragraphs: Vec<String>) -> Self {
        Self { title: self.title.map(|title| Title { paragraphs, ..title }), ..self }
    }

    pub(super) fn titled(self, title: Title) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Gives a puzzle of a book the lines that a proof sheet has below it.
    #[must_use]
    pub fn noted(mut self, note: impl Into<String>) -> Self {
        if let Some(entry) = &mut self.puzzle {
            entry.note = note.into();
        }
        self
    }

    /// The sheet to stand in a file of its own. Of a book's puzzle that is the bare picture, and
    /// then its answer.
    pub fn alone(self) -> (Self, Option<Self>) {
        match self.puzzle {
            Some(entry) => (Self::of_cards(self.cards), Some(Self::of_cards(vec![entry.answer]))),
            None => (self, None),
        }
    }

    /// Whether there is anything to look at.
    pub fn has_pictures(&self) -> bool {
        !self.cards.is_empty() || !self.parts.is_empty()
    }

    pub(super) fn of_cards(cards: Vec<Card>) -> Self {
        Self { cards, ..Self::default() }
    }
}

impl From<Sheet> for Section {
    fn from(Sheet { heading, paragraphs, cards, is_sequence, .. }: Sheet) -> Self {
        Self {
            heading,
            paragraphs,
            cards,
            scale: if is_sequence { 0.62 } else { 1.0 },
            ..Self::default()
        }
    }
}

/// Refuses a picture of more cells than anyone could make out.
pub(super) fn require_drawable(order: usize, squares: usize) -> Result<(), Error> {
    const MAX_ORDER: usize = 128;
    const MAX_CELLS: usize = 100_000;
    if order > MAX_ORDER || squares * order * order > MAX_CELLS {
        return Err(Error::TooLarge(say!(
            "a picture holds squares up to order {MAX_ORDER}, and {MAX_CELLS} cells: ask for fewer, or write .txt, .csv or .json",
            "uma figura comporta quadrados até a ordem {MAX_ORDER}, e {MAX_CELLS} casas: peça menos, ou grave em .txt, .csv ou .json"
        )));
    }
    Ok(())
}
