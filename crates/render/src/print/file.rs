//! Sheets as the bytes of one file.

use quadrat_core::Error;

use super::pages::{self, Section};
use super::{ImageFormat, RenderOptions, Sheet, book, pdf, png, svg, tex};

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
    let has_pages = matches!(format, ImageFormat::Pdf | ImageFormat::Tex);
    let heading = sheets.first().map(|sheet| sheet.heading.as_str());
    let title =
        crate::printable(options.book.title.as_deref().or(heading).unwrap_or_default()).to_string();
    let sections = if sheets.iter().all(|sheet| sheet.puzzle.is_some()) {
        book::sections(sheets, has_pages, options)
    } else {
        sheets.into_iter().map(Section::from).collect()
    };
    let bytes = match format {
        ImageFormat::Tex => tex::write(&sections, options.paper).map(String::into_bytes),
        ImageFormat::Pdf => pdf::write(&pages::on_paper(&sections, options.paper), &title),
        ImageFormat::Svg => Ok(svg::write(&pages::in_one_image(&sections), &title).into_bytes()),
        ImageFormat::Png => png::write(&pages::in_one_image(&sections)),
    };
    bytes.map_err(Error::Invalid)
}
