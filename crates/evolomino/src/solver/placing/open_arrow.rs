//! An arrow whose placements are not yet listed: what its blocks may cover, and its links.

use quadrat_core::{Meter, Stop};

use super::cells::Cells;
use super::claims::Claim;
use crate::Arrow;
use crate::shapes::link::Fit;
use crate::shapes::{
    Bitboard, Extent, Pair, Place, Smallest, covered_once_and_twice, with_joined_squares,
};
use crate::solver::blocks::{Blocks, Support};
use crate::solver::domains::{Halt, Link};
use crate::solver::placements::{FittedLink, Lister, Room};

pub(super) struct OpenArrow<B> {
    blocks: Blocks<B>,
    /// `None` while they would take too long to find.
    links: Option<Vec<FittedLink<B>>>,
    /// Roughly the work of finding its links, or of listing its placements once it has links.
    pub(super) bulk: u64,
    /// Its bulk when a listing last took too long.
    pub(super) failed_at: u64,
}

impl<B: Bitboard> OpenArrow<B> {
    pub(super) fn new(arrow: &Arrow, Cells { unshaded, on_arrows, given }: Cells<B>) -> Self {
        let off_arrows = unshaded - on_arrows;
        let anchors: Vec<_> = arrow.cells().iter().map(|&cell| Place::from(cell)).collect();
        let extent = |&anchor: &Place| {
            let must = B::single(anchor);
            Extent {
                may: if must.is_subset(unshaded) { off_arrows | must } else { B::EMPTY },
                must,
            }
        };
        let extents = anchors.iter().map(extent).collect();
        // The two blocks of a short arrow can only be on its ends.
        let squares = match anchors[..] {
            [tail, _, head] => given | B::single(tail) | B::single(head),
            _ => given,
        };
        let bulk = (anchors.len() * anchors.len()) as u64;
        Self {
            blocks: Blocks { anchors, extents, squares },
            links: None,
            bulk,
            failed_at: u64::MAX,
        }
    }

    pub(super) fn has_links(&self) -> bool {
        self.links.is_some()
    }

    /// The cells that it may cover, and those that it covers or touches in any case.
    pub(super) fn claim(&self) -> (B, B) {
        let reach = self.blocks.extents.iter().fold(B::EMPTY, |reach, extent| reach | extent.may);
        let mut halo = self.certain_squares().dilate();
        if let Some(links) = &self.links {
            let musts = links.iter().map(|link| link.fit.earlier.must | link.fit.later.must);
            halo = halo | musts.fold(B::FULL, |shared, must| shared & must.dilate());
        }
        (reach, halo)
    }

    pub(super) fn certain_squares(&self) -> B {
        let Blocks { extents, squares, .. } = &self.blocks;
        let certain = (0..extents.len()).filter(|&index| self.blocks.is_certain(index));
        with_joined_squares(
            certain.fold(B::EMPTY, |all, index| all | extents[index].must),
            *squares,
        )
    }

    /// Narrows the blocks by `claim` and by the links, which it finds if their bulk is within `limit`.
    pub(super) fn revise(
        &mut self,
        claim: &Claim<B>,
        limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        self.heed(claim, meter)?;
        if self.links.is_none() {
            let pairs = self.blocks.successive_anchors(None, limit as usize);
            let sizes: Vec<_> =
                self.blocks.extents.iter().map(|extent| extent.may.len() as u64).collect();
            let landings = |&(_, to): &(u16, u16)| sizes[usize::from(to)];
            self.bulk = pairs.as_ref().map_or(u64::MAX, |pairs| pairs.iter().map(landings).sum());
            let Some(pairs) = pairs.filter(|_| self.bulk <= limit) else { return Ok(()) };
            self.links = Some(self.find_links(&pairs, meter)?);
        } else {
            self.refit(meter)?;
        }
        loop {
            let links = self.links.as_deref().unwrap_or_default();
            let mut support = vec![Support::NONE; self.blocks.anchors.len()];
            for FittedLink { link, fit } in links {
                support[usize::from(link.from)].onward.widen(fit.earlier);
                support[usize::from(link.to)].backward.widen(fit.later);
            }
            let has_changed =
                self.blocks.apply_links(&support, links.iter().map(|link| link.link))?;
            if !(self.heed(claim, meter)? | has_changed) || !self.refit(meter)? {
                break;
            }
        }
        // A free cell multiplies the shapes of a block by about 1.4.
        let shapes = |link: &FittedLink<B>| {
            let free = (link.fit.earlier.may - link.fit.earlier.must).len();
            1 << (free / 2).min(40)
        };
        self.bulk = self.links.iter().flatten().map(shapes).sum();
        Ok(())
    }

    /// Keeps the blocks off what is barred or taken by another, and gives a square to the only block
    /// that can reach it. Says whether any changed.
    fn heed(&mut self, claim: &Claim<B>, meter: &mut Meter) -> Result<bool, Halt> {
        let mut has_changed = false;
        let mut is_first = self.links.is_none();
        loop {
            meter.spend(self.blocks.anchors.len())?;
            let (once, twice) =
                covered_once_and_twice(self.blocks.extents.iter().map(|extent| extent.may));
            if !claim.own_squares.is_subset(once) {
                return Err(Halt::Contradiction);
            }
            let taken = self.certain_squares();
            let mut is_settled = true;
            for index in 0..self.blocks.anchors.len() {
                let before = self.blocks.extents[index];
                let only_its = (claim.own_squares - twice) & before.may;
                let is_certain = self.blocks.is_certain(index);
                let its_squares = if is_certain {
                    with_joined_squares(before.must, self.blocks.squares)
                } else {
                    B::EMPTY
                };
                let may = before.may - claim.barred - (taken - its_squares).dilate();
                let extent = Extent { may, must: before.must | only_its };
                let becomes_certain = !is_certain && !only_its.is_empty();
                if becomes_certain {
                    self.blocks.squares = self.blocks.squares | extent.must;
                }
                if is_first || becomes_certain || extent != before {
                    is_settled &= !(self.blocks.settle(index, extent)? | becomes_certain);
                }
            }
            if is_settled {
                return Ok(has_changed);
            }
            (has_changed, is_first) = (true, false);
        }
    }

