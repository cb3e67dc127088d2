//! Squares as inputs, each of which gets its own answer. Latin and magic squares share this.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use quadrat::{Located, ReadError};
use quadrat_core::say;

use crate::batch::Batch;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::{GRIDS, tell_notes};
use crate::input::{Input, name_of_part};
use crate::output::Output;
use crate::pool::worker_failed;
use crate::report::Report;

/// The squares of some inputs, each of which gets its own answer.
pub struct Squares<T>(Vec<(String, Result<T, Failure>)>);

impl<T> From<Vec<(String, Result<T, Failure>)>> for Squares<T> {
    fn from(named: Vec<(String, Result<T, Failure>)>) -> Self {
        Self(named)
    }
}

impl<T: Send> Squares<T> {
    pub fn load(
        context: &Context,
        arguments: &[OsString],
        read: impl Fn(&str) -> Result<Vec<Located<T>>, ReadError>,
    ) -> Self {
        let mut squares = Vec::new();
        for Input { name, text } in
            arguments.iter().flat_map(|argument| context.front_end.read_all(argument, GRIDS))
        {
            match text.and_then(|text| Ok(read(&text)?)) {
                Ok(found) => {
                    tell_notes(context, &name, &found);
                    let is_batch = found.len() > 1;
                    let name =
                        |line| if is_batch { name_of_part(&name, line) } else { name.clone() };
                    squares.extend(
                        found.into_iter().map(|square| (name(square.line), Ok(square.value))),
                    );
                }
                Err(failure) => squares.push((name, Err(failure))),
            }
        }
        Self(squares)
    }

    pub fn answer<R: Report>(
        self,
        context: &Context,
        threads: usize,
        work: impl Fn(T) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let (names, squares): (_, Vec<_>) = self.0.into_iter().unzip();
        // Each square goes to the thread that answers it, so that its report can own it.
        let squares = Mutex::new(BTreeMap::from_iter(squares.into_iter().enumerate()));
        let take = |index| squares.lock().unwrap_or_else(PoisonError::into_inner).remove(&index);
        Batch { names, threads }
            .run(Output::open(context)?, |index| work(take(index).ok_or_else(worker_failed)??))
    }

    /// Each square with its name, or why its input could not be read.
    pub fn into_named(self) -> Vec<(String, Result<T, Failure>)> {
        self.0
    }

    /// For a command that takes one square.
    pub fn only(mut self) -> Result<(String, T), Failure> {
        match (self.0.len(), self.0.swap_remove(0)) {
            (_, (name, Err(failure))) => Err(failure.about(&name)),
            (1, (name, Ok(square))) => Ok((name, square)),
            (count, (name, _)) => Err(Failure::new(say!(
                "this is the first of {count} squares, and one is needed",
                "este é o primeiro de {count} quadrados, e deve haver um só"
            ))
            .about(&name)),
        }
    }
}
