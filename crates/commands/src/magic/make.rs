//! `quadrat magic make`.

use quadrat::Error;
use quadrat::magic::{self, Made, Method, Number, Recipe};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::{pick, say, with_decimal_mark};
use quadrat_render::magic::draw_square;
use quadrat_render::paragraph;
use web_time::Instant;

use super::demonstrated::Demonstrated;
use super::rules::{PoolArg, RuleArgs};
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, named};
use crate::report::{Integers, Lines, Report, Rows};

/// Larger squares have single spaces between their numbers, as no terminal would show them lined up.
const MAX_LINED_UP_ORDER: usize = 30;

/// Make a magic square
#[derive(clap::Parser)]
#[command(
    name = "make",
    after_help = "Examples:
  quadrat magic make 6
  quadrat magic make 8 --property most-perfect
  quadrat magic make 4 --sum 100
  quadrat magic make 4 --pool primes --least-sum
  quadrat magic make 5 --seed 1
  quadrat magic make 6 --method lux --steps"
)]
pub struct Args {
    /// The order, up to 10000
    #[arg(value_name = "N")]
    order: usize,
    /// How to build it [default: as Octave's magic(N) does, or the first with the properties]
    #[arg(long, value_name = "METHOD", ignore_case = true, value_parser = named(Method::ALL, Method::name))]
    method: Option<Method>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    pool: PoolArg,
    /// The first number of a progression
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
    start: Option<Number>,
    /// The step of a progression
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
    step: Option<Number>,
    /// Of all squares of the pool, one with the least sum
    #[arg(long)]
    least_sum: bool,
    /// Draw a square at random; the same seed gives the same square within one version
    #[arg(long, value_name = "SEED")]
    seed: Option<u64>,
    /// Show the method step by step: siamese, complement, strachey or lux, up to order 18
    #[arg(long, conflicts_with_all = ["numbers", "sum", "property", "pool", "start", "step", "least_sum", "seed"])]
    steps: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let mut recipe = Recipe::new(self.order);
        recipe.method = self.method;
        recipe.rules = self.pool.added_to(self.rules.rules());
        recipe.start.clone_from(&self.start);
        recipe.step.clone_from(&self.step);
        recipe.least_sum = self.least_sum;
        recipe.seed = self.seed;
        if self.steps {
            return answer_alone(context, || {
                let steps = magic::demonstrate(self.order, self.method)?;
                Ok(Demonstrated { made: magic::make(&recipe, &context.budget())?, steps })
            });
        }
        answer_alone(context, || {
            let started = Instant::now();
            let made = magic::make(&recipe, &self.search.budget(context))?;
            if made.square.is_some() {
                self.search.require_time_to_write(self.order * self.order, started)?;
            }
            // Most of the work on a large square is writing it, so there is nothing to keep yet.
            // A sum that is not proved least is what there was time for.
            if made.square.is_some() && made.least.is_none() || context.front_end.is_interrupted() {
                context.budget().check().map_err(Error::from)?;
            }
            Ok(made)
        })
    }
}

impl Report for Made {
    fn text(&self, _name: &str, columns: usize) -> String {
        match &self.square {
            Some(square) if square.order() <= MAX_LINED_UP_ORDER => {
                draw_square(&square.to_square())
            }
            Some(_) => String::new(),
            None => paragraph(
                &format!(
                    "{}: {}.",
                    self.status.label(),
                    self.reason.as_deref().unwrap_or_default()
                ),
                columns,
            ),
        }
    }

    fn more_text(&self, _columns: usize) -> Lines<'_> {
        Box::new(
            self.square
                .iter()
                .filter(|square| square.order() > MAX_LINED_UP_ORDER)
                .flat_map(|square| square.lines(' '))
                .map(with_decimal_mark),
        )
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(Box::new(
            self.square
                .iter()
                .flat_map(|square| square.rows())
                .map(|row| row.iter().map(Number::to_string).collect()),
        ))
    }

    fn integers(&self) -> Option<Integers<'_>> {
        let square = self.square.as_ref()?;
        let small = |number: &Number| number.to_i64()?.try_into().ok();
        let rows = Box::new(square.rows().map(move |row| row.iter().map(small).collect()));
        Some(Integers { field: "square", shape: vec![square.order(); 2], rows })
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }

    /// The square itself stands alone, to be piped or pasted.
    fn note(&self) -> Option<String> {
        let remark = self.reason.as_ref().map(|reason| format!("; {reason}")).unwrap_or_default();
        let least = match self.least {
            Some(true) => pick("; no less is possible", "; não é possível menos"),
            Some(false) => pick(
                "; that is the least found, and less is not ruled out",
                "; é a menor que se achou, e uma menor não está excluída",
            ),
            None => "",
        };
        Some(say!(
            "each line sums to {} (method: {}){least}{remark}",
            "cada fila soma {} (método: {}){least}{remark}",
            with_decimal_mark(self.sum.as_ref()?),
            self.method?
        ))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
