//! The front end that a request is run with: its inputs are texts, and its output is held in memory.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use quadrat_core::{pick, say};
use serde_json::Value;

use super::arguments::is_grid;
use super::fields::Fields;
use super::reply::Reply;
use super::watch::Watch;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::front_end::{Channel, Destination, FrontEnd};
use crate::input::{Input, InputKind};

const MAX_REPLY_MEGABYTES: usize = 64;
const MAX_NOTES: usize = 20;

pub struct Collector<'a> {
    fields: &'a Fields,
    watch: &'a Watch,
    /// The extension of the one file of a proof that is the reply, in place of the report.
    pub proof_file: Option<&'a str>,
    collected: Mutex<Collected>,
}

#[derive(Default)]
struct Collected {
    bytes: Vec<u8>,
    is_finished: bool,
    is_too_large: bool,
    notes: Vec<String>,
    first_failure: Option<Failure>,
}

impl<'a> Collector<'a> {
    pub fn new(fields: &'a Fields, watch: &'a Watch) -> Self {
        Self { fields, watch, proof_file: None, collected: Mutex::default() }
    }

    fn collected(&self) -> MutexGuard<'_, Collected> {
        self.collected.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The reply to a command that was asked for `format`, and has ended with `outcome`.
    pub fn into_reply(self, format: &str, outcome: Result<Exit, Failure>) -> Reply {
        let Collected { mut bytes, is_finished, is_too_large, mut notes, first_failure } =
            std::mem::take(&mut *self.collected());
        let exit = outcome.as_ref().map_or_else(Failure::exit, |&exit| exit);
        let failure = outcome.err();
        let reply = if matches!(format, "json" | "jsonl") && !is_too_large {
            // A board that is converted to JSON is written as a text, which has no line for an error.
            let failure = failure.or(first_failure.filter(|_| bytes.is_empty()));
            bytes.extend(failure.iter().flat_map(|failure| failure.to_json().into_bytes()));
            Reply { is_refusal: !is_finished && exit == Exit::Error, ..Reply::of(format, bytes) }
        } else if is_finished {
            notes.extend(failure.map(|failure| failure.message));
            Reply::of(format, bytes)
        } else {
            // A result with no square or board has told why in a note.
            let nothing = || {
                if self.proof_file.is_some() {
                    return Failure::new(notes.join(" "));
                }
                Failure::new(say!(
                    "there is no board or square for the {format} file, as the result is {}",
                    "não há tabuleiro nem quadrado para o arquivo {format}, pois o resultado é {}",
                    notes.join(" ")
                ))
            };
            Reply::refusal(&failure.or(first_failure).unwrap_or_else(nothing))
        };
        Reply { exit, notes, ..reply }
    }
}

impl FrontEnd for Collector<'_> {
    /// An argument is the text itself, and never the name of a file.
    fn read(&self, argument: &OsStr, _kind: InputKind) -> Input {
        let text = argument.to_string_lossy().into_owned();
        let is_several =
            |input: &Value| input.as_array().is_some_and(|list| list.len() > 1) && !is_grid(input);
        let is_in = |field| {
            let is_text = |value: &Value| {
                value.as_str().map_or_else(|| value.to_string(), str::to_owned) == text
            };
            self.fields.get(field).is_some_and(is_text)
        };
        let name = if self.fields.get("input").is_some_and(is_several) {
            text.clone()
        } else if is_in("answer") && !is_in("input") {
            "answer".to_owned()
        } else {
            String::new()
        };
        Input { name, text: Ok(text) }
    }

    fn open(&self, channel: Channel) -> io::Result<Box<dyn Destination + '_>> {
        let is_reply = channel == Channel::Main && self.proof_file.is_none();
        Ok(if is_reply { Box::new(self) } else { Box::new(io::sink()) })
    }

    /// No folder is made: one of its files is the reply.
    fn make_folder(&self, _path: &Path) -> Result<(), Failure> {
        self.proof_file.map(drop).ok_or_else(|| {
            Failure::new(pick(
                "a request cannot write to a folder: give the `format` cnf or drat, for each file of a proof",
                "um pedido não pode gravar numa pasta: dê o `format` cnf ou drat, para cada arquivo de uma prova",
            ))
        })
    }

    fn open_file(&self, path: &Path) -> io::Result<Box<dyn Destination + '_>> {
        let is_reply = path.extension() == self.proof_file.map(OsStr::new);
        Ok(if is_reply { Box::new(self) } else { Box::new(io::sink()) })
    }

    fn allow_several(&self) -> Result<(), Failure> {
        self.proof_file.map_or(Ok(()), |_| {
            Err(Failure::new(pick(
                "a reply holds the proof of one board alone",
                "uma resposta só comporta a prova de um tabuleiro",
            )))
        })
    }

    fn note(&self, text: &str) {
        let notes = &mut self.collected().notes;
        if notes.len() < MAX_NOTES {
            notes.push(text.to_owned());
        }
    }

    fn tell_progress(&self, done: usize, items: usize) {
        self.watch.set_done(done, items);
    }

    fn complain(&self, failure: &Failure) {
        self.note(&failure.in_words());
        self.collected().first_failure.get_or_insert_with(|| failure.clone());
    }
}

impl Write for &Collector<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut collected = self.collected();
        if collected.bytes.len() + bytes.len() > MAX_REPLY_MEGABYTES << 20 {
            collected.is_too_large = true;
            return Err(io::Error::other(say!(
                "the result is larger than {MAX_REPLY_MEGABYTES} MB; the command line has no such limit",
                "o resultado tem mais de {MAX_REPLY_MEGABYTES} MB; a linha de comando não tem esse limite"
            )));
        }
        collected.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Destination for &Collector<'_> {
    fn finish(self: Box<Self>) -> io::Result<()> {
        self.collected().is_finished = true;
        Ok(())
    }
}

impl Destination for io::Sink {
    fn finish(self: Box<Self>) -> io::Result<()> {
        Ok(())
    }
}
