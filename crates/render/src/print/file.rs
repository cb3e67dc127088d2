//! Sheets as the bytes of one file.

use quadrat_core::{Error, Language};

use super::pages::{self, Section};
use super::{ImageFormat, RenderOptions, Sheet, pdf, png, svg, tex};

/// The bytes of one file with all of `sheets`. Generated puzzles make a booklet, with the rules at
/// the front and the answers at the back.
pub fn write(
    sheets: Vec<Sheet>,
    format: ImageFormat,
    options: &RenderOptions,
) -> Result<Vec<u8>, Error> {
    let has_pages = matches!(format, ImageFormat::Pdf | ImageFormat::Tex);
    let title = sheets.first().map(|sheet| sheet.heading.clone()).unwrap_or_default();
    let sections = if sheets.iter().all(|sheet| sheet.puzzle.is_some()) {
        booklet(sheets, has_pages, options.language)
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

/// The rules at the front, the numbered puzzles, and the answers at the back. An image has only the puzzles.
fn booklet(sheets: Vec<Sheet>, has_pages: bool, language: Language) -> Vec<Section> {
    let Some(first) = sheets.first().cloned() else { return Vec::new() };
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (number, sheet) in (1..).zip(sheets) {
        let Some((puzzle, (grade, answer))) = sheet.cards.into_iter().next().zip(sheet.puzzle)
        else {
            continue;
        };
        puzzles
            .push(puzzle.captioned(format!("{number}  ·  {}", crate::grade_name(grade, language))));
        answers.push(answer.captioned(number.to_string()));
    }
    let rules = Section {
        heading: first.heading,
        paragraphs: first.paragraphs,
        cards: first.example,
        ..Section::default()
    };
    let puzzles =
        Section { cards: puzzles, starts_page: !rules.cards.is_empty(), ..Section::default() };
    let answers = Section {
        heading: language.pick("Answers", "Respostas").to_owned(),
        cards: answers,
        scale: 0.62,
        starts_page: true,
        ..Section::default()
    };
    if has_pages { vec![rules, puzzles, answers] } else { vec![puzzles] }
}
