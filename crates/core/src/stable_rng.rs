//! Random choices that are the same on every platform and in every version.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Draws from ChaCha8. The `rand` crate's own ranges and shuffles may change between its versions,
/// and a recorded seed must give the same experimental design years later.
#[derive(Clone, Debug)]
pub struct StableRng(ChaCha8Rng);

impl StableRng {
    /// The draws of this seed.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The draws for a puzzle of this seed and grade. Without a grade they are those of [`new`](Self::new).
    pub fn for_puzzle(seed: u64, grade: Option<crate::Grade>) -> Self {
        let mut rng = Self::new(seed);
        rng.0.set_stream(crate::Grade::stream(grade));
        rng
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number below `bound`, each as likely (Lemire's method). `bound` is from 1 to 2³² − 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.bits()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `length`, in a random order.
    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        let mut items: Vec<_> = (0..length).collect();
        self.shuffle(&mut items);
        items
    }
}
