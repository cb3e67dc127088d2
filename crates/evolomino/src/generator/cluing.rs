//! Chooses clues from which steps of a given grade finish a board.
//!
//! It solves the board from no clues, and gives a clue wherever it is stuck, close to the last
//! progress. Then it goes back over those clues, and drops each that the others now give.

use quadrat_core::{Grade, Grid, Meter, Stop};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::carving::{Carving, clue_for};
use super::generated::Carved;
use crate::reasoning::{Deduction, Rating, Reasoner};
use crate::shapes::paths::within_distance;
use crate::shapes::{Bitboard, BitboardFn, Place, cells_where, run_in, whole_board};
use crate::{Clue, Puzzle};

/// The next clue comes at most this far beyond the nearest cell that is still open.
const SPREAD: usize = 3;
/// A clue is dropped only if those within this many steps of it give it back.
const RADIUS: usize = 7;
/// Beyond this many steps from a clue, taking it away is hardly felt.
const FAR: usize = 9;
/// A clue is kept if the solver cannot tell in this many steps that the board is unique without it.
const STEPS_PER_CLUE: u64 = 100_000;

/// No step of a puzzle takes more effort, which is about a supposition with three consequences.
const MAX_EFFORT: u32 = 45;
/// A shaded cell is this many times as likely to be given as a square. Most of them are dropped again.
const SHADING_BIAS: usize = 3;

/// A clue, with what was known before it was given.
type Given<'a, B> = (Deduction<'a, B>, B);

/// The clues of a board whose arrows and solution are fixed.
pub(super) struct Cluing<'a, B> {
    arrows: &'a Puzzle,
    solution: &'a Grid<bool>,
    reasoner: Reasoner<B>,
    /// The cells that may have a clue.
    allowed: B,
    /// Those of them that are used first.
    preferred: B,
}

impl<'a, B: Bitboard> Cluing<'a, B> {
    pub(super) fn new(arrows: &'a Puzzle, solution: &'a Grid<bool>, allowed: B) -> Self {
        let reasoner = Reasoner::new(arrows, solution);
        Self { arrows, solution, reasoner, allowed, preferred: B::EMPTY }
    }

    /// The cells that steps up to `grade` leave open even with every clue that is allowed.
    pub(super) fn unsettled(&self, grade: Grade, meter: &mut Meter) -> Result<B, Stop> {
        let mut deduction = self.reasoner.without_clues();
        deduction.give(self.allowed);
        deduction.follow((B::FULL, B::FULL), B::FULL, grade, meter)?;
        deduction.clear_the_rest();
        Ok(deduction.undecided())
    }

    /// A board of just that `grade`, or of any that needs no search.
    pub(super) fn carve(
        &self,
        grade: Option<Grade>,
        rng: &mut ChaCha8Rng,
        meter: &mut Meter,
    ) -> Result<Option<Carved>, Stop> {
        let limit = grade.unwrap_or(Grade::Hard);
        let Some(given) = self.give_while_stuck(limit, rng, meter)? else { return Ok(None) };
        let clues = drop_spare(given, limit, meter)?;
        // More known cells can make a step look at more, so the real path may need a clue back.
        let mended = self.reasoner.mended(clues, self.allowed, limit.min(Grade::Hard), meter)?;
        let Some((mut clues, mut rating)) = mended else { return Ok(None) };
        if grade.is_some_and(|grade| rating.grade < grade) {
            let Some(harder) = self.toughen(clues, limit, rng, meter)? else { return Ok(None) };
            (clues, rating) = harder;
        }
        let (puzzle, squares) = (self.puzzle(clues), self.solution.clone());
        Ok(Some(Carved { puzzle, squares, rating, is_minimal: None }))
    }

