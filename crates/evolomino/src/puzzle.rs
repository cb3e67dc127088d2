//! A validated board: its clues and its arrows.

use quadrat_core::{Cell, Fingerprint, Grid, ReadError, Symmetry, say};
use serde::Serialize;

/// The largest width and height of a board.
pub const MAX_SIDE: usize = 100;

/// What the setter put in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clue {
    /// Nothing: the cell may hold a square or not.
    #[default]
    Blank,
    /// No square goes here.
    Shaded,
    /// A given square.
    Square,
}

/// A path of two or more side-adjacent cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arrow(Vec<Cell>);

impl Arrow {
    /// The cells, from tail to head.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// Each cell but the head, with the cell after it.
    pub fn edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.0.windows(2).map(|pair| (pair[0], pair[1]))
    }
}

/// An Evolomino board. Its size is within [`MAX_SIDE`], and no two arrows share a cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    clues: Grid<Clue>,
    arrows: Vec<Arrow>,
}

/// Why clues and arrows make no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A side is 0 or above [`MAX_SIDE`].
    Size {
        /// The number of columns asked for.
        width: usize,
        /// The number of rows asked for.
        height: usize,
    },
    /// An arrow has fewer than two cells. This is its index in the list given.
    ShortArrow(usize),
    /// A cell is outside the board.
    OffBoard(Cell),
    /// An arrow's next cell is not beside this one.
    Jump(Cell),
    /// An arrow leaves this cell by two sides.
    Branch(Cell),
    /// Arrows enter this cell by two sides.
    Merge(Cell),
    /// Arrows pass through this cell twice.
    Cross(Cell),
    /// The arrow through this cell has no tail and no head.
    Loop(Cell),
}

impl std::fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
Self::Size { width, height } => say!("the board is {width}x{height}, but width and height must be from 1 to {MAX_SIDE}", "o tabuleiro é {width}x{height}, mas a largura e a altura devem ser de 1 a {MAX_SIDE}"),
Self::ShortArrow(index) => say!("arrow {} has fewer than two cells", "a seta {} tem menos de duas casas", index + 1),
Self::OffBoard(cell) => say!("{cell} is outside the board", "a {cell} fica fora do tabuleiro"),
Self::Jump(cell) => say!("an arrow jumps from {cell} to a cell that is not beside it", "uma seta salta da {cell} para uma casa que não é vizinha"),
Self::Branch(cell) => say!("an arrow branches at {cell}: keep only one way out of that cell", "uma seta se bifurca na {cell}: deixe uma só saída dessa casa"),
Self::Merge(cell) => say!("arrows merge at {cell}: keep only one way into that cell", "setas se juntam na {cell}: deixe uma só entrada nessa casa"),
Self::Cross(cell) => say!("arrows cross at {cell}: a cell may be on one arrow, once", "setas se cruzam na {cell}: uma casa só pode estar numa seta, uma vez"),
Self::Loop(cell) => say!("the arrow through {cell} closes into a loop: open it, so that it has a tail and a head", "a seta que passa pela {cell} se fecha em laço: abra-a, para que tenha início e ponta"),
})
    }
}

impl From<PuzzleError> for ReadError {
    fn from(error: PuzzleError) -> Self {
        use PuzzleError::*;
        let read_error = ReadError::new(error.to_string());
        match error {
            Size { .. } | ShortArrow(_) => read_error,
            OffBoard(cell) | Jump(cell) | Branch(cell) | Merge(cell) | Cross(cell) | Loop(cell) => {
                read_error.in_cell(cell)
            }
        }
    }
}

/// Readers call this before they allocate a board.
pub(crate) fn check_size(width: usize, height: usize) -> Result<(), PuzzleError> {
    let sides = 1..=MAX_SIDE;
    if sides.contains(&width) && sides.contains(&height) {
        Ok(())
    } else {
        Err(PuzzleError::Size { width, height })
    }
}

