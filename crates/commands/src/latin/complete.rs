//! `quadrat latin complete`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::Verdict;
use quadrat::latin::{self, Partial, SetCompletion, Square};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::draw_completions;
use quadrat_render::{describe_verdict, printable, sentence};
use serde::{Serialize, Serializer};

use super::sets::PuzzleArgs;
use super::shown::rows;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::{GoalArgs, SearchArgs};
use crate::report::{Report, Rows};

/// Fill the blanks of a square, a rectangle or an orthogonal set, and say whether that is the only way
#[derive(clap::Parser)]
#[command(
    name = "complete",
    after_help = "Examples:
  quadrat latin complete '1 . .; . 2 .; . . .'
  quadrat latin complete '1 2 3 4; 2 4 1 3'
  quadrat latin complete --orthogonal 123/231/312 'a b c; . . .; . . .'"
)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    reading: PuzzleArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    search: SearchArgs,
}

struct Completed {
    completion: SetCompletion,
    /// One square, or a set.
    puzzle: Vec<Partial>,
    goal: GoalArgs,
}

/// The solutions of one square are squares, and those of a set are lists of them.
impl Serialize for Completed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct OfOneSquare<'a> {
            #[serde(flatten)]
            verdict: Verdict<Square>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: &'a Option<String>,
        }
        let SetCompletion { verdict, reason, .. } = &self.completion;
        match self.puzzle.len() {
            1 => OfOneSquare { verdict: verdict.clone().map(|mut set| set.remove(0)), reason }
                .serialize(serializer),
            _ => self.completion.serialize(serializer),
        }
    }
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.budget(context);
        let puzzles = self.reading.load(context, &self.input)?;
        puzzles.answer(context, self.search.threads(), |puzzle| {
            let completion = latin::complete_set(&puzzle, self.goal.goal(), &budget)?;
            Ok(Completed { completion, puzzle, goal: self.goal })
        })
    }
}

impl Report for Completed {
    fn text(&self, name: &str, columns: usize) -> String {
        let SetCompletion { verdict, reason, .. } = &self.completion;
        let mut text = format!("{}.\n", describe_verdict(verdict));
        if !self.goal.brief {
            text.extend(reason.iter().map(|reason| sentence(&printable(reason), columns)));
            // Single squares stand side by side, and sets one below the other.
            for band in verdict.solutions.chunks(if self.puzzle.len() == 1 { 2 } else { 1 }) {
                text += &draw_completions(
                    band.iter().flat_map(|set| self.puzzle.iter().zip(set)),
                    columns,
                );
            }
        }
        headed(name, &text)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(self.completion.verdict.solutions.iter().flatten()))
    }

    fn kind(&self) -> &'static str {
        self.completion.verdict.status.label()
    }

    fn exit(&self) -> Exit {
        self.goal.exit(&self.completion.verdict)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle[..], &self.completion).draw(options)
    }
}
