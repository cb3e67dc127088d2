//! Ends a long write when the user interrupts it.

use std::io::{self, Write};

use quadrat_core::pick;

use crate::front_end::FrontEnd;

/// A writer that fails at a new interruption. What a search had found before an earlier one is
/// written in full.
pub struct Watched<'a> {
    writer: &'a mut dyn Write,
    front_end: &'a dyn FrontEnd,
    was_interrupted: bool,
}

impl<'a> Watched<'a> {
    pub fn new(writer: &'a mut dyn Write, front_end: &'a dyn FrontEnd) -> Self {
        Self { writer, front_end, was_interrupted: front_end.is_interrupted() }
    }
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.front_end.is_interrupted() && !self.was_interrupted {
            return Err(io::Error::other(pick("interrupted", "interrompido")));
        }
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
