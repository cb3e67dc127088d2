//! Explanations and hints for a terminal.

use quadrat_core::{Cell, Status, pick, say};
use quadrat_evolomino::{
    Advice, Case, Clue, Document, Explanation, Hint, MAX_NAMED, Mark, Puzzle, Step, Technique,
};

use super::picture::{Highlight, Picture};
use super::window::Window;
use crate::paragraphs::wrapped;
use crate::verdicts::describe_no_hint;

/// A heading, the board, and the numbered steps. With `pictures`, the board follows every step and
/// every case.
pub fn describe_explanation(
    puzzle: &Puzzle,
    explanation: &Explanation,
    pictures: bool,
    columns: usize,
) -> String {
    let mut document = Document::from(puzzle.clone());
    let mut text =
        format!("{}\n\n{}\n", heading(explanation), Picture::of(&document, &[]).numbered());
    text += pick("", "l2c3 é a casa da linha 2, coluna 3.\n\n");
    for (number, step) in (1..).zip(&explanation.steps) {
        let lead = format!("{number:>3}. ");
        let (technique, sentence) = (step.technique.name(), &step.text);
        // The names of the techniques are English words.
        text += &wrapped(&lead, &say!("[{technique}] {sentence}", "{sentence}"), columns);
        text += &details(&document, step, lead.len(), pictures, columns);
        document = marked(&document, &step.squares, &step.empty);
        // A step with too many cells to name speaks of the marked ones.
        let is_counted = step.squares.len() + step.empty.len() > MAX_NAMED;
        if pictures || (is_counted && step.technique != Technique::FinishedBlock) {
            text += &format!("\n{}\n", picture_of(&document, step));
        }
    }
    if !pictures && !explanation.steps.is_empty() {
        text += &format!("\n{}", Picture::of(&document, &[]).numbered());
    }
    text.trim_end().to_owned() + "\n"
}

fn heading(explanation: &Explanation) -> String {
    let steps = explanation.steps.len();
    let plural = if steps == 1 { "" } else { "s" };
    match (explanation.grade, explanation.status, explanation.stopped) {
        (Some(level), ..) => {
            format!(
                "{} ({steps} {}{plural}, {} {})",
                level.label(),
                pick("step", "passo"),
                pick("difficulty", "dificuldade"),
                explanation.difficulty.unwrap_or_default()
            )
        }
        (_, Status::Multiple, _) if !explanation.exhaustive => pick(
            "several solutions (they may share more than these steps decide)",
            "várias soluções (podem ter mais em comum do que estes passos decidem)",
        )
        .to_owned(),
        (_, _, Some(stop)) => {
            say!("unfinished ({stop})", "inacabado ({stop})")
        }
        (_, Status::None, _) => pick(
            "no solution (`audit` shows what clashes)",
            "sem solução (`audit` mostra o conflito)",
        )
        .to_owned(),
        _ => pick(
            "several solutions (the steps decide what they all share)",
            "várias soluções (os passos decidem o que é comum a todas)",
        )
        .to_owned(),
    }
}

fn marked(document: &Document, squares: &[Cell], empty: &[Cell]) -> Document {
    with_marks(document, &[(squares, Mark::Square), (empty, Mark::Empty)])
}

fn with_marks(document: &Document, changes: &[(&[Cell], Mark)]) -> Document {
    let clues = document.puzzle().clues();
    let mut marks = document.marks().cloned().unwrap_or_else(|| clues.map(|_| Mark::Undecided));
    for &(cells, mark) in changes {
        cells
            .iter()
            .filter(|&&cell| clues[cell] == Clue::Blank)
            .for_each(|&cell| marks[cell] = mark);
    }
    Document::with_marks(document.puzzle().clone(), marks).unwrap_or_else(|_| document.clone())
}

/// The marks that the steps of `because` start from.
pub(crate) fn without_wrong_marks(document: &Document, advice: &Advice) -> Document {
    with_marks(document, &[(&advice.set_aside, Mark::Undecided)])
}

