//! Looks for every step that needs no supposition, within a part of the board and an effort.

use quadrat_core::{Meter, Stop};

use super::finding::{Failure, Finding, Reason};
use super::growth::Growth;
use super::position::Position;
use super::study::Study;
use super::technique::Technique;
use super::{effort, owners, sizes, ways};
use crate::shapes::Bitboard;
use crate::shapes::paths::{parts, within_distance};

/// What a step changes is felt about this many cells away.
const NEARBY: usize = 4;
/// The steps of a meter for one arrow or one group of loose squares, on the smallest bitboard.
const STEPS_PER_LOOK: usize = 64;

/// Which findings are wanted.
#[derive(Clone, Copy)]
pub(super) struct Scope<B> {
    /// Only the arrows and squares that have a cell here are looked at.
    pub(super) focus: B,
    pub(super) effort: u32,
    pub(super) cases: usize,
    /// Whether each case is checked for a contradiction that follows from it at once.
    pub(super) looks_ahead: bool,
}

impl<B: Bitboard> Scope<B> {
    pub(super) fn within(effort: u32) -> Self {
        Self { focus: B::FULL, effort, cases: effort::most_cases(effort), looks_ahead: false }
    }

    pub(super) fn near(self, cells: B) -> Self {
        Self { focus: within_distance(cells, NEARBY, B::FULL), ..self }
    }

    pub(super) fn looking_ahead(self) -> Self {
        Self { looks_ahead: true, ..self }
    }
}

pub(super) fn findings<B: Bitboard>(
    study: &Study<B>,
    scope: Scope<B>,
    meter: &mut Meter,
) -> Result<Vec<Finding<B>>, Stop> {
    if let Some((anchor, block)) = study.clash {
        return Ok(vec![Finding::new(Technique::TwoAnchors, anchor, Reason::None, block)]);
    }
    let focus = study.position.joined(scope.focus & study.board.cells);
    let mut found = Vec::new();
    let mut looked = Looked { findings: Vec::new(), questions: Vec::new() };
    let steps = STEPS_PER_LOOK * size_of::<B>() / 32;
    // A look with fewer cases than its effort allows does not show that there is nothing to find.
    let is_thorough = scope.cases == effort::most_cases(scope.effort);
    let is_known = |quiet: u32| !scope.looks_ahead && scope.effort <= quiet;
    for arrow in study.arrows_through(focus) {
        let (quiet, before) = (&study.quiet_arrows[arrow], found.len());
        if !is_known(quiet.get()) {
            meter.spend(steps)?;
            sizes::along(study, arrow, &mut looked.findings);
            Growth::of(study, arrow, scope.cases).ask(&mut looked.questions);
            looked.answer(study, scope, &mut found, meter)?;
        }
        if found.len() == before && is_thorough {
            quiet.set(quiet.get().max(scope.effort));
        }
    }
    let grade = effort::grade(scope.effort);
    let skipped =
        if scope.looks_ahead { B::EMPTY } else { study.quiet_squares[grade as usize].get() };
    let mut quiet = B::EMPTY;
    for (first, group) in parts(study.position.joined((study.loose() & focus) - skipped)) {
        let before = found.len();
        meter.spend(steps)?;
        looked.findings.extend(ways::only_way(study, first, group));
        owners::ask(study, (first, group), scope.cases, &mut looked.questions);
        looked.answer(study, scope, &mut found, meter)?;
        quiet = if found.len() == before { quiet | group } else { quiet };
    }
    if is_thorough && scope.effort == effort::limit(grade) {
        study.quiet_squares[..=grade as usize]
            .iter()
            .for_each(|known| known.set(known.get() | quiet));
    }
    Ok(found)
}

/// What one look at an arrow or at loose squares gives.
struct Looked<B> {
    findings: Vec<Finding<B>>,
    /// Findings whose cases are listed, but not yet compared.
    questions: Vec<Finding<B>>,
}

impl<B: Bitboard> Looked<B> {
    /// Moves what is within the scope's effort to `found`.
    fn answer(
        &mut self,
        study: &Study<B>,
        scope: Scope<B>,
        found: &mut Vec<Finding<B>>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        for mut question in self.questions.drain(..) {
            if scope.looks_ahead && shared(study, &question) == Some(Position::BLANK) {
                look_ahead(study, &mut question, meter)?;
            }
            self.findings.extend(answer(study, question));
        }
        found.extend(self.findings.drain(..).filter(|finding| finding.effort() <= scope.effort));
        Ok(())
    }
}

/// The undecided cells on which the cases that fit agree: their squares, or else their empty cells.
/// `None` if no case fits.
fn shared<B: Bitboard>(study: &Study<B>, question: &Finding<B>) -> Option<Position<B>> {
    let outcomes = question.cases.iter().filter(|case| case.fits()).map(|case| case.outcome);
    let cells = outcomes.clone().reduce(Position::shared_with)?.within(study.undecided);
    // That several owners' shapes leave some cell empty is too far from the question to follow.
    let is_far_fetched = matches!(question.reason, Reason::Owners { .. }) && outcomes.count() > 1;
    Some(if cells.squares.is_empty() && !is_far_fetched {
        cells
    } else {
        Position::of_squares(cells.squares)
    })
}

/// What a question decides, under the name that its cases give it.
fn answer<B: Bitboard>(study: &Study<B>, mut question: Finding<B>) -> Option<Finding<B>> {
    let shared = shared(study, &question);
    if shared == Some(Position::BLANK) {
        return None;
    }
    question.decides = question.decides.or(shared);
    question.evidence = question.cases.iter().fold(question.evidence, |all, case| all | case.block);
    if !matches!(question.reason, Reason::Owners { .. }) {
        question.technique = match question.cases.iter().filter(|case| case.fits()).count() {
            0 => Technique::NoFit,
            1 if question.cases.len() == 1 => question.technique,
            1 => Technique::TryPlaces,
            _ => Technique::EveryFit,
        };
    }
    Some(question)
}

/// Fails each case that leads at once to a contradiction which has no cases of its own.
fn look_ahead<B: Bitboard>(
    study: &Study<B>,
    question: &mut Finding<B>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let mut failed = 0;
    for case in question.cases.iter_mut().filter(|case| case.fits()) {
        let news = case.outcome.within(study.undecided);
        if news == Position::BLANK {
            return Ok(());
        }
        let scope = Scope { cases: 0, ..Scope::within(u32::MAX).near(news.decided()) };
        let found = findings(&study.with(news), scope, meter)?;
        let contradictions = found.into_iter().filter(|finding| finding.decides.is_none());
        if let Some(contradiction) = contradictions.min_by_key(Finding::effort) {
            question.evidence = question.evidence | contradiction.evidence;
            case.failure = Some(Failure::Breaks(Box::new(contradiction)));
            failed += 1;
        }
    }
    question.depth += effort::LOOKING_AHEAD + failed.max(1) - 1;
    Ok(())
}
