//! A text with one link on each line.

use super::lines::lines;
use super::link::is_address;

/// The lines of a text that each stand for a board. Blank lines and comments (`#`, `//`) do not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkList<'a> {
    /// The lines above the first link that look like words, with their numbers from 1.
    pub titles: Vec<(usize, &'a str)>,
    /// All the other lines, with their numbers. One that holds no link fails when it is read.
    pub entries: Vec<(usize, &'a str)>,
}

impl<'a> LinkList<'a> {
    /// Sorts the lines of `text`. No link is read yet.
    pub fn split(text: &'a str) -> Self {
        let mut list = Self { titles: Vec::new(), entries: Vec::new() };
        for line in lines(text).filter(|line| !line.is_comment()) {
            let is_title = list.entries.is_empty()
                && !is_address(line.text)
                && line.text.matches('/').count() < 3;
            if is_title { &mut list.titles } else { &mut list.entries }
                .push((line.number, line.text));
        }
        list
    }
}
