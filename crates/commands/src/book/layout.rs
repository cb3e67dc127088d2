//! The options for laying puzzles out as a book, which `book` and `generate` share.

use std::num::NonZeroUsize;

use quadrat::pictures::ImageFormat;
use quadrat_core::{pick, say};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::Format;

const MAX_PER_PAGE: usize = 24;
const MAX_TITLE_LENGTH: usize = 200;

#[derive(clap::Args)]
pub struct LayoutArgs {
    /// The title of the book
    #[arg(long, value_name = "TEXT", help_heading = HEADING, allow_hyphen_values = true, value_parser = title)]
    title: Option<String>,
    /// Leave the answers out
    #[arg(long, help_heading = HEADING)]
    no_answers: bool,
    /// Put a line for a name and a date on each page of puzzles
    #[arg(long, help_heading = HEADING)]
    name_line: bool,
    /// Put this many puzzles on a page, as large as they can be, up to 24 [default: as many as fit]
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = per_page)]
    per_page: Option<NonZeroUsize>,
    /// In place of the book, each puzzle beside its answer, with its link and seed, for checking
    #[arg(long, help_heading = HEADING, conflicts_with_all = ["no_answers", "name_line", "per_page"])]
    proof_sheet: bool,
}

const HEADING: &str = "Printing (with -o FILE.pdf)";

fn per_page(text: &str) -> Result<NonZeroUsize, String> {
    let number = text.parse().ok().filter(|number: &NonZeroUsize| number.get() <= MAX_PER_PAGE);
    number.ok_or_else(|| {
        say!(
            "give a whole number from 1 to {MAX_PER_PAGE}",
            "dê um número inteiro de 1 a {MAX_PER_PAGE}"
        )
    })
}

pub fn title(text: &str) -> Result<String, String> {
    match text.chars().count() {
        ..=MAX_TITLE_LENGTH => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        _ => Err(say!(
            "a title has at most {MAX_TITLE_LENGTH} characters",
            "um título tem no máximo {MAX_TITLE_LENGTH} caracteres"
        )),
    }
}

impl LayoutArgs {
    /// The context that draws with these options. One that the output cannot honour is refused.
    pub fn applied_to<'a>(&self, context: &Context<'a>) -> Result<Context<'a>, Failure> {
        let Context { front_end, target, render, limits, cancel, progress } = context;
        let format = Format::of(target, &[]).ok();
        let is_picture = matches!(format, Some(Format::Picture(_) | Format::Kept) | None);
        let is_whole = is_picture && !target.is_split;
        let is_image = matches!(format, Some(Format::Picture(ImageFormat::Svg | ImageFormat::Png)))
            && !render.is_preview;
        let options = [
            ("no_answers", self.no_answers, is_picture),
            ("title", self.title.is_some(), is_whole),
            ("proof_sheet", self.proof_sheet, is_whole),
            ("name_line", self.name_line, is_whole && !is_image),
            ("per_page", self.per_page.is_some(), is_whole && !is_image),
        ];
        if let Some((name, ..)) =
            options.into_iter().find(|&(_, is_given, works)| is_given && !works)
        {
            let whole = if target.is_split {
                pick(", without the option `split`", ", sem a opção `split`")
            } else {
                ""
            };
            return Err(Failure::new(say!(
                "the option `{name}` is for a printed book: write a .pdf{whole}",
                "a opção `{name}` é para páginas impressas: grave em .pdf{whole}"
            )));
        }
        let mut render = render.clone();
        render.book.title.clone_from(&self.title);
        render.book.omits_answers = self.no_answers;
        render.book.has_name_line = self.name_line;
        render.book.per_page = self.per_page;
        render.book.is_proof_sheet = self.proof_sheet;
        Ok(Context {
            front_end: *front_end,
            target: target.clone(),
            render,
            limits: limits.clone(),
            cancel: cancel.clone(),
            progress: progress.clone(),
        })
    }
}

/// What a proof sheet says of a puzzle: its figures, and on a line of its own where it is from.
pub fn proof_note(difficulty: Option<u64>, seed: Option<u64>, source: &str) -> String {
    let names = pick(["Difficulty", "Seed"], ["Dificuldade", "Semente"]);
    let figures = names.into_iter().zip([difficulty, seed]);
    let figures: Vec<_> =
        figures.filter_map(|(name, figure)| Some(format!("{name} {}.", figure?))).collect();
    format!("{}\n{source}", figures.join(" "))
}
