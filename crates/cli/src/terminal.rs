//! The command line as the commands' front end.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use quadrat_commands::{
    Channel, Destination, Exit, Failure, FrontEnd, Input, InputKind, ProgressDisplay,
    SolverFactory, Stream, Target,
};
use quadrat_core::pick;
use quadrat_ortools::OrTools;
use quadrat_render::printable;

use crate::progress::DelayedBar;
use crate::sink::{self, Sink};
use crate::{files, flags, interrupt};

pub struct Terminal {
    /// That of the input files, if the user has named it.
    pub encoding: Option<&'static Encoding>,
    /// The file to write. Without one, or with `-`, it is standard output.
    pub path: Option<PathBuf>,
    pub is_json: bool,
    pub is_split: bool,
}

impl Terminal {
    pub fn target(&self) -> Target {
        let path = self.path.as_deref();
        Target {
            name: path.map_or(pick("standard output", "a saída padrão").to_owned(), |path| {
                path.display().to_string()
            }),
            extension: path.and_then(sink::extension_of),
            is_json: self.is_json,
            is_split: self.is_split,
            is_kept: false,
        }
    }

    /// Shows a failure that is not part of any output, and returns its exit status.
    pub fn report(&self, mut failure: Failure) -> Exit {
        failure.message = flags::spelt(failure.message);
        if self.is_json {
            print_json(&failure);
        }
        self.complain(&failure);
        failure.exit()
    }
}

impl FrontEnd for Terminal {
    fn read(&self, argument: &OsStr, kind: InputKind) -> Input {
        files::read(argument, kind, self.encoding, &|text| self.warn(text))
    }

    fn read_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Input> {
        files::read_all(argument, kind, self.encoding, &|text| self.warn(text))
    }

    fn stream_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Stream<'_>> {
        files::stream_all(argument, kind, self.encoding, |text| self.warn(text))
    }

    fn open(&self, channel: Channel) -> io::Result<Box<dyn Destination + '_>> {
        interrupt::keep_work_from_now_on();
        Ok(Box::new(Sink::open(self.path.as_deref().filter(|_| channel == Channel::Main))?))
    }

    fn open_part(&self, suffix: &str) -> io::Result<(String, Box<dyn Destination + '_>)> {
        sink::open_part(self.path.as_deref().ok_or(io::ErrorKind::InvalidInput)?, suffix)
    }

    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        sink::make_folder(path)
    }

    fn open_file(&self, path: &Path) -> io::Result<Box<dyn Destination + '_>> {
        Ok(Box::new(Sink::open(Some(path))?))
    }

    fn note(&self, text: &str) {
        note(&flags::spelt(text.to_owned()));
    }

    fn complain(&self, failure: &Failure) {
        self.note(&failure.in_words());
    }

    fn spell_options(&self, text: String) -> String {
        flags::spelt(text)
    }

    fn outside_solver(&self, name: &str, threads: usize) -> Result<SolverFactory, Failure> {
        let solver = OrTools::set_up(name, threads, &note)?;
        Ok(Box::new(move || Box::new(solver.clone())))
    }

    fn progress_display(&self, items: usize) -> Option<Box<dyn ProgressDisplay>> {
        Some(Box::new(DelayedBar::new(items)))
    }

    fn is_interrupted(&self) -> bool {
        interrupt::was_requested()
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

pub fn print_json(failure: &Failure) {
    // There is nowhere left to report a failure to report.
    let _ = io::stdout().write_all(failure.to_json().as_bytes());
}
