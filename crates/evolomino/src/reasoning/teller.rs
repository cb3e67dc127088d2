//! Names the blocks of one position, and says what sets their sizes.

use quadrat_core::{Cell, say};

use super::candidates::{Bound, Source};
use super::position::Position;
use super::shape_names;
use super::words;
use crate::shapes::{Bitboard, Place};

#[derive(Clone, Copy)]
pub(super) struct Teller<B> {
    pub(super) position: Position<B>,
    pub(super) undecided: B,
    pub(super) detail: Detail,
}

/// How much is said. Where the words run out, the next lower is tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    /// Nor a block that is too small to be a case.
    Bare,
    /// Nor the counting behind a size, but only where it starts.
    Brief,
    /// Nor what the cases say again.
    Terse,
    /// Without the names of shapes.
    Plain,
    Full,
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
        if self.detail < Detail::Full || (squares.len() == 1 && !is_finished) {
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
        let (anchor, size, is_earlier) = match bound.source {
            Source::Itself if is_most => {
                return say!("for lack of room", "por falta de espaço");
            }
            Source::Itself => {
                return say!("with those already there", "com os que já estão lá");
            }
            Source::Partner { before, after } => return self.partners(before, after, is_most),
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
        let (low, high) = (size.min(bound.size), size.max(bound.size));
        // Such a bound holds only as no block fits between the two, so the words say that.
        let is_adjacent = is_most == is_earlier && high - low == 1;
        let side = match (is_earlier, is_adjacent) {
            (true, true) => say!("the one just before it, at {at},", "o logo antes, em {at},"),
            (false, true) => say!("the very next one, at {at},", "o logo depois, em {at},"),
            (true, false) => say!("the earlier one at {at}", "o anterior, em {at},"),
            (false, false) => say!("the later one at {at}", "o posterior, em {at},"),
        };
        let source = say!("as {side} {has}", "pois {side} {has}");
        if high - low < 2 || self.detail < Detail::Terse {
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

    /// The same as [`Self::because`], for a block that has no neighbour yet.
    fn partners(self, before: Option<u16>, after: Option<u16>, is_most: bool) -> String {
        let has = |size: u16| match is_most {
            true => say!("has room for only {size}", "só comporta {size}"),
            false => say!("has at least {size}", "tem ao menos {size}"),
        };
        match (before, after) {
            (Some(1), None) if !is_most => {
                say!("as another block must come before it", "pois outro bloco deve vir antes dele")
            }
            (Some(before), Some(after)) if self.detail >= Detail::Terse => {
                let before = has(before);
                say!(
                    "as a neighbour before it {before} and one after it {after}",
                    "pois um vizinho antes dele {before} e um depois dele, {after}"
                )
            }
            (Some(before), None) => {
                let has = has(before);
                say!(
                    "as the block that must come before it {has}",
                    "pois o bloco que deve vir antes dele {has}"
                )
            }
            (None, Some(after)) => {
                let has = has(after);
                say!(
                    "as the block that must come after it {has}",
                    "pois o bloco que deve vir depois dele {has}"
                )
            }
            _ => say!("to match any neighbour", "para combinar com um vizinho"),
        }
    }

    /// The same as [`Self::because`] in brackets, or nothing if the picture shows it.
    pub(super) fn aside(self, bound: Bound, is_most: bool) -> String {
        match (bound.source, self.detail) {
            (Source::Itself, _) | (_, Detail::Bare) => String::new(),
            (Source::Block { anchor, .. }, Detail::Brief) => {
                say!(
                    " (counted along the arrow from {})",
                    " (contando na seta desde {})",
                    self.at(anchor)
                )
            }
            _ => format!(" ({})", self.because(bound, is_most)),
        }
    }
}
