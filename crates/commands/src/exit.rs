//! Exit statuses, and errors as the user sees them.

use std::io::Write;
use std::process::ExitCode;

use quadrat::{Cell, Error, Existence, Hint, ReadError, Status, Stop};
use quadrat_render::printable;
use serde::Serialize;

/// In order of rank: over several inputs, the greatest is the command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Yes,
    No,
    Undecided,
    Error,
    Interrupted,
}

impl Exit {
    /// A search that was stopped is undecided, whatever it had found.
    pub fn of_search(status: Status, stopped: Option<Stop>) -> Self {
        match (stopped, status) {
            (Some(_), _) => Self::Undecided,
            (None, Status::None) => Self::No,
            (None, _) => Self::Yes,
        }
    }

    pub fn of_hint<S>(hint: &Hint<S>) -> Self {
        match hint {
            Hint::Wrong(_) | Hint::None => Self::No,
            Hint::Unknown { .. } => Self::Undecided,
            _ => Self::Yes,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::Error => 2,
            Self::Undecided => 3,
            Self::Interrupted => 130,
        }
    }
}

impl From<Existence> for Exit {
    fn from(status: Existence) -> Self {
        match status {
            Existence::Found => Self::Yes,
            Existence::None => Self::No,
            _ => Self::Undecided,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        exit.code().into()
    }
}

/// What went wrong, for one input or for the whole command.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    status: &'static str,
    pub message: String,
    #[serde(flatten)]
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, Serialize)]
struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self { input: None, status: "error", message: message.to_string(), place: None }
    }

    /// Nothing is wrong, but there is no result: time ran out, or nothing tried met the request.
    pub fn undecided(message: impl ToString) -> Self {
        Self { status: "unknown", ..Self::new(message) }
    }

    pub fn exit(&self) -> Exit {
        match self.status {
            "unknown" => Exit::Undecided,
            "none" => Exit::No,
            _ => Exit::Error,
        }
    }

    /// Names the input, in the message too, unless one is named already.
    pub fn about(mut self, input: &str) -> Self {
        if self.input.is_none() {
            self.message = format!("{}: {}", shortened(input), self.message);
            self.input = Some(input.to_owned());
        }
        self
    }

    pub fn report(&self, as_json: bool) {
        if as_json {
            self.print_json();
        }
        self.print_text();
    }

    pub fn print_json(&self) {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(std::io::stdout(), "{}", serde_json::to_string(self).unwrap_or_default());
    }

    pub fn print_text(&self) {
        note(&format!("{}: {}", self.status, self.message));
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match &error {
            Error::Read(error) => error.clone().into(),
            Error::NotFound(_) | Error::Stopped(_) => Self::undecided(error),
            Error::Impossible(_) => Self { status: "none", ..Self::new(error) },
            Error::Broken { cells, .. } => {
                // Of two that clash, the later is the likelier slip.
                let cell = cells.get(1).or(cells.first()).copied();
                let place = Some(Box::new(Place { line: None, column: None, cell }));
                Self { place, ..Self::new(error) }
            }
            _ => Self::new(error),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let place = Place { line: error.line, column: error.column, cell: error.cell };
        Self { place: Some(Box::new(place)), ..Self::new(error) }
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(text));
}

/// An input's name for people. A board given in place of a path can be thousands of characters.
pub fn shortened(name: &str) -> String {
    const START: usize = 60;
    const END: usize = 40;
    let length = name.chars().count();
    if length <= START + END + 20 {
        return printable(name);
    }
    let start: String = name.chars().take(START).collect();
    let end: String = name.chars().skip(length - END).collect();
    printable(&format!("{start}…{end}"))
}
