//! `quadrat evolomino check`.

use quadrat::Error;
use quadrat::evolomino::{self, Check, Document};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::evolomino::{describe_check, draw_check};
use serde::Serialize;

use super::answers::{AnswerArgs, marked};
use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};
use crate::report::Report;

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    document: Document,
}

pub fn run(args: &AnswerArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    args.run(output, |puzzle, marks| {
        Ok(Checked { check: evolomino::check(puzzle, marks)?, document: marked(puzzle, marks)? })
    })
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

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.document, &self.check).draw(options)
    }
}
