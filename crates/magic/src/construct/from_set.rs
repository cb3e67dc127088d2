//! Squares of a set or a pool that no formula suits, by search.

use quadrat_core::{Error, Existence, Goal, Meter, pick};

use super::construction::{Construction, Source};
use super::made::Made;
use crate::completion::complete_task;
use crate::task::Task;
use crate::{Line, Partial, Rules};

pub(super) fn by_search(order: usize, rules: &Rules, meter: &mut Meter) -> Result<Made, Error> {
    let task = Task::new(&Partial::empty(order)?, rules)?;
    let mut completion = complete_task(&task, Goal::FirstSolution, 0, meter)?;
    Ok(match (completion.verdict.solutions.pop(), completion.verdict.stopped) {
        (Some(square), _) => Made {
            status: Existence::Found,
            sum: Some(task.spelling.apply(&square.line_sum(Line::Row(0)))),
            method: Some("search"),
            reason: None,
            square: Some(Construction(Source::Found(square))),
        },
        (None, Some(stop)) => Made::stopped(stop),
        (None, None) => Made::without_square(
            Existence::None,
            completion.reason.as_deref().unwrap_or(pick(
                "an exhaustive search finds no square of these numbers",
                "uma busca completa não acha nenhum quadrado com esses números",
            )),
        ),
    })
}
