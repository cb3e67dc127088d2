//! LaTeX: the text has `\begin{array}`, `\begin{tabular}` or the like for a matrix.

use super::rewritten::{Recognised, Rewritten, without_percent_comments};
use crate::{ReadError, line_ends, say};

/// These draw lines and spaces, and their argument goes with them.
const RULES_WITH_ARGUMENT: [&str; 7] =
    ["cline", "cmidrule", "cellcolor", "rowcolor", "color", "textcolor", "phantom"];
/// These draw lines and spaces, or only choose the typeface of what follows.
const DECORATIONS: &str = "hline toprule midrule bottomrule quad displaystyle bf it rm text textbf \
    textit textrm texttt emph mathbf mathit mathrm mathsf boldsymbol mbox fbox boxed underline";
const SIGNS: [(&str, &str); 13] = [
    ("varepsilon", "ε"),
    ("varphi", "φ"),
    ("aleph", "א"),
    ("beth", "ב"),
    ("gimel", "ג"),
    ("daleth", "ד"),
    ("cdot", "."),
    ("square", "."),
    ("Box", "."),
    ("spadesuit", "♠"),
    ("heartsuit", "♥"),
    ("diamondsuit", "♦"),
    ("clubsuit", "♣"),
];
/// In the order of Unicode, from α.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
    omicron pi rho varsigma sigma tau upsilon phi chi psi omega";

pub(super) fn read(text: &str) -> Recognised {
    if !text.contains("\\begin{") {
        return None;
    }
    let text = without_percent_comments(text);
    let mut tables = Vec::new();
    let mut line = 1;
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once("\\begin{") {
        line += line_ends(before);
        let name = &after[..after.find('}')?];
        rest = &after[name.len()..];
        let has_columns = matches!(name, "array" | "tabular");
        if !has_columns && !name.ends_with("matrix") {
            continue;
        }
        let Some((inside, after)) = rest[1..].split_once(&format!("\\end{{{name}}}")) else {
            return Some(Err(ReadError::new(say!(
                "\\begin{{{name}}} has no \\end",
                "\\begin{{{name}}} não tem \\end"
            ))
            .on_line(line)));
        };
        // A table may only frame another, to give it a caption.
        if inside.contains(&format!("\\begin{{{name}}}")) {
            continue;
        }
        let body = if has_columns { after_argument(after_option(inside)) } else { inside };
        let first_line = line + line_ends(&inside[..inside.len() - body.len()]);
        tables.push(Rewritten::between(body, "\\\\", first_line, row));
        (line, rest) = (line + line_ends(inside), after);
    }
    (!tables.is_empty()).then(|| tables.into_iter().collect())
}

fn row(source: &str) -> String {
    after_option(source).split('&').map(cell).collect::<Vec<_>>().join("\t")
}

/// What a cell shows, as it would be typed.
fn cell(mut source: &str) -> String {
    let mut shown = String::new();
    // A fraction's slash goes where the braces of its numerator close.
    let mut awaits_slash = false;
    while let Some(character) = source.chars().next() {
        source = &source[character.len_utf8()..];
        match character {
            '}' if std::mem::take(&mut awaits_slash) => shown.push('/'),
            '{' | '}' | '$' | '~' => {}
            '\\' => {
                let letters = source.find(|c: char| !c.is_ascii_alphabetic());
                let (name, after) = source.split_at(letters.unwrap_or(source.len()));
                source = after;
                if name.is_empty() {
                    source = source.strip_prefix([',', ';', '!', '(', ')']).unwrap_or(source);
                } else if RULES_WITH_ARGUMENT.contains(&name) {
                    source = after_argument(source);
                } else if matches!(name, "frac" | "tfrac" | "dfrac") {
                    // The space keeps the whole part of a mixed number apart.
                    shown.extend(shown.ends_with(char::is_numeric).then_some(' '));
                    awaits_slash = source.trim_start().starts_with('{');
                    if !awaits_slash {
                        let mut rest = source.trim_start().chars();
                        shown.extend(rest.next().into_iter().chain(['/']));
                        source = rest.as_str();
                    }
                } else {
                    shown += &sign(name);
                    source = source.trim_start();
                }
            }
            _ => shown.push(character),
        }
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a command shows. One that is not known stays as it is, and is a symbol like any other.
fn sign(name: &str) -> String {
    let place_in = |names: &str| names.split(' ').position(|other| other == name);
    if let Some(letter) = place_in(GREEK).and_then(|place| ('α'..='ω').nth(place)) {
        letter.to_string()
    } else if let Some((_, sign)) = SIGNS.iter().find(|(other, _)| *other == name) {
        (*sign).to_owned()
    } else if place_in(DECORATIONS).is_some() {
        String::new()
    } else {
        format!("\\{name}")
    }
}

/// What follows an optional argument, such as the `[2pt]` after `\\`.
fn after_option(source: &str) -> &str {
    source.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(source, |(_, rest)| rest)
}

/// What follows the first group in braces, which may hold others.
fn after_argument(source: &str) -> &str {
    let mut depth = 0;
    let closes = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == '}' && depth == 0
    };
    source.split_once(closes).map_or("", |(_, rest)| rest)
}
