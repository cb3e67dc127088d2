//! When nothing follows directly: try each candidate of a cell, and follow it by singles to a dead end.

use quadrat_core::{Cell, Grade, Meter, Stop};

use super::board::{Board, Mark};
use super::finding::Finding;

const MAX_CANDIDATES: usize = 3;
/// Nobody follows a longer case. Its dead end is one of the steps.
pub(super) const MAX_STEPS_IN_A_CASE: usize = 8;

impl Board {
    /// The shortest split, or unless `is_to_be_read` the first, that leaves a cell one candidate or none.
    pub(super) fn by_cases(
        &self,
        is_to_be_read: bool,
        meter: &mut Meter,
    ) -> Result<Option<Finding>, Stop> {
        let mut shortest: Option<(usize, Finding)> = None;
        for (square, cell) in self.blanks_by_candidates() {
            let marks: Vec<_> = self.marks(square, cell).collect();
            if marks.len() > MAX_CANDIDATES || shortest.is_some() && !is_to_be_read {
                break;
            }
            let (mut refuted, mut left) = (Vec::new(), Vec::new());
            for mark in marks {
                meter.spend(self.order * self.order)?;
                match (left.len() < 2).then(|| self.refutation(mark)).flatten() {
                    Some(findings) => refuted.push((mark, findings)),
                    None => left.push(mark),
                }
            }
            let length = refuted.iter().map(|(_, findings)| findings.len() + 1).sum();
            if left.len() < 2 && shortest.as_ref().is_none_or(|(least, _)| length < *least) {
                shortest = Some((length, Finding::Cases { refuted, left: left.pop() }));
            }
        }
        Ok(shortest.map(|(_, finding)| finding))
    }

    /// Each blank with its square, those with the fewest candidates first.
    pub(super) fn blanks_by_candidates(&self) -> Vec<(usize, Cell)> {
        let cells =
            (0..self.squares()).flat_map(|square| self.cells().map(move |cell| (square, cell)));
        let mut blanks: Vec<_> =
            cells.filter(|&(square, cell)| self.at(square, cell).is_none()).collect();
        blanks.sort_by_key(|&(square, cell)| self.candidates(square, cell).count_ones());
        blanks
    }

    /// The singles that lead from `mark` to a dead end, and that end, if they are few.
    fn refutation(&self, mark: Mark) -> Option<Vec<Finding>> {
        let mut board = self.clone();
        board.place(mark);
        let start = board.clone();
        let mut findings = Vec::new();
        for _ in 0..MAX_STEPS_IN_A_CASE {
            let sweep = board.singles(Grade::Medium);
            if sweep.first()?.is_contradiction() {
                findings.extend(sweep.into_iter().take(1));
                return Some(start.needed(findings))
                    .filter(|needed| needed.len() <= MAX_STEPS_IN_A_CASE);
            }
            for finding in sweep {
                if finding.placed().iter().all(|&mark| board.allows(mark)) {
                    finding.apply(&mut board);
                    findings.push(finding);
                }
            }
        }
        None
    }

    /// Those of `findings`, which follow one another from here, that the last one rests on.
    fn needed(mut self, findings: Vec<Finding>) -> Vec<Finding> {
        let grounds = |finding: &Finding| {
            let grounds = match finding {
                Finding::Single(need, _) | Finding::DeadEnd(need) => need.grounds(&self),
                _ => Vec::new(),
            };
            finding.apply(&mut self);
            grounds
        };
        let grounds: Vec<_> = findings.iter().map(grounds).collect();
        let (mut wanted, mut needed) = (Vec::new(), Vec::new());
        for (finding, grounds) in findings.into_iter().zip(grounds).rev() {
            let is_wanted = |mark: &Mark| wanted.contains(&(mark.square, mark.cell));
            if needed.is_empty() || finding.placed().iter().any(is_wanted) {
                wanted.extend(grounds);
                needed.push(finding);
            }
        }
        needed.reverse();
        needed
    }
}
