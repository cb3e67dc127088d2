//! Pairs, triples and X-wings.
//!
//! All are one argument. Each of some things needs its own one of some others: the cells of a line
//! need symbols, its symbols need cells, and the rows need columns for one symbol. If k things allow only
//! k others between them, they use those up.

use quadrat_core::Cell;
use quadrat_core::bits::ones;

use super::board::{Board, Mark};
use super::finding::{Finding, Subset, SubsetKind};
use crate::completion::Line;

/// Hall sets: each choice of `size` of the `sets` whose union has `size` members and meets another set.
/// Gives the places of those sets, and their members.
fn closed(sets: &[u128], size: usize) -> Vec<(Vec<usize>, u128)> {
    fn grow(
        sets: &[u128],
        size: usize,
        chosen: &mut Vec<usize>,
        union: u128,
        found: &mut Vec<(Vec<usize>, u128)>,
    ) {
        if chosen.len() == size {
            let is_touched = |(at, set): (usize, &u128)| set & union != 0 && !chosen.contains(&at);
            if union.count_ones() as usize == size && sets.iter().enumerate().any(is_touched) {
                found.push((chosen.clone(), union));
            }
            return;
        }
        for at in chosen.last().map_or(0, |last| last + 1)..sets.len() {
            if sets[at] != 0 && (union | sets[at]).count_ones() as usize <= size {
                chosen.push(at);
                grow(sets, size, chosen, union | sets[at], found);
                chosen.pop();
            }
        }
    }
    let mut found = Vec::new();
    grow(sets, size, &mut Vec::new(), 0, &mut found);
    found
}

impl Board {
    /// All those of the easiest kind that strike something: pairs, X-wings, and then triples.
    pub(super) fn subsets(&self) -> Vec<Finding> {
        let kinds: [&dyn Fn(usize) -> Vec<Finding>; 3] =
            [&|square| self.in_lines(square, 2), &|square| self.x_wings(square), &|square| {
                self.in_lines(square, 3)
            }];
        let mut found = kinds.iter().map(|kind| Vec::from_iter((0..self.squares()).flat_map(kind)));
        found.find(|findings| !findings.is_empty()).unwrap_or_default()
    }

    /// For each symbol, the places along `line` that allow it.
    fn places_in(&self, square: usize, line: Line) -> Vec<u128> {
        let mut places = vec![0; self.order];
        for (place, cell) in line.cells(self.order).enumerate() {
            ones(self.candidates(square, cell)).for_each(|symbol| places[symbol] |= 1 << place);
        }
        places
    }

    fn in_lines(&self, square: usize, size: usize) -> Vec<Finding> {
        let (mut naked, mut hidden) = (Vec::new(), Vec::new());
        for line in Line::all(self.order) {
            let marks = || line.cells(self.order).flat_map(|cell| self.marks(square, cell));
            let sets: Vec<_> =
                line.cells(self.order).map(|cell| self.candidates(square, cell)).collect();
            for (places, symbols) in closed(&sets, size) {
                let cells: Vec<_> = places.into_iter().map(|place| line.cell(place)).collect();
                let symbols: Vec<_> = ones(symbols).collect();
                let is_struck =
                    |mark: &Mark| symbols.contains(&mark.symbol) && !cells.contains(&mark.cell);
                let struck = marks().filter(is_struck).collect();
                let subset = Subset { kind: SubsetKind::Naked(line), square, cells, symbols };
                naked.push(Finding::Subset { subset, struck });
            }
            for (symbols, places) in closed(&self.places_in(square, line), size) {
                let cells: Vec<_> = ones(places).map(|place| line.cell(place)).collect();
                let is_struck =
                    |mark: &Mark| !symbols.contains(&mark.symbol) && cells.contains(&mark.cell);
                let struck = marks().filter(is_struck).collect();
                let subset = Subset { kind: SubsetKind::Hidden(line), square, cells, symbols };
                hidden.push(Finding::Subset { subset, struck });
            }
        }
        [naked, hidden].concat()
    }

    fn x_wings(&self, square: usize) -> Vec<Finding> {
        let mut findings = Vec::new();
        for [along, across] in [[Line::Row, Line::Column], [Line::Column, Line::Row]] {
            let places: Vec<_> =
                (0..self.order).map(|line| self.places_in(square, along(line))).collect();
            for symbol in 0..self.order {
                let sets: Vec<_> = places.iter().map(|places| places[symbol]).collect();
                for (lines, crossing) in closed(&sets, 2) {
                    let crossing: Vec<_> = ones(crossing).collect();
                    let on_crossing =
                        crossing.iter().flat_map(|&line| across(line).cells(self.order));
                    let is_corner = |cell: &Cell| {
                        lines.iter().any(|&line| Line::through(*cell).contains(&along(line)))
                    };
                    let (cells, others): (Vec<_>, Vec<_>) = on_crossing.partition(is_corner);
                    let marks = others.into_iter().map(|cell| Mark { square, cell, symbol });
                    let struck = marks.filter(|&mark| self.allows(mark)).collect();
                    let lines = [
                        along(lines[0]),
                        along(lines[1]),
                        across(crossing[0]),
                        across(crossing[1]),
                    ];
                    let subset = Subset {
                        kind: SubsetKind::XWing(lines),
                        square,
                        cells,
                        symbols: vec![symbol],
                    };
                    findings.push(Finding::Subset { subset, struck });
                }
            }
        }
        findings
    }
}
