//! `quadrat latin transversals` and `mates`.

use std::ops::ControlFlow;
use std::sync::Arc;

use quadrat::latin::{self, Square};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat::{Budget, Cell, Count, Error, Progress};
use quadrat_render::cell_names;
use serde::Serialize;

use super::set::SetArgs;
use super::shown::Bare;
use crate::args::OutputArgs;
use crate::batch::answer_one;
use crate::counting::CountArgs;
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::report::{Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    /// Print each one, and then the count
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    count: CountArgs,
}

#[derive(Serialize)]
struct Transversal {
    transversal: Vec<Cell>,
    #[serde(skip)]
    square: Arc<Square>,
}

pub fn transversals(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    args.run(output, "transversal", latin::count_transversals, |squares, budget, visit| {
        let square = Arc::new(squares[0].clone());
        latin::list_transversals(squares, budget, |cells| {
            visit(Transversal { transversal: cells.to_vec(), square: square.clone() })
        })
    })
}

pub fn mates(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    args.run(output, "mate", latin::count_mates, |squares, budget, visit| {
        latin::list_mates(squares, budget, |mate| visit(Bare { square: mate.clone() }))
    })
}

impl Args {
    fn run<R: Report>(
        &self,
        output: &OutputArgs,
        noun: &str,
        count: fn(&[Square], &Budget) -> Result<Count, Error>,
        list: impl FnOnce(
            &[Square],
            &Budget,
            &mut dyn FnMut(R) -> ControlFlow<()>,
        ) -> Result<Count, Error>,
    ) -> Result<Exit, Failure> {
        let ((name, squares), progress) = (self.set.load()?, Progress::new());
        let budget = self.count.budget(&progress);
        if !self.list && self.count.limit().is_none() {
            return answer_one(output, name, progress, || {
                Ok(self.count.report(count(&squares, &budget)?, noun))
            });
        }
        let mut output = Output::open(output, &[])?;
        let count = self
            .count
            .one_by_one(&mut output, self.list, |visit| Ok(list(&squares, &budget, visit)?));
        output.conclude(
            Some(&name),
            &self.count.report(count.map_err(|failure| failure.about(&name))?, noun),
        )
    }
}

impl Report for Transversal {
    fn text(&self, _name: &str, _columns: usize) -> String {
        cell_names(&self.transversal) + "\n"
    }

    /// The column in each row.
    fn table(&self) -> Option<Rows<'_>> {
        Some(Box::new(std::iter::once(
            self.transversal.iter().map(|cell| (cell.column + 1).to_string()).collect(),
        )))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&*self.square, &self.transversal[..]).draw(options)
    }
}
