//! `quadrat evolomino check`.

use std::ffi::OsString;

use quadrat::evolomino::{self, Check, Document, Puzzle, read_answer};
use quadrat_render::evolomino::{describe_check, draw_check};
use serde::{Deserialize, Serialize};

use super::boards::{Board, FromArg, batch, is_inline};
use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The board: a puzz.link link, a file, `-` for standard input, or a board on one line
    puzzle: OsString,
    /// Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with the JSON
    /// of `solve` [default: the marks in PUZZLE]
    answer: Option<OsString>,
    #[command(flatten)]
    from: FromArg,
}

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    document: Document,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    if args.puzzle == "-" && args.answer.as_ref().is_some_and(|answer| answer == "-") {
        return Err(Failure::new(
            "only one of the puzzle and the answer can come from standard input",
        ));
    }
    let boards = [args.from.one_board(&args.puzzle)];
    let answer = args.answer.as_ref().map(|answer| Input::read(answer, is_inline));
    batch(&boards, 1).run(Output::open(output, &[])?, |_| {
        let document = marked_board(&boards[0], answer.as_ref())?;
        let no_answer = || Failure::new("this board comes with no answer: give one after it, as rows of 0 and 1 such as 101/001");
        let check = evolomino::check(document.puzzle(), document.marks().ok_or_else(no_answer)?).map_err(Failure::new)?;
        Ok(Checked { check, document })
    })
}

/// The board with the marks of `answer`, or else with its own.
pub fn marked_board(board: &Board, answer: Option<&Input>) -> Result<Document, Failure> {
    let document = board.read()?;
    let Some(answer) = answer else { return Ok(document) };
    with_answer(document.into_puzzle(), answer).map_err(|failure| failure.about(&answer.name))
}

fn with_answer(puzzle: Puzzle, answer: &Input) -> Result<Document, Failure> {
    let text = answer.text.as_ref().map_err(Failure::clone)?;
    let marks = if text.trim_start().starts_with('{') {
        read_answer(&first_solution(text)?, &puzzle)?
    } else {
        read_answer(text, &puzzle)?
    };
    Document::with_marks(puzzle, marks).map_err(Failure::new)
}

/// The rows of the first solution in a JSON object that Quadrat printed.
fn first_solution(json: &str) -> Result<String, Failure> {
    #[derive(Deserialize)]
    struct Printed {
        solution: Option<Vec<String>>,
        #[serde(default)]
        solutions: Vec<Vec<String>>,
    }
    let printed: Printed = serde_json::from_str(json)
        .map_err(|error| Failure::new(format!("this is not one JSON result: {error}")))?;
    let rows = printed.solution.or(printed.solutions.into_iter().next());
    Ok(rows.ok_or_else(|| Failure::new("this JSON object holds no solution"))?.join("\n"))
}

impl Report for Checked {
    const COLUMNS: &[&str] = &["valid", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let messages: Vec<_> =
            self.check.problems.iter().map(|problem| problem.message.as_str()).collect();
        vec![vec![self.check.valid.to_string(), messages.join(" ")]]
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        format!(
            "{name}: {}\n\n{}",
            describe_check(&self.check),
            draw_check(&self.document, &self.check)
        )
    }

    fn kind(&self) -> &'static str {
        if self.check.valid { "valid" } else { "not valid" }
    }

    fn exit(&self) -> Exit {
        if self.check.valid { Exit::Yes } else { Exit::No }
    }
}
