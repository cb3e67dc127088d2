//! The search loop: propagate, learn from conflicts, restart, decide.

use quadrat_core::{Meter, Stop};

use crate::analysis::Analysis;
use crate::clauses::Clauses;
use crate::var_heap::VarHeap;
use crate::{Conflict, Formula, Lit, Reason, Trail};

const RESTART_INTERVAL: usize = 100;
/// A restart makes every decision again, so its interval is at least the number of variables divided by this.
const VARIABLES_PER_CONFLICT: usize = 50;
/// With a longer trail than this, a learnt unit clause backtracks by one level only (chronological
/// backtracking). In a large formula most of the trail is unrelated to the conflict, and would only be made again.
const LONG_TRAIL: usize = 2000;
const FIRST_REDUCTION: usize = 2000;
const REDUCTION_GROWTH: usize = 100;
/// The number of forgettable clauses that triggers a reduction grows no further than this.
const LAST_REDUCTION: usize = 50_000;

/// Constraints that draw their own conclusions and give a reason for each.
///
/// A propagator may conclude as little as it likes, but once every variable has a value it must
/// have reported a conflict if a constraint is broken.
pub trait Propagator {
    /// `lit` became true. This is the place for cheap conclusions.
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict>;

    /// Nothing else can be concluded, so do one piece of the work that was put off. Returns its
    /// cost in steps, or 0 if no work was left.
    fn propagate(&mut self, trail: &mut Trail) -> Result<usize, Conflict>;

    /// The trail went back to a state in which no work was left.
    fn backtracked(&mut self, trail: &Trail);
}

/// A search that can be asked many questions, and keeps what it learns from each.
#[derive(Clone, Debug)]
pub struct Solver<P> {
    trail: Trail,
    clauses: Clauses,
    heap: VarHeap,
    analysis: Analysis,
    propagator: P,
    /// How many literals of the trail have been propagated.
    propagated: usize,
    /// Assumption `i` is the decision of level `i + 1`.
    assumptions: Vec<Lit>,
    conflict: Vec<Lit>,
    /// Unit clauses that were learnt above level 0, in the order of the trail. Backtracking sets them again.
    late_facts: Vec<Lit>,
    restart_interval: usize,
    refuted: bool,
    next_reduction: usize,
}

/// How a round of propagation ended.
enum Halt {
    Conflict(Conflict),
    Stop(Stop),
}

impl<P: Propagator> Solver<P> {
    /// A search for values that satisfy `formula` and `propagator`.
    pub fn new(formula: Formula, propagator: P) -> Self {
        let variables = formula.variables();
        let mut trail = Trail::new(variables);
        for &unit in &formula.units {
            trail.assign(unit, Reason::DECISION);
        }
        let mut heap = VarHeap::new(&formula.preferences);
        (0..variables).filter(|&v| trail.is_open(Lit::positive(v))).for_each(|v| heap.insert(v));
        Self {
            trail,
            clauses: Clauses::new(variables, &formula.binaries, formula.arena),
            heap,
            analysis: Analysis::new(variables),
            propagator,
            propagated: 0,
            assumptions: Vec::new(),
            conflict: Vec::new(),
            late_facts: Vec::new(),
            restart_interval: RESTART_INTERVAL.max(variables / VARIABLES_PER_CONFLICT),
            refuted: formula.has_empty_clause,
            next_reduction: FIRST_REDUCTION,
        }
    }

    /// The current values: a model, after [`solve`](Self::solve) has returned true.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Requires one of `lits` from now on.
    pub fn add_clause(&mut self, mut lits: Vec<Lit>) {
        self.backtrack(0);
        if lits.iter().any(|&lit| self.trail.is_true(lit)) {
            return;
        }
        lits.retain(|&lit| self.trail.is_open(lit));
        lits.sort_unstable();
        lits.dedup();
        match lits[..] {
            [] => self.refuted = true,
            [unit] => self.trail.assign(unit, Reason::DECISION),
            _ => _ = self.clauses.add(&lits, 0),
        }
    }

