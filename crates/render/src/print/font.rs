//! Text in DejaVu Sans, which has Greek, Hebrew and the suits, and is built into the program.

use std::ops::Range;
use std::sync::LazyLock;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Face, UnicodeBuffer};
use serde::{Deserialize, Serialize};
use tiny_skia::{Path, PathBuilder};

use super::palette::{Colour, INK};
use crate::squares::is_right_to_left;

pub(super) const UNITS_PER_EM: f32 = 2048.0;

static FACES: LazyLock<[Option<Face<'static>>; 2]> =
    LazyLock::new(|| [false, true].map(|is_bold| Face::from_slice(data(is_bold), 0)));

#[cfg(target_family = "wasm")]
static SUPPLIED: std::sync::OnceLock<[Vec<u8>; 2]> = std::sync::OnceLock::new();

/// In a browser, the regular and the bold font must be given before the first picture.
#[cfg(target_family = "wasm")]
pub fn supply_fonts(fonts: [Vec<u8>; 2]) {
    SUPPLIED.get_or_init(|| fonts);
}

#[cfg(target_family = "wasm")]
pub(super) fn data(is_bold: bool) -> &'static [u8] {
    SUPPLIED.get().map_or(&[], |fonts| &fonts[usize::from(is_bold)])
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn data(is_bold: bool) -> &'static [u8] {
    if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) colour: Colour,
}

impl Style {
    pub(super) const fn plain(size: f32) -> Self {
        Self { size, is_bold: false, colour: INK }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub(super) const fn in_colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// One line, shaped. Lengths are in ems.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Text {
    pub(super) characters: String,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) width: f32,
    /// The first character that the font lacks.
    pub(super) missing: Option<char>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Glyph {
    pub(super) id: u16,
    pub(super) x: f32,
    /// Above the baseline.
    pub(super) rise: f32,
    /// Where its characters are.
    pub(super) range: Range<usize>,
}

impl Text {
    /// The line runs from left to right, and each run of Hebrew or Arabic in it the other way.
    pub(super) fn shape(text: &str, is_bold: bool) -> Self {
        let characters =
            crate::printable(text).replace(['\u{2066}', '\u{2069}', '\u{fffe}', '\u{ffff}'], "");
        let mut shaped =
            Self { characters: String::new(), glyphs: Vec::new(), width: 0.0, missing: None };
        let mut start = 0;
        while let (Some(face), Some(first)) =
            (&FACES[usize::from(is_bold)], characters[start..].chars().next())
        {
            let rest = &characters[start..];
            let run = match is_right_to_left(first) {
                true => rest
                    [..rest.find(|c| c != ' ' && !is_right_to_left(c)).unwrap_or(rest.len())]
                    .trim_end(),
                false => &rest[..rest.find(is_right_to_left).unwrap_or(rest.len())],
            };
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(run);
            let output = rustybuzz::shape(face, &[], buffer);
            for (info, position) in output.glyph_infos().iter().zip(output.glyph_positions()) {
                let cluster = info.cluster as usize;
                let end = output
                    .glyph_infos()
                    .iter()
                    .map(|other| other.cluster as usize)
                    .filter(|&other| other > cluster)
                    .min()
                    .unwrap_or(run.len());
                let [x, rise, advance] = [position.x_offset, position.y_offset, position.x_advance]
                    .map(|units| units as f32 / UNITS_PER_EM);
                shaped.glyphs.push(Glyph {
                    id: info.glyph_id as u16,
                    x: shaped.width + x,
                    rise,
                    range: start + cluster..start + end,
                });
                shaped.width += advance;
                shaped.missing = shaped
                    .missing
                    .or_else(|| run[cluster..].chars().next().filter(|_| info.glyph_id == 0));
            }
            start += run.len();
        }
        Self { characters, ..shaped }
    }
}

/// The lines of a paragraph that is `room` wide.
pub(super) fn wrap(paragraph: &str, style: Style, room: f32) -> Vec<String> {
    let width = |word: &str| {
        let advance = |c| {
            FACES[usize::from(style.is_bold)]
                .as_ref()
                .and_then(|face| face.glyph_hor_advance(face.glyph_index(c)?))
        };
        word.chars()
            .filter(|c| !['\u{2066}', '\u{2069}'].contains(c))
            .map(|c| advance(c).map_or(1.0, |units| f32::from(units) / UNITS_PER_EM))
            .sum::<f32>()
            * style.size
    };
    let (mut lines, mut used) = (Vec::<String>::new(), f32::INFINITY);
    let words = paragraph.split(' ').filter(|_| !paragraph.is_empty());
    for word in words.flat_map(|word| pieces(word, |piece| width(piece) <= room)) {
        used += width(" ") + width(word);
        match lines.last_mut().filter(|_| used <= room) {
            Some(line) => line.extend([" ", word]),
            None => {
                used = width(word);
                lines.push(word.to_owned());
            }
        }
    }
    lines
}

/// A word, or for one that is longer than a line, as a link may be, pieces that each `fit`.
fn pieces(word: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, character) in word.char_indices().skip(if fits(word) { word.len() } else { 1 }) {
        if !fits(&word[start..at + character.len_utf8()]) {
            pieces.push(&word[start..at]);
            start = at;
        }
    }
    pieces.push(&word[start..]);
    pieces
}

/// In the font's own units, with y going down.
pub(super) fn outline(glyph: u16, is_bold: bool) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    FACES[usize::from(is_bold)].as_ref()?.outline_glyph(GlyphId(glyph), &mut pen)?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
