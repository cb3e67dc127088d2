//! Counts and lists magic squares.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use quadrat_core::{Budget, Count, Error, Goal, Meter, Status, pick, say};
use serde::Serialize;

use crate::check::verify_answer;
use crate::completion::complete_task;
use crate::number::Exact;
use crate::pool::System;
use crate::search::{self, Images, order_five};
use crate::task::Task;
use crate::{Numbers, Partial, Pool, Property, Rules, Square, symmetries};

/// A number of magic squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Census {
    /// The squares in every orientation.
    #[serde(flatten)]
    pub count: Count,
    /// The same with turned and mirrored copies counted once; only where there are no clues.
    /// It is a lower bound if the count is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub up_to_symmetry: Option<u64>,
    /// The numbers that were used.
    pub numbers: Numbers,
    /// The pool that they were taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<Pool>,
}

/// Which squares a list shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forms {
    /// Every one.
    #[default]
    All,
    /// Only those in Frénicle's standard form. The square must have no clues.
    Standard,
}

/// Counts the completions of a square; for all squares of an order, give [`Partial::empty`].
pub fn count(partial: &Partial, rules: &Rules, budget: &Budget) -> Result<Census, Error> {
    let (task, meter) = (Task::new(partial, rules)?, Meter::start(budget));
    if task.needs_the_pool_search() {
        return from_a_pool(&task, &mut Meter::start(budget), |system, cap, _| {
            Ok(system.count(cap, &meter))
        });
    }
    if task.set.is_none() || task.why_impossible().is_some() {
        return list(partial, rules, Forms::All, budget, |_| ControlFlow::Continue(()));
    }
    let is_empty = task.is_empty();
    let is_narrowed = task
        .properties
        .iter()
        .any(|property| !matches!(property, Property::Normal | Property::SemiMagic));
    if is_empty && !is_narrowed && task.numbers.as_progression().is_some() && task.order() > 5 {
        return Err(Error::TooLarge(say!(
            "order {} is too large to count. Order 6 took Hidetoshi Mino tens of thousands of GPU hours; his figure is 17753889197660635632 up to symmetry. Give clues, a property or the option `limit`",
            "a ordem {} é grande demais para contar. A ordem 6 custou a Hidetoshi Mino dezenas de milhares de horas de GPU; o número dele é 17753889197660635632, a menos de simetria. Dê pistas, uma propriedade ou a opção `limit`",
            task.order()
        )));
    }
    let (count, up_to_symmetry) = if let Some(centre) = order_five_centre(&task) {
        let count = order_five::count(centre, &meter);
        (count, (count.count / 8) as u64)
    } else if let Some(count) = is_empty.then(|| search::count_by_classes(&task, &meter)).flatten()
    {
        (count, u64::try_from(count.count / 8).unwrap_or(u64::MAX))
    } else if is_empty {
        let (images, classes) = (Images::new(task.order()), AtomicU64::new(0));
        let weight = |ranks: &[u16]| {
            images
                .orientations_if_standard(ranks)
                .inspect(|_| _ = classes.fetch_add(1, Ordering::Relaxed))
                .unwrap_or(0)
        };
        (search::tally(&task, true, &meter, &weight), classes.into_inner())
    } else {
        (search::tally(&task, false, &meter, &|_| 1), 0)
    };
    Ok(Census {
        count,
        up_to_symmetry: is_empty.then_some(up_to_symmetry),
        numbers: task.numbers,
        pool: None,
    })
}

