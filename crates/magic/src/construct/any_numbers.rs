//! Chooses the numbers where the recipe leaves them open: distinct integers, wherever there are any.

use num_integer::Integer;
use quadrat_core::{Error, Existence, Meter, say};

use super::from_set::by_search;
use super::made::{Made, Recipe};
use super::pattern::{Base, Cells, Pattern};
use super::progression::{formula, progression};
use crate::Property::*;
use crate::formulas::{Formula, Method};
use crate::impossibility::theorems;
use crate::task::normal_sum;
use crate::{Number, Numbers, Rules};

/// Up to this order, a whole sum that no progression of integers has is met by searching.
const MAX_ORDER_WITH_A_GAP: usize = 20;

/// The numbers are free here, so only a theorem that holds for all numbers may say "none".
pub(super) fn with_any_numbers(recipe: &Recipe, meter: &mut Meter) -> Result<Made, Error> {
    let (order, properties) = (recipe.order, &recipe.rules.properties);
    if let Some(reason) = theorems::against_any_numbers(order, properties) {
        return Ok(Made::without_square(Existence::None, reason));
    }
    let repeats = theorems::against_distinct(order, properties);
    let base = match formula(recipe)? {
        Some(formula) => Base::Normal(formula),
        None if repeats.is_some() => Base::Constant { order },
        None if needs_its_own_formula(recipe) => return Ok(Made::no_construction()),
        None => Base::Alternating { order, is_associative: recipe.has(Associative) },
    };
    let (first, step) = match (&base, &recipe.rules.sum) {
        (Base::Normal(_), _) | (_, None) => progression(recipe),
        (_, Some(sum)) => (first_for(sum, base.line_sum(), order), 1.into()),
    };
    let divisor = theorems::divisor_of_sum(order, properties);
    let whole_sum = recipe.rules.sum.as_ref().filter(|sum| sum.is_integer());
    let (mut reason, mut integers) = (None, None);
    match whole_sum {
        Some(sum) if !(sum / &Number::of(divisor)).is_integer() => {
            reason = Some(say!(
                "no such square of integers has the sum {sum}, which is no multiple of {divisor}",
                "nenhum quadrado desses com números inteiros tem soma {sum}, que não é múltiplo de {divisor}"
            ));
        }
        Some(sum) if !first.is_integer() && recipe.method.is_none() => {
            if let Some(made) = search_with_a_gap(recipe, sum, meter)? {
                return Ok(made);
            }
            integers = in_integers(recipe, &base, sum);
        }
        _ => {}
    }
    let (pattern, scale) = integers.unwrap_or((base.into(), (first, step)));
    let made = Made::from_pattern(recipe, pattern, scale, meter)?;
    let repeats = repeats.map(|why| {
        say!(
            "its numbers cannot all differ: {why}",
            "os números não podem ser todos diferentes: {why}"
        )
    });
    Ok(Made { reason: made.reason.or(repeats).or(reason), ..made })
}

/// Whether it has a property that only its own formula gives, and that raising any cells would spoil.
fn needs_its_own_formula(recipe: &Recipe) -> bool {
    let has_border = recipe.order > 4 && (recipe.has(Concentric) || recipe.has(Bordered));
    has_border || [Bimagic, Trimagic, Franklin].into_iter().any(|property| recipe.has(property))
}

/// What the 1 of a pattern must become, for its lines to go from `pattern_sum` to `sum`.
fn first_for(sum: &Number, pattern_sum: i64, order: usize) -> Number {
    (sum - &pattern_sum.into()) / &Number::of(order) + &1.into()
}

/// Searches among consecutive integers with one gap, which span a smaller range than a raised pattern.
fn search_with_a_gap(
    recipe: &Recipe,
    sum: &Number,
    meter: &mut Meter,
) -> Result<Option<Made>, Error> {
    let is_plain = recipe.rules.properties.iter().all(|&property| property == SemiMagic);
    let Some(numbers) = integers_with_a_gap(recipe.order, sum).filter(|_| is_plain) else {
        return Ok(None);
    };
    let rules = Rules { numbers: Some(numbers), ..recipe.rules.clone() };
    Ok(Some(by_search(recipe, &rules, meter)?).filter(|made| made.status != Existence::None))
}

/// Consecutive integers, of which the last `order` are raised by what the sum still lacks.
pub(crate) fn integers_with_a_gap(order: usize, sum: &Number) -> Option<Numbers> {
    let lack = (sum - &normal_sum(order))
        .to_i64()
        .filter(|_| (4..=MAX_ORDER_WITH_A_GAP).contains(&order))?;
    let (shift, gap) =
        (Number::from(lack.div_euclid(order as i64)), Number::from(lack.rem_euclid(order as i64)));
    let number = |place: usize| {
        Number::of(place)
            + &shift
            + if place > order * order - order { &gap } else { &Number::ZERO }
    };
    Some(Numbers::list((1..=order * order).map(number)))
}

/// Raises some cells until a shift of all by an integer gives the sum.
fn in_integers(recipe: &Recipe, base: &Base, sum: &Number) -> Option<(Pattern, (Number, Number))> {
    let order = recipe.order;
    let raise = |cells: Cells| {
        // Raised numbers must not meet the others.
        let least = if matches!(cells, Cells::Largest { .. }) { 1 } else { base.largest() };
        let first = |gap| first_for(sum, base.line_sum() + gap * cells.per_line() as i64, order);
        let gap = (least..least + order as i64).find(|&gap| first(gap).is_integer())?;
        let scale = (first(gap), 1.into());
        Some((Pattern { base: base.clone(), raised: Some((cells, gap)), shuffle: None }, scale))
    };
    let in_twos = || {
        let first = first_for(sum, 2 * base.line_sum() - order as i64, order);
        first.is_integer().then(|| (base.clone().into(), (first, 2.into())))
    };
    raisable(recipe, base).into_iter().find_map(raise).or_else(in_twos)
}

/// The cells that can be raised with no loss of the properties, the best first.
fn raisable(recipe: &Recipe, base: &Base) -> Vec<Cells> {
    if needs_its_own_formula(recipe) {
        return Vec::new();
    }
    let order = recipe.order;
    let has_pairs = recipe.has(Associative) || recipe.has(MostPerfect);
    let largest = match base {
        Base::Normal(Formula { method, .. }) => match method {
            Method::Complement | Method::MostPerfect => Some(order / 2),
            Method::Knight if !has_pairs => Some(order.gcd(&3)),
            Method::Siamese if !has_pairs && recipe.has(SemiMagic) => Some(1),
            _ => None,
        },
        Base::Constant { .. } if order > 2 => return Vec::new(),
        _ => None,
    };
    let others = (!has_pairs).then(|| {
        if recipe.has(Pandiagonal) {
            Cells::Band { width: order.gcd(&6) }
        } else {
            Cells::transversal(order)
        }
    });
    largest.map(|per_line| Cells::Largest { per_line }).into_iter().chain(others).collect()
}
