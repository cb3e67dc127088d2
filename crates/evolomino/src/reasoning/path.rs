//! Chooses each next step: the easiest kind first, and of those one that is close at hand.

use quadrat_core::{Grade, Meter, Stop};

use super::effort;
use super::finding::{Finding, Reason};
use super::looking::{Scope, findings};
use super::position::{Board, Position, set_of};
use super::study::Study;
use super::supposing::{ROUNDS, Suppositions};
use super::technique::Technique;
use super::ways::out_of_reach;
use super::words::MAX_NAMED;
use crate::shapes::paths::within_distance;
use crate::shapes::{Bitboard, Place};

/// The steps from the last cell within which the next is close by.
const CLOSE_BY: usize = 14;

/// The cells to look at, and the hardest grade to look for.
pub(super) type Sight<B> = (B, Grade);

/// Cases that give only empty cells wait, as finished blocks will mostly give those for less.
fn is_sidetrack<B: Bitboard>(step: &Finding<B>) -> bool {
    !step.cases.is_empty() && step.cells().squares.is_empty()
}

/// The steps from a position towards a solution.
pub(super) struct Path<'a, B: Copy> {
    pub(super) study: Study<'a, B>,
    /// A solution that agrees with the position. It only saves trying suppositions that must fail.
    pub(super) solution: B,
    /// The cells that the steps so far, and the start, have named.
    told: B,
    latest: Option<Place>,
    /// The grade of the hardest step so far.
    reached: Grade,
    suppositions: Suppositions<B>,
    pub(super) steps: Vec<Finding<B>>,
}

impl<'a, B: Bitboard> Path<'a, B> {
    pub(super) fn new(board: &'a Board<B>, start: Position<B>, solution: B) -> Self {
        let study = Study::new(board, start);
        Self {
            study,
            solution,
            told: start.decided(),
            latest: None,
            reached: Grade::Easy,
            suppositions: Suppositions::UNTRIED,
            steps: Vec::new(),
        }
    }

    /// Where to look for the next step up to `grade`, in turn. On a large board a step close by,
    /// and no harder than an earlier one, comes before an easier one far away.
    pub(super) fn sights(&self, grade: Grade) -> impl Iterator<Item = Sight<B>> + use<B> {
        let cells = self.study.board.cells;
        let close = self.latest.map(|latest| within_distance(B::single(latest), CLOSE_BY, cells));
        let close =
            close.filter(|&close| close != cells).map(|focus| (focus, self.reached.min(grade)));
        close.into_iter().chain([(cells, grade)])
    }

    /// The next step in sight that needs no supposition.
    pub(super) fn direct(
        &self,
        (focus, grade): Sight<B>,
        meter: &mut Meter,
    ) -> Result<Option<Finding<B>>, Stop> {
        let within = |tier| Scope { focus, ..Scope::within(effort::limit(tier)) };
        let near = self.latest.map(|place| within(Grade::Easy).near(B::single(place).dilate()));
        if let Some(step) = self.best_of(near, meter)?.filter(|step| !is_sidetrack(step)) {
            return Ok(Some(step));
        } else if let Some(step) = self.best_of([within(Grade::Easy)], meter)? {
            return Ok(Some(step));
        } else if let Some(step) = out_of_reach(&self.study) {
            return Ok(Some(step));
        }
        let harder = [
            (Grade::Medium, within(Grade::Medium)),
            (Grade::Hard, within(Grade::Hard)),
            (Grade::Hard, within(Grade::Hard).looking_ahead()),
        ];
        self.best_of(harder.into_iter().filter(|tier| tier.0 <= grade).map(|tier| tier.1), meter)
    }

