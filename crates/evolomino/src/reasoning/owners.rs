//! The question of which block a group of loose squares belongs to.

use super::candidates::{Bound, Candidate, Source};
use super::copies::Link;
use super::effort::MAX_CASES;
use super::finding::{Case, Failure, Finding, Reason};
use super::growth::Growth;
use super::position::Position;
use super::study::Study;
use super::technique::Technique;
use crate::shapes::paths::{cut_vertices, distance, parts};
use crate::shapes::{Bitboard, Place};

/// A block that is near enough to take the group in.
struct Owner<B> {
    arrow: usize,
    at: usize,
    case: Case<B>,
    /// The fewest squares that it would then have.
    size: usize,
}

/// Asks with sizes alone and then with shapes, if there are at most `limit` cases.
pub(super) fn ask<B: Bitboard>(
    study: &Study<B>,
    (first, group): (Place, B),
    limit: usize,
    questions: &mut Vec<Finding<B>>,
) {
    let area = joinable(study, group);
    let Some(owners) = owners(study, group, area, limit) else { return };
    let too_small = nearest_too_small(study, (first, group), area);
    let depth = usize::from(too_small.is_some());
    let question = |technique, cases| {
        let reason =
            Reason::Owners { too_small, compares_shapes: technique == Technique::EveryOwner };
        Finding { cases, ..Finding::new(technique, first, reason, group) }
    };
    let cases = owners.iter().map(|owner| owner.case.clone()).collect();
    questions.push(question(Technique::WhichArrow, cases).at_depth(1 + depth));
    let mut spare = limit - owners.len();
    let (mut cases, mut compares_shapes) = (Vec::new(), false);
    for owner in owners {
        let shapes = owner.case.fits().then(|| shapes(study, &owner, spare + 1)).flatten();
        compares_shapes |= shapes.is_some();
        let more = shapes.unwrap_or_else(|| vec![owner.case]);
        spare -= more.len() - 1;
        cases.extend(more);
    }
    if compares_shapes {
        questions.push(question(Technique::EveryOwner, cases).at_depth(2 + depth));
    }
}

/// All that the group could be joined to.
fn joinable<B: Bitboard>(study: &Study<B>, group: B) -> B {
    group.flood(study.open_off_arrows()).dilate()
}

fn owners<B: Bitboard>(study: &Study<B>, group: B, area: B, limit: usize) -> Option<Vec<Owner<B>>> {
    let near = |arrow| {
        let blocks = study.view(arrow).blocks.iter().enumerate();
        blocks.filter(|(_, block)| !(block.room & group).is_empty()).map(move |(at, _)| (arrow, at))
    };
    let near: Vec<_> = study.arrows_through(area).flat_map(near).take(limit + 1).collect();
    let owner = |&(arrow, at): &(usize, usize)| {
        let Candidate { anchor, must, reach, most, .. } = study.view(arrow).blocks[at];
        let steps = distance(group, must, reach, usize::MAX).unwrap_or(1).max(1);
        let size = (must | group).len() + steps - 1;
        let spare = most.size.checked_sub(size);
        let way = spare.and_then(|spare| cut_vertices(group, must, reach, steps + spare));
        let block = study.position.joined(must | group | way.unwrap_or(B::EMPTY));
        // Other loose squares beside the way come too, and a gap in it takes a square or more.
        let size = size.max(block.len() + usize::from(parts(block).nth(1).is_some()));
        let failure = (size > most.size).then_some(Failure::TooLarge { size, most });
        let is_limited = most.source != Source::Itself && block != must | group;
        let way_limit =
            (is_limited && way != cut_vertices(group, must, reach, usize::MAX)).then_some(most);
        let case = Case { way: block, way_limit, failure, ..Case::new(anchor, block) };
        Owner { arrow, at, case, size }
    };
    (near.len() <= limit).then(|| near.iter().map(owner).collect())
}

fn nearest_too_small<B: Bitboard>(
    study: &Study<B>,
    (first, group): (Place, B),
    area: B,
) -> Option<(Place, Bound)> {
    let blocks = study.arrows_through(area).flat_map(|arrow| &study.view(arrow).blocks);
    let too_small =
        blocks.filter(|block| block.reach.contains(first) && (block.room & group).is_empty());
    let nearest = too_small.min_by_key(|block| {
        (distance(group, block.room, block.reach, usize::MAX), !block.is_certain)
    })?;
    Some((nearest.anchor, nearest.most))
}

/// `finding` with the block that is too small as its first case, if it can take one more.
pub(super) fn with_too_small_as_case<B: Bitboard>(
    study: &Study<B>,
    finding: &Finding<B>,
) -> Option<Finding<B>> {
    let Reason::Owners { too_small: Some((anchor, most)), compares_shapes } = finding.reason else {
        return None;
    };
    let (view, at) = study.candidate(anchor).filter(|_| finding.cases.len() < MAX_CASES)?;
    let Candidate { must, reach, .. } = view.blocks[at];
    let group = study.position.joined(B::single(finding.subject));
    let Some(steps) = distance(group, must, reach, usize::MAX) else {
        // The finding came from an older view of the arrow. The block has since been cut off altogether.
        let area = joinable(study, group);
        let too_small = nearest_too_small(study, (finding.subject, group), area);
        let reason = Reason::Owners { too_small, compares_shapes };
        let renewed = Finding { reason, ..finding.clone() };
        return (reason != finding.reason)
            .then(|| with_too_small_as_case(study, &renewed).unwrap_or(renewed));
    };
    let size = (must | group).len() + steps - 1;
    let failure = Some(Failure::TooLarge { size: size.max(most.size + 1), most });
    let case = Case { way: must | group, failure, ..Case::new(anchor, must | group) };
    let cases = [case].into_iter().chain(finding.cases.iter().cloned()).collect();
    let reason = Reason::Owners { too_small: None, compares_shapes };
    Some(Finding { reason, cases, ..finding.clone() })
}

/// The owner's case, split by where the copy of a neighbouring block sits.
fn shapes<B: Bitboard>(study: &Study<B>, owner: &Owner<B>, limit: usize) -> Option<Vec<Case<B>>> {
    let (growth, at) = (Growth::of(study, owner.arrow, limit), owner.at);
    let block = &growth.view.blocks[at];
    let least = Bound { size: owner.size.max(block.least.size), source: Source::Itself };
    let block = Candidate { must: owner.case.block, least, ..*block };
    let before = growth.view.certain_before(at);
    let before = before.map(|from| Link { later: &block, ..growth.link(from, at, false) });
    let after = growth.view.certain_after(at);
    let after = after.map(|to| Link { earlier: &block, ..growth.link(at, to, true) });
    let split = |link: Link<B>| {
        let neighbour = if link.looks_back { link.later } else { link.earlier };
        let mut cases = link.cases(limit).filter(|_| link.earlier.most.size > 1)?;
        if cases.is_empty() {
            let failure = Some(Failure::NoCopy(link.mismatch()?));
            let outcome = Position::of_squares(block.must | neighbour.must);
            cases.push(Case { pair: link.pair(), outcome, failure, ..owner.case.clone() });
        }
        for case in &mut cases {
            (case.way, case.way_limit) = (owner.case.way, owner.case.way_limit);
        }
        // With blocks between the two, where the copy sits says too little to be worth following.
        (link.added == 1 || !cases.iter().any(Case::fits)).then_some(cases)
    };
    let fitting = |cases: &Vec<Case<B>>| cases.iter().filter(|case| case.fits()).count();
    before
        .into_iter()
        .chain(after)
        .filter_map(split)
        .min_by_key(|cases| (fitting(cases), cases.len()))
}
