//! Places a set of numbers: an exhaustive search, and two random ones that find large squares sooner.

mod dive;
mod exhaustive;
pub(crate) mod order_five;
mod ordering;
mod plan;
mod scaled;
mod walk;

use std::ops::ControlFlow;

use quadrat_core::{Count, Meter, Stop};

use self::dive::Dive;
use self::exhaustive::Search;
use self::plan::Plan;
use self::scaled::Scaled;
use self::walk::Walk;
use crate::number::Exact;
use crate::task::Task;
use crate::{Number, Square};

/// With this many blanks or fewer the exhaustive search is done at once.
const FEW_BLANKS: usize = 13;
const FIRST_TURN: u64 = 20_000;
const MAX_STEPS_IN_A_TURN: u64 = 3_000_000;

type Finder<'a> = Box<dyn FnMut(&mut Meter) -> Result<Option<Square>, Stop> + 'a>;

/// Gives a new completion at each call, until none is left. The task must have a set.
pub(crate) fn finder(task: &Task, seed: u64) -> Finder<'_> {
    match Scaled::of(task) {
        None => Box::new(|_| Ok(None)),
        Some(scaled) if scaled.fits_a_word() => finder_in::<i64>(scaled, seed),
        Some(scaled) => finder_in::<Number>(scaled, seed),
    }
}

/// The searches take turns, so the outcome does not depend on the clock.
fn finder_in<'a, T: Exact + 'a>(scaled: Scaled<'a>, seed: u64) -> Finder<'a> {
    let mut walk = (scaled.unused.len() > FEW_BLANKS).then(|| Walk::new(&scaled, seed)).flatten();
    let mut dive = walk.as_ref().and_then(|_| Dive::new(&scaled, seed));
    let (mut exhaustive, mut found) = (None, Vec::new());
    Box::new(move |meter| {
        let mut turn = FIRST_TURN;
        let ranks = loop {
            if let Some(ranks) =
                dive.as_mut().map(|dive| dive.run(turn, &found, meter)).transpose()?.flatten()
            {
                break ranks;
            }
            if let Some(ranks) =
                walk.as_mut().map(|walk| walk.run(turn, &found, meter)).transpose()?.flatten()
            {
                break ranks;
            }
            let search = match &mut exhaustive {
                Some(search) => search,
                None => match Plan::<T>::new(&scaled, false, meter)? {
                    Some(plan) => exhaustive.insert(Search::new(plan.shuffled(seed))),
                    None => return Ok(None),
                },
            };
            match meter.within_steps(turn, |meter| search.advance(meter))? {
                Some(false) => return Ok(None),
                Some(true) if !found.iter().any(|ranks| ranks == search.ranks()) => {
                    break search.ranks().to_vec();
                }
                _ => turn = MAX_STEPS_IN_A_TURN.min(2 * turn),
            }
        };
        let square = scaled.square(&ranks);
        found.push(ranks);
        Ok(Some(square))
    })
}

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

/// Shows the completions of the meter's shard to `visit`, in order. With `least_corner_first`, only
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
        for piece in meter.shard().items(search.pieces()) {
            search.start_piece(piece);
            while search.advance(meter)? {
                if visit(Found { scaled, ranks: search.ranks() }).is_break() {
                    return Ok(ControlFlow::Break(()));
                }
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

/// The same on the meter's threads, adding up the `weight` of each completion.
pub(crate) fn tally(
    task: &Task,
    least_corner_first: bool,
    meter: &Meter,
    weight: &(dyn Fn(&[u16]) -> u128 + Sync),
) -> Count {
    fn tally_in<T: Exact>(
        scaled: &Scaled,
        corners: bool,
        meter: &Meter,
        weight: &(dyn Fn(&[u16]) -> u128 + Sync),
    ) -> Count {
        let search = match Plan::<T>::new(scaled, corners, &mut meter.for_one_piece()) {
            Ok(Some(plan)) => Search::new(plan),
            other => return Count::new(0, other.map(|_| true)),
        };
        meter.tally(
            search.pieces(),
            || search.clone(),
            |search, piece, meter, found| {
                search.start_piece(piece);
                while search.advance(meter)? {
                    *found += weight(search.ranks());
                }
                Ok(())
            },
        )
    }
    match Scaled::of(task) {
        None => Count::new(0, Ok(true)),
        Some(scaled) if scaled.fits_a_word() => {
            tally_in::<i64>(&scaled, least_corner_first, meter, weight)
        }
        Some(scaled) => tally_in::<Number>(&scaled, least_corner_first, meter, weight),
    }
}
