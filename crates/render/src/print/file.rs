//! Sheets as the bytes of one file.

use quadrat_core::Error;

use super::binary::BinaryFile;
use super::pages;
use super::section::Section;
use super::{ImageFormat, RenderOptions, Sheet, book, svg, tex};

/// The bytes of one file with all of `sheets`. Puzzles that have grades and answers make a book, with the rules at
/// the front and the answers at the back.
pub fn write(
    sheets: Vec<Sheet>,
    format: ImageFormat,
    options: &RenderOptions,
) -> Result<Vec<u8>, Error> {
    options.language.scope(|| bytes_of(sheets, format, options))
}

fn bytes_of(
    sheets: Vec<Sheet>,
    format: ImageFormat,
    options: &RenderOptions,
) -> Result<Vec<u8>, Error> {
    let has_pages = matches!(format, ImageFormat::Pdf | ImageFormat::Tex) || options.is_preview;
    let heading = sheets.first().map(|sheet| match &sheet.title {
        Some(title) if has_pages && sheet.heading.is_empty() => title.heading.as_str(),
        _ => sheet.heading.as_str(),
    });
    let title =
        crate::printable(options.book.title.as_deref().or(heading).unwrap_or_default()).to_string();
    let sections = if sheets.iter().all(|sheet| sheet.puzzle.is_some()) {
        book::sections(sheets, has_pages, options)
    } else {
        sections_of(sheets, has_pages)
    };
    let bytes = match format {
        ImageFormat::Tex => tex::write(&sections, options).map(String::into_bytes),
        ImageFormat::Pdf => {
            BinaryFile::Pdf { pages: pages::on_paper(&sections, options.paper), title }.write()
        }
        ImageFormat::Svg if options.is_preview => {
            Ok(svg::write(&pages::preview(&pages::on_paper(&sections, options.paper)), &title)
                .into_bytes())
        }
        ImageFormat::Svg => Ok(svg::write(&pages::in_one_image(&sections), &title).into_bytes()),
        ImageFormat::Png => BinaryFile::Png(pages::in_one_image(&sections)).write(),
    };
    bytes.map_err(Error::Invalid)
}

/// On paper, one result fills its page, and a list of nameless figures shares the title of its first.
fn sections_of(mut sheets: Vec<Sheet>, has_pages: bool) -> Vec<Section> {
    let is_bare = |sheet: &Sheet| {
        sheet.heading.is_empty() && sheet.paragraphs.is_empty() && sheet.cards.len() == 1
    };
    if has_pages && sheets.len() > 1 && sheets.iter().all(is_bare) {
        let others = sheets.split_off(1);
        sheets[0].cards.extend(others.into_iter().flat_map(|sheet| sheet.cards));
        (1..)
            .zip(&mut sheets[0].cards)
            .for_each(|(number, card)| card.caption = format!("{number}"));
    }
    let is_alone = has_pages && sheets.len() == 1;
    let sections = |mut sheet: Sheet| {
        if !sheet.parts.is_empty() {
            return sheet.parts;
        }
        if let Some(title) = sheet.title.take().filter(|_| is_alone) {
            sheet.heading = if sheet.heading.is_empty() { title.heading } else { sheet.heading };
            sheet.paragraphs.splice(..0, title.paragraphs);
        }
        vec![Section { grows: is_alone && !sheet.is_sequence, ..sheet.into() }]
    };
    sheets.into_iter().flat_map(sections).collect()
}
