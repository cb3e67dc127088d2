//! `quadrat evolomino model`.

use std::io::{self, BufWriter};

use quadrat::Error;
use quadrat::evolomino::ilp::Programme;
use quadrat::milp::{Family, Model, Size};
use quadrat_core::{pick, say};

use super::boards::{BoardArgs, batch};
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::front_end::Channel;
use crate::input::labelled;
use crate::output::Output;
use crate::report::Report;

const FILE_FORMATS: [&str; 2] = ["lp", "mps"];

/// Show the size of a board's integer programme, or write it with -o FILE.lp or -o FILE.mps
#[derive(clap::Parser)]
#[command(
    name = "model",
    after_help = "Example:\n  quadrat evolomino model 'O > . > .; # # .' -o board.lp"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let boards = self.boards.load(context);
        let extension = context.target.extension.as_deref();
        let is_exported = extension.is_some_and(|extension| FILE_FORMATS.contains(&extension));
        if is_exported && boards.len() > 1 {
            return Err(Failure::new(pick(
                "an LP or MPS file holds one model: give one board",
                "um arquivo LP ou MPS contém um só modelo: dê um só tabuleiro",
            )));
        }
        let sizes = if is_exported {
            Output::open_aside(context)?
        } else {
            Output::open_with(context, &FILE_FORMATS)?
        };
        batch(&boards, 1).run(sizes, |index| {
            context.budget().check().map_err(Error::from)?;
            let programme = Programme::new(boards[index].read(context)?.puzzle())?;
            if is_exported {
                match export(programme.model(), context) {
                    Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                        return Err(Failure::unwritable(&context.target.name, &error));
                    }
                    _ => {}
                }
            }
            Ok(programme.model().size())
        })
    }
}

fn export(model: &Model, context: &Context) -> io::Result<()> {
    let mut out = BufWriter::new(context.front_end.open(Channel::Main)?);
    if context.target.extension.as_deref() == Some("lp") {
        model.write_lp(&mut out)?;
    } else {
        model.write_mps(&mut out)?;
    }
    out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()
}

impl Report for Size {
    const COLUMNS: &[&str] = &["variables", "constraints", "nonzeros"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![
            [self.variables, self.constraints, self.nonzeros]
                .map(|number| number.to_string())
                .into(),
        ]
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        let table = |families: &[Family]| -> String {
            families
                .iter()
                .map(|family| format!("  {:16}{:>9}\n", family.name, family.count))
                .collect()
        };
        let text = say!(
            "{} variables, {} constraints, {} nonzeros\n\nVariables\n{}\nConstraints\n{}",
            "{} variáveis, {} restrições, {} coeficientes não nulos\n\nVariáveis\n{}\nRestrições\n{}",
            self.variables,
            self.constraints,
            self.nonzeros,
            table(&self.variable_families),
            table(&self.constraint_families)
        );
        labelled(name, &text)
    }

    fn kind(&self) -> &'static str {
        pick("modelled", "modelado")
    }
}
