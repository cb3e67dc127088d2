//! Why a board is not a good puzzle yet: undecided cells, redundant clues, or clues that clash.

use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Error, Meter, Status, Stop};
use serde::Serialize;

use super::clash::{Clash, find_clash};
use super::rivals::Rivals;
use crate::search::solve_within;
use crate::{Goal, Puzzle, Solution};

/// What a setter should know about a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// How many solutions it has.
    pub status: Status,
    /// The cells that hold a square in some solutions and not in others.
    pub undecided: Vec<Cell>,
    /// The clues of which any one can be removed without letting in another solution.
    pub redundant: Vec<Cell>,
    /// For a board with no solution, the clues without any one of which it has one. If a single clue is
    /// wrong, it is among them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub slips: Vec<Cell>,
    /// For a board with no solution, what is to blame. It is empty unless the audit is complete.
    pub clashing: Clash,
    /// If the search for that was stopped: clues or arrows that have no solution, of which any number
    /// may be innocent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspects: Option<Clash>,
    /// Whether the lists are whole. If not, `undecided`, `redundant` and `slips` may lack cells.
    pub complete: bool,
    /// What stopped the audit early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// What an audit finds out, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AuditStage {
    /// How many solutions the board has.
    Verdict,
    /// The undecided cells.
    Cells,
    /// The redundant clues, or the clash.
    Clues,
}

impl AuditStage {
    /// All of them, in order.
    pub const ALL: &[Self] = &[Self::Verdict, Self::Cells, Self::Clues];

    /// The word that options and JSON use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Audits a board.
pub fn audit(puzzle: &Puzzle, budget: &Budget) -> Result<Audit, Error> {
    audit_in_stages(puzzle, budget, |_, _| ControlFlow::Continue(()))
}

/// Audits a board, and shows `watch` what is known after each stage but the last, so that an editor
/// can draw it at once. If `watch` breaks off, that is the result, and it is not complete.
pub fn audit_in_stages(
    puzzle: &Puzzle,
    budget: &Budget,
    mut watch: impl FnMut(AuditStage, &Audit) -> ControlFlow<()>,
) -> Result<Audit, Error> {
    let mut meter = Meter::start(budget);
    let verdict = solve_within(puzzle, Goal::Uniqueness, &mut meter)?;
    let mut audit = Audit {
        status: verdict.status,
        undecided: Vec::new(),
        redundant: Vec::new(),
        slips: Vec::new(),
        clashing: Clash::default(),
        suspects: None,
        complete: false,
        stopped: verdict.stopped,
    };
    if audit.stopped.is_none() && watch(AuditStage::Verdict, &audit).is_continue() {
        match audit.go_on(puzzle, &verdict.solutions, &mut watch, &mut meter) {
            Err(Error::Stopped(stop)) => audit.stopped = Some(stop),
            other => other?,
        }
    }
    Ok(audit)
}

impl Audit {
    fn go_on(
        &mut self,
        puzzle: &Puzzle,
        solutions: &[Solution],
        watch: &mut dyn FnMut(AuditStage, &Audit) -> ControlFlow<()>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let mut rivals = solutions.first().map(|first| Rivals::new(puzzle, first));
        if let (Some(rivals), [_, second, ..]) = (&mut rivals, solutions) {
            rivals.note(second);
            let outcome = rivals.find_undecided(meter);
            self.undecided = std::mem::take(&mut rivals.undecided);
            self.undecided.sort_unstable();
            outcome?;
        }
        if watch(AuditStage::Cells, self).is_break() {
            return Ok(());
        }
        match &mut rivals {
            Some(rivals) => rivals.find_redundant(&mut self.redundant, meter)?,
            None => {
                let suspects = self.suspects.insert(Clash::default());
                find_clash(puzzle, &mut self.slips, suspects, meter)?;
                self.clashing = self.suspects.take().unwrap_or_default();
            }
        }
        self.complete = true;
        Ok(())
    }
}
