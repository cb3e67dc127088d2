//! Stacks the bands of sections: on pages of paper, or in one image as large as it needs to be.

use super::Paper;
use super::figure::{Figure, polyline, rectangle};
use super::font::Style;
use super::palette::SOFT;
use super::section::{GAP, HEADING, MAX_SCALE, MIN_SCALE, PARAGRAPH, Section, write_lines};

const MARGIN: f32 = 48.0;

/// The width, the height and the margin.
fn measures(paper: Paper) -> (f32, f32, f32) {
    match paper {
        Paper::A4 => (595.28, 841.89, MARGIN),
        Paper::Letter => (612.0, 792.0, MARGIN),
        Paper::A5 => (419.53, 595.28, 0.75 * MARGIN),
    }
}

/// What a page has left for a figure, below a heading and a caption.
pub(super) fn room_on(paper: Paper) -> (f32, f32) {
    let (width, height, margin) = measures(paper);
    (width - 2.0 * margin, height - 2.0 * margin - 80.0)
}

pub(super) fn height_of_paragraphs(paragraphs: &[String], width: f32) -> f32 {
    let section = Section { paragraphs: paragraphs.to_vec(), ..Section::default() };
    section.words(width).iter().map(|band| band.height).sum()
}

pub(super) fn on_paper(sections: &[Section], paper: Paper) -> Vec<Figure> {
    let (width, height, margin) = measures(paper);
    let (room, bottom) = (room_on(paper), height - margin);
    let (mut pages, mut y) = (Vec::new(), f32::INFINITY);
    for section in sections {
        let mut header =
            section.name_line.map_or(Figure::new(room.0, 0.0), |words| name_line(words, room.0));
        if section.per_page.is_some() && !section.heading.is_empty() {
            write_lines(&mut header, &section.heading, HEADING);
            header.height += GAP / 4.0;
        }
        write_lines(&mut header, &section.reminder, PARAGRAPH);
        header.height += if section.reminder.is_empty() { 0.0 } else { GAP / 2.0 };
        let below = bottom - margin - header.height;
        let bands = match section.per_page {
            Some(per_page) => section.full_pages(per_page.get(), (room.0, below), MAX_SCALE),
            None => match section.fitting_on_a_page((room.0, below)) {
                Some(per_page) => section.full_pages(per_page, (room.0, below), 1.0 / MIN_SCALE),
                None => section.grown((room.0, below)).unwrap_or_else(|| section.bands(room, true)),
            },
        };
        for (index, band) in bands.iter().enumerate() {
            // A heading stays with what it heads.
            let rest_of_words =
                if section.is_part { bands.len().min(section.paragraphs.len() + 2) } else { 2 };
            let next =
                bands.iter().take(rest_of_words).skip(1).map(|next| next.height).sum::<f32>();
            let has_words =
                !section.heading.is_empty() || section.is_part && !section.paragraphs.is_empty();
            let next =
                if index == 0 && has_words && section.per_page.is_none() { next } else { 0.0 };
            if y + band.height + next - GAP > bottom || index == 0 && section.starts_page {
                pages.push(Figure::new(width, height));
                pages
                    .last_mut()
                    .into_iter()
                    .for_each(|page| page.place(&header, (margin, margin), 1.0));
                y = margin + header.height;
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

/// The first pages, one below the other.
pub(super) fn preview(pages: &[Figure]) -> Figure {
    const MAX_PAGES: usize = 12;
    let mut image = Figure::new(pages.first().map_or(0.0, |page| page.width) + 2.0, 1.0);
    for page in pages.iter().take(MAX_PAGES) {
        image.place(page, (1.0, image.height), 1.0);
        image.stroke(rectangle((1.0, image.height), (page.width, page.height)), SOFT, 1.0);
        image.height += page.height + GAP / 2.0;
    }
    image
}

fn name_line([name, date]: [&str; 2], room: f32) -> Figure {
    let mut line = Figure::new(room, 1.7 * GAP);
    for (word, from, to) in [(name, 0.0, 0.66 * room), (date, 0.7 * room, room)] {
        line.text((from, 14.0), word, PARAGRAPH);
        line.stroke(polyline([(from + 38.0, 15.0), (to, 15.0)]), SOFT, 0.6);
    }
    line
}

/// A single figure stands alone, so that it can go into another document.
pub(super) fn in_one_image(sections: &[Section]) -> Figure {
    const BORDER: f32 = 8.0;
    let cards = || sections.iter().flat_map(|section| &section.cards);
    let bands = match (sections, &cards().take(2).collect::<Vec<_>>()[..]) {
        ([section], [card]) if card.text.is_empty() && !section.is_titled => {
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
