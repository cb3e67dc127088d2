//! One piece of reasoning. Words come later.

use quadrat_core::{Cell, Grade};

use super::board::{Board, Mark};
use crate::completion::Line;

/// Something that must be met exactly once.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    /// A cell of this square needs a symbol.
    Cell(usize, Cell),
    /// A line of this square needs this symbol.
    Place(usize, Line, usize),
    /// These two squares need a cell with these two symbols.
    Pair([usize; 2], [usize; 2]),
}

#[derive(Clone, Debug)]
pub(super) enum Finding {
    /// One way is left to meet the need: a cell, and the marks that it gets.
    Single(Need, Vec<Mark>),
    /// No way is left.
    DeadEnd(Need),
    /// Some cells take some symbols between them, which rules out the marks `struck`.
    Subset { subset: Subset, struck: Vec<Mark> },
    /// Each of `refuted` leads by its findings to a dead end. The cell has only `left` besides.
    Cases { refuted: Vec<(Mark, Vec<Finding>)>, left: Option<Mark> },
    /// Only a search tells that the mark is right.
    Search(Mark),
}

#[derive(Clone, Debug)]
pub(super) struct Subset {
    pub(super) kind: SubsetKind,
    pub(super) square: usize,
    pub(super) cells: Vec<Cell>,
    pub(super) symbols: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SubsetKind {
    /// The cells of this line allow only the symbols.
    Naked(Line),
    /// In this line the symbols fit only the cells.
    Hidden(Line),
    /// In the first two lines the symbol fits only where they cross the last two.
    XWing([Line; 4]),
}

impl Need {
    /// The ways to meet it, of which each is a cell's marks, whether they are ruled out or not.
    pub(super) fn ways(self, board: &Board) -> Vec<Vec<Mark>> {
        match self {
            Self::Cell(square, cell) => {
                (0..board.order).map(|symbol| vec![Mark { square, cell, symbol }]).collect()
            }
            Self::Place(square, line, symbol) => {
                line.cells(board.order).map(|cell| vec![Mark { square, cell, symbol }]).collect()
            }
            Self::Pair(squares, symbols) => {
                let mark =
                    |cell, at: usize| Mark { square: squares[at], cell, symbol: symbols[at] };
                board.cells().map(|cell| vec![mark(cell, 0), mark(cell, 1)]).collect()
            }
        }
    }

    /// The filled cells, each with its square, that rule out its other ways.
    pub(super) fn grounds(self, board: &Board) -> Vec<(usize, Cell)> {
        let ruled_out = |way: Vec<Mark>| way.into_iter().find(|&mark| !board.may_have(mark));
        let marks = self.ways(board).into_iter().filter_map(ruled_out);
        marks.flat_map(|mark| board.grounds_against(mark)).collect()
    }
}

impl Finding {
    pub(super) fn grade(&self) -> Grade {
        match self {
            Self::Single(Need::Cell(..), _) | Self::DeadEnd(Need::Cell(..)) => Grade::Easy,
            Self::Single(..) | Self::DeadEnd(_) => Grade::Medium,
            Self::Subset { .. } => Grade::Hard,
            Self::Cases { .. } | Self::Search(_) => Grade::Expert,
        }
    }

    pub(super) fn placed(&self) -> &[Mark] {
        match self {
            Self::Single(_, marks) => marks,
            Self::Cases { left, .. } => left.as_slice(),
            Self::Search(mark) => std::slice::from_ref(mark),
            Self::DeadEnd(_) | Self::Subset { .. } => &[],
        }
    }

    pub(super) fn is_contradiction(&self) -> bool {
        matches!(self, Self::DeadEnd(_) | Self::Cases { left: None, .. })
    }

    /// A finding of an earlier sweep may have been overtaken, and then does nothing.
    pub(super) fn apply(&self, board: &mut Board) {
        if let Self::Subset { struck, .. } = self {
            struck.iter().for_each(|&mark| board.strike(mark));
        }
        for &mark in self.placed() {
            if board.allows(mark) {
                board.place(mark);
            }
        }
    }
}
