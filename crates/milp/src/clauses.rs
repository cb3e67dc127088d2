//! Writes linear constraints as clauses.
//!
//! An integer is a ladder of literals, one for each value that it may reach. A sum is a tree of such
//! ladders (the generalised totalizer of Joshi, Martins and Manquinho). Most constraints of a 0-1
//! model come out as a single clause.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface, lbool};
use quadrat_core::{Meter, Stop};

use crate::{Var, Variable};

/// A quantity from 0 up: rising values, each with a literal that holds if it is reached.
type Ladder = Vec<(i64, Lit)>;

pub(crate) struct Encoder<S> {
    pub(crate) solver: S,
    /// By variable: its least value, and the literals that say that it is 1, 2, … above that.
    integers: Vec<(i32, Vec<Lit>)>,
    clause: Vec<Lit>,
}

impl<S: SolverInterface> Encoder<S> {
    pub(crate) fn new(solver: S) -> Self {
        Self { solver, integers: Vec::new(), clause: Vec::new() }
    }

    /// Adds the next variable of the model.
    pub(crate) fn add_variable(&mut self, variable: Variable) {
        let rungs: Vec<_> = (variable.lower..variable.upper).map(|_| self.literal()).collect();
        for pair in rungs.windows(2) {
            self.add_clause([!pair[1], pair[0]]);
        }
        self.integers.push((variable.lower, rungs));
    }

    /// The variables' values in the solver's last model.
    pub(crate) fn values(&self) -> Vec<i32> {
        let reached = |rungs: &[Lit]| {
            rungs.iter().filter(|&&lit| self.solver.value_lit(lit) == lbool::TRUE).count()
        };
        self.integers.iter().map(|(lower, rungs)| lower + reached(rungs) as i32).collect()
    }

    /// Requires `sign * sum <= sign * bound`.
    pub(crate) fn at_most(
        &mut self,
        terms: &[(i32, Var)],
        bound: i32,
        sign: i32,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut room = i64::from(sign * bound);
        let mut ladders: Vec<Ladder> = Vec::with_capacity(terms.len());
        for &(factor, var) in terms.iter().filter(|term| term.0 != 0) {
            let (factor, (lower, rungs)) = (i64::from(sign * factor), &self.integers[var.index()]);
            let heights = (1..).map(|step| step * factor.abs());
            if factor > 0 {
                room -= factor * i64::from(*lower);
                ladders.push(heights.zip(rungs.iter().copied()).collect());
            } else {
                room -= factor * (i64::from(*lower) + rungs.len() as i64);
                ladders.push(heights.zip(rungs.iter().rev().map(|&lit| !lit)).collect());
            }
        }
        meter.spend(1 + terms.len())?;
        let tops = ladders.iter().filter_map(|ladder| ladder.last());
        match tops.clone().map(|top| top.0).sum::<i64>() - room {
            ..=0 => {}
            _ if room < 0 => self.add_clause([]),
            // It is enough that any one term is below its top.
            1 => self.add_clause(tops.map(|top| !top.1)),
            _ => self.limit_sum(ladders, room, meter)?,
        }
        Ok(())
    }

    fn limit_sum(
        &mut self,
        mut ladders: Vec<Ladder>,
        room: i64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        while ladders.len() > 2 {
            // Short ladders are added first, so that long ones pass through few sums.
            ladders.sort_by_key(|ladder| std::cmp::Reverse(ladder.len()));
            let shortest = ladders[ladders.len() - 2].len().max(1);
            let mut sums = Vec::new();
            while ladders.len() + sums.len() > 2
                && ladders.len() >= 2
                && ladders[ladders.len() - 2].len() <= 2 * shortest
            {
                let pair = ladders.split_off(ladders.len() - 2);
                meter.spend(pair[0].len() * pair[1].len())?;
                sums.push(self.sum(&pair[0], &pair[1], room));
            }
            ladders.extend(sums);
        }
        ladders.resize(2, Vec::new());
        let (left, right) = (&ladders[0], &ladders[1]);
        for (height, reached) in from_the_ground(left) {
            let too_high = right.get(right.partition_point(|rung| height + rung.0 <= room));
            if height > room {
                self.add_clause(reached.map(|lit| !lit));
            } else if let Some(&(_, other)) = too_high {
                self.add_clause(reached.into_iter().chain([other]).map(|lit| !lit));
            }
        }
        Ok(())
    }

    /// Heights above `room` are forbidden on the spot.
    fn sum(&mut self, left: &Ladder, right: &Ladder, room: i64) -> Ladder {
        let mut rungs = BTreeMap::new();
        for (left_height, left_lit) in from_the_ground(left) {
            for (right_height, right_lit) in from_the_ground(right) {
                let height = left_height + right_height;
                let reached = (1..=room)
                    .contains(&height)
                    .then(|| *rungs.entry(height).or_insert_with(|| self.literal()));
                if height > 0 {
                    self.add_clause(
                        left_lit.into_iter().chain(right_lit).map(|lit| !lit).chain(reached),
                    );
                }
                if height > room {
                    break;
                }
            }
        }
        let ladder: Ladder = rungs.into_iter().collect();
        for pair in ladder.windows(2) {
            self.add_clause([!pair[1].1, pair[0].1]);
        }
        ladder
    }

    fn literal(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add_clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(lits);
        // A contradiction is remembered by the solver, and reported when it is asked to solve.
        self.solver.add_clause_reuse(&mut self.clause);
    }
}

/// The rungs, after height 0, which is always reached.
fn from_the_ground(ladder: &Ladder) -> impl Iterator<Item = (i64, Option<Lit>)> {
    [(0, None)].into_iter().chain(ladder.iter().map(|&(height, lit)| (height, Some(lit))))
}
