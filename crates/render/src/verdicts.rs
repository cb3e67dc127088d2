//! The results that all subjects share, in words.

use quadrat_core::{Grade, Hint, Noun, Status, Stop, Verdict, counted, pick, say};

use quadrat_evolomino::{BigCount, BigUint};

/// A count, and whether it is the whole.
pub fn describe_big_count(count: &BigCount, noun: Noun) -> String {
    let solutions = counted(&count.count, noun);
    match (count.complete, count.stopped) {
        (true, _) => solutions,
        (false, None) => say!(
            "at least {solutions} (the limit was reached)",
            "pelo menos {solutions} (o limite foi atingido)"
        ),
        (false, Some(stop)) if count.count == BigUint::ZERO => {
            let [noun, nouns] = noun;
            say!(
                "unknown: no {noun} was found before {stop}",
                "indeterminado: {stop} antes de se acharem {nouns}"
            )
        }
        (false, Some(stop)) => {
            say!("at least {solutions} ({stop})", "pelo menos {solutions} ({stop})")
        }
    }
}

/// A verdict in a few words, the first of which is its status.
pub fn describe_verdict<S>(verdict: &Verdict<S>) -> String {
    let meaning = match (verdict.status, verdict.stopped, verdict.solutions.len()) {
        (_, Some(stop), 0) => {
            say!("no solution was found before {stop}", "{stop} antes de se achar uma solução")
        }
        (_, Some(stop), _) => {
            say!(
                "one solution was found, but {stop} before a second was found or ruled out",
                "achou-se uma solução, mas {stop} antes de se achar ou descartar uma segunda"
            )
        }
        (Status::Unique, ..) => pick("exactly one solution", "exatamente uma solução").to_owned(),
        (Status::Multiple, ..) => pick("more than one solution", "mais de uma solução").to_owned(),
        (Status::Infinite, ..) => {
            pick("infinitely many solutions", "uma família infinita de soluções").to_owned()
        }
        (Status::None, ..) => {
            pick("proved to have no solution", "está provado que não há solução").to_owned()
        }
        _ => pick(
            "here is one solution; others were not sought",
            "eis uma solução; outras não foram procuradas",
        )
        .to_owned(),
    };
    format!("{} ({meaning})", verdict.status.label())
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

/// The line after the last of some `steps`. `only` says that there is no other answer.
pub(crate) fn describe_end_of_reasoning(
    status: Status,
    stopped: Option<Stop>,
    grade: Option<Grade>,
    steps: usize,
    only: &str,
) -> String {
    match (stopped, grade.map(Grade::label)) {
        (Some(stop), _) => say!(
            "\nThe reasoning is not finished: {stop}.\n",
            "\nO raciocínio não terminou: {stop}.\n"
        ),
        (None, _) if status == Status::None => {
            say!("\nSo the puzzle has no solution.\n", "\nLogo, o problema não tem solução.\n")
        }
        (None, _) if steps == 0 => say!("There is nothing left to do.\n", "Não falta nada.\n"),
        (None, Some(grade)) => say!("\n{only} Grade: {grade}.\n", "\n{only} Nível: {grade}.\n"),
        (None, None) => String::new(),
    }
}
