//! The squares of the classroom lesson on Graeco-Latin squares.

use quadrat_core::{Budget, CheckerVeto, Error, pick};
use serde::Serialize;

use crate::construct::EXERCISE;
use crate::{Greedy, Square, Symbols, cards, extend, greedy};

/// What the lesson gives, and its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The Greek square and the Latin one.
    pub pair: [Square; 2],
    /// The only square that is orthogonal to both, in Hebrew letters. No fourth exists.
    pub third: Square,
    /// The same three squares in numbers, with the steps that build them.
    pub greedy: Greedy,
    /// The ranks and the suits of sixteen cards.
    pub cards: [Square; 2],
}

/// Works the lesson out. The cards have these four `ranks`.
pub fn lesson(ranks: &Symbols) -> Result<Lesson, Error> {
    let budget = Budget::unlimited();
    let veto = || {
        CheckerVeto::new(pick(
            "The squares of the lesson are not as it says.",
            "Os quadrados da aula não são como ela diz.",
        ))
    };
    let two = |squares: Vec<Square>| <[Square; 2]>::try_from(squares).map_err(|_| veto());
    let pair = two(EXERCISE.iter().filter_map(|(_, text)| text.parse().ok()).collect())?;
    let extension = extend(&pair, &budget)?;
    let is_as_taught = extension.unique == Some(true) && extension.maximal == Some(true);
    let mut third = extension.square.filter(|_| is_as_taught).ok_or_else(veto)?;
    third.rename(Symbols::parse("hebrew", 4)?)?;
    let mut cards = two(cards()?.squares)?;
    cards[0].rename(ranks.clone())?;
    Ok(Lesson { pair, third, greedy: greedy(4, None, &budget)?, cards })
}
