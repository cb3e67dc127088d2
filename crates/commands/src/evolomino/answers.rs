//! A board with an answer, as `check`, `hint` and `carve` take them.

use std::ffi::OsString;

use quadrat::Grid;
use quadrat::evolomino::{Document, Mark, Puzzle, read_answer};

use super::boards::{BOARDS, Board, FromArg, batch};
use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct AnswerArgs {
    /// The board: a puzz.link link, a file, `-` for standard input, or a board on one line
    puzzle: OsString,
    /// Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with the
    /// result of `solve` [default: the marks in PUZZLE]
    answer: Option<OsString>,
    #[command(flatten)]
    from: FromArg,
}

impl AnswerArgs {
    /// Calls `work` with each board, marked with a whole answer. A result that Quadrat wrote brings
    /// its own solution.
    pub fn run<R: Report>(
        &self,
        output: &OutputArgs,
        work: impl Fn(&Puzzle, &Grid<Mark>) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        self.run_on_marks(output, |board, document, answer| {
            let own = || read_answer(board.input.text.as_ref().ok()?, document.puzzle()).ok();
            let marks = answer.or_else(own).or_else(|| document.marks().cloned());
            let advice = "give one after it, as rows of 0 and 1 such as 101/001";
            let lack = || Failure::new(format!("this board comes with no answer: {advice}"));
            work(document.puzzle(), &marks.ok_or_else(lack)?)
        })
    }

    /// Calls `work` with each board, as it is read, and with the marks of a separate answer.
    pub fn run_on_marks<R: Report>(
        &self,
        output: &OutputArgs,
        work: impl Fn(&Board, Document, Option<Grid<Mark>>) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        if self.puzzle == "-" && self.answer.as_ref().is_some_and(|answer| answer == "-") {
            return Err(Failure::new(
                "only one of the puzzle and the answer can come from standard input",
            ));
        }
        let boards = self.from.load(&self.puzzle);
        let answer = self.answer.as_ref().map(|answer| Input::read(answer, BOARDS));
        if answer.is_some() && boards.len() > 1 {
            let cause = format!("there are {} boards here, and an answer is for one", boards.len());
            return Err(Failure::new(cause).about(&self.puzzle.to_string_lossy()));
        }
        batch(&boards, 1).run(Output::open(output, &[])?, |index| {
            let document = boards[index].read()?;
            let read = |answer: &Input| {
                let marks = (answer.text.as_ref().map_err(Failure::clone))
                    .and_then(|text| Ok(read_answer(text, document.puzzle())?));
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
