//! Errors as the user sees them.

use std::io;

use quadrat::{Cell, Error, ReadError, Status};
use quadrat_core::{pick, say};
use quadrat_render::shortened;
use serde::Serialize;

use crate::exit::Exit;

/// Why one input, or the whole command, has no result. Its fields are those of its JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    /// `error`; or `unknown` or `none`, if nothing is wrong with the request.
    pub status: &'static str,
    /// The place and the cause.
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
    /// An error with no place.
    pub fn new(message: impl ToString) -> Self {
        Self { input: None, status: "error", message: message.to_string(), place: None }
    }

    /// The failure to write to `destination`.
    pub fn unwritable(destination: &str, error: &io::Error) -> Self {
        // The system's own text may name a temporary file, which means nothing to the user.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => {
                pick("its folder does not exist", "a pasta não existe").to_owned()
            }
            io::ErrorKind::Other => error.to_string(),
            _ => Self::cause_of(error),
        };
        Self::new(say!(
            "cannot write {destination}: {cause}",
            "não é possível gravar {destination}: {cause}"
        ))
    }

    /// Why the system refused a file. Its rarer causes are known in English alone.
    pub fn cause_of(error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::PermissionDenied => say!("permission denied", "permissão negada"),
            io::ErrorKind::IsADirectory => say!("is a directory", "é uma pasta"),
            io::ErrorKind::NotADirectory => say!("not a directory", "não é uma pasta"),
            io::ErrorKind::StorageFull => say!("no storage space", "o disco está cheio"),
            kind => kind.to_string(),
        }
    }

    /// Its status and its message, for people.
    pub fn in_words(&self) -> String {
        let status = match self.exit() {
            Exit::Undecided => Status::Unknown.label(),
            Exit::No => Status::None.label(),
            _ => pick("error", "erro"),
        };
        format!("{status}: {}", self.message)
    }

    /// The exit status that it leads to.
    pub fn exit(&self) -> Exit {
        match self.status {
            "unknown" => Exit::Undecided,
            "none" => Exit::No,
            _ => Exit::Error,
        }
    }

    /// Names the input, in the message too, unless one is named already.
    #[must_use]
    pub fn about(mut self, input: &str) -> Self {
        if self.input.is_none() && !input.is_empty() {
            self.message = format!("{}: {}", shortened(input), self.message);
            self.input = Some(input.to_owned());
        }
        self
    }

    /// Its line of JSON, with the line feed.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match &error {
            Error::Read(error) => error.clone().into(),
            Error::NotFound(_) | Error::Stopped(_) => {
                Self { status: "unknown", ..Self::new(error) }
            }
            Error::Impossible(_) => Self { status: "none", ..Self::new(error) },
            Error::Broken { cells, .. } => {
                // Of two cells that clash, the later is the likelier slip.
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
