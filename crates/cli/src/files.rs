//! Turns an argument into text: a file, standard input, or the argument itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use quadrat_commands::{Failure, Input, InputKind, Stream};
use quadrat_core::{pick, say};
use walkdir::WalkDir;

use crate::encoding::{decoded, known};

/// A stream is taken in parts of about this many bytes, or as much as has arrived.
const PART: usize = 1 << 16;

static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

/// Puts a space before a grid that starts with a negative number, so that it is not taken for a flag.
pub fn escape_negative_grid(argument: OsString) -> OsString {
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

/// The text of the file that `argument` names, or else the argument itself.
pub fn read(
    argument: &OsStr,
    kind: InputKind,
    encoding: Option<&'static Encoding>,
    warn: &dyn Fn(&str),
) -> Input {
    let name = name_of(argument);
    if is_inline(argument, kind) {
        return Input { text: Ok(name.clone()), name };
    }
    let bytes = open(argument).and_then(|(source, length)| read_bytes(source, length, kind));
    Input { text: bytes.map(|bytes| decoded(bytes, encoding, &name, warn)), name }
}

/// Like [`read`], but a folder stands for all the files below it.
pub fn read_all(
    argument: &OsStr,
    kind: InputKind,
    encoding: Option<&'static Encoding>,
    warn: &dyn Fn(&str),
) -> Vec<Input> {
    let read = |file: Result<OsString, Input>| {
        file.map_or_else(|failed| failed, |file| read(&file, kind, encoding, warn))
    };
    expanded(argument).into_iter().map(read).collect()
}

/// Like [`read_all`], but each file is opened and read only as its parts are taken.
pub fn stream_all<'a>(
    argument: &OsStr,
    kind: InputKind,
    encoding: Option<&'static Encoding>,
    warn: impl Fn(&str) + Copy + 'a,
) -> Vec<Stream<'a>> {
    let stream = |file: OsString| {
        if is_inline(&file, kind) {
            return read(&file, kind, encoding, &warn).into();
        }
        let name = name_of(&file);
        let mut opened = None;
        let mut next_part = move || {
            let source = match &mut opened {
                Some(source) => source,
                None => opened.insert(transcoded(open(&file)?.0, encoding).map_err(unreadable)?),
            };
            let part = whole_lines(source, kind).map_err(unreadable)?;
            Ok((!part.is_empty()).then(|| decoded(part, None, &name_of(&file), &warn)))
        };
        Stream { name, parts: Box::new(std::iter::from_fn(move || next_part().transpose())) }
    };
    expanded(argument).into_iter().map(|file| file.map_or_else(Stream::from, stream)).collect()
}

/// `source` as UTF-8 if its encoding is known, and otherwise as it is.
fn transcoded(source: Box<dyn Read>, given: Option<&'static Encoding>) -> io::Result<impl BufRead> {
    let mut source = BufReader::with_capacity(PART, source);
    let encoding = known(source.fill_buf()?, given);
    Ok(BufReader::with_capacity(
        PART,
        DecodeReaderBytesBuilder::new().encoding(encoding).build(source),
    ))
}

/// What has arrived, and the rest of its last line.
fn whole_lines(source: &mut impl BufRead, kind: InputKind) -> io::Result<Vec<u8>> {
    let mut part = source.fill_buf()?.to_vec();
    source.consume(part.len());
    if part.last().is_some_and(|&last| last != b'\n') {
        source.take(kind.megabytes << 20).read_until(b'\n', &mut part)?;
    }
    Ok(part)
}

fn name_of(argument: &OsStr) -> String {
    let name = argument.to_string_lossy();
    name.strip_prefix(' ').filter(|rest| is_negative_grid(rest)).unwrap_or(&name).to_owned()
}

fn is_inline(argument: &OsStr, kind: InputKind) -> bool {
    argument != "-" && !Path::new(argument).exists() && (kind.is_inline)(&name_of(argument))
}

/// The argument itself, or the files below a folder, with `sample2` before `sample10`. Hidden files
/// are left out.
fn expanded(argument: &OsStr) -> Vec<Result<OsString, Input>> {
    if !Path::new(argument).is_dir() {
        return vec![Ok(argument.to_owned())];
    }
    let failed =
        |path: &Path, failure| Err(Input { name: path.display().to_string(), text: Err(failure) });
    let walk = WalkDir::new(argument).follow_links(true).sort_by(|a, b| {
        natord::compare(&a.file_name().to_string_lossy(), &b.file_name().to_string_lossy())
    });
    let visible = walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut inputs: Vec<_> = visible
        .filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path().into())),
            Err(error) => Some(failed(
                &error.path().map_or(PathBuf::from(argument), Path::to_owned),
                Failure::new(&error),
            )),
        })
        .collect();
    if inputs.is_empty() {
        inputs.push(failed(
            Path::new(argument),
            Failure::new(pick("this folder holds no files", "esta pasta não tem arquivos")),
        ));
    }
    inputs
}

/// A file or standard input, and its length if that is known.
fn open(argument: &OsStr) -> Result<(Box<dyn Read>, u64), Failure> {
    if argument != "-" {
        let file = File::open(argument).map_err(unreadable)?;
        let length = file.metadata().map_or(0, |about| about.len());
        return Ok((Box::new(file), length));
    }
    if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Failure::new(pick(
            "only one input can come from standard input",
            "só um dos textos pode vir da entrada padrão",
        )));
    }
    if io::stdin().is_terminal() {
        _ = writeln!(
            io::stderr(),
            "{}",
            pick(
                "Reading from the terminal: paste the input, then press Ctrl-D.",
                "Lendo do terminal: cole o texto e aperte Ctrl-D.",
            )
        );
    }
    Ok((Box::new(io::stdin().lock()), 0))
}

fn read_bytes(source: impl Read, known_length: u64, kind: InputKind) -> Result<Vec<u8>, Failure> {
    kind.require_room_for(known_length)?;
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(known_length as usize)
        .map_err(|_| unreadable(io::ErrorKind::OutOfMemory.into()))?;
    source.take((kind.megabytes << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    kind.require_room_for(bytes.len() as u64)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::NotFound => Failure::new(pick(
            "there is no such file, nor is this a link or a grid",
            "esse arquivo não existe, e isto também não é um link nem uma grade",
        )),
        io::ErrorKind::IsADirectory => Failure::new(pick(
            "this is a folder, where a file was expected",
            "isto é uma pasta, e esperava-se um arquivo",
        )),
        _ => Failure::new(say!("cannot be read: {error}", "não é possível ler: {error}")),
    }
}