impl Puzzle {
    /// A board from its clues and its arrows, each given as its cells from tail to head.
    pub fn new(clues: Grid<Clue>, arrows: Vec<Vec<Cell>>) -> Result<Self, PuzzleError> {
        check_size(clues.width(), clues.height())?;
        let mut taken = clues.map(|_| false);
        for (index, cells) in arrows.iter().enumerate() {
            if cells.len() < 2 {
                return Err(PuzzleError::ShortArrow(index));
            }
            for &cell in cells {
                if !clues.contains(cell) {
                    return Err(PuzzleError::OffBoard(cell));
                }
                if std::mem::replace(&mut taken[cell], true) {
                    return Err(PuzzleError::Cross(cell));
                }
            }
            if let Some(pair) = cells.windows(2).find(|p| p[0].direction_to(p[1]).is_none()) {
                return Err(PuzzleError::Jump(pair[0]));
            }
        }
        Ok(Self::in_reading_order(clues, arrows))
    }

    /// Joins single steps `(from, to)` between cells of the board into arrows.
    pub(crate) fn from_edges(
        clues: Grid<Clue>,
        edges: &[(Cell, Cell)],
    ) -> Result<Self, PuzzleError> {
        let mut next = clues.map(|_| None);
        let mut ways_in = clues.map(|_| 0u8);
        let mut ways_out = ways_in.clone();
        for &(from, to) in edges {
            next[from] = Some(to);
            ways_out[from] += 1;
            ways_in[to] += 1;
        }
        for cell in clues.cells() {
            match (ways_in[cell], ways_out[cell]) {
                (2.., 2..) => return Err(PuzzleError::Cross(cell)),
                (_, 2..) => return Err(PuzzleError::Branch(cell)),
                (2.., _) => return Err(PuzzleError::Merge(cell)),
                _ => {}
            }
        }
        let arrows = clues
            .cells()
            .filter(|&cell| ways_in[cell] == 0 && ways_out[cell] == 1)
            .map(|tail| std::iter::successors(Some(tail), |&cell| next[cell].take()).collect())
            .collect();
        // An edge that no walk from a tail has used lies on a loop.
        match clues.cells().find(|&cell| next[cell].is_some()) {
            Some(cell) => Err(PuzzleError::Loop(cell)),
            None => Self::new(clues, arrows),
        }
    }

    /// One order for the arrows makes equal boards compare equal.
    fn in_reading_order(clues: Grid<Clue>, arrows: Vec<Vec<Cell>>) -> Self {
        let mut arrows: Vec<_> = arrows.into_iter().map(Arrow).collect();
        arrows.sort();
        Self { clues, arrows }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.clues.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.clues.height()
    }

    /// The clue in each cell.
    pub fn clues(&self) -> &Grid<Clue> {
        &self.clues
    }

    /// The arrows, in reading order of their tails.
    pub fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    /// Replaces the clue in `cell`.
    pub fn set_clue(&mut self, cell: Cell, clue: Clue) -> Result<(), PuzzleError> {
        if !self.clues.contains(cell) {
            return Err(PuzzleError::OffBoard(cell));
        }
        self.clues[cell] = clue;
        Ok(())
    }

    /// This board, turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |&cell: &Cell| symmetry.image(cell, &self.clues);
        let arrows = self.arrows.iter().map(|arrow| arrow.0.iter().map(image).collect());
        Self::in_reading_order(self.clues.transformed(symmetry), arrows.collect())
    }

    pub(crate) fn clues_mut(&mut self) -> &mut Grid<Clue> {
        &mut self.clues
    }

    pub(crate) fn with_clue(&self, cell: Cell, clue: Clue) -> Self {
        let mut changed = self.clone();
        changed.clues[cell] = clue;
        changed
    }

    /// In reading order.
    pub(crate) fn clued_cells(&self) -> Vec<Cell> {
        self.clues.cells().filter(|&cell| self.clues[cell] != Clue::Blank).collect()
    }

    pub(crate) fn with_arrows_where(&self, is_kept: impl Fn(&Arrow) -> bool) -> Self {
        Self {
            clues: self.clues.clone(),
            arrows: self.arrows.iter().filter(|arrow| is_kept(arrow)).cloned().collect(),
        }
    }

    /// For each cell, the cell that its arrow goes on to.
    pub(crate) fn next_cells(&self) -> Grid<Option<Cell>> {
        let mut next = self.clues.map(|_| None);
        for (from, to) in self.arrows.iter().flat_map(Arrow::edges) {
            next[from] = Some(to);
        }
        next
    }
}

impl Fingerprint for Puzzle {
    fn fingerprint(&self) -> String {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry));
        images.min().map(|standard| standard.to_url()).unwrap_or_default()
    }
}
