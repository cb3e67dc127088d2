//! What is known so far, and the easiest thing that follows from it.

use quadrat_core::{Cell, Grade, Meter, Stop};

use super::finding::{FEW_BLANKS, Finding, Outcome, Why};
use crate::task::Task;
use crate::{Line, Number};

#[derive(Clone)]
pub(super) struct Board {
    /// Its clues and its sum grow as the reasoning goes on.
    pub(super) task: Task,
}

impl Board {
    pub(super) fn order(&self) -> usize {
        self.task.order()
    }

    pub(super) fn at(&self, cell: Cell) -> Option<&Number> {
        self.task.partial.0[cell].as_ref()
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.task.partial.0.cells().filter(|&cell| self.at(cell).is_none())
    }

    pub(super) fn blanks_of(&self, line: Line) -> impl Iterator<Item = Cell> {
        line.cells(self.order()).filter(|&cell| self.at(cell).is_none())
    }

    pub(super) fn numbers_of(&self, line: Line) -> Vec<Number> {
        line.cells(self.order()).filter_map(|cell| self.at(cell).cloned()).collect()
    }

    pub(super) fn apply(&mut self, finding: &Finding) {
        match &finding.result {
            Outcome::Sum(sum) => self.task.sum = Some(sum.clone()),
            Outcome::Letter(letter, value) => _ = self.task.letters.insert(*letter, value.clone()),
            _ => {}
        }
        for (cell, number) in finding.placed() {
            self.task.partial.0[cell] = Some(self.task.spelling.apply(&number));
        }
    }

    /// A finding whose evidence is the filled cells of `lines`.
    pub(super) fn finding(
        &self,
        why: Why,
        lines: impl IntoIterator<Item = Line>,
        result: Outcome,
    ) -> Finding {
        let mut evidence: Vec<_> = lines
            .into_iter()
            .flat_map(|line| line.cells(self.order()))
            .filter(|&cell| self.at(cell).is_some())
            .collect();
        evidence.sort_unstable();
        evidence.dedup();
        Finding { why, evidence, result }
    }

    /// The easiest finding that needs no supposition, and no technique above `grade`.
    pub(super) fn next(&self, grade: Grade, meter: &mut Meter) -> Result<Option<Finding>, Stop> {
        meter.spend(self.order().pow(2))?;
        let easy = (self.broken_rule().or_else(|| self.substitution()).or_else(|| self.sum()))
            .or_else(|| self.simple_equation())
            .or_else(|| self.last_blank());
        if easy.is_some() || grade == Grade::Easy {
            return Ok(easy);
        }
        let by_letters = |meter: &mut Meter| {
            Ok(self.by_elimination(meter)?.filter(|finding| finding.grade() <= grade))
        };
        if self.blanks().next().is_none() {
            return by_letters(meter);
        }
        let direct = self.equation_of_two_lines().or_else(|| self.centre());
        if let Some(finding) = direct.or_else(|| self.balance_of(2)) {
            return Ok(Some(finding));
        }
        let algebraic = by_letters(meter)?;
        if algebraic.as_ref().is_some_and(|finding| finding.grade() <= Grade::Medium) {
            return Ok(algebraic);
        }
        let by_pairs =
            self.by_groups(FEW_BLANKS, meter)?.filter(|finding| finding.grade() == Grade::Medium);
        let combined = if by_pairs.is_some() { by_pairs } else { self.by_many_lines(meter)? };
        if grade == Grade::Medium
            || combined.as_ref().is_some_and(|finding| finding.grade() == Grade::Medium)
        {
            return Ok(combined.filter(|finding| finding.grade() == Grade::Medium));
        }
        if algebraic.is_some() {
            return Ok(algebraic);
        }
        Ok(self.by_groups(self.max_blanks(), meter)?.or(combined))
    }

