//! What heads a result that has a page to itself: its name, its question, and its verdict.

use quadrat_core::{Verdict, all_of, capitalised, pick, say, with_decimal_mark};
use {quadrat_latin as latin, quadrat_magic as magic};

use super::evolomino::rules;
use super::sheet::Title;
use crate::describe_verdict;
use crate::magic::describe_unknowns;

impl Title {
    fn new(heading: impl Into<String>, question: impl Into<String>) -> Self {
        Self { heading: heading.into(), paragraphs: vec![question.into()] }
    }

    pub(super) fn and(mut self, paragraph: impl Into<String>) -> Self {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub(super) fn with_verdict<S>(self, verdict: &Verdict<S>, reason: Option<&String>) -> Self {
        let reason = reason.map(|reason| format!(" {}.", capitalised(reason))).unwrap_or_default();
        self.and(format!("{}.{reason}", capitalised(&describe_verdict(verdict))))
    }
}

pub(super) fn evolomino() -> Title {
    Title { heading: "Evolomino".to_owned(), paragraphs: rules().into() }
}

pub(super) fn latin_set(order: usize, squares: usize) -> Title {
    let question = say!(
        "Can {order} symbols fill a square so that every row and every column has each of them once?",
        "É possível preencher um quadrado com {order} símbolos de modo que cada um apareça uma vez em cada linha e em cada coluna?"
    );
    if squares == 1 {
        return Title::new(
            say!("A Latin square of order {order}", "Um quadrado latino de ordem {order}"),
            question,
        );
    }
    Title::new(
        say!(
            "{squares} orthogonal Latin squares of order {order}",
            "{squares} quadrados latinos ortogonais de ordem {order}"
        ),
        question
            + &say!(
                " Can {squares} such squares be found so that any two, laid on each other, show every pair of symbols once?",
                " E achar {squares} quadrados assim, de modo que dois quaisquer, sobrepostos, mostrem cada par de símbolos uma só vez?"
            ),
    )
}

pub(super) fn latin_check(squares: &[latin::Square], check: &latin::Check) -> Title {
    let (heading, question) = match squares.len() {
        1 => (pick("Is this a Latin square?", "Este quadrado é latino?"), String::new()),
        _ => (
            pick("Are these orthogonal Latin squares?", "Estes quadrados latinos são ortogonais?"),
            say!(
                " Any two squares, laid on each other, must show every pair of symbols once.",
                " Dois quadrados quaisquer, sobrepostos, devem mostrar cada par de símbolos uma só vez."
            ),
        ),
    };
    let rule = say!(
        "Every row and every column must have each symbol once.",
        "Cada linha e cada coluna deve ter cada símbolo uma vez."
    );
    Title::new(heading, rule + &question).and(yes_or_no(check.valid))
}

pub(super) fn latin_puzzle(puzzle: &[latin::Partial]) -> Title {
    let heading = match puzzle.len() {
        1 => pick("Complete the Latin square", "Complete o quadrado latino"),
        _ => pick("Complete the orthogonal squares", "Complete os quadrados ortogonais"),
    };
    Title::new(heading, super::latin::rule(puzzle))
}

pub(super) fn transversal() -> Title {
    Title::new(
        pick("A transversal", "Uma transversal"),
        pick(
            "Can one cell be chosen in every row and every column so that all their symbols differ?",
            "É possível escolher uma casa em cada linha e em cada coluna, todas com símbolos diferentes?",
        ),
    )
}

pub(super) fn magic_square(order: usize, sum: Option<&magic::Number>) -> Title {
    let title = Title::new(
        say!("A magic square of order {order}", "Um quadrado mágico de ordem {order}"),
        pick(
            "Can the numbers be placed so that each row, column and diagonal has the same sum?",
            "É possível dispor os números de modo que cada linha, coluna e diagonal tenha a mesma soma?",
        ),
    );
    sum.map(sum_sentence).into_iter().fold(title, Title::and)
}

pub(super) fn magic_check(check: &magic::Check) -> Title {
    let rule = pick(
        "Each row, column and diagonal must have the same sum.",
        "Cada linha, coluna e diagonal deve ter a mesma soma.",
    );
    Title::new(pick("Is this square magic?", "Este quadrado é mágico?"), rule)
        .and(yes_or_no(check.magic))
}

pub(super) fn magic_puzzle(numbers: Option<&magic::Numbers>, sum: Option<&magic::Number>) -> Title {
    let plain = pick(
        "Fill the blanks so that each row, column and diagonal has the same sum.",
        "Preencha as casas vazias para que cada linha, coluna e diagonal tenha a mesma soma.",
    );
    let rule = match numbers {
        Some(numbers) => magic::rules_in_words(numbers, sum),
        None => plain.to_owned() + &about_the_sum(sum),
    };
    Title::new(pick("Complete the magic square", "Complete o quadrado mágico"), rule)
}

fn sum_sentence(sum: &magic::Number) -> String {
    say!("The sum is {}.", "A soma é {}.", with_decimal_mark(sum))
}

fn about_the_sum(sum: Option<&magic::Number>) -> String {
    sum.map(|sum| format!(" {}", sum_sentence(sum))).unwrap_or_default()
}

pub(super) fn magic_completion(completion: &magic::Completion) -> Title {
    let sum = completion.given_sum.as_ref();
    let mut title = magic_puzzle(Some(&completion.numbers), sum);
    if let Some(pool) = &completion.pool {
        title.paragraphs = vec![
            say!(
                "Fill the blanks with {} so that each row, column and diagonal has the same sum.",
                "Preencha as casas vazias com {}, para que cada linha, coluna e diagonal tenha a mesma soma.",
                pool.in_words()
            ) + &about_the_sum(sum),
        ];
    }
    let asked = completion.properties.iter().filter(|&&kind| kind != magic::Property::Normal);
    let asked = Vec::from_iter(asked.map(|property| property.label()));
    if !asked.is_empty() {
        title.paragraphs[0] +=
            &say!(" The square is to be {}.", " O quadrado deve ser {}.", all_of(asked));
    }
    title.paragraphs[0] += super::magic::about_letters(&completion.expressions);
    let values =
        describe_unknowns(completion.verdict.status, &completion.expressions, &completion.unknowns);
    values
        .into_iter()
        .fold(title.with_verdict(&completion.verdict, completion.reason.as_ref()), Title::and)
}

pub(super) fn symmetries() -> Title {
    Title::new(
        pick("A square in its eight positions", "Um quadrado nas suas oito posições"),
        pick(
            "What does turning and mirroring make of the square?",
            "O que se obtém ao girar e espelhar o quadrado?",
        ),
    )
}

pub(super) fn nearest() -> Title {
    Title::new(
        pick("The nearest magic square", "O quadrado mágico mais próximo"),
        pick(
            "What is the least change that makes the square magic? The changed numbers are bold.",
            "Qual é a menor mudança que torna o quadrado mágico? Os números trocados estão em negrito.",
        ),
    )
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { pick("Yes.", "Sim.") } else { pick("No.", "Não.") }
}
