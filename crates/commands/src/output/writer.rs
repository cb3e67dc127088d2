//! Writes a command's reports, in the format that it was asked for.

use std::io::{self, Write};
use std::ops::ControlFlow;

use quadrat_render::print::{self, RenderOptions, Sheet};
use serde::Serialize;

use crate::args::OutputArgs;
use crate::exit::{Exit, Failure, note, shortened};
use crate::format::{Format, format_for};
use crate::interrupt::{self, Watch};
use crate::report::{Lines, Report};
use crate::sink::{Sink, unwritable};
use crate::table::Table;

/// The width to lay text out for when it does not go to a terminal.
const DEFAULT_COLUMNS: usize = 100;
/// Pictures are held until the end.
const MAX_SHEETS: usize = 2000;

pub struct Output {
    sink: Sink,
    /// For messages.
    destination: String,
    format: Format,
    columns: usize,
    written: usize,
    /// Whether the last text was more than a line, and wants an empty line after it.
    was_tall: bool,
    table: Table,
    is_closed: bool,
    look: RenderOptions,
    /// A picture is laid out when all its parts are there. Each has the name of its input.
    sheets: Vec<(String, Sheet)>,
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
            table: Table::default(),
            is_closed: false,
            look: args.look(),
            sheets: Vec::new(),
        })
    }

    /// Refuses a picture of what has none. Call it before long work.
    pub fn require_format_for<R: Report>(&self) -> Result<(), Failure> {
        match self.format {
            Format::Picture(_) if !R::HAS_PICTURE => {
                Err(self
                    .refusal("this result has no picture: end the name with .txt, .json or .csv"))
            }
            _ => Ok(()),
        }
    }

    fn refusal(&self, cause: &str) -> Failure {
        Failure::new(format!("cannot write {}: {cause}", self.destination))
    }

    /// Breaks once the reader has gone, as `head` does.
    pub fn flow(&self) -> ControlFlow<()> {
        if self.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn write<R: Report>(
        &mut self,
        input: &str,
        result: Result<&R, &Failure>,
    ) -> Result<(), Failure> {
        let failure = match result {
            Ok(report) => return self.write_report(Some(input), report),
            Err(failure) => failure,
        };
        failure.print_text();
        let written = match self.format {
            Format::Json => self.write_json(failure),
            Format::Csv if !R::COLUMNS.is_empty() => self.table.write_records::<R>(
                &mut self.sink,
                Some(input),
                vec![vec![String::new(); R::COLUMNS.len()]],
                &failure.message,
            ),
            _ => Ok(()),
        };
        self.settle(written)
    }

    /// Writes a result that is about no one input.
    pub fn write_result<R: Report>(&mut self, report: &R) -> Result<(), Failure> {
        self.write_report(None, report)
    }

    /// Writes a line that only text has.
    pub fn write_heading(&mut self, line: &str) -> Result<(), Failure> {
        let written =
            if self.format == Format::Text { self.sink.write_styled(line) } else { Ok(()) };
        self.settle(written)
    }

    /// Writes the last result, and returns its exit status.
    pub fn conclude<R: Report>(mut self, input: Option<&str>, report: &R) -> Result<Exit, Failure> {
        if matches!(self.format, Format::Csv | Format::Picture(_)) && self.written > 0 {
            // The count of a list would not fit its table or its picture.
            note(report.text("", self.columns).trim_end());
        } else {
            self.write_report(input, report)?;
        }
        self.finish().map(|()| report.exit())
    }

    fn write_report<R: Report>(&mut self, input: Option<&str>, report: &R) -> Result<(), Failure> {
        let name = input.map(shortened).unwrap_or_default();
        if let Some(text) = report.note() {
            note(&format!("note: {name}{}{text}", if name.is_empty() { "" } else { ": " }));
        }
        let written = match (self.format, input) {
            (Format::Text, _) => {
                self.write_text(report.text(&name, self.columns), report.more_text(self.columns))
            }
            (Format::Json, Some(input)) => self.write_json(&About { input, report }),
            (Format::Json, None) => self.write_json(report),
            (Format::Picture(_), _) => {
                self.require_format_for::<R>()?;
                let sheet =
                    report.sheet(&self.look).map_err(|cause| self.refusal(&cause.to_string()))?;
                if self.sheets.len() == MAX_SHEETS {
                    return Err(
                        self.refusal(&format!("one file holds up to {MAX_SHEETS} pictures"))
                    );
                }
                if !sheet.has_pictures() {
                    note_text(report, &name);
                    return Ok(());
                }
                self.sheets.push((name, sheet));
                Ok(())
            }
            (Format::Csv, _) => match report.table().map(Iterator::peekable) {
                Some(mut rows) => {
                    if rows.peek().is_none() {
                        note_text(report, &name);
                        return Ok(());
                    }
                    self.table.write_rows(&mut self.sink, rows)
                }
                None => self.table.write_records::<R>(&mut self.sink, input, report.records(), ""),
            },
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
    pub fn finish(mut self) -> Result<(), Failure> {
        if self.is_closed || self.written == 0 {
            return Ok(());
        }
        if let Format::Picture(format) = self.format {
            let sheets = std::mem::take(&mut self.sheets);
            let is_batch = sheets.len() > 1;
            let named = |(name, sheet): (String, Sheet)| {
                if is_batch && !name.is_empty() { sheet.headed(name) } else { sheet }
            };
            let bytes = print::write(sheets.into_iter().map(named).collect(), format, &self.look)
                .map_err(|cause| self.refusal(&cause.to_string()))?;
            let written = self.sink.write_all(&bytes);
            self.settle(written)?;
        }
        self.sink.finish().map_err(|error| unwritable(&self.destination, &error))
    }

    fn write_text(&mut self, text: String, more: Lines) -> io::Result<()> {
        if std::mem::replace(&mut self.was_tall, text.trim_end().contains('\n')) {
            self.sink.write_all(b"\n")?;
        }
        self.sink.write_styled(&text)?;
        let watch = Watch::start();
        for piece in more {
            watch.check()?;
            self.was_tall = true;
            self.sink.write_styled(&piece)?;
        }
        Ok(())
    }

    fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = io::BufWriter::with_capacity(1 << 16, Watch::start().guard(&mut self.sink));
        serde_json::to_writer(&mut line, value)?;
        line.write_all(b"\n")?;
        line.into_inner().map(|_| ()).map_err(io::IntoInnerError::into_error)
    }
}

/// There is no square or board, and only the text says why.
fn note_text(report: &impl Report, name: &str) {
    let text = anstream::adapter::strip_str(&report.text(name, usize::MAX)).to_string();
    note(&text.split_whitespace().collect::<Vec<_>>().join(" "));
}
