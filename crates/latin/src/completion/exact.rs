//! Clause learning on the exact cover: a clause for each need, and a propagator that keeps two
//! options from meeting the same one.

use quadrat_core::{Count, Meter, Stop};
use quadrat_sat::{Conflict, Enumeration, Formula, Lit, Propagator, Reason, Solver, Trail};

use super::options::Options;

pub(super) struct Exact<'a> {
    solver: Solver<AtMostOne<'a>>,
    options: usize,
}

/// Variable 0 is the solver's constant.
fn lit(option: u32) -> Lit {
    Lit::positive(option as usize + 1)
}

impl<'a> Exact<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        let mut formula = Formula::default();
        for needs in &options.needs {
            let rivals: usize = needs.iter().map(|&need| options.meeting(need).len()).sum();
            let variable = formula.variable();
            formula.prefer(variable, 1.0 / rivals as f32);
        }
        for need in options.open_needs() {
            formula.clause(options.meeting(need).iter().copied().map(lit));
        }
        Self { solver: Solver::new(formula, AtMostOne(options)), options: options.len() }
    }

    pub(super) fn exclude(&mut self, completion: &[u32]) {
        self.solver.add_clause(completion.iter().map(|&option| !lit(option)).collect());
    }

    /// A completion or a proof that there is none, unless that takes more than about `steps`.
    pub(super) fn run(
        &mut self,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Option<Vec<u32>>>, Stop> {
        let answer = self.solver.solve_until(&[], meter.steps().saturating_add(steps), meter)?;
        Ok(answer.map(|has_model| has_model.then(|| self.chosen())))
    }

    /// Shows each completion to `verify`, up to `limit` of them.
    pub(super) fn count<E>(
        mut self,
        limit: Option<u128>,
        meter: &mut Meter,
        verify: impl Fn(&[u32]) -> Result<(), E>,
    ) -> Result<Count, E> {
        let mut models = Enumeration::new((0..self.options as u32).map(lit).collect());
        let mut count = 0;
        let complete = loop {
            if Some(count) == limit {
                break Ok(false);
            }
            match models.advance(&mut self.solver, meter) {
                Ok(true) => verify(&self.chosen())?,
                ended => break ended.map(|_| true),
            }
            count += 1;
            meter.found(1);
        };
        Ok(Count::new(count, complete))
    }

    fn chosen(&self) -> Vec<u32> {
        (0..self.options as u32)
            .filter(|&option| self.solver.trail().is_true(lit(option)))
            .collect()
    }
}

struct AtMostOne<'a>(&'a Options);

impl Propagator for AtMostOne<'_> {
    #[inline]
    fn assigned(&mut self, chosen: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let Some(option) = chosen.variable().checked_sub(1).filter(|_| chosen.is_positive()) else {
            return Ok(());
        };
        for need in self.0.needs[option] {
            for &rival in self.0.meeting(need).iter().filter(|&&rival| rival as usize != option) {
                trail.imply(!lit(rival), Reason::single(chosen))?;
            }
        }
        Ok(())
    }

    fn propagate(&mut self, _: &mut Trail) -> Result<usize, Conflict> {
        Ok(0)
    }

    fn backtracked(&mut self, _: &Trail) {}
}
