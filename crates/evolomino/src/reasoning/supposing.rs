//! Follows a cell's wrong value to a contradiction.

use quadrat_core::{Grade, Meter, Stop};

use super::effort::{self, MAX_CHAIN_LENGTH};
use super::finding::Finding;
use super::looking::{Scope, findings};
use super::position::Position;
use super::slicing::needed_steps;
use super::study::Study;
use crate::shapes::paths::within_distance;
use crate::shapes::{Bitboard, Place};

/// Suppositions are followed for this many rounds, the shortest first.
pub(super) const ROUNDS: [usize; 3] = [1, 3, 8];
/// A supposition is tried again once a cell this near to it is decided.
const FORGOTTEN_WITHIN: usize = 3;
/// Having found a refutation, this many more cells are tried for an easier one.
const PATIENCE: usize = 4;
/// The greatest effort of one consequence.
const EFFORT: u32 = effort::limit(Grade::Hard);

/// Where a supposition leads.
enum Lead<B> {
    /// The findings up to it.
    Contradiction(Vec<Finding<B>>),
    /// The techniques find nothing more.
    Stuck,
    Unfinished,
}

/// Remembers which suppositions led nowhere, until a cell near them is decided.
#[derive(Clone, Copy)]
pub(super) struct Suppositions<B> {
    /// For each entry of [`ROUNDS`], the cells whose wrong value was not refuted in so many.
    survivors: [B; ROUNDS.len()],
}

impl<B: Bitboard> Suppositions<B> {
    pub(super) const UNTRIED: Self = Self { survivors: [B::EMPTY; ROUNDS.len()] };

    pub(super) fn forget_near(&mut self, cells: B) {
        let near = within_distance(cells, FORGOTTEN_WITHIN, B::FULL);
        self.survivors = self.survivors.map(|survivors| survivors - near);
    }

    /// A refutation at one of `places`, within the rounds of `level`. Only the value that
    /// `solution` does not have can be refuted, so the other is not tried.
    pub(super) fn refute(
        &mut self,
        (study, solution): (&Study<B>, B),
        places: &[Place],
        level: usize,
        meter: &mut Meter,
    ) -> Result<Option<Finding<B>>, Stop> {
        let (mut best, mut patience): (Option<Finding<B>>, _) = (None, PATIENCE);
        let known = self.survivors[level];
        for &place in places.iter().filter(|&&place| !known.contains(place)) {
            let supposed = Position::of_cell(place, !solution.contains(place));
            let start = study.with(supposed);
            let survived = match follow(start.clone(), supposed.decided(), ROUNDS[level], meter)? {
                Lead::Stuck => level..ROUNDS.len(),
                Lead::Unfinished => level..level + 1,
                Lead::Contradiction(chain) => {
                    let limit = best.as_ref().map_or(MAX_CHAIN_LENGTH + 1, |best| best.chain.len());
                    let chain = needed_steps(&start, chain, (B::EMPTY, limit + 2), meter)?;
                    let found = chain.filter(|chain| chain.len() <= limit);
                    let found = found.map(|chain| Finding::refuting(place, supposed, chain));
                    best = best.into_iter().chain(found).min_by_key(Finding::effort);
                    level..if best.is_some() { level } else { ROUNDS.len() }
                }
            };
            for survivors in &mut self.survivors[survived] {
                *survivors = *survivors | B::single(place);
            }
            // Among those that fail at once, a hard one is sought before an expert one is taken.
            let is_enough = |best: &Finding<B>| level > 0 || best.effort() <= EFFORT;
            patience -= usize::from(best.as_ref().is_some_and(is_enough));
            if patience == 0 {
                break;
            }
        }
        Ok(best)
    }
}

/// In each round all that is found is applied. Most of that plays no part in the contradiction.
fn follow<B: Bitboard>(
    mut study: Study<B>,
    mut changed: B,
    rounds: usize,
    meter: &mut Meter,
) -> Result<Lead<B>, Stop> {
    let mut chain = Vec::new();
    for _ in 0..rounds {
        let mut found = findings(&study, Scope::within(EFFORT).near(changed), meter)?;
        found.sort_by_cached_key(|finding| (finding.decides.is_some(), finding.effort()));
        let mut news = Position::BLANK;
        for finding in found {
            let Some(cells) = finding.decides else {
                chain.push(finding);
                return Ok(Lead::Contradiction(chain));
            };
            let clashes = !((cells.squares & news.empty) | (cells.empty & news.squares)).is_empty();
            if !clashes && news.with(cells) != news {
                news = news.with(cells);
                chain.push(finding);
            }
        }
        if news == Position::BLANK {
            return Ok(Lead::Stuck);
        }
        study.decide(news);
        changed = changed | news.decided();
    }
    Ok(Lead::Unfinished)
}
