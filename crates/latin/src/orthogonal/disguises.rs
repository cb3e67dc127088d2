//! A built set with its rows and columns shuffled and its symbols renamed, where that fits the clues.

use quadrat_core::{Budget, Cell, StableRng};

use crate::{Partial, Square, mols};

const TRIES: usize = 300;

pub(super) struct Disguises<'a> {
    clues: &'a [Partial],
    /// Empty if no such set is built.
    built: Vec<Square>,
    rng: StableRng,
}

impl<'a> Disguises<'a> {
    pub(super) fn new(clues: &'a [Partial]) -> Self {
        let built = mols(clues[0].order(), Some(clues.len()), &Budget::unlimited());
        Self {
            clues,
            built: built.map(|set| set.squares).unwrap_or_default(),
            rng: StableRng::new(0),
        }
    }

    /// One that `is_new`, if a few tries find it.
    pub(super) fn find(&mut self, is_new: impl Fn(&Vec<Square>) -> bool) -> Option<Vec<Square>> {
        let order = self.built.first()?.order();
        (0..TRIES).find_map(|_| {
            let [rows, columns] = [(); 2].map(|()| self.rng.permutation(order));
            let source = |cell: Cell| Cell::new(rows[cell.row], columns[cell.column]);
            let squares = self.clues.iter().zip(&self.built);
            let set =
                squares.map(|(clues, square)| renamed(clues, |cell| square.cells[source(cell)]));
            set.collect::<Option<_>>().filter(&is_new)
        })
    }
}

/// The square of these symbols, if they can be renamed so that it has the clues.
fn renamed(clues: &Partial, symbol_at: impl Fn(Cell) -> u16) -> Option<Square> {
    let mut names = vec![None; clues.order()];
    for (cell, clue) in clues.clues() {
        let symbol = usize::from(symbol_at(cell));
        match names[symbol] {
            Some(name) if name == clue => {}
            None if !names.contains(&Some(clue)) => names[symbol] = Some(clue),
            _ => return None,
        }
    }
    let mut spare: Vec<_> =
        (0..clues.order() as u16).filter(|&name| !names.contains(&Some(name))).collect();
    let names: Vec<_> =
        names.iter().map(|name| name.or_else(|| spare.pop())).collect::<Option<_>>()?;
    Some(
        clues.filled_with(
            clues.cells.cells().map(|cell| names[usize::from(symbol_at(cell))]).collect(),
        ),
    )
}
