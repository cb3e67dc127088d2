//! Completes partly filled squares so that they are mutually orthogonal.
//!
//! A set with few clues is often one of the constructions in disguise, which is tried first. Clause
//! learning does the rest, and alone can prove that no completion is left.

mod disguises;
mod encoding;
#[cfg(test)]
mod tests;

use quadrat_core::{Budget, CheckerVeto, Error, Goal, Meter, Verdict, pick, say};
use serde::Serialize;

use self::disguises::Disguises;
use self::encoding::Encoding;
use crate::check::verify_now;
use crate::construct::why_impossible;
use crate::{Partial, Square, clashes_in_set, complete};

/// The encoding has a variable for each pair of squares, cell and pair of symbols.
const MAX_PAIR_VARIABLES: usize = 1_000_000;

/// The completions of a partly filled set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SetCompletion {
    /// None, one or several. Each solution is a list of squares.
    #[serde(flatten)]
    pub verdict: Verdict<Vec<Square>>,
    /// Why there is none, where that needs no search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Completes squares so that each is Latin and any two are orthogonal. Solutions that differ only
/// by the names of symbols that no clue shows count as different.
pub fn complete_set(
    squares: &[Partial],
    goal: Goal,
    budget: &Budget,
) -> Result<SetCompletion, Error> {
    if let [only] = squares {
        let completion = complete(only, goal, budget)?;
        let verdict = completion.verdict.map(|square| vec![square]);
        return Ok(SetCompletion { verdict, reason: completion.reason });
    }
    let order = admitted_order(squares)?;
    if let Some(reason) = why_impossible(order, squares.len()) {
        return Ok(SetCompletion { verdict: Verdict::none(), reason: Some(reason) });
    }
    let mut meter = Meter::start(budget);
    let mut disguises = Disguises::new(squares);
    let (mut encoding, mut first) = (None, None::<Vec<Square>>);
    let verdict = Verdict::settle(goal, || {
        let found = match disguises.find(|set| first.as_ref() != Some(set)) {
            Some(set) => Ok(Some(set)),
            None => encoding
                .get_or_insert_with(|| Encoding::new(squares))
                .other_than(first.as_deref(), &mut meter),
        };
        if let Ok(Some(set)) = &found {
            verify(squares, set, first.as_deref())?;
            first = Some(set.clone());
        }
        Ok::<_, Error>(found)
    })?;
    Ok(SetCompletion { verdict, reason: None })
}

/// Refuses a set that is too large, or that breaks a rule already.
fn admitted_order(squares: &[Partial]) -> Result<usize, Error> {
    let none = || Error::Invalid(say!("no square is given", "nenhum quadrado foi dado"));
    let order = squares.first().ok_or_else(none)?.order();
    if let Some(other) = squares.iter().position(|square| square.order() != order) {
        return Err(Error::Invalid(say!(
            "square {} has order {}, but square 1 has order {order}",
            "o quadrado {} tem ordem {}, mas o quadrado 1 tem ordem {order}",
            other + 1,
            squares[other].order()
        )));
    }
    require_room(order, squares.len())?;
    clashes_in_set(squares).into_iter().next().map_or(Ok(order), |problem| Err(problem.into()))
}

pub(crate) fn require_room(order: usize, count: usize) -> Result<(), Error> {
    const MAX_SQUARES: usize = 30;
    let fits = |count: &usize| {
        (count * (count - 1) / 2).saturating_mul(order.saturating_pow(4)) <= MAX_PAIR_VARIABLES
    };
    match (1..=MAX_SQUARES).take_while(fits).count() {
        most if most >= count => Ok(()),
        most => Err(Error::TooLarge(say!(
            "{count} squares of order {order} are too large to complete as a set: the limit at this order is {most}",
            "{count} quadrados de ordem {order} são demais para completar em conjunto: o limite nesta ordem é {most}"
        ))),
    }
}

fn verify(clues: &[Partial], set: &[Square], earlier: Option<&[Square]>) -> Result<(), Error> {
    let keeps = |(partial, square): (&Partial, &Square)| {
        partial.clues().all(|(cell, symbol)| square.cells[cell] == symbol)
    };
    if !clues.iter().zip(set).all(keeps) || earlier == Some(set) {
        return Err(CheckerVeto::new(pick(
            "A completion changes a given cell, or was found twice.",
            "Uma solução muda uma casa dada, ou foi achada duas vezes.",
        ))
        .into());
    }
    verify_now(set)
}
