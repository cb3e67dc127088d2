//! A finding with cases in words: its question, and how the cases come out.

use quadrat_core::{pick, say, spelt_out};

use super::candidates::Bound;
use super::finding::{Finding, Reason};
use super::teller::{Detail, Teller};
use super::words;
use crate::shapes::Bitboard;

impl<B: Bitboard> Teller<B> {
    /// What a finding with cases asks.
    pub(super) fn question(self, finding: &Finding<B>) -> String {
        let subject = finding.subject;
        let shape = |anchor| self.shape(anchor, self.is_finished(anchor));
        let known = shape(subject);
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
                "the next block must repeat {known}, plus one square",
                "o bloco seguinte deve repetir {known}, mais um quadrado"
            ),
            Reason::Previous => say!(
                "the previous block must repeat {known}, less one square",
                "o bloco anterior deve repetir {known}, menos um quadrado"
            ),
            Reason::Neighbour => say!(
                "a second block on the arrow must repeat {known}, with one square more or less",
                "outro bloco da seta deve repetir {known}, com um quadrado a mais ou a menos"
            ),
            _ => {
                let at = self.at(subject);
                let mut anchors: Vec<_> =
                    finding.cases.iter().map(|case| case.anchor.cell()).collect();
                anchors.dedup();
                let too_small = match finding.reason {
                    Reason::Owners { too_small, .. }
                        if self.detail > Detail::Bare || anchors.len() < 2 =>
                    {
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
                    (Some(lead), Some(_)) if self.detail <= Detail::Terse => say!(
                        "{lead}; the cases show those that can",
                        "{lead}; os casos mostram os que conseguem"
                    ),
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
    pub(super) fn at_most(self, most: Bound) -> String {
        let size = words::squares(most.size);
        let because = self.aside(most, true);
        say!("at most {size}{because}", "no máximo {size}{because}")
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
                Reason::Link { earlier, later, mismatch: Some(mismatch), .. } => {
                    self.mismatch([earlier, later], mismatch)
                }
                _ => say!(
                    "no such block can lie on the arrow",
                    "nenhum bloco assim pode ficar na seta"
                ),
            },
            (2, 0) => say!("both cases fail", "os dois casos falham"),
            (1, 0) => say!("the only case fails", "o único caso falha"),
            (_, 0) => say!("all {all} cases fail", "os {all} casos falham"),
            (1, _) if is_about_way => match finding.cases[0].way_limit {
                _ if finding.cells().squares == B::single(finding.cases[0].anchor) => {
                    say!("the square must join it", "o quadrado precisa se ligar a ele")
                }
                Some(most) => {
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
}
