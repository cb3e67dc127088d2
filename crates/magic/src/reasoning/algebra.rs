//! Letters: an equation from one line, two lines or more, and then its value put in.

use quadrat_core::{Cell, Meter, Stop};

use super::board::Board;
use super::finding::{Algebra, Finding, Outcome, Term, Why, sides};
use crate::letters::{letter_of, variable_of};
use crate::linear::{self, Equation};
use crate::{Expression, Line, Number};

impl Board {
    /// Fills the cells whose letters are all known.
    pub(super) fn substitution(&self) -> Option<Finding> {
        let ready = self.task.expressions.iter().filter(|(cell, _)| self.at(**cell).is_none());
        let values: Vec<_> = ready
            .filter_map(|(&cell, expression)| {
                Some((cell, expression, self.form(expression).as_number()?))
            })
            .collect();
        let known = self.known_in(values.iter().map(|(_, expression, _)| *expression));
        let expressions = values.iter().map(|(_, expression, _)| (*expression).clone()).collect();
        let placed = values.into_iter().map(|(cell, _, value)| (cell, value)).collect::<Vec<_>>();
        (!placed.is_empty()).then(|| {
            self.finding(Why::Substitution(known, expressions), [], Outcome::PlaceAll(placed))
        })
    }

    /// From a filled cell, or a line whose sum is known.
    pub(super) fn simple_equation(&self) -> Option<Finding> {
        let one = Number::from(1);
        let mut cells = self.filled_expressions();
        cells.find_map(|cell| self.for_a_letter(&[], &[(cell, one.clone())])).or_else(|| {
            self.lines_with_letters()
                .find_map(|line| self.for_a_letter(&[(line, one.clone())], &[]))
        })
    }

    /// From two lines, which have the same sum.
    pub(super) fn equation_of_two_lines(&self) -> Option<Finding> {
        let mut pairs = self
            .lines_with_letters()
            .flat_map(|one| self.task.lines().map(move |other| (one, other)));
        pairs.find_map(|(one, other)| {
            self.for_a_letter(&[(one, 1.into()), (other, (-1).into())], &[])
        })
    }

