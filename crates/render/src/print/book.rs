//! Puzzles as a book: the rules at the front, the numbered puzzles, and the answers at the back.

use quadrat_core::pick;

use super::figure::Figure;
use super::options::RenderOptions;
use super::section::Section;
use super::{BookEntry, Card, Sheet};
use crate::printable;

/// The size of answers and examples beside that of puzzles.
const SMALL: f32 = 0.62;
/// Between a puzzle and its answer on a proof sheet.
const GAP: f32 = 14.0;

/// An image has no pages, and holds only the puzzles.
pub(super) fn sections(
    sheets: Vec<Sheet>,
    has_pages: bool,
    options: &RenderOptions,
) -> Vec<Section> {
    let book = &options.book;
    let Some(Sheet { heading, mut paragraphs, .. }) = sheets.first().cloned() else {
        return Vec::new();
    };
    let entry = |(number, sheet): (usize, Sheet)| {
        let (puzzle, entry) = sheet.cards.into_iter().next().zip(sheet.puzzle)?;
        Some((puzzle.captioned(format!("{number}  ·  {}", entry.grade.label())), entry))
    };
    let mut entries: Vec<_> = (1..).zip(sheets).filter_map(entry).collect();
    let Some((_, first)) = entries.first().cloned() else { return Vec::new() };
    let title = book.title.as_deref().map(|title| printable(title).to_string());
    let is_titled = title.is_some();
    let heading = title.unwrap_or(heading);
    if book.is_proof_sheet {
        let cards = entries.into_iter().map(proof).collect();
        return vec![Section { heading, cards, scale: 0.5, is_titled, ..Section::default() }];
    }
    let has_own_pages = first.has_rules_page || book.per_page.is_some();
    let mut reminder = String::new();
    if entries.iter().all(|(_, entry)| entry.own_rule == first.own_rule) {
        reminder.extend(has_own_pages.then_some(first.own_rule.as_str()));
        paragraphs.extend((!first.own_rule.is_empty()).then_some(first.own_rule));
    } else {
        entries.iter_mut().for_each(|(puzzle, entry)| puzzle.text.clone_from(&entry.own_rule));
        paragraphs.push(
            pick("Each puzzle has its rule below it.", "Cada problema traz sua regra logo abaixo.")
                .to_owned(),
        );
    }
    paragraphs.push(
        pick("Each puzzle has exactly one answer.", "Cada problema tem uma única resposta.")
            .to_owned(),
    );
    let numbered = |(number, (puzzle, entry)): (usize, (Card, BookEntry))| {
        (puzzle, entry.answer.captioned(number.to_string()))
    };
    let (puzzles, answers) = (1..).zip(entries).map(numbered).unzip();
    if !has_pages {
        let heading = if is_titled { heading } else { String::new() };
        return vec![Section { heading, cards: puzzles, is_titled, ..Section::default() }];
    }
    let name_line = book.has_name_line.then(|| pick(["Name", "Date"], ["Nome", "Data"]));
    let rules = Section {
        heading,
        paragraphs,
        cards: (first.example)(options).unwrap_or_default(),
        scale: if first.has_rules_page { 1.0 } else { SMALL },
        name_line: name_line.filter(|_| !has_own_pages),
        ..Section::default()
    };
    let puzzles = Section {
        cards: puzzles,
        starts_page: has_own_pages,
        per_page: book.per_page,
        name_line,
        reminder,
        fills_pages: has_own_pages,
        ..Section::default()
    };
    let answers = Section {
        heading: pick("Answers", "Respostas").to_owned(),
        cards: answers,
        scale: SMALL,
        starts_page: true,
        ..Section::default()
    };
    // A worksheet has no page for its one rule, and so has its title on the pages that pupils get.
    let sections = match book.per_page.filter(|_| !first.has_rules_page) {
        Some(_) => {
            vec![Section { heading: rules.heading, paragraphs: rules.paragraphs, ..puzzles }]
        }
        None => vec![rules, puzzles],
    };
    sections.into_iter().chain((!book.omits_answers).then_some(answers)).collect()
}

/// A puzzle beside its answer, above its note.
fn proof((puzzle, entry): (Card, BookEntry)) -> Card {
    let (left, right) = (&puzzle.figure, &entry.answer.figure);
    let mut figure = Figure::new(left.width + GAP + right.width, left.height.max(right.height));
    figure.place(left, (0.0, 0.0), 1.0);
    figure.place(right, (left.width + GAP, 0.0), 1.0);
    let text = format!("{}\n{}", entry.own_rule, entry.note);
    Card { caption: puzzle.caption, figure, text, table: entry.answer.table }
}

/// A small puzzle and its answer, with a word on how it goes.
pub(super) fn worked_example(puzzle: Card, answer: Card, text: &str) -> Vec<Card> {
    let [before, after] = pick(["Example", "Its answer"], ["Exemplo", "Resposta do exemplo"]);
    vec![puzzle.captioned(before), Card { text: text.to_owned(), ..answer.captioned(after) }]
}
