//! Grades, without the words.

use quadrat_core::{Cell, Grade, Meter, Stop};

use super::position::Position;
use super::reasoner::Reasoner;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, run_in, whole_board};

/// Answers for boards that have the same arrows and a solution, whatever their clues.
pub(crate) trait Grader {
    /// The grade of the hardest technique that it takes to decide `cell`, or else the whole board,
    /// with the direct techniques up to `grade`. `None` if those do not suffice.
    fn needs(
        &self,
        puzzle: &Puzzle,
        cell: Option<Cell>,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Option<Grade>, Stop>;

    /// The grade of a board with one solution.
    fn grade(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Grade, Stop> {
        Ok(self.needs(puzzle, None, Grade::Hard, meter)?.unwrap_or(Grade::Expert))
    }
}

impl<B: Bitboard> Grader for Reasoner<B> {
    fn needs(
        &self,
        puzzle: &Puzzle,
        cell: Option<Cell>,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Option<Grade>, Stop> {
        let goal = cell.map_or(self.board.cells, |cell| B::single(cell.into()));
        self.decide(Position::of_clues(puzzle), goal, grade, meter)
    }
}

pub(crate) fn grader_for(puzzle: &Puzzle) -> Box<dyn Grader> {
    struct Make<'a>(&'a Puzzle);

    impl BitboardFn for Make<'_> {
        type Output = Box<dyn Grader>;

        fn run<B: Bitboard>(self) -> Self::Output {
            Box::new(Reasoner::<B>::new(self.0))
        }
    }

    run_in(whole_board(puzzle), Make(puzzle))
}
