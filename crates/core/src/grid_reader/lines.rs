//! The lines of a text, and things that know the line that they came from.

/// One of the things that a text holds, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located<T> {
    /// The line, from 1.
    pub line: usize,
    /// The thing.
    pub value: T,
    /// What was left out or assumed in reading it, such as a title or labels. Each is a clause for
    /// people.
    pub notes: Vec<String>,
}

impl<T> Located<T> {
    #[doc(hidden)]
    pub fn new(line: usize, value: T) -> Self {
        Self { line, value, notes: Vec::new() }
    }

    /// Something else in the same place, with the same notes.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Located<U> {
        Located { line: self.line, value: convert(self.value), notes: self.notes }
    }
}

/// A piece of the text that holds one row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
}

/// The lines of `text` with their numbers, whichever way they end.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// How many lines end within `text`.
pub fn line_ends(text: &str) -> usize {
    numbered_lines(text).count() - usize::from(!text.is_empty() && !text.ends_with('\n'))
}

const FENCE: &str = "```";

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with(FENCE)
}

/// `text` without the fences of a Markdown code block that is all of it. Its lines keep their numbers.
pub fn unfenced(text: &str) -> &str {
    let inside = || {
        let rest = text
            .trim_start_matches('\u{feff}')
            .strip_prefix(FENCE)?
            .trim_end()
            .strip_suffix(FENCE)?;
        Some(&rest[rest.find(['\r', '\n'])?..]).filter(|inside| !inside.contains(FENCE))
    };
    inside().unwrap_or(text)
}
