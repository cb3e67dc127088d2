//! The cells that a picture lights up, so that every "no room" in the words can be seen.

use super::candidates::Candidate;
use super::finding::{Case, Failure, Finding, Mismatch, Reason};
use super::study::Study;
use crate::shapes::{Bitboard, Place};

pub(super) fn of_step<B: Bitboard>(study: &Study<B>, finding: &Finding<B>) -> B {
    let room = match finding.reason {
        Reason::Link { earlier, later, mismatch: Some(mismatch), .. } => {
            of_mismatch(study, [earlier, later], mismatch)
        }
        Reason::Next | Reason::Previous | Reason::Neighbour if finding.cases.is_empty() => {
            room_of_neighbours(study, finding)
        }
        Reason::Owners { too_small: Some((anchor, _)), .. } => room(study, anchor),
        _ => B::EMPTY,
    };
    finding.evidence | room
}

pub(super) fn of_case<B: Bitboard>(study: &Study<B>, case: &Case<B>) -> B {
    match (&case.failure, case.pair) {
        (Some(Failure::TooSmall { room, .. }), _) => *room,
        (Some(Failure::TooLarge { .. }), pair) => {
            greatest_size(study, pair.map_or(case.anchor, |[_, later]| later))
        }
        (Some(Failure::NoCopy(mismatch)), Some(pair)) => of_mismatch(study, pair, *mismatch),
        (Some(Failure::Apart), Some([_, later])) => room(study, later),
        (Some(Failure::LeftOver { .. }), Some([earlier, _])) => room(study, earlier),
        (Some(Failure::Touches { square, .. }), _) => B::single(*square),
        (Some(Failure::Breaks(contradiction)), _) => {
            of_step(&study.with(case.outcome), contradiction)
        }
        _ => B::EMPTY,
    }
}

fn of_mismatch<B: Bitboard>(study: &Study<B>, [earlier, later]: [Place; 2], why: Mismatch) -> B {
    match why {
        Mismatch::NoRoom | Mismatch::LeftOver(_) => room(study, later),
        Mismatch::Span { .. } | Mismatch::NoOriginal => room(study, earlier),
        Mismatch::Outgrown { .. } => greatest_size(study, earlier),
        Mismatch::Stunted { .. } => greatest_size(study, later),
    }
}

fn room_of_neighbours<B: Bitboard>(study: &Study<B>, finding: &Finding<B>) -> B {
    let Some((view, at)) = study.candidate(finding.subject) else { return B::EMPTY };
    let from =
        if finding.reason == Reason::Next { at } else { view.certain_before(at).unwrap_or(0) };
    let to = match finding.reason {
        Reason::Previous => at,
        _ => view.certain_after(at).unwrap_or(view.blocks.len() - 1),
    };
    let is_other = |other: &&Candidate<B>| other.anchor != finding.subject;
    view.blocks[from..=to].iter().filter(is_other).fold(B::EMPTY, |all, other| all | other.room)
}

fn room<B: Bitboard>(study: &Study<B>, anchor: Place) -> B {
    study.candidate(anchor).map_or(B::EMPTY, |(view, at)| view.blocks[at].room)
}

fn greatest_size<B: Bitboard>(study: &Study<B>, anchor: Place) -> B {
    study.candidate(anchor).map_or(B::EMPTY, |(view, at)| view.evidence(&view.blocks[at], true))
}
