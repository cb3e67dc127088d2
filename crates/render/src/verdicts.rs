//! The results that all subjects share, in words.

use quadrat_core::{Count, Hint, Status, Verdict, pick};

use crate::counted;

use quadrat_evolomino::{BigCount, BigUint};

/// A count, and whether it is the whole.
pub fn describe_count(count: &Count, noun: &str) -> String {
    describe_big_count(&(*count).into(), noun)
}

/// The same for a count of any size.
pub fn describe_big_count(count: &BigCount, noun: &str) -> String {
    let solutions = counted(&count.count, noun);
    match (count.complete, count.stopped) {
        (true, _) => solutions,
        (false, None) => format!("at least {solutions} (the limit was reached)"),
        (false, Some(stop)) if count.count == BigUint::ZERO => {
            format!("unknown: no {noun} was found before {stop}")
        }
        (false, Some(stop)) => format!("at least {solutions} ({stop})"),
    }
}

/// A verdict in a few words, the first of which is its status in JSON.
pub fn describe_verdict<S>(verdict: &Verdict<S>) -> String {
    let meaning = match (verdict.status, verdict.stopped, verdict.solutions.len()) {
        (_, Some(stop), 0) => format!("no solution was found before {stop}"),
        (_, Some(stop), _) => {
            format!("one solution was found, but {stop} before a second was found or ruled out")
        }
        (Status::Unique, ..) => "exactly one solution".to_owned(),
        (Status::Multiple, ..) => "more than one solution".to_owned(),
        (Status::Infinite, ..) => "infinitely many solutions".to_owned(),
        (Status::None, ..) => "proved to have no solution".to_owned(),
        _ => "here is one solution; others were not sought".to_owned(),
    };
    format!("{} ({meaning})", verdict.status.name())
}

/// A line for a hint that is neither a step nor a wrong mark.
pub(crate) fn describe_no_hint<S>(hint: &Hint<S>) -> String {
    let line = match hint {
        Hint::Solved => pick("The puzzle is solved.", "O quebra-cabeça está resolvido."),
        Hint::Multiple => pick(
            "All is right so far, but the puzzle has several solutions, and no further step was found.",
            "Tudo certo até aqui, mas o quebra-cabeça tem várias soluções, e não se achou outro passo.",
        ),
        Hint::None => pick("The puzzle has no solution.", "O quebra-cabeça não tem solução."),
        _ => pick(
            "The search was stopped before it found a hint.",
            "A busca foi interrompida antes de achar uma dica.",
        ),
    };
    format!("{line}\n")
}
