//! One case in words: what is tried, what it brings with it, and why it fails if it does.

use quadrat_core::{pick, say, spelt_out};

use super::candidates::Bound;
use super::finding::{Case, Failure, Finding, Mismatch, Reason};
use super::teller::{Detail, Teller, cells};
use super::{shape_names, words};
use crate::shapes::paths::parts;
use crate::shapes::{Bitboard, Place};

/// Beyond this many words a case does without the names of shapes. It keeps every reason.
const MAX_WORDS: usize = 60;

impl<B: Bitboard> Teller<B> {
    pub(super) fn case(self, finding: &Finding<B>, number: usize) -> String {
        let case = &finding.cases[number];
        let is_same_owner = number > 0 && finding.cases[number - 1].anchor == case.anchor;
        let places = finding.cases.iter().filter(|other| other.anchor == case.anchor).count();
        self.within(MAX_WORDS, &[Detail::Full, Detail::Plain], |teller| {
            let mut clauses = match (finding.reason, teller.copied(case)) {
                (Reason::Owners { .. }, Some(copied)) if is_same_owner => {
                    let same = say!("the same, but with {copied}", "o mesmo, mas com {copied}");
                    vec![teller.with_new_squares(same, case)]
                }
                (Reason::Owners { .. }, _) => {
                    let way = teller.way(finding.subject, case);
                    [way].into_iter().chain(teller.comparison(case, places == 1)).collect()
                }
                _ => vec![teller.placement(case)],
            };
            match &case.failure {
                None if finding.cases.len() == 1 => {}
                None => clauses.push(say!("nothing here rules this out", "nada aqui exclui isso")),
                Some(failure) => clauses.extend(teller.failure(case, failure)),
            }
            clauses
        })
    }

    /// How the loose square at `loose` gets to the block of the case.
    fn way(self, loose: Place, case: &Case<B>) -> String {
        let (at, block) = (self.at(loose), self.block(case.anchor));
        let joins = say!("the square at {at} joins {block}", "o quadrado em {at} integra {block}");
        let passed = cells(case.way - self.position.squares - B::single(case.anchor));
        let through = match words::listed(&passed, pick("and", "e")) {
            None if passed.is_empty() => None,
            None => Some(say!("the squares drawn", "os quadrados desenhados")),
            named => named,
        };
        let is_too_large = matches!(case.failure, Some(Failure::TooLarge { .. }));
        let joins = match case.way_limit.filter(|_| through.is_some() && !is_too_large) {
            Some(most) => {
                let most = self.at_most(most);
                say!("{joins}, of {most},", "{joins}, de {most},")
            }
            None => joins,
        };
        match (through, parts(case.way).nth(1).is_some()) {
            (None, _) if is_too_large => joins,
            (None, false) => joins,
            (Some(cells), false) => say!("{joins} through {cells}", "{joins} usando {cells}"),
            (None, true) => {
                say!("{joins} by one of several ways", "{joins} por um de vários caminhos")
            }
            (Some(cells), true) => say!(
                "{joins} by one of several ways, which all pass {cells}",
                "{joins} por um de vários caminhos, e todos usam {cells}"
            ),
        }
    }

    /// What the block that takes in a loose square has from its neighbour's shape.
    fn comparison(self, case: &Case<B>, is_only_place: bool) -> Option<String> {
        let [earlier, later] = case.pair?;
        let shape = |anchor| self.shape(anchor, self.is_finished(anchor));
        let (before, after) = (shape(earlier), shape(later));
        let mut clause = match case.anchor == later {
            true => say!("that block must repeat {before}", "esse bloco deve repetir {before}"),
            false => say!("{after} must repeat that block", "{after} deve repetir esse bloco"),
        };
        if let Some(copied) = self.copied(case) {
            clause = match is_only_place {
                true => say!(
                    "{clause}. The one place for that has {copied}",
                    "{clause}. O único encaixe tem {copied}"
                ),
                false => say!("{clause}, here with {copied}", "{clause}, aqui com {copied}"),
            };
        }
        Some(self.with_new_squares(clause, case))
    }

    fn with_new_squares(self, clause: String, case: &Case<B>) -> String {
        let needed = cells(case.outcome.squares - case.way - self.position.squares);
        let values = words::values(&needed, true);
        match needed.is_empty() {
            true => clause,
            false => say!("{clause}, so {values} too", "{clause}, logo também {values}"),
        }
    }

    /// `r1c1 copied to r3c1`.
    fn copied(self, case: &Case<B>) -> Option<String> {
        let (from, to) = (self.at(case.pair?[0]), self.at(case.copied_to?));
        let copied = say!("{from} copied to {to}", "{from} copiada para {to}");
        Some(match case.added.map(|added| self.at(added)) {
            Some(at) => say!(
                "{copied} and {at} as the added square",
                "{copied} e {at} como o quadrado a mais"
            ),
            None => copied,
        })
    }

