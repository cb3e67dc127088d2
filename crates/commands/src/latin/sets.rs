//! Inputs that are partly filled squares, each by itself or as orthogonal sets.

use std::cell::Cell;
use std::ffi::OsString;

use quadrat::Located;
use quadrat::latin::{Partial, ReadOptions, read_partial_sets, read_partials};
use quadrat_core::pick;

use crate::context::Context;
use crate::failure::Failure;
use crate::grids::FormatArg;
use crate::squares::Squares;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The squares are one set, of which any two must be orthogonal; cells such as A1, A. or (A,.) hold several
    #[arg(long)]
    pub orthogonal: bool,
    /// The symbols, where the clues do not tell: the name of a set, or a list with commas; once for each square of a set
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    symbols: Vec<String>,
    #[command(flatten)]
    format: FormatArg,
}

impl PuzzleArgs {
    /// Each puzzle is one square, or the squares of a set.
    pub fn load(
        &self,
        context: &Context,
        inputs: &[OsString],
    ) -> Result<Squares<Vec<Partial>>, Failure> {
        require_one_unless_orthogonal(&self.symbols, self.orthogonal)?;
        Ok(self.load_with(context, inputs, &self.symbols))
    }

    /// An answer to `puzzle`, which has its symbols.
    pub fn load_answer(
        &self,
        context: &Context,
        input: &OsString,
        puzzle: &[Partial],
    ) -> Result<Vec<Partial>, Failure> {
        let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
        let list =
            |partial: &Partial| Vec::from_iter(partial.symbols().names().map(quoted)).join(",");
        let symbols: Vec<_> = puzzle.iter().map(list).collect();
        Ok(self.load_with(context, std::slice::from_ref(input), &symbols).only()?.1)
    }

    fn load_with(
        &self,
        context: &Context,
        inputs: &[OsString],
        symbols: &[String],
    ) -> Squares<Vec<Partial>> {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        options.labels = self.format.labels;
        if !self.orthogonal {
            options.symbols = symbols.first().cloned();
            let alone = |partial: Located<Partial>| partial.map(|partial| vec![partial]);
            return Squares::load(context, inputs, |text| {
                Ok(read_partials(text, &options)?.into_iter().map(alone).collect())
            });
        }
        let squares_so_far = Cell::new(0);
        let sets = Squares::load(context, inputs, |text| {
            let sets = read_partial_sets(
                text,
                &options,
                symbols.get(squares_so_far.get()..).unwrap_or_default(),
            )?;
            squares_so_far.set(squares_so_far.get() + sets[0].value.len());
            Ok(sets)
        });
        joined(sets.into_named())
    }
}

pub fn require_one_unless_orthogonal(
    symbols: &[String],
    is_orthogonal: bool,
) -> Result<(), Failure> {
    if symbols.len() > 1 && !is_orthogonal {
        return Err(Failure::new(pick(
            "one square has one list of symbols: give the option `symbols` once, or the option `orthogonal`",
            "um quadrado tem uma só lista de símbolos: use a opção `symbols` uma só vez, ou use a opção `orthogonal`",
        )));
    }
    Ok(())
}

/// Whole sets stay apart. But a square alone is no set, so with one among them all are one set.
fn joined(parts: Vec<(String, Result<Vec<Partial>, Failure>)>) -> Squares<Vec<Partial>> {
    if parts.iter().all(|(_, part)| part.as_ref().is_ok_and(|set| set.len() > 1)) {
        return parts.into();
    }
    let name = Vec::from_iter(parts.iter().map(|(name, _)| name.as_str())).join(" ");
    let sets = parts.into_iter().map(|(name, part)| part.map_err(|failure| failure.about(&name)));
    let set = sets.collect::<Result<Vec<_>, _>>().and_then(|sets| match sets.concat() {
        set if set.len() > 1 => Ok(set),
        _ => Err(Failure::new(pick(
            "the option `orthogonal` needs two squares or more: give another, which may be all blanks",
            "a opção `orthogonal` precisa de dois quadrados ou mais: dê outro, que pode estar todo vazio",
        ))),
    });
    vec![(name, set)].into()
}