    /// Whatever else the lines and the expressions imply together.
    pub(super) fn by_elimination(&self, meter: &mut Meter) -> Result<Option<Finding>, Stop> {
        if self.task.expressions.is_empty() {
            return Ok(None);
        }
        let lines: Vec<_> = self.task.lines().collect();
        let tied: Vec<_> = self.task.expressions.keys().copied().collect();
        // The lowest variables record how each equation was made. Then come the sum and the cells.
        let sum = lines.len() + tied.len();
        let cell_as = |cell| {
            let blank = || Equation::of_variable(sum + 1 + self.task.index(cell));
            self.at(cell).map_or_else(blank, Equation::of_number)
        };
        let of_line = |line: &Line| {
            let mut equation = Equation::new(Number::ZERO);
            line.cells(self.order()).for_each(|cell| equation.add(&1.into(), &cell_as(cell)));
            let total =
                self.task.sum.as_ref().map_or(Equation::of_variable(sum), Equation::of_number);
            equation.add(&(-1).into(), &total);
            equation
        };
        let ties = self.task.ties(cell_as).into_iter().map(|tie| self.with_known_letters(tie));
        let recorded =
            lines.iter().map(of_line).chain(ties).enumerate().map(|(index, mut equation)| {
                equation.add_term(index, &1.into());
                equation
            });
        let solved = linear::solve(recorded, meter)?.unwrap_or_default();
        let finding = |equation: &Equation| {
            let result = match Vec::from_iter(equation.terms.range(sum..))[..] {
                [] if !equation.constant.is_zero() => Outcome::Impossible,
                [(&variable, factor)] => {
                    let value = &equation.constant / factor;
                    match (letter_of(variable), variable.checked_sub(sum + 1)) {
                        (Some(letter), _) => Outcome::Letter(letter, value),
                        (_, Some(cell)) => Outcome::Place(self.task.cell(cell), value),
                        (_, None) => Outcome::Sum(value),
                    }
                }
                _ => return None,
            };
            let used = equation.in_lowest_terms().terms;
            let of_lines =
                used.range(..lines.len()).map(|(&index, times)| (lines[index], times.clone()));
            let of_cells = used
                .range(lines.len()..sum)
                .map(|(&index, times)| (tied[index - lines.len()], times.clone()));
            let filled = of_cells.filter(|&(cell, _)| self.at(cell).is_some());
            let algebra = self.algebra(&Vec::from_iter(of_lines), &Vec::from_iter(filled));
            let rank =
                (!matches!(result, Outcome::Letter(..)), algebra.lines.len() + algebra.cells.len());
            Some((rank, self.algebraic(algebra, result)))
        };
        Ok(solved
            .values()
            .filter_map(finding)
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, found)| found))
    }

    fn filled_expressions(&self) -> impl Iterator<Item = Cell> {
        self.task.expressions.keys().copied().filter(|&cell| self.at(cell).is_some())
    }

    fn lines_with_letters(&self) -> impl Iterator<Item = Line> {
        let has_letters = |line: &Line| {
            self.blanks_of(*line).any(|cell| self.task.expressions.contains_key(&cell))
        };
        self.task.lines().filter(has_letters)
    }

    fn with_known_letters(&self, mut form: Equation) -> Equation {
        for (&letter, value) in &self.task.letters {
            let factor = form.terms.remove(&variable_of(letter)).unwrap_or(Number::ZERO);
            form.constant = form.constant - &(factor * value);
        }
        form
    }

    fn form(&self, expression: &Expression) -> Equation {
        self.with_known_letters(expression.form.clone())
    }

    fn known_in<'a>(
        &self,
        expressions: impl Iterator<Item = &'a Expression>,
    ) -> Vec<(char, Number)> {
        let letters: Vec<_> = expressions.flat_map(Expression::letters).collect();
        self.task
            .letters
            .clone()
            .into_iter()
            .filter(|(letter, _)| letters.contains(letter))
            .collect()
    }

    /// `None` unless the equation has one letter, or has none and is false.
    fn for_a_letter(&self, lines: &[(Line, Number)], cells: &[(Cell, Number)]) -> Option<Finding> {
        let algebra = self.algebra(lines, cells);
        let [mut difference, right] = algebra.collected.clone()?;
        difference.add(&(-1).into(), &right);
        let result = match Vec::from_iter(&difference.terms)[..] {
            [] if !difference.constant.is_zero() => Outcome::Impossible,
            [(&variable, factor)] => {
                Outcome::Letter(letter_of(variable)?, &difference.constant / factor)
            }
            _ => return None,
        };
        Some(self.algebraic(algebra, result))
    }

    fn algebraic(&self, algebra: Algebra, result: Outcome) -> Finding {
        let on_lines = algebra.lines.iter().flat_map(|(line, _)| line.cells(self.order()));
        let mut evidence: Vec<_> =
            on_lines.chain(algebra.cells.iter().map(|(cell, ..)| *cell)).collect();
        evidence.sort_unstable();
        evidence.dedup();
        Finding { why: Why::Algebra(Box::new(algebra)), evidence, result }
    }

    fn algebra(&self, lines: &[(Line, Number)], cells: &[(Cell, Number)]) -> Algebra {
        let unknown = |cell: Cell| {
            self.task.expressions.get(&cell).cloned().map_or(Term::Blank(cell), Term::Expression)
        };
        let mut terms = self.terms_of(lines, unknown);
        let mut filled = Vec::new();
        for (cell, times) in cells {
            let expression = &self.task.expressions[cell];
            let value = self.at(*cell).unwrap_or(&Number::ZERO).clone();
            terms.push((times.clone(), Term::Expression(expression.clone())));
            terms.push((-times, Term::Known(value.clone())));
            filled.push((*cell, expression.clone(), value));
        }
        let known = self.known_in(terms.iter().filter_map(|(_, entry)| match entry {
            Term::Expression(expression) => Some(expression),
            _ => None,
        }));
        let sides = sides(&terms);
        let collected = self.collected(&sides[0]).zip(self.collected(&sides[1])).map(Into::into);
        Algebra { lines: lines.to_vec(), cells: filled, sides, collected, known }
    }

    fn collected(&self, side: &[(Number, Term)]) -> Option<Equation> {
        side.iter().try_fold(Equation::new(Number::ZERO), |mut sum, (times, entry)| {
            match entry {
                Term::Known(number) => sum.add(times, &Equation::of_number(number)),
                Term::Expression(expression) => sum.add(times, &self.form(expression)),
                Term::Blank(_) | Term::Sum => return None,
            }
            Some(sum)
        })
    }
}
