//! The easy techniques, which look at a cell and its neighbours.

use super::analysis::{Findings, PositionAnalysis};
use super::position::{Detail, Position, parts};
use crate::shapes::{Bitboard, Place};

impl<B: Bitboard> PositionAnalysis<'_, B> {
    pub(super) fn two_anchors(&self, found: &mut Findings<B>) {
        for (first, block) in parts(self.anchored) {
            let anchors = block & self.board.on_arrows;
            let anchor = anchors.first().unwrap_or(first);
            if anchors.len() > 1 {
                found.contradict(anchor, Detail::None, block);
                continue;
            }
            let others = self.anchored - block;
            let joining =
                block.dilate() & self.undecided & (self.board.on_arrows | others.dilate());
            let evidence = block | (joining.dilate() & others).flood(others);
            found.decide(anchor, Detail::None, evidence, Position::of_empty(joining));
        }
    }

    pub(super) fn two_blocks(&self, found: &mut Findings<B>) {
        for arrow in &self.board.arrows {
            let open = arrow.cells - self.position.empty;
            // A cell is needed if the others cannot hold two squares apart. Four always can.
            if open.len() > 4 {
                continue;
            }
            let holds_two = |cells: B| {
                cells.places().into_iter().any(|place| !cells.is_subset(B::single(place).dilate()))
            };
            if !holds_two(open) {
                found.contradict(arrow.places[0], Detail::None, arrow.cells);
                continue;
            }
            let needed =
                open.places().into_iter().map(B::single).filter(|&cell| !holds_two(open - cell));
            let squares = needed.fold(B::EMPTY, |all, cell| all | cell);
            found.decide(arrow.places[0], Detail::None, arrow.cells, Position::of_squares(squares));
        }
    }

    pub(super) fn one_exit(&self, found: &mut Findings<B>) {
        for (first, group) in self.loose_groups() {
            self.grow_if_forced(found, first, group, group.dilate() & self.undecided);
        }
    }

    pub(super) fn second_square(&self, found: &mut Findings<B>) {
        for arrow in &self.board.arrows {
            let anchors: Vec<_> = arrow
                .places
                .iter()
                .copied()
                .filter(|&place| self.position.squares.contains(place))
                .collect();
            for &anchor in
                anchors.iter().skip(1).filter(|&&anchor| self.position.group(anchor).len() == 1)
            {
                let exits = (B::single(anchor).dilate() & self.undecided) - self.board.on_arrows;
                self.grow_if_forced(
                    found,
                    anchor,
                    B::single(anchor) | B::single(anchors[0]),
                    exits,
                );
            }
        }
    }

    /// Something has to grow through one of `exits`.
    fn grow_if_forced(&self, found: &mut Findings<B>, subject: Place, cells: B, exits: B) {
        let evidence = cells | self.with_walls(self.position.group(subject));
        match exits.len() {
            0 => found.contradict(subject, Detail::None, evidence),
            1 => found.decide(subject, Detail::None, evidence, Position::of_squares(exits)),
            _ => {}
        }
    }

    /// A block of one square has to be the first on an arrow, with a block of two next.
    pub(super) fn lone_cell(&self, found: &mut Findings<B>) {
        let open = self.board.cells - self.position.empty;
        let off_arrows = open - self.board.on_arrows;
        let is_walled_in =
            |place: Place, by: B| ((B::single(place).dilate() - B::single(place)) & by).is_empty();
        for place in (self.undecided & off_arrows)
            .places()
            .into_iter()
            .filter(|&place| is_walled_in(place, open))
        {
            found.rule_out(place, Detail::None, self.with_walls(B::single(place)));
        }
        for arrow in &self.board.arrows {
            let is_anchor = |place: &Place| self.position.squares.contains(*place);
            for (index, &place) in arrow.places.iter().enumerate() {
                if !self.undecided.contains(place) || !is_walled_in(place, off_arrows) {
                    continue;
                }
                let later = &arrow.places[index + 1..];
                let up_to_anchor =
                    later.iter().position(is_anchor).map_or(later, |anchor| &later[..=anchor]);
                let may_be_two = |&next: &Place| {
                    open.contains(next)
                        && !is_walled_in(next, off_arrows)
                        && self.position.group(next).len() <= 2
                };
                if arrow.places[..index].iter().any(is_anchor)
                    || !up_to_anchor.iter().skip(1).any(may_be_two)
                {
                    let blocks = self.blocks_on(arrow.cells);
                    found.rule_out(
                        place,
                        Detail::Size(1),
                        self.with_walls(B::single(place)) | blocks,
                    );
                }
            }
        }
    }
}
