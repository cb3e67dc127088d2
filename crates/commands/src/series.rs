//! What the three `generate` commands share: a batch of puzzles, made on several threads.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use quadrat::{Error, Fingerprint, Grade, Series, Shard};
use quadrat_core::say;

use crate::book::LayoutArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SeedArg, at_least_one, named};
use crate::output::Output;
use crate::pool::Pool;
use crate::report::Report;

#[derive(clap::Args)]
pub struct SeriesArgs {
    /// Make puzzles of this grade, or of several with commas, which share the count in that order [default: any]
    #[arg(long, value_name = "GRADE", value_delimiter = ',', value_parser = named(&Grade::ALL, Grade::name))]
    grade: Vec<Grade>,
    /// How many puzzles to make in all; no two are turned or mirrored copies [default: one of each grade named]
    #[arg(long, value_name = "K", value_parser = at_least_one::<NonZeroUsize>)]
    count: Option<NonZeroUsize>,
    /// Make only the I-th of N equal parts of the batch; needs a seed
    #[arg(long, value_name = "I/N", requires = "seed")]
    shard: Option<Shard>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    layout: LayoutArgs,
}

#[derive(clap::Args)]
pub struct CluesArg {
    /// Give exactly this many cells [default: few, or for an easy puzzle about half]
    #[arg(long, value_name = "N")]
    pub clues: Option<usize>,
}

impl SeriesArgs {
    /// Refuses the batch before it starts, if `require` refuses one of its grades.
    pub fn require_each(
        &self,
        require: impl Fn(Option<Grade>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.grade.iter().copied().map(Some).chain([None]).try_for_each(require)
    }

    pub fn puzzles(&self) -> usize {
        self.shard.unwrap_or_default().share_of(self.count())
    }

    pub fn has_grade(&self) -> bool {
        !self.grade.is_empty()
    }

    fn count(&self) -> usize {
        self.count.map_or(self.grade.len().max(1), NonZeroUsize::get)
    }

    /// The grade of puzzle `number`, from 0.
    fn grade_of(&self, number: u64) -> Option<Grade> {
        let index = u128::from(number) * self.grade.len() as u128 / self.count() as u128;
        self.grade.get(index as usize).copied()
    }

    /// Why the batch ended after `made` puzzles.
    fn shortfall(&self, made: usize, mut failure: Failure) -> Failure {
        let (asked, cause) = (self.puzzles(), &failure.message);
        if asked > 1 && failure.exit() == Exit::Undecided {
            failure.message = say!(
                "made {made} of the {asked} puzzles: {cause}",
                "problemas criados: {made} de {asked}; {cause}"
            );
        }
        failure
    }

    /// Calls `make` with the grade and the seed of each puzzle, and writes the `report` of each that is new.
    pub fn run<P: Fingerprint + Send, R: Report>(
        &self,
        context: &Context,
        threads: usize,
        make: impl Fn(Option<Grade>, u64) -> Result<P, Error> + Sync,
        report: impl Fn(P) -> R,
    ) -> Result<Exit, Failure> {
        if self.count() < self.grade.len() {
            return Err(Failure::new(say!(
                "the option `count` is for all grades together, so {} grades need at least as many puzzles",
                "a opção `count` vale para todos os níveis juntos, logo {} níveis pedem pelo menos esse número de problemas",
                self.grade.len()
            )));
        }
        let context = &self.layout.applied_to(context)?;
        let seeds = Series::new(self.seed.choose(context)?);
        let number = |index| self.shard.unwrap_or_default().item(index) as u64;
        let mut output = Output::open(context)?;
        output.require_room_for(self.puzzles())?;
        let mut series = seeds.clone();
        let mut stop = None;
        let mut answers = HashSet::new();
        let mut first_repeat = None;
        // Copies are replaced in the order of the batch, so that threads do not change the result.
        let write = |index, first_try| {
            let mut first_try = Some(first_try);
            let make =
                |seed| first_try.take().unwrap_or_else(|| make(self.grade_of(number(index)), seed));
            match series.make_new(number(index), make) {
                Ok(made) => {
                    let is_repeat =
                        made.answer_fingerprint().is_some_and(|answer| !answers.insert(answer));
                    first_repeat = first_repeat.or(is_repeat.then_some(index + 1));
                    output.write_result(report(made)).map(|()| output.flow())
                }
                Err(error) => {
                    stop = Some(self.shortfall(index, error.into()));
                    Ok(ControlFlow::Break(()))
                }
            }
        };
        let pool = Pool { items: self.puzzles(), threads };
        pool.run(
            context,
            |index| make(self.grade_of(number(index)), seeds.seed(number(index), 0)),
            write,
        )?;
        if let Some(number) = first_repeat {
            context.front_end.warn(&say!(
                "from puzzle {number} on, some repeat a solution, as this size has few. A book of pasted puzzles would refuse those.", "a partir do problema {number}, alguns repetem uma solução, pois este tamanho tem poucas. Um livro de problemas colados os recusaria."
            ));
        }
        // The puzzles that were made are kept, whatever stopped the others.
        output.finish()?;
        match stop {
            None => Ok(Exit::Yes),
            Some(failure) if context.front_end.is_interrupted() => Ok(failure.exit()),
            Some(failure) => Err(failure),
        }
    }
}
