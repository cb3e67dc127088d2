//! Reasoning without the words, for the generator.

use quadrat_core::{Grade, Grid, Meter, Stop};

use super::effort;
use super::finding::Finding;
use super::looking::{Scope, findings};
use super::path::Path;
use super::position::{Board, Position};
use super::study::Study;
use super::ways::out_of_reach;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, cells_where, run_in, whole_board};

/// What the steps of `explain` are like on a board with one solution.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    pub(crate) grade: Grade,
    pub(crate) difficulty: u64,
    /// The effort of the hardest step.
    pub(crate) hardest: u32,
    /// The steps that use the growth of a shape.
    pub(crate) shape_steps: usize,
    /// Whether the first step that takes more than a glance is easy, and a later one harder.
    pub(crate) starts_gently: bool,
}

/// Answers for boards that have the same arrows and the same solution, whatever their clues.
pub(crate) struct Reasoner<B> {
    board: Board<B>,
    solution: B,
}

/// What follows from some clues.
#[derive(Clone)]
pub(crate) struct Deduction<'a, B: Copy> {
    study: Study<'a, B>,
    solution: B,
}

impl<B: Bitboard> Reasoner<B> {
    pub(crate) fn new(puzzle: &Puzzle, solution: &Grid<bool>) -> Self {
        Self { board: Board::of(puzzle), solution: cells_where(solution, |&square| square) }
    }

    pub(crate) fn without_clues(&self) -> Deduction<'_, B> {
        Deduction { study: Study::new(&self.board, Position::BLANK), solution: self.solution }
    }

    /// The rating, if steps up to `grade` finish the board.
    pub(crate) fn rate(
        &self,
        clues: B,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Stop> {
        Ok(self.mended(clues, B::EMPTY, grade, meter)?.map(|(_, rating)| rating))
    }

    /// The clues and their rating, with one more of the `allowed` cells wherever steps up to
    /// `grade` get stuck. `None` if that does not help.
    pub(crate) fn mended(
        &self,
        mut clues: B,
        allowed: B,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Option<(B, Rating)>, Stop> {
        loop {
            let mut path = Path::new(&self.board, values(clues, self.solution), self.solution);
            let before = clues;
            while !path.finish(grade, meter)? {
                let beside_blocks = path.study.anchored.dilate();
                let open = (path.study.undecided & allowed).places().into_iter();
                let Some(place) =
                    open.min_by_key(|&place| (!beside_blocks.contains(place), path.walk(place)))
                else {
                    return Ok(None);
                };
                clues = clues | B::single(place);
                path.take(path.searched(place));
            }
            if clues == before {
                return Ok(Some((clues, Rating::of(&path))));
            }
        }
    }
}

impl Rating {
    fn of<B: Bitboard>(path: &Path<B>) -> Self {
        let efforts = path.steps.iter().map(Finding::effort);
        let hardest = efforts.clone().max().unwrap_or(0);
        let is_opening = |step: &&Finding<B>| step.technique != super::Technique::TwoAnchors;
        let opening = path.steps.iter().find(is_opening).map_or(0, Finding::effort);
        Rating {
            grade: effort::grade(hardest),
            difficulty: effort::difficulty(efforts),
            hardest,
            shape_steps: path.steps.iter().filter(|step| step.compares_shapes()).count(),
            starts_gently: opening <= effort::limit(Grade::Easy) && opening < hardest,
        }
    }
}

fn values<B: Bitboard>(cells: B, solution: B) -> Position<B> {
    Position { squares: cells & solution, empty: cells - solution }
}

impl<B: Bitboard> Deduction<'_, B> {
    pub(crate) fn undecided(&self) -> B {
        self.study.undecided
    }

    /// Takes the values of `cells` from the solution.
    pub(crate) fn give(&mut self, cells: B) {
        self.study.decide(values(cells, self.solution));
    }

    /// Takes the steps up to `grade` that need no supposition, until all of `goal` is decided or
    /// there are no more. It looks near `changed`, and then near whatever it decides in `region`.
    pub(crate) fn follow(
        &mut self,
        (mut changed, region): (B, B),
        goal: B,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let scope = Scope::within(effort::limit(grade.min(Grade::Hard)));
        while !(goal & self.undecided()).is_empty() && !changed.is_empty() {
            let before = self.undecided();
            let found = findings(&self.study, scope.near(changed), meter)?;
            self.study
                .decide(found.iter().map(Finding::cells).fold(Position::BLANK, Position::with));
            changed = (before - self.undecided()) & region;
        }
        Ok(())
    }

    /// Marks the cells that no block can reach. That looks at the whole board.
    pub(crate) fn clear_the_rest(&mut self) {
        while let Some(finding) = out_of_reach(&self.study) {
            self.study.decide(finding.cells());
        }
    }
}

/// Rates a board whose one solution is known. The solver decides a cell wherever the techniques run out.
pub(crate) fn rate(
    puzzle: &Puzzle,
    solution: &Grid<bool>,
    meter: &mut Meter,
) -> Result<Rating, Stop> {
    struct Rate<'a>(&'a Puzzle, &'a Grid<bool>, &'a mut Meter);

    impl BitboardFn for Rate<'_> {
        type Output = Result<Rating, Stop>;

        fn run<B: Bitboard>(self) -> Self::Output {
            let Reasoner::<B> { board, solution } = Reasoner::new(self.0, self.1);
            let mut path = Path::new(&board, Position::of_clues(self.0), solution);
            while !path.finish(Grade::Expert, self.2)? {
                path.take(path.searched(path.worth_searching()[0]));
            }
            Ok(Rating::of(&path))
        }
    }

    run_in(whole_board(puzzle), Rate(puzzle, solution, meter))
}
