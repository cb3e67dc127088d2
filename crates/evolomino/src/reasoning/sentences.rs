//! A finding in words.

use quadrat_core::{pick, say, spelt_out};

use super::candidates::{Bound, Source};
use super::finding::{Case, Finding, Reason};
use super::technique::Technique::*;
use super::teller::{Detail, Teller, cells};
use super::words::{self, sentences};
use crate::shapes::{Bitboard, Place};

/// A step is told in at most this many words.
const MAX_WORDS: usize = 50;

impl<B: Bitboard> Teller<B> {
    pub(super) fn step(self, finding: &Finding<B>) -> String {
        let details = [Detail::Full, Detail::Plain, Detail::Terse, Detail::Brief, Detail::Bare];
        self.within(MAX_WORDS, &details, |teller| teller.clauses(finding))
    }

    pub(super) fn has_words_for_all_reasons(self, finding: &Finding<B>) -> bool {
        let clauses = Self { detail: Detail::Plain, ..self }.clauses(finding);
        sentences(&clauses).split(' ').count() <= MAX_WORDS
    }

    /// The sentences of `clauses` in the first of the `details` that takes no more than `words`, or
    /// else in the last.
    pub(super) fn within(
        self,
        words: usize,
        details: &[Detail],
        clauses: impl Fn(Self) -> Vec<String>,
    ) -> String {
        let mut text = String::new();
        for &detail in details {
            text = sentences(&clauses(Self { detail, ..self }));
            if text.split(' ').count() <= words {
                break;
            }
        }
        text
    }

    /// Each clause becomes a sentence.
    pub(super) fn clauses(self, finding: &Finding<B>) -> Vec<String> {
        let decided = finding.cells();
        let are_squares = !decided.squares.is_empty();
        let values = words::values(&cells(decided.decided()), are_squares);
        let so = |clause: String| match finding.decides {
            Some(_) => say!("{clause}, so {values}", "{clause}, logo {values}"),
            None => clause,
        };
        let (subject, at) = (finding.subject, self.at(finding.subject));
        let block = self.block(subject);
        match finding.reason {
            Reason::None => self.plain(finding, &values),
            Reason::AtMost(most) => {
                let (shape, size) = (self.shape(subject, true), words::squares(most.size));
                let because = self.because(most, true);
                vec![
                    say!(
                        "{shape} can have only {size}, {because}",
                        "{shape} só pode ter {size}, {because}"
                    ),
                    match decided.empty.is_single() {
                        true => so(say!("it is finished", "ele está completo")),
                        false => say!(
                            "it is finished, so the cells round it are empty",
                            "ele está completo, logo as casas ao redor ficam vazias"
                        ),
                    },
                ]
            }
            Reason::AtLeast(least) => {
                let (size, because) = (words::squares(least.size), self.because(least, false));
                vec![
                    say!(
                        "{block} needs at least {size}, {because}",
                        "{block} precisa de ao menos {size}, {because}"
                    ),
                    so(say!("it has no other room", "não há outro espaço")),
                ]
            }
            Reason::NoSize { least, most } => {
                let (needs, can) = (words::squares(least.size), most.size);
                let (why, why_not) = (self.because(least, false), self.because(most, true));
                let (size, lack) = match (least.source, most.source) {
                    (_, Source::Itself) => (
                        say!(
                            "{block} needs at least {needs}, {why}",
                            "{block} precisa de ao menos {needs}, {why}"
                        ),
                        say!("it has room for only {can}", "ele só comporta {can}"),
                    ),
                    (Source::Itself, _) if can == 0 => {
                        return vec![so(say!(
                            "{block} cannot have even one square, {why_not}",
                            "{block} não pode ter nem um quadrado, {why_not}"
                        ))];
                    }
                    (source, _) => (
                        match source {
                            Source::Itself => {
                                say!("{block} holds {needs}", "{block} fica com {needs}")
                            }
                            _ => say!(
                                "{block} needs {needs}, {why}",
                                "{block} precisa de {needs}, {why}"
                            ),
                        },
                        say!(
                            "it can have only {can}, {why_not}",
                            "ele só pode ter {can}, {why_not}"
                        ),
                    ),
                };
                vec![size, so(say!("but {lack}", "mas {lack}"))]
            }
            Reason::Joins { anchor, size, most } => {
                let block = self.block(anchor);
                let can = most.size;
                let because = self.because(most, true);
                vec![
                    say!(
                        "a square at {at} would give {size} squares to {block}",
                        "um quadrado em {at} deixaria {block} com {size} quadrados"
                    ),
                    so(say!(
                        "it can have only {can}, {because}",
                        "ele só pode ter {can}, {because}"
                    )),
                ]
            }
            Reason::Gap { most, later, least } => {
                let [ends, between] = self.gap((subject, most), (later, least));
                vec![ends, so(between)]
            }
            _ => {
                let (empty, verdict) = (cells(decided.empty), self.verdict(finding));
                let is_unmatched =
                    finding.compares_shapes() && finding.cases.iter().any(Case::fits);
                let end = match (empty.len(), words::listed(&empty, pick("or", "ou"))) {
                    (1..=3, Some(any)) if is_unmatched && self.detail > Detail::Terse => {
                        let are_empty = words::are_empty(empty.len());
                        say!(
                            "{verdict}, and a square at {any} would have no match in the other block, so {are_empty}",
                            "{verdict}, e um quadrado em {any} não teria par no outro bloco, logo {are_empty}"
                        )
                    }
                    _ => so(verdict),
                };
                vec![self.question(finding), end]
            }
        }
    }

