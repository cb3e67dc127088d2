//! The engine's commands for Latin squares.

use quadrat::latin::{
    self, DesignKind, Experiment, ReadOptions, Symbols, read_partials, read_squares,
};
use quadrat::{Budget, Goal};
use quadrat_render::csv;
use quadrat_render::print::{Draw, Overlay};
use serde::Deserialize;
use serde_json::json;

use crate::Request;
use crate::reply::{Answer, Reply, json};

/// A page cannot show more.
const MAX_ORDER: usize = 100;
const MAX_CELLS: usize = 30_000;
const MAX_REPLICATES: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Fields {
    input: String,
    order: usize,
    count: Option<usize>,
    /// For each square that is made.
    symbols: Vec<String>,
    colours: bool,
    design: String,
    treatments: String,
    replicates: Option<usize>,
    seed: u64,
}

pub(crate) fn answer(command: &str, request: &Request, fields: &Fields, budget: &Budget) -> Answer {
    let options = ReadOptions::default();
    let squares = || {
        let read = read_squares(&fields.input, &options);
        read.map(|squares| squares.into_iter().map(|square| square.value).collect::<Vec<_>>())
    };
    match command {
        "mols" => mols(request, fields, budget),
        "design" => design(request, fields),
        "check" => json(&latin::check(&squares()?, budget)?),
        "extend" => json(&latin::extend(&squares()?, budget)?),
        "complete" => json(&latin::complete(&fields.input.parse()?, Goal::Uniqueness, budget)?),
        // The squares as they were understood, full or not, with their faults.
        "read" => match (read_partials(&fields.input, &options), squares()) {
            (Ok(partials), _)
                if partials
                    .iter()
                    .any(|partial| partial.value.indices().values().contains(&None)) =>
            {
                let mut problems = Vec::new();
                for (number, partial) in (1..).zip(&partials) {
                    problems.extend(latin::clashes(&partial.value).into_iter().map(
                        |mut problem| {
                            problem.squares = vec![number];
                            problem
                        },
                    ));
                }
                json(
                    &json!({"squares": partials.iter().map(|partial| &partial.value).collect::<Vec<_>>(), "problems": problems}),
                )
            }
            (_, Ok(squares)) => json(
                &json!({"problems": latin::check(&squares, budget)?.problems, "squares": squares}),
            ),
            (Err(error), _) | (_, Err(error)) => Err(error.into()),
        },
        _ => Err(request.unknown()),
    }
}

fn mols(request: &Request, fields: &Fields, budget: &Budget) -> Answer {
    let Fields { order, count, .. } = *fields;
    if order > MAX_ORDER {
        return Err(format!(
            "the app shows orders up to {MAX_ORDER}; `quadrat latin mols` builds larger ones"
        )
        .into());
    }
    let (builds, fitting) =
        (latin::table(order..=order)?[0].builds, (MAX_CELLS / (order * order)).min(MAX_ORDER));
    if count.is_some_and(|count| count > fitting && (count <= builds || order == 1)) {
        return Err(format!("the app shows up to {fitting} squares of this order").into());
    }
    let mut set = latin::mols(order, count.or(Some(builds.min(fitting))), budget)?;
    for (square, symbols) in set.squares.iter_mut().zip(&fields.symbols) {
        square.rename(Symbols::parse(symbols, order)?)?;
    }
    request.json_or_picture(&set, if fields.colours { &[Overlay::Colours] } else { &[] }, |look| {
        set.squares.draw(look)
    })
}

fn design(request: &Request, fields: &Fields) -> Answer {
    let kind = DesignKind::ALL
        .iter()
        .find(|kind| kind.name() == fields.design)
        .ok_or("the design must be latin, graeco or williams")?;
    let mut experiment = Experiment::new(*kind, Symbols::from_list(&fields.treatments)?);
    experiment.replicates = fields.replicates.unwrap_or(1);
    if experiment.replicates > MAX_REPLICATES {
        return Err(format!("the app makes up to {MAX_REPLICATES} replicates").into());
    }
    let design = latin::design(&experiment, fields.seed)?;
    match (request.format.as_deref(), &design.reason) {
        (Some(_), Some(reason)) => Err(format!("there is no such design: {reason}").into()),
        (Some("csv"), _) => {
            let mut bytes = Vec::new();
            csv::write(design.field_book(), true, &mut bytes)?;
            Ok(Reply::of("csv", bytes))
        }
        _ => request.json_or_picture(&design, &[], |look| design.draw(look)),
    }
}
