//! A board with an answer, as `check`, `hint` and `carve` take them.

use std::ffi::OsString;

use quadrat::evolomino::{Document, Mark, Puzzle, enclosed_answer, read_answer};
use quadrat::{Grid, ReadError};
use quadrat_core::{pick, say};

use super::boards::{BOARDS, Board, FromArg, batch};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct AnswerArgs {
    /// The board: a puzz.link link, a file, `-` for standard input, or a board on one line
    #[arg(value_name = "PUZZLE")]
    input: OsString,
    /// Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with the
    /// result of `solve` [default: the marks in PUZZLE]
    answer: Option<OsString>,
    #[command(flatten)]
    from: FromArg,
}

impl AnswerArgs {
    /// Calls `work` with each board, marked with a whole answer.
    pub fn run<R: Report>(
        &self,
        context: &Context,
        work: impl Fn(&Puzzle, &Grid<Mark>) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        self.run_on_marks(context, read_answer, |board, document, answer| {
            let enclosed = || enclosed_answer(board.input.text.as_ref().ok()?, &document);
            let advice = pick(
                "give one after it, as rows of 0 and 1 such as 101/001",
                "dê uma depois dele, em linhas de 0 e 1, como 101/001",
            );
            let lack = || {
                Failure::new(say!(
                    "this board comes with no answer: {advice}",
                    "este tabuleiro veio sem resposta: {advice}"
                ))
            };
            work(document.puzzle(), &answer.or_else(enclosed).ok_or_else(lack)?)
        })
    }

    /// Calls `work` with each board, and with a separate answer as `read` takes it.
    pub fn run_on_marks<R: Report>(
        &self,
        context: &Context,
        read: fn(&str, &Puzzle) -> Result<Grid<Mark>, ReadError>,
        work: impl Fn(&Board, Document, Option<Grid<Mark>>) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let boards = self.from.load(context, &self.input);
        let answer = self.answer.as_ref().map(|answer| context.front_end.read(answer, BOARDS));
        if answer.is_some() && boards.len() > 1 {
            let cause = say!(
                "there are {} boards here, and an answer is for one",
                "há {} tabuleiros aqui, e uma resposta é de um só",
                boards.len()
            );
            return Err(Failure::new(cause).about(&boards[0].input.name));
        }
        batch(&boards, 1).run(Output::open(context)?, |index| {
            let document = boards[index].read(context)?;
            let read = |answer: &Input| {
                let marks = (answer.text.as_ref().map_err(Failure::clone))
                    .and_then(|text| Ok(read(text, document.puzzle())?));
                marks.map_err(|failure| failure.about(&answer.name))
            };
            let marks = answer.as_ref().map(read).transpose()?;
            work(&boards[index], document, marks)
        })
    }
}

/// A board with an answer that was read for it.
pub fn marked(puzzle: &Puzzle, marks: &Grid<Mark>) -> Result<Document, Failure> {
    Document::with_marks(puzzle.clone(), marks.clone()).map_err(Failure::new)
}
