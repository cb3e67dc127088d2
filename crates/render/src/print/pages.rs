//! Lays cards out in rows: on pages of paper, or in one image as large as it needs to be.

use super::figure::Figure;
use super::font::{Style, wrap};
use super::palette::SOFT;
use super::{Card, Paper, Sheet};

const MARGIN: f32 = 48.0;
const GAP: f32 = 20.0;
const HEADING: Style = Style::bold(17.0);
const PARAGRAPH: Style = Style::plain(10.5);
const CAPTION: Style = Style::bold(9.5);
const NOTE: Style = Style::plain(7.5);
const LEADING: f32 = 1.4;
/// A card with a text is never narrower.
const MIN_TEXT_WIDTH: f32 = 145.0;
/// Figures shrink this far to get one more into a row.
const MIN_SCALE: f32 = 0.78;

pub(super) struct Section {
    pub(super) heading: String,
    pub(super) paragraphs: Vec<String>,
    pub(super) cards: Vec<Card>,
    /// Of the figures, at most.
    pub(super) scale: f32,
    pub(super) starts_page: bool,
}

impl Default for Section {
    fn default() -> Self {
        Self {
            heading: String::new(),
            paragraphs: Vec::new(),
            cards: Vec::new(),
            scale: 1.0,
            starts_page: false,
        }
    }
}

impl From<Sheet> for Section {
    fn from(Sheet { heading, paragraphs, cards, is_sequence, .. }: Sheet) -> Self {
        Self {
            heading,
            paragraphs,
            cards,
            scale: if is_sequence { 0.62 } else { 1.0 },
            starts_page: false,
        }
    }
}

pub(super) fn on_paper(sections: &[Section], paper: Paper) -> Vec<Figure> {
    let (width, height) = match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
        Paper::A5 => (419.53, 595.28),
    };
    let margin = if paper == Paper::A5 { 0.75 * MARGIN } else { MARGIN };
    let (room, bottom) = ((width - 2.0 * margin, height - 2.0 * margin - 80.0), height - margin);
    let (mut pages, mut y) = (Vec::new(), f32::INFINITY);
    for section in sections {
        let bands = section.bands(room, true);
        for (index, band) in bands.iter().enumerate() {
            // A heading stays with what it heads.
            let next = bands
                .get(1)
                .filter(|_| index == 0 && !section.heading.is_empty())
                .map_or(0.0, |next| next.height);
            if y + band.height + next - GAP > bottom || index == 0 && section.starts_page {
                pages.push(Figure::new(width, height));
                y = margin;
            }
            pages.last_mut().into_iter().for_each(|page| page.place(band, (margin, y), 1.0));
            y += band.height;
        }
    }
    if pages.len() > 1 {
        (1..).zip(&mut pages).for_each(|(number, page)| {
            page.label(
                (width / 2.0, height - 0.58 * margin),
                &format!("{number}"),
                Style::plain(9.0).in_colour(SOFT),
                width,
            )
        });
    }
    pages
}

/// A single figure stands alone, so that it can go into another document.
pub(super) fn in_one_image(sections: &[Section]) -> Figure {
    const BORDER: f32 = 8.0;
    let cards = || sections.iter().flat_map(|section| &section.cards);
    let bands = match (sections, &cards().take(2).collect::<Vec<_>>()[..]) {
        ([_], [card]) if card.text.is_empty() => {
            vec![Figure { height: card.figure.height + GAP, ..card.figure.clone() }]
        }
        _ => {
            let widest = sections.iter().map(Section::card_width).fold(0.0, f32::max);
            let most = sections.iter().map(|section| section.cards.len()).max().unwrap_or(1).max(1);
            let columns = most.min(if most <= 4 { 4 } else { most.isqrt().max(4) }) as f32;
            let room = (columns * (widest + GAP) - GAP + 0.5).max(220.0);
            sections
                .iter()
                .flat_map(|section| section.bands((room, f32::INFINITY), false))
                .collect()
        }
    };
    let mut image =
        Figure::new(bands.iter().map(|band| band.width).fold(0.0, f32::max) + 2.0 * BORDER, BORDER);
    for band in &bands {
        image.place(band, (BORDER, image.height), 1.0);
        image.height += band.height;
    }
    image.height += BORDER - GAP;
    image
}

impl Section {
    fn card_width(&self) -> f32 {
        let width = |card: &Card| {
            (card.figure.width * self.scale).max(if card.text.is_empty() {
                0.0
            } else {
                MIN_TEXT_WIDTH
            })
        };
        self.cards.iter().map(width).fold(1.0, f32::max)
    }

    /// Strips that are not split between pages, each with the gap below it.
    fn bands(&self, (room, tallest): (f32, f32), may_shrink: bool) -> Vec<Figure> {
        let paragraph = |text: &String, style: Style| {
            let mut band = Figure::new(room, 0.0);
            write_lines(&mut band, text, style);
            Figure { height: band.height + 0.7 * style.size, ..band }
        };
        let mut bands: Vec<_> = (!self.heading.is_empty())
            .then(|| paragraph(&self.heading, HEADING))
            .into_iter()
            .collect();
        bands.extend(self.paragraphs.iter().map(|text| paragraph(text, PARAGRAPH)));
        bands.last_mut().into_iter().for_each(|band| band.height += GAP / 2.0);
        let has_texts = self.cards.iter().any(|card| !card.text.is_empty());
        let least = (self.card_width() * if may_shrink { MIN_SCALE } else { 1.0 })
            .max(if has_texts { MIN_TEXT_WIDTH } else { 0.0 });
        let columns = (((room + GAP) / (least + GAP)) as usize).clamp(1, self.cards.len().max(1));
        let slot = (room + GAP) / columns as f32 - GAP;
        for row in self.cards.chunks(columns) {
            let mut band = Figure::new(room, 0.0);
            for (column, card) in row.iter().enumerate() {
                let scale =
                    self.scale.min(slot / card.figure.width).min(tallest / card.figure.height);
                let mut whole = Figure::new(slot, 0.0);
                write_lines(&mut whole, &card.caption, CAPTION);
                whole.place(&card.figure, (0.0, whole.height + 3.0), scale);
                whole.height += card.figure.height * scale + 6.0;
                card.text.lines().for_each(|text| write_lines(&mut whole, text, NOTE));
                // A text too long for a page is set smaller, with its figure.
                let fit = ((tallest + 60.0) / whole.height).min(1.0);
                band.place(&whole, (column as f32 * (slot + GAP), 0.0), fit);
                band.height = band.height.max(whole.height * fit + GAP - 6.0);
            }
            bands.push(band);
        }
        bands
    }
}

/// At the foot of `figure`, which grows.
fn write_lines(figure: &mut Figure, text: &str, style: Style) {
    for line in wrap(text, style, figure.width) {
        figure.text((0.0, figure.height + style.size), &line, style);
        figure.height += LEADING * style.size;
    }
}
