//! Chooses each next step, and tells it.

use quadrat_core::{Cell, Grade, Grid, Language, Meter, Stop};
use serde::Serialize;

use super::Technique;
use super::position::{Detail, Finding, Position};
use super::reasoner::{Reasoner, Refutation};
use super::words::{Claim, Words, sentence};
use crate::shapes::{Bitboard, BitboardFn, Place, cells_where};
use crate::{IncrementalSolver, Puzzle};

/// Findings that are told together name at most this many blocks, arrows or squares.
const MAX_TOLD_TOGETHER: usize = 6;

/// On a board with several solutions, each way of finding a step gives up after this much work for
/// each arrow. An open board has no end of cases, and all that matters is that it is open.
const PATIENCE: u64 = 1_000_000;
/// The solver's steps are shorter than those of reasoning.
const PATIENCE_WITH_SOLVER: u64 = 5 * PATIENCE;

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// One sentence, which names the cells as `r2c3` (in Portuguese `l2c3`).
    pub text: String,
    /// The cells to look at.
    pub evidence: Vec<Cell>,
    /// The cells that it shows to hold squares.
    pub squares: Vec<Cell>,
    /// The cells that it shows to be empty.
    pub empty: Vec<Cell>,
    /// For a supposition, what would follow from it. The last decides nothing: it is the contradiction.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub consequences: Vec<Step>,
}

/// Takes steps from the clues and the `known` cells, until every cell that can be is decided.
pub(super) struct Narration<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) known: Vec<(Cell, bool)>,
    /// A solution that agrees with `known`. It only saves trying suppositions that must fail.
    pub(super) solution: &'a Grid<bool>,
    pub(super) is_unique: bool,
    pub(super) language: Language,
    pub(super) max_steps: usize,
    pub(super) steps: &'a mut Vec<Step>,
    pub(super) meter: &'a mut Meter,
}

/// The ways of finding a step that have been given up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct GivenUp {
    hard_techniques: bool,
    suppositions: bool,
    /// The solutions may then share more than the steps decide.
    pub(super) search: bool,
}

impl BitboardFn for Narration<'_> {
    type Output = Result<GivenUp, Stop>;

    fn run<B: Bitboard>(mut self) -> Self::Output {
        let reasoner = Reasoner::<B>::new(self.puzzle);
        let solution: B = cells_where(self.solution, |&square| square);
        let marks =
            self.known.iter().map(|&(cell, is_square)| Position::of_cell(cell.into(), is_square));
        let mut position = marks.fold(Position::of_clues(self.puzzle), Position::with);
        let mut latest = Place::default();
        let varying = self.solution.map(|_| false);
        let mut search = Search { solver: IncrementalSolver::new(self.puzzle), varying };
        let mut given_up = GivenUp::default();
        while self.steps.len() < self.max_steps && !reasoner.board.undecided(&position).is_empty() {
            let grade = if given_up.hard_techniques { Grade::Medium } else { Grade::Hard };
            let mut is_cut = false;
            let findings = self.patiently(PATIENCE, &mut is_cut, |meter| {
                reasoner.easiest(position, grade, meter)
            })?;
            given_up.hard_techniques |= is_cut;
            given_up.suppositions |= is_cut;
            let step = if !findings.is_empty() {
                self.tell(&choose(findings, latest))
            } else if let Some(refutation) =
                self.patiently(PATIENCE, &mut given_up.suppositions, |meter| {
                    reasoner.suppose(position, solution, latest, meter)
                })?
            {
                self.describe_refutation(&refutation)
            } else if let Some(place) = self.search(
                &mut search,
                reasoner.board.undecided(&position),
                reasoner.board.on_arrows,
                &mut given_up.search,
            )? {
                let decides = Some(Position::of_cell(place, solution.contains(place)));
                self.tell(&[Finding {
                    technique: Technique::Search,
                    subject: place,
                    detail: Detail::None,
                    evidence: B::single(place),
                    decides,
                }])
            } else {
                break;
            };
            let decided = step
                .squares
                .iter()
                .map(|&cell| (cell, true))
                .chain(step.empty.iter().map(|&cell| (cell, false)));
            let first = decided.clone().next();
            position = decided
                .map(|(cell, is_square)| Position::of_cell(cell.into(), is_square))
                .fold(position, Position::with);
            self.steps.push(step);
            // A step that decides nothing claims a contradiction, which the caller's check reports.
            let Some((first, _)) = first else { break };
            latest = first.into();
        }
        Ok(given_up)
    }
}

/// What the solver knows about a board with several solutions.
struct Search {
    solver: IncrementalSolver,
    /// Cells that have been seen both full and empty.
    varying: Grid<bool>,
}