    /// Two blocks, and the sizes that must lie between them. A bound that comes from further out on the
    /// arrow leaves no place to spare there either, so the block that sets it is named instead.
    fn gap(self, earlier: (Place, Bound), later: (Place, Bound)) -> [String; 2] {
        let outermost = |(nearest, bound): (Place, Bound)| match bound.source {
            Source::Block { anchor, size, .. } => (anchor, size),
            _ => (nearest, bound.size),
        };
        let [(earlier, most), (later, least)] = [earlier, later].map(outermost);
        let size = words::squares(most);
        let small = match self.is_finished(earlier) {
            true => say!("has {size}", "tem {size}"),
            false => say!("has room for only {size}", "só comporta {size}"),
        };
        let large = match self.is_finished(later) {
            true => say!("has {least}", "tem {least}"),
            false => say!("already has {least}", "já tem {least}"),
        };
        let (block, later) = (self.block(earlier), self.at(later));
        let (first, last) = (most + 1, least - 1);
        let between = match last - most {
            1 => say!("a block of {first} lies between", "há um bloco de {first} entre eles"),
            2 => say!(
                "blocks of {first} and {last} lie between",
                "há blocos de {first} e {last} entre eles"
            ),
            _ => say!(
                "blocks of {first} to {last} lie between",
                "há blocos de {first} a {last} entre eles"
            ),
        };
        [
            say!(
                "{block} {small}, and the one at {later} {large}",
                "{block} {small}, e o de {later} {large}"
            ),
            say!(
                "{between}, and the arrow has no place to spare",
                "{between}, e não sobra lugar na seta"
            ),
        ]
    }

    /// The findings that need nothing but their technique and their cells.
    fn plain(self, finding: &Finding<B>, values: &str) -> Vec<String> {
        let at = self.at(finding.subject);
        let empty = cells(finding.cells().empty);
        let any = words::any_of(&empty);
        let are_empty = words::are_empty(empty.len());
        vec![match (finding.technique, finding.decides.is_some()) {
            (TwoAnchors, true) => say!(
                "a square at {any} would give a block a second square on an arrow, so {are_empty}",
                "um quadrado em {any} daria a um bloco um segundo quadrado sobre uma seta, logo {are_empty}"
            ),
            (TwoAnchors, false) => say!(
                "the block at {at} has two squares on arrows",
                "o bloco em {at} tem dois quadrados sobre setas"
            ),
            (TwoBlocks, true) => say!(
                "the arrow from {at} needs two blocks that do not touch, so {values}",
                "a seta que parte de {at} precisa de dois blocos que não se toquem, logo {values}"
            ),
            (TwoBlocks, false) => say!(
                "the arrow from {at} has no room for two blocks",
                "a seta que parte de {at} não tem lugar para dois blocos"
            ),
            (OneExit, true) => say!(
                "the square at {at} must be joined to an arrow and has one way out, so {values}",
                "o quadrado em {at} precisa se ligar a uma seta e só tem uma saída, logo {values}"
            ),
            (OneExit, false) => say!(
                "the square at {at} is shut off from every arrow",
                "o quadrado em {at} fica isolado de todas as setas"
            ),
            (OnlyWay, _) => {
                let passed = words::names(&cells(finding.cells().squares));
                say!(
                    "every way from the square at {at} to an arrow passes through {passed}, so {values}",
                    "todo caminho do quadrado em {at} até uma seta passa por {passed}, logo {values}"
                )
            }
            (Unreachable, _) => say!(
                "no block can reach {any} without touching another, so {are_empty}",
                "nenhum bloco alcança {any} sem tocar outro, logo {are_empty}"
            ),
            (TooFar, _) => say!(
                "no block can be large enough to reach {any}, so {are_empty}",
                "nenhum bloco pode ser grande o bastante para alcançar {any}, logo {are_empty}"
            ),
            (Supposition | NoCover, _) => return self.supposition(finding, values),
            _ => say!(
                "no short argument applies here, but the solver's search shows that {values}",
                "nenhum argumento curto se aplica aqui, mas a busca do resolvedor mostra que {values}"
            ),
        }]
    }

    fn supposed(self, finding: &Finding<B>) -> String {
        words::values(&[finding.subject.cell()], finding.cells().squares.is_empty())
    }

    fn supposition(self, finding: &Finding<B>, values: &str) -> Vec<String> {
        let supposed = self.supposed(finding);
        let at = self.at(finding.chain.last().map_or(finding.subject, |last| last.subject));
        let steps = spelt_out(finding.chain.len());
        let end = match (finding.technique, finding.chain.len()) {
            (NoCover, _) => {
                say!("no block could take it in", "nenhum bloco poderia incluí-lo")
            }
            (_, 1) => say!("that fails at once, at {at}", "isso falha de imediato, em {at}"),
            _ => say!(
                "in {steps} steps that leads to a contradiction at {at}",
                "em {steps} passos isso leva a uma contradição em {at}"
            ),
        };
        vec![
            say!("suppose that {supposed}", "suponha que {supposed}"),
            say!("{end}, so {values}", "{end}, logo {values}"),
        ]
    }

    /// The one case of a supposition, with `end`, its contradiction in words.
    pub(super) fn supposition_case(self, finding: &Finding<B>, end: &str) -> String {
        let supposed = self.supposed(finding);
        say!("If {supposed}, it ends so. {end}", "Se {supposed}, termina assim. {end}")
    }
}
