//! The report of a set of orthogonal squares that was built.

use super::shown::{LayoutArg, rows};
use crate::exit::Exit;
use crate::report::{Lines, Report, Rows};
use quadrat::Error;
use quadrat::latin::{Greedy, Mols};
use quadrat::pictures::{RenderOptions, Sheet};
use quadrat_render::latin::{describe_greedy, describe_mols};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Made {
    Best(Mols),
    Greedy(Greedy),
}

impl Made {
    pub fn set_mut(&mut self) -> &mut Mols {
        match self {
            Self::Best(set) | Self::Greedy(Greedy { set, .. }) => set,
        }
    }

    fn set(&self) -> &Mols {
        match self {
            Self::Best(set) | Self::Greedy(Greedy { set, .. }) => set,
        }
    }
}

#[derive(Serialize)]
pub struct Built {
    #[serde(flatten)]
    made: Made,
    count: usize,
    #[serde(skip)]
    layout: LayoutArg,
    /// It is worded before the squares are dropped.
    #[serde(skip)]
    brief_text: Option<String>,
}

impl Built {
    pub fn new(made: Made, layout: LayoutArg) -> Self {
        Self { count: made.set().squares.len(), made, layout, brief_text: None }
    }

    pub fn without_squares(mut self) -> Self {
        self.brief_text = Some(self.text("", usize::MAX));
        self.made.set_mut().squares.clear();
        self
    }
}

impl Report for Built {
    fn text(&self, _name: &str, columns: usize) -> String {
        self.brief_text.clone().unwrap_or_else(|| match &self.made {
            Made::Best(set) => describe_mols(set, columns),
            Made::Greedy(greedy) => describe_greedy(greedy, columns),
        })
    }

    fn more_text(&self, columns: usize) -> Lines<'_> {
        self.layout.lines(&self.made.set().squares, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.made.set().squares))
    }

    fn exit(&self) -> Exit {
        self.made.set().status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.layout.sheet(&self.made.set().squares, options)
    }
}