impl Search {
    /// The first of `places` where all solutions with the `known` cells agree with `solution`.
    fn first_shared(
        &mut self,
        places: &[Place],
        known: &[(Cell, bool)],
        solution: &Grid<bool>,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Stop> {
        for &place in places {
            let cell = place.cell();
            if self.varying[cell] {
                continue;
            }
            let question = [known, &[(cell, !solution[cell])]].concat();
            let Some(rival) = self.solver.find(&question, meter)? else { return Ok(Some(place)) };
            rival.cells().for_each(|cell| self.varying[cell] |= rival[cell] != solution[cell]);
            meter.spend(rival.values().len())?;
        }
        Ok(None)
    }
}

/// Obvious findings go together. Of the others, the one with the fewest cases is told, and of
/// those the nearest to the step before.
fn choose<B: Bitboard>(mut findings: Vec<Finding<B>>, latest: Place) -> Vec<Finding<B>> {
    use Technique::*;
    let cases = |finding: &Finding<B>| match finding.detail {
        Detail::ArrowPlacements(count)
        | Detail::OnwardPlacements(count)
        | Detail::BackwardPlacements(count)
        | Detail::Placements(count) => count.unwrap_or(usize::MAX),
        Detail::None | Detail::Size(_) => 0,
    };
    findings.sort_by_key(|finding| (cases(finding), latest.shift_to(finding.subject).length()));
    findings.truncate(match findings[0].technique {
        LoneCell | Unreachable | TooFar => usize::MAX,
        TwoAnchors | TwoBlocks | OneExit | SecondSquare | FinishedBlock | WrongSize | NoFit => {
            MAX_TOLD_TOGETHER
        }
        _ => 1,
    });
    findings.sort_by_key(|finding| finding.subject);
    findings
}

fn cells<B: Bitboard>(set: B) -> Vec<Cell> {
    set.places().into_iter().map(Place::cell).collect()
}

impl Narration<'_> {
    /// The findings, all of one technique, as a step whose text is still a clause.
    fn clause<B: Bitboard>(&self, findings: &[Finding<B>]) -> Step {
        let decided = findings
            .iter()
            .filter_map(|finding| finding.decides)
            .fold(Position::BLANK, Position::with);
        let (squares, empty) = (cells(decided.squares), cells(decided.empty));
        let subjects: Vec<_> = findings.iter().map(|finding| finding.subject.cell()).collect();
        let Finding { technique, detail, .. } = findings[0];
        let text = Words(self.language).inference(&Claim {
            technique,
            subjects: &subjects,
            detail,
            squares: &squares,
            empty: &empty,
        });
        let evidence = cells(findings.iter().fold(B::EMPTY, |all, finding| all | finding.evidence));
        Step { technique, text, evidence, squares, empty, consequences: Vec::new() }
    }

    fn tell<B: Bitboard>(&self, findings: &[Finding<B>]) -> Step {
        as_sentence(self.clause(findings))
    }

    fn describe_refutation<B: Bitboard>(
        &self,
        &Refutation { place, supposed_square, ref chain }: &Refutation<B>,
    ) -> Step {
        let consequences: Vec<_> = chain.iter().map(|&finding| self.clause(&[finding])).collect();
        let clauses: Vec<_> = consequences.iter().map(|step| step.text.clone()).collect();
        let truth = Position::<B>::of_cell(place, !supposed_square);
        let involved = |all: B, finding: &Finding<B>| {
            all | finding.evidence | finding.decides.map_or(B::EMPTY, Position::decided)
        };
        as_sentence(Step {
            technique: Technique::Supposition,
            text: Words(self.language).supposition(place.cell(), supposed_square, &clauses),
            evidence: cells(chain.iter().fold(B::single(place), involved)),
            squares: cells(truth.squares),
            empty: cells(truth.empty),
            consequences: consequences.into_iter().map(as_sentence).collect(),
        })
    }

    /// An undecided cell on which all solutions agree. Anchors, and then squares, help the most.
    fn search<B: Bitboard>(
        &mut self,
        search: &mut Search,
        undecided: B,
        on_arrows: B,
        is_given_up: &mut bool,
    ) -> Result<Option<Place>, Stop> {
        let mut places = undecided.places();
        places.sort_by_key(|&place| (!self.solution[place.cell()], !on_arrows.contains(place)));
        if self.is_unique {
            return Ok(places.first().copied());
        }
        let (known, solution) = (self.known.clone(), self.solution);
        self.patiently(PATIENCE_WITH_SOLVER, is_given_up, |meter| {
            search.first_shared(&places, &known, solution, meter)
        })
    }

    /// What `look` finds, or nothing once it has been given up.
    fn patiently<T: Default>(
        &mut self,
        steps: u64,
        is_given_up: &mut bool,
        look: impl FnOnce(&mut Meter) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        if self.is_unique {
            return look(self.meter);
        }
        // A step floods the board, which takes longer the further it has to go.
        let reach = self.puzzle.width().max(self.puzzle.height()).div_ceil(20);
        let steps = steps * self.puzzle.arrows().len().clamp(1, 32) as u64 / reach as u64;
        let found = if *is_given_up { None } else { self.meter.within_steps(steps, look)? };
        *is_given_up = found.is_none();
        Ok(found.unwrap_or_default())
    }
}

fn as_sentence(step: Step) -> Step {
    Step { text: sentence(&step.text), ..step }
}
