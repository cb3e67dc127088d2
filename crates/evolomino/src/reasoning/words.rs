//! A finding as one sentence, in English or Portuguese.

use quadrat_core::{Cell, Language, capitalised};

use super::Technique::{self, *};
use super::position::Detail;

/// A finding, in cells.
pub(super) struct Claim<'a> {
    pub(super) technique: Technique,
    /// Several if findings of one technique are told together.
    pub(super) subjects: &'a [Cell],
    pub(super) detail: Detail,
    pub(super) squares: &'a [Cell],
    pub(super) empty: &'a [Cell],
}

#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Language);

impl Words {
    fn pick<T>(self, english: T, portuguese: T) -> T {
        self.0.pick(english, portuguese)
    }

    /// `r2c3`, or `l2c3` for *linha*.
    fn cell(self, cell: Cell) -> String {
        format!("{}{}c{}", self.pick('r', 'l'), cell.row + 1, cell.column + 1)
    }

    fn cells(self, cells: &[Cell]) -> String {
        self.listed(cells, self.pick("and", "e"))
    }

    fn any_of(self, cells: &[Cell]) -> String {
        self.listed(cells, self.pick("or", "ou"))
    }

    fn listed(self, cells: &[Cell], conjunction: &str) -> String {
        let names: Vec<_> = cells.iter().map(|&cell| self.cell(cell)).collect();
        match names.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, others)) => {
                format!("{} {conjunction} {last}", others.join(", "))
            }
            None => String::new(),
        }
    }

    /// `r1c1 is a square, and r1c2 and r2c1 are empty`.
    fn values(self, squares: &[Cell], empty: &[Cell]) -> String {
        let full = self.pick(["is a square", "are squares"], ["tem um quadrado", "têm quadrados"]);
        let void = self.pick(["is empty", "are empty"], ["fica vazia", "ficam vazias"]);
        let phrase = |(cells, verbs): (&[Cell], [&str; 2])| {
            format!("{} {}", self.cells(cells), verbs[usize::from(cells.len() > 1)])
        };
        let phrases: Vec<_> = [(squares, full), (empty, void)]
            .into_iter()
            .filter(|part| !part.0.is_empty())
            .map(phrase)
            .collect();
        phrases.join(self.pick(", and ", ", e "))
    }

    /// The reason, and what it decides, as a clause.
    pub(super) fn inference(self, claim: &Claim) -> String {
        let reason = self.reason(claim);
        let is_named_already = matches!(
            claim.technique,
            LoneCell | Unreachable | WrongSize | TooFar | NoFit | NoCover
        );
        let values = match claim.empty.len() {
            1 if is_named_already => self.pick("it is empty", "essa casa fica vazia").to_owned(),
            2.. if is_named_already => {
                self.pick("they are empty", "essas casas ficam vazias").to_owned()
            }
            _ => self.values(claim.squares, claim.empty),
        };
        if values.is_empty() {
            reason
        } else {
            format!("{reason}, {} {values}", self.pick("so", "logo"))
        }
    }

    /// `consequences` are clauses, of which the last is the contradiction.
    pub(super) fn supposition(
        self,
        cell: Cell,
        supposed_square: bool,
        consequences: &[String],
    ) -> String {
        let name = self.cell(cell);
        let opening = match supposed_square {
            true => self.pick(
                format!("suppose that {name} is a square"),
                format!("suponha que {name} tem um quadrado"),
            ),
            false => self.pick(
                format!("suppose that {name} is empty"),
                format!("suponha que {name} fica vazia"),
            ),
        };
        let mut clauses = Vec::new();
        for (index, clause) in consequences.iter().enumerate() {
            let lead = match (index, consequences.len() - index) {
                (0, _) => self.pick("then", "então"),
                (_, 1) => self.pick("but now", "mas agora"),
                _ => self.pick("next,", "depois,"),
            };
            clauses.push(format!("{lead} {clause}"));
        }
        let truth =
            if supposed_square { self.values(&[], &[cell]) } else { self.values(&[cell], &[]) };
        format!(
            "{opening}: {}; {} {truth}",
            clauses.join("; "),
            self.pick("that cannot be, so", "isso é impossível, logo")
        )
    }

    pub(super) fn wrong_mark(self, cell: Cell, is_square: bool, depends_on_others: bool) -> String {
        let name = self.cell(cell);
        let mark = match is_square {
            true => self.pick(
                format!("the square at {name} is wrong"),
                format!("o quadrado em {name} está errado"),
            ),
            false => self.pick(
                format!("{name} is wrongly marked empty"),
                format!("{name} está marcada como vazia por engano"),
            ),
        };
        let scope = self.pick(
            ": no solution has it together with the marks before it",
            ": nenhuma solução tem essa marca junto com as anteriores",
        );
        if depends_on_others { mark + scope } else { mark }
    }

    fn reason(self, claim: &Claim) -> String {
        let at = self.cells(claim.subjects);
        let is_contradiction = claim.squares.is_empty() && claim.empty.is_empty();
        let several = claim.subjects.len() > 1;
        let cells = self.any_of(claim.empty);
        let size = if let Detail::Size(size) = claim.detail { size } else { 0 };
        macro_rules! say {
            ($english:literal, $portuguese:literal) => {
                self.pick(format!($english), format!($portuguese))
            };
        }
        match (claim.technique, is_contradiction) {
            (TwoAnchors, true) => say!(
                "the block at {at} has two squares on arrows",
                "o bloco em {at} tem dois quadrados sobre setas"
            ),
            (TwoAnchors, _) if several => say!(
                "the blocks at {at} may not be joined to a second square on an arrow",
                "os blocos em {at} não podem se ligar a um segundo quadrado sobre uma seta"
            ),
            (TwoAnchors, _) => say!(
                "the block at {at} may not be joined to a second square on an arrow",
                "o bloco em {at} não pode se ligar a um segundo quadrado sobre uma seta"
            ),
            (TwoBlocks, true) => say!(
                "the arrow from {at} has no room for two blocks",
                "a seta que parte de {at} não tem lugar para dois blocos"
            ),
            (TwoBlocks, _) if several => say!(
                "the arrows from {at} each need two blocks that do not touch",
                "cada uma das setas que partem de {at} precisa de dois blocos que não se toquem"
            ),
            (TwoBlocks, _) => say!(
                "the arrow from {at} needs two blocks that do not touch",
                "a seta que parte de {at} precisa de dois blocos que não se toquem"
            ),
            (OneExit, true) => say!(
                "the square at {at} is shut off from every arrow",
                "o quadrado em {at} fica isolado de todas as setas"
            ),
            (OneExit, _) if several => say!(
                "the squares at {at} must reach arrows and have one way out each",
                "os quadrados em {at} precisam chegar a setas e cada um só tem uma saída"
            ),
            (OneExit, _) => say!(
                "the square at {at} must reach an arrow and has one way out",
                "o quadrado em {at} precisa chegar a uma seta e só tem uma saída"
            ),
            (LoneCell, _) => say!(
                "a square at {cells} would stand alone, which only an arrow's first block may do, before a block of two",
                "um quadrado em {cells} ficaria sozinho, o que só vale para o primeiro bloco de uma seta, antes de um bloco de dois"
            ),
            (SecondSquare, true) => say!(
                "the block at {at} is not the first on its arrow and cannot get a second square",
                "o bloco em {at} não é o primeiro da seta e não consegue um segundo quadrado"
            ),
            (SecondSquare, _) if several => say!(
                "the blocks at {at} are not first on their arrows and have one place each for a second square",
                "os blocos em {at} não são os primeiros de suas setas e cada um só tem um lugar para o segundo quadrado"
            ),
            (SecondSquare, _) => say!(
                "the block at {at} is not the first on its arrow and has one place for a second square",
                "o bloco em {at} não é o primeiro da seta e só tem um lugar para o segundo quadrado"
            ),
            (Unreachable, true) => say!(
                "no block can reach the square at {at}",
                "nenhum bloco alcança o quadrado em {at}"
            ),
            (Unreachable, _) => say!(
                "no block can reach {cells} without touching another",
                "nenhum bloco alcança {cells} sem tocar outro"
            ),
            (FinishedBlock, _) if several => say!(
                "the blocks at {at} are as large as the others on their arrows allow",
                "os blocos em {at} já têm o tamanho que os outros de suas setas permitem"
            ),
            (FinishedBlock, _) => say!(
                "the other blocks on its arrow fix the size of the block at {at} at {size}, which it has",
                "os outros blocos da seta fixam em {size} o tamanho do bloco em {at}, que já está completo"
            ),
            (OnlyWay, _) => say!(
                "the square at {at} has only one way through to an arrow",
                "o quadrado em {at} só tem uma passagem até uma seta"
            ),
            (WrongSize, true) => say!(
                "the block at {at} cannot have the size that its place on the arrow calls for",
                "o bloco em {at} não pode ter o tamanho que seu lugar na seta exige"
            ),
            (WrongSize, _) => say!(
                "a block at {cells} could not have the size that its place on the arrow calls for",
                "um bloco em {cells} não poderia ter o tamanho que seu lugar na seta exige"
            ),
            (NeedsRoom, _) => say!(
                "the block at {at} needs at least {size} squares and has no other room for them",
                "o bloco em {at} precisa de pelo menos {size} quadrados e não tem outro espaço para eles"
            ),
            (TooFar, true) => say!(
                "no block can be large enough to reach the square at {at}",
                "nenhum bloco pode ser grande o bastante para alcançar o quadrado em {at}"
            ),
            (TooFar, _) => say!(
                "no block can be large enough to reach {cells}",
                "nenhum bloco pode ser grande o bastante para alcançar {cells}"
            ),
            (NoFit, true) if claim.detail != Detail::None => say!(
                "no shapes fit along the arrow from {at}",
                "nenhuma sequência de formas cabe na seta que parte de {at}"
            ),
            (NoFit, true) => say!(
                "the block at {at} fits no shape that its neighbours on the arrow can have",
                "o bloco em {at} não combina com nenhuma forma possível de seus vizinhos na seta"
            ),
            (NoFit, _) => say!(
                "a block at {cells} would fit no shape that its neighbours on the arrow can have",
                "um bloco em {cells} não combinaria com nenhuma forma possível de seus vizinhos na seta"
            ),
            (EveryFit, _) => self.ways(
                claim.detail,
                match claim.detail {
                    Detail::OnwardPlacements(_) => say!(
                        "fit the block at {at} into the next one",
                        "encaixar o bloco em {at} no seguinte"
                    ),
                    Detail::BackwardPlacements(_) => say!(
                        "grow the block at {at} from the one before",
                        "obter o bloco em {at} a partir do anterior"
                    ),
                    Detail::ArrowPlacements(_) => say!(
                        "put two successive blocks on the arrow from {at}",
                        "pôr dois blocos seguidos na seta que parte de {at}"
                    ),
                    _ => say!(
                        "match the block at {at} with a neighbour on its arrow",
                        "combinar o bloco em {at} com um vizinho na seta"
                    ),
                },
            ),
            (EveryOwner, _) => self.ways(
                claim.detail,
                say!(
                    "take the square at {at} into a block that fits its arrow",
                    "incluir o quadrado em {at} num bloco que caiba em sua seta"
                ),
            ),
            (NoCover, true) => say!(
                "no block of a shape that fits its arrow takes in the square at {at}",
                "nenhum bloco com forma que caiba em sua seta inclui o quadrado em {at}"
            ),
            (NoCover, _) => say!(
                "no block of a shape that fits its arrow covers {cells}",
                "nenhum bloco com forma que caiba em sua seta cobre {cells}"
            ),
            (Supposition | Search, _) => say!(
                "no short argument applies, but a search rules out the other choice at {at}",
                "nenhum argumento curto se aplica, mas uma busca exclui a outra opção em {at}"
            ),
        }
    }

    fn ways(self, detail: Detail, to: String) -> String {
        let (Detail::ArrowPlacements(count)
        | Detail::OnwardPlacements(count)
        | Detail::BackwardPlacements(count)
        | Detail::Placements(count)) = detail
        else {
            return to;
        };
        match count {
            Some(1) => self.pick(
                format!("there is only one way to {to}"),
                format!("só há uma maneira de {to}"),
            ),
            Some(count) => self.pick(
                format!("the {count} ways to {to} agree in part"),
                format!("as {count} maneiras de {to} coincidem em parte"),
            ),
            None => self.pick(
                format!("all ways to {to} agree in part"),
                format!("todas as maneiras de {to} coincidem em parte"),
            ),
        }
    }
}

pub(super) fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}
