//! The results of a command that runs on a thread of its own, a little ahead of their reader.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use quadrat::CancelToken;
use quadrat::pictures::RenderOptions;
use quadrat_commands::Failure;
use quadrat_core::pick;

use crate::caller::{Call, Event};
use crate::messages::{error, warn};
use crate::report::Report;
use crate::signals::{INTERVAL, interruptibly, is_interrupted};

/// The command waits when this many results have not been taken.
const MAX_WAITING: usize = 16;
/// As much as the command line has on its main thread.
const STACK_BYTES: usize = 8 << 20;

#[pyclass(frozen, module = "quadrat._engine")]
pub struct Stream {
    /// `None` once the command has ended or was stopped.
    events: Mutex<Option<Receiver<Event>>>,
    cancel: CancelToken,
    render: RenderOptions,
}

impl Stream {
    /// Returns once the work has begun, so that a bad option or input is refused by the call itself.
    pub fn start(py: Python, call: Call) -> PyResult<Self> {
        let (sender, events) = mpsc::sync_channel(MAX_WAITING);
        let (cancel, render) = (CancelToken::new(), call.render.clone());
        let stream = Self { events: Mutex::new(Some(events)), cancel: cancel.clone(), render };
        let run = move || call.run(&|event| sender.send(event).is_ok(), cancel, true);
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run)?;
        loop {
            match stream.event(py)? {
                Event::Warning(text) => warn(py, &text)?,
                Event::Failed(failure) | Event::Ended(Some(failure)) => {
                    return Err(error(py, failure));
                }
                _ => return Ok(stream),
            }
        }
    }

    fn event(&self, py: Python) -> PyResult<Event> {
        interruptibly(py, || {
            let mut events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
            let event = events.as_ref().map_or(Event::Ended(None), |events| self.wait(events));
            if matches!(event, Event::Ended(_)) {
                self.cancel.cancel();
                *events = None;
            }
            event
        })
    }

    fn wait(&self, events: &Receiver<Event>) -> Event {
        loop {
            match events.recv_timeout(INTERVAL) {
                Ok(event) => return event,
                Err(RecvTimeoutError::Timeout) if is_interrupted() => return Event::Ended(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let cause = || pick("a worker thread failed", "uma thread falhou");
                    return Event::Ended(Some(Failure::new(self.render.language.scope(cause))));
                }
            }
        }
    }
}

#[pymethods]
impl Stream {
    /// The next result, or `None` at the end.
    fn take(&self, py: Python) -> PyResult<Option<Report>> {
        loop {
            match self.event(py)? {
                Event::Warning(text) => warn(py, &text)?,
                Event::Report(kept) => return Ok(Some(kept.into())),
                Event::Failed(failure) => {
                    return Report::of_failure(py, failure, &self.render).map(Some);
                }
                Event::Ended(failure) => {
                    return failure.map_or(Ok(None), |failure| Err(error(py, failure)));
                }
                Event::Opened | Event::Several => {}
            }
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
