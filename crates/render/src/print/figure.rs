//! The drawing model: shapes and texts, in points, with y going down.

use quadrat_core::say;
use serde::{Deserialize, Serialize};
use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::font::{Style, Text};
use super::palette::Colour;
use super::path_serde;

pub(super) type Point = (f32, f32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Figure {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Item {
    Fill(#[serde(with = "path_serde")] Path, Colour),
    /// With its width. Ends and joins are round.
    Stroke(#[serde(with = "path_serde")] Path, Colour, f32),
    /// From the left end of its baseline.
    Text(Point, Text, Style),
}

impl Figure {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub(super) fn fill(&mut self, path: Option<Path>, colour: Colour) {
        self.items.extend(path.map(|path| Item::Fill(path, colour)));
    }

    pub(super) fn stroke(&mut self, path: Option<Path>, colour: Colour, width: f32) {
        self.items.extend(path.map(|path| Item::Stroke(path, colour, width)));
    }

    /// `start` is the left end of the baseline.
    pub(super) fn text(&mut self, start: Point, text: &str, style: Style) {
        self.items.push(Item::Text(start, Text::shape(text, style.is_bold), style));
    }

    /// Centred on a point, and made smaller if it is wider than `room`.
    pub(super) fn label(&mut self, (x, y): Point, text: &str, style: Style, room: f32) {
        let text = Text::shape(text, style.is_bold);
        let size = style.size.min(room / text.width);
        self.items.push(Item::Text(
            (x - size * text.width / 2.0, y + 0.36 * size),
            text,
            Style { size, ..style },
        ));
    }

    /// Draws `other` with its top left corner at `(x, y)`.
    pub(super) fn place(&mut self, other: &Figure, (x, y): Point, scale: f32) {
        let moved =
            |path: &Path| path.clone().transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y));
        for item in &other.items {
            match item {
                Item::Fill(path, colour) => self.fill(moved(path), *colour),
                Item::Stroke(path, colour, width) => {
                    self.stroke(moved(path), *colour, width * scale)
                }
                Item::Text((left, base), text, style) => {
                    self.items.push(Item::Text(
                        (x + left * scale, y + base * scale),
                        text.clone(),
                        Style { size: style.size * scale, ..*style },
                    ));
                }
            }
        }
    }

    /// Thin lines between `columns` × `rows` cells, and a frame.
    pub(super) fn grid(
        &mut self,
        (x, y): Point,
        (columns, rows): (usize, usize),
        (width, height): Point,
        lines: Colour,
        frame: Colour,
    ) {
        let right = x + columns as f32 * width;
        let bottom = y + rows as f32 * height;
        let mut path = PathBuilder::new();
        let upright =
            (1..columns).map(|column| x + column as f32 * width).map(|x| [(x, y), (x, bottom)]);
        for [from, to] in upright
            .chain((1..rows).map(|row| y + row as f32 * height).map(|y| [(x, y), (right, y)]))
        {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        self.stroke(path.finish(), lines, 0.6);
        self.stroke(rectangle((x, y), (right - x, bottom - y)), frame, 1.8);
    }

    /// Refuses a text that the font would show as empty boxes.
    pub(super) fn require_glyphs(&self) -> Result<(), String> {
        let missing = self
            .items
            .iter()
            .find_map(|item| if let Item::Text(_, text, _) = item { text.missing } else { None });
        missing.map_or(Ok(()), |character| Err(say!("the font has no {character}: use other letters in the title or the names. Only an .svg file can use the viewer's fonts", "a fonte não tem {character}: use outras letras no título ou nos nomes. Só um arquivo .svg pode usar as fontes de quem o abre")))
    }
}

pub(super) fn rectangle((x, y): Point, (width, height): Point) -> Option<Path> {
    Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect)
}

/// About its centre.
pub(super) fn square((x, y): Point, side: f32) -> Option<Path> {
    rectangle((x - side / 2.0, y - side / 2.0), (side, side))
}

pub(super) fn circle((x, y): Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub(super) fn rounded((x, y): Point, (width, height): Point, radius: f32) -> Option<Path> {
    let right = x + width;
    let bottom = y + height;
    let mut path = PathBuilder::new();
    path.move_to(x + radius, y);
    for [before, corner, after] in [
        [(right - radius, y), (right, y), (right, y + radius)],
        [(right, bottom - radius), (right, bottom), (right - radius, bottom)],
        [(x + radius, bottom), (x, bottom), (x, bottom - radius)],
        [(x, y + radius), (x, y), (x + radius, y)],
    ] {
        path.line_to(before.0, before.1);
        path.quad_to(corner.0, corner.1, after.0, after.1);
    }
    path.close();
    path.finish()
}

pub(super) fn polyline(points: impl IntoIterator<Item = Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}
