//! `runs.csv`: a line for each run, written as it ends, so that a benchmark can be resumed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use quadrat_commands::Failure;
use serde::{Deserialize, Serialize};

use crate::sink::make_folder;

pub const FAILED: &str = "error";

/// One solver on one board.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Run {
    pub board: String,
    pub width: usize,
    pub height: usize,
    pub solver: String,
    pub threads: usize,
    pub time_limit: f64,
    /// `solved`, `none`, `unknown` or `error`.
    pub status: String,
    /// With building the model and handing it over.
    pub seconds: f64,
    /// Inside an outside solver.
    pub solver_seconds: Option<f64>,
    /// Of the integer programme, unless that is too large to build.
    pub variables: Option<usize>,
    pub constraints: Option<usize>,
    pub url: String,
}

impl Run {
    pub fn is_decided(&self) -> bool {
        matches!(self.status.as_str(), "solved" | "none")
    }

    pub fn has_failed(&self) -> bool {
        self.status == FAILED
    }
}

pub struct Journal {
    file: File,
    name: String,
    is_empty: bool,
    earlier: Vec<Run>,
}

impl Journal {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let path = folder.join("runs.csv");
        let name = path.display().to_string();
        make_folder(folder)?;
        let open = || {
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            io::Result::Ok((file, bytes))
        };
        let (file, bytes) = open().map_err(|error| Failure::unwritable(&name, &error))?;
        file.try_lock().map_err(|_| {
            Failure::new(format!("{name} is in use by another benchmark: choose other --results"))
        })?;
        // A crash may have left half a line, whose run is made again.
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let foreign = |cause: &dyn std::fmt::Display| {
            Failure::new(format!(
                "{name} is no record of a benchmark ({cause}): choose other --results"
            ))
        };
        if !(bytes.starts_with(b"board,width,") || bytes.is_empty()) {
            return Err(foreign(&"its header differs"));
        }
        let earlier = csv::Reader::from_reader(&bytes[..whole])
            .deserialize()
            .collect::<Result<_, _>>()
            .map_err(|error| foreign(&error))?;
        file.set_len(whole as u64).map_err(|error| Failure::unwritable(&name, &error))?;
        Ok(Self { file, name, is_empty: whole == 0, earlier })
    }

    /// An earlier run with the same board and settings. One that failed is tried again.
    pub fn find(&self, planned: &Run) -> Option<&Run> {
        self.earlier.iter().filter(|run| !run.has_failed()).find(|run| {
            (&run.url, &run.solver, run.threads, run.time_limit)
                == (&planned.url, &planned.solver, planned.threads, planned.time_limit)
        })
    }

    pub fn append(&mut self, run: &Run) -> Result<(), Failure> {
        let mut write = || {
            let mut line =
                csv::WriterBuilder::new().has_headers(self.is_empty).from_writer(Vec::new());
            line.serialize(Run {
                board: quadrat_render::csv::as_plain_text(quadrat_render::printable(&run.board)),
                ..run.clone()
            })?;
            self.file.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)
        };
        write().map_err(|error| Failure::unwritable(&self.name, &error))?;
        self.is_empty = false;
        Ok(())
    }
}