    /// One place of a copy, and the squares that it gives to the two blocks.
    fn placement(self, case: &Case<B>) -> String {
        let takes = |block: String, squares: B| {
            let squares = cells(squares - self.position.squares);
            let named = words::listed(&squares, pick("and", "e"));
            let named = named.unwrap_or(say!("the squares drawn", "os quadrados desenhados"));
            (!squares.is_empty()).then(|| say!("{block} takes {named}", "{block} fica com {named}"))
        };
        let block = self.block(case.anchor);
        let is_whole = (case.block.dilate() & self.undecided).is_subset(case.outcome.decided());
        let name = shape_names::name(&cells(case.block)).filter(|_| is_whole);
        let tried = match (takes(block.clone(), case.block - B::single(case.anchor)), name) {
            (Some(takes), Some(name)) => say!("{takes}, and is {name}", "{takes}, formando {name}"),
            (Some(takes), None) => takes,
            (None, Some(name)) => say!("{block} is {name}", "{block} é {name}"),
            (None, None) => say!("{block} needs no new square", "{block} não pede novo quadrado"),
        };
        let other = say!("the other block", "o outro bloco");
        let (both, is_plain) = match takes(other, case.outcome.squares - case.block) {
            Some(other) => (say!("{tried}, while {other}", "{tried}, e {other}"), false),
            None => (tried, is_whole),
        };
        match self.copied(case).filter(|_| !is_plain) {
            Some(copied) => say!("with {copied}, {both}", "com {copied}, {both}"),
            None => both,
        }
    }

    fn failure(self, case: &Case<B>, failure: &Failure<B>) -> Vec<String> {
        let [earlier, later] = case.pair.unwrap_or([case.anchor; 2]);
        let why = match *failure {
            Failure::Touches { square, anchor } => {
                let (at, anchor) = (self.at(square), self.at(anchor));
                say!(
                    "the square at {at} would join the block at {anchor}, with no match in the other",
                    "o quadrado em {at} se juntaria ao bloco em {anchor}, sem par no outro"
                )
            }
            Failure::Meets => say!("the two blocks would touch", "os dois blocos se tocariam"),
            Failure::TooSmall { anchor, room, least } => {
                let (at, room) = (self.at(anchor), words::squares(room.len()));
                let needs = least.size.to_string() + &self.aside(least, false);
                say!(
                    "matched so, the block at {at} can get only {room}, and it needs {needs}",
                    "com esse encaixe, o bloco em {at} só chega a {room}, e precisa de {needs}"
                )
            }
            Failure::TooLarge { size, most } => {
                let at = self.at(later);
                let because = self.because(most, true);
                let most = most.size;
                say!(
                    "the block at {at} would have at least {size} squares, and can have only {most}, {because}",
                    "o bloco em {at} teria ao menos {size} quadrados, e só pode ter {most}, {because}"
                )
            }
            Failure::NoCopy(mismatch) => self.mismatch([earlier, later], mismatch),
            Failure::Apart => say!(
                "no way to join up these squares is open to both blocks",
                "nenhum caminho que una esses quadrados serve aos dois blocos"
            ),
            Failure::LeftOver { squares, added } => self.left_over(squares, earlier, added),
            Failure::Breaks(ref contradiction) => {
                let news = case.outcome.within(self.undecided);
                let position = self.position.with(news);
                let undecided = self.undecided - news.decided();
                let mut clauses = Self { position, undecided, ..self }.clauses(contradiction);
                let first = clauses.remove(0);
                return [say!("then {first}", "então {first}")]
                    .into_iter()
                    .chain(clauses)
                    .collect();
            }
        };
        vec![say!("but {why}", "mas {why}")]
    }

    fn left_over(self, squares: B, earlier: Place, added: usize) -> String {
        let (named, at) = (words::names(&cells(squares)), self.at(earlier));
        let unmatched = say!(
            "the block at {at} can have no match for {named}",
            "o bloco em {at} não pode ter par para {named}"
        );
        let count = spelt_out(added);
        match (squares.len() > added, added) {
            (true, 1) => say!(
                "{unmatched}, and only one square is added",
                "{unmatched}, e só se acrescenta um quadrado"
            ),
            (true, _) => say!(
                "{unmatched}, and at most {count} squares are added",
                "{unmatched}, e se acrescentam no máximo {count} quadrados"
            ),
            (false, _) => say!(
                "{unmatched}, too far from the copy to be added",
                "{unmatched}, longe demais da cópia para ser acréscimo"
            ),
        }
    }

    /// Why the block at `earlier` has no copy in the one at `later`.
    pub(super) fn mismatch(self, [earlier, later]: [Place; 2], mismatch: Mismatch) -> String {
        let (earlier, later) = (self.at(earlier), self.at(later));
        let sizes = |large: &str, least: usize, small: &str, most: Bound| {
            let least = words::squares(least);
            let can = most.size;
            let because = self.because(most, true);
            say!(
                "the one at {large} has at least {least}, and the one at {small} at most {can}, {because}",
                "o de {large} tem ao menos {least}, e o de {small} no máximo {can}, {because}"
            )
        };
        match mismatch {
            Mismatch::NoRoom => say!(
                "the copy fits nowhere in the room of the block at {later}",
                "a cópia não cabe no espaço do bloco em {later}"
            ),
            Mismatch::Outgrown { least, most } => sizes(&later, least, &earlier, most),
            Mismatch::Stunted { least, most } => sizes(&earlier, least, &later, most),
            Mismatch::Span { in_rows, later: span, room } => {
                let lines =
                    if in_rows { pick("rows", "linhas") } else { pick("columns", "colunas") };
                say!(
                    "the one at {later} spans {span} {lines}, and the one at {earlier} can span only {room}",
                    "o de {later} ocupa {span} {lines}, e o de {earlier} só pode ocupar {room}"
                )
            }
            Mismatch::LeftOver(count) => say!(
                "wherever the copy fits, at least {count} squares of the block at {later} are left over",
                "onde quer que a cópia caiba, sobram ao menos {count} quadrados do bloco em {later}"
            ),
            Mismatch::NoOriginal => say!(
                "even less a square, the block at {later} does not fit in the room of the one at {earlier}",
                "nem com um quadrado a menos o bloco em {later} cabe no espaço do de {earlier}"
            ),
        }
    }
}
