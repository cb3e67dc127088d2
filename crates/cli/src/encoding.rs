//! The bytes of a file as text.

use chardetng::EncodingDetector;
use encoding_rs::Encoding;
use quadrat_core::{pick, say};
use quadrat_render::shortened;

/// A grid has too few words to tell its language by. This makes the guess lean to Western Europe, where
/// a lone `½` or `õ` would otherwise be taken for a letter of another code page.
const LIKELY_COUNTRY: &[u8] = b"pt";

/// The encoding that a name such as `windows-1251` stands for.
pub fn named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(pick(
        "give the name of an encoding, such as windows-1251, latin1 or utf-16",
        "dê o nome de uma codificação, como windows-1251, latin1 ou utf-16",
    ))
}

/// A byte-order mark overrides a `given` encoding. A guess is told in a note about the input `name`.
pub fn decoded(
    bytes: Vec<u8>,
    given: Option<&'static Encoding>,
    name: &str,
    warn: &dyn Fn(&str),
) -> String {
    match known(&bytes, given) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => {
            String::from_utf8(bytes).unwrap_or_else(|error| guessed(error.as_bytes(), name, warn))
        }
    }
}

/// The encoding of a file that starts with these bytes, if it need not be guessed.
pub fn known(start: &[u8], given: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
    // UTF-16 without a mark would pass for UTF-8, with a zero byte beside each Latin character.
    marked.or(given).or(match start {
        [1..=255, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0, 1..=255, ..] => Some(encoding_rs::UTF_16BE),
        _ => None,
    })
}

fn guessed(bytes: &[u8], name: &str, warn: &dyn Fn(&str)) -> String {
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(LIKELY_COUNTRY), false).decode(bytes);
    warn(&say!(
        "{}: this is not UTF-8, and is guessed to be {}; if its letters come out wrong, name its encoding with the option `encoding`",
        "{}: isto não é UTF-8, e parece ser {}; se as letras saírem erradas, indique a codificação com a opção `encoding`",
        shortened(name),
        encoding.name()
    ));
    text.into_owned()
}
