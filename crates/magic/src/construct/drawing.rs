//! Squares drawn at random: uniformly where all can be listed, and otherwise as evenly as is quick.

use std::ops::ControlFlow;

use quadrat_core::{Cell, Error, Goal, Meter, StableRng, pick};

use super::made::{Made, Recipe};
use crate::check::verify_answer;
use crate::completion::complete_task;
use crate::task::Task;
use crate::{Numbers, Partial, Property, Rules, Square, search};

const MAX_LISTED_ORDER: usize = 4;
const MAX_ORDER_DRAWN_BY_SEARCH: usize = 16;
/// A fraction of a second. A search that takes longer gives way to the shuffled formula.
const STEPS: u64 = 5_000_000;

/// Another square of the same numbers as one that was `made`, with a word on how it was drawn.
pub(super) fn redrawn(
    made: Made,
    recipe: &Recipe,
    seed: u64,
    meter: &mut Meter,
) -> Result<Made, Error> {
    let Some(square) = &made.square else { return Ok(made) };
    let (mut drawn, mut how) = (
        None,
        pick(
            "it is a formula's square with its lines shuffled, so only a tiny part of all squares can be drawn",
            "é o quadrado de uma fórmula com as filas embaralhadas, logo só uma parte mínima de todos os quadrados pode sair",
        ),
    );
    let by_search = pick(
        "it comes from a search with random choices, which finds some squares more often than others",
        "ele vem de uma busca com escolhas ao acaso, que acha alguns quadrados mais vezes do que outros",
    );
    if recipe.rules.pool.is_some() && made.method == Some("search") {
        how = by_search;
    } else if recipe.method.is_none() && recipe.order <= MAX_ORDER_DRAWN_BY_SEARCH {
        let numbers = Some(Numbers::list(square.rows().flatten()));
        let rules = Rules { numbers, pool: None, ..recipe.rules.clone() };
        let task = Task::new(&Partial::empty(recipe.order)?, &rules)?;
        if recipe.order <= MAX_LISTED_ORDER {
            drawn = uniformly(&task, seed, meter)?;
            how = pick(
                "every such square of these numbers is equally likely",
                "todos os quadrados assim com esses números têm a mesma chance",
            );
        } else if task.is_linear()
            && !task.has(Property::Franklin)
            && !task.has(Property::MostPerfect)
        {
            drawn = searched(&task, recipe.variant(), meter)?;
            how = if drawn.is_some() || made.method == Some("search") { by_search } else { how };
        }
    }
    let reason =
        Some(made.reason.as_ref().map_or(how.to_owned(), |reason| format!("{reason}; {how}")));
    Ok(Made { reason, ..drawn.map_or(made, Made::by_search) })
}

/// Left to itself, the search favours middling numbers on the diagonals. So it is first given a few
/// numbers at random, one of them in the centre, unless a property ties the cells together.
fn searched(task: &Task, seed: u64, meter: &mut Meter) -> Result<Option<Square>, Error> {
    let order = task.order();
    let mut rng = StableRng::new(seed);
    let (mut started, mut numbers) = (task.partial.clone(), task.unused().unwrap_or_default());
    rng.shuffle(&mut numbers);
    for (line, number) in [order / 2, 0, order - 2].into_iter().zip(numbers) {
        started.0[Cell::new(line, line)] = Some(number);
    }
    let is_plain = task.properties.iter().all(|&property| property == Property::Normal);
    for task in is_plain.then(|| task.with_clues(started)).iter().chain([task]) {
        let search = |meter: &mut Meter| Ok(complete_task(task, Goal::FirstSolution, seed, meter));
        let completion = meter.within_steps(STEPS, search)?.transpose()?;
        if let Some(square) = completion.and_then(|mut found| found.verdict.solutions.pop()) {
            return Ok(Some(square));
        }
    }
    meter.remaining()?;
    Ok(None)
}

/// Reservoir sampling: the k-th square of the list replaces the one that is held, with a chance of 1/k.
fn uniformly(task: &Task, seed: u64, meter: &mut Meter) -> Result<Option<Square>, Error> {
    let mut rng = StableRng::new(seed);
    let mut listed = 0;
    let mut held = None;
    _ = search::each(task, false, meter, &mut |found| {
        listed += 1;
        if rng.below(listed) == 0 {
            held = Some(found.square());
        }
        ControlFlow::Continue(())
    })?;
    held.iter().try_for_each(|square| verify_answer(square, task))?;
    Ok(held)
}
