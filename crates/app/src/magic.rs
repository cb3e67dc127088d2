//! The engine's commands for magic squares.

use quadrat::magic::{
    self, Line, Number, Partial, ReadOptions, Rules, Square, Zero, read_partials,
};
use quadrat::{Budget, Goal, ReadError};
use quadrat_render::print::{Draw, Overlay};
use serde::Deserialize;
use serde_json::json;

use crate::Request;
use crate::reply::{Answer, Refusal, json};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Fields {
    input: String,
    numbers: String,
    sum: String,
}

pub(crate) fn answer(command: &str, request: &Request, fields: &Fields, budget: &Budget) -> Answer {
    let mut rules = Rules::default();
    let named = |what: &'static str| move |error: ReadError| Refusal(format!("{what}: {error}"));
    rules.numbers = (!fields.numbers.trim().is_empty())
        .then(|| fields.numbers.parse())
        .transpose()
        .map_err(named("the numbers"))?;
    rules.sum = (!fields.sum.trim().is_empty())
        .then(|| fields.sum.parse())
        .transpose()
        .map_err(named("the sum"))?;
    // The page has empty cells for its blanks.
    let mut options = ReadOptions::default();
    options.zero = Some(Zero::Value);
    let read = read_partials(&fields.input, &options).and_then(ReadError::only_one);
    let partial = read.map_err(|error| error.message)?.value;
    let square =
        || partial.to_square().ok_or("the square has blanks: fill them, or complete it first");
    match command {
        "read" => request.json_or_picture(
            &json!({"square": partial, "lines": line_sums(&partial)?}),
            &[Overlay::Sums],
            |look| partial.draw(look),
        ),
        "check" => json(&magic::check(&square()?)),
        "symmetries" => json(&magic::symmetries(&square()?)?),
        "complete" => json(&magic::complete(&partial, &rules, Goal::Uniqueness, budget)?),
        "explain" => json(&magic::explain(&partial, &rules, request.language(), budget)?),
        _ => Err(request.unknown()),
    }
}

/// What each line adds up to so far, and whether it is full.
fn line_sums(partial: &Partial) -> Result<Vec<serde_json::Value>, Refusal> {
    let so_far = Square::new(partial.clues().map(|clue| clue.clone().unwrap_or(Number::from(0))))?;
    let is_full =
        |line: Line| line.cells(partial.order()).all(|cell| partial.clues()[cell].is_some());
    Ok(Line::all(partial.order())
        .map(|line| json!({"line": line, "sum": so_far.line_sum(line), "full": is_full(line)}))
        .collect())
}
