//! The cases of a finding in words: the question, each case, and how they come out.

use quadrat_core::{pick, say, spelt_out};

use super::candidates::Bound;
use super::finding::{Case, Failure, Finding, Reason};
use super::shape_names;
use super::teller::{Teller, cells};
use super::words::{self, sentence};
use crate::shapes::paths::parts;
use crate::shapes::{Bitboard, Place};

impl<B: Bitboard> Teller<B> {
    /// What a finding with cases asks.
    pub(super) fn question(self, finding: &Finding<B>) -> String {
        let subject = finding.subject;
        let shape = |anchor| self.shape(anchor, self.is_finished(anchor));
        let own = shape(subject);
        match finding.reason {
            Reason::Link { earlier, later, added, .. } => {
                let count = spelt_out(added);
                let more = match added {
                    1 => say!("one square", "um quadrado"),
                    _ => say!("up to {count} squares", "até {count} quadrados"),
                };
                let (earlier_shape, later_shape) = (shape(earlier), shape(later));
                match subject == earlier {
                    true => say!(
                        "{earlier_shape} must repeat {later_shape}, less {more}",
                        "{earlier_shape} deve repetir {later_shape}, menos {more}"
                    ),
                    false => say!(
                        "{later_shape} must repeat {earlier_shape}, plus {more}",
                        "{later_shape} deve repetir {earlier_shape}, mais {more}"
                    ),
                }
            }
            Reason::Next => say!(
                "the next block must repeat {own}, plus one square",
                "o bloco seguinte deve repetir {own}, mais um quadrado"
            ),
            Reason::Previous => say!(
                "the previous block must repeat {own}, less one square",
                "o bloco anterior deve repetir {own}, menos um quadrado"
            ),
            Reason::Neighbour => say!(
                "a second block on the arrow must repeat {own}, with one square more or less",
                "outro bloco da seta deve repetir {own}, com um quadrado a mais ou a menos"
            ),
            _ => {
                let at = self.at(subject);
                let mut anchors: Vec<_> =
                    finding.cases.iter().map(|case| case.anchor.cell()).collect();
                anchors.dedup();
                let too_small = match finding.reason {
                    Reason::Owners { too_small, .. } if !self.is_brief || anchors.len() < 2 => {
                        too_small
                    }
                    _ => None,
                };
                let lead = too_small.map(|(anchor, most)| {
                    let (block, most) = (self.block(anchor), self.at_most(most));
                    say!(
                        "{block} has {most}, too few to reach the square at {at}",
                        "{block} tem {most}, pouco para alcançar o quadrado em {at}"
                    )
                });
                match (lead, words::listed(&anchors, pick("or", "ou"))) {
                    (Some(lead), Some(anchors)) => say!(
                        "{lead}; of the rest only a block at {anchors} can",
                        "{lead}; dos outros, só um bloco em {anchors} consegue"
                    ),
                    (None, Some(anchors)) => say!(
                        "the square at {at} can only join an arrow at {anchors}",
                        "o quadrado em {at} só pode se ligar a uma seta em {anchors}"
                    ),
                    (Some(lead), None) => lead,
                    (None, None) => say!(
                        "the square at {at} needs a block",
                        "o quadrado em {at} precisa de um bloco"
                    ),
                }
            }
        }
    }

    /// `at most 3 squares (as …)`.
    fn at_most(self, most: Bound) -> String {
        let size = words::squares(most.size);
        let because =
            if self.is_brief { String::new() } else { format!(" ({})", self.because(most, true)) };
        say!("at most {size}{because}", "no máximo {size}{because}")
    }

    fn no_copy(self, later: Place, has_room: bool) -> String {
        let block = self.block(later);
        match has_room {
            false => {
                say!("{block} has no room for the copy", "{block} não tem espaço para a cópia")
            }
            true => say!(
                "wherever the copy has room, it misses too much of {block}",
                "onde a cópia cabe, {block} fica com quadrados demais fora dela"
            ),
        }
    }

