//! `quadrat._engine`: runs the commands for the Python package in `package/`, which has the interface.

mod caller;
mod command;
mod description;
mod messages;
mod objects;
mod report;
mod saving;
mod signals;
mod stream;

#[pyo3::pymodule]
mod _engine {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::command::{Command, commands};
    #[pymodule_export]
    use crate::report::Report;
    #[pymodule_export]
    use crate::saving::{rendered, save};
    #[pymodule_export]
    use crate::stream::Stream;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Whether a word such as `greek` stands for a whole set of symbols.
    #[pyfunction]
    fn is_alphabet(name: &str) -> bool {
        !name.contains(',') && quadrat::latin::Symbols::parse(name, 2).is_ok()
    }

    /// Whether a text has the header of a field book.
    #[pyfunction]
    fn is_field_book(text: &str) -> bool {
        quadrat_latin::is_field_book(text)
    }

    /// Runs the command line, and returns its exit status.
    #[pyfunction]
    fn main(py: Python, words: Vec<OsString>) -> u8 {
        py.detach(|| quadrat_cli::main(words))
    }
}
