//! Figures as the pages of a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::figure::{Figure, Item};
use super::font::{Style, Text};
use super::palette::Colour;
use super::pdf_font::{EmbeddedFont, deflated};

pub(super) fn write(figures: &[Figure], title: &str) -> Result<Vec<u8>, String> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let [catalog, info, tree] = [(); 3].map(|()| next_id.bump());
    let mut fonts = [EmbeddedFont::new(false)?, EmbeddedFont::new(true)?];
    let mut pages = Vec::new();
    for figure in figures {
        figure.require_glyphs()?;
        let [page, content] = [(); 2].map(|()| next_id.bump());
        pdf.stream(content, &deflated(&drawn(figure, &mut fonts))).filter(Filter::FlateDecode);
        let paper = Rect::new(0.0, 0.0, figure.width, figure.height);
        pdf.page(page).parent(tree).media_box(paper).contents(content);
        pages.push(page);
    }
    let mut resources = Vec::new();
    for font in fonts.iter().filter(|font| font.is_used()) {
        resources.push((font.resource_name(), font.embed(&mut pdf, &mut next_id)?));
    }
    let mut tree_writer = pdf.pages(tree);
    tree_writer.count(pages.len() as i32).kids(pages).resources().fonts().pairs(resources);
    tree_writer.finish();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(&crate::printable(title))).creator(TextStr("Quadrat"));
    Ok(pdf.finish())
}

/// The content stream of a page. `fonts` are the regular and the bold one.
fn drawn(figure: &Figure, fonts: &mut [EmbeddedFont; 2]) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF's y goes up, and a figure's down.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, figure.height]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let shares = |colour: &Colour| colour.0.map(|part| f32::from(part) / 255.0);
    for item in &figure.items {
        match item {
            Item::Fill(path, colour) => {
                let [red, green, blue] = shares(colour);
                trace(content.set_fill_rgb(red, green, blue), path).fill_nonzero();
            }
            Item::Stroke(path, colour, width) => {
                let [red, green, blue] = shares(colour);
                trace(content.set_stroke_rgb(red, green, blue).set_line_width(*width), path)
                    .stroke();
            }
            Item::Text(start, text, style) => {
                let [red, green, blue] = shares(&style.colour);
                let font = &mut fonts[usize::from(style.is_bold)];
                show(content.set_fill_rgb(red, green, blue), *start, text, style, font);
            }
        }
    }
    content.finish().into_vec()
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    let mut last = Point::zero();
    for segment in path.segments() {
        last = match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(to.x, to.y);
                to
            }
            PathSegment::LineTo(to) => {
                content.line_to(to.x, to.y);
                to
            }
            PathSegment::QuadTo(control, to) => {
                // A PDF has only cubic curves. This one is the same as the quadratic.
                let [first, second] = [last, to]
                    .map(|end| ((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0));
                content.cubic_to(first.0, first.1, second.0, second.1, to.x, to.y);
                to
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                to
            }
            PathSegment::Close => {
                content.close_path();
                last
            }
        };
    }
    content
}

fn show(
    content: &mut Content,
    (x, y): (f32, f32),
    text: &Text,
    style: &Style,
    font: &mut EmbeddedFont,
) {
    if text.glyphs.is_empty() {
        return;
    }
    content.begin_text().set_font(font.resource_name(), style.size);
    let mut last_range = None;
    for run in text.glyphs.chunk_by(|one, other| one.rise == other.rise) {
        let mut pen = run[0].x;
        let start = (x + pen * style.size, y - run[0].rise * style.size);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.0, start.1]);
        let mut positioned = content.show_positioned();
        let mut items = positioned.items();
        for glyph in run {
            if glyph.x != pen {
                items.adjust(1000.0 * (pen - glyph.x));
            }
            // A letter with a separate accent is two glyphs, and is copied out once.
            let is_first = last_range.replace(&glyph.range) != Some(&glyph.range);
            let characters = if is_first { &text.characters[glyph.range.clone()] } else { "" };
            items.show(Str(&font.code(glyph.id, characters).to_be_bytes()));
            pen = glyph.x + font.advance(glyph.id);
        }
    }
    content.end_text();
}
