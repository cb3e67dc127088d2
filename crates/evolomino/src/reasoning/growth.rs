//! The questions that compare shapes along an arrow. Each comes with all of its cases.

use std::ops::Range;

use super::candidates::{ArrowView, Candidate};
use super::copies::Link;
use super::finding::{Case, Finding, Reason};
use super::position::Position;
use super::study::Study;
use super::technique::Technique;
use crate::shapes::Bitboard;
use crate::shapes::paths::within_distance;

/// Asks of one arrow what has at most `limit` cases.
pub(super) struct Growth<'a, B> {
    pub(super) view: &'a ArrowView<B>,
    pub(super) position: Position<B>,
    pub(super) limit: usize,
}

impl<'a, B: Bitboard> Growth<'a, B> {
    pub(super) fn of(study: &'a Study<B>, arrow: usize, limit: usize) -> Self {
        Self { view: study.view(arrow), position: study.position, limit }
    }

    pub(super) fn ask(&self, questions: &mut Vec<Finding<B>>) {
        let (blocks, view) = (&self.view.blocks, self.view);
        // Sizes come first: a block that they finish is walled in before its shape is used.
        let is_due = |block: &Candidate<B>| {
            block.is_certain && block.most.size <= block.must.len() && !block.is_finished()
        };
        if blocks.iter().any(is_due) {
            return;
        }
        for (at, block) in blocks.iter().enumerate() {
            let (before, after) = (view.certain_before(at), view.certain_after(at));
            if !block.is_certain {
                let mut links =
                    before.map(|from| (from, at)).into_iter().chain(after.map(|to| (at, to)));
                questions.extend(links.find_map(|(from, to)| self.no_fit(at, from, to)));
                continue;
            }
            questions.extend(after.and_then(|to| self.pair(at, to)));
            let earlier = before.unwrap_or(0)..at;
            let later = at + 1..after.map_or(blocks.len(), |to| to + 1);
            let is_alone = before.is_none() && after.is_none();
            if later.len() > usize::from(!is_alone) && (after.is_some() || is_alone && at == 0) {
                questions.extend(self.neighbour(at, Reason::Next, 0..0, later.clone()));
            }
            if earlier.len() > usize::from(!is_alone) && (before.is_some() || later.is_empty()) {
                questions.extend(self.neighbour(at, Reason::Previous, earlier.clone(), 0..0));
            }
            if is_alone && !earlier.is_empty() && !later.is_empty() {
                questions.extend(self.neighbour(at, Reason::Neighbour, earlier, later));
            }
        }
    }

    /// The link between two candidates, with whatever blocks may lie between them.
    pub(super) fn link(&self, from: usize, to: usize, looks_back: bool) -> Link<'a, B> {
        let (earlier, later) = (&self.view.blocks[from], &self.view.blocks[to]);
        let added = 1 + self.view.room_between(from, to, None);
        Link { earlier, later, added, position: self.position, looks_back }
    }

    /// Two blocks that are both there.
    fn pair(&self, from: usize, to: usize) -> Option<Finding<B>> {
        let mut link = self.link(from, to, false);
        link.looks_back = link.later.is_finished() && !link.earlier.is_finished();
        // A single square fits anywhere, so its copy says no more than the sizes do.
        if link.earlier.most.size < 2 {
            return None;
        }
        let (technique, subject) = match link.looks_back {
            true => (Technique::CopyBack, link.earlier),
            false if link.earlier.is_finished() => (Technique::CopyForward, link.later),
            false => (Technique::CarryOver, link.later),
        };
        Some(asking(technique, subject, &link, link.cases(self.limit)?))
    }

    /// A candidate that cannot be matched with a block that is there.
    fn no_fit(&self, at: usize, from: usize, to: usize) -> Option<Finding<B>> {
        let (link, block) = (self.link(from, to, at == from), &self.view.blocks[at]);
        if link.earlier.most.size < 2 || block.least.size > block.most.size || link.may_fit() {
            return None;
        }
        let cases = link.cases(self.limit).filter(|cases| !cases.iter().any(Case::fits))?;
        let mut question = asking(Technique::NoFit, block, &link, cases);
        question.evidence = question.evidence | within_distance(block.must, 2, block.room);
        Some(question.deciding(Position::of_cell(block.anchor, false)))
    }

    /// The block next to number `at` is one of the `earlier` or of the `later` candidates.
    fn neighbour(
        &self,
        at: usize,
        reason: Reason,
        earlier: Range<usize>,
        later: Range<usize>,
    ) -> Option<Finding<B>> {
        let (blocks, block) = (&self.view.blocks, &self.view.blocks[at]);
        if block.most.size < if reason == Reason::Previous { 3 } else { 2 } {
            return None;
        }
        let mut cases = Vec::new();
        for other in earlier.chain(later) {
            let (from, to) = (at.min(other), at.max(other));
            let link = Link { added: 1, ..self.link(from, to, other < at) };
            let skipped = blocks[from + 1..to].iter().map(|skipped| B::single(skipped.anchor));
            let skipped = Position::of_empty(skipped.fold(B::EMPTY, |all, cell| all | cell));
            let more = link.cases(self.limit - cases.len())?.into_iter();
            cases.extend(more.map(|case| Case { outcome: case.outcome.with(skipped), ..case }));
        }
        let technique = match (block.is_finished(), reason) {
            (false, _) => Technique::CarryOver,
            (true, Reason::Next) => Technique::CopyForward,
            (true, Reason::Previous) => Technique::CopyBack,
            (true, _) => Technique::TryPlaces,
        };
        let depth = usize::from(!block.is_finished()) + 1;
        let question = Finding::new(technique, block.anchor, reason, block.must);
        Some(Finding { cases, ..question.at_depth(depth) })
    }
}

fn asking<B: Bitboard>(
    technique: Technique,
    subject: &Candidate<B>,
    link: &Link<B>,
    cases: Vec<Case<B>>,
) -> Finding<B> {
    let (earlier, later, added) = (link.earlier, link.later, link.added);
    let mismatch = cases.is_empty().then(|| link.mismatch()).flatten();
    let reason = Reason::Link { earlier: earlier.anchor, later: later.anchor, added, mismatch };
    let is_partial = !earlier.is_finished() && !later.is_finished();
    let question = Finding::new(technique, subject.anchor, reason, earlier.must | later.must);
    Finding { cases, ..question.at_depth(usize::from(is_partial) + added.min(3) - 1) }
}
