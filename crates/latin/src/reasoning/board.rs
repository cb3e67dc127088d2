//! What is known so far: the symbols that are placed, and the candidates of each blank.

use quadrat_core::bits::{all_below, ones};
use quadrat_core::{Cell, Grid};

use crate::Partial;
use crate::completion::Line;

/// A symbol in a cell of one of the squares. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) square: usize,
    pub(super) cell: Cell,
    pub(super) symbol: usize,
}

/// Why a symbol is no candidate of a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exclusion {
    /// It is in this cell of the row.
    Row(Cell),
    /// It is in this cell of the column.
    Column(Cell),
    /// It would repeat the pair that it makes with the square `other` in this cell.
    Pair { other: usize, cell: Cell },
    /// An earlier step struck it.
    Struck,
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) order: usize,
    /// By square.
    placed: Vec<Grid<Option<u8>>>,
    /// By square, as sets of bits. A filled cell has none.
    candidates: Vec<Grid<u128>>,
    pub(super) blanks: usize,
}

impl Board {
    /// The squares must have one order, and clues that do not clash.
    pub(super) fn of(squares: &[Partial]) -> Self {
        let order = squares[0].order();
        let candidates = |partial: &Partial| {
            let (mut rows, mut columns) = (vec![0u128; order], vec![0u128; order]);
            for (cell, symbol) in partial.clues() {
                rows[cell.row] |= 1 << symbol;
                columns[cell.column] |= 1 << symbol;
            }
            Grid::from_fn(order, order, |cell| match partial.cells[cell] {
                Some(_) => 0,
                None => all_below(order) & !rows[cell.row] & !columns[cell.column],
            })
        };
        let placed = |partial: &Partial| partial.cells.map(|clue| clue.map(|symbol| symbol as u8));
        let mut board = Self {
            order,
            placed: squares.iter().map(placed).collect(),
            candidates: squares.iter().map(candidates).collect(),
            blanks: squares.iter().map(|partial| order * order - partial.clues().count()).sum(),
        };
        if squares.len() > 1 {
            for (square, partial) in squares.iter().enumerate() {
                for (cell, symbol) in partial.clues() {
                    board.strike_pairs(Mark { square, cell, symbol: symbol.into() });
                }
            }
        }
        board
    }

    pub(super) fn squares(&self) -> usize {
        self.placed.len()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let order = self.order;
        (0..order).flat_map(move |row| (0..order).map(move |column| Cell::new(row, column)))
    }

    pub(super) fn at(&self, square: usize, cell: Cell) -> Option<usize> {
        self.placed[square][cell].map(usize::from)
    }

    pub(super) fn candidates(&self, square: usize, cell: Cell) -> u128 {
        self.candidates[square][cell]
    }

    pub(super) fn allows(&self, Mark { square, cell, symbol }: Mark) -> bool {
        self.candidates[square][cell] >> symbol & 1 == 1
    }

    /// Whether the mark is placed, or may be.
    pub(super) fn may_have(&self, mark: Mark) -> bool {
        self.allows(mark) || self.at(mark.square, mark.cell) == Some(mark.symbol)
    }

    pub(super) fn marks(&self, square: usize, cell: Cell) -> impl Iterator<Item = Mark> + use<> {
        ones(self.candidates(square, cell)).map(move |symbol| Mark { square, cell, symbol })
    }

    pub(super) fn blanks_of(&self, square: usize, line: Line) -> impl Iterator<Item = Cell> {
        line.cells(self.order).filter(move |&cell| self.at(square, cell).is_none())
    }

    pub(super) fn strike(&mut self, Mark { square, cell, symbol }: Mark) {
        self.candidates[square][cell] &= !(1 << symbol);
    }

    pub(super) fn place(&mut self, mark: Mark) {
        self.placed[mark.square][mark.cell] = Some(mark.symbol as u8);
        self.candidates[mark.square][mark.cell] = 0;
        self.blanks -= 1;
        for line in Line::through(mark.cell) {
            line.cells(self.order).for_each(|cell| self.strike(Mark { cell, ..mark }));
        }
        self.strike_pairs(mark);
    }

    /// Strikes what would repeat a pair, now that `mark` is placed.
    fn strike_pairs(&mut self, mark: Mark) {
        for other in (0..self.squares()).filter(|&other| other != mark.square) {
            let partner = self.at(other, mark.cell);
            for cell in self.cells().filter(|&cell| cell != mark.cell) {
                let theirs = self.at(other, cell);
                if self.at(mark.square, cell) == Some(mark.symbol) {
                    for (cell, symbol) in [(cell, partner), (mark.cell, theirs)] {
                        symbol
                            .into_iter()
                            .for_each(|symbol| self.strike(Mark { square: other, cell, symbol }));
                    }
                } else if partner.is_some() && theirs == partner {
                    self.strike(Mark { cell, ..mark });
                }
            }
        }
    }

    /// Why `mark`, in a blank, is no candidate.
    pub(super) fn bar(&self, mark: Mark) -> Exclusion {
        let has_it = |&cell: &Cell| self.at(mark.square, cell) == Some(mark.symbol);
        let [row, column] =
            Line::through(mark.cell).map(|line| line.cells(self.order).find(has_it));
        let pair = |other: usize| {
            let partner = self.at(other, mark.cell)?;
            let cell =
                self.cells().filter(has_it).find(|&cell| self.at(other, cell) == Some(partner))?;
            Some(Exclusion::Pair { other, cell })
        };
        row.map(Exclusion::Row)
            .or(column.map(Exclusion::Column))
            .or_else(|| (0..self.squares()).find_map(pair))
            .unwrap_or(Exclusion::Struck)
    }

    /// The filled cells, each with its square, that rule out a mark which is not there.
    pub(super) fn grounds_against(&self, mark: Mark) -> Vec<(usize, Cell)> {
        if self.at(mark.square, mark.cell).is_some() {
            return vec![(mark.square, mark.cell)];
        }
        match self.bar(mark) {
            Exclusion::Row(cell) | Exclusion::Column(cell) => vec![(mark.square, cell)],
            Exclusion::Pair { other, cell } => {
                vec![(mark.square, cell), (other, cell), (other, mark.cell)]
            }
            Exclusion::Struck => Vec::new(),
        }
    }

    /// The squares with what has been placed, and the symbols of `puzzle`.
    pub(super) fn to_partials(&self, puzzle: &[Partial]) -> Vec<Partial> {
        let partial = |(placed, given): (&Grid<Option<u8>>, &Partial)| Partial {
            cells: placed.map(|symbol| symbol.map(u16::from)),
            symbols: given.symbols.clone(),
        };
        self.placed.iter().zip(puzzle).map(partial).collect()
    }
}
