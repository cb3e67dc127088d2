//! `evolomino read`, which the app uses.

use quadrat::Error;
use quadrat::evolomino::{Document, Format, Puzzle};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use serde::Serialize;

use super::boards::BoardArgs;
use super::editor::EditorBoard;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::report::Report;

/// Give the clues and arrows of boards, for an editor
#[derive(clap::Parser)]
#[command(name = "read", hide = true)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
}

#[derive(Serialize)]
struct Read {
    #[serde(flatten)]
    board: EditorBoard,
    #[serde(skip)]
    puzzle: Puzzle,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        self.boards.answer(context, 1, |document| {
            Ok(Read { board: EditorBoard::of(document.puzzle()), puzzle: document.into_puzzle() })
        })
    }
}

impl Report for Read {
    const COLUMNS: &[&str] = &["url"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![vec![self.board.url.clone()]]
    }

    fn text(&self, _name: &str, _columns: usize) -> String {
        // The text format holds every board.
        Document::from(self.puzzle.clone()).write(Format::Text).unwrap_or_default()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.puzzle.draw(options)
    }
}