    /// `None` if the clues that are allowed do not suffice.
    fn give_while_stuck(
        &self,
        grade: Grade,
        rng: &mut ChaCha8Rng,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Given<'_, B>>>, Stop> {
        let squares: B = cells_where(self.solution, |&square| square);
        let (mut deduction, mut given) = (self.reasoner.without_clues(), Vec::new());
        deduction.follow((B::FULL, B::FULL), B::FULL, grade, meter)?;
        let start = (squares & self.allowed).places().choose(rng).map(|&place| B::single(place));
        let start = start.unwrap_or(squares);
        loop {
            // A cell with no square on or beside it is settled for free, once the blocks are.
            let mut open = deduction.undecided() & self.allowed & squares.dilate();
            if open.is_empty() {
                deduction.follow((B::FULL, B::FULL), B::FULL, grade, meter)?;
                deduction.clear_the_rest();
                open = deduction.undecided() & self.allowed;
            }
            if open.is_empty() {
                return Ok(deduction.undecided().is_empty().then_some(given));
            } else if !(open & self.preferred).is_empty() {
                open = open & self.preferred;
            }
            let mut near = start;
            while (near & open).is_empty() {
                near = near.dilate();
            }
            let near = (within_distance(near, SPREAD, B::FULL) & open).places();
            let weight = |&place: &Place| if squares.contains(place) { 1 } else { SHADING_BIAS };
            let clue = near.choose_weighted(rng, weight).map_or(open, |&place| B::single(place));
            given.push((deduction.clone(), clue));
            deduction.give(clue);
            deduction.follow((clue, B::FULL), B::FULL, grade, meter)?;
        }
    }

    /// Takes clues away, as long as steps up to `grade` do without them, until it needs such a step.
    fn toughen(
        &self,
        mut clues: B,
        grade: Grade,
        rng: &mut ChaCha8Rng,
        meter: &mut Meter,
    ) -> Result<Option<(B, Rating)>, Stop> {
        let mut order = clues.places();
        order.shuffle(rng);
        order.sort_by_key(|&place| self.preferred.contains(place));
        let cells: B = cells_where(self.solution, |_| true);
        for place in order {
            let fewer = clues - B::single(place);
            // On a large board it is tried first with all that is far from it given.
            let far = cells - within_distance(B::single(place), FAR, cells);
            let far = if far.len() > cells.len() / 2 { far } else { B::EMPTY };
            let carving = Carving { puzzle: self.puzzle(clues | far), solution: self.solution };
            if carving.has_rival_at(place.cell(), STEPS_PER_CLUE, meter)? != Some(false) {
                continue;
            }
            let is_right = |rating: &Rating| rating.grade == grade && rating.hardest <= MAX_EFFORT;
            if !far.is_empty()
                && !self.reasoner.rate(fewer | far, grade, meter)?.as_ref().is_some_and(is_right)
            {
                continue;
            }
            match self.reasoner.rate(fewer, grade, meter)? {
                Some(rating) if is_right(&rating) => return Ok(Some((fewer, rating))),
                Some(rating) if rating.grade < grade => clues = fewer,
                _ => {}
            }
        }
        Ok(None)
    }

    fn puzzle(&self, clues: B) -> Puzzle {
        let mut puzzle = self.arrows.clone();
        let board = puzzle.clues_mut();
        *board = board.map(|_| Clue::Blank);
        clues.for_each(|place| board[place.cell()] = clue_for(self.solution[place.cell()]));
        puzzle
    }
}

/// Goes from the last clue to the first, so what was known before a clue still is when it is tried.
fn drop_spare<B: Bitboard>(
    given: Vec<Given<B>>,
    grade: Grade,
    meter: &mut Meter,
) -> Result<B, Stop> {
    let mut kept = B::EMPTY;
    for (mut deduction, clue) in given.into_iter().rev() {
        let region = within_distance(clue, RADIUS, B::FULL);
        deduction.give(kept);
        deduction.follow((kept & region, region), clue, grade, meter)?;
        kept = kept | (clue & deduction.undecided());
    }
    Ok(kept)
}

/// Keeps some of the clues of `full`, the `preferred` ones if it can, for a board of just that `grade`.
pub(super) fn at_grade(
    full: &Carving,
    preferred: Option<&Grid<bool>>,
    grade: Grade,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Option<Carved>, Stop> {
    struct AtGrade<'a>(
        &'a Carving<'a>,
        Option<&'a Grid<bool>>,
        Grade,
        &'a mut ChaCha8Rng,
        &'a mut Meter,
    );

    impl BitboardFn for AtGrade<'_> {
        type Output = Result<Option<Carved>, Stop>;

        fn run<B: Bitboard>(self) -> Self::Output {
            let Self(Carving { puzzle, solution }, preferred, grade, rng, meter) = self;
            let allowed: B = cells_where(puzzle.clues(), |&clue| clue != Clue::Blank);
            let preferred = preferred.map_or(B::EMPTY, |cells| cells_where(cells, |&is_in| is_in));
            Cluing { preferred, ..Cluing::new(puzzle, solution, allowed) }.carve(
                Some(grade),
                rng,
                meter,
            )
        }
    }

    run_in(whole_board(&full.puzzle), AtGrade(full, preferred, grade, rng, meter))
}
