//! Users' text, made safe to show.

/// A user's text with its control characters escaped, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// An input's name for people. A board given in place of a path can be thousands of characters.
pub fn shortened(name: &str) -> String {
    const START: usize = 60;
    const END: usize = 40;
    let length = name.chars().count();
    if length <= START + END + 20 {
        return printable(name);
    }
    let start: String = name.chars().take(START).collect();
    let end: String = name.chars().skip(length - END).collect();
    printable(&format!("{start}…{end}"))
}
