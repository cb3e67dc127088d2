//! The links that are not yet false, as a row of bits for each side of each block.
//!
//! Most links of a side are dead most of the time. The bits let a propagator pass over them 64 at
//! a time.

use quadrat_sat::{Conflict, Trail};

use super::network::{Link, Network, Side};

#[derive(Clone, Debug)]
pub(super) struct LiveLinks {
    words: Vec<u64>,
    /// The links whose bits are clear, in the order of the trail.
    dead: Vec<u32>,
}

impl LiveLinks {
    pub(super) fn new(network: &Network) -> Self {
        let mut live = Self { words: vec![0; network.side_words], dead: Vec::new() };
        network.links.iter().for_each(|link| live.toggle(link));
        live
    }

    /// A link that has just become false may still have its bit.
    #[inline]
    pub(super) fn of(&self, side: &Side) -> &[u64] {
        &self.words[side.first_word..][..side.words()]
    }

    #[inline]
    pub(super) fn kill(&mut self, network: &Network, link: u32) {
        self.toggle(&network.links[link as usize]);
        self.dead.push(link);
    }

    /// Brings back the links that backtracking has undone.
    pub(super) fn revive(&mut self, network: &Network, trail: &Trail) {
        let is_undone = |link: &mut u32| !trail.is_false(network.links[*link as usize].lit);
        while let Some(link) = self.dead.pop_if(is_undone) {
            self.toggle(&network.links[link as usize]);
        }
    }

    #[inline]
    fn toggle(&mut self, link: &Link) {
        for bit in link.bits {
            self.words[bit as usize / 64] ^= 1 << (bit % 64);
        }
    }
}

/// Visits the position of each one in `words`, until a conflict.
#[inline(always)]
pub(super) fn each_bit(
    words: impl IntoIterator<Item = u64>,
    mut visit: impl FnMut(usize) -> Result<(), Conflict>,
) -> Result<(), Conflict> {
    for (index, mut word) in words.into_iter().enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize)?;
            word &= word - 1;
        }
    }
    Ok(())
}

/// The bits that two rows share.
#[inline(always)]
pub(super) fn both<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = u64> + Clone + 'a {
    a.iter().zip(b).map(|(a, b)| a & b)
}

#[inline(always)]
pub(super) fn has_bit(words: &[u64], position: usize) -> bool {
    words[position / 64] >> (position % 64) & 1 != 0
}
