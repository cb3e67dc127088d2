//! Writes reports as text, JSON lines or CSV.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use serde::Serialize;

use crate::args::OutputArgs;
use crate::exit::{Failure, note, shortened};
use crate::interrupt;
use crate::report::Report;
use crate::sink::Sink;

/// The width to lay text out for when it does not go to a terminal.
const DEFAULT_COLUMNS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
    Csv,
}

pub struct Output {
    sink: Sink,
    /// For messages.
    destination: String,
    format: Format,
    columns: usize,
    written: usize,
    /// Whether the last text was more than a line, and wants an empty line after it.
    was_tall: bool,
    has_header: bool,
    is_closed: bool,
}

#[derive(Serialize)]
struct About<'a, R> {
    input: &'a str,
    #[serde(flatten)]
    report: &'a R,
}

impl Output {
    /// `text_extensions` name this command's own text, besides `txt`. Call this once the inputs are
    /// read: from here on Ctrl-C waits for the results.
    pub fn open(args: &OutputArgs, text_extensions: &[&str]) -> Result<Self, Failure> {
        let path = args.output.as_deref();
        let destination =
            path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let format = format_for(path, args.json, text_extensions)
            .map_err(|cause| Failure::new(format!("cannot write {destination}: {cause}")))?;
        interrupt::keep_work_from_now_on();
        let sink = Sink::open(path).map_err(|error| unwritable(&destination, &error))?;
        let terminal =
            terminal_size::terminal_size_of(io::stdout()).filter(|_| matches!(sink, Sink::Stdout));
        let columns = terminal.map_or(DEFAULT_COLUMNS, |(width, _)| width.0.into());
        Ok(Self {
            sink,
            destination,
            format,
            columns,
            written: 0,
            was_tall: false,
            has_header: false,
            is_closed: false,
        })
    }

    /// Breaks once the reader has gone, as `head` does.
    pub fn flow(&self) -> ControlFlow<()> {
        if self.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn write<R: Report>(
        &mut self,
        input: &str,
        result: &Result<R, Failure>,
    ) -> Result<(), Failure> {
        match result {
            Ok(report) => report
                .note()
                .iter()
                .for_each(|text| note(&format!("note: {}: {text}", shortened(input)))),
            Err(failure) => failure.print_text(),
        }
        let written = match (self.format, result) {
            (Format::Text, Ok(report)) => {
                self.write_text(&report.text(&shortened(input), self.columns))
            }
            (Format::Text, Err(_)) => return Ok(()),
            (Format::Json, Ok(report)) => self.write_json(&About { input, report }),
            (Format::Json, Err(failure)) => self.write_json(failure),
            (Format::Csv, _) => {
                let (records, error) = match result {
                    Ok(report) => (report.records(), String::new()),
                    Err(failure) => {
                        (vec![vec![String::new(); R::COLUMNS.len()]], failure.message.clone())
                    }
                };
                let about = |record| [vec![input.to_owned()], record, vec![error.clone()]].concat();
                self.write_csv(
                    &[&["input"], R::COLUMNS, &["error"]].concat(),
                    records.into_iter().map(about),
                )
            }
        };
        self.written += usize::from(result.is_ok());
        self.settle(written)
    }

    /// Writes a result that is about no one input.
    pub fn write_result<R: Report>(&mut self, report: &R) -> Result<(), Failure> {
        let written = match self.format {
            Format::Text => self.write_text(&report.text("", self.columns)),
            Format::Json => self.write_json(report),
            Format::Csv => self.write_csv(R::COLUMNS, report.records().into_iter()),
        };
        self.written += 1;
        self.settle(written)
    }

    fn settle(&mut self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            other => other.map_err(|error| unwritable(&self.destination, &error))?,
        }
        Ok(())
    }

    /// Puts a file in place. If every input failed, whatever was there stays.
    pub fn finish(self) -> Result<(), Failure> {
        if self.is_closed || self.written == 0 {
            return Ok(());
        }
        self.sink.finish().map_err(|error| unwritable(&self.destination, &error))
    }

    fn write_text(&mut self, text: &str) -> io::Result<()> {
        let is_tall = text.trim_end().contains('\n');
        if std::mem::replace(&mut self.was_tall, is_tall) {
            self.sink.write_all(b"\n")?;
        }
        self.sink.write_styled(text)
    }

    fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.sink.write_all(&line)
    }

    fn write_csv(
        &mut self,
        header: &[&str],
        records: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let mut rows = csv::Writer::from_writer(Vec::new());
        if !std::mem::replace(&mut self.has_header, true) {
            rows.write_record(header)?;
        }
        for record in records {
            rows.write_record(record.into_iter().map(as_plain_text))?;
        }
        self.sink.write_all(&rows.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }
}

/// Writes a file beside the command's own output, whole or not at all.
pub fn write_file(
    path: &Path,
    fill: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> Result<(), Failure> {
    let written = Sink::open(Some(path)).and_then(|mut sink| {
        fill(&mut sink)?;
        sink.finish()
    });
    written.map_err(|error| unwritable(&path.display().to_string(), &error))
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

fn format_for(path: Option<&Path>, json: bool, text_extensions: &[&str]) -> Result<Format, String> {
    match (path.and_then(extension).as_deref(), json) {
        (Some("json" | "jsonl"), _) | (None | Some("txt"), true) => Ok(Format::Json),
        (Some(other), true) => {
            Err(format!("--json does not go with .{other}: end the name with .json"))
        }
        (Some("csv"), _) => Ok(Format::Csv),
        (Some(other), _) if other != "txt" && !text_extensions.contains(&other) => {
            let known = [&["txt"], text_extensions, &["json"]].concat().join(", .");
            Err(format!("this command has no format .{other}: end the name with .{known} or .csv"))
        }
        _ => Ok(Format::Text),
    }
}

pub fn unwritable(destination: &str, error: &io::Error) -> Failure {
    // The error's own text may name the draft file, which means nothing to the user.
    let cause = if error.kind() == io::ErrorKind::NotFound {
        "its folder does not exist".to_owned()
    } else {
        error.kind().to_string()
    };
    Failure::new(format!("cannot write {destination}: {cause}"))
}

/// Keeps a spreadsheet from taking a field for a formula.
pub fn as_plain_text(field: String) -> String {
    if field.len() > 1 && field.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{field}")
    } else {
        field
    }
}
