//! Cuts a row into fields.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::GridFormat;

const BLANKS: [&str; 8] = ["", ".", "_", "?", "·", "-", "__", "null"];
/// What programs write for a missing value. Unlike the signs, these may also be names.
const WORDS_FOR_BLANKS: [&str; 11] =
    ["None", "NA", "<NA>", "N/A", "nan", "NaN", "Null", "NULL", "missing", "nothing", "--"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A row of a Markdown table, with a bar at each end.
    Bar,
    Tab,
    Semicolon,
    Comma,
    /// White space, and the bars between squares that stand side by side.
    Space,
    /// Each character is a field.
    Nothing,
}

impl Separator {
    pub(super) fn of(format: GridFormat) -> Option<Self> {
        match format {
            GridFormat::Spaces => Some(Self::Space),
            GridFormat::Tabs => Some(Self::Tab),
            GridFormat::Commas => Some(Self::Comma),
            GridFormat::Semicolons => Some(Self::Semicolon),
            GridFormat::Characters => Some(Self::Nothing),
            GridFormat::Lines => None,
        }
    }
    /// The likeliest first.
    pub(super) const ALL: [Separator; 6] =
        [Self::Bar, Self::Tab, Self::Semicolon, Self::Comma, Self::Space, Self::Nothing];

    pub(super) fn is_used_in(self, row: &str) -> bool {
        let row_alone = row.trim().trim_end_matches(';');
        match self {
            Self::Bar => row_alone.starts_with('|'),
            Self::Tab => row.contains('\t'),
            Self::Semicolon => {
                row_alone.contains(';') || row.trim_end().ends_with(";;") || row.trim() == ";"
            }
            Self::Comma => row.contains(',') && self.split(row).nth(1).is_some(),
            Self::Space => true,
            Self::Nothing => !row_alone.contains(|c| is_gap(c) || matches!(c, ',' | '"' | '(')),
        }
    }

    /// The fields of `row`, as slices of it.
    pub(super) fn split(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(match self {
            Self::Bar => {
                let inner = row.trim().strip_prefix('|').unwrap_or(row);
                inner.strip_suffix('|').unwrap_or(inner)
            }
            Self::Tab | Self::Semicolon => row,
            _ => row.trim_end().trim_end_matches(';'),
        });
        std::iter::from_fn(move || {
            let (field, after) = self.first_field(rest?)?;
            rest = after;
            Some(field)
        })
    }

    pub(super) fn first_field(self, text: &str) -> Option<(&str, Option<&str>)> {
        let mark = match self {
            Self::Bar => '|',
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
            Self::Space | Self::Nothing => {
                let text = text.trim_start_matches(|c| is_gap(c) || is_direction_mark(c));
                let first = text.chars().next()?;
                let end =
                    if self == Self::Space { field_end(text, is_gap) } else { first.len_utf8() };
                return Some((&text[..end], Some(&text[end..])));
            }
        };
        let end = field_end(text, |c| c == mark);
        Some((text[..end].trim(), text.get(end + 1..)))
    }
}

/// Where the first field ends. Within parentheses or opening quotes, nothing ends it.
fn field_end(text: &str, ends: impl Fn(char) -> bool) -> usize {
    let start = text.len() - text.trim_start_matches([' ', '\n', '\r']).len();
    let quoted = text[start..].starts_with('"').then(|| closing_quote(&text[start..])).flatten();
    let mut at = quoted.map_or(0, |length| start + length);
    while let Some(length) = text[at..].find(|c| ends(c) || c == '(') {
        at += length;
        if !text[at..].starts_with('(') {
            return at;
        }
        let mut rest = text.as_bytes()[at + 1..].iter();
        at += 1 + rest.position(|byte| b"()".contains(byte)).unwrap_or(0);
    }
    text.len()
}

/// The quote that closes the one at the start of `text`. CSV doubles a quote within a field, and
/// JSON puts a backslash before it.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    loop {
        match (bytes.get(at)?, bytes.get(at + 1)) {
            (b'"', Some(b'"')) | (b'\\', Some(b'"' | b'\\')) => at += 2,
            (b'"', _) => return Some(at),
            _ => at += 1,
        }
    }
}

/// The pieces between the `mark`s that are not within double quotes.
pub(super) fn split_outside_quotes<'a>(
    text: &'a str,
    mark: &'a str,
) -> impl Iterator<Item = &'a str> {
    let (mut rest, mut has_quotes) = (Some(text), text.contains('"'));
    std::iter::from_fn(move || {
        let text = rest?;
        let mut at = 0;
        while at < text.len() && !text.as_bytes()[at..].starts_with(mark.as_bytes()) {
            if has_quotes && text.as_bytes()[at] == b'"' {
                let length = closing_quote(&text[at..]);
                (at, has_quotes) = (at + length.unwrap_or(0), length.is_some());
            }
            at += 1;
        }
        rest = text.get(at + mark.len()..);
        Some(&text[..at])
    })
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '│')
}

/// The invisible marks that keep Hebrew letters in their columns.
fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A field without its quotes, or `None` for a blank.
pub(super) fn value(field: &str) -> Option<Cow<'_, str>> {
    Some(unquoted(field)).filter(|text| !is_blank(text) && !is_word_for_blank(text))
}

/// The text that a field stands for.
pub fn unquoted(field: &str) -> Cow<'_, str> {
    if field.bytes().all(|byte| byte.is_ascii_digit()) {
        return field.into();
    }
    let between = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    let mut text: Cow<str> = match between('"') {
        Some(inner) if inner.contains(['\\', '"']) => serde_json::from_str::<String>(field)
            .unwrap_or_else(|_| inner.replace("\"\"", "\""))
            .trim()
            .to_owned()
            .into(),
        inner => inner.or_else(|| between('\'')).unwrap_or(field).trim().into(),
    };
    if text.contains(is_direction_mark) {
        text = text.replace(is_direction_mark, "").trim().to_owned().into();
    }
    // An accent that was escaped, or stood behind a mark, has not been joined to its letter yet.
    if let Cow::Owned(joined) = composed(&text) {
        text = joined.into();
    }
    // A spreadsheet's mark for text that would be taken for a formula.
    if text.strip_prefix('\'').is_some_and(|rest| rest.starts_with(['=', '+', '-', '@'])) {
        text = text[1..].to_owned().into();
    }
    text
}

/// `text` with each accented letter as one character, where it may have been a letter and an accent.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// Whether `text` is a word such as `None`, which means an empty cell unless it is known to be a name.
pub fn is_word_for_blank(text: &str) -> bool {
    WORDS_FOR_BLANKS.contains(&text)
}

/// Whether `text` can only mean an empty cell.
pub fn is_blank(text: &str) -> bool {
    BLANKS.contains(&text)
}

/// The items of a list with commas. An item in double quotes may hold commas itself.
pub fn split_list(text: &str) -> impl Iterator<Item = String> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (item, after) = Separator::Comma.first_field(rest?)?;
        rest = after;
        let quoted = item.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
        Some(quoted.map_or(item.to_owned(), |inner| inner.replace("\"\"", "\"")))
    })
}
