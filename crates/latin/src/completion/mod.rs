//! Completes partly filled squares, and counts their completions.
//!
//! Reasoning narrows the cells first. Then two searches take turns: a random walk, which finds
//! completions of large squares, and clause learning, which alone can prove that none is left. A large
//! square with few clues is tried row by row before either.

mod census;
mod choices;
mod exact;
mod line;
mod options;
mod row_by_row;
#[cfg(test)]
mod tests;
mod walk;

use quadrat_core::{
    Budget, CheckerVeto, Count, Error, Goal, Grade, Grid, Meter, StableRng, Stop, Verdict, pick,
    require_order, say,
};
use serde::Serialize;

pub(crate) use self::choices::Choices;
use self::exact::Exact;
pub(crate) use self::line::Line;
use self::options::Options;
use self::walk::Walk;
use crate::check::verify_now;
use crate::{MAX_SEARCHED_ORDER, Partial, Square, Symbols, clashes};

/// Order 10 took McKay and Rogoyski a dedicated computation, and the count of 11 outgrows 128 bits.
pub const MAX_COUNTED_ORDER: usize = 9;
/// The reduced squares of the next orders. They are quoted as their authors', and never given as a count.
const PUBLISHED: [(usize, [&str; 2], u128); 2] = [
    (10, ["McKay", "Rogoyski"], 7_580_721_483_160_132_811_489_280),
    (11, ["McKay", "Wanless"], 5_363_937_773_277_371_298_119_673_540_771_840),
];
const STEPS_IN_A_TURN: u64 = 200_000;
/// The walk's share of the steps until a first completion is found, to clause learning's one.
const WALKS_TO_A_PROOF: u64 = 6;
/// A square with more completions than this is counted by rows, if it is small enough.
const FEW_COMPLETIONS: u128 = 5000;

/// The completions of a partly filled square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// None, one or several.
    #[serde(flatten)]
    pub verdict: Verdict<Square>,
    /// Why there is none, where that needs no search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Which squares a count takes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forms {
    /// All of them.
    #[default]
    All,
    /// Those whose first row and first column are the symbols in order.
    Reduced,
}

/// Completes a square. The same square always gives the same completions, within one version.
pub fn complete(partial: &Partial, goal: Goal, budget: &Budget) -> Result<Completion, Error> {
    let mut choices = admitted(partial)?;
    if let Err(dead_end) = choices.narrow(Grade::Hard) {
        let verdict = Verdict::none();
        return Ok(Completion { verdict, reason: Some(dead_end.describe(&partial.symbols)) });
    }
    let options = Options::new(&choices);
    let mut meter = Meter::start(budget);
    let (mut walk, mut exact) = (Walk::new(&options), None);
    let mut first: Option<Vec<u32>> = None;
    let mut rng = StableRng::new(0);
    let verdict = Verdict::settle(goal, || {
        let found = row_by_row::complete(&choices, &mut rng, &mut meter).and_then(|values| {
            match values.map(|values| options.giving(&values)) {
                Some(found) if first.as_ref() != Some(&found) => Ok(Some(found)),
                _ => next_completion(&options, &mut walk, &mut exact, first.as_deref(), &mut meter),
            }
        });
        let found = match found {
            Ok(Some(found)) => found,
            other => return Ok(other.map(|_| None)),
        };
        if first.as_ref() == Some(&found) {
            return Err(CheckerVeto::new(pick(
                "The same completion was found twice.",
                "A mesma solução foi achada duas vezes.",
            ))
            .into());
        }
        let square = checked(partial, options.values(&found));
        first = Some(found);
        square.map(|square| Ok(Some(square)))
    })?;
    Ok(Completion { verdict, reason: None })
}

/// A completion other than `known`, as its options in order.
fn next_completion<'a>(
    options: &'a Options,
    walk: &mut Walk,
    exact: &mut Option<Exact<'a>>,
    known: Option<&[u32]>,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Stop> {
    let walk_steps =
        if known.is_some() { STEPS_IN_A_TURN } else { WALKS_TO_A_PROOF * STEPS_IN_A_TURN };
    let mut to_exclude = known;
    // Small squares are done long before a full turn, so the turns start short.
    let mut shortening = 256;
    loop {
        if let Some(found) =
            walk.run(walk_steps / shortening + 20 * options.len() as u64, known, meter)?
        {
            return Ok(Some(found));
        }
        let exact = exact.get_or_insert_with(|| Exact::new(options));
        to_exclude.take().into_iter().for_each(|known| exact.exclude(known));
        if let Some(answer) = exact.run(STEPS_IN_A_TURN / shortening, meter)? {
            return Ok(answer);
        }
        shortening = shortening.div_ceil(2);
    }
}

