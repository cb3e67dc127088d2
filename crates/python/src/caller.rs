//! The front end that a command is run with. It reads files as the command line does, and tells
//! what happens as events.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::ArgMatches;
use encoding_rs::Encoding;
use quadrat::pictures::RenderOptions;
use quadrat::{Budget, CancelToken};
use quadrat_cli::files;
use quadrat_cli::sink::{self, Sink};
use quadrat_commands::{
    Channel, Context, Destination, Entry, Failure, FrontEnd, Input, InputKind, Kept, SolverFactory,
    Stream, Target,
};
use quadrat_ortools::OrTools;

pub enum Event {
    /// The options and the inputs are accepted, and the work begins.
    Opened,
    Warning(String),
    Report(Kept),
    /// One input has no result.
    Failed(Failure),
    /// There are several inputs, and the caller was ready for only one.
    Several,
    /// With the failure of the whole command, if any.
    Ended(Option<Failure>),
}

/// A command with its parsed options.
pub struct Call {
    pub entry: Entry,
    pub matches: ArgMatches,
    pub render: RenderOptions,
    /// The name and the text of each input that was an object. Its argument is a NUL, which no
    /// path has, and its number here.
    pub texts: Vec<(String, String)>,
    pub encoding: Option<&'static Encoding>,
    /// The file that the command is to write itself.
    pub export: Option<PathBuf>,
    /// What was read from pipes, with the notes on it, in case the command is started again.
    pub piped: Mutex<HashMap<OsString, (Input, Vec<String>)>>,
}

/// Takes an event, and says whether more are wanted.
pub type Listener<'a> = &'a (dyn Fn(Event) -> bool + Sync);

impl Call {
    pub fn run(&self, listener: Listener, cancel: CancelToken, takes_several: bool) {
        let export = self.export.as_deref();
        let context = Context {
            front_end: &Caller { call: self, listener, takes_several },
            target: Target {
                name: export.map(|path| path.display().to_string()).unwrap_or_default(),
                extension: export.and_then(sink::extension_of),
                is_kept: true,
                ..Target::default()
            },
            render: self.render.clone(),
            limits: Budget::unlimited(),
            cancel,
            progress: Default::default(),
        };
        listener(Event::Ended((self.entry.run)(&self.matches, &context).err()));
    }
}

struct Caller<'a> {
    call: &'a Call,
    listener: Listener<'a>,
    takes_several: bool,
}

impl Caller<'_> {
    fn given(&self, argument: &OsStr, kind: InputKind) -> Option<Input> {
        let number: usize = argument.to_str()?.strip_prefix('\0')?.parse().ok()?;
        let (name, text) = self.call.texts.get(number)?;
        let text = kind.require_room_for(text.len() as u64).map(|()| text.clone());
        Some(Input { name: name.clone(), text })
    }

    /// A pipe can be read only once.
    fn piped(&self, argument: &OsStr, kind: InputKind) -> Option<Input> {
        let is_special = |file: std::fs::Metadata| !file.is_file() && !file.is_dir();
        if argument != "-" && !Path::new(argument).metadata().is_ok_and(is_special) {
            return None;
        }
        let mut piped = self.call.piped.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = if self.takes_several { piped.remove(argument) } else { None };
        let (input, notes) = kept.unwrap_or_else(|| {
            let notes = RefCell::new(Vec::new());
            let note = |note: &str| notes.borrow_mut().push(note.to_owned());
            (files::read(argument, kind, self.call.encoding, &note), notes.into_inner())
        });
        notes.iter().for_each(|note| self.warn(note));
        if !self.takes_several {
            piped.entry(argument.to_owned()).or_insert((input.clone(), notes));
        }
        Some(input)
    }
}

impl FrontEnd for Caller<'_> {
    fn read(&self, argument: &OsStr, kind: InputKind) -> Input {
        let read = || files::read(argument, kind, self.call.encoding, &|note| self.warn(note));
        self.given(argument, kind).or_else(|| self.piped(argument, kind)).unwrap_or_else(read)
    }

    fn read_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Input> {
        let read = || files::read_all(argument, kind, self.call.encoding, &|note| self.warn(note));
        let input = self.given(argument, kind).or_else(|| self.piped(argument, kind));
        input.map_or_else(read, |input| vec![input])
    }

    fn stream_all(&self, argument: &OsStr, kind: InputKind) -> Vec<Stream<'_>> {
        match self.given(argument, kind) {
            Some(input) => vec![input.into()],
            None => files::stream_all(argument, kind, self.call.encoding, |note| self.warn(note)),
        }
    }

    fn open(&self, channel: Channel) -> io::Result<Box<dyn Destination + '_>> {
        (self.listener)(Event::Opened);
        Ok(match self.call.export.as_deref().filter(|_| channel == Channel::Main) {
            Some(path) => Box::new(Sink::open(Some(path))?),
            None => Box::new(io::sink()),
        })
    }

    fn make_folder(&self, path: &Path) -> Result<(), Failure> {
        sink::make_folder(path)
    }

    fn open_file(&self, path: &Path) -> io::Result<Box<dyn Destination + '_>> {
        Ok(Box::new(Sink::open(Some(path))?))
    }

    fn keep(&self, report: Kept) -> ControlFlow<()> {
        match (self.listener)(Event::Report(report)) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    }

    fn allow_several(&self) -> Result<(), Failure> {
        if self.takes_several {
            return Ok(());
        }
        (self.listener)(Event::Several);
        // Nobody sees it: the command is started again, on a thread of its own.
        Err(Failure::new(""))
    }

    /// A chosen seed or the summary of a batch says nothing that the results do not.
    fn note(&self, _: &str) {}

    fn warn(&self, text: &str) {
        (self.listener)(Event::Warning(text.to_owned()));
    }

    fn complain(&self, failure: &Failure) {
        (self.listener)(Event::Failed(failure.clone()));
    }

    fn outside_solver(&self, name: &str, threads: usize) -> Result<SolverFactory, Failure> {
        // An installation takes a while, so it is told of at once.
        let solver = OrTools::set_up(name, threads, &quadrat_cli::note)?;
        Ok(Box::new(move || Box::new(solver.clone())))
    }
}
