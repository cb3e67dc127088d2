//! One output, from its opening to its end.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use quadrat::pictures::{self, Sheet};
use quadrat_core::{pick, say};
use quadrat_render::shortened;
use serde::Serialize;

use super::csv_writer::CsvWriter;
use super::format::Format;
use super::kept::{About, Kept, Role};
use super::split;
use super::watch::Watched;
use crate::context::{Context, Target};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::front_end::{Channel, Destination};
use crate::input::labelled;
use crate::report::{Lines, Report};

/// The width to lay text out for when it does not go to a terminal.
const DEFAULT_COLUMNS: usize = 100;
/// Pictures are held until the end.
const MAX_SHEETS: usize = 2000;
const HAS_FILES: bool = cfg!(feature = "full");
/// No page keeps reports, so its engine is spared the code.
const CAN_KEEP: bool = !cfg!(target_family = "wasm");

/// Writes reports as text, JSON, CSV or pictures.
pub struct Output<'a> {
    context: &'a Context<'a>,
    destination: Box<dyn Destination + 'a>,
    /// What messages call the destination.
    name: String,
    format: Format,
    /// What names the command's own text, besides `txt`.
    text_extensions: Vec<&'static str>,
    /// What heads the text, for reports that are kept.
    heading: &'static str,
    columns: usize,
    has_results: bool,
    /// Whether the last text was more than a line, and wants an empty line after it.
    was_tall: bool,
    csv: CsvWriter,
    is_closed: bool,
    /// Whether some result had nothing to draw.
    lacks_a_picture: bool,
    /// A picture is laid out when all its parts are there. Each has the name of its input.
    sheets: Vec<(String, Sheet)>,
}

impl<'a> Output<'a> {
    /// Opens the output that was asked for. Call this once the inputs are read.
    pub fn open(context: &'a Context) -> Result<Self, Failure> {
        Self::open_with(context, &[])
    }

