//! Needs that have one way left, or none: naked and hidden singles, and their like for pairs.

use quadrat_core::bits::{all_below, ones};
use quadrat_core::{Cell, Grade};

use super::board::{Board, Mark};
use super::finding::{Finding, Need};
use crate::completion::Line;

impl Board {
    /// All those of the easiest kind that there is, up to `grade`. A dead end comes first.
    pub(super) fn singles(&self, grade: Grade) -> Vec<Finding> {
        let mut findings = self.only_symbols();
        if findings.is_empty() && grade >= Grade::Medium {
            findings = self.only_places();
        }
        if findings.is_empty() && grade >= Grade::Medium {
            findings = self.only_places_for_pairs();
        }
        findings.sort_by_key(|finding| !finding.is_contradiction());
        findings
    }

    fn only_symbols(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for square in 0..self.squares() {
            for cell in self.cells().filter(|&cell| self.at(square, cell).is_none()) {
                let need = Need::Cell(square, cell);
                match self.candidates(square, cell) {
                    0 => findings.push(Finding::DeadEnd(need)),
                    set if set.is_power_of_two() => {
                        findings.push(Finding::Single(need, self.marks(square, cell).collect()));
                    }
                    _ => {}
                }
            }
        }
        findings
    }

    fn only_places(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for square in 0..self.squares() {
            for line in Line::all(self.order) {
                let mut placed = 0u128;
                let mut once = 0;
                let mut twice = 0;
                for cell in line.cells(self.order) {
                    placed |= self.at(square, cell).map_or(0, |symbol| 1 << symbol);
                    twice |= once & self.candidates(square, cell);
                    once |= self.candidates(square, cell);
                }
                for symbol in ones(all_below(self.order) & !placed & !twice) {
                    let mut marks =
                        line.cells(self.order).map(|cell| Mark { square, cell, symbol });
                    let need = Need::Place(square, line, symbol);
                    findings.push(match marks.find(|&mark| self.allows(mark)) {
                        Some(mark) => Finding::Single(need, vec![mark]),
                        None => Finding::DeadEnd(need),
                    });
                }
            }
        }
        findings
    }

    fn only_places_for_pairs(&self) -> Vec<Finding> {
        let pairs =
            (0..self.squares()).flat_map(|second| (0..second).map(move |first| [first, second]));
        pairs.flat_map(|squares| self.only_places_in(squares)).collect()
    }

    fn only_places_in(&self, squares: [usize; 2]) -> Vec<Finding> {
        let order = self.order;
        // For each pair: whether it is placed, how many cells could take it, and the last of them.
        let mut places = vec![(false, 0, Cell::new(0, 0)); order * order];
        for cell in self.cells() {
            let placed = squares.map(|square| self.at(square, cell));
            let [firsts, seconds] = [0, 1].map(|at| {
                placed[at].map_or(self.candidates(squares[at], cell), |symbol| 1 << symbol)
            });
            for pair in ones(firsts)
                .flat_map(|first| ones(seconds).map(move |second| first * order + second))
            {
                let (is_placed, count, _) = places[pair];
                places[pair] = (is_placed || !placed.contains(&None), count + 1, cell);
            }
        }
        let finding = |(pair, (is_placed, count, cell)): (usize, (bool, usize, Cell))| {
            let symbols = [pair / order, pair % order];
            let need = Need::Pair(squares, symbols);
            let marks = [0, 1].map(|at| Mark { square: squares[at], cell, symbol: symbols[at] });
            match (is_placed, count) {
                (false, 0) => Some(Finding::DeadEnd(need)),
                (false, 1) => Some(Finding::Single(
                    need,
                    marks.into_iter().filter(|&mark| self.allows(mark)).collect(),
                )),
                _ => None,
            }
        };
        places.into_iter().enumerate().filter_map(finding).collect()
    }
}
