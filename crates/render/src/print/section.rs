//! A heading, paragraphs and cards, set in bands that a page or an image can stack.

use std::num::NonZeroUsize;

use super::Card;
use super::figure::Figure;
use super::font::{Style, wrap};

pub(super) const GAP: f32 = 20.0;
pub(super) const HEADING: Style = Style::bold(17.0);
const SUBHEADING: Style = Style::bold(12.5);
pub(super) const PARAGRAPH: Style = Style::plain(10.5);
const CAPTION: Style = Style::bold(9.5);
const NOTE: Style = Style::plain(7.5);
const LEADING: f32 = 1.4;
/// A card with a text is never narrower.
const MIN_TEXT_WIDTH: f32 = 145.0;
/// A figure grows no further to fill its part of a page.
pub(super) const MAX_SCALE: f32 = 2.2;
/// The same for a result that is alone on its page.
const MAX_SCALE_ALONE: f32 = 3.0;
/// Figures shrink this far to get one more into a row.
pub(super) const MIN_SCALE: f32 = 0.78;

#[derive(Clone, Debug)]
pub(super) struct Section {
    pub(super) heading: String,
    pub(super) paragraphs: Vec<String>,
    pub(super) cards: Vec<Card>,
    /// Of the figures, at most.
    pub(super) scale: f32,
    pub(super) starts_page: bool,
    /// How many cards share a page and fill it, below the heading on each. Otherwise they follow one another in rows.
    pub(super) per_page: Option<NonZeroUsize>,
    /// The words for a name and a date, which head each page that the section starts.
    pub(super) name_line: Option<[&'static str; 2]>,
    /// A rule that heads those pages too.
    pub(super) reminder: String,
    /// Whether the heading was asked for, and is shown even above a single figure.
    pub(super) is_titled: bool,
    /// Whether the cards have pages of their own, over which they are spread.
    pub(super) fills_pages: bool,
    /// Whether the cards grow to fill the page below the words, if one page holds them.
    pub(super) grows: bool,
    /// Whether it is a part of a document, with a smaller heading.
    pub(super) is_part: bool,
    /// How many cards go in a row, which shrink if they must. Otherwise as many as fit.
    pub(super) columns: Option<usize>,
}

impl Default for Section {
    fn default() -> Self {
        Self {
            heading: String::new(),
            paragraphs: Vec::new(),
            cards: Vec::new(),
            scale: 1.0,
            starts_page: false,
            per_page: None,
            name_line: None,
            reminder: String::new(),
            is_titled: false,
            fills_pages: false,
            grows: false,
            is_part: false,
            columns: None,
        }
    }
}

impl Section {
    pub(super) fn part<T: Into<String>>(
        heading: &str,
        paragraphs: impl IntoIterator<Item = T>,
        cards: Vec<Card>,
    ) -> Self {
        let paragraphs = paragraphs.into_iter().map(Into::into).collect();
        Self { heading: heading.to_owned(), paragraphs, cards, is_part: true, ..Self::default() }
    }

    pub(super) fn in_columns(self, columns: usize, scale: f32) -> Self {
        Self { columns: Some(columns), scale, ..self }
    }

    /// The words, and the cards as large as the rest of the page allows. `None` if several cards would
    /// have to shrink.
    pub(super) fn grown(&self, (width, height): (f32, f32)) -> Option<Vec<Figure>> {
        let mut bands = self.words(width);
        let height = height - bands.iter().map(|band| band.height).sum::<f32>();
        let area = |card: &Card| (card.figure.width + GAP) * (card.figure.height + 2.0 * GAP);
        let is_roomy = self.cards.iter().map(area).sum::<f32>() < width * height;
        (self.grows
            && (is_roomy || self.cards.len() == 1)
            && !self.cards.is_empty()
            && height > width / 2.0)
            .then(|| {
                let centred = Self { fills_pages: true, ..self.clone() };
                bands.extend(centred.full_pages(
                    self.cards.len(),
                    (width, height),
                    MAX_SCALE_ALONE,
                ));
                bands
            })
    }

    pub(super) fn card_width(&self) -> f32 {
        self.cards.iter().map(|card| self.width_of(card, 1.0)).fold(1.0, f32::max)
    }

    /// The width that a card needs if its figure may shrink by `shrinking`.
    fn width_of(&self, card: &Card, shrinking: f32) -> f32 {
        let text = if card.text.is_empty() { 1.0 } else { MIN_TEXT_WIDTH };
        (card.figure.width * self.scale * shrinking).max(text)
    }

    /// A band for the heading, and one for each paragraph.
    pub(super) fn words(&self, room: f32) -> Vec<Figure> {
        let paragraph = |text: &String, style: Style| {
            let mut band = Figure::new(room, 0.0);
            write_lines(&mut band, text, style);
            Figure { height: band.height + 0.7 * style.size, ..band }
        };
        let mut bands: Vec<_> = (!self.heading.is_empty())
            .then(|| paragraph(&self.heading, if self.is_part { SUBHEADING } else { HEADING }))
            .into_iter()
            .collect();
        bands.extend(self.paragraphs.iter().map(|text| paragraph(text, PARAGRAPH)));
        bands.last_mut().into_iter().for_each(|band| {
            band.height += if self.is_part && !self.cards.is_empty() { 0.0 } else { GAP / 2.0 }
        });
        bands
    }

