//! Failures as `quadrat.Error`, and notes as warnings, with options spelt as keywords.

use std::ffi::CString;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use quadrat_commands::Failure;
use quadrat_commands::spelling::{FIELD, OPTION, respelt};

use crate::objects::{Select, to_python};

/// From the engine through the package's two functions to the user's own line.
const STACK_LEVEL: i32 = 3;

/// `from` is a word of Python's own.
pub fn keyword(field: &str) -> &str {
    if field == "from" { "from_" } else { field }
}

/// Turns ``the option `zero: blank` `` into `` `zero="blank"` ``.
pub fn with_keywords(text: String) -> String {
    let spell = |name: &str, value: Option<&str>| {
        let value = value.map(|value| format!("=\"{value}\"")).unwrap_or_default();
        format!("`{}{value}`", keyword(&name.replace('-', "_")))
    };
    respelt(respelt(text, OPTION, spell), FIELD, spell)
}

pub fn error(py: Python, mut failure: Failure) -> PyErr {
    failure.message = with_keywords(failure.message);
    let raise = || {
        let fields = to_python(py, &failure, Select::All)?.cast_into::<PyDict>()?;
        py.import("quadrat._errors")?.getattr("Error")?.call((), Some(&fields))
    };
    raise().map_or_else(|error| error, PyErr::from_value)
}

pub fn warn(py: Python, text: &str) -> PyResult<()> {
    let text = CString::new(with_keywords(text.replace('\0', "")))?;
    PyErr::warn(py, &py.import("quadrat._errors")?.getattr("Note")?, &text, STACK_LEVEL)
}
