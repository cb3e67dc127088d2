//! A text that a command is to read.

use quadrat_core::say;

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
#[derive(Clone)]
pub struct Input {
    /// The argument as it was typed, or the path of a file in a folder. A request's only text needs
    /// no name, and has the empty one.
    pub name: String,
    /// The text, or why it cannot be had.
    pub text: Result<String, Failure>,
}

/// A text that is read only as it is needed, and so may be of any length.
pub struct Stream<'a> {
    /// As for an [`Input`].
    pub name: String,
    /// The text in parts of whole lines. Nothing is taken after a failure.
    pub parts: Box<dyn Iterator<Item = Result<String, Failure>> + 'a>,
}

impl From<Input> for Stream<'_> {
    fn from(Input { name, text }: Input) -> Self {
        Self { name, parts: Box::new(std::iter::once(text)) }
    }
}

impl InputKind {
    /// Refuses a text of this many bytes, if that is above the limit.
    pub fn require_room_for(self, bytes: u64) -> Result<(), Failure> {
        if bytes > self.megabytes << 20 {
            return Err(Failure::new(say!(
                "the input is larger than {} MB: split it",
                "o texto tem mais de {} MB: divida-o",
                self.megabytes
            )));
        }
        Ok(())
    }
}

/// The name of the board or square that starts on `line` of an input that has several.
pub(crate) fn name_of_part(input: &str, line: usize) -> String {
    format!("{}:{line}", if input.is_empty() { "input" } else { input })
}

/// `text` after the name of its input, if that has one.
pub(crate) fn labelled(name: &str, text: &str) -> String {
    if name.is_empty() { text.to_owned() } else { format!("{name}: {text}") }
}
