//! Makes one magic square: by a formula where the numbers are evenly spaced, and otherwise by search.

mod any_numbers;
mod construction;
mod digits;
mod drawing;
mod from_set;
mod least_sum;
mod made;
mod pattern;
mod progression;
mod shuffle;
#[cfg(test)]
mod tests;

use quadrat_core::{Budget, Error, Existence, Meter, pick, require_order, say};

pub(crate) use self::any_numbers::integers_with_a_gap;
use self::any_numbers::with_any_numbers;
pub use self::construction::Construction;
use self::from_set::by_search;
pub use self::made::{Made, Recipe};
use self::progression::{by_formula, progression};
use crate::task::normal_sum;
use crate::{MAX_ORDER, Numbers, Pool, Property};

/// Makes a magic square. Its numbers are 1 to n², unless the recipe names others or another sum.
pub fn make(recipe: &Recipe, budget: &Budget) -> Result<Made, Error> {
    if recipe.least_sum
        && (recipe.rules.pool.is_none() || recipe.rules.sum.is_some() || recipe.seed.is_some())
    {
        return Err(Error::Invalid(say!(
            "the option `least_sum` takes the option `pool`, and neither a sum nor a seed",
            "a opção `least_sum` pede a opção `pool`, sem soma nem semente"
        )));
    }
    let meter = &mut Meter::start(budget);
    let made = any_square(recipe, meter)?;
    match recipe.seed {
        Some(seed) => drawing::redrawn(made, recipe, seed, meter).or_else(|error| match error {
            Error::Stopped(stop) => Ok(Made::stopped(stop)),
            other => Err(other),
        }),
        None if recipe.least_sum && made.least.is_none() => least_sum::lowered(made, recipe, meter),
        None => Ok(made),
    }
}

fn any_square(recipe: &Recipe, meter: &mut Meter) -> Result<Made, Error> {
    let Recipe { order, rules, .. } = recipe;
    require_order(*order, 1..=MAX_ORDER, pick("make", "construir"))?;
    rules.numbers.iter().try_for_each(|numbers| numbers.require_size(*order))?;
    let set = rules.numbers.as_ref().filter(|&numbers| *numbers != Numbers::ANY);
    let has_progression = recipe.start.is_some() || recipe.step.is_some();
    if set.is_some() && has_progression {
        return Err(Error::Invalid(
            pick(
                "give either a set of numbers, or a start and a step",
                "dê um conjunto de números, ou então um início e uma razão",
            )
            .to_owned(),
        ));
    }
    if let Some(pool) = &rules.pool {
        return from_a_pool(recipe, pool, meter);
    }
    let has_other_sum = rules.sum.as_ref().is_some_and(|sum| *sum != normal_sum(*order));
    let is_open = !has_progression
        && !recipe.has(Property::Normal)
        && (rules.numbers.is_some() || has_other_sum);
    match (set, set.and_then(Numbers::as_progression)) {
        (_, Some(progression)) => by_formula(recipe, progression, meter),
        (Some(_), None) if recipe.method.is_some() => Err(Error::Invalid(
            pick(
                "a method needs evenly spaced numbers",
                "um método precisa de números em progressão aritmética",
            )
            .to_owned(),
        )),
        (Some(_), None) => by_search(recipe, rules, meter),
        (None, None) if is_open => with_any_numbers(recipe, meter),
        (None, None) => by_formula(recipe, progression(recipe), meter),
    }
}

fn from_a_pool(recipe: &Recipe, pool: &Pool, meter: &mut Meter) -> Result<Made, Error> {
    if recipe.method.is_some() || recipe.start.is_some() || recipe.step.is_some() {
        return Err(Error::Invalid(
            pick(
                "the option `pool` does not go with a method, a start or a step",
                "a opção `pool` não combina com um método, um início ou uma razão",
            )
            .to_owned(),
        ));
    }
    // No positive numbers are smaller than 1 to n².
    if *pool == Pool::Positive && recipe.rules.sum.is_none() && recipe.rules.numbers.is_none() {
        let mut normal = recipe.clone();
        normal.rules.pool = None;
        normal.rules.properties.push(Property::Normal);
        let made = any_square(&normal, meter)?;
        if made.status == Existence::Found {
            return Ok(Made { least: recipe.least_sum.then_some(true), ..made });
        }
    }
    by_search(recipe, &recipe.rules, meter)
}