/// Shows each completion to `visit`, until that breaks off.
pub fn list(
    partial: &Partial,
    rules: &Rules,
    forms: Forms,
    budget: &Budget,
    mut visit: impl FnMut(&Square) -> ControlFlow<()>,
) -> Result<Census, Error> {
    let task = Task::new(partial, rules)?;
    let mut meter = Meter::start(budget);
    let (is_empty, only_standard) = (task.is_empty(), forms == Forms::Standard);
    if only_standard && !is_empty {
        return Err(Error::Invalid(
            pick(
                "clues fix the orientation, so there are no standard forms to choose",
                "as pistas fixam a posição do quadrado, logo não há forma padrão a escolher",
            )
            .to_owned(),
        ));
    }
    if task.needs_the_pool_search() {
        return from_a_pool(&task, &mut meter, |system, cap, meter| {
            let (mut count, mut veto) = (0, Ok(()));
            let outcome = system.each(cap, meter, &mut |square| {
                if only_standard && symmetries(&square).is_ok_and(|all| all.standard_form != square)
                {
                    return ControlFlow::Continue(());
                }
                count += if only_standard { orientations(&task) } else { 1 };
                veto = verify_answer(&square, &task);
                if veto.is_ok() { visit(&square) } else { ControlFlow::Break(()) }
            });
            veto?;
            Ok(Count::new(count, outcome.map(|flow| flow.is_continue())))
        });
    }
    let images = Images::new(task.order());
    let mut count = 0;
    let mut classes = 0;
    let mut veto = Ok(());
    let outcome = if task.set.is_none() || task.why_impossible().is_some() {
        let completion = complete_task(&task, Goal::Uniqueness, 0, &mut meter)?;
        if completion.verdict.status == Status::Infinite {
            return Err(Error::Invalid(pick("with any numbers there are infinitely many squares: name a set with the option `numbers`, or see them all with `complete`", "com números quaisquer há infinitos quadrados: indique um conjunto com a opção `numbers`, ou veja todos com `complete`").to_owned()));
        }
        let in_shard = completion.verdict.solutions.iter().take(meter.shard().share_of(1));
        in_shard.for_each(|square| _ = (visit(square), count += 1, classes += 1));
        completion.verdict.stopped.map_or(Ok(ControlFlow::Continue(())), Err)
    } else {
        search::each(&task, only_standard, &mut meter, &mut |found| {
            let orientations = images.orientations_if_standard(found.ranks);
            classes += u64::from(orientations.is_some());
            count += if only_standard { orientations.unwrap_or(0) } else { 1 };
            if only_standard && orientations.is_none() {
                return ControlFlow::Continue(());
            }
            let square = found.square();
            veto = verify_answer(&square, &task);
            if veto.is_ok() { visit(&square) } else { ControlFlow::Break(()) }
        })
    };
    veto?;
    let count = Count::new(count, outcome.map(|flow| flow.is_continue()));
    // A list that breaks off may have met a class, and not yet its standard form.
    let classes =
        if count.complete { classes } else { classes.max(count.count.div_ceil(8) as u64) };
    Ok(Census {
        count,
        up_to_symmetry: is_empty.then_some(classes),
        numbers: task.numbers,
        pool: None,
    })
}

/// Different numbers differ in each of their orientations.
fn orientations(task: &Task) -> u128 {
    if task.order() == 1 { 1 } else { 8 }
}

/// `count` is given the largest number that a completion can have.
fn from_a_pool(
    task: &Task,
    meter: &mut Meter,
    count: impl FnOnce(&System, i64, &mut Meter) -> Result<Count, Error>,
) -> Result<Census, Error> {
    let endless = || {
        Error::Invalid(say!(
            "nothing bounds the numbers of this pool, so there may be infinitely many squares: give the option `sum`, or a set as the pool",
            "nada limita os números, logo pode haver infinitos quadrados: use a opção `sum`, ou escolha entre os números de uma lista"
        ))
    };
    let count = match System::of(task, meter)?.ok().filter(|_| task.why_impossible().is_none()) {
        Some(system) => count(&system, system.bound().ok_or_else(endless)?, meter)?,
        None => Count::new(0, Ok(true)),
    };
    // The images of a square may fall to different shards.
    let has_classes = task.is_empty() && meter.shard().is_whole();
    let up_to_symmetry = has_classes.then(|| count.count.div_ceil(orientations(task)) as u64);
    Ok(Census { count, up_to_symmetry, numbers: task.numbers.clone(), pool: task.pool.clone() })
}

/// `Some` if these are the plain squares of order 5 in evenly spaced numbers, with no clue but
/// perhaps the centre.
fn order_five_centre(task: &Task) -> Option<Option<usize>> {
    let (first, step) = task.numbers.as_progression()?;
    let centre = task.partial.0.values().get(12)?.as_ref();
    let is_plain =
        task.order() == 5 && task.properties.iter().all(|&property| property == Property::Normal);
    (is_plain && task.partial.givens().count() == usize::from(centre.is_some()))
        .then(|| centre.and_then(|centre| Some(((centre - &first) / &step).to_index()? + 1)))
}
