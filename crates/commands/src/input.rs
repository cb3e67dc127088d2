//! A text that a command is to read.

use crate::failure::Failure;

/// What an argument should hold.
#[derive(Clone, Copy)]
pub struct InputKind {
    /// Tells the thing itself from the name of a file that does not exist.
    pub is_inline: fn(&str) -> bool,
    /// The limit on a file's size.
    pub megabytes: u64,
}

/// The text that an argument stands for.
pub struct Input {
    /// The argument as it was typed, or the path of a file in a folder. A request's only text needs
    /// no name, and has the empty one.
    pub name: String,
    /// The text, or why it cannot be had.
    pub text: Result<String, Failure>,
}

/// The name of the board or square that starts on `line` of an input that has several.
pub(crate) fn name_of_part(input: &str, line: usize) -> String {
    format!("{}:{line}", if input.is_empty() { "input" } else { input })
}

/// `text` after the name of its input, if that has one.
pub(crate) fn labelled(name: &str, text: &str) -> String {
    if name.is_empty() { text.to_owned() } else { format!("{name}: {text}") }
}
