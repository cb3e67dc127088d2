//! The option `proof` of `solve`: the files that back a verdict, and what a report says of them.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use quadrat::evolomino::models::{Proof, prove};
use quadrat::evolomino::{Puzzle, Verdict};
use quadrat::{Budget, Error, Status, Stop};
use quadrat_core::say;
use serde::Serialize;

use crate::context::Context;
use crate::failure::Failure;
use crate::front_end::Destination;

const FORMULA: &str = "formula.cnf";
const PROOF: &str = "proof.drat";

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Proving {
    Written {
        folder: String,
        variables: usize,
        clauses: usize,
        lemmas: usize,
    },
    /// The verdict, or its proof, was not reached.
    Unknown {
        stopped: Stop,
    },
    /// The two solutions are all the evidence that it takes.
    NotNeeded,
}

impl Proving {
    /// Proves `verdict`, and writes the two files into `folder`.
    pub fn run(
        context: &Context,
        folder: &Path,
        (puzzle, verdict): (&Puzzle, &Verdict),
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let proved = match (verdict.stopped, verdict.status) {
            (Some(stop), _) => Err(Error::Stopped(stop)),
            (None, Status::None | Status::Unique) => {
                prove(puzzle, verdict.solutions.first(), budget)
            }
            _ => return Ok(Self::NotNeeded),
        };
        let proof = match proved {
            Err(Error::Stopped(stopped)) => return Ok(Self::Unknown { stopped }),
            other => other?,
        };
        context.front_end.make_folder(folder)?;
        let name = folder.display().to_string();
        write(context, folder, &proof).map_err(|error| Failure::unwritable(&name, &error))?;
        let (variables, clauses) = (proof.formula().variables(), proof.formula().clauses());
        Ok(Self::Written { folder: name, variables, clauses, lemmas: proof.lemmas() })
    }

    pub fn sentence(&self) -> String {
        match self {
            Self::Written { folder, clauses, lemmas, .. } => say!(
                "the proof is in {folder}: {FORMULA} (clauses: {clauses}) and {PROOF} (lemmas: {lemmas})",
                "a prova está em {folder}: {FORMULA} (cláusulas: {clauses}) e {PROOF} (lemas: {lemmas})"
            ),
            Self::Unknown { stopped } => {
                say!("no proof was written: {stopped}", "nenhuma prova foi gravada: {stopped}")
            }
            Self::NotNeeded => say!(
                "no proof was written: the two solutions are the evidence",
                "nenhuma prova foi gravada: as duas soluções já são a evidência"
            ),
        }
    }
}

/// Neither file takes its place until both are whole.
fn write(context: &Context, folder: &Path, proof: &Proof) -> io::Result<()> {
    let draft = |name: &str, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        let mut out = BufWriter::new(context.front_end.open_file(&folder.join(name))?);
        fill(&mut out)?;
        out.flush()?;
        io::Result::<Box<dyn Destination>>::Ok(out.into_parts().0)
    };
    let formula = draft(FORMULA, &|out| proof.formula().write_dimacs(out))?;
    let lemmas = draft(PROOF, &|out| proof.write_drat(out))?;
    formula.finish().and_then(|()| lemmas.finish())
}