    /// How the cases come out.
    pub(super) fn verdict(self, finding: &Finding<B>) -> String {
        let count = finding.cases.len();
        let fitting = finding.cases.iter().filter(|case| case.fits()).count();
        let (all, some) = (spelt_out(count), spelt_out(fitting));
        let is_about_way = matches!(finding.reason, Reason::Owners { compares_shapes: false, .. });
        let is_about_owner = matches!(finding.reason, Reason::Owners { .. });
        match (count, fitting) {
            (0, _) if is_about_owner => {
                say!("no block at all can get there", "nenhum bloco chega lá")
            }
            (0, _) => match finding.reason {
                Reason::Link { later, has_room, .. } => self.no_copy(later, has_room),
                _ => say!(
                    "no cell of the arrow has room for such a block",
                    "nenhuma casa da seta tem espaço para um bloco assim"
                ),
            },
            (2, 0) => say!("both cases fail", "os dois casos falham"),
            (1, 0) => say!("the one case fails", "o único caso falha"),
            (_, 0) => say!("all {all} cases fail", "os {all} casos falham"),
            (1, _) if is_about_way => match finding.reason {
                Reason::Owners { most: Some(most), .. } => {
                    let most = self.at_most(most);
                    say!("with {most}, it has no other way", "com {most}, não há outro caminho")
                }
                _ => say!("it has no other way there", "não há outro caminho até lá"),
            },
            (1, _) if is_about_owner => say!(
                "that block then matches its neighbour in one way only",
                "esse bloco então só combina com o vizinho de um jeito"
            ),
            (1, _) => say!("the copy fits in one place only", "a cópia só cabe em um lugar"),
            (_, 1) => {
                say!("of {all} cases only one is possible", "de {all} casos só um é possível")
            }
            _ if count == fitting && is_about_owner && !is_about_way => say!(
                "matching the shapes leaves {all} cases, which agree",
                "a comparação das formas deixa {all} casos, que concordam"
            ),
            (2, 2) => say!("both cases agree", "os dois casos concordam"),
            _ if count == fitting => {
                say!("all {all} cases agree", "os {all} casos concordam")
            }
            _ => say!(
                "of {all} cases {some} are possible, and they agree",
                "de {all} casos {some} são possíveis, e concordam"
            ),
        }
    }

    pub(super) fn case(self, finding: &Finding<B>, case: &Case<B>) -> String {
        let block = self.block(case.anchor);
        let new = cells(case.block - self.position.squares - B::single(case.anchor));
        let is_whole = (case.block.dilate() & self.undecided).is_subset(case.outcome.decided());
        let mut tried = match words::listed(&new, pick("and", "e")) {
            Some(new) => say!("{block} takes {new}", "{block} fica com {new}"),
            None if new.is_empty() => block,
            None => say!("{block} as drawn", "{block} como no desenho"),
        };
        if let Some(name) = shape_names::name(&cells(case.block)).filter(|_| is_whole) {
            tried = say!("{tried}, as {name}", "{tried}, formando {name}");
        }
        if parts(case.block).nth(1).is_some() {
            tried = say!("{tried}, joined up somehow", "{tried}, ligado de algum modo");
        }
        let others = cells(case.outcome.squares - case.block - self.position.squares);
        let is_plain_copy =
            is_whole && others.is_empty() && !matches!(finding.reason, Reason::Owners { .. });
        if let Some([from, to]) = case.matched.filter(|_| !is_plain_copy) {
            let (from, to) = (self.at(from), self.at(to));
            tried = say!(
                "{tried}, with {from} copied to {to}",
                "{tried}, com {from} copiada para {to}"
            );
        }
        if let Some(others) = words::listed(&others, pick("and", "e")) {
            tried = say!(
                "{tried} (so the other block takes {others})",
                "{tried} (e o outro bloco fica com {others})"
            );
        }
        let fate = match &case.failure {
            None if finding.cases.len() == 1 => say!("the only case", "o único caso"),
            None => say!("nothing here rules this out", "nada aqui exclui isso"),
            Some(failure) => self.failure(case, failure),
        };
        sentence(&format!("{tried}: {fate}"))
    }

    fn failure(self, case: &Case<B>, failure: &Failure<B>) -> String {
        match *failure {
            Failure::Touches { square, anchor } => {
                let (at, anchor) = (self.at(square), self.at(anchor));
                say!(
                    "the square at {at} would join the block at {anchor}, and the shapes would not match",
                    "o quadrado em {at} se juntaria ao bloco em {anchor}, e as formas não combinariam"
                )
            }
            Failure::Meets => {
                say!("the two blocks would touch", "os dois blocos se tocariam")
            }
            Failure::NoRoom(anchor) => {
                let at = self.at(anchor);
                say!(
                    "the block at {at} would have no room for its other squares",
                    "o bloco em {at} não teria espaço para seus outros quadrados"
                )
            }
            Failure::TooLarge { size, most } => {
                let (because, most) = (self.because(most, true), most.size);
                say!(
                    "it would have {size} squares, but can have only {most}, {because}",
                    "ele teria {size} quadrados, mas só pode ter {most}, {because}"
                )
            }
            Failure::NoCopy { earlier, later, has_room } => {
                let (shape, why) = (
                    self.shape(earlier, self.is_finished(earlier) && earlier != case.anchor),
                    self.no_copy(later, has_room),
                );
                let copied =
                    if earlier == case.anchor { pick("it", "ele").to_owned() } else { shape };
                say!(
                    "{copied} must be copied on, but {why}",
                    "{copied} precisa ser copiado adiante, mas {why}"
                )
            }
            Failure::Breaks(ref contradiction) => {
                let news = case.outcome.within(self.undecided);
                let (position, undecided) =
                    (self.position.with(news), self.undecided - news.decided());
                let clauses = Self { position, undecided, ..self }.clauses(contradiction);
                let clauses = clauses.join(pick(", but ", ", mas "));
                say!("then {clauses}", "então {clauses}")
            }
        }
    }
}
