//! Writes a command's reports, in the format that it was asked for.

mod csv_writer;
mod format;
mod watch;
mod writer;

pub use self::writer::Output;
