//! Finds the board in a link, however it was pasted.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use quadrat_core::{ReadError, pick, say};

use super::lines::{Line, lines};
use super::{Document, link_body, pzprv3};

/// The site's own spelling, and the puzzle's real name.
const NAMES: [&str; 2] = ["evolmino", "evolomino"];
/// Each redirect that wraps a link encodes it once more.
const MAX_ENCODINGS: usize = 4;
/// Where a link's query goes on, or the text round the link does.
const ENDS: &[char] = &['&', '?', '#', '"', '\'', '>', ')', ']', ',', ';', '|', '`', '”', '’', '»'];

/// Whether `text` has an Evolomino link in it, sound or not.
pub fn holds_link(text: &str) -> bool {
    text.contains("evol") && lines(text).any(|line| after_name(&decoded(line.text)).is_some())
}

/// Whether the line is meant as a link, perhaps to something else.
pub(super) fn is_address(line: &str) -> bool {
    holds_link(line)
        || line.trim_start().starts_with("http")
        || line.contains("p?")
        || line.contains("p.html?")
}

fn decoded(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for _ in 0..MAX_ENCODINGS {
        match percent_decode_str(&text).decode_utf8_lossy() {
            Cow::Owned(plainer) => text = Cow::Owned(plainer),
            Cow::Borrowed(_) => break,
        }
    }
    text
}

/// What follows `evolmino/`, or a variant such as `evolmino_edit/`.
fn after_name(text: &str) -> Option<&str> {
    let matches = NAMES.into_iter().flat_map(|name| text.match_indices(name));
    let mut tails = matches.filter_map(|(at, name)| {
        let rest = &text[at + name.len()..];
        let rest = ["/", "_edit/", "_play/"].into_iter().find_map(|end| rest.strip_prefix(end))?;
        // The real name is also a likely name for a folder.
        let is_in_link =
            name == NAMES[0] || text[..at].ends_with(['?', '&']) || starts_with_size(rest);
        is_in_link.then_some(rest)
    });
    let first = tails.next()?;
    Some(std::iter::once(first).chain(tails).find(|rest| starts_with_size(rest)).unwrap_or(first))
}

fn starts_with_size(rest: &str) -> bool {
    let is_number =
        |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    rest.split('/').skip_while(|part| part.starts_with("v:")).take(2).filter(is_number).count() == 2
}

pub(super) fn read(text: &str) -> Result<Document, ReadError> {
    let mut addresses = lines(text).filter(|line| is_address(line.text));
    let Some(line) = addresses.next().or_else(|| lines(text).next()) else {
        return Err(ReadError::new(pick(
            "there is no link here: the input is empty",
            "não há link aqui: o texto está vazio",
        )));
    };
    if let Some(second) = addresses.next() {
        return Err(second.error(pick(
            "this is a second link, where one board was expected",
            "este é um segundo link, e esperava-se um só tabuleiro",
        )));
    }
    let has_one_line = lines(text).nth(1).is_none();
    read_line(line.text).map_err(|mut error| {
        error.line = (!has_one_line).then_some(line.number);
        error
    })
}

/// Columns count in the link as it is once percent-encoding is undone.
fn read_line(text: &str) -> Result<Document, ReadError> {
    let text = decoded(text).replace(['\n', '\r'], "/");
    let line = lines(&text).next();
    let Some((line, rest)) = line.and_then(|line| Some((line, after_name(line.text)?))) else {
        return Err(ReadError::new(pick(
            "this is no Evolomino link: expected https://puzz.link/p?evolmino/WIDTH/HEIGHT/…",
            "isto não é um link de Evolomino: esperava-se https://puzz.link/p?evolmino/LARGURA/ALTURA/…",
        )));
    };
    let name_end = line.text.len() - rest.len();
    if let Some(start) = line.text[..name_end].rfind("pzprv3") {
        return read_embedded_file(line.part(&line.text[start..]));
    }
    let end = rest.find(|character: char| character.is_whitespace() || ENDS.contains(&character));
    let (link, beyond) = rest.split_at(end.unwrap_or(rest.len()));
    let document = read_parts(line.part(link.trim_end_matches(['/', '.'])))?;
    // A tracking parameter may repeat the link; after a space or a comma it is another board.
    match beyond.find(|character: char| character.is_whitespace() || ",;".contains(character)) {
        Some(gap) if after_name(&beyond[gap..]).is_some() => {
            Err(line.part(&beyond[gap..]).error(pick(
                "a second link follows: put each on a line of its own",
                "segue-se um segundo link: ponha cada um na sua linha",
            )))
        }
        _ => Ok(document),
    }
}

fn read_parts(link: Line) -> Result<Document, ReadError> {
    let mut parts = link
        .text
        .split('/')
        .map(|part| link.part(part))
        .skip_while(|part| part.text.starts_with("v:"));
    let end = link.part(&link.text[link.text.len()..]);
    let cut_off = || {
        end.error(pick(
            "the link is cut off before its size: copy the whole link again",
            "o link está cortado antes do tamanho: copie o link inteiro de novo",
        ))
    };
    let width = parts
        .next()
        .filter(|part| !part.is_blank())
        .ok_or_else(cut_off)?
        .side(pick("width", "largura"))?;
    let height = parts.next().ok_or_else(cut_off)?.side(pick("height", "altura"))?;
    let body = parts.next().unwrap_or(end);
    let puzzle = link_body::read(width, height, body.text, body.column())?;
    match parts.find(|part| !part.is_blank()) {
        Some(extra) => Err(extra.error(say!(
            "the link goes on after the board, with {}",
            "o link continua depois do tabuleiro, com {}",
            extra.quoted()
        ))),
        None => {
            let flag = link.text.split('/').next().filter(|part| part.starts_with("v:"));
            Ok(Document::from(puzzle).with_variant(flag))
        }
    }
}

/// A whole pzprv3 file, with `/` for its line ends.
fn read_embedded_file(file: Line) -> Result<Document, ReadError> {
    let text = file.text.split(['&', '"', '>']).next().unwrap_or_default();
    pzprv3::read_lines(file.part(text).split(|character| character == '/'))
}
