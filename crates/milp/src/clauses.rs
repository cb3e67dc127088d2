//! Writes linear constraints as clauses.
//!
//! An integer is in the order encoding: it has a literal for each value that it may reach. A sum is a
//! tree of such integers (the generalised totalizer of Joshi, Martins and Manquinho). Most constraints
//! of a 0-1 model come out as a single clause.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface, lbool};
use quadrat_core::{Meter, Stop};

use crate::{Var, Variable};

/// A quantity from 0 up: rising values, each with a literal that holds if it is reached.
type Unary = Vec<(i64, Lit)>;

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
        let thresholds: Vec<_> = (variable.lower..variable.upper).map(|_| self.literal()).collect();
        for pair in thresholds.windows(2) {
            self.add_clause([!pair[1], pair[0]]);
        }
        self.integers.push((variable.lower, thresholds));
    }

    /// The variables' values in the solver's last model.
    pub(crate) fn values(&self) -> Vec<i32> {
        let reached = |thresholds: &[Lit]| {
            thresholds.iter().filter(|&&lit| self.solver.value_lit(lit) == lbool::TRUE).count()
        };
        self.integers.iter().map(|(lower, thresholds)| lower + reached(thresholds) as i32).collect()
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
        let mut integers: Vec<Unary> = Vec::with_capacity(terms.len());
        for &(factor, var) in terms.iter().filter(|term| term.0 != 0) {
            let (factor, (lower, thresholds)) =
                (i64::from(sign * factor), &self.integers[var.index()]);
            let heights = (1..).map(|step| step * factor.abs());
            if factor > 0 {
                room -= factor * i64::from(*lower);
                integers.push(heights.zip(thresholds.iter().copied()).collect());
            } else {
                room -= factor * (i64::from(*lower) + thresholds.len() as i64);
                integers.push(heights.zip(thresholds.iter().rev().map(|&lit| !lit)).collect());
            }
        }
        meter.spend(1 + terms.len())?;
        let tops = integers.iter().filter_map(|integer| integer.last());
        match tops.clone().map(|top| top.0).sum::<i64>() - room {
            ..=0 => {}
            _ if room < 0 => self.add_clause([]),
            // It is enough that any one term is below its top.
            1 => self.add_clause(tops.map(|top| !top.1)),
            _ => self.limit_sum(integers, room, meter)?,
        }
        Ok(())
    }

    fn limit_sum(
        &mut self,
        mut integers: Vec<Unary>,
        room: i64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        while integers.len() > 2 {
            // Short integers are added first, so that long ones pass through few sums.
            integers.sort_by_key(|integer| std::cmp::Reverse(integer.len()));
            let shortest = integers[integers.len() - 2].len().max(1);
            let mut sums = Vec::new();
            while integers.len() + sums.len() > 2
                && integers.len() >= 2
                && integers[integers.len() - 2].len() <= 2 * shortest
            {
                let pair = integers.split_off(integers.len() - 2);
                meter.spend(pair[0].len() * pair[1].len())?;
                sums.push(self.sum(&pair[0], &pair[1], room));
            }
            integers.extend(sums);
        }
        integers.resize(2, Vec::new());
        let (left, right) = (&integers[0], &integers[1]);
        for (height, reached) in with_zero(left) {
            let too_high =
                right.get(right.partition_point(|threshold| height + threshold.0 <= room));
            if height > room {
                self.add_clause(reached.map(|lit| !lit));
            } else if let Some(&(_, other)) = too_high {
                self.add_clause(reached.into_iter().chain([other]).map(|lit| !lit));
            }
        }
        Ok(())
    }

    /// Heights above `room` are forbidden on the spot.
    fn sum(&mut self, left: &Unary, right: &Unary, room: i64) -> Unary {
        let mut thresholds = BTreeMap::new();
        for (left_height, left_lit) in with_zero(left) {
            for (right_height, right_lit) in with_zero(right) {
                let height = left_height + right_height;
                let reached = (1..=room)
                    .contains(&height)
                    .then(|| *thresholds.entry(height).or_insert_with(|| self.literal()));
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
        let integer: Unary = thresholds.into_iter().collect();
        for pair in integer.windows(2) {
            self.add_clause([!pair[1].1, pair[0].1]);
        }
        integer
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

/// The thresholds, after height 0, which is always reached.
fn with_zero(integer: &Unary) -> impl Iterator<Item = (i64, Option<Lit>)> {
    [(0, None)].into_iter().chain(integer.iter().map(|&(height, lit)| (height, Some(lit))))
}
