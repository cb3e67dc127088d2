//! What the commands need from whoever runs them.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use quadrat::milp::Solver;
use quadrat_core::say;

use crate::failure::Failure;
use crate::input::{Input, InputKind, Stream};
use crate::output::Kept;

/// Makes a solver for each search.
pub type SolverFactory = Box<dyn Fn() -> Box<dyn Solver> + Sync>;

/// The world outside a command: a terminal with its files, or a request with its reply.
pub trait FrontEnd: Sync {
    /// The text that an argument stands for.
    fn read(&self, argument: &OsStr, kind: InputKind) -> Input;

    /// The same, where an argument may stand for several texts, as a folder does.
    fn read_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Input> {
        vec![self.read(argument, kind)]
    }

    /// The same, for texts that may be too long to hold.
    fn stream_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Stream<'_>> {
        self.read_all(argument, kind).into_iter().map(Stream::from).collect()
    }

    /// Opens the place that output goes to. The inputs have been read by now, but for streams.
    fn open(&self, channel: Channel) -> io::Result<Box<dyn Destination + '_>>;

    /// Opens one of several files in place of the main output. `suffix` tells them apart. Returns its
    /// name too.
    fn open_part(&self, _suffix: &str) -> io::Result<(String, Box<dyn Destination + '_>)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Makes a folder for files besides the main output, unless it is there.
    fn make_folder(&self, path: &Path) -> Result<(), Failure>;

    /// Opens a file in such a folder.
    fn open_file(&self, _path: &Path) -> io::Result<Box<dyn Destination + '_>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Takes a report in place of its bytes, if the [target](crate::Target::is_kept) says so.
    /// Breaks if no more are wanted.
    fn keep(&self, _report: Kept) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    /// Called before a command that mostly has one result starts on several inputs.
    fn allow_several(&self) -> Result<(), Failure> {
        Ok(())
    }

    /// Shows a remark that is not part of the output.
    fn note(&self, text: &str);

    /// Shows a remark on what was assumed or left out, which the results do not tell.
    fn warn(&self, text: &str) {
        self.note(&say!("note: {text}", "nota: {text}"));
    }

    /// Shows how the file that is written departs from the result.
    fn caution(&self, text: &str) {
        self.warn(text);
    }

    /// Shows why one input has no result. JSON and CSV say so in the output too.
    fn complain(&self, failure: &Failure);

    /// `text`, with each mention of ``the option `name` `` spelt as this front end's users write it.
    fn spell_options(&self, text: String) -> String {
        text
    }

    /// Sets up one of the solvers that run as a program of their own.
    fn outside_solver(&self, name: &str, _threads: usize) -> Result<SolverFactory, Failure> {
        Err(Failure::new(say!(
            "the solver {name} is an outside program, which only the command line can run: \
             give the option `solver: embedded`",
            "o resolvedor {name} é um programa externo, que só a linha de comando pode executar: use a opção `solver: embedded`"
        )))
    }

    /// A display for work on this many items, if there is anyone to watch it.
    fn progress_display(&self, _items: usize) -> Option<Box<dyn ProgressDisplay>> {
        None
    }

    /// Called as the items of a batch get done, for a front end that has no display.
    fn tell_progress(&self, _done: usize, _items: usize) {}

    /// Whether the user has asked for the command to end.
    fn is_interrupted(&self) -> bool {
        false
    }
}

/// Which output is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    /// The one that was asked for.
    Main,
    /// The report of a command whose main output is a file of another kind, such as a model.
    Aside,
}

/// Where the bytes of an output go. One that is dropped before it is finished is abandoned.
pub trait Destination: Write {
    /// The width of the terminal, if it is one.
    fn columns(&self) -> Option<usize> {
        None
    }

    /// Whether text is to keep its ANSI colours.
    fn has_colours(&self) -> bool {
        false
    }

    /// Declares the output whole.
    fn finish(self: Box<Self>) -> io::Result<()>;
}

/// Shows how far long work has come.
pub trait ProgressDisplay {
    /// Called several times a second, with the items done and how far the searches have come.
    fn update(&mut self, done: usize, progress: &quadrat::Progress);

    /// Keeps the display out of the way while `write` runs.
    fn suspend(&self, write: &mut dyn FnMut());
}
