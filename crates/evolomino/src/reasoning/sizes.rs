//! The techniques that count: blocks on an arrow, and squares in a block.

use super::candidates::{ArrowView, Bound, Candidate, Source};
use super::finding::{Finding, Reason};
use super::position::{Arrow, Position, set_of};
use super::study::Study;
use super::technique::Technique;
use crate::shapes::Bitboard;
use crate::shapes::paths::{each, within_distance};

/// All that these techniques find on one arrow.
pub(super) fn along<B: Bitboard>(study: &Study<B>, arrow: usize, found: &mut Vec<Finding<B>>) {
    let view = study.view(arrow);
    found.extend(two_blocks(study, &study.board.arrows[arrow]));
    for (at, block) in view.blocks.iter().enumerate() {
        if block.least.size > block.most.size {
            found.push(wrong_size(view, block));
        } else if block.is_certain {
            block_between(view, at, found);
            if block.is_finished() {
                continue;
            } else if block.most.size == block.must.len() {
                found.push(finished_block(view, block));
            } else {
                found.extend(needs_room(study, view, block));
                too_large(study, view, block, found);
            }
        }
    }
}

/// A size that comes from further along the arrow takes more counting.
fn depth_of(bound: Bound) -> usize {
    match bound.source {
        Source::Itself => 0,
        Source::Block { size, .. } => bound.size.abs_diff(size) / 2,
        Source::Partner { .. } => 1,
    }
}

fn two_blocks<B: Bitboard>(study: &Study<B>, arrow: &Arrow<B>) -> Option<Finding<B>> {
    let open = arrow.cells - study.position.empty;
    // A cell is needed if the others cannot hold two squares apart. Four always can.
    if open.len() > 4 || (open & study.position.squares).len() >= 2 {
        return None;
    }
    let holds_two = |cells: B| each(cells).any(|place| !cells.is_subset(B::single(place).dilate()));
    let finding = Finding::new(Technique::TwoBlocks, arrow.places[0], Reason::None, arrow.cells);
    if !holds_two(open) {
        return Some(finding);
    }
    let needed: B =
        set_of(each(open & study.undecided).filter(|&place| !holds_two(open - B::single(place))));
    (!needed.is_empty()).then(|| finding.deciding(Position::of_squares(needed)))
}

fn wrong_size<B: Bitboard>(view: &ArrowView<B>, block: &Candidate<B>) -> Finding<B> {
    let Candidate { anchor, least, most, is_certain, .. } = *block;
    let is_lone = block.reach.is_single() && !is_certain;
    let technique = if is_lone { Technique::LoneCell } else { Technique::WrongSize };
    let evidence = view.evidence(block, false) | view.evidence(block, true);
    Finding {
        decides: (!is_certain).then(|| Position::of_cell(anchor, false)),
        depth: depth_of(least) + depth_of(most),
        ..Finding::new(technique, anchor, Reason::NoSize { least, most }, evidence)
    }
}

fn finished_block<B: Bitboard>(view: &ArrowView<B>, block: &Candidate<B>) -> Finding<B> {
    let reason = Reason::AtMost(block.most);
    Finding::new(Technique::FinishedBlock, block.anchor, reason, view.evidence(block, true))
        .at_depth(depth_of(block.most))
        .deciding(Position::of_empty((block.must.dilate() & block.reach) - block.must))
}

fn needs_room<B: Bitboard>(
    study: &Study<B>,
    view: &ArrowView<B>,
    block: &Candidate<B>,
) -> Option<Finding<B>> {
    let Candidate { must, reach, least, .. } = *block;
    let missing = least.size - must.len();
    if missing == 0 || ((must.dilate() & reach) - must).len() > missing {
        return None;
    }
    // A cell further away leaves enough room on the way to it.
    let near = within_distance(must, missing, reach);
    let (mut needed, mut evidence) = (B::EMPTY, view.evidence(block, false));
    for cell in each(near & study.undecided).map(B::single) {
        let left = within_distance(must, missing, near - cell);
        if left.len() < least.size {
            (needed, evidence) = (needed | cell, evidence | left);
        }
    }
    let technique = if least.size == 2 { Technique::SecondSquare } else { Technique::NeedsRoom };
    (!needed.is_empty()).then(|| {
        Finding::new(technique, block.anchor, Reason::AtLeast(least), evidence)
            .at_depth(depth_of(least))
            .deciding(Position::of_squares(needed))
    })
}

fn too_large<B: Bitboard>(
    study: &Study<B>,
    view: &ArrowView<B>,
    block: &Candidate<B>,
    found: &mut Vec<Finding<B>>,
) {
    for place in each(block.must.dilate() & study.loose().dilate() & study.undecided) {
        let joined = study.position.joined(B::single(place));
        if joined.len() > block.most.size {
            let reason =
                Reason::Joins { anchor: block.anchor, size: joined.len(), most: block.most };
            let evidence = joined | view.evidence(block, true);
            let finding = Finding::new(Technique::TooLarge, place, reason, evidence);
            let finding = finding.at_depth(depth_of(block.most));
            found.push(finding.deciding(Position::of_cell(place, false)));
        }
    }
}

/// Between two blocks that differ in size by more than one lie blocks of the sizes between.
fn block_between<B: Bitboard>(view: &ArrowView<B>, from: usize, found: &mut Vec<Finding<B>>) {
    let Some(to) = view.certain_after(from) else { return };
    let (earlier, later) = (&view.blocks[from], &view.blocks[to]);
    let missing = later.least.size.saturating_sub(earlier.most.size + 1);
    if missing == 0 || missing != view.room_between(from, to, None) {
        return;
    }
    let needed = (from + 1..to).filter(|&at| view.room_between(from, to, Some(at)) < missing);
    let needed: B = set_of(needed.map(|at| view.blocks[at].anchor));
    if !needed.is_empty() {
        let reason = Reason::Gap { most: earlier.most, later: later.anchor, least: later.least };
        let evidence = view.evidence(earlier, true) | view.evidence(later, false);
        let finding = Finding::new(Technique::BlockBetween, earlier.anchor, reason, evidence);
        let finding = finding.at_depth(depth_of(earlier.most) + depth_of(later.least));
        found.push(finding.deciding(Position::of_squares(needed)));
    }
}
