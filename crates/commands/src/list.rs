//! All the commands. Each subject lists its own, in its `mod.rs`.

use crate::command::{Entry, Subject};
use crate::{evolomino, latin, magic};

/// The subjects, with their commands.
pub const SUBJECTS: &[Subject] = &[evolomino::SUBJECT, latin::SUBJECT, magic::SUBJECT];

/// The command that two words name, such as `evolomino` and `solve`.
pub fn find_command(subject: &str, name: &str) -> Option<Entry> {
    let commands = SUBJECTS.iter().find(|listed| listed.name == subject)?.commands;
    commands.iter().copied().find(|entry| (entry.definition)().get_name() == name)
}