    /// Whether there is a model in which all of `assumptions` hold.
    pub fn solve(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Stop> {
        Ok(self.solve_until(assumptions, u64::MAX, meter)? == Some(true))
    }

    /// Like [`solve`](Self::solve), but pauses with `None` at the first restart after the meter
    /// has passed `pause_at` steps.
    pub fn solve_until(
        &mut self,
        assumptions: &[Lit],
        pause_at: u64,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Stop> {
        let mut conflicts = 0;
        while self.assume(assumptions, meter)? {
            while !self.refuted
                && self.trail.level() >= assumptions.len()
                && conflicts < self.restart_interval
            {
                let Some(decision) = self.heap.next_decision(&self.trail) else {
                    return Ok(Some(true));
                };
                self.trail.open_level();
                self.trail.assign(decision, Reason::DECISION);
                conflicts += self.settle(meter)?;
            }
            if conflicts >= self.restart_interval && !self.refuted {
                conflicts = 0;
                if meter.steps() > pause_at {
                    return Ok(None);
                }
            }
        }
        Ok(Some(false))
    }

    /// Makes `assumptions` true and propagates them. Returns false if that is shown impossible.
    /// The levels of a prefix shared with the last call are kept.
    pub(crate) fn assume(&mut self, assumptions: &[Lit], meter: &mut Meter) -> Result<bool, Stop> {
        let shared =
            self.assumptions.iter().zip(assumptions).take_while(|(old, new)| old == new).count();
        self.backtrack(if self.clauses.forgettable >= self.next_reduction { 0 } else { shared });
        self.assumptions.truncate(shared);
        self.assumptions.extend_from_slice(&assumptions[shared..]);
        loop {
            self.settle(meter)?;
            if self.refuted {
                return Ok(false);
            }
            if self.trail.level() == 0 && self.clauses.forgettable >= self.next_reduction {
                self.clauses.reduce(&self.trail);
                self.next_reduction = LAST_REDUCTION.min(self.next_reduction + REDUCTION_GROWTH);
            }
            let Some(&assumption) = assumptions.get(self.trail.level()) else {
                return Ok(true);
            };
            if self.trail.is_false(assumption) {
                return Ok(false);
            }
            self.trail.open_level();
            if self.trail.is_open(assumption) {
                self.trail.assign(assumption, Reason::DECISION);
            }
        }
    }

    /// Propagates, and learns from each conflict, until nothing is left. Counts the conflicts.
    fn settle(&mut self, meter: &mut Meter) -> Result<usize, Stop> {
        let mut conflicts = 0;
        while !self.refuted {
            match self.propagate(meter) {
                Ok(()) => break,
                Err(Halt::Stop(stop)) => return Err(stop),
                Err(Halt::Conflict(conflict)) => self.learn(conflict),
            }
            conflicts += 1;
        }
        Ok(conflicts)
    }

    fn propagate(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        loop {
            while let Some(&lit) = self.trail.lits.get(self.propagated) {
                meter.spend(1).map_err(Halt::Stop)?;
                self.propagated += 1;
                self.clauses.propagate(lit, &mut self.trail).map_err(Halt::Conflict)?;
                self.propagator.assigned(lit, &mut self.trail).map_err(Halt::Conflict)?;
            }
            match self.propagator.propagate(&mut self.trail).map_err(Halt::Conflict)? {
                0 => return Ok(()),
                steps => meter.spend(steps).map_err(Halt::Stop)?,
            }
        }
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflict.clear();
        self.conflict.push(conflict.lit);
        self.clauses.all_premises(&self.trail, conflict.reason, |lit| {
            self.conflict.push(lit);
            true
        });
        // A propagator may notice a conflict some levels after it arose.
        let level = self.conflict.iter().map(|&lit| self.trail.level_of(lit)).max().unwrap_or(0);
        if level == 0 {
            self.refuted = true;
            return;
        }
        self.backtrack(level);
        let glue = self.analysis.learn(&self.conflict, &self.trail, &self.clauses, &mut self.heap);
        self.heap.decay();
        let asserted = self.analysis.clause[0];
        if let Some(&latest) = self.analysis.clause.get(1) {
            self.backtrack(self.trail.level_of(latest));
            let reason = self.clauses.add(&self.analysis.clause, glue);
            self.trail.assign(asserted, reason);
        } else {
            self.late_facts.push(asserted);
            self.backtrack(if self.trail.decided_below(level) > LONG_TRAIL {
                level - 1
            } else {
                0
            });
        }
    }

    fn backtrack(&mut self, level: usize) {
        if level < self.trail.level() {
            self.trail.backtrack(level, |lit| self.heap.undone(lit));
            self.propagated = self.trail.lits.len();
            self.propagator.backtracked(&self.trail);
            let kept = self.late_facts.iter().rposition(|&fact| self.trail.is_true(fact));
            for &fact in &self.late_facts[kept.map_or(0, |last| last + 1)..] {
                self.trail.assign_fact(fact);
            }
            if level == 0 {
                self.late_facts.clear();
            }
        }
    }
}