fn noticed(cells: &[&[Cell]]) -> Vec<(Cell, Highlight)> {
    cells.concat().into_iter().map(|cell| (cell, Highlight::Notice)).collect()
}

/// The board after a step, or on a large board the part that it is about.
fn picture_of(after: &Document, step: &Step) -> String {
    let picture = Picture::of(after, &noticed(&[&step.squares, &step.empty]));
    picture.numbered_within(&Window::of_step(after.puzzle(), step))
}

/// The cases of a step, unless they would say nothing new: a supposition's one case is told by its
/// consequences, and the one way of a loose square is the step itself.
pub(crate) fn cases_to_tell(step: &Step) -> &[Case] {
    let is_the_step = matches!(&step.cases[..], [only] if only.fits && !step.shapes);
    if is_the_step || !step.consequences.is_empty() { &[] } else { &step.cases }
}

/// The consequences of a supposition, or the cases of another step.
fn details(
    before: &Document,
    step: &Step,
    indent: usize,
    pictures: bool,
    columns: usize,
) -> String {
    let mut text = String::new();
    let margin = " ".repeat(indent);
    let mut supposed = marked(before, &step.empty, &step.squares);
    for (number, consequence) in (1..).zip(&step.consequences) {
        text += &wrapped(&format!("{margin}{number}) "), &consequence.text, columns);
        text += &details(&supposed, consequence, indent + 3, pictures, columns);
        supposed = marked(&supposed, &consequence.squares, &consequence.empty);
    }
    let window = Window::of_cases(before.puzzle(), &step.cases);
    for (letter, case) in ('a'..).zip(cases_to_tell(step)) {
        text += &wrapped(&format!("{margin}{letter}) "), &case.text, columns);
        if pictures && step.cases.len() > 1 {
            let is_new = |&&cell: &&Cell| {
                before.puzzle().clues()[cell] == Clue::Blank
                    && before.marks().is_none_or(|marks| marks[cell] == Mark::Undecided)
            };
            let tried: Vec<_> = case.squares.iter().filter(is_new).copied().collect();
            let picture =
                Picture::of(&marked(before, &case.squares, &case.empty), &noticed(&[&tried]));
            let lines = picture.numbered_within(&window);
            text.extend(
                lines.lines().map(|line| format!("{}\n", format!("{margin}{line}").trim_end())),
            );
        }
    }
    text
}

/// The steps of a hint with their cases, and the board with what the last decides in brackets.
pub fn describe_advice(document: &Document, advice: &Advice, columns: usize) -> String {
    let told = |start: &Document, steps: &[&Step]| {
        let (mut document, mut text) = (marked(start, &[], &advice.plainly_empty), String::new());
        for (number, step) in (1..).zip(steps) {
            let lead = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            text += &wrapped(&lead, &step.text, columns);
            text += &details(&document, step, lead.len().max(2), true, columns);
            document = marked(&document, &step.squares, &step.empty);
        }
        (text, document)
    };
    match &advice.hint {
        Hint::Step(step) => {
            let (text, after) = told(document, &Vec::from_iter(advice.first.iter().chain([step])));
            format!("{text}\n{}", picture_of(&after, step))
        }
        Hint::Wrong(wrong) => {
            let picture = Picture::of(document, &[(wrong.cell, Highlight::Fault)]).numbered();
            let (because, _) =
                told(&without_wrong_marks(document, advice), &Vec::from_iter(&advice.because));
            let why =
                pick("\nWhy, from the right marks:\n", "\nO motivo, a partir das marcas certas:\n");
            let why = if because.is_empty() { "" } else { why };
            format!("{}\n{picture}{why}{because}", wrapped("", &wrong.text, columns))
        }
        hint => describe_no_hint(hint),
    }
}

/// A nudge, and the board with its place in brackets.
pub fn describe_nudge(document: &Document, place: Cell, text: &str, columns: usize) -> String {
    let picture = Picture::of(document, &noticed(&[&[place]]));
    format!("{}\n{}", wrapped("", text, columns), picture.numbered())
}