    /// Strips that are not split between pages, each with the gap below it.
    pub(super) fn bands(&self, (room, tallest): (f32, f32), may_shrink: bool) -> Vec<Figure> {
        let mut bands = self.words(room);
        let least = |card: &Card| self.width_of(card, if may_shrink { MIN_SCALE } else { 1.0 });
        let mut rest = &self.cards[..];
        while !rest.is_empty() {
            // A large figure takes room from its own row only.
            let fit = |columns: &usize| {
                rest.iter()
                    .take(*columns)
                    .all(|card| *columns as f32 * (least(card) + GAP) <= room + GAP)
            };
            let most = || (2..=self.cards.len()).take_while(fit).last().unwrap_or(1);
            let columns = self.columns.filter(|_| may_shrink).unwrap_or_else(most);
            let slot = (room + GAP) / columns as f32 - GAP;
            let row = &rest[..columns.min(rest.len())];
            let mut band = Figure::new(room, 0.0);
            for (column, card) in row.iter().enumerate() {
                let scale =
                    self.scale.min(slot / card.figure.width).min(tallest / card.figure.height);
                let whole = self.with_words(card, scale, slot);
                // A text too long for a page is set smaller, with its figure.
                let fit = ((tallest + 60.0) / whole.height).min(1.0);
                band.place(&whole, (column as f32 * (slot + GAP), 0.0), fit);
                band.height = band.height.max(whole.height * fit + GAP - 6.0);
            }
            bands.push(band);
            rest = &rest[row.len()..];
        }
        bands
    }

    /// How many cards a page holds, if the section has pages of its own and its cards are alike.
    pub(super) fn fitting_on_a_page(&self, (width, height): (f32, f32)) -> Option<usize> {
        let first = self.cards.first().filter(|_| self.fills_pages)?;
        let size = |card: &Card| (card.figure.width, card.figure.height, card.text.is_empty());
        let tall = self.with_words(first, MIN_SCALE, width).height;
        let count = |room: f32, least: f32| (((room + GAP) / (least + GAP)) as usize).max(1);
        let count = count(width, self.width_of(first, MIN_SCALE)) * count(height, tall);
        self.cards
            .iter()
            .all(|card| size(card) == size(first))
            .then_some(count.min(self.cards.len()))
    }

    /// A band for each page, with the cards in whichever grid makes them largest.
    pub(super) fn full_pages(
        &self,
        per_page: usize,
        (width, height): (f32, f32),
        largest: f32,
    ) -> Vec<Figure> {
        let slot = |columns: usize| {
            let rows = per_page.div_ceil(columns) as f32;
            ((width + GAP) / columns as f32 - GAP, (height + GAP) / rows - GAP)
        };
        let scale = |card: &Card, (width, height): (f32, f32)| {
            let words = self.with_words(card, 0.0, width).height;
            (width / card.figure.width)
                .min((height - words).max(height / 3.0) / card.figure.height)
                .min(largest)
        };
        let page = |cards: &[Card]| {
            let least = |columns| {
                cards.iter().map(|card| scale(card, slot(columns))).fold(largest, f32::min)
            };
            let columns =
                (1..=per_page).rev().max_by(|&a, &b| least(a).total_cmp(&least(b))).unwrap_or(1);
            let slot = slot(columns);
            let mut band = Figure::new(width, height + GAP / 2.0);
            for (index, card) in cards.iter().enumerate() {
                let (row, column) = ((index / columns) as f32, (index % columns) as f32);
                let whole = self.with_words(card, scale(card, slot), slot.0);
                let fit = (slot.1 / whole.height).min(1.0);
                band.place(&whole, (column * (slot.0 + GAP), row * (slot.1 + GAP)), fit);
            }
            band
        };
        self.cards.chunks(per_page).map(page).collect()
    }

    /// A card's caption, its figure at `scale`, and its text, in a column that is `slot` wide.
    fn with_words(&self, card: &Card, scale: f32, slot: f32) -> Figure {
        let spare = if self.fills_pages {
            slot - (card.figure.width * scale).max(MIN_TEXT_WIDTH.min(slot))
        } else {
            0.0
        };
        let mut whole = Figure::new(slot - spare / 2.0, 0.0);
        write_lines(&mut whole, &card.caption, CAPTION);
        whole.place(&card.figure, (0.0, whole.height + 3.0), scale);
        whole.height += card.figure.height * scale + 6.0;
        let note = match (self.grows, self.is_part) {
            (true, _) => PARAGRAPH,
            (_, true) => Style::plain(8.5),
            _ => NOTE,
        };
        card.text.lines().for_each(|text| write_lines(&mut whole, text, note));
        if spare <= 0.0 {
            return whole;
        }
        let mut centred = Figure::new(slot, whole.height);
        centred.place(&whole, (spare / 2.0, 0.0), 1.0);
        centred
    }
}

/// At the foot of `figure`, which grows.
pub(super) fn write_lines(figure: &mut Figure, text: &str, style: Style) {
    for line in wrap(text, style, figure.width) {
        figure.text((0.0, figure.height + style.size), &line, style);
        figure.height += LEADING * style.size;
    }
}
