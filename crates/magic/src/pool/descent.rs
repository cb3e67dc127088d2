//! Backtracking over the blanks. Each equation narrows a blank to the interval that leaves the later
//! ones a chance, and so a blank that earlier ones fix has one value to try.

use std::ops::ControlFlow;

use quadrat_core::{Count, Meter, StableRng, Stop};

use super::System;
use crate::Square;

/// A count is cut into this many pieces, for its threads and shards.
const PIECES: usize = 256;

pub(super) type Visit<'v> = dyn FnMut(&[i64]) -> ControlFlow<()> + 'v;

/// A constraint that a variable is in.
#[derive(Clone)]
struct Touch {
    constraint: usize,
    factor: i128,
    /// The least and the most that the later variables can add.
    rest: [i128; 2],
}

#[derive(Clone)]
pub(super) struct Descent<'a> {
    system: &'a System<'a>,
    range: [i64; 2],
    touches: Vec<Vec<Touch>>,
    /// What each constraint still lacks.
    lacks: Vec<i128>,
    /// The clues, and then the variables so far.
    used: Vec<i64>,
    /// With this, each variable starts at a random value, and wraps round.
    rng: Option<StableRng>,
    /// The depth at which the values fix the piece, and the piece to go through.
    piece: Option<(usize, usize)>,
}

impl<'a> Descent<'a> {
    /// Over the numbers up to `cap`.
    pub(super) fn new(system: &'a System<'a>, cap: i64, seed: Option<u64>) -> Self {
        let range = [system.stock.least(), cap];
        let mut touches = vec![Vec::new(); system.cells.len()];
        for (constraint, equation) in system.constraints.iter().enumerate() {
            let mut rest = [0, 0];
            for (&variable, &factor) in equation.terms.iter().rev() {
                touches[variable].push(Touch { constraint, factor, rest });
                let [one, other] = range.map(|end| factor * i128::from(end));
                rest = [rest[0] + one.min(other), rest[1] + one.max(other)];
            }
        }
        let (lacks, used) = (Vec::new(), Vec::new());
        Self { system, range, touches, lacks, used, rng: seed.map(StableRng::new), piece: None }
    }

    /// Shows `visit` the variables of each completion.
    pub(super) fn run(
        &mut self,
        meter: &mut Meter,
        visit: &mut Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        self.lacks = self.system.constraints.iter().map(|constraint| constraint.total).collect();
        self.used.clone_from(&self.system.clues);
        self.descend(0, meter, visit)
    }

    fn descend(
        &mut self,
        depth: usize,
        meter: &mut Meter,
        visit: &mut Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        let (system, values) = (self.system, &self.used[self.system.clues.len()..]);
        if self.piece.is_some_and(|(at, piece)| at == depth && piece_of(values) != piece) {
            return Ok(ControlFlow::Continue(()));
        }
        if depth == self.touches.len() {
            return Ok(visit(values));
        }
        meter.spend(1 + self.touches[depth].len())?;
        let Some([low, high]) = self.interval(depth) else { return Ok(ControlFlow::Continue(())) };
        let start = match &mut self.rng {
            Some(rng) if low < high => {
                low + ((i128::from(high - low + 1) * i128::from(rng.bits())) >> 32) as i64
            }
            _ => low,
        };
        for (from, to) in
            [(start, high), (low, start - 1)].into_iter().filter(|(from, to)| from <= to)
        {
            let mut next = if from == to { Some(from) } else { system.stock.next(from) };
            while let Some(value) = next.filter(|&value| value <= to) {
                meter.spend(1)?;
                next = (value < to).then(|| system.stock.next(value + 1)).flatten();
                if !system.stock.has_spare(value, &self.used) {
                    continue;
                }
                self.add(depth, value.into());
                self.used.push(value);
                if self.descend(depth + 1, meter, visit)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                self.used.pop();
                self.add(depth, -i128::from(value));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn add(&mut self, depth: usize, value: i128) {
        self.touches[depth]
            .iter()
            .for_each(|touch| self.lacks[touch.constraint] -= touch.factor * value);
    }

    fn interval(&self, depth: usize) -> Option<[i64; 2]> {
        let [mut low, mut high] = self.range.map(i128::from);
        for &Touch { constraint, factor, rest: [least, most] } in &self.touches[depth] {
            let lack = self.lacks[constraint];
            let [from, to] =
                if factor > 0 { [lack - most, lack - least] } else { [least - lack, most - lack] };
            let [from, to] = match factor.abs() {
                1 => [from, to],
                size => [-(-from).div_euclid(size), to.div_euclid(size)],
            };
            (low, high) = (low.max(from), high.min(to));
        }
        (low <= high).then_some([low as i64, high as i64])
    }
}

fn piece_of(values: &[i64]) -> usize {
    values
        .iter()
        .fold(0, |piece, value| (31 * piece + value.rem_euclid(PIECES as i64) as usize) % PIECES)
}

impl System<'_> {
    /// The depth just after the second variable that earlier ones do not fix.
    fn depth_of_pieces(&self) -> usize {
        let is_fixed = |variable: usize| {
            self.constraints
                .iter()
                .any(|constraint| constraint.terms.keys().next_back() == Some(&variable))
        };
        let free = (0..self.cells.len()).filter(|&variable| !is_fixed(variable));
        free.take(2).last().map_or(0, |variable| variable + 1)
    }

    /// The completions with numbers up to `cap`, on the meter's threads.
    pub(crate) fn count(&self, cap: i64, meter: &Meter) -> Count {
        let (descent, depth) = (Descent::new(self, cap, None), self.depth_of_pieces());
        meter.tally(
            PIECES,
            || descent.clone(),
            |descent, piece, meter, found| {
                descent.piece = Some((depth, piece));
                let mut add = |_: &[i64]| {
                    *found += 1;
                    ControlFlow::Continue(())
                };
                descent.run(meter, &mut add).map(drop)
            },
        )
    }

    /// Shows `visit` those of the meter's shard.
    pub(crate) fn each(
        &self,
        cap: i64,
        meter: &mut Meter,
        visit: &mut dyn FnMut(Square) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop> {
        let mut descent = Descent::new(self, cap, None);
        let depth = self.depth_of_pieces();
        let pieces = match meter.shard() {
            shard if shard.is_whole() => vec![None],
            shard => shard.items(PIECES).map(|piece| Some((depth, piece))).collect(),
        };
        for piece in pieces {
            descent.piece = piece;
            if descent.run(meter, &mut |values| visit(self.square(values)))?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