    fn find_links(
        &self,
        pairs: &[(u16, u16)],
        meter: &mut Meter,
    ) -> Result<Vec<FittedLink<B>>, Stop> {
        let mut links = Vec::new();
        meter.spend(self.bulk as usize)?;
        for &(from, to) in pairs {
            let Some(pair) = self.blocks.pair(from, to) else { continue };
            let [earlier, later] = [from, to].map(|index| self.blocks.anchors[usize::from(index)]);
            pair.for_each_shift(earlier, later, |shift| {
                links.extend(FittedLink::new(Link { from, to, shift }, &pair))
            });
        }
        Ok(links)
    }

    /// Fits those links again that their blocks have left behind. Says whether there were any.
    fn refit(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        let Self { blocks, links: Some(links), .. } = self else { return Ok(false) };
        let mut refitted = 0;
        let before = links.len();
        links.retain_mut(|FittedLink { link, fit }| {
            let (from, to) = (usize::from(link.from), usize::from(link.to));
            if (from + 1..to).any(|between| blocks.is_certain(between)) {
                return false;
            }
            let (mut earlier, mut later) = (fit.earlier, fit.later);
            earlier.narrow(blocks.extents[from]);
            later.narrow(blocks.extents[to]);
            if (earlier, later) == (fit.earlier, fit.later) {
                return true;
            }
            refitted += 1;
            let pair = Pair::new(B::single(blocks.anchors[from]), earlier, later, blocks.squares);
            pair.and_then(|pair| pair.fit(link.shift)).map(|narrower| *fit = narrower).is_some()
        });
        meter.spend(before / 2 + refitted * (2 + size_of::<B>() / 16))?;
        Ok(refitted > 0 || links.len() < before)
    }

    /// Tries the cells of each link one by one.
    pub(super) fn probe(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let Self { blocks, links: Some(links), .. } = self else { return Ok(()) };
        meter.spend(links.len() * size_of::<B>() / 4)?;
        links.retain_mut(|FittedLink { link, fit }| {
            let probed =
                |pair: Pair<B>| pair.probe(pair.without_crossings(*fit, link.shift)?, link.shift);
            blocks
                .pair(link.from, link.to)
                .and_then(probed)
                .map(|narrower| *fit = narrower)
                .is_some()
        });
        Ok(())
    }

    pub(super) fn lister(&self, own_squares: B) -> Lister<'_, B> {
        Lister::new(
            &self.blocks,
            self.links.as_deref().unwrap_or_default(),
            own_squares,
            Vec::new(),
        )
    }

    /// Its placements, from up to `shapes` first blocks of each link. It has none without links.
    pub(super) fn list(
        &self,
        claim: &Claim<B>,
        rooms: Vec<Vec<Room<B>>>,
        shapes: usize,
        placements: &mut Vec<B>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (blocks, links) = (&self.blocks, self.links.as_deref().unwrap_or_default());
        let is_worth_moving =
            size_of::<B>() > size_of::<Smallest>() && self.bulk > 4 * links.len() as u64;
        let cells =
            || blocks.anchors.iter().fold(claim.reach, |all, &anchor| all | B::single(anchor));
        let window = is_worth_moving.then(|| cells().bounds());
        let Some(window) =
            window.filter(|window| window.width.max(window.height) <= Smallest::WIDTH)
        else {
            let lister = Lister::new(blocks, links, claim.own_squares, rooms);
            return lister.each_placement(shapes, meter, &mut |placement| {
                placements.push(placement);
                Ok(())
            });
        };
        let cut = |set: B| {
            Smallest::from_rows(window.height, |row| set.row(window.top + row) >> window.left)
        };
        let cut_both = |Extent { may, must }| Extent { may: cut(may), must: cut(must) };
        let cut_link = |&FittedLink { link, fit }: &FittedLink<B>| FittedLink {
            link,
            fit: Fit { earlier: cut_both(fit.earlier), later: cut_both(fit.later) },
        };
        let links: Vec<_> = links.iter().map(cut_link).collect();
        let anchors = blocks.anchors.iter().map(|&anchor| window.to_window(anchor)).collect();
        let blocks = Blocks { anchors, extents: Vec::new(), squares: cut(blocks.squares) };
        let rooms = rooms
            .into_iter()
            .map(|rooms| {
                rooms
                    .into_iter()
                    .map(|Room { halo, left }| Room { halo: cut(halo), left: cut(left) })
                    .collect()
            })
            .collect();
        Lister::new(&blocks, &links, cut(claim.own_squares), rooms).each_placement(
            shapes,
            meter,
            &mut |placement| {
                let mut on_board = B::EMPTY;
                for row in 0..window.height {
                    on_board.add_bits(
                        (window.top + row) as isize,
                        window.left as isize,
                        placement.row(row) as u64,
                    );
                }
                placements.push(on_board);
                Ok(())
            },
        )
    }
}
