//! Chooses each next step, and tells it.

use quadrat_core::{Cell, Grade, Grid, Language, Meter, Stop};
use serde::Serialize;

use super::Technique;
use super::position::{Detail, Finding, Position, cells_where};
use super::reasoner::{Reasoner, Refutation};
use super::words::{Claim, Words, sentence};
use crate::shapes::{Bitboard, BitboardFn, Place};
use crate::{IncrementalSolver, Puzzle};

/// Findings that are told together name at most this many blocks, arrows or squares.
const MAX_TOLD_TOGETHER: usize = 6;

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

impl BitboardFn for Narration<'_> {
    type Output = Result<(), Stop>;

    fn run<B: Bitboard>(mut self) -> Self::Output {
        let reasoner = Reasoner::<B>::new(self.puzzle);
        let solution: B = cells_where(self.solution, |&square| square);
        let marks =
            self.known.iter().map(|&(cell, is_square)| Position::of_cell(cell.into(), is_square));
        let mut position = marks.fold(Position::of_clues(self.puzzle), Position::with);
        let mut latest = Place::default();
        let mut search =
            Search { solver: IncrementalSolver::new(self.puzzle), varying: Vec::new() };
        while self.steps.len() < self.max_steps && !reasoner.board.undecided(&position).is_empty() {
            let findings = reasoner.easiest(position, Grade::Hard, self.meter)?;
            let step = if !findings.is_empty() {
                self.tell(&choose(findings, latest))
            } else if let Some(refutation) =
                reasoner.suppose(position, solution, latest, self.meter)?
            {
                self.describe_refutation(&refutation)
            } else if let Some(place) = self.search(
                &mut search,
                reasoner.board.undecided(&position),
                reasoner.board.on_arrows,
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
        Ok(())
    }
}

/// What the solver knows about a board with several solutions.
struct Search {
    solver: IncrementalSolver,
    /// Cells that have been seen both full and empty.
    varying: Vec<Cell>,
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
    ) -> Result<Option<Place>, Stop> {
        let mut places = undecided.places();
        places.sort_by_key(|&place| (!self.solution[place.cell()], !on_arrows.contains(place)));
        if self.is_unique {
            return Ok(places.first().copied());
        }
        for place in places {
            let cell = place.cell();
            if search.varying.contains(&cell) {
                continue;
            }
            let question = [&self.known[..], &[(cell, !self.solution[cell])]].concat();
            let Some(rival) = search.solver.find(&question, self.meter)? else {
                return Ok(Some(place));
            };
            let is_new = |&cell: &Cell| {
                rival[cell] != self.solution[cell] && !search.varying.contains(&cell)
            };
            let differing: Vec<_> = rival.cells().filter(is_new).collect();
            search.varying.extend(differing);
        }
        Ok(None)
    }
}

fn as_sentence(step: Step) -> Step {
    Step { text: sentence(&step.text), ..step }
}
