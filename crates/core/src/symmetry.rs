//! The eight ways to turn and mirror a grid.

use crate::{Cell, Grid};

/// A turn or a mirror image of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    QuarterTurn,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    ThreeQuarterTurn,
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// Rows become columns.
    Transpose,
    /// The mirror image in the diagonal from top right to bottom left.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the turns first.
    pub const ALL: [Symmetry; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where `cell`, which must lie on `grid`, is after the grid is transformed.
    pub fn image<T>(self, cell: Cell, grid: &Grid<T>) -> Cell {
        let Cell { row, column } = cell;
        let from_bottom = grid.height() - 1 - row;
        let from_right = grid.width() - 1 - column;
        match self {
            Self::Identity => cell,
            Self::QuarterTurn => Cell::new(column, from_bottom),
            Self::HalfTurn => Cell::new(from_bottom, from_right),
            Self::ThreeQuarterTurn => Cell::new(from_right, row),
            Self::MirrorLeftRight => Cell::new(row, from_right),
            Self::MirrorTopBottom => Cell::new(from_bottom, column),
            Self::Transpose => Cell::new(column, row),
            Self::AntiTranspose => Cell::new(from_right, from_bottom),
        }
    }

    fn inverse(self) -> Self {
        match self {
            Self::QuarterTurn => Self::ThreeQuarterTurn,
            Self::ThreeQuarterTurn => Self::QuarterTurn,
            other => other,
        }
    }

    fn swaps_sides(self) -> bool {
        matches!(
            self,
            Self::QuarterTurn | Self::ThreeQuarterTurn | Self::Transpose | Self::AntiTranspose
        )
    }
}

impl<T: Clone> Grid<T> {
    /// This grid, turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let frame = if symmetry.swaps_sides() {
            Grid::filled(self.height(), self.width(), ())
        } else {
            Grid::filled(self.width(), self.height(), ())
        };
        Grid::from_fn(frame.width(), frame.height(), |cell| {
            self[symmetry.inverse().image(cell, &frame)].clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn numbered() -> Grid<usize> {
        Grid::from_fn(3, 2, |cell| cell.row * 3 + cell.column + 1)
    }

    #[test]
    fn a_quarter_turn_is_clockwise() {
        let turned = numbered().transformed(Symmetry::QuarterTurn);
        assert_eq!(turned.rows().collect::<Vec<_>>(), [[4, 1], [5, 2], [6, 3]]);
    }

    #[test]
    fn the_eight_differ_and_carry_each_value_to_its_image() {
        let grid = numbered();
        let mut images = BTreeSet::new();
        for symmetry in Symmetry::ALL {
            let image = grid.transformed(symmetry);
            assert!(grid.cells().all(|cell| image[symmetry.image(cell, &grid)] == grid[cell]));
            images.insert(image);
        }
        assert_eq!(images.len(), 8);
    }
}
