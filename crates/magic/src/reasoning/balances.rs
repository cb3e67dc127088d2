//! Adds lines and takes them away, until one blank is left or two sides cannot be equal.

use quadrat_core::{Cell, Meter, Stop};

use super::board::Board;
use super::finding::{Balance, FEW_LINES, Finding, Outcome, Term, Why, sides};
use crate::linear::{self, Equation};
use crate::{Line, Number};

impl Board {
    /// With `count` lines, each added or taken away once.
    pub(super) fn balance_of(&self, count: usize) -> Option<Finding> {
        let unknowns = self.order().pow(2) + 1;
        self.try_lines(
            &self.task.lines().collect::<Vec<_>>(),
            count,
            &mut Vec::new(),
            &mut vec![0; unknowns],
        )
    }

    /// `factors` has how often each blank, and last an unknown sum, is in the `chosen` lines.
    fn try_lines(
        &self,
        lines: &[Line],
        count: usize,
        chosen: &mut Vec<(Line, i64)>,
        factors: &mut [i64],
    ) -> Option<Finding> {
        if chosen.len() == count {
            let is_simple = factors.iter().filter(|&&factor| factor != 0).count() <= 1;
            return is_simple.then(|| {
                self.balance(chosen.iter().map(|&(line, times)| (line, times.into())).collect())
            })?;
        }
        let add = |line: Line, times: i64, factors: &mut [i64]| {
            self.blanks_of(line).for_each(|cell| factors[self.task.index(cell)] += times);
            factors[self.order().pow(2)] -= if self.task.sum.is_none() { times } else { 0 };
        };
        for (index, &line) in lines.iter().enumerate() {
            for &times in if chosen.is_empty() { &[1][..] } else { &[-1, 1] } {
                add(line, times, factors);
                chosen.push((line, times));
                let found = self.try_lines(&lines[index + 1..], count, chosen, factors);
                chosen.pop();
                add(line, -times, factors);
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }

    /// Everything that the sums of the lines imply. Gaussian elimination finds whether they fix a blank or
    /// the sum, or contradict each other. Its combination may be long, so those of a few lines are then tried first.
    pub(super) fn by_many_lines(&self, meter: &mut Meter) -> Result<Option<Finding>, Stop> {
        // The lowest variables stand for the lines themselves, and so record how each equation was made.
        let lines: Vec<_> = self.task.lines().collect();
        let equations = lines.iter().enumerate().map(|(index, &line)| {
            let mut equation = Equation::new(Number::ZERO);
            equation.add_term(index, &1.into());
            equation.add_term(lines.len(), &Number::from(-i64::from(self.task.sum.is_none())));
            self.blanks_of(line).for_each(|cell| {
                equation.add_term(lines.len() + 1 + self.task.index(cell), &1.into())
            });
            equation
        });
        let solved = linear::solve(equations, meter)?.unwrap_or_default();
        let simple = solved
            .values()
            .filter(|equation| equation.terms.range(lines.len()..).count() <= 1)
            .map(Equation::in_lowest_terms);
        let used = simple.map(|equation| {
            equation
                .terms
                .range(..lines.len())
                .map(|(&index, times)| (lines[index], times.clone()))
                .collect::<Vec<_>>()
        });
        let Some((_, found)) = used
            .filter_map(|lines| Some((lines.len(), self.balance(lines)?)))
            .min_by_key(|(length, _)| *length)
        else {
            return Ok(None);
        };
        Ok((3..=FEW_LINES).find_map(|count| self.balance_of(count)).or(Some(found)))
    }

    /// The cells that do not cancel, each with how many times it is added.
    fn times_of_cells(&self, lines: &[(Line, Number)]) -> Vec<(Number, Cell)> {
        let times_of = |cell: Cell| {
            let has_it = |line: &Line| line.contains(cell, self.order());
            lines.iter().filter(|(line, _)| has_it(line)).map(|(_, times)| times).sum::<Number>()
        };
        let cells = self.task.partial.0.cells().map(|cell| (times_of(cell), cell));
        cells.filter(|(times, _)| !times.is_zero()).collect()
    }

    /// What is left of `lines` less their sums, as terms that add up to zero. A blank is the term that `unknown` gives.
    pub(super) fn terms_of(
        &self,
        lines: &[(Line, Number)],
        unknown: impl Fn(Cell) -> Term,
    ) -> Vec<(Number, Term)> {
        let term = |cell| self.at(cell).cloned().map_or_else(|| unknown(cell), Term::Known);
        let cells = self.times_of_cells(lines).into_iter().map(|(times, cell)| (times, term(cell)));
        let sums = -&lines.iter().map(|(_, times)| times).sum::<Number>();
        let sum = self.task.sum.clone().map_or(Term::Sum, Term::Known);
        cells.chain((!sums.is_zero()).then_some((sums, sum))).collect()
    }

    /// `lines` must leave at most one unknown. `None` if they leave none, and do balance.
    fn balance(&self, lines: Vec<(Line, Number)>) -> Option<Finding> {
        let terms = self.terms_of(&lines, Term::Blank);
        let known = terms.iter().fold(Number::ZERO, |total, (times, term)| {
            if let Term::Known(number) = term { times * number + &total } else { total }
        });
        let result = match terms.iter().find(|(_, term)| !matches!(term, Term::Known(_))) {
            Some((times, Term::Blank(cell))) => Outcome::Place(*cell, -&known / times),
            Some((times, _)) => Outcome::Sum(-&known / times),
            None if known.is_zero() => return None,
            None => Outcome::Impossible,
        };
        let evidence = self
            .times_of_cells(&lines)
            .into_iter()
            .map(|(_, cell)| cell)
            .filter(|&cell| self.at(cell).is_some())
            .collect();
        Some(Finding {
            why: Why::Balance(Balance { lines, sides: sides(&terms) }),
            evidence,
            result,
        })
    }
}
