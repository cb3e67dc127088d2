//! `quadrat evolomino model`.

use std::io::{BufWriter, Write};
use std::path::Path;

use quadrat::evolomino::ilp::Programme;
use quadrat::milp::{Family, Model, Size};

use super::boards::{BoardArgs, batch};
use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};
use crate::format::extension;
use crate::interrupt;
use crate::output::Output;
use crate::report::Report;
use crate::sink::write_file;

const FILE_FORMATS: [&str; 2] = ["lp", "mps"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let boards = args.boards.load();
    let is_model_file = |path: &&Path| {
        extension(path).is_some_and(|extension| FILE_FORMATS.contains(&extension.as_str()))
    };
    let file = output.output.as_deref().filter(is_model_file);
    if file.is_some() && boards.len() > 1 {
        return Err(Failure::new("an LP or MPS file holds one model: give one board"));
    }
    // With the model in a file, its size goes to standard output.
    let mut sizes = output.clone();
    sizes.output = output.output.clone().filter(|_| file.is_none());
    batch(&boards, 1).run(Output::open(&sizes, &FILE_FORMATS)?, |index| {
        interrupt::check()?;
        let programme = Programme::new(boards[index].read()?.puzzle())?;
        file.map_or(Ok(()), |path| export(programme.model(), path))?;
        Ok(programme.model().size())
    })
}

fn export(model: &Model, path: &Path) -> Result<(), Failure> {
    write_file(path, |sink| {
        let mut out = BufWriter::new(sink);
        if extension(path).as_deref() == Some("lp") {
            model.write_lp(&mut out)
        } else {
            model.write_mps(&mut out)
        }?;
        out.flush()
    })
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
        format!(
            "{name}: {} variables, {} constraints, {} nonzeros\n\nVariables\n{}\nConstraints\n{}",
            self.variables,
            self.constraints,
            self.nonzeros,
            table(&self.variable_families),
            table(&self.constraint_families)
        )
    }

    fn kind(&self) -> &'static str {
        "modelled"
    }
}