    /// The same for a command whose text is also known by other extensions than `txt`.
    pub(crate) fn open_with(
        context: &'a Context,
        extensions: &[&'static str],
    ) -> Result<Self, Failure> {
        Self::open_channel(context, Channel::Main, &context.target, extensions)
    }

    /// Opens the output for the reports, where the main one is taken by a file of another kind.
    pub(crate) fn open_aside(context: &'a Context) -> Result<Self, Failure> {
        let target = Target {
            name: pick("the report", "o relatório").to_owned(),
            extension: None,
            is_split: false,
            ..context.target
        };
        Self::open_channel(context, Channel::Aside, &target, &[])
    }

    fn open_channel(
        context: &'a Context,
        channel: Channel,
        target: &Target,
        extensions: &[&'static str],
    ) -> Result<Self, Failure> {
        let name = target.name.clone();
        let format = Format::of(target, extensions).map_err(|cause| refusal(&name, cause))?;
        if !HAS_FILES && format != Format::Json {
            return Err(refusal(
                &name,
                pick("this build writes only JSON", "esta versão só grava JSON"),
            ));
        }
        if target.is_split && !matches!(format, Format::Picture(_)) {
            return Err(refusal(
                &name,
                pick(
                    "the option `split` is for pictures: choose .svg, .png, .pdf or .tex",
                    "a opção `split` é para figuras: escolha .svg, .png, .pdf ou .tex",
                ),
            ));
        }
        let destination =
            context.front_end.open(channel).map_err(|error| Failure::unwritable(&name, &error))?;
        Ok(Self {
            context,
            columns: destination.columns().unwrap_or(DEFAULT_COLUMNS),
            destination,
            name,
            format,
            text_extensions: extensions.to_vec(),
            heading: "",
            has_results: false,
            was_tall: false,
            csv: CsvWriter::default(),
            is_closed: false,
            lacks_a_picture: false,
            sheets: Vec::new(),
        })
    }

    pub(crate) fn context(&self) -> &'a Context<'a> {
        self.context
    }

    /// Refuses a picture of what has none. Call it before long work.
    pub(crate) fn require_format_for<R: Report>(&self) -> Result<(), Failure> {
        match self.format {
            Format::Picture(_) if !R::HAS_PICTURE => Err(refusal(
                &self.name,
                pick(
                    "this result has no picture: choose .txt, .json or .csv",
                    "este resultado não tem figura: escolha .txt, .json ou .csv",
                ),
            )),
            _ => Ok(()),
        }
    }

    /// Refuses more pictures than a file holds. Call it before making them.
    pub(crate) fn require_room_for(&self, results: usize) -> Result<(), Failure> {
        if matches!(self.format, Format::Picture(_)) && results > MAX_SHEETS {
            return Err(refusal(
                &self.name,
                say!(
                    "one file holds up to {MAX_SHEETS} pictures",
                    "um arquivo comporta até {MAX_SHEETS} figuras"
                ),
            ));
        }
        Ok(())
    }

    /// Whether results of several kinds can follow one another, as they cannot in a table or a picture.
    pub(crate) fn takes_mixed_results(&self) -> bool {
        !matches!(self.format, Format::Csv | Format::Picture(_))
    }

    /// Breaks once the reader has gone, as `head` does.
    pub(crate) fn flow(&self) -> ControlFlow<()> {
        if self.is_closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Writes why `input` has no result, in place of a report that would have these CSV `columns`.
    pub(crate) fn write_failure(
        &mut self,
        input: &str,
        failure: Failure,
        columns: &[&str],
    ) -> Result<(), Failure> {
        let mut failure = failure.about(input);
        failure.message = self.context.front_end.spell_options(failure.message);
        self.context.front_end.complain(&failure);
        let written = match self.format {
            Format::Json => self.destination.write_all(failure.to_json().as_bytes()),
            Format::Csv if !columns.is_empty() => {
                let blank = vec![vec![String::new(); columns.len()]];
                self.csv.write_records(
                    &mut self.destination,
                    columns,
                    input,
                    blank,
                    &failure.message,
                )
            }
            _ => Ok(()),
        };
        self.settle(written)
    }

    /// Writes a result that is about no one input.
    pub fn write_result<R: Report>(&mut self, report: R) -> Result<(), Failure> {
        self.write_report("", report)
    }

    /// Writes a line that only text has.
    pub(crate) fn write_heading(&mut self, line: &'static str) -> Result<(), Failure> {
        self.heading = line;
        if self.format != Format::Text {
            return Ok(());
        }
        let written = self.destination.write_all(line.as_bytes());
        self.settle(written)
    }

    /// Writes the count that ends a list, and returns its exit status.
    pub(crate) fn conclude<R: Report>(mut self, input: &str, report: R) -> Result<Exit, Failure> {
        let exit = report.exit();
        self.write_count(input, report)?;
        self.finish().map(|()| exit)
    }

    /// Writes the count that ends one of several lists.
    pub(crate) fn write_count<R: Report>(&mut self, input: &str, report: R) -> Result<(), Failure> {
        self.keep_or_write(input, report, Role::Count)
    }

    /// Writes the result of `input`.
    pub(crate) fn write_report<R: Report>(
        &mut self,
        input: &str,
        report: R,
    ) -> Result<(), Failure> {
        self.keep_or_write(input, report, Role::Result)
    }

    fn keep_or_write<R: Report>(
        &mut self,
        input: &str,
        report: R,
        role: Role,
    ) -> Result<(), Failure> {
        if !(CAN_KEEP && self.format == Format::Kept) {
            return self.write(input, &report, role);
        }
        let kept = Kept {
            input: input.to_owned(),
            report: Box::new(report),
            role,
            heading: self.heading,
            render: self.context.render.clone(),
            text_extensions: self.text_extensions.clone(),
        };
        self.is_closed = self.context.front_end.keep(kept).is_break();
        Ok(())
    }

    pub(super) fn write<R: Report>(
        &mut self,
        input: &str,
        report: &R,
        role: Role,
    ) -> Result<(), Failure> {
        if HAS_FILES && role == Role::Count && !self.takes_mixed_results() && self.has_results {
            // The count would not fit the list's table or its picture.
            self.context.front_end.note(report.text("", self.columns).trim_end());
            return Ok(());
        }
        let name = shortened(input);
        let front_end = self.context.front_end;
        if let Some(text) = report.note() {
            front_end.warn(&labelled(&name, &text));
        }
        let mut out = Watched::new(&mut self.destination, front_end);
        // As a constant, this lets the linker drop all text and drawing.
        let format = if HAS_FILES { self.format } else { Format::Json };
        let written = match format {
            Format::Text => {
                self.write_text(report.text(&name, self.columns), report.more_text(self.columns))
            }
            Format::Json | Format::Kept => write_json(out, &About { input, report }),
            Format::Picture(_) => {
                self.require_format_for::<R>()?;
                let sheet = report.sheet(&self.context.render);
                let sheet = sheet.map_err(|error| refusal(&self.name, error))?;
                if !sheet.has_pictures() {
                    self.note_text(&report.text(&name, usize::MAX));
                    self.lacks_a_picture = true;
                    return Ok(());
                }
                self.require_room_for(self.sheets.len() + 1)?;
                self.sheets.push((name, sheet));
                Ok(())
            }
            Format::Csv => match report.table().map(Iterator::peekable) {
                Some(mut rows) => {
                    if rows.peek().is_none() {
                        self.note_text(&report.text(&name, usize::MAX));
                        return Ok(());
                    }
                    if let Some(text) = report.table_note() {
                        front_end.caution(&text);
                    }
                    self.csv
                        .write_rows(&mut out, report.dialect(), rows)
                        .and_then(|()| out.write_all(report.comments().as_bytes()))
                }
                None => self.csv.write_records(&mut out, R::COLUMNS, input, report.records(), ""),
            },
        };
        self.has_results = true;
        self.settle(written)
    }

    /// Hands the reader what has been written, before work that may take a while.
    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        let flushed = self.destination.flush();
        self.settle(flushed)
    }

    /// Ends the output. If no input had a result it is abandoned, and an older file stays as it was.
    pub fn finish(mut self) -> Result<(), Failure> {
        if self.lacks_a_picture && !self.has_results {
            self.context.front_end.warn(&say!(
                "there is nothing to draw, so {} was not written",
                "não há o que desenhar, por isso {} não foi gravado",
                self.name
            ));
        }
        if self.is_closed || !self.has_results {
            return Ok(());
        }
        if HAS_FILES && let Format::Picture(format) = self.format {
            if self.context.target.is_split {
                return split::write(
                    self.context,
                    self.sheets.into_iter().map(|(_, sheet)| sheet),
                    format,
                );
            }
            let is_batch = self.sheets.len() > 1;
            let named = |(name, sheet): (String, Sheet)| {
                if is_batch && !name.is_empty() { sheet.headed(name) } else { sheet }
            };
            let sheets = self.sheets.drain(..).map(named).collect();
            let bytes = pictures::write(sheets, format, &self.context.render)
                .map_err(|error| refusal(&self.name, error))?;
            let written = self.destination.write_all(&bytes);
            self.settle(written)?;
        }
        self.destination.finish().map_err(|error| Failure::unwritable(&self.name, &error))
    }

    fn settle(&mut self, written: io::Result<()>) -> Result<(), Failure> {
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            other => other.map_err(|error| Failure::unwritable(&self.name, &error))?,
        }
        Ok(())
    }

    fn write_text(&mut self, text: String, more: Lines) -> io::Result<()> {
        let front_end = self.context.front_end;
        let has_colours = self.destination.has_colours();
        if std::mem::replace(&mut self.was_tall, text.trim_end().contains('\n')) {
            self.destination.write_all(b"\n")?;
        }
        write_styled(&mut self.destination, &front_end.spell_options(text), has_colours)?;
        let mut out = Watched::new(&mut self.destination, front_end);
        for piece in more {
            self.was_tall = true;
            write_styled(&mut out, &piece, has_colours)?;
        }
        Ok(())
    }

    /// For a result with no square or board to draw or tabulate: only its text says why.
    fn note_text(&self, text: &str) {
        let plain = anstream::adapter::strip_str(text).to_string();
        self.context.front_end.note(&in_one_line(&plain));
    }
}

/// Sentences run on, and the rows of a square get the semicolons with which they are typed.
fn in_one_line(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        // A dot by itself is a blank at the end of a row.
        let ends_sentence = joined.ends_with(['.', ':']) && !joined.ends_with(" .");
        if !joined.is_empty() {
            joined += if ends_sentence { " " } else { "; " };
        }
        joined += &Vec::from_iter(line.split_whitespace()).join(" ");
    }
    joined
}

fn refusal(destination: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::new(say!(
        "cannot write {destination}: {cause}",
        "não é possível gravar {destination}: {cause}"
    ))
}

fn write_json(out: Watched, value: &impl Serialize) -> io::Result<()> {
    let mut line = BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut line, value)?;
    line.write_all(b"\n")?;
    line.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

fn write_styled(out: &mut dyn Write, text: &str, has_colours: bool) -> io::Result<()> {
    if has_colours || !text.contains('\x1b') {
        return out.write_all(text.as_bytes());
    }
    let plain = anstream::adapter::strip_str(text).to_string();
    // Spaces that only carried a colour are not left at the ends of lines.
    let trimmed: String = plain.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    out.write_all(trimmed.as_bytes())
}
