//! Many puzzles from one seed, none of them a turned or mirrored copy of another.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::{Error, say};

/// When this many puzzles in a row are copies of earlier ones, there are taken to be no more.
const MAX_REPEATS: u32 = 200;

/// A puzzle with an earlier one's answer is taken after this many tries, as small ones have few answers.
const TRIES_FOR_NEW_ANSWER: u32 = 10;

/// Seeds have up to 15 digits, since a spreadsheet rounds longer numbers.
const SEEDS: u64 = 10u64.pow(15);

/// A puzzle that can be told from copies of itself.
pub trait Fingerprint {
    /// The same for two puzzles exactly if one is a turned or mirrored copy of the other. It may
    /// change between versions.
    fn fingerprint(&self) -> String;

    /// The same for two puzzles if solving one gives away the other's answer. `None` if the answer
    /// is not known.
    fn answer_fingerprint(&self) -> Option<String> {
        None
    }
}

/// The seeds of a batch, and the puzzles that it has had.
///
/// A puzzle's seed depends on its number alone, so threads and machines can share the work.
#[derive(Clone, Debug)]
pub struct Series {
    seed: u64,
    seen: HashSet<String>,
    answers: HashSet<String>,
}

impl Series {
    /// The batch of this seed.
    pub fn new(seed: u64) -> Self {
        Self { seed, seen: HashSet::new(), answers: HashSet::new() }
    }

    /// The seed for puzzle `number`, from 0, once `repeats` earlier tries for it were copies. The
    /// very first is the batch's own, so any puzzle's seed gives that puzzle again.
    pub fn seed(&self, number: u64, repeats: u32) -> u64 {
        let seed = self.lasting_seed(number, repeats);
        if (number, repeats) == (0, 0) { seed } else { seed % SEEDS }
    }

    /// Like `seed`, but of up to 53 bits, and the same in every version. It is never shown.
    #[doc(hidden)]
    pub fn lasting_seed(&self, number: u64, repeats: u32) -> u64 {
        if (number, repeats) == (0, 0) {
            return self.seed;
        }
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number);
        rng.set_word_pos((1 << 60) + 2 * u128::from(repeats));
        rng.next_u64() >> 11
    }

    /// Records a puzzle, and says whether it is new.
    pub fn admit(&mut self, puzzle: &impl Fingerprint) -> bool {
        self.answers.extend(puzzle.answer_fingerprint());
        self.seen.insert(puzzle.fingerprint())
    }

    /// Puzzle `number` of the batch. `make` is given one seed after another, starting with
    /// `seed(number, 0)`, until its puzzle is no copy of an earlier one, and if it can be helped has a new answer.
    pub fn make_new<P: Fingerprint>(
        &mut self,
        number: u64,
        mut make: impl FnMut(u64) -> Result<P, Error>,
    ) -> Result<P, Error> {
        for repeats in 0..MAX_REPEATS {
            let puzzle = make(self.seed(number, repeats))?;
            let is_spoiled =
                puzzle.answer_fingerprint().is_some_and(|answer| self.answers.contains(&answer));
            if (!is_spoiled || repeats >= TRIES_FOR_NEW_ANSWER) && self.admit(&puzzle) {
                return Ok(puzzle);
            }
        }
        Err(Error::NotFound(say!(
            "after {} puzzles, {MAX_REPEATS} in a row were copies of earlier ones: ask for fewer, or for larger ones",
            "depois de {} problemas, {MAX_REPEATS} seguidos eram cópias de anteriores: peça menos problemas, ou maiores",
            self.seen.len()
        )))
    }

    /// The puzzles of the batch, each made when it is asked for. There is no last one, so `take` as
    /// many as are needed. They are those that the `generate` commands give for the same seed.
    pub fn batch<P: Fingerprint>(
        mut self,
        mut make: impl FnMut(u64) -> Result<P, Error>,
    ) -> impl Iterator<Item = Result<P, Error>> {
        (0..).map(move |number| self.make_new(number, &mut make))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Face(u64);

    impl Fingerprint for Face {
        fn fingerprint(&self) -> String {
            self.0.to_string()
        }

        fn answer_fingerprint(&self) -> Option<String> {
            Some((self.0 / 1000).to_string())
        }
    }

    #[test]
    fn a_batch_avoids_an_answer_that_it_has_had() {
        let batch = Series::new(1).batch(|seed| Ok(Face(seed % 40_000)));
        let answers: HashSet<_> = batch.take(20).map(|face| face.unwrap().0 / 1000).collect();
        assert_eq!(answers.len(), 20);
    }

    #[test]
    fn a_new_seed_has_at_most_15_digits() {
        assert!(
            (1..1000).all(|number| Series::new(u64::MAX).seed(number, 0).to_string().len() <= 15)
        );
    }

    #[test]
    fn a_batch_has_no_copies_and_says_when_none_is_left() {
        let mut batch = Series::new(1).batch(|seed| Ok(Face(seed % 6)));
        let faces: HashSet<_> = batch.by_ref().take(6).map(|face| face.unwrap().0).collect();
        assert_eq!(faces.len(), 6);
        assert!(matches!(batch.next(), Some(Err(Error::NotFound(_)))));
    }
}
