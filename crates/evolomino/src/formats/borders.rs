//! The order in which puzz.link lists the borders between cells, in links and in files.

use quadrat_core::{Cell, Grid};

/// The side shared by two cells. `first` is above or to the left of `second`.
#[derive(Clone, Copy)]
pub(super) struct Border {
    first: Cell,
    second: Cell,
}

/// The way that an arrow crosses a border.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Crossing {
    UpOrLeft,
    DownOrRight,
}

impl Border {
    /// The arrow's step, as `(from, to)`.
    pub(super) fn edge(self, crossing: Crossing) -> (Cell, Cell) {
        match crossing {
            Crossing::UpOrLeft => (self.second, self.first),
            Crossing::DownOrRight => (self.first, self.second),
        }
    }

    pub(super) fn crossing(self, next_cells: &Grid<Option<Cell>>) -> Option<Crossing> {
        [Crossing::UpOrLeft, Crossing::DownOrRight].into_iter().find(|&crossing| {
            let (from, to) = self.edge(crossing);
            next_cells[from] == Some(to)
        })
    }
}

/// The borders between side-by-side cells, row by row, and then those between stacked cells.
pub(super) fn rows(
    width: usize,
    height: usize,
) -> impl Iterator<Item = impl Iterator<Item = Border>> {
    let side_by_side = (0..height).map(|row| (row, 0, 1));
    let stacked = (0..height - 1).map(|row| (row, 1, 0));
    side_by_side.chain(stacked).map(move |(row, down, right)| {
        (0..width - right).map(move |column| Border {
            first: Cell::new(row, column),
            second: Cell::new(row + down, column + right),
        })
    })
}
