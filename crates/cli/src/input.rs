//! Turns an argument into text: a file, standard input, or the argument itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::exit::{Failure, note};

/// Room for a quarter of a million links to 18x18 boards.
const MAX_BYTES: u64 = 64 << 20;

pub struct Input {
    /// The argument as it was typed, or the path of a file in a folder.
    pub name: String,
    pub text: Result<String, Failure>,
}

impl Input {
    /// `is_inline` tells the thing itself from the name of a file that does not exist.
    pub fn read(argument: &OsStr, is_inline: fn(&str) -> bool) -> Self {
        let name = argument.to_string_lossy().into_owned();
        let text = if name == "-" {
            if io::stdin().is_terminal() {
                note("Reading from the terminal: paste the input, then press Ctrl-D.");
            }
            read_text(io::stdin().lock())
        } else if !Path::new(argument).exists() && is_inline(&name) {
            Ok(name.clone())
        } else {
            File::open(argument).map_err(unreadable).and_then(read_text)
        };
        Self { name, text }
    }

    /// Like [`read`](Self::read), but a folder stands for all the files below it, with `sample2`
    /// before `sample10`. Hidden files are left out.
    pub fn read_all(argument: &OsStr, is_inline: fn(&str) -> bool) -> Vec<Self> {
        if !Path::new(argument).is_dir() {
            return vec![Self::read(argument, is_inline)];
        }
        let failed =
            |path: &Path, failure| Self { name: path.display().to_string(), text: Err(failure) };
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
                    .then(|| Self::read(entry.path().as_os_str(), |_| false)),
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
}

fn read_text(source: impl Read) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Failure::new(format!(
            "the input is larger than {} MB: split it",
            MAX_BYTES >> 20
        )));
    }
    // A byte-order mark selects UTF-16. Stray bytes become U+FFFD, which only a title may hold.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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
