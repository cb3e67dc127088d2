//! Simulated annealing: swaps the numbers of two blanks until no group is off its sum.
//!
//! Most swaps are between numbers that are close, since only those are likely to be accepted.

use std::collections::HashSet;

use quadrat_core::{Meter, StableRng, Stop};

use super::scaled::Scaled;

/// In mean gaps between the unused numbers, one after another: no one temperature suits all squares.
const TEMPERATURES: [f64; 6] = [3.0, 1.2, 0.7, 0.5, 0.4, 0.3];
const STEPS_BETWEEN_LOOKS: u64 = 256;

pub(super) struct Walk {
    /// The unused numbers in ascending order, each as its rank and its value.
    numbers: Vec<(u16, i64)>,
    /// By number: its cell.
    cells: Vec<usize>,
    /// By cell: its groups.
    groups: Vec<Vec<usize>>,
    /// By group: how far its sum is above what it should be.
    excess: Vec<i64>,
    /// The sum of the sizes of `excess`.
    error: i64,
    clues: Vec<u16>,
    mean_gap: f64,
    steps: u64,
    rng: StableRng,
}

impl Walk {
    /// `None` for sums of powers, which swaps hardly ever meet, and for huge numbers.
    pub(super) fn new(scaled: &Scaled, seed: u64) -> Option<Self> {
        if !scaled.fits_a_word() || !scaled.task.is_linear() {
            return None;
        }
        let value = |&rank: &u16| Some((rank, scaled.values[usize::from(rank)].to_i64()?));
        let numbers: Vec<_> = scaled.unused.iter().map(value).collect::<Option<_>>()?;
        let mut rng = StableRng::new(seed);
        let mut cells: Vec<_> =
            (0..scaled.clues.len()).filter(|&cell| scaled.clues[cell].is_none()).collect();
        rng.shuffle(&mut cells);
        let groups = scaled.groups_by_cell();
        let mut excess: Vec<_> =
            scaled.groups.iter().map(|(_, lack)| Some(-lack.to_i64()?)).collect::<Option<_>>()?;
        for (&cell, (_, value)) in cells.iter().zip(&numbers) {
            groups[cell].iter().for_each(|&group| excess[group] += value);
        }
        Some(Self {
            mean_gap: (numbers.last()?.1 - numbers[0].1) as f64 / numbers.len() as f64,
            error: excess.iter().map(|excess| excess.abs()).sum(),
            clues: scaled.given_ranks(),
            numbers,
            cells,
            groups,
            excess,
            steps: 0,
            rng,
        })
    }

    /// Walks for about `steps`, or until it is at a completion that is not among `known`.
    pub(super) fn run(
        &mut self,
        steps: u64,
        known: &HashSet<Vec<u16>>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u16>>, Stop> {
        for _ in 0..steps / STEPS_BETWEEN_LOOKS {
            meter.spend(STEPS_BETWEEN_LOOKS as usize)?;
            let stage = self.steps / (self.numbers.len() as u64 * 400);
            let temperature = self.mean_gap * TEMPERATURES[stage as usize % TEMPERATURES.len()];
            self.steps += STEPS_BETWEEN_LOOKS;
            for _ in 0..STEPS_BETWEEN_LOOKS {
                if self.step(temperature) && self.error == 0 {
                    let mut ranks = self.clues.clone();
                    self.cells
                        .iter()
                        .zip(&self.numbers)
                        .for_each(|(&cell, &(rank, _))| ranks[cell] = rank);
                    if !known.contains(&ranks) {
                        return Ok(Some(ranks));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether the swap was kept.
    #[inline]
    fn step(&mut self, temperature: f64) -> bool {
        let (count, bits) = (self.numbers.len(), self.rng.bits());
        let reach = [1, 1, 2, 3, 4, 8, 16, count][bits as usize % 8];
        let first = self.rng.below(count);
        let second = first + 1 + (bits as usize >> 3 & 0x1fff) * reach / 0x2000;
        if second >= count {
            return false;
        }
        let (before, gap) = (self.error, self.numbers[second].1 - self.numbers[first].1);
        self.shift(first, gap);
        self.shift(second, -gap);
        // The number of leading zeros is a coarse logarithm that is the same on every platform.
        let tolerance = temperature
            * 0.7
            * (f64::from((bits | 1 << 16).leading_zeros()) + f64::from(bits >> 16 & 15) / 16.0);
        if (self.error - before) as f64 <= tolerance {
            self.cells.swap(first, second);
            return true;
        }
        self.shift(first, -gap);
        self.shift(second, gap);
        false
    }

    #[inline]
    fn shift(&mut self, number: usize, by: i64) {
        for &group in &self.groups[self.cells[number]] {
            let excess = &mut self.excess[group];
            self.error += (*excess + by).abs() - excess.abs();
            *excess += by;
        }
    }
}
