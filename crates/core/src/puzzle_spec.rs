//! What is asked of a puzzle that is to be made.

use crate::{Error, Grade, one_of, say};

/// What is asked of a Latin or magic puzzle. The default asks for few clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleSpec {
    /// That of its hardest step.
    pub grade: Option<Grade>,
    /// How many cells are given.
    pub clues: Option<usize>,
}

impl PuzzleSpec {
    /// A puzzle of this grade, with this many clues.
    pub fn new(grade: Option<Grade>, clues: Option<usize>) -> Self {
        Self { grade, clues }
    }

    /// Carving stops at this many clues. An easy puzzle keeps half of its `cells`, so that a child
    /// always has a place to go on.
    #[doc(hidden)]
    pub fn fewest_clues(self, cells: usize) -> usize {
        let for_a_child =
            if self.grade == Some(Grade::Easy) { (cells / 2 + 1).min(cells - 1) } else { 0 };
        self.clues.unwrap_or(for_a_child)
    }

    /// Whether a puzzle with this grade and this many clues will do.
    #[doc(hidden)]
    pub fn is_met_by(self, grade: Grade, clues: usize) -> bool {
        self.grade.is_none_or(|wanted| wanted == grade)
            && self.clues.is_none_or(|wanted| wanted == clues)
    }

    /// Refuses a grade that is not among `grades`, and a number of clues outside `least..cells`.
    #[doc(hidden)]
    pub fn require_possible(
        self,
        grades: &[Grade],
        least: usize,
        cells: usize,
    ) -> Result<(), Error> {
        // The name is what is typed, in either language.
        let with_name = |grade: &Grade| match (grade.label(), grade.name()) {
            (label, name) if label == name => name.to_owned(),
            (label, name) => format!("{label} ({name})"),
        };
        if let Some(grade) = self.grade.filter(|grade| !grades.contains(grade)) {
            return Err(Error::Invalid(say!(
                "no such puzzle of this order is {}: ask for {}",
                "nenhum problema desses, deste tamanho, é de nível {}: peça {}",
                grade.label(),
                one_of(grades.iter().map(with_name))
            )));
        }
        match self.clues.filter(|clues| !(least..cells).contains(clues)) {
            None => Ok(()),
            Some(clues) => Err(Error::Invalid(say!(
                "such a puzzle with one answer has from {least} to {} clues, and not {clues}",
                "um problema desses com uma só resposta tem de {least} a {} pistas, e não {clues}",
                cells - 1
            ))),
        }
    }

    /// The error when none of `tries` puzzles would do.
    #[doc(hidden)]
    pub fn not_found(self, tries: usize) -> Error {
        let grade = self.grade.map_or("", Grade::label);
        Error::NotFound(match (self.grade, self.clues) {
            (Some(_), Some(clues)) => say!(
                "none of {tries} tries gave a puzzle that is {grade} with {clues} clues: more clues make a puzzle easier, and fewer harder",
                "nenhuma de {tries} tentativas deu um problema de nível {grade} com {clues} pistas: mais pistas o tornam mais fácil, e menos, mais difícil"
            ),
            (None, Some(clues)) => say!(
                "none of {tries} tries came down to {clues} clues: ask for more",
                "nenhuma de {tries} tentativas desceu a {clues} pistas: peça mais"
            ),
            (_, None) => say!(
                "none of {tries} tries gave a puzzle that is {grade}: ask for another grade or order",
                "nenhuma de {tries} tentativas deu um problema de nível {grade}: peça outro nível ou outra ordem"
            ),
        })
    }
}
