//! Writes kept results to a file or to memory, as their command would have.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator};
use quadrat::{Budget, CancelToken};
use quadrat_cli::sink::{self, Sink};
use quadrat_commands::{
    Channel, Context, Destination, Failure, FrontEnd, Input, InputKind, Target,
};
use quadrat_core::{pick, say};

use crate::messages::{error, warn, with_keywords};
use crate::report::Report;
use crate::signals::{interruptibly, is_interrupted};

/// Writes the reports to `path`, whole or not at all, or with `is_split` each to a numbered file.
#[pyfunction]
pub fn save(py: Python, reports: Py<PyIterator>, path: PathBuf, is_split: bool) -> PyResult<()> {
    let (name, extension) = (path.display().to_string(), sink::extension_of(&path));
    let target = Target { name, extension, is_split, ..Target::default() };
    let next = || {
        let next =
            |py: Python| reports.bind(py).clone().next().map(|report| Ok(report?.extract()?));
        Python::attach(next).transpose()
    };
    Saver { path: Some(&path), ..Saver::default() }.write(py, target, next)
}

/// The file with this extension that one report would be saved as.
#[pyfunction]
pub fn rendered(py: Python, report: Py<Report>, extension: String) -> PyResult<Bound<PyBytes>> {
    let name = format!(".{extension}");
    let target = Target { name, extension: Some(extension), ..Target::default() };
    let saver = Saver::default();
    let mut report = Some(report);
    saver.write(py, target, || Ok(report.take()))?;
    Ok(PyBytes::new(py, &saver.written().bytes))
}

#[derive(Default)]
struct Saver<'a> {
    /// Without one, the bytes are held.
    path: Option<&'a Path>,
    written: Mutex<Written>,
}

#[derive(Default)]
struct Written {
    bytes: Vec<u8>,
    is_finished: bool,
    /// A result with nothing to draw says why in a note.
    first_note: Option<String>,
    cautions: Vec<String>,
}

impl Saver<'_> {
    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(
        &self,
        py: Python,
        target: Target,
        mut next: impl FnMut() -> PyResult<Option<Py<Report>>> + Send,
    ) -> PyResult<()> {
        let Some(first) = next()? else {
            return Err(error(
                py,
                Failure::new(pick(
                    "there is no result left to save",
                    "não resta resultado para gravar",
                )),
            ));
        };
        let render = first.get().0.render.clone();
        let context = Context {
            front_end: self,
            target,
            render,
            limits: Budget::unlimited(),
            cancel: CancelToken::new(),
            progress: Default::default(),
        };
        // An exception of the results' source abandons the file, and is raised as it is.
        let mut raised = None;
        let mut write = || {
            let mut output = first.get().0.open(&context)?;
            first.get().0.write(&mut output)?;
            while let Some(report) = next().map_err(|error| raised = Some(error)).transpose() {
                report.map_err(|()| Failure::new(""))?.get().0.write(&mut output)?;
            }
            output.finish().and_then(|()| self.require_finished(&context.target))
        };
        let language = context.render.language;
        let written = interruptibly(py, || language.scope(&mut write))?;
        written.map_err(|failure| raised.unwrap_or_else(|| error(py, failure)))?;
        let cautions = std::mem::take(&mut self.written().cautions);
        cautions.iter().try_for_each(|caution| warn(py, caution))
    }

    fn require_finished(&self, target: &Target) -> Result<(), Failure> {
        let written = self.written();
        let result = written.first_note.as_deref().unwrap_or(pick("empty", "vazio"));
        match written.is_finished {
            true => Ok(()),
            false => Err(Failure::new(say!(
                "there is no board or square for {}, as the result is {result}",
                "não há tabuleiro nem quadrado para {}, pois o resultado é {result}",
                target.name
            ))),
        }
    }
}

impl FrontEnd for Saver<'_> {
    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        sink::make_folder(path)
    }

    fn read(&self, _: &OsStr, _: InputKind) -> Input {
        Input { name: String::new(), text: Ok(String::new()) }
    }

    fn open(&self, _: Channel) -> io::Result<Box<dyn Destination + '_>> {
        let file = self.path.map(|path| Sink::open(Some(path))).transpose()?;
        Ok(Box::new(Opened { saver: self, file: file.map(Box::new) }))
    }

    fn open_part(&self, suffix: &str) -> io::Result<(String, Box<dyn Destination + '_>)> {
        self.written().is_finished = true;
        sink::open_part(self.path.ok_or(io::ErrorKind::InvalidInput)?, suffix)
    }

    fn note(&self, text: &str) {
        self.written().first_note.get_or_insert_with(|| text.to_owned());
    }

    fn caution(&self, text: &str) {
        self.written().cautions.push(text.to_owned());
    }

    fn complain(&self, _: &Failure) {}

    fn spell_options(&self, text: String) -> String {
        with_keywords(text)
    }

    fn is_interrupted(&self) -> bool {
        is_interrupted()
    }
}

struct Opened<'a> {
    saver: &'a Saver<'a>,
    file: Option<Box<Sink>>,
}

impl Write for Opened<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.write(bytes),
            None => self.saver.written().bytes.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), Write::flush)
    }
}

impl Destination for Opened<'_> {
    fn finish(self: Box<Self>) -> io::Result<()> {
        // An interruption that came between two results has not failed any write.
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.saver.written().is_finished = true;
        self.file.map_or(Ok(()), Destination::finish)
    }
}
