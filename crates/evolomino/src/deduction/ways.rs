//! The ways to fit each block of an arrow into the next.

use std::rc::Rc;

use super::candidates::{CandidateBlock, successors};
use crate::shapes::{Bitboard, Extent, Pair, Shift, with_joined_squares};

/// A move with more shapes than this is kept as one open-ended way.
const MAX_SHAPES: usize = 12;
/// Nobody compares shapes along an arrow with more ways than this.
const MAX_WAYS: usize = 600;
const CACHED_PER_ARROW: usize = 6;

/// Two successive blocks. `from` and `to` index the arrow's candidates.
#[derive(Clone, Copy)]
pub(super) struct Way<B> {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) earlier: Extent<B>,
    pub(super) later: Extent<B>,
}

impl<B: Bitboard> Way<B> {
    /// Whether both shapes are known to the last cell.
    pub(super) fn is_definite(&self) -> bool {
        self.earlier.may == self.earlier.must && self.later.may == self.later.must
    }
}

/// `None` if there are too many. Each way can be continued as far as the arrow requires.
pub(super) type ArrowWays<B> = Option<Vec<Way<B>>>;

struct Entry<B> {
    candidates: Vec<CandidateBlock<B>>,
    squares: B,
    ways: Rc<ArrowWays<B>>,
}

/// A step changes few arrows, and a supposition is taken back, so most answers are asked for again.
pub(super) struct WaysCache<B> {
    /// By arrow, the latest last.
    entries: Vec<Vec<Entry<B>>>,
    /// The moves tried since this was last taken.
    pub(super) work: usize,
}

impl<B: Bitboard> WaysCache<B> {
    pub(super) fn new(arrows: usize) -> Self {
        Self { entries: (0..arrows).map(|_| Vec::new()).collect(), work: 0 }
    }

    pub(super) fn get(
        &mut self,
        arrow: usize,
        candidates: &[CandidateBlock<B>],
        squares: B,
    ) -> Rc<ArrowWays<B>> {
        let squares =
            squares & candidates.iter().fold(B::EMPTY, |all, candidate| all | candidate.extent.may);
        let is_alike = |a: &CandidateBlock<B>, b: &CandidateBlock<B>| {
            CandidateBlock { reach: b.reach, ..*a } == *b
        };
        let entries = &mut self.entries[arrow];
        let known = entries.iter().position(|entry| {
            entry.squares == squares
                && entry.candidates.len() == candidates.len()
                && entry.candidates.iter().zip(candidates).all(|(a, b)| is_alike(a, b))
        });
        let entry = known.map(|index| entries.remove(index)).unwrap_or_else(|| Entry {
            candidates: candidates.to_vec(),
            squares,
            ways: Rc::new(all_ways(candidates, squares, &mut self.work)),
        });
        let ways = Rc::clone(&entry.ways);
        entries.drain(..entries.len().saturating_sub(CACHED_PER_ARROW - 1));
        entries.push(entry);
        ways
    }
}

fn all_ways<B: Bitboard>(
    candidates: &[CandidateBlock<B>],
    squares: B,
    work: &mut usize,
) -> ArrowWays<B> {
    let (mut ways, mut shifts) = (Vec::new(), Vec::new());
    for (from, earlier) in candidates.iter().enumerate() {
        for to in successors(candidates, from) {
            let later = &candidates[to];
            *work += 1;
            let Some(pair) =
                Pair::new(B::single(earlier.anchor), earlier.extent, later.extent, squares)
            else {
                continue;
            };
            shifts.clear();
            pair.for_each_shift(earlier.anchor, later.anchor, |shift| shifts.push(shift));
            for &shift in &shifts {
                *work += 8;
                let Some(fit) = pair.fit(shift) else { continue };
                let way = Way { from, to, earlier: fit.earlier, later: fit.later };
                let mut shapes = Shapes {
                    way,
                    shift,
                    squares,
                    blocks: [earlier, later],
                    found: Vec::new(),
                    tries: 0,
                };
                if shapes.list(way.earlier.must, way.earlier.may) {
                    ways.extend(shapes.found);
                } else {
                    ways.push(way);
                }
            }
            if ways.len() > MAX_WAYS {
                return None;
            }
        }
    }
    keep_those_that_continue(candidates, &mut ways);
    Some(ways)
}

/// Lists the shapes that the two blocks can have under one move.
struct Shapes<'a, B> {
    way: Way<B>,
    shift: Shift,
    squares: B,
    blocks: [&'a CandidateBlock<B>; 2],
    found: Vec<Way<B>>,
    tries: usize,
}

impl<B: Bitboard> Shapes<'_, B> {
    /// The earlier block holds `inside` and lies in `allowed`. Says whether the shapes are few.
    fn list(&mut self, inside: B, allowed: B) -> bool {
        self.tries += 1;
        if self.found.len() > MAX_SHAPES || self.tries > 16 * MAX_SHAPES {
            return false;
        }
        let (anchor, inside) =
            (B::single(self.blocks[0].anchor), with_joined_squares(inside, self.squares));
        if inside.len() > self.blocks[0].sizes.most
            || !inside.is_subset(anchor.flood(allowed | anchor))
        {
            return true;
        }
        let joined = anchor.flood(inside);
        match ((joined.dilate() & allowed) - inside).first().map(B::single) {
            Some(next) => self.list(inside, allowed - next) && self.list(inside | next, allowed),
            None => {
                self.add_each_extension(inside);
                true
            }
        }
    }

    fn add_each_extension(&mut self, earlier: B) {
        let (copy, size) = (earlier.moved(self.shift), earlier.len());
        if !self.blocks[0].sizes.contains(size) || !self.blocks[1].sizes.contains(size + 1) {
            return;
        }
        for added in ((copy.dilate() & self.way.later.may) - copy).places() {
            let later = copy | B::single(added);
            let is_whole = self.way.later.must.is_subset(later)
                && (later.dilate() & self.squares).is_subset(later);
            if is_whole && (later.dilate() & earlier).is_empty() {
                let [earlier, later] =
                    [earlier, later].map(|cells| Extent { may: cells, must: cells });
                self.found.push(Way { earlier, later, ..self.way });
            }
        }
    }
}

/// Drops repeats, and ways whose blocks need a neighbour that no other way gives them.
fn keep_those_that_continue<B: Bitboard>(candidates: &[CandidateBlock<B>], ways: &mut Vec<Way<B>>) {
    let follows = |first: &Way<B>, second: &Way<B>| {
        first.to == second.from
            && first.later.must.is_subset(second.earlier.may)
            && second.earlier.must.is_subset(first.later.may)
            && (first.earlier.must.dilate() & second.later.must).is_empty()
    };
    // Ways come in the order of their first anchors, so one pass each way settles a chain.
    let mut kept: Vec<Way<B>> = Vec::new();
    for way in ways.drain(..) {
        let is_repeat = || {
            kept.iter()
                .rev()
                .take_while(|other| other.from == way.from)
                .any(|other| (other.earlier, other.later) == (way.earlier, way.later))
        };
        if (candidates[way.from].may_be_first || kept.iter().any(|before| follows(before, &way)))
            && !is_repeat()
        {
            kept.push(way);
        }
    }
    for way in kept.into_iter().rev() {
        if candidates[way.to].may_be_last || ways.iter().any(|after| follows(&way, after)) {
            ways.push(way);
        }
    }
}
