//! The places where the copy of one block can sit inside a later one.
//!
//! A place is a case if the copy stays in the later block's room and leaves no more of that block's
//! squares uncovered than are added. A person sees that much by sliding one shape over the other.
//! Whatever else rules a place out is told as its failure. If no place is left, either one
//! `mismatch` rules them all out, or the places that come nearest are the cases.

use super::candidates::Candidate;
use super::finding::{Case, Failure};
use super::position::Position;
use crate::shapes::paths::{cut_vertices, each, parts, sliding, within_distance};
use crate::shapes::{Bitboard, Place, Shift};

/// Two blocks of one arrow. The later is the earlier, moved, with up to `added` more squares.
#[derive(Clone, Copy)]
pub(super) struct Link<'a, B> {
    pub(super) earlier: &'a Candidate<B>,
    pub(super) later: &'a Candidate<B>,
    pub(super) added: usize,
    pub(super) position: Position<B>,
    /// Whether the cases are told as shapes of the earlier block.
    pub(super) looks_back: bool,
}

impl<B: Bitboard> Link<'_, B> {
    /// All cases, unless there are more than `limit`.
    pub(super) fn cases(&self, limit: usize) -> Option<Vec<Case<B>>> {
        let is_taken_apart = self.looks_back && self.later.is_finished() && self.added == 1;
        let shapes = is_taken_apart.then(|| self.less_one_square(limit)).flatten();
        let cases = shapes.or_else(|| self.by_place(limit))?;
        match cases.is_empty() && self.mismatch().is_none() {
            true => self.near_misses(limit),
            false => Some(cases),
        }
    }

    pub(super) fn pair(&self) -> Option<[Place; 2]> {
        Some([self.earlier.anchor, self.later.anchor])
    }

    /// The finished later block less each of its squares in turn, laid on the earlier anchor.
    fn less_one_square(&self, limit: usize) -> Option<Vec<Case<B>>> {
        let (earlier, whole) = (self.earlier, self.later.must);
        let mut cases: Vec<Case<B>> = Vec::new();
        for shape in each(whole).map(|place| whole - B::single(place)) {
            let on_anchor = sliding(earlier.must, earlier.anchor, shape);
            if on_anchor.is_empty() || parts(shape).nth(1).is_some() {
                continue;
            }
            for shift in each(on_anchor).map(|place| place.shift_to(earlier.anchor)) {
                let block = shape.moved(shift);
                let is_inside = block.is_subset(earlier.reach) && block.moved(-shift) == shape;
                if !is_inside || cases.iter().any(|case| case.block == block) {
                    continue;
                }
                if cases.len() == limit {
                    return None;
                }
                let touched = ((block.dilate() & self.position.squares) - block).first();
                let meets = !(block.dilate() & whole).is_empty();
                let failure = touched
                    .map(|square| Failure::Touches { square, anchor: earlier.anchor })
                    .or(meets.then_some(Failure::Meets));
                let outcome = Position { squares: block | whole, empty: block.dilate() - block };
                let pair = self.pair();
                cases.push(Case { pair, outcome, failure, ..Case::new(earlier.anchor, block) });
            }
        }
        Some(cases)
    }

    /// Whether one of the first cases fits. That is quicker than listing them.
    pub(super) fn may_fit(&self) -> bool {
        let fits = |(shift, common)| self.fill_in(shift, common, &mut [B::EMPTY; 2]).is_ok();
        let common = |shift| Some((shift, self.common(shift).ok()?));
        self.shifts().take(MAX_SHIFTS).filter_map(common).any(fits)
    }

    /// Where the earlier anchor can be copied to, with the copy in the later block's room.
    pub(super) fn places(&self) -> B {
        let (earlier, later) = (self.earlier, self.later);
        let places = sliding(earlier.must, earlier.anchor, later.room);
        if earlier.most.size >= NEAR {
            return places;
        }
        let steps = earlier.most.size + self.added - 1;
        places & within_distance(B::single(later.anchor), steps, later.room)
    }

    fn all_shifts(&self) -> impl Iterator<Item = Shift> {
        each(self.places()).map(|place| self.earlier.anchor.shift_to(place))
    }

    /// The moves that keep the copy in the later block's room, and near enough to its squares.
    fn shifts(&self) -> impl Iterator<Item = Shift> {
        self.all_shifts().filter(|&shift| self.can_be_completed(self.shared_room(shift)))
    }

    fn shared_room(&self, shift: Shift) -> B {
        self.earlier.room.moved(shift) & self.later.room
    }

    /// The places that leave few enough squares over, though not within reach; or else all places.
    fn near_misses(&self, limit: usize) -> Option<Vec<Case<B>>> {
        let is_near = |shift| (self.later.must - self.shared_room(shift)).len() <= self.added;
        let has_near = self.all_shifts().any(is_near);
        let shifts = self.all_shifts().filter(|&shift| !has_near || is_near(shift));
        let cases: Vec<_> = shifts.take(limit + 1).map(|shift| self.case(shift)).collect();
        (cases.len() <= limit).then_some(cases)
    }

    /// Whether the added squares can make up for what `copy` leaves of the later block.
    fn can_be_completed(&self, copy: B) -> bool {
        let uncovered = self.later.must - copy;
        match self.added {
            _ if uncovered.is_empty() => true,
            1 => uncovered.is_single() && uncovered.is_subset(copy.dilate()),
            added => {
                uncovered.len() <= added
                    && uncovered.is_subset(within_distance(copy, added, self.later.room))
            }
        }
    }

    /// Where both blocks have room for the copy, if that is enough.
    fn common(&self, shift: Shift) -> Result<B, Failure<B>> {
        let earlier = self.earlier;
        let common = B::single(earlier.anchor.moved(shift)).flood(self.shared_room(shift));
        if !earlier.must.moved(shift).is_subset(common) {
            Err(Failure::Apart)
        } else if !self.can_be_completed(common) {
            Err(Failure::LeftOver { squares: self.later.must - common, added: self.added })
        } else {
            Ok(common)
        }
    }

    fn by_place(&self, limit: usize) -> Option<Vec<Case<B>>> {
        // Some of the places may yet be dropped, or merged.
        let most = (2 * limit + 4).min(MAX_SHIFTS);
        let (mut shifts, mut count) = ([Shift { down: 0, right: 0 }; MAX_SHIFTS], 0);
        for shift in self.shifts() {
            *shifts[..most].get_mut(count)? = shift;
            count += 1;
        }
        let mut cases: Vec<Case<B>> = Vec::new();
        for &shift in &shifts[..count] {
            if cases.len() > limit + usize::from(self.earlier.is_finished()) * 2 {
                return None;
            }
            let case = self.case(shift);
            // A finished shape may sit in two places that give the same block, or one within the other.
            let covers = |wide: &Case<B>, narrow: &Case<B>| {
                let is_within = match wide.fits() {
                    true => wide.outcome.shared_with(narrow.outcome) == wide.outcome,
                    false => wide.outcome == narrow.outcome,
                };
                self.earlier.is_finished() && wide.fits() == narrow.fits() && is_within
            };
            if !cases.iter().any(|other| covers(other, &case)) {
                cases.retain(|other| !covers(&case, other));
                cases.push(case);
            }
        }
        (cases.len() <= limit).then_some(cases)
    }

    /// The case that the copy is moved by `shift`.
    fn case(&self, shift: Shift) -> Case<B> {
        let (earlier, later) = (self.earlier, self.later);
        let mut blocks = [earlier.must, earlier.must.moved(shift) | later.must];
        let common = self.common(shift);
        let outside =
            common.as_ref().map_or(B::EMPTY, |&common| self.position.joined(blocks[1]) - common);
        let added = outside.first().filter(|_| self.added == 1 && outside.is_single());
        let empty = common.and_then(|common| self.fill_in(shift, common, &mut blocks));
        let [original, grown] = blocks;
        let outcome =
            Position { squares: original | grown, empty: *empty.as_ref().unwrap_or(&B::EMPTY) };
        let (anchor, block) =
            if self.looks_back { (earlier.anchor, original) } else { (later.anchor, grown) };
        let (pair, copied_to) = (self.pair(), Some(earlier.anchor.moved(shift)));
        Case { pair, copied_to, added, outcome, failure: empty.err(), ..Case::new(anchor, block) }
    }

    /// Adds to the two `blocks` the squares that each has from the other, as far as it gets before
    /// any failure, and returns the cells that are then empty.
    fn fill_in(&self, shift: Shift, common: B, blocks: &mut [B; 2]) -> Result<B, Failure<B>> {
        let (earlier, later) = (self.earlier, self.later);
        let copy = earlier.must.moved(shift);
        let touched = |block: B, matched: B, anchor: Place| {
            (block - matched)
                .first()
                .map_or(Failure::Apart, |square| Failure::Touches { square, anchor })
        };
        let mut grown = self.position.joined(copy | later.must);
        let known_added = grown - common;
        if known_added.len() > self.added || !grown.is_subset(later.room) {
            return Err(touched(known_added, later.must, later.anchor));
        }
        let spare = self.added - known_added.len();
        let mut later_room = within_distance(common | known_added, spare, later.room);
        let originals = match (spare, self.added) {
            (0, _) => grown - known_added,
            (_, 1) => each(grown - copy)
                .map(B::single)
                .filter(|&cell| !(grown - cell).is_subset(copy.flood(common - cell)))
                .fold(copy, |all, cell| all | cell),
            _ => copy,
        };
        let originals = joined_up(originals, common).ok_or(Failure::Apart)?;
        *blocks = [originals.moved(-shift), grown | originals];
        let original = self.position.joined(blocks[0]);
        let earlier_room = common.moved(-shift);
        if !original.is_subset(earlier_room) {
            return Err(touched(original, earlier_room, earlier.anchor));
        }
        grown = self.position.joined(grown | originals);
        if earlier.is_finished() && self.added == 1 && spare == 1 {
            // The added square may not bring others with it.
            later_room = (later_room - (self.position.squares - grown).dilate()) | grown;
            if (later_room - grown).is_single() {
                grown = later_room;
            }
        }
        if !grown.is_subset(later_room) {
            Err(touched(grown, later_room, later.anchor))
        } else if !(grown.dilate() & original).is_empty() {
            Err(Failure::Meets)
        } else if grown.len() > later.most.size {
            Err(Failure::TooLarge { size: grown.len(), most: later.most })
        } else if common.len() < earlier.least.size {
            Err(Failure::TooSmall {
                anchor: earlier.anchor,
                room: earlier_room,
                least: earlier.least,
            })
        } else if later_room.len() < later.least.size {
            Err(Failure::TooSmall { anchor: later.anchor, room: later_room, least: later.least })
        } else {
            let grown = joined_up(grown, later_room).ok_or(Failure::Apart)?;
            *blocks = [original, grown];
            Ok((grown.dilate() - later_room) | (original.dilate() - earlier_room))
        }
    }
}

/// Below this size a block's copy is looked for only near the later anchor.
const NEAR: usize = 12;
/// Nobody slides a shape to more places than this.
const MAX_SHIFTS: usize = 14;

/// `cells`, and the cells of `space` without which they cannot be joined. `None` if they never can.
fn joined_up<B: Bitboard>(cells: B, space: B) -> Option<B> {
    let first = B::single(cells.first()?).flood(cells);
    let mut parts = parts(cells - first);
    parts
        .try_fold(cells, |all, (_, part)| Some(all | cut_vertices(part, first, space, usize::MAX)?))
}
