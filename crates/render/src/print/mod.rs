//! Pictures and print. A result becomes a [`Sheet`] of figures; sheets are laid out on pages; and the
//! pages are written as SVG, PNG or PDF. Squares can also be written as LaTeX tables.

pub mod evolomino;
mod figure;
mod font;
pub mod latin;
pub mod magic;
mod pages;
mod palette;
mod pdf;
mod png;
mod squares;
mod svg;
mod tex;

use quadrat_core::{Grade, Grid, Language};

use self::figure::Figure;
use self::pages::Section;

/// How things are to be drawn.
#[derive(Clone, Debug, Default)]
pub struct RenderOptions {
    /// US Letter, in place of A4.
    pub is_letter: bool,
    /// The language of headings and rules.
    pub language: Language,
    /// What is to be shown besides the plain picture.
    pub overlays: Vec<Overlay>,
}

/// Something that a picture may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    /// Evolomino: each arrow's blocks in one colour. Latin squares: nested colours.
    Colours,
    /// Two Latin squares as playing cards.
    Cards,
    /// The sums of a magic square's lines.
    Sums,
    /// The path through a magic square's numbers, from the least to the greatest.
    Path,
}

impl Overlay {
    /// All of them.
    pub const ALL: &[Overlay] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl RenderOptions {
    fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    /// One vector image.
    Svg,
    /// One raster image.
    Png,
    /// Pages.
    Pdf,
    /// A LaTeX document, for squares.
    Tex,
}

impl ImageFormat {
    /// The format of a file name's extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        [("svg", Self::Svg), ("png", Self::Png), ("pdf", Self::Pdf), ("tex", Self::Tex)]
            .into_iter()
            .find(|&(name, _)| name == extension)
            .map(|(_, format)| format)
    }
}

/// A figure with its words.
#[derive(Clone, Debug, Default)]
struct Card {
    caption: String,
    figure: Figure,
    text: String,
    /// The figure's cells, if it is a square.
    table: Option<Grid<String>>,
}

impl Card {
    fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }
}

/// What is printed of one result.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    heading: String,
    paragraphs: Vec<String>,
    cards: Vec<Card>,
    /// The cards are the steps of an explanation, and are kept small.
    is_sequence: bool,
    /// For a puzzle of a booklet, whose one card is the puzzle, and whose paragraphs are the rules.
    puzzle: Option<(Grade, Card)>,
    /// Cards that show the rules.
    example: Vec<Card>,
}

impl Sheet {
    /// Gives the sheet another heading.
    #[must_use]
    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..self }
    }

    /// Whether there is anything to look at.
    pub fn has_pictures(&self) -> bool {
        !self.cards.is_empty()
    }

    fn of_cards(cards: Vec<Card>) -> Self {
        Self { cards, ..Self::default() }
    }
}

/// The bytes of one file with all of `sheets`, or why there can be none.
pub fn write(
    sheets: Vec<Sheet>,
    format: ImageFormat,
    options: &RenderOptions,
) -> Result<Vec<u8>, String> {
    let has_pages = matches!(format, ImageFormat::Pdf | ImageFormat::Tex);
    let title = sheets.first().map(|sheet| sheet.heading.clone()).unwrap_or_default();
    let sections = if sheets.iter().all(|sheet| sheet.puzzle.is_some()) {
        booklet(sheets, has_pages, options.language)
    } else {
        sheets.into_iter().map(Section::from).collect()
    };
    match format {
        ImageFormat::Tex => tex::write(&sections, options.is_letter).map(String::into_bytes),
        ImageFormat::Pdf => pdf::write(&pages::on_paper(&sections, options.is_letter), &title),
        ImageFormat::Svg => Ok(svg::write(&pages::in_one_image(&sections), &title).into_bytes()),
        ImageFormat::Png => png::write(&pages::in_one_image(&sections)),
    }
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

/// Refuses a picture of more cells than anyone could make out.
fn require_drawable(order: usize, squares: usize) -> Result<(), String> {
    const MAX_ORDER: usize = 128;
    const MAX_CELLS: usize = 100_000;
    if order > MAX_ORDER || squares * order * order > MAX_CELLS {
        return Err(format!(
            "a picture holds squares up to order {MAX_ORDER}, and {MAX_CELLS} cells: ask for fewer, or write .txt, .csv or .json"
        ));
    }
    Ok(())
}
