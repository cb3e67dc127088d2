//! Names the blocks of one position, and says what sets their sizes.

use quadrat_core::{Cell, pick, say};

use super::candidates::{Bound, Source};
use super::position::Position;
use super::shape_names;
use super::words;
use crate::shapes::{Bitboard, Place};

#[derive(Clone, Copy)]
pub(super) struct Teller<B> {
    pub(super) position: Position<B>,
    pub(super) undecided: B,
    /// Leaves out the names of shapes and the runs of sizes, where the words run out.
    pub(super) is_brief: bool,
}

pub(super) fn cells<B: Bitboard>(set: B) -> Vec<Cell> {
    set.places().into_iter().map(Place::cell).collect()
}

impl<B: Bitboard> Teller<B> {
    pub(super) fn at(self, place: Place) -> String {
        words::name(place.cell())
    }

    pub(super) fn is_finished(self, anchor: Place) -> bool {
        (self.position.joined(B::single(anchor)).dilate() & self.undecided).is_empty()
    }

    /// `the block at r1c1`, or `a block at r1c1` if the cell has no square yet.
    pub(super) fn block(self, anchor: Place) -> String {
        let at = self.at(anchor);
        match self.position.squares.contains(anchor) {
            true => say!("the block at {at}", "o bloco em {at}"),
            false => say!("a block at {at}", "um bloco em {at}"),
        }
    }

    /// `the block at r1c1 (an L)`.
    pub(super) fn shape(self, anchor: Place, is_finished: bool) -> String {
        let block = self.block(anchor);
        let squares = cells(self.position.joined(B::single(anchor)));
        if self.is_brief || (squares.len() == 1 && !is_finished) {
            return block;
        }
        let Some(name) = shape_names::name(&squares) else { return block };
        match is_finished {
            true => format!("{block} ({name})"),
            false => say!("{block} ({name} so far)", "{block} (por ora, {name})"),
        }
    }

    /// What sets a greatest size if `is_most`, or else a least one.
    pub(super) fn because(self, bound: Bound, is_most: bool) -> String {
        let side = |is_earlier| match is_earlier {
            true => pick("earlier", "anterior"),
            false => pick("later", "posterior"),
        };
        let (anchor, size, is_earlier) = match bound.source {
            Source::Itself if is_most => {
                return say!("for lack of room", "por falta de espaço");
            }
            Source::Itself => {
                return say!("with those already there", "com os que já estão lá");
            }
            Source::Partner { .. } if self.is_brief => {
                return say!("to match any neighbour", "para combinar com um vizinho");
            }
            Source::Partner { anchor, size, is_earlier } => {
                let (at, side) = (self.at(anchor), side(is_earlier));
                return match is_most {
                    true => say!(
                        "as it needs a neighbour, and the best, the {side} one at {at}, has room for {size}",
                        "pois precisa de um vizinho, e o melhor, o {side} em {at}, comporta {size}"
                    ),
                    false => say!(
                        "as it needs a neighbour, and the least, the {side} one at {at}, has {size}",
                        "pois precisa de um vizinho, e o menor, o {side} em {at}, tem {size}"
                    ),
                };
            }
            Source::Block { anchor, size, is_earlier } => (anchor, size, is_earlier),
        };
        let at = self.at(anchor);
        if (size, bound.size, is_most) == (1, 2, false) {
            return say!("as the one at {at} comes before it", "pois o de {at} vem antes dele");
        }
        let has = match (self.is_finished(anchor), is_most) {
            (true, _) => say!("has {size}", "tem {size}"),
            (_, true) => say!("has room for {size}", "comporta {size}"),
            _ => say!("has at least {size}", "tem ao menos {size}"),
        };
        let side = side(is_earlier);
        let source = say!("as the {side} one at {at} {has}", "pois o {side}, em {at}, {has}");
        let (low, high) = (size.min(bound.size), size.max(bound.size));
        if high - low < 2 || self.is_brief {
            return source;
        }
        let sizes = match high - low {
            ..=4 => Vec::from_iter((low..=high).map(|size| size.to_string())).join(", "),
            _ => format!("{low}, {}, … {high}", low + 1),
        };
        match is_most == is_earlier {
            true => say!(
                "{source} and the arrow has room for no more than the sizes {sizes}",
                "{source} e na seta só cabem os tamanhos {sizes}"
            ),
            false => {
                say!("{source} and the sizes go {sizes}", "{source} e os tamanhos vão {sizes}")
            }
        }
    }
}
