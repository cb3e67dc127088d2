//! Recognises the format of a text, and where further boards start in it.

use super::lines::{Line, lines};
use super::link::{self, holds_link};
use super::{Format, json, printed, pzprv3, raw, text};

impl Format {
    /// The format that `text` seems to be in, by the first line that only one of them could have.
    pub fn detect(text: &str) -> Option<Format> {
        let mut top = lines(text);
        let is_captioned =
            top.next().is_some_and(text::is_caption) && top.next().is_some_and(text::is_row);
        if is_captioned || printed::picture(text).is_some() {
            return Some(Self::Text);
        }
        let mut seen_link = false;
        let is_json = text.contains("\"width\"") && !holds_link(text);
        for line in lines(text) {
            if pzprv3::is_header(line) {
                return Some(Self::Pzprv3);
            } else if raw::is_start(line) {
                return Some(Self::Raw);
            } else if text::is_header(line) {
                return Some(Self::Text);
            } else if is_json && json::is_start(line) {
                return Some(Self::Json);
            } else if link::is_address(line.text) {
                seen_link = true;
            } else if !seen_link && text::is_row(line) {
                return Some(if holds_link(text) { Self::Url } else { Self::Text });
            }
        }
        seen_link.then_some(Self::Url)
    }
}

/// Where the second and later pictures or pzprv3 files start, with their titles.
pub(super) fn later_starts(text: &str) -> Vec<Line<'_>> {
    let mut starts = Vec::new();
    let mut has_board = false;
    let mut title = None;
    let mut rest = lines(text).peekable();
    while let Some(line) = rest.next() {
        let is_caption = text::is_caption(line)
            && rest.peek().is_some_and(|&next| text::is_row(next) || printed::is_heading(next));
        let is_header = text::is_header(line) || pzprv3::is_header(line);
        if is_caption || is_header {
            let start = title.take().filter(|_| is_header).unwrap_or(line);
            starts.extend(std::mem::take(&mut has_board).then_some(start));
        } else if text::is_prose(line) {
            title.get_or_insert(line);
        } else {
            (has_board, title) = (has_board || text::is_row(line), None);
        }
    }
    starts
}
