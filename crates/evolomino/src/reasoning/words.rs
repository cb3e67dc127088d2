//! The phrases that the sentences of an explanation are made of, in English and Portuguese.

use quadrat_core::{Cell, Language, capitalised};

use super::technique::Technique;

/// A sentence names at most this many cells, and only counts more.
pub const MAX_NAMED: usize = 8;

/// Picks the format string of the language.
macro_rules! say {
    ($words:expr, $english:literal, $portuguese:literal) => {
        match $words.0 {
            quadrat_core::Language::Portuguese => format!($portuguese),
            _ => format!($english),
        }
    };
}
pub(super) use say;

#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Language);

impl Words {
    pub(super) fn pick<T>(self, english: T, portuguese: T) -> T {
        self.0.pick(english, portuguese)
    }

    /// `r2c3`, or `l2c3` for *linha*.
    pub(super) fn cell(self, cell: Cell) -> String {
        format!("{}{}c{}", self.pick('r', 'l'), cell.row + 1, cell.column + 1)
    }

    pub(super) fn cells(self, cells: &[Cell]) -> String {
        let count = cells.len();
        let all = say!(self, "the {count} marked cells", "as {count} casas marcadas");
        self.listed(cells, self.pick("and", "e")).unwrap_or(all)
    }

    pub(super) fn any_of(self, cells: &[Cell]) -> String {
        let count = cells.len();
        let any =
            say!(self, "any of the {count} marked cells", "nenhuma das {count} casas marcadas");
        self.listed(cells, self.pick("or", "ou")).unwrap_or(any)
    }

    /// `None` if there are too many to name.
    pub(super) fn listed(self, cells: &[Cell], conjunction: &str) -> Option<String> {
        let names: Vec<_> = cells.iter().map(|&cell| self.cell(cell)).collect();
        match names.split_last().filter(|_| names.len() <= MAX_NAMED)? {
            (last, []) => Some(last.clone()),
            (last, others) => Some(format!("{} {conjunction} {last}", others.join(", "))),
        }
    }

    /// `r1c1 is a square`, or `r1c2 and r2c1 are empty`.
    pub(super) fn values(self, cells: &[Cell], are_squares: bool) -> String {
        let verbs = match are_squares {
            true => self.pick(["is a square", "are squares"], ["tem um quadrado", "têm quadrados"]),
            false => self.pick(["is empty", "are empty"], ["fica vazia", "ficam vazias"]),
        };
        format!("{} {}", self.cells(cells), verbs[usize::from(cells.len() > 1)])
    }

    /// The same of cells that the sentence has named already.
    pub(super) fn are_empty(self, count: usize) -> &'static str {
        match count {
            1 => self.pick("it is empty", "essa casa fica vazia"),
            _ => self.pick("they are empty", "essas casas ficam vazias"),
        }
    }

    /// `1 square`, or `3 squares`.
    pub(super) fn squares(self, count: usize) -> String {
        format!("{count} {}{}", self.pick("square", "quadrado"), if count == 1 { "" } else { "s" })
    }

    /// A small number in words, from two on.
    pub(super) fn number(self, count: usize) -> String {
        let english = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let portuguese = ["dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove"];
        let word =
            count.checked_sub(2).and_then(|at| self.pick(english, portuguese).get(at).copied());
        word.map_or_else(|| count.to_string(), str::to_owned)
    }

    pub(super) fn wrong_mark(self, cell: Cell, is_square: bool, depends_on_others: bool) -> String {
        let name = self.cell(cell);
        let mark = match is_square {
            true => say!(self, "the square at {name} is wrong", "o quadrado em {name} está errado"),
            false => say!(
                self,
                "{name} is wrongly marked empty",
                "{name} está marcada como vazia por engano"
            ),
        };
        let scope = self.pick(
            ": no solution has it together with the marks before it",
            ": nenhuma solução tem essa marca junto com as anteriores",
        );
        sentence(&if depends_on_others { mark + scope } else { mark })
    }

    pub(super) fn against_clue(self, cell: Cell, is_square: bool) -> String {
        let name = self.cell(cell);
        sentence(&match is_square {
            true => say!(
                self,
                "{name} is shaded, so it cannot hold a square",
                "{name} é sombreada, logo não pode ter um quadrado"
            ),
            false => say!(
                self,
                "{name} has a given square, so it cannot be empty",
                "{name} tem um quadrado dado, logo não pode ficar vazia"
            ),
        })
    }

    /// Where to look and what to try, without what comes of it.
    pub(super) fn nudge(self, place: Cell, technique: Technique) -> String {
        use Technique::*;
        let (english, portuguese) = match technique {
            TwoAnchors => (
                "keep the block from a second arrow cell",
                "afaste o bloco de uma segunda casa de seta",
            ),
            TwoBlocks => ("the arrow needs two blocks", "a seta precisa de dois blocos"),
            OneExit | OnlyWay => {
                ("lead the loose square to an arrow", "leve o quadrado solto até uma seta")
            }
            WhichArrow | EveryOwner => (
                "ask which block the loose square can belong to",
                "veja a que bloco o quadrado solto pode pertencer",
            ),
            Unreachable | TooFar | NoCover => {
                ("ask which block can get there", "veja que bloco consegue chegar lá")
            }
            LoneCell | SecondSquare | FinishedBlock | WrongSize | NeedsRoom | TooLarge
            | BlockBetween => {
                ("count the sizes along the arrow", "conte os tamanhos ao longo da seta")
            }
            CopyForward => {
                ("copy a shape forwards along the arrow", "copie uma forma para a frente na seta")
            }
            CopyBack => {
                ("copy a shape backwards along the arrow", "copie uma forma para trás na seta")
            }
            CarryOver => (
                "carry part of a shape over to its neighbour on the arrow",
                "leve parte de uma forma para o vizinho na seta",
            ),
            NoFit | EveryFit | TryPlaces => {
                ("try the places where a copy can sit", "teste os lugares onde uma cópia cabe")
            }
            Supposition => ("try the cell both ways", "teste a casa com e sem quadrado"),
            Search => ("no short argument is known here", "não se conhece um argumento curto aqui"),
        };
        let (at, idea) = (self.cell(place), self.pick(english, portuguese));
        say!(self, "Look at {at}: {idea}.", "Olhe para {at}: {idea}.")
    }
}

pub(super) fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}
