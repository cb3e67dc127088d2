//! Where arrows can meet: the cells at which they would touch, and the squares that several can cover.

use quadrat_core::bits::ones;
use quadrat_sat::Lists;

use super::listing::Listing;
use super::rows::Pattern;
use crate::shapes::place;
use crate::solver::presolve::Presolve;

/// Where an arrow comes near one other arrow.
pub(super) struct Border {
    pub(super) other: usize,
    /// The first arrow's cells on this border.
    pub(super) cells: Pattern,
    /// For each cell of the first arrow, the other's cells that are the same or beside it.
    near: Vec<Pattern>,
}

impl Border {
    /// The cells that the other arrow has to keep off, if the first covers `pattern`.
    pub(super) fn near(&self, pattern: Pattern) -> Pattern {
        ones(pattern & self.cells).fold(0, |near, bit| near | self.near[bit])
    }
}

pub(super) struct Contacts {
    /// For each arrow.
    pub(super) borders: Vec<Vec<Border>>,
    /// For each arrow, its cells that hold a square in every solution.
    pub(super) squares: Vec<Pattern>,
    /// For each arrow and bit, the number of the cell.
    cells: Vec<Vec<usize>>,
    /// For each cell, the arrows that may cover it, with its bit in their patterns.
    claims: Lists<(usize, usize)>,
}

impl Contacts {
    pub(super) fn of(listings: &[Listing], presolve: &Presolve) -> Self {
        // There is a margin of one cell round the board.
        let stride = presolve.width + 1;
        let number = |cell: &place::Place| (cell.row() + 1) * stride + cell.column();
        let cells: Vec<Vec<_>> =
            listings.iter().map(|listing| listing.cells.iter().map(number).collect()).collect();
        let claims = cells.iter().enumerate().flat_map(|(arrow, cells)| {
            cells.iter().enumerate().map(move |(bit, &cell)| (cell, (arrow, bit)))
        });
        let claims = Lists::group(stride * (presolve.height + 2), claims);
        let borders_of = |(arrow, cells): (usize, &Vec<usize>)| {
            let mut borders: Vec<Border> = Vec::new();
            for (bit, &cell) in cells.iter().enumerate() {
                let near = [cell - stride, cell - 1, cell, cell + 1, cell + stride];
                let rivals = near.iter().flat_map(|&cell| &claims[cell]);
                for &(other, its_bit) in rivals.filter(|&&(other, _)| other != arrow) {
                    let known = borders.iter().position(|border| border.other == other);
                    let index = known.unwrap_or_else(|| {
                        borders.push(Border { other, cells: 0, near: vec![0; cells.len()] });
                        borders.len() - 1
                    });
                    borders[index].cells |= 1 << bit;
                    borders[index].near[bit] |= 1 << its_bit;
                }
            }
            borders
        };
        let borders = cells.iter().enumerate().map(borders_of).collect();
        let squares = listings.iter().map(|listing| listing.pattern_of(&presolve.facts.squares));
        Self { borders, squares: squares.collect(), cells, claims }
    }

    /// The arrows that may cover the cell that is `bit` to `arrow`, each with its own bit for it.
    pub(super) fn claims(&self, arrow: usize, bit: usize) -> &[(usize, usize)] {
        &self.claims[self.cells[arrow][bit]]
    }
}
