//! Turns an argument into text: a file, standard input, or the argument itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs::Encoding;
use quadrat_commands::{Failure, Input, InputKind};
use walkdir::WalkDir;

use crate::encoding::decoded;

static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

/// Puts a space before a grid that starts with a negative number, so that it is not taken for a flag.
pub fn shielded(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if is_negative_grid(text) => format!(" {text}").into(),
        _ => argument,
    }
}

fn is_negative_grid(text: &str) -> bool {
    text.strip_prefix('-')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || " .".contains(c)))
        && text.contains([' ', ',', ';'])
}

pub fn read(
    argument: &OsStr,
    kind: InputKind,
    encoding: Option<&'static Encoding>,
    note: &dyn Fn(&str),
) -> Input {
    let name = argument.to_string_lossy();
    let name =
        name.strip_prefix(' ').filter(|rest| is_negative_grid(rest)).unwrap_or(&name).to_owned();
    let bytes = if name == "-" {
        read_stdin(kind, note)
    } else if !Path::new(argument).exists() && (kind.is_inline)(&name) {
        return Input { text: Ok(name.clone()), name };
    } else {
        File::open(argument).map_err(unreadable).and_then(|file| {
            read_bytes(&file, file.metadata().map_or(0, |about| about.len()), kind)
        })
    };
    Input { text: bytes.map(|bytes| decoded(bytes, encoding, &name, note)), name }
}

/// Like [`read`], but a folder stands for all the files below it, with `sample2` before `sample10`.
/// Hidden files are left out.
pub fn read_all(
    argument: &OsStr,
    kind: InputKind,
    encoding: Option<&'static Encoding>,
    note: &dyn Fn(&str),
) -> Vec<Input> {
    if !Path::new(argument).is_dir() {
        return vec![read(argument, kind, encoding, note)];
    }
    let failed =
        |path: &Path, failure| Input { name: path.display().to_string(), text: Err(failure) };
    let walk = WalkDir::new(argument).follow_links(true).sort_by(|a, b| {
        natord::compare(&a.file_name().to_string_lossy(), &b.file_name().to_string_lossy())
    });
    let visible = walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut inputs: Vec<_> = visible
        .filter_map(|entry| match entry {
            Ok(entry) => entry
                .file_type()
                .is_file()
                .then(|| read(entry.path().as_os_str(), kind, encoding, note)),
            Err(error) => Some(failed(
                &error.path().map_or(PathBuf::from(argument), Path::to_owned),
                Failure::new(&error),
            )),
        })
        .collect();
    if inputs.is_empty() {
        inputs.push(failed(Path::new(argument), Failure::new("this folder holds no files")));
    }
    inputs
}

fn read_stdin(kind: InputKind, note: &dyn Fn(&str)) -> Result<Vec<u8>, Failure> {
    if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Failure::new("only one input can come from standard input"));
    }
    if io::stdin().is_terminal() {
        note("Reading from the terminal: paste the input, then press Ctrl-D.");
    }
    read_bytes(io::stdin().lock(), 0, kind)
}

fn read_bytes(source: impl Read, known_length: u64, kind: InputKind) -> Result<Vec<u8>, Failure> {
    let limit = kind.megabytes << 20;
    let mut bytes = Vec::new();
    if known_length <= limit {
        bytes
            .try_reserve_exact(known_length as usize)
            .map_err(|_| unreadable(io::ErrorKind::OutOfMemory.into()))?;
        source.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if known_length.max(bytes.len() as u64) > limit {
        return Err(Failure::new(format!(
            "the input is larger than {} MB: split it",
            kind.megabytes
        )));
    }
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => {
            Failure::new("there is no such file, nor is this a link or a grid")
        }
        io::ErrorKind::IsADirectory => Failure::new("this is a folder, where a file was expected"),
        _ => Failure::new(format!("cannot be read: {error}")),
    }
}