/// Counts the completions of a square, stopping at `limit` if there is one.
pub fn count_completions(
    partial: &Partial,
    forms: Forms,
    limit: Option<u128>,
    budget: &Budget,
) -> Result<Count, Error> {
    let mut choices = admitted(partial)?;
    if forms == Forms::Reduced {
        choices.require_reduced();
    }
    let mut meter = Meter::start(budget);
    if choices.narrow(Grade::Hard).is_err() {
        return Ok(Count::new(0, Ok(true)));
    }
    let can_go_by_rows = partial.order() <= census::MAX_ORDER && limit.is_none();
    // One by one is a single piece of work, which falls to the first shard.
    let is_first_shard = meter.shard().share_of(1) == 1;
    if !is_first_shard && !can_go_by_rows {
        return Ok(Count::new(0, Ok(true)));
    }
    let options = Options::new(&choices);
    let most = if can_go_by_rows { Some(FEW_COMPLETIONS) } else { limit };
    let count = Exact::new(&options)
        .count(most, &mut meter, |found| checked(partial, options.values(found)).map(|_| ()))?;
    Ok(if can_go_by_rows && !count.complete && count.stopped.is_none() {
        census::count(&choices, &meter)
    } else {
        Count::new(
            if is_first_shard { count.count } else { 0 },
            count.stopped.map_or(Ok(count.complete), Err),
        )
    })
}

/// Counts the Latin squares of an order, up to [`MAX_COUNTED_ORDER`].
pub fn count_squares(order: usize, forms: Forms, budget: &Budget) -> Result<Count, Error> {
    if let Some((_, authors, reduced)) = PUBLISHED.iter().find(|(known, ..)| *known == order) {
        let [first, second] = authors;
        return Err(Error::TooLarge(say!(
            "order {order} is too large to count. {first} and {second} found {reduced} reduced squares (OEIS A000315), and all squares are {order}! × {}! times as many. Give clues, or the option `limit`",
            "a ordem {order} é grande demais para contar. {first} e {second} acharam {reduced} quadrados reduzidos (OEIS A000315), e o total é {order}! × {}! vezes isso. Dê pistas, ou use a opção `limit`",
            order - 1
        )));
    }
    require_order(order, 1..=MAX_COUNTED_ORDER, pick("count", "contar"))?;
    // Of the reduced squares' first column only the second cell is fixed, so that the later rows stay
    // interchangeable. Each reduced square is then counted once for each order of those rows.
    let mut choices = Choices::open(order);
    (0..order).for_each(|column| choices.require(column, column));
    (1..order.min(2)).for_each(|row| choices.require(row * order, row));
    let factorial = |number: usize| (1..=number as u128).product::<u128>();
    let mut count = census::count(&choices, &Meter::start(budget));
    count.count /= factorial(order.saturating_sub(2));
    if forms == Forms::All {
        count.count *= factorial(order) * factorial(order - 1);
    }
    Ok(count)
}

/// Counts the Latin squares of an order, up to `limit`, with the counter that suits the request.
///
/// Given a limit on the count or on its time, even an order beyond [`MAX_COUNTED_ORDER`] has an
/// answer: its squares are then counted one by one.
pub fn count(
    order: usize,
    forms: Forms,
    limit: Option<u128>,
    budget: &Budget,
) -> Result<Count, Error> {
    let is_bounded = limit.is_some() || order > MAX_COUNTED_ORDER && budget.time_limit().is_some();
    if is_bounded && order <= MAX_SEARCHED_ORDER {
        let empty = Partial::new(Grid::filled(order, order, None), Symbols::digits(order))?;
        count_completions(&empty, forms, limit, budget)
    } else {
        count_squares(order, forms, budget)
    }
}

/// Whether `choices` has a completion, by clause learning alone.
pub(crate) fn has_completion(mut choices: Choices, meter: &mut Meter) -> Result<bool, Stop> {
    if choices.narrow(Grade::Medium).is_err() {
        return Ok(false);
    }
    Ok(Exact::new(&Options::new(&choices)).run(u64::MAX, meter)?.flatten().is_some())
}

pub(crate) fn admitted(partial: &Partial) -> Result<Choices, Error> {
    require_order(partial.order(), 1..=MAX_SEARCHED_ORDER, pick("complete", "completar"))?;
    match clashes(partial).into_iter().next() {
        Some(problem) => Err(problem.into()),
        None => Ok(Choices::of(partial)),
    }
}

fn checked(partial: &Partial, values: Vec<u16>) -> Result<Square, Error> {
    if partial
        .cells
        .values()
        .iter()
        .zip(&values)
        .any(|(given, &value)| given.is_some_and(|given| given != value))
    {
        return Err(CheckerVeto::new(pick(
            "A completion changes a given cell.",
            "Uma solução muda uma casa dada.",
        ))
        .into());
    }
    let square = partial.filled_with(values);
    verify_now(std::slice::from_ref(&square)).map(|()| square)
}