    /// Follows [`next`](Self::next) to its end. Returns false if that is a contradiction.
    pub(super) fn propagate(
        &mut self,
        grade: Grade,
        findings: &mut Vec<Finding>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        while let Some(finding) = self.next(grade, meter)? {
            self.apply(&finding);
            findings.push(finding);
            if matches!(findings.last(), Some(Finding { result: Outcome::Impossible, .. })) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn full_lines(&self) -> impl Iterator<Item = (Line, Vec<Number>)> {
        self.task
            .lines()
            .filter(|&line| self.blanks_of(line).next().is_none())
            .map(|line| (line, self.numbers_of(line)))
    }

    fn broken_rule(&self) -> Option<Finding> {
        if let Err(cell) = self.task.unused() {
            let number = self.at(cell)?.clone();
            let evidence = self
                .task
                .partial
                .0
                .cells()
                .filter(|&other| self.at(other) == Some(&number))
                .collect();
            let is_in_set = self.task.set.as_ref()?.contains(&number);
            return Some(Finding {
                why: if is_in_set {
                    Why::UsedTooOften(number)
                } else {
                    Why::NotInSet(cell, number)
                },
                evidence,
                result: Outcome::Impossible,
            });
        }
        let sum = self.task.sum.as_ref()?;
        if let Some(of_set) = self.task.sum_of_set().filter(|of_set| of_set != sum) {
            return Some(self.finding(Why::OtherSum(of_set, sum.clone()), [], Outcome::Impossible));
        }
        let (line, numbers) =
            self.full_lines().find(|(_, numbers)| numbers.iter().sum::<Number>() != *sum)?;
        Some(self.finding(
            Why::FullLine(line, numbers, Some(sum.clone())),
            [line],
            Outcome::Impossible,
        ))
    }

    fn sum(&self) -> Option<Finding> {
        if self.task.sum.is_some() {
            return None;
        }
        if let Some(sum) = self.task.sum_of_set() {
            return Some(self.finding(
                Why::Total(&sum * &Number::of(self.order())),
                [],
                Outcome::Sum(sum),
            ));
        }
        // In a square with a slip, the sum that most lines have is the one that was meant.
        let lines: Vec<_> = self
            .full_lines()
            .map(|(line, numbers)| (numbers.iter().sum::<Number>(), line, numbers))
            .collect();
        let (sum, line, numbers) = lines
            .iter()
            .rev()
            .max_by_key(|line| lines.iter().filter(|other| other.0 == line.0).count())?
            .clone();
        Some(self.finding(Why::FullLine(line, numbers, None), [line], Outcome::Sum(sum)))
    }

    fn last_blank(&self) -> Option<Finding> {
        let sum = self.task.sum.as_ref()?;
        let line = self.task.lines().find(|&line| self.blanks_of(line).count() == 1)?;
        let numbers = self.numbers_of(line);
        let result = Outcome::Place(self.blanks_of(line).next()?, sum - &numbers.iter().sum());
        Some(self.finding(Why::LastBlank(line, numbers, sum.clone()), [line], result))
    }

    fn centre(&self) -> Option<Finding> {
        let centre = (self.order() == 3).then_some(Cell::new(1, 1))?;
        match (self.at(centre), &self.task.sum) {
            (Some(_), Some(_)) => None,
            (Some(number), None) => Some(Finding {
                why: Why::ThriceCentre(number.clone()),
                evidence: vec![centre],
                result: Outcome::Sum(number * &3.into()),
            }),
            (None, Some(sum)) => Some(self.finding(
                Why::ThirdOfSum(sum.clone()),
                [],
                Outcome::Place(centre, sum / &3.into()),
            )),
            (None, None) => [Line::Row(1), Line::Column(1), Line::Diagonal, Line::AntiDiagonal]
                .into_iter()
                .find_map(|line| {
                    let [a, b] = <[Number; 2]>::try_from(self.numbers_of(line)).ok()?;
                    let mean = (&a + &b) / &2.into();
                    Some(self.finding(Why::Between(a, b), [line], Outcome::Place(centre, mean)))
                }),
        }
    }
}
