//! A figure as PNG.

use std::collections::HashMap;

use quadrat_core::pick;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::figure::{Figure, Item};
use super::font::{UNITS_PER_EM, outline};
use super::palette::Colour;

/// 216 to the inch, which prints well.
const PIXELS_PER_POINT: f32 = 3.0;
/// A figure that would have more pixels gets fewer to the point, down to one.
const USUAL_PIXELS: f32 = 16e6;
/// 160 MB.
const MAX_PIXELS: f32 = 40e6;

pub(super) fn write(figure: &Figure) -> Result<Vec<u8>, String> {
    figure.require_glyphs()?;
    let area = figure.width * figure.height;
    let scale = (USUAL_PIXELS / area).sqrt().clamp(1.0, PIXELS_PER_POINT);
    let pixmap = (area <= MAX_PIXELS).then(|| {
        Pixmap::new((figure.width * scale).ceil() as u32, (figure.height * scale).ceil() as u32)
    });
    let mut pixmap = pixmap.flatten().ok_or(pick(
        "there is too much for one image: write .pdf",
        "é demais para uma só imagem: grave em .pdf",
    ))?;
    pixmap.fill(Color::WHITE);
    let whole = Transform::from_scale(scale, scale);
    let mut outlines = HashMap::new();
    for item in &figure.items {
        match item {
            Item::Fill(path, colour) => {
                pixmap.fill_path(path, &paint(*colour), FillRule::Winding, whole, None)
            }
            Item::Stroke(path, colour, width) => {
                let stroke = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                pixmap.stroke_path(path, &paint(*colour), &stroke, whole, None);
            }
            Item::Text((x, y), text, style) => {
                for glyph in &text.glyphs {
                    let Some(path) = outlines
                        .entry((glyph.id, style.is_bold))
                        .or_insert_with(|| outline(glyph.id, style.is_bold))
                    else {
                        continue;
                    };
                    let at =
                        whole.pre_translate(x + glyph.x * style.size, y - glyph.rise * style.size);
                    pixmap.fill_path(
                        path,
                        &paint(style.colour),
                        FillRule::Winding,
                        at.pre_scale(style.size / UNITS_PER_EM, style.size / UNITS_PER_EM),
                        None,
                    );
                }
            }
        }
    }
    encode(pixmap).map_err(|error| error.to_string())
}

/// The paper is opaque, so there is no alpha to undo or to store. Flat colours pack well even at
/// the fastest setting.
fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut bytes = pixmap.take();
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(4 * pixel..4 * pixel + 4, 3 * pixel);
    }
    encoder.write_header()?.write_image_data(&bytes[..3 * pixels])?;
    Ok(file)
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
