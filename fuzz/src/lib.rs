//! What must hold of every reader on any text: it does not panic, its error points into the text,
//! and what it read is read the same once it has been written.

use quadrat::evolomino::{
    Document, Format, Puzzle, enclosed_answer, read_partial_answer, read_puzzles,
};
use quadrat::{Budget, CancelToken, GridFormat, Labels, ReadError, Shard, latin, magic};
use quadrat_core::{Cutter, Piece, is_blank, is_word_for_blank};
use serde_json::json;

/// Gives `bytes` to every reader, and panics if one of them misbehaves.
pub fn exercise(bytes: &[u8]) {
    let text = &String::from_utf8_lossy(bytes);
    // Each input tries one of the options, as all would slow the fuzzer down.
    let choice = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>();
    let format = GridFormat::ALL.get(choice % (2 * GridFormat::ALL.len())).copied();
    let labels = Labels::ALL.get(choice % 5).copied();
    boards(text, Format::ALL[choice % Format::ALL.len()]);
    latin_squares(text, format, labels);
    catalogue(text, format == Some(GridFormat::Lines));
    magic_squares(text, format, labels);
    flags(text);
    if let Some(fields) = text.strip_prefix('{') {
        let subject = ["evolomino", "latin", "magic"][choice % 3];
        let request = format!(r#"{{"command":"{subject} read",{fields}"#);
        let limits = Budget::unlimited().with_step_limit(10_000);
        quadrat_commands::request::answer(request.as_bytes(), &limits, &CancelToken::new());
    }
}

fn located<T>(text: &str, read: Result<T, ReadError>) -> Option<T> {
    let lines = 1 + text.matches(['\n', '\r']).count();
    read.inspect_err(|error| {
        assert!(error.line.is_none_or(|line| (1..=lines).contains(&line)), "{error}")
    })
    .ok()
}

fn boards(text: &str, format: Format) {
    located(text, read_puzzles(text));
    for read in [Document::read(text), Document::read_as(text, format)] {
        let Some(document) = located(text, read) else { continue };
        enclosed_answer(text, &document);
        for written in Format::ALL.iter().flat_map(|&format| document.write(format)) {
            let again = Document::read(&written).expect(&written);
            assert_eq!(again.puzzle(), document.puzzle());
            assert!(again.marks().zip(document.marks()).is_none_or(|(new, old)| new == old));
        }
    }
    let puzzle: Puzzle = "O > . > .; # # .".parse().expect("a board");
    located(text, read_partial_answer(text, &puzzle));
}

fn latin_squares(text: &str, format: Option<GridFormat>, labels: Option<Labels>) {
    let mut options = latin::ReadOptions::default();
    options.format = format;
    options.labels = labels;
    let plan = located(text, latin::read_plan(text)).flatten();
    for square in located(text, latin::read_squares(text, &options)).into_iter().flatten() {
        let square = [square.value];
        let check = latin::check(&square, &Budget::unlimited()).expect("one square");
        let written = json!({"square": square[0]}).to_string();
        if check.valid && square[0].symbols().names().all(|name| reads_back(name, plan.is_some())) {
            let again: latin::Square = written.parse().expect(&written);
            assert_eq!(json!({"square": again}).to_string(), written);
            // A design sorts its treatments as names, and a grid puts numbers first.
            assert!(plan.is_some() || again == square[0], "{written}");
        }
    }
    for partial in located(text, latin::read_partials(text, &options)).into_iter().flatten() {
        latin::clashes(&partial.value);
    }
    for set in located(text, latin::read_partial_sets(text, &options, &[])).into_iter().flatten() {
        assert!(!set.value.is_empty());
    }
    if let Some(array) = located(text, latin::read_array(text)) {
        array.check(&Budget::unlimited()).expect("an array that was read");
    }
    if let Some(plan) = plan {
        latin::check_plan(&plan, &Budget::unlimited()).expect("a design that was read");
    }
}

/// Whether a symbol keeps its name as a cell of a square in JSON. The - of a superimposed `A-` is a blank there, a
/// treatment such as 1.0 or (1,1) is a number or two symbols, and an accent may join the letter of an escape.
fn reads_back(name: &str, is_treatment: bool) -> bool {
    let is_notation = is_treatment && name.contains(['.', '(', '\'', '+']);
    let has_accent_and_escape = !name.is_ascii() && name.contains(char::is_control);
    !(is_blank(name) || is_word_for_blank(name) || is_notation || has_accent_and_escape)
}

/// A text that arrives line by line is cut as one that arrives whole.
fn catalogue(text: &str, is_catalogue: bool) {
    // Any rule will do for the cutting, and reading each line would be slow.
    let is_square = |line: &str| line.len() % 8 == 1;
    let pieces = |parts: &[&str]| {
        let mut cutter = Cutter::new(is_catalogue);
        let cut = Vec::from_iter(parts.iter().flat_map(|part| cutter.cut(part, &is_square)));
        Vec::from_iter(cut.into_iter().chain(cutter.finish()).map(|piece| match piece {
            Piece::Squares(squares) => Ok(squares),
            Piece::Title(note) => Err(note),
        }))
    };
    assert_eq!(pieces(&[text]), pieces(&Vec::from_iter(text.split_inclusive('\n'))));
}

fn magic_squares(text: &str, format: Option<GridFormat>, labels: Option<Labels>) {
    let mut options = magic::ReadOptions::default();
    options.format = format;
    options.labels = labels;
    for square in located(text, magic::read_squares(text, &options)).into_iter().flatten() {
        let square = square.value;
        magic::check(&square);
        // As text, a lone 1010 is taken for four values.
        let plain = (square.order() > 1).then(|| square.to_string());
        for written in plain.into_iter().chain([json!({"square": square}).to_string()]) {
            assert_eq!(written.parse::<magic::Square>().expect(&written), square, "{written}");
        }
    }
    located(text, magic::read_partials(text, &options));
    options.has_letters = true;
    located(text, magic::read_puzzles(text, &options));
    if let Ok(expression) = text.parse::<magic::Expression>() {
        assert!(expression.letters().all(char::is_alphabetic));
    }
    if let Ok(pool) = text.parse::<magic::Pool>() {
        assert!(pool.to_string().parse::<magic::Pool>().is_ok(), "{pool}");
    }
}

fn flags(text: &str) {
    if let Ok(number) = text.parse::<magic::Number>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
    if let Ok(numbers) = text.parse::<magic::Numbers>() {
        assert_eq!(numbers.to_string().parse(), Ok(numbers));
    }
    if let Ok(shard) = text.parse::<Shard>() {
        assert_eq!(shard.to_string().parse(), Ok(shard));
    }
    if let Ok(symbols) = latin::Symbols::parse(text, 3) {
        assert_eq!(symbols.names().len(), 3);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_seed_and_every_past_finding_passes() {
        for folder in ["seeds", "findings"] {
            let files: Vec<_> = std::fs::read_dir(folder).unwrap().collect();
            assert!(!files.is_empty());
            for path in files.into_iter().map(|file| file.unwrap().path()) {
                println!("{}", path.display());
                super::exercise(&std::fs::read(path).unwrap());
            }
        }
    }
}
