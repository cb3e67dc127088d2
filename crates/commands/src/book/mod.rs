//! What the three `book` commands share: each puzzle is checked and graded, and then all are laid out.

mod layout;
mod seeds;

use std::collections::HashMap;
use std::ops::ControlFlow;

use quadrat::pictures::{RenderOptions, Sheet};
use quadrat::{Budget, Error, Grade, Status, Stop};
use quadrat_core::{pick, say};
use quadrat_render::shortened;
use serde::Serialize;

pub use self::layout::{LayoutArgs, proof_note, title};
pub use self::seeds::{SeedPlace, seeds_of, with_seeds};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::output::Output;
use crate::pool::Pool;
use crate::report::Report;

#[derive(clap::Args)]
pub struct BookArgs {
    /// Order the puzzles by grade and then by difficulty, the easiest first [default: as they are given]
    #[arg(long)]
    sort: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    layout: LayoutArgs,
}

/// A puzzle that is proved to have one answer.
#[derive(Serialize)]
pub struct Checked {
    pub grade: Grade,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// Orders the puzzles of one grade.
    #[serde(skip)]
    pub rank: u64,
    /// The same for two puzzles if solving one gives away the other's answer.
    #[serde(skip)]
    pub answer: String,
    #[serde(skip)]
    pub sheet: Sheet,
}

/// A puzzle of the list, with its name and the seed that its input gives for it.
pub type Listed<T> = (String, Result<(T, Option<u64>), Failure>);

#[derive(Serialize)]
struct Entry {
    number: usize,
    /// The name of its input.
    source: String,
    #[serde(flatten)]
    puzzle: Checked,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "exact_seed")]
    seed: Option<u64>,
}

fn exact_seed<S: serde::Serializer>(seed: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    quadrat_core::exact_integer(&seed.unwrap_or_default(), serializer)
}

/// Refuses an answer that was pasted in place of its puzzle.
pub fn require_something_to_solve(blanks: usize) -> Result<(), Failure> {
    if blanks == 0 {
        Err(Failure::new(pick("it leaves nothing to fill in", "ele não deixa nada para preencher")))
    } else {
        Ok(())
    }
}

/// Refuses a puzzle that has no solution, or several.
pub fn require_unique(status: Status, stopped: Option<Stop>) -> Result<(), Failure> {
    match (status, stopped) {
        (_, Some(stop)) => Err(Error::from(stop).into()),
        (Status::Unique, _) => Ok(()),
        (Status::None, _) => Err(Failure::new(pick("it has no solution", "ele não tem solução"))),
        _ => {
            Err(Failure::new(pick("it has more than one solution", "ele tem mais de uma solução")))
        }
    }
}

impl BookArgs {
    /// Writes the book, unless `check` refuses a puzzle or two have the same answer.
    pub fn run<T: Sync>(
        &self,
        context: &Context,
        list: &[Listed<T>],
        check: impl Fn(&T, &Budget, &RenderOptions) -> Result<Checked, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let context = &self.layout.applied_to(context)?;
        let mut output = Output::open(context)?;
        output.require_room_for(list.len())?;
        let (budget, options) = (self.search.budget(context), &context.render);
        let work = |index: usize| {
            let (puzzle, seed) = list[index].1.as_ref().map_err(Failure::clone)?;
            Ok((check(puzzle, &budget, options)?, *seed))
        };
        let mut entries = Vec::new();
        let mut answers = HashMap::new();
        let mut exit = Exit::Yes;
        let take = |index: usize, checked: Result<(Checked, _), Failure>| {
            let (number, source) = (index + 1, list[index].0.clone());
            let entry = checked.and_then(|(puzzle, seed)| {
                match *answers.entry(puzzle.answer.clone()).or_insert(number) {
                    first if first < number => Err(Failure::new(say!(
                        "it repeats the solution of puzzle {first}",
                        "ele repete a solução do problema {first}"
                    ))),
                    _ => Ok(Entry { number, source, puzzle, seed }),
                }
            });
            match entry {
                Ok(entry) => entries.push(entry),
                Err(mut failure) => {
                    exit = exit.max(failure.exit());
                    failure.message = say!(
                        "puzzle {number} of the list is refused: {}",
                        "o problema {number} da lista foi recusado: {}",
                        failure.message
                    );
                    output.write_failure(&list[index].0, failure, &[])?;
                }
            }
            Ok(ControlFlow::Continue(()))
        };
        Pool { items: list.len(), threads: self.search.threads() }.run(context, work, take)?;
        if entries.len() < list.len() {
            context.front_end.note(pick("No book was written.", "Nenhum livro foi gravado."));
            return output.flush().map(|()| exit);
        }
        if self.sort {
            entries.sort_by_key(|entry| (entry.puzzle.grade, entry.puzzle.rank));
        }
        for (number, entry) in (1..).zip(entries) {
            output.write_result(Entry { number, ..entry })?;
        }
        output.finish().map(|()| Exit::Yes)
    }
}

impl Entry {
    fn link_or_source(&self) -> String {
        self.puzzle.url.clone().unwrap_or_else(|| shortened(&self.source))
    }
}

impl Report for Entry {
    const COLUMNS: &[&str] = &["number", "source", "grade", "difficulty", "seed", "url"];

    fn records(&self) -> Vec<Vec<String>> {
        let [difficulty, seed] = [self.puzzle.difficulty, self.seed]
            .map(|figure| figure.map(|figure| figure.to_string()));
        let known =
            [self.number.to_string(), self.source.clone(), self.puzzle.grade.name().to_owned()];
        let optional = [difficulty, seed, self.puzzle.url.clone()].map(Option::unwrap_or_default);
        vec![known.into_iter().chain(optional).collect()]
    }

    fn text(&self, _name: &str, _columns: usize) -> String {
        let note = proof_note(self.puzzle.difficulty, self.seed, &self.link_or_source());
        let grade = self.puzzle.grade.label();
        format!("{}: {grade}. {}\n", self.number, note.replace('\n', " ").trim_start())
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        let note = proof_note(self.puzzle.difficulty, self.seed, &self.link_or_source());
        Ok(self.puzzle.sheet.clone().noted(note))
    }
}