    /// The next step in sight where [`direct`](Self::direct) has none.
    pub(super) fn indirect(
        &mut self,
        (focus, grade): Sight<B>,
        meter: &mut Meter,
    ) -> Result<Option<Finding<B>>, Stop> {
        if grade < Grade::Hard {
            return Ok(None);
        }
        let mut places = (self.study.undecided & focus).places();
        // A square or an anchor opens up more than an empty cell in the open does.
        let fruitful = self.solution | self.study.board.on_arrows;
        places.sort_by_key(|&place| (!fruitful.contains(place), self.walk(place)));
        let (view, hard) = ((&self.study, self.solution), effort::limit(Grade::Hard));
        let is_hard = |step: &Finding<B>| step.effort() <= hard;
        let mut best = self.suppositions.refute(view, &places, 0, meter)?;
        // The grade must not rise for a supposition that was overlooked.
        if !best.as_ref().is_some_and(is_hard)
            && self.reached < Grade::Expert
            && focus == self.study.board.cells
        {
            self.suppositions = Suppositions::UNTRIED;
            best = self.suppositions.refute(view, &places, 0, meter)?;
        }
        if grade == Grade::Hard || best.as_ref().is_some_and(is_hard) {
            return Ok(best.filter(is_hard));
        }
        let direct =
            self.best_of([Scope { focus, ..Scope::within(u32::MAX).looking_ahead() }], meter)?;
        best = best.into_iter().chain(direct).min_by_key(Finding::effort);
        for level in 1..ROUNDS.len() {
            if best.is_none() {
                best = self.suppositions.refute(view, &places, level, meter)?;
            }
        }
        Ok(best)
    }

    /// How far a cell is from the last step.
    pub(super) fn walk(&self, place: Place) -> usize {
        self.latest.map_or(0, |latest| latest.shift_to(place).length())
    }

    /// A step that takes the value of one cell from the solution.
    pub(super) fn searched(&self, place: Place) -> Finding<B> {
        Finding::new(Technique::Search, place, Reason::None, B::single(place))
            .deciding(Position::of_cell(place, self.solution.contains(place)))
    }

    /// The undecided cells, those first whose value helps most: anchors, and then other squares.
    pub(super) fn worth_searching(&self) -> Vec<Place> {
        let mut places = self.study.undecided.places();
        let on_arrows = self.study.board.on_arrows;
        places.sort_by_key(|&place| (!self.solution.contains(place), !on_arrows.contains(place)));
        places
    }

    /// The best step in the first of `scopes` that has any.
    fn best_of(
        &self,
        scopes: impl IntoIterator<Item = Scope<B>>,
        meter: &mut Meter,
    ) -> Result<Option<Finding<B>>, Stop> {
        // A square is worth more than an empty cell, and a point of effort a walk of two cells.
        let cost = |finding: &Finding<B>| {
            let walk = self.walk(finding.subject);
            let is_fruitless = finding.cells().squares.is_empty();
            2 * finding.effort() as usize
                + walk
                + 4 * usize::from(is_fruitless)
                + 20 * usize::from(is_sidetrack(finding))
        };
        for scope in scopes {
            if let Some(step) = findings(&self.study, scope, meter)?.into_iter().min_by_key(cost) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Takes a step, after saying which cells near it would join two blocks.
    pub(super) fn take(&mut self, step: Finding<B>) {
        let cells = step.cells();
        let mut near = (step.evidence | cells.decided()).dilate();
        for arrow in self.study.arrows_through(step.evidence) {
            near = near | self.study.board.arrows[arrow].cells;
        }
        self.tell_apart(near);
        self.study.decide(cells);
        self.told = self.told | cells.decided();
        self.latest = cells.decided().first();
        self.suppositions.forget_near(cells.decided());
        self.reached = self.reached.max(effort::grade(step.effort()));
        self.steps.push(step);
    }

    /// Adds the steps for those of `cells` that are empty as they would give a block two anchors.
    pub(super) fn tell_apart(&mut self, cells: B) {
        let untold = ((self.study.position.empty & cells) - self.told).places();
        let steps = untold.len().div_ceil(MAX_NAMED).max(1);
        for places in untold.chunks(untold.len().div_ceil(steps).max(1)) {
            let empty = set_of(places.iter().copied());
            self.steps.push(Finding::keeping_apart(&self.study, empty));
            self.told = self.told | empty;
        }
    }

    /// Takes steps up to `grade` on a board with one solution, and says whether they finish it.
    pub(super) fn finish(&mut self, grade: Grade, meter: &mut Meter) -> Result<bool, Stop> {
        let cells = self.study.undecided.len();
        while !self.study.undecided.is_empty() {
            meter.reached(cells.saturating_sub(self.study.undecided.len()), cells);
            let mut step = None;
            for sight in self.sights(grade) {
                if step.is_none() {
                    step = self.direct(sight, meter)?;
                }
                if step.is_none() {
                    step = self.indirect(sight, meter)?;
                }
            }
            match step.filter(|step| step.decides.is_some()) {
                Some(step) => self.take(step),
                None => return Ok(false),
            }
        }
        self.tell_apart(B::FULL);
        Ok(true)
    }
}
