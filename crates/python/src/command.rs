//! One command, as Python calls it.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyDict;
use quadrat::{CancelToken, Language};
use quadrat_commands::request::{Fields, Parser};
use quadrat_commands::{Entry, Failure, SUBJECTS, Several};
use serde_json::Value;

use crate::caller::{Call, Event};
use crate::description::Description;
use crate::messages::{error, warn};
use crate::objects::{Select, to_python};
use crate::report::Report;
use crate::signals::{interruptibly, is_interrupted};
use crate::stream::Stream;

#[pyclass(frozen, module = "quadrat._engine")]
pub struct Command {
    entry: Entry,
    parser: Mutex<Parser>,
}

#[derive(IntoPyObject)]
enum Outcome {
    One(Report),
    Several(Stream),
}

/// The commands of a subject.
#[pyfunction]
pub fn commands(subject: &str) -> Vec<Command> {
    let command = |&entry: &Entry| {
        let name = format!("{subject} {}", (entry.definition)().get_name());
        Command { entry, parser: Mutex::new(Parser::new(&name, &entry)) }
    };
    let subjects = SUBJECTS.iter().filter(|listed| listed.name == subject);
    subjects.flat_map(|subject| subject.commands).map(command).collect()
}

#[pymethods]
impl Command {
    fn describe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let parser = self.parser.lock().unwrap_or_else(PoisonError::into_inner);
        let description = Description::of(&self.entry, parser.definition());
        drop(parser);
        to_python(py, &description, Select::All)
    }

    /// Each of the `options` is true, false, a string, or a list of strings.
    fn run(
        &self,
        py: Python,
        options: &Bound<PyDict>,
        texts: Vec<(String, String)>,
        encoding: Option<&str>,
        export: Option<PathBuf>,
    ) -> PyResult<Outcome> {
        let fields = options.iter().map(|(name, value)| Ok((name.extract()?, field(&value)?)));
        let fields = fields.collect::<PyResult<Fields>>()?;
        let language = fields.get("lang").and_then(Value::as_str).and_then(Language::named);
        let parsed = language.unwrap_or_default().scope(|| {
            let encoding = encoding.map(quadrat_cli::encoding_named).transpose();
            let mut parser = self.parser.lock().unwrap_or_else(PoisonError::into_inner);
            Ok((parser.parse(&fields)?, encoding.map_err(Failure::new)?))
        });
        let ((matches, render), encoding) = parsed.map_err(|failure| error(py, failure))?;
        let is_series = match self.entry.several {
            Several::Always => true,
            Several::With(switches) => switches.iter().any(|name| matches.get_flag(name)),
        };
        let piped = Mutex::default();
        let call = Call { entry: self.entry, matches, render, texts, encoding, export, piped };
        match if is_series { None } else { only_result(py, &call)? } {
            Some(report) => Ok(Outcome::One(report)),
            None => Stream::start(py, call).map(Outcome::Several),
        }
    }
}

fn field(value: &Bound<PyAny>) -> PyResult<Value> {
    if let Ok(switch) = value.cast::<pyo3::types::PyBool>() {
        Ok(switch.is_true().into())
    } else if value.is_instance_of::<pyo3::types::PyString>() {
        value.extract::<String>().map(Value::from)
    } else {
        value.extract::<Vec<String>>().map(Value::from)
    }
}

/// Runs on the caller's own thread, as starting another takes as long as solving a small board.
/// `None` if the inputs turn out to be several, which shows by the second at the latest.
fn only_result(py: Python, call: &Call) -> PyResult<Option<Report>> {
    let events = Mutex::new(Vec::new());
    let listener = |event| {
        events.lock().unwrap_or_else(PoisonError::into_inner).push(event);
        true
    };
    interruptibly(py, || call.run(&listener, CancelToken::polling(is_interrupted), false))?;
    let events = events.into_inner().unwrap_or_else(PoisonError::into_inner);
    if events.iter().any(|event| matches!(event, Event::Several)) {
        return Ok(None);
    }
    let mut result = None;
    for event in events {
        match event {
            Event::Warning(text) => warn(py, &text)?,
            Event::Report(kept) => result = Some(kept.into()),
            Event::Failed(failure) | Event::Ended(Some(failure)) => {
                return Report::of_failure(py, failure, &call.render).map(Some);
            }
            _ => {}
        }
    }
    Ok(result)
}
