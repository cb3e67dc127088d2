//! One step of the presolve: everything that follows for the blocks of one arrow.

use quadrat_core::Meter;

use super::blocks::{Blocks, Support};
use super::domains::{ArrowDomains, Facts, Halt, Link};
use crate::shapes::link::Fit;
use crate::shapes::{Bitboard, BitboardFn, Window};

/// What a link costs in a model besides its cells: a variable and a few clauses.
const LINK_WEIGHT: usize = 16;
/// What it costs to try a pair of anchors, on the same scale.
const PAIR_WEIGHT: usize = 8;

pub(super) struct Revision<'a> {
    pub(super) arrow: &'a mut ArrowDomains,
    pub(super) facts: &'a mut Facts,
    /// `None` leaves the links for later.
    pub(super) weight_limit: Option<usize>,
    pub(super) meter: &'a mut Meter,
}

impl BitboardFn for Revision<'_> {
    type Output = Result<(), Halt>;

    fn run<B: Bitboard>(mut self) -> Self::Output {
        let window = self.arrow.window;
        self.meter.spend(self.arrow.anchors.len() * window.height)?;
        let mut blocks = Blocks::<B>::load(self.arrow, self.facts);
        let claimed = B::load(&self.facts.claimed, window);
        let uncontested = blocks.squares - B::load(&self.facts.contested, window);
        let mut changed = blocks.apply_facts(claimed, uncontested, self.arrow.radius)?;
        if let Some(limit) = self.weight_limit.filter(|_| changed || self.arrow.stale) {
            changed = match self.revise_links(&blocks, limit)? {
                Some(support) => {
                    blocks.apply_links(&support, self.arrow.links.iter().flatten().copied())?
                }
                None => false,
            };
            self.arrow.stale = false;
        }
        self.arrow.stale |= changed;
        self.store(&blocks);
        Ok(())
    }
}

impl Revision<'_> {
    /// Lists the live links, or returns `None` and leaves the arrow wide.
    fn revise_links<B: Bitboard>(
        &mut self,
        blocks: &Blocks<B>,
        limit: usize,
    ) -> Result<Option<Vec<Support<B>>>, Halt> {
        let mut support = vec![Support::NONE; blocks.anchors.len()];
        // Links that were once within the limit only get fewer.
        let limit = if self.arrow.links.is_some() { usize::MAX } else { limit };
        let mut remaining = self.arrow.links.as_deref();
        let (mut live, mut candidates) = (Vec::new(), Vec::new());
        let mut weight = 0;
        let Some(pairs) = blocks.successive_anchors(self.arrow.radius, limit / PAIR_WEIGHT) else {
            return Ok(None);
        };
        for (from, to) in pairs {
            let listed = remaining.as_mut().map(|links| take_pair(links, from, to));
            self.meter.spend(size_of::<B>() / 32)?;
            let Some(pair) = listed
                .is_none_or(|links| !links.is_empty())
                .then(|| blocks.pair(from, to))
                .flatten()
            else {
                continue;
            };
            candidates.clear();
            if listed.is_none() {
                self.meter.spend(blocks.extents[usize::from(to)].may.len() / 4)?;
                let [earlier, later] = [from, to].map(|index| blocks.anchors[usize::from(index)]);
                pair.for_each_shift(earlier, later, |shift| {
                    candidates.push(Link { from, to, shift })
                });
            }
            for &link in listed.unwrap_or(&candidates) {
                self.meter.spend(size_of::<B>() / 32)?;
                if let Some(Fit { earlier, later }) =
                    self.arrow.fit(&pair, link.shift, self.meter)?
                {
                    support[usize::from(from)].onward.widen(earlier);
                    support[usize::from(to)].backward.widen(later);
                    live.push(link);
                    weight += LINK_WEIGHT + later.may.len();
                    if weight > limit {
                        return Ok(None);
                    }
                }
            }
        }
        self.arrow.links = Some(live);
        self.arrow.weight = weight;
        Ok(Some(support))
    }

    fn store<B: Bitboard>(self, blocks: &Blocks<B>) {
        let Self { arrow, facts, .. } = self;
        let (window, height) = (arrow.window, facts.squares.len());
        let (mut territory, mut claimed) = (B::EMPTY, B::EMPTY);
        for (index, extent) in blocks.extents.iter().enumerate() {
            let may = &mut arrow.may[index * height..][..height];
            may[window.rows()].fill(0);
            extent.may.add_to(may, window);
            extent.must.add_to(&mut arrow.must[index * height..], window);
            territory = territory | extent.may | B::single(blocks.anchors[index]);
            if blocks.is_certain(index) {
                claimed = claimed | extent.must;
            }
        }
        claimed.add_to(&mut facts.squares, window);
        claimed.add_to(&mut facts.claimed, window);
        arrow.territory.fill(0);
        territory.add_to(&mut arrow.territory, window);
        arrow.window = Window::around(&arrow.territory);
        arrow.facts_seen = facts.tally_within(arrow);
    }
}

/// Splits off the links of one pair, and drops those of the pairs before it.
fn take_pair<'a>(links: &mut &'a [Link], from: u16, to: u16) -> &'a [Link] {
    let skipped = links.iter().take_while(|link| (link.from, link.to) < (from, to)).count();
    let count =
        links[skipped..].iter().take_while(|link| (link.from, link.to) == (from, to)).count();
    let (pair, rest) = links[skipped..].split_at(count);
    *links = rest;
    pair
}
