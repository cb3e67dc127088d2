//! The boards that a command's arguments stand for.

use std::borrow::Cow;
use std::ffi::OsString;

use clap::builder::TypedValueParser;
use quadrat::Located;
use quadrat::evolomino::{Document, Format};
use quadrat_core::{pick, say};
use quadrat_evolomino::formats::{BoardList, holds_link};
use quadrat_render::shortened;

use crate::batch::{Answers, Batch};
use crate::book::{SeedPlace, seeds_of};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::{Input, InputKind, labelled, name_of_part};
use crate::options::named;
use crate::output::Output;
use crate::report::Report;

/// Room for a quarter of a million links to 18x18 boards.
pub const BOARDS: InputKind = InputKind { is_inline, megabytes: 64 };

/// The inputs of a command that takes boards.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A puzz.link link, a file, a folder of files, `-` for standard input, or a board on one line
    ///
    /// A file may hold several boards: a link on each line, pictures, or results of Quadrat.
    #[arg(required = true, value_name = "INPUT")]
    input: Vec<OsString>,
    #[command(flatten)]
    from: FromArg,
}

#[derive(clap::Args)]
pub struct FromArg {
    /// Read the input as this format, instead of recognising it
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    from: Option<Format>,
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    named(Format::ALL, Format::name)
}

/// A board that has not been parsed yet, which is left to the thread that works on it.
pub struct Board {
    /// Its text, and its name.
    pub input: Input,
    format: Option<Format>,
    /// Where its text starts in its file.
    line: usize,
    /// The seed that its file gives for it.
    pub(crate) seed: Option<u64>,
}

impl Board {
    /// The board, with any marks, for work under the standard rules.
    pub fn read(&self, context: &Context) -> Result<Document, Failure> {
        let document = self.read_as_it_is()?;
        if document.variant().is_some() {
            let note = pick(
                "the board is marked as a variant, but the standard rules are used",
                "o tabuleiro está marcado como variante, mas valem as regras usuais",
            );
            context.front_end.warn(&labelled(&shortened(&self.input.name), note));
        }
        Ok(document)
    }

    /// The same where no rules are applied.
    pub fn read_as_it_is(&self) -> Result<Document, Failure> {
        let text = self.input.text.as_ref().map_err(Failure::clone)?;
        let read = match self.format {
            Some(format) => Document::read_as(text, format),
            None => Document::read(text),
        };
        Ok(read.map_err(|error| error.counted_from(self.line))?)
    }

    /// Whether a result that outlives the call would not tell which board this is.
    pub(crate) fn is_only_named(&self, context: &Context) -> bool {
        match self.input.name.as_str() {
            "" => context.target.is_kept,
            name => self.input.text.as_deref().is_ok_and(|text| text != name),
        }
    }
}

impl BoardArgs {
    /// The boards of all the inputs.
    pub fn load(&self, context: &Context) -> Vec<Board> {
        self.input.iter().flat_map(|argument| self.from.load(context, argument)).collect()
    }

    /// Writes the result of `work` on each board.
    pub(crate) fn answer<R: Report>(
        &self,
        context: &Context,
        threads: usize,
        work: impl Fn(Document) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let boards = self.load(context);
        batch(&boards, threads)
            .run(Output::open(context)?, |index| work(boards[index].read(context)?))
    }
}

impl FromArg {
    pub fn load(&self, context: &Context, argument: &OsString) -> Vec<Board> {
        let inputs = context.front_end.read_all(argument, BOARDS);
        inputs.into_iter().flat_map(|input| self.boards_in(context, input)).collect()
    }

    fn boards_in(&self, context: &Context, input: Input) -> Vec<Board> {
        let whole = |input: Input| {
            let seed =
                seeds_of(input.text.as_deref().unwrap_or_default(), &[1], SeedPlace::Below)[0];
            vec![Board { input, format: self.from, line: 1, seed }]
        };
        let list = match BoardList::split(input.text.as_deref().unwrap_or_default(), self.from) {
            Ok(list) => list,
            Err(error) => return whole(Input { text: Err(error.into()), ..input }),
        };
        for title in &list.titles {
            let place = shortened(&name_of_part(&input.name, title.line));
            let text = shortened(&title.value.replace('\t', " "));
            context.front_end.warn(&say!(
                "{place}: taken as a title: {text}",
                "{place}: tomado como título: {text}"
            ));
        }
        if list.entries.len() <= 1 {
            return whole(input);
        }
        let lines: Vec<_> = list.entries.iter().map(|entry| entry.line).collect();
        let seeds = seeds_of(input.text.as_deref().unwrap_or_default(), &lines, SeedPlace::Below);
        let board = |(Located { line, value, .. }, seed): (Located<Cow<str>>, _)| Board {
            input: Input { name: name_of_part(&input.name, line), text: Ok(value.into_owned()) },
            format: self.from,
            line,
            seed,
        };
        list.entries.into_iter().zip(seeds).map(board).collect()
    }
}

pub fn batch(boards: &[Board], threads: usize) -> Batch {
    Batch { names: boards.iter().map(|board| board.input.name.clone()).collect(), threads }
}

/// Answers one board after another, for `work` that writes results of its own as it goes. A failure
/// takes a line of a table with these `columns`.
pub fn in_turns<R: Report>(
    boards: &[Board],
    output: Output,
    columns: &[&str],
    work: impl Fn(&Board, &mut Output) -> Result<R, Failure>,
) -> Result<Exit, Failure> {
    let mut answers = Answers::new(output);
    for board in boards {
        let (name, result) = (&board.input.name, work(board, &mut answers.output));
        answers.count(&result);
        match result {
            Ok(report) if columns == R::COLUMNS => answers.output.write_report(name, report)?,
            Ok(count) => answers.output.write_count(name, count)?,
            Err(failure) => answers.output.write_failure(name, failure, columns)?,
        }
        if answers.output.flow().is_break() {
            break;
        }
    }
    answers.finish()
}

/// Whether an argument that names no file is meant as a board or an answer.
fn is_inline(argument: &str) -> bool {
    let is_address = argument.contains("://") || argument.contains("p?") || holds_link(argument);
    let has_words = argument
        .as_bytes()
        .windows(2)
        .any(|pair| pair.iter().all(|byte| byte.is_ascii_alphabetic() && !b"oOxvV".contains(byte)));
    is_address || argument.contains([';', '\n', '<', '>']) || !has_words
}
