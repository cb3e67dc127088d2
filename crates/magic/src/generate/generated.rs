//! A puzzle that has been made, and the rules that are printed with it.

use quadrat_core::{
    Fingerprint, Grade, Language, exact_integer, pick, say, setting_line, with_decimal_mark,
};
use serde::Serialize;

use crate::{Number, Numbers, Partial, Square};

/// A puzzle with exactly one completion under its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Partial,
    /// Their only completion.
    pub solution: Square,
    /// The numbers that the solver is told to use.
    pub numbers: Numbers,
    /// The sum, if the solver is told it.
    pub sum: Option<Number>,
    /// The seed that gives this puzzle.
    #[serde(serialize_with = "exact_integer")]
    pub seed: u64,
    /// That of the hardest technique that it needs.
    pub grade: Grade,
}

impl Fingerprint for Generated {
    fn fingerprint(&self) -> String {
        self.puzzle.fingerprint()
    }

    fn answer_fingerprint(&self) -> Option<String> {
        Some(self.solution.to_string())
    }
}

impl Generated {
    /// The comments that give a reader the rules, such as `# numbers: 0..8`. The usual rules need none.
    pub fn settings(&self) -> Vec<String> {
        let is_normal = self.numbers == Numbers::normal(self.puzzle.order());
        let numbers = (!is_normal).then(|| setting_line("numbers", &self.numbers));
        let sum = self.sum.as_ref().filter(|_| self.numbers == Numbers::ANY);
        numbers.into_iter().chain(sum.map(|sum| setting_line("sum", sum))).collect()
    }

    /// The rules under which the answer is the only one, to be printed with the puzzle.
    pub fn rules(&self, language: Language) -> String {
        language.scope(|| rules_in_words(&self.numbers, self.sum.as_ref()))
    }
}

/// What a solver is told: the numbers to use, and the sum if there is one to tell.
pub fn rules_in_words(numbers: &Numbers, sum: Option<&Number>) -> String {
    let set = numbers.in_words();
    let numbers = match *numbers == Numbers::ANY {
        true => pick(
            "Fill the blanks with any numbers",
            "Preencha as casas vazias com quaisquer números",
        )
        .to_owned(),
        false => say!(
            "Fill the blanks so that the square holds the numbers {set}, and",
            "Preencha as casas vazias para que o quadrado tenha os números {set}, e"
        ),
    };
    let sum = sum.map_or(pick("the same sum", "a mesma soma").to_owned(), |sum| {
        say!("the sum {}", "soma {}", with_decimal_mark(sum))
    });
    say!(
        "{numbers} so that each row, column and diagonal has {sum}.",
        "{numbers} para que cada linha, coluna e diagonal tenha {sum}."
    )
}
