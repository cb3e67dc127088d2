//! A figure as SVG. The outlines of its glyphs are in the file, so it needs no font; its texts are
//! there too, invisible, to be searched and read aloud.

use std::collections::BTreeSet;

use tiny_skia::{Path, PathSegment};

use super::figure::{Figure, Item};
use super::font::{UNITS_PER_EM, outline};
use super::palette::Colour;

pub(super) fn write(figure: &Figure, title: &str) -> String {
    let (mut body, mut glyphs) = (String::new(), BTreeSet::new());
    for item in &figure.items {
        body += &match item {
            Item::Fill(path, colour) => {
                format!("<path d=\"{}\" fill=\"{}\"/>\n", data(path), hex(*colour))
            }
            Item::Stroke(path, colour, width) => {
                format!(
                    "<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"/>\n",
                    data(path),
                    hex(*colour),
                    short(*width)
                )
            }
            Item::Text((x, y), text, style) => {
                // What the font lacks is left to the viewer's fonts.
                let drawn = text.glyphs.iter().filter(|_| text.missing.is_none());
                let uses = drawn.map(|glyph| {
                    glyphs.insert((glyph.id, style.is_bold));
                    let [x, y] =
                        [glyph.x, -glyph.rise].map(|ems| (ems * UNITS_PER_EM).round() + 0.0);
                    format!(
                        "<use href=\"#g{}-{}\" x=\"{x}\" y=\"{y}\"/>",
                        glyph.id,
                        u8::from(style.is_bold)
                    )
                });
                format!(
                    "<g transform=\"translate({} {}) scale({})\" fill=\"{}\">{}<text font-size=\"{UNITS_PER_EM}\"{}>{}</text></g>\n",
                    short(*x),
                    short(*y),
                    style.size / UNITS_PER_EM,
                    hex(style.colour),
                    uses.collect::<String>(),
                    if text.missing.is_none() { " fill-opacity=\"0\"" } else { "" },
                    escaped(&text.characters)
                )
            }
        };
    }
    let definition = |(id, is_bold): (u16, bool)| {
        format!(
            "<path id=\"g{id}-{}\" d=\"{}\"/>\n",
            u8::from(is_bold),
            outline(id, is_bold).map(|path| data(&path)).unwrap_or_default()
        )
    };
    let (width, height) = (short(figure.width), short(figure.height));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n<defs>\n{}</defs>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n",
        escaped(&crate::printable(title)),
        glyphs.into_iter().map(definition).collect::<String>(),
    )
}

fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    // XML has no way to hold these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn data(path: &Path) -> String {
    let command = |segment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        format!(
            "{letter}{}",
            points
                .iter()
                .map(|point| format!("{} {}", short(point.x), short(point.y)))
                .collect::<Vec<_>>()
                .join(" ")
        )
    };
    path.segments().map(command).collect()
}
