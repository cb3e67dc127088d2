//! Goes through all the completions of a task.

use std::collections::HashSet;
use std::ops::ControlFlow;

use quadrat_core::{Meter, Shard, Stop};

use super::exhaustive::Search;
use super::images::Images;
use super::plan::Plan;
use super::scaled::Scaled;
use super::shortcuts::{FIRST_TURN, LARGE_ORDER, MAX_STEPS_IN_A_TURN, Shortcuts};
use crate::number::Exact;
use crate::task::Task;
use crate::{Number, Square};

/// A list takes shortcuts only while it can remember what it has shown, in this many cells.
const MAX_REMEMBERED_CELLS: usize = 10_000_000;

/// A completion, as the rank of each cell's number in the set.
pub(crate) struct Found<'a> {
    scaled: &'a Scaled<'a>,
    pub(crate) ranks: &'a [u16],
}

impl Found<'_> {
    pub(crate) fn square(&self) -> Square {
        self.scaled.square(self.ranks)
    }
}

/// Shows the completions of the meter's shard to `visit`. With `least_corner_first`, only
/// those whose top left corner is a smallest one.
pub(crate) fn each(
    task: &Task,
    least_corner_first: bool,
    meter: &mut Meter,
    visit: &mut dyn FnMut(Found) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Stop> {
    fn each_in<T: Exact>(
        scaled: &Scaled,
        corners: bool,
        meter: &mut Meter,
        visit: &mut dyn FnMut(Found) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, Stop> {
        let Some(plan) = Plan::<T>::new(scaled, corners, meter)? else {
            return Ok(ControlFlow::Continue(()));
        };
        let mut search = Search::new(plan);
        let mut pieces = meter.shard().items(search.pieces());
        let Some(first) = pieces.next() else { return Ok(ControlFlow::Continue(())) };
        search.start_piece(first);
        let mut advance = |search: &mut Search<T>, meter: &mut Meter| loop {
            if search.advance(meter)? {
                return Ok(true);
            }
            let Some(piece) = pieces.next() else { return Ok(false) };
            search.start_piece(piece);
        };
        let mut shown = HashSet::new();
        // What a shortcut finds may belong to any shard.
        if scaled.order() >= LARGE_ORDER && meter.shard() == Shard::default() {
            let mut shortcuts = Shortcuts::new(scaled, 0);
            let images = Images::new(scaled.order());
            let mut turn = FIRST_TURN;
            while shown.len() * scaled.clues.len() < MAX_REMEMBERED_CELLS {
                let ranks = match meter.within_steps(turn, |meter| advance(&mut search, meter))? {
                    Some(false) => return Ok(ControlFlow::Continue(())),
                    Some(true) => search.ranks().to_vec(),
                    None => match shortcuts.run(turn, &shown, meter)? {
                        Some(ranks) if corners => images.standard(&ranks),
                        Some(ranks) => ranks,
                        None => {
                            turn = MAX_STEPS_IN_A_TURN.min(2 * turn);
                            continue;
                        }
                    },
                };
                turn = FIRST_TURN;
                if shown.insert(ranks.clone()) && visit(Found { scaled, ranks: &ranks }).is_break()
                {
                    return Ok(ControlFlow::Break(()));
                }
            }
        }
        while advance(&mut search, meter)? {
            let ranks = search.ranks();
            if !shown.contains(ranks) && visit(Found { scaled, ranks }).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
    match Scaled::of(task) {
        None => Ok(ControlFlow::Continue(())),
        Some(scaled) if scaled.fits_a_word() => {
            each_in::<i64>(&scaled, least_corner_first, meter, visit)
        }
        Some(scaled) => each_in::<Number>(&scaled, least_corner_first, meter, visit),
    }
}
