//! Reports as CSV: records under one header, or tables one after the other.

use std::io;

use quadrat_render::csv;

use crate::interrupt::Watch;
use crate::report::Report;
use crate::sink::Sink;

/// What has been written so far.
#[derive(Default)]
pub struct Table {
    has_rows: bool,
    /// Whether the last table had several rows, and wants an empty line after it.
    was_tall: bool,
}

impl Table {
    pub fn write_records<R: Report>(
        &mut self,
        sink: &mut Sink,
        input: Option<&str>,
        records: Vec<Vec<String>>,
        error: &str,
    ) -> io::Result<()> {
        let framed = |first: &str, fields: Vec<String>, last: &str| match input {
            Some(_) => [vec![first.to_owned()], fields, vec![last.to_owned()]].concat(),
            None => fields,
        };
        let header = (!self.has_rows).then(|| {
            framed("input", R::COLUMNS.iter().map(ToString::to_string).collect(), "error")
        });
        self.write(
            sink,
            header.into_iter().chain(
                records.into_iter().map(|record| framed(input.unwrap_or_default(), record, error)),
            ),
        )
    }

    /// An empty line keeps tables of several rows apart.
    pub fn write_rows(
        &mut self,
        sink: &mut Sink,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let mut height = 0;
        let gap = self.was_tall.then(Vec::new);
        self.write(sink, gap.into_iter().chain(rows.inspect(|_| height += 1)))?;
        self.was_tall = height > 1;
        Ok(())
    }

    fn write(
        &mut self,
        sink: &mut Sink,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> io::Result<()> {
        let starts_file = !std::mem::replace(&mut self.has_rows, true);
        csv::write(rows, starts_file, &mut Watch::start().guard(sink))
    }
}
