//! The release's types, fields, variants, traits and signatures. Compiling is the test.

// Each signature is spelt out in full on purpose.
#![allow(clippy::type_complexity)]

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use quadrat::evolomino::ilp;
use quadrat::*;
use serde::Serialize;

macro_rules! implements {
    ($type:ty: $($trait:path),*) => {$({
        fn is<T: $trait>() {}
        is::<$type>();
    })*};
}

/// The items of `quadrat`.
const _: fn() = || {
    implements!(BadShard: Copy, Eq, Send, Sync, std::error::Error);
    let _: fn() -> Budget = Budget::unlimited;
    let _: fn(Budget, Duration) -> Budget = Budget::with_time_limit;
    let _: fn(Budget, u64) -> Budget = Budget::with_step_limit;
    let _: fn(Budget, CancelToken) -> Budget = Budget::with_cancel;
    let _: fn(Budget, Progress) -> Budget = Budget::with_progress;
    let _: fn(Budget, usize) -> Budget = Budget::with_threads;
    let _: fn(Budget, Shard) -> Budget = Budget::with_shard;
    let _: fn(&Budget) -> Option<Duration> = Budget::time_limit;
    let _: fn(&Budget) -> bool = Budget::is_cancelled;
    implements!(Budget: Clone, Debug, Default, Send, Sync);
    let _: fn() -> CancelToken = CancelToken::new;
    let _: fn(&CancelToken) = CancelToken::cancel;
    let _: fn(&CancelToken) -> bool = CancelToken::is_cancelled;
    implements!(CancelToken: Clone, Debug, Default, Send, Sync);
    let _ = |row: usize, column: usize| Cell { row, column };
    let _: fn(usize, usize) -> Cell = Cell::new;
    let _: fn(Cell, Cell) -> Option<Direction> = Cell::direction_to;
    implements!(Cell: Copy, Debug, Display, Hash, Ord, Send, Serialize, Sync);
    let _ = |value: CheckerVeto| -> String { value.objection };
    implements!(CheckerVeto: Clone, Eq, Send, Sync, std::error::Error);
    let _ = |value: Count| -> u128 { value.count };
    let _ = |value: Count| -> bool { value.complete };
    let _ = |value: Count| -> Option<Stop> { value.stopped };
    implements!(Count: Copy, Debug, Eq, Send, Serialize, Sync);
    let _ = |(Direction::Up | Direction::Down | Direction::Left | Direction::Right): Direction| ();
    let _: [Direction; 4] = Direction::ALL;
    implements!(Direction: Copy, Debug, Hash, Ord, Send, Sync);
    let _ = |value: Error| {
        matches!(
            value,
            Error::Read(_)
                | Error::Invalid(_)
                | Error::Broken { message: _, cells: _ }
                | Error::TooLarge(_)
                | Error::Impossible(_)
                | Error::NotFound(_)
                | Error::Stopped(_)
                | Error::Solver(_)
                | Error::Veto(_)
        )
    };
    implements!(Error: Clone, Eq, From<CheckerVeto>, From<ReadError>, From<Stop>, Send, Sync, std::error::Error);
    let _ =
        |value: Existence| matches!(value, Existence::Found | Existence::None | Existence::Unknown);
    let _: fn(Existence) -> &'static str = Existence::name;
    implements!(Existence: Copy, Debug, Eq, Hash, Send, Serialize, Sync);
    let _ = |value: Goal| matches!(value, Goal::Uniqueness | Goal::FirstSolution);
    implements!(Goal: Copy, Debug, Default, Eq, Send, Sync);
    let _ = |(Grade::Easy | Grade::Medium | Grade::Hard | Grade::Expert): Grade| ();
    let _: [Grade; 4] = Grade::ALL;
    let _: fn(Grade) -> &'static str = Grade::name;
    implements!(Grade: Copy, Debug, Hash, Ord, Send, Serialize, Sync);
    let _: fn(usize, usize, u8) -> Grid<u8> = Grid::<u8>::filled;
    let _: fn(usize, Vec<u8>) -> Grid<u8> = Grid::<u8>::square;
    let _: fn(&Grid<u8>) -> &[u8] = Grid::<u8>::values;
    let _: fn(&Grid<u8>) -> usize = Grid::<u8>::width;
    let _: fn(&Grid<u8>) -> usize = Grid::<u8>::height;
    let _: fn(&Grid<u8>, Cell) -> bool = Grid::<u8>::contains;
    let _: fn(&Grid<u8>, Cell) -> Option<&u8> = Grid::<u8>::get;
    let _: fn(&Grid<u8>, Cell, Direction) -> Option<Cell> = Grid::<u8>::neighbour;
    let _: fn(&Grid<u8>, Symmetry) -> Grid<u8> = Grid::<u8>::transformed;
    implements!(Grid<u8>: Clone, Debug, Hash, Ord, Send, Sync);
    let _ = |value: GridFormat| {
        matches!(
            value,
            GridFormat::Spaces
                | GridFormat::Tabs
                | GridFormat::Commas
                | GridFormat::Semicolons
                | GridFormat::Characters
        )
    };
    let _: &[GridFormat] = GridFormat::ALL;
    let _: fn(GridFormat) -> &'static str = GridFormat::name;
    implements!(GridFormat: Copy, Debug, Eq, Hash, Send, Sync);
    let _ = |value: Hint<u8>| {
        matches!(
            value,
            Hint::Step(_)
                | Hint::Wrong(_)
                | Hint::Solved
                | Hint::Multiple
                | Hint::None
                | Hint::Unknown { stopped: _ }
        )
    };
    let _: fn(&Hint<u8>) -> &'static str = Hint::<u8>::name;
    implements!(Hint<u8>: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: Language| matches!(value, Language::English | Language::Portuguese);
    implements!(Language: Copy, Debug, Default, Eq, Hash, Send, Sync);
    let _ = |value: Located<u8>| -> usize { value.line };
    let _ = |value: Located<u8>| -> u8 { value.value };
    implements!(Located<u8>: Clone, Debug, Eq, Send, Sync);
    let _: fn() -> Progress = Progress::new;
    let _: fn(&Progress) -> u64 = Progress::found;
    implements!(Progress: Clone, Debug, Default, Send, Sync);
    let _ = |value: ReadError| -> String { value.message };
    let _ = |value: ReadError| -> Option<usize> { value.line };
    let _ = |value: ReadError| -> Option<usize> { value.column };
    let _ = |value: ReadError| -> Option<Cell> { value.cell };
    implements!(ReadError: Clone, Eq, Send, Sync, std::error::Error);
    let _: fn(u64) -> Series = Series::new;
    let _: fn(&Series, u64, u32) -> u64 = Series::seed;
    implements!(Series: Clone, Debug, Send, Sync);
    let _: fn(usize, usize) -> Result<Shard, BadShard> = Shard::new;
    let _: fn(Shard) -> bool = Shard::is_whole;
    let _: fn(Shard, usize) -> usize = Shard::share_of;
    let _: fn(Shard, usize) -> usize = Shard::item;
    implements!(Shard: Copy, Debug, Default, Display, Eq, FromStr, Send, Sync);
    let _ = |value: Status| {
        matches!(
            value,
            Status::Unique
                | Status::Multiple
                | Status::Solved
                | Status::Infinite
                | Status::None
                | Status::Unknown
        )
    };
    let _: fn(Status) -> &'static str = Status::name;
    implements!(Status: Copy, Debug, Hash, Ord, Send, Serialize, Sync);
    let _ = |value: Stop| {
        matches!(
            value,
            Stop::TimeLimit | Stop::StepLimit | Stop::Cancelled | Stop::MemoryLimit | Stop::GaveUp
        )
    };
    implements!(Stop: Copy, Eq, Send, Serialize, Sync, std::error::Error);
    let _ = |(Symmetry::Identity
             | Symmetry::QuarterTurn
             | Symmetry::HalfTurn
             | Symmetry::ThreeQuarterTurn
             | Symmetry::MirrorLeftRight
             | Symmetry::MirrorTopBottom
             | Symmetry::Transpose
             | Symmetry::AntiTranspose): Symmetry| ();
    let _: [Symmetry; 8] = Symmetry::ALL;
    implements!(Symmetry: Copy, Debug, Eq, Hash, Send, Sync);
    let _ = |value: Verdict<u8>| -> Status { value.status };
    let _ = |value: Verdict<u8>| -> Vec<u8> { value.solutions };
    let _ = |value: Verdict<u8>| -> Option<Stop> { value.stopped };
    implements!(Verdict<u8>: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: WrongMark| -> Cell { value.cell };
    let _ = |value: WrongMark| -> String { value.text };
    implements!(WrongMark: Clone, Debug, Eq, Send, Serialize, Sync);
};

/// The items of `quadrat::milp`.
const _: fn() = || {
    let _ = |value: milp::Constraint| -> milp::Name { value.name };
    let _ = |value: milp::Constraint<'static>| -> &[(i32, milp::Var)] { value.terms };
    let _ = |value: milp::Constraint| -> milp::Sense { value.sense };
    let _ = |value: milp::Constraint| -> i32 { value.bound };
    implements!(milp::Constraint: Copy, Debug, Send, Sync);
    let _: fn() -> milp::Embedded = milp::Embedded::new;
    implements!(milp::Embedded: Copy, Debug, Default, Send, Sync);
    let _ = |value: milp::Family| -> &'static str { value.name };
    let _ = |value: milp::Family| -> usize { value.count };
    implements!(milp::Family: Copy, Debug, Eq, Send, Serialize, Sync);
    let _: fn(&milp::Model) -> &[milp::Variable] = milp::Model::variables;
    let _: fn(&milp::Model) -> milp::Size = milp::Model::size;
    let _: fn(&milp::Model, &[i32]) -> bool = milp::Model::is_satisfied_by;
    implements!(milp::Model: Clone, Debug, Default, Send, Sync);
    implements!(milp::Name: Copy, Debug, Display, Eq, Send, Sync);
    let _ = |(milp::Outcome::Feasible(_)
             | milp::Outcome::Infeasible
             | milp::Outcome::Stopped(_)): milp::Outcome| ();
    implements!(milp::Outcome: Clone, Debug, Eq, Send, Sync);
    let _ = |(milp::Sense::AtMost | milp::Sense::Equal | milp::Sense::AtLeast): milp::Sense| ();
    implements!(milp::Sense: Copy, Debug, Eq, Send, Sync);
    let _ = |value: milp::Size| -> usize { value.variables };
    let _ = |value: milp::Size| -> usize { value.constraints };
    let _ = |value: milp::Size| -> usize { value.nonzeros };
    let _ = |value: milp::Size| -> Vec<milp::Family> { value.variable_families };
    let _ = |value: milp::Size| -> Vec<milp::Family> { value.constraint_families };
    implements!(milp::Size: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn(milp::Var) -> usize = milp::Var::index;
    implements!(milp::Var: Copy, Debug, Hash, Ord, Send, Sync);
    let _ = |value: milp::Variable| -> milp::Name { value.name };
    let _ = |value: milp::Variable| -> i32 { value.lower };
    let _ = |value: milp::Variable| -> i32 { value.upper };
    implements!(milp::Variable: Copy, Debug, Eq, Send, Sync);
};

/// The items of `quadrat::evolomino`.
const _: fn() = || {
    let _ = |value: evolomino::AddedClue| -> Cell { value.cell };
    let _ = |value: evolomino::AddedClue| -> evolomino::Clue { value.clue };
    implements!(evolomino::AddedClue: Copy, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: evolomino::Audit| -> Status { value.status };
    let _ = |value: evolomino::Audit| -> Vec<Cell> { value.undecided };
    let _ = |value: evolomino::Audit| -> Vec<Cell> { value.redundant };
    let _ = |value: evolomino::Audit| -> evolomino::Clash { value.clashing };
    let _ = |value: evolomino::Audit| -> bool { value.complete };
    let _ = |value: evolomino::Audit| -> Option<Stop> { value.stopped };
    implements!(evolomino::Audit: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: evolomino::Carver| -> Option<Grade> { value.grade };
    let _ = |value: evolomino::Carver| -> u64 { value.steps_per_clue };
    implements!(evolomino::Carver: Copy, Debug, Default, Eq, Send, Sync);
    let _ = |value: evolomino::Clash| -> Vec<Cell> { value.clues };
    let _ = |value: evolomino::Clash| -> Vec<Cell> { value.arrows };
    implements!(evolomino::Clash: Clone, Debug, Default, Eq, Send, Serialize, Sync);
    let _ = |value: evolomino::Explanation| -> Status { value.status };
    let _ = |value: evolomino::Explanation| -> Option<Grade> { value.grade };
    let _ = |value: evolomino::Explanation| -> Vec<evolomino::Step> { value.steps };
    let _ = |value: evolomino::Explanation| -> Option<Stop> { value.stopped };
    implements!(evolomino::Explanation: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: RangeInclusive<usize> = evolomino::GENERATED_SIDES;
    let _ = |value: evolomino::Generated| -> evolomino::Puzzle { value.puzzle };
    let _ = |value: evolomino::Generated| -> evolomino::Solution { value.solution };
    let _ = |value: evolomino::Generated| -> u64 { value.seed };
    let _ = |value: evolomino::Generated| -> Grade { value.grade };
    let _ = |value: evolomino::Generated| -> bool { value.minimal };
    implements!(evolomino::Generated: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |same: evolomino::Hint| -> Hint<evolomino::Step> { same };
    let _ = |value: evolomino::Recipe| -> usize { value.width };
    let _ = |value: evolomino::Recipe| -> usize { value.height };
    let _ = |value: evolomino::Recipe| -> evolomino::Style { value.style };
    let _ = |value: evolomino::Recipe| -> evolomino::Carver { value.carver };
    let _: fn(usize, usize) -> evolomino::Recipe = evolomino::Recipe::new;
    let _: fn(&evolomino::Recipe) -> Result<(), Error> = evolomino::Recipe::validate;
    implements!(evolomino::Recipe: Copy, Debug, Send, Sync);
    let _ = |value: evolomino::Repair| -> Status { value.status };
    let _ = |value: evolomino::Repair| -> Option<evolomino::Puzzle> { value.puzzle };
    let _ = |value: evolomino::Repair| -> Option<evolomino::Solution> { value.solution };
    let _ = |value: evolomino::Repair| -> Vec<evolomino::AddedClue> { value.added };
    let _ = |value: evolomino::Repair| -> bool { value.minimal };
    let _ = |value: evolomino::Repair| -> Option<Stop> { value.stopped };
    implements!(evolomino::Repair: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: evolomino::Step| -> evolomino::Technique { value.technique };
    let _ = |value: evolomino::Step| -> String { value.text };
    let _ = |value: evolomino::Step| -> Vec<Cell> { value.evidence };
    let _ = |value: evolomino::Step| -> Vec<Cell> { value.squares };
    let _ = |value: evolomino::Step| -> Vec<Cell> { value.empty };
    let _ = |value: evolomino::Step| -> Vec<evolomino::Step> { value.consequences };
    implements!(evolomino::Step: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: evolomino::Style| -> f64 { value.go_on };
    let _ = |value: evolomino::Style| -> f64 { value.turn };
    let _ = |value: evolomino::Style| -> f64 { value.grow };
    let _ = |value: evolomino::Style| -> f64 { value.arrow_share };
    let _ = |value: evolomino::Style| -> f64 { value.square_share };
    let _ = |value: evolomino::Style| -> u32 { value.tries };
    implements!(evolomino::Style: Copy, Debug, Default, Send, Sync);
    let _ = |value: evolomino::Technique| {
        matches!(
            value,
            evolomino::Technique::TwoAnchors
                | evolomino::Technique::TwoBlocks
                | evolomino::Technique::OneExit
                | evolomino::Technique::LoneCell
                | evolomino::Technique::SecondSquare
                | evolomino::Technique::Unreachable
                | evolomino::Technique::FinishedBlock
                | evolomino::Technique::OnlyWay
                | evolomino::Technique::WrongSize
                | evolomino::Technique::NeedsRoom
                | evolomino::Technique::TooFar
                | evolomino::Technique::NoFit
                | evolomino::Technique::EveryFit
                | evolomino::Technique::EveryOwner
                | evolomino::Technique::NoCover
                | evolomino::Technique::Supposition
                | evolomino::Technique::Search
        )
    };
    let _: &[evolomino::Technique] = evolomino::Technique::ALL;
    let _: fn(evolomino::Technique) -> &'static str = evolomino::Technique::name;
    let _: fn(evolomino::Technique) -> Grade = evolomino::Technique::grade;
    implements!(evolomino::Technique: Copy, Debug, Hash, Ord, Send, Serialize, Sync);
    let _: fn(&evolomino::Puzzle, &Budget) -> Result<evolomino::Audit, Error> = evolomino::audit;
    let _: fn(
        &evolomino::Puzzle,
        &Grid<evolomino::Mark>,
        &evolomino::Carver,
        u64,
        &Budget,
    ) -> Result<evolomino::Generated, Error> = evolomino::carve;
    let _: fn(&evolomino::Puzzle, Language, &Budget) -> Result<evolomino::Explanation, Error> =
        evolomino::explain;
    let _: fn(
        &evolomino::Recipe,
        u64,
        Option<&mut dyn milp::Solver>,
        &Budget,
    ) -> Result<evolomino::Generated, Error> = evolomino::generate;
    let _: fn(
        &evolomino::Puzzle,
        &Grid<evolomino::Mark>,
        Language,
        &Budget,
    ) -> Result<evolomino::Hint, Error> = evolomino::hint;
    let _: fn(&evolomino::Puzzle, u64, &Budget) -> Result<evolomino::Repair, Error> =
        evolomino::repair;
    let _: fn(&evolomino::Arrow) -> &[Cell] = evolomino::Arrow::cells;
    implements!(evolomino::Arrow: Clone, Debug, Hash, Ord, Send, Sync);
    let _ = |value: evolomino::Check| -> bool { value.valid };
    let _ = |value: evolomino::Check| -> Vec<evolomino::Problem> { value.problems };
    implements!(evolomino::Check: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |(evolomino::Clue::Blank | evolomino::Clue::Shaded | evolomino::Clue::Square): evolomino::Clue| ();
    implements!(evolomino::Clue: Copy, Debug, Default, Hash, Ord, Send, Serialize, Sync);
    let _: fn(
        evolomino::Puzzle,
        Grid<evolomino::Mark>,
    ) -> Result<evolomino::Document, evolomino::SizeMismatch> = evolomino::Document::with_marks;
    let _: fn(&str) -> Result<evolomino::Document, ReadError> = evolomino::Document::read;
    let _: fn(&str, evolomino::Format) -> Result<evolomino::Document, ReadError> =
        evolomino::Document::read_as;
    let _: fn(&evolomino::Document, evolomino::Format) -> Result<String, evolomino::WriteError> =
        evolomino::Document::write;
    let _: fn(&evolomino::Document) -> &evolomino::Puzzle = evolomino::Document::puzzle;
    let _: fn(evolomino::Document) -> evolomino::Puzzle = evolomino::Document::into_puzzle;
    let _: fn(&evolomino::Document) -> Option<&Grid<evolomino::Mark>> = evolomino::Document::marks;
    implements!(evolomino::Document: Clone, Debug, Eq, From<evolomino::Puzzle>, Send, Sync);
    let _ = |value: evolomino::Format| {
        matches!(
            value,
            evolomino::Format::Url
                | evolomino::Format::Text
                | evolomino::Format::Raw
                | evolomino::Format::Pzprv3
        )
    };
    let _: &[evolomino::Format] = evolomino::Format::ALL;
    let _: fn(evolomino::Format) -> &'static str = evolomino::Format::name;
    let _: fn(evolomino::Format) -> bool = evolomino::Format::holds_marks;
    let _: fn(&str) -> Option<evolomino::Format> = evolomino::Format::detect;
    implements!(evolomino::Format: Copy, Debug, Display, Eq, Hash, Send, Sync);
    let _: usize = evolomino::MAX_SIDE;
    let _ = |(evolomino::Mark::Undecided | evolomino::Mark::Square | evolomino::Mark::Empty): evolomino::Mark| ();
    implements!(evolomino::Mark: Copy, Debug, Default, Eq, Hash, Send, Sync);
    let _ = |value: evolomino::Problem| -> evolomino::Rule { value.rule };
    let _ = |value: evolomino::Problem| -> Vec<Cell> { value.cells };
    let _ = |value: evolomino::Problem| -> String { value.message };
    implements!(evolomino::Problem: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn(&evolomino::Puzzle) -> String = evolomino::Puzzle::to_url;
    let _: fn(
        Grid<evolomino::Clue>,
        Vec<Vec<Cell>>,
    ) -> Result<evolomino::Puzzle, evolomino::PuzzleError> = evolomino::Puzzle::new;
    let _: fn(&evolomino::Puzzle) -> usize = evolomino::Puzzle::width;
    let _: fn(&evolomino::Puzzle) -> usize = evolomino::Puzzle::height;
    let _: fn(&evolomino::Puzzle) -> &Grid<evolomino::Clue> = evolomino::Puzzle::clues;
    let _: fn(&evolomino::Puzzle) -> &[evolomino::Arrow] = evolomino::Puzzle::arrows;
    let _: fn(&mut evolomino::Puzzle, Cell, evolomino::Clue) -> Result<(), evolomino::PuzzleError> =
        evolomino::Puzzle::set_clue;
    let _: fn(&evolomino::Puzzle, Symmetry) -> evolomino::Puzzle = evolomino::Puzzle::transformed;
    implements!(evolomino::Puzzle: Clone, Debug, Fingerprint, FromStr, Hash, Ord, Send, Serialize, Sync);
    let _ = |value: evolomino::PuzzleError| {
        matches!(
            value,
            evolomino::PuzzleError::Size { width: _, height: _ }
                | evolomino::PuzzleError::ShortArrow(_)
                | evolomino::PuzzleError::OffBoard(_)
                | evolomino::PuzzleError::Jump(_)
                | evolomino::PuzzleError::Branch(_)
                | evolomino::PuzzleError::Merge(_)
                | evolomino::PuzzleError::Cross(_)
                | evolomino::PuzzleError::Loop(_)
        )
    };
    implements!(evolomino::PuzzleError: Clone, Eq, Send, Sync, std::error::Error);
    let _ = |value: evolomino::Rule| {
        matches!(
            value,
            evolomino::Rule::ShadedCell
                | evolomino::Rule::GivenSquare
                | evolomino::Rule::OneAnchor
                | evolomino::Rule::TwoBlocks
                | evolomino::Rule::Growth
        )
    };
    let _: fn(evolomino::Rule) -> &'static str = evolomino::Rule::name;
    implements!(evolomino::Rule: Copy, Debug, Eq, Hash, Send, Serialize, Sync);
    let _ = |value: evolomino::SizeMismatch| -> (usize, usize) { value.answer };
    let _ = |value: evolomino::SizeMismatch| -> (usize, usize) { value.board };
    implements!(evolomino::SizeMismatch: Copy, Eq, Send, Sync, std::error::Error);
    let _: fn(&evolomino::Solution) -> &Grid<bool> = evolomino::Solution::squares;
    let _: fn(&evolomino::Solution) -> Vec<String> = evolomino::Solution::rows;
    let _: fn(&evolomino::Solution) -> Grid<evolomino::Mark> = evolomino::Solution::marks;
    let _: fn(&evolomino::Solution, &evolomino::Solution) -> Vec<Cell> =
        evolomino::Solution::differences;
    implements!(evolomino::Solution: Clone, Debug, Display, Hash, Ord, Send, Serialize, Sync);
    let _ = |same: evolomino::Verdict| -> Verdict<evolomino::Solution> { same };
    let _ = |value: evolomino::WriteError| {
        matches!(
            value,
            evolomino::WriteError::ArrowsInLine(_) | evolomino::WriteError::ArrowOnShadedCell(_)
        )
    };
    implements!(evolomino::WriteError: Clone, Eq, Send, Sync, std::error::Error);
    let _: fn(&evolomino::Puzzle, &Grid<evolomino::Mark>) -> Result<evolomino::Check, Error> =
        evolomino::check;
    let _: fn(&evolomino::Puzzle, Option<u128>, &Budget) -> Result<Count, Error> = evolomino::count;
    let _: fn(&evolomino::Puzzle, Goal, &Budget) -> Result<evolomino::Verdict, Error> =
        evolomino::solve;
    let _: fn(&str, &evolomino::Puzzle) -> Result<Grid<evolomino::Mark>, ReadError> =
        evolomino::read_answer;
    let _: fn(&str) -> Result<Vec<Located<evolomino::Puzzle>>, ReadError> = evolomino::read_puzzles;
    let _: usize = ilp::MAX_CONSTRAINTS;
    let _: fn(&evolomino::Puzzle) -> Result<ilp::Programme, Error> = ilp::Programme::new;
    let _: fn(&ilp::Programme) -> &milp::Model = ilp::Programme::model;
    implements!(ilp::Programme: Clone, Debug, Send, Sync);
    let _: fn(
        &evolomino::Puzzle,
        Option<u128>,
        &mut dyn milp::Solver,
        &Budget,
    ) -> Result<Count, Error> = ilp::count;
    let _: fn(
        &evolomino::Puzzle,
        Goal,
        &mut dyn milp::Solver,
        &Budget,
    ) -> Result<evolomino::Verdict, Error> = ilp::solve;
};

/// The items of `quadrat::latin`.
const _: fn() = || {
    let _ = |value: latin::Check| -> bool { value.valid };
    let _ = |value: latin::Check| -> Vec<latin::Problem> { value.problems };
    implements!(latin::Check: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Completion| -> Verdict<latin::Square> { value.verdict };
    let _ = |value: latin::Completion| -> Option<String> { value.reason };
    implements!(latin::Completion: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Design| -> Existence { value.status };
    let _ = |value: latin::Design| -> latin::DesignKind { value.kind };
    let _ = |value: latin::Design| -> u64 { value.seed };
    let _ = |value: latin::Design| -> Vec<latin::Unit> { value.units };
    let _ = |value: latin::Design| -> Option<String> { value.reason };
    implements!(latin::Design: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::DesignKind| {
        matches!(
            value,
            latin::DesignKind::Latin | latin::DesignKind::Graeco | latin::DesignKind::Williams
        )
    };
    let _: &[latin::DesignKind] = latin::DesignKind::ALL;
    let _: fn(latin::DesignKind) -> &'static str = latin::DesignKind::name;
    let _: fn(latin::DesignKind) -> &'static str = latin::DesignKind::title;
    implements!(latin::DesignKind: Copy, Debug, Eq, Hash, Send, Serialize, Sync);
    let _ = |value: latin::Experiment| -> latin::DesignKind { value.kind };
    let _ = |value: latin::Experiment| -> latin::Symbols { value.treatments };
    let _ = |value: latin::Experiment| -> Option<latin::Symbols> { value.second_treatments };
    let _ = |value: latin::Experiment| -> usize { value.replicates };
    let _ = |value: latin::Experiment| -> bool { value.serpentine };
    let _: fn(latin::DesignKind, latin::Symbols) -> latin::Experiment = latin::Experiment::new;
    implements!(latin::Experiment: Clone, Debug, Eq, Send, Sync);
    let _ = |value: latin::Extension| -> Existence { value.status };
    let _ = |value: latin::Extension| -> Option<latin::Square> { value.square };
    let _ = |value: latin::Extension| -> Option<bool> { value.unique };
    let _ = |value: latin::Extension| -> Option<bool> { value.maximal };
    let _ = |value: latin::Extension| -> Option<String> { value.reason };
    let _ = |value: latin::Extension| -> Option<Stop> { value.stopped };
    implements!(latin::Extension: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Forms| matches!(value, latin::Forms::All | latin::Forms::Reduced);
    implements!(latin::Forms: Copy, Debug, Default, Eq, Send, Sync);
    let _: RangeInclusive<usize> = latin::GENERATED_ORDERS;
    let _ = |value: latin::Generated| -> latin::Partial { value.puzzle };
    let _ = |value: latin::Generated| -> latin::Square { value.solution };
    let _ = |value: latin::Generated| -> u64 { value.seed };
    let _ = |value: latin::Generated| -> Grade { value.grade };
    implements!(latin::Generated: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Greedy| -> latin::Mols { value.set };
    let _ = |value: latin::Greedy| -> Option<latin::Stuck> { value.stuck };
    let _ = |value: latin::Greedy| -> Vec<latin::Placement> { value.steps };
    let _ = |value: latin::Greedy| -> Vec<latin::Renaming> { value.renamings };
    implements!(latin::Greedy: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: usize = latin::MAX_CELLS;
    let _: usize = latin::MAX_COUNTED_ORDER;
    let _: usize = latin::MAX_ORDER;
    let _: usize = latin::MAX_RANDOM_ORDER;
    let _: usize = latin::MAX_SEARCHED_ORDER;
    let _ = |value: latin::Mols| -> Existence { value.status };
    let _ = |value: latin::Mols| -> usize { value.order };
    let _ = |value: latin::Mols| -> Vec<latin::Square> { value.squares };
    let _ = |value: latin::Mols| -> Option<String> { value.recipe };
    let _ = |value: latin::Mols| -> Option<usize> { value.best_known };
    let _ = |value: latin::Mols| -> Option<String> { value.reason };
    implements!(latin::Mols: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn(Grid<Option<u16>>, latin::Symbols) -> Result<latin::Partial, Error> =
        latin::Partial::new;
    let _: fn(&latin::Partial) -> usize = latin::Partial::order;
    let _: fn(&latin::Partial) -> &latin::Symbols = latin::Partial::symbols;
    let _: fn(&latin::Partial) -> &Grid<Option<u16>> = latin::Partial::indices;
    implements!(latin::Partial: Clone, Debug, Display, Eq, Fingerprint, FromStr, Hash, Send, Serialize, Sync);
    let _ = |value: latin::Placement| -> usize { value.square };
    let _ = |value: latin::Placement| -> usize { value.symbol };
    let _ = |value: latin::Placement| -> Vec<Cell> { value.cells };
    implements!(latin::Placement: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Problem| -> latin::Rule { value.rule };
    let _ = |value: latin::Problem| -> Vec<usize> { value.squares };
    let _ = |value: latin::Problem| -> Vec<Cell> { value.cells };
    let _ = |value: latin::Problem| -> String { value.message };
    implements!(latin::Problem: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::ReadOptions| -> Option<GridFormat> { value.format };
    let _ = |value: latin::ReadOptions| -> Option<String> { value.symbols };
    implements!(latin::ReadOptions: Clone, Debug, Default, Send, Sync);
    let _ = |value: latin::Renaming| -> usize { value.square };
    let _ = |value: latin::Renaming| -> &'static str { value.alphabet };
    let _ = |value: latin::Renaming| -> latin::Symbols { value.symbols };
    implements!(latin::Renaming: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Rule| {
        matches!(
            value,
            latin::Rule::Row | latin::Rule::Column | latin::Rule::Symbols | latin::Rule::Orthogonal
        )
    };
    implements!(latin::Rule: Copy, Debug, Eq, Hash, Send, Serialize, Sync);
    let _: fn(Grid<u16>, latin::Symbols) -> Result<latin::Square, Error> = latin::Square::new;
    let _: fn(&latin::Square) -> usize = latin::Square::order;
    let _: fn(&latin::Square) -> &latin::Symbols = latin::Square::symbols;
    let _: fn(&latin::Square) -> &Grid<u16> = latin::Square::indices;
    let _: fn(&latin::Square, Cell) -> &str = latin::Square::symbol;
    let _: fn(&mut latin::Square, latin::Symbols) -> Result<(), Error> = latin::Square::rename;
    implements!(latin::Square: Clone, Debug, Display, Eq, FromStr, Hash, Send, Serialize, Sync);
    let _ = |value: latin::Stuck| -> usize { value.square };
    let _ = |value: latin::Stuck| -> usize { value.symbol };
    let _ = |value: latin::Stuck| -> usize { value.row };
    implements!(latin::Stuck: Copy, Debug, Display, Eq, Send, Serialize, Sync);
    let _: fn(usize) -> latin::Symbols = latin::Symbols::digits;
    let _: fn(&str) -> Result<latin::Symbols, Error> = latin::Symbols::from_list;
    let _: fn(&str, usize) -> Result<latin::Symbols, Error> = latin::Symbols::parse;
    implements!(latin::Symbols: Clone, Debug, Eq, Hash, Send, Serialize, Sync);
    let _ = |value: latin::TableRow| -> usize { value.order };
    let _ = |value: latin::TableRow| -> usize { value.builds };
    let _ = |value: latin::TableRow| -> Option<usize> { value.best_known };
    let _ = |value: latin::TableRow| -> String { value.recipe };
    implements!(latin::TableRow: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: latin::Unit| {
        matches!(
            value,
            latin::Unit::Plot {
                plot: _,
                replicate: _,
                row: _,
                column: _,
                treatment: _,
                treatment2: _,
                ..
            } | latin::Unit::Visit {
                subject: _,
                period: _,
                replicate: _,
                sequence: _,
                treatment: _,
                ..
            }
        )
    };
    implements!(latin::Unit: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn() -> Result<latin::Mols, Error> = latin::cards;
    let _: fn(&[latin::Square], &Budget) -> Result<latin::Check, Error> = latin::check;
    let _: fn(&latin::Partial) -> Vec<latin::Problem> = latin::clashes;
    let _: fn(&latin::Partial, Goal, &Budget) -> Result<latin::Completion, Error> = latin::complete;
    let _: fn(&latin::Partial, latin::Forms, Option<u128>, &Budget) -> Result<Count, Error> =
        latin::count_completions;
    let _: fn(&[latin::Square], &Budget) -> Result<Count, Error> = latin::count_mates;
    let _: fn(usize, latin::Forms, &Budget) -> Result<Count, Error> = latin::count_squares;
    let _: fn(&[latin::Square], &Budget) -> Result<Count, Error> = latin::count_transversals;
    let _: fn(&latin::Experiment, u64) -> Result<latin::Design, Error> = latin::design;
    let _: fn(&[latin::Square], &Budget) -> Result<latin::Extension, Error> = latin::extend;
    let _: fn(&latin::Symbols, Option<Grade>, u64, &Budget) -> Result<latin::Generated, Error> =
        latin::generate;
    let _: fn(&latin::Partial) -> Result<Grade, Error> = latin::grade;
    let _: fn(usize, Option<usize>, &Budget) -> Result<latin::Greedy, Error> = latin::greedy;
    let _: fn(usize, Option<usize>, &Budget) -> Result<latin::Mols, Error> = latin::mols;
    let _: fn(usize, u64, u64, &Budget) -> Result<latin::Square, Error> = latin::random;
    let _: fn(&str, &latin::ReadOptions) -> Result<Vec<Located<latin::Partial>>, ReadError> =
        latin::read_partials;
    let _: fn(&str, &latin::ReadOptions) -> Result<Vec<Located<latin::Square>>, ReadError> =
        latin::read_squares;
    let _: fn(RangeInclusive<usize>) -> Result<Vec<latin::TableRow>, Error> = latin::table;
};

/// The items of `quadrat::magic`.
const _: fn() = || {
    let _ = |value: magic::Case| -> String { value.label };
    let _ = |value: magic::Case| -> String { value.text };
    let _ = |value: magic::Case| -> magic::Placed { value.supposed };
    let _ = |value: magic::Case| -> Vec<magic::Step> { value.steps };
    implements!(magic::Case: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Census| -> Count { value.count };
    let _ = |value: magic::Census| -> Option<u64> { value.up_to_symmetry };
    let _ = |value: magic::Census| -> magic::Numbers { value.numbers };
    implements!(magic::Census: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Check| -> bool { value.magic };
    let _ = |value: magic::Check| -> magic::Number { value.sum };
    let _ = |value: magic::Check| -> Vec<magic::Property> { value.properties };
    let _ = |value: magic::Check| -> Vec<magic::Problem> { value.problems };
    let _ = |value: magic::Check| -> bool { value.distinct };
    let _ = |value: magic::Check| -> Option<usize> { value.dudeney_group };
    implements!(magic::Check: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Completion| -> Verdict<magic::Square> { value.verdict };
    let _ = |value: magic::Completion| -> magic::Numbers { value.numbers };
    let _ = |value: magic::Completion| -> bool { value.assumed };
    let _ = |value: magic::Completion| -> Option<magic::Family> { value.family };
    let _ = |value: magic::Completion| -> Option<String> { value.reason };
    let _ = |value: magic::Completion| -> Option<Box<magic::Completion>> { value.with_any_numbers };
    implements!(magic::Completion: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn(&magic::Construction) -> usize = magic::Construction::order;
    let _: fn(&magic::Construction) -> magic::Square = magic::Construction::to_square;
    implements!(magic::Construction: Clone, Debug, Send, Serialize, Sync);
    let _ = |value: magic::Cost| matches!(value, magic::Cost::Differences | magic::Cost::Changes);
    implements!(magic::Cost: Copy, Debug, Default, Eq, Send, Sync);
    let _: RangeInclusive<usize> = magic::EXPLAINED_ORDERS;
    let _ = |value: magic::Explanation| -> Status { value.status };
    let _ = |value: magic::Explanation| -> Vec<magic::Step> { value.steps };
    let _ = |value: magic::Explanation| -> Option<magic::Square> { value.square };
    let _ = |value: magic::Explanation| -> Option<Grade> { value.grade };
    let _ = |value: magic::Explanation| -> magic::Numbers { value.numbers };
    let _ = |value: magic::Explanation| -> bool { value.assumed };
    let _ =
        |value: magic::Explanation| -> Option<BTreeMap<magic::Number, Vec<Vec<magic::Number>>>> {
            value.families
        };
    let _ = |value: magic::Explanation| -> Vec<magic::Square> { value.squares };
    let _ = |value: magic::Explanation| -> Option<Stop> { value.stopped };
    implements!(magic::Explanation: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Family| -> Vec<Cell> { value.free };
    let _ = |value: magic::Family| -> Vec<Vec<String>> { value.formulas };
    let _ = |value: magic::Family| -> String { value.sum };
    implements!(magic::Family: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Forms| matches!(value, magic::Forms::All | magic::Forms::Standard);
    implements!(magic::Forms: Copy, Debug, Default, Eq, Send, Sync);
    let _: RangeInclusive<usize> = magic::GENERATED_ORDERS;
    let _ = |value: magic::Generated| -> magic::Partial { value.puzzle };
    let _ = |value: magic::Generated| -> magic::Square { value.solution };
    let _ = |value: magic::Generated| -> magic::Numbers { value.numbers };
    let _ = |value: magic::Generated| -> Option<magic::Number> { value.sum };
    let _ = |value: magic::Generated| -> u64 { value.seed };
    let _ = |value: magic::Generated| -> Grade { value.grade };
    let _: fn(&magic::Generated, Language) -> String = magic::Generated::rules;
    implements!(magic::Generated: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |same: magic::Hint| -> Hint<magic::Step> { same };
    let _ = |(magic::Line::Row(_)
             | magic::Line::Column(_)
             | magic::Line::Diagonal
             | magic::Line::AntiDiagonal): magic::Line| ();
    implements!(magic::Line: Copy, Debug, Display, Hash, Ord, Send, Serialize, Sync);
    let _: usize = magic::MAX_ORDER;
    let _: usize = magic::MAX_SEARCHED_ORDER;
    let _ = |value: magic::Made| -> Existence { value.status };
    let _ = |value: magic::Made| -> Option<magic::Number> { value.sum };
    let _ = |value: magic::Made| -> Option<&'static str> { value.method };
    let _ = |value: magic::Made| -> Option<String> { value.reason };
    let _ = |value: magic::Made| -> Option<magic::Construction> { value.square };
    implements!(magic::Made: Clone, Debug, Send, Serialize, Sync);
    let _ = |value: magic::Method| {
        matches!(
            value,
            magic::Method::Siamese
                | magic::Method::Complement
                | magic::Method::Strachey
                | magic::Method::Lux
                | magic::Method::Knight
                | magic::Method::MostPerfect
                | magic::Method::Ultramagic
        )
    };
    let _: &[magic::Method] = magic::Method::ALL;
    let _: fn(magic::Method) -> &'static str = magic::Method::name;
    implements!(magic::Method: Copy, Debug, Eq, Hash, Send, Sync);
    let _ = |value: magic::Nearest| -> Existence { value.status };
    let _ = |value: magic::Nearest| -> Option<magic::Square> { value.square };
    let _ = |value: magic::Nearest| -> Option<magic::Number> { value.cost };
    let _ = |value: magic::Nearest| -> Vec<Cell> { value.changed };
    let _ = |value: magic::Nearest| -> usize { value.ties };
    implements!(magic::Nearest: Clone, Debug, Eq, Send, Serialize, Sync);
    let _: fn(&magic::Number) -> Option<i64> = magic::Number::to_i64;
    let _: fn(&magic::Number) -> bool = magic::Number::is_integer;
    implements!(magic::Number: Clone, Debug, Display, From<i64>, FromStr, Hash, Ord, Send, Serialize, Sync);
    let _: magic::Numbers = magic::Numbers::ANY;
    let _: fn(usize) -> magic::Numbers = magic::Numbers::normal;
    let _: fn(&magic::Numbers) -> Option<Vec<magic::Number>> = magic::Numbers::sorted;
    let _: fn(&magic::Numbers) -> Option<usize> = magic::Numbers::order;
    implements!(magic::Numbers: Clone, Debug, Display, Eq, FromStr, Send, Serialize, Sync);
    let _: fn(Grid<Option<magic::Number>>) -> Result<magic::Partial, Error> = magic::Partial::new;
    let _: fn(usize) -> Result<magic::Partial, Error> = magic::Partial::empty;
    let _: fn(&magic::Partial) -> usize = magic::Partial::order;
    let _: fn(&magic::Partial) -> &Grid<Option<magic::Number>> = magic::Partial::clues;
    let _: fn(&magic::Partial) -> Option<magic::Square> = magic::Partial::to_square;
    implements!(magic::Partial: Clone, Debug, Display, Eq, Fingerprint, From<magic::Square>, FromStr, Hash, Send, Serialize, Sync);
    let _ = |value: magic::Placed| -> Cell { value.cell };
    let _ = |value: magic::Placed| -> magic::Number { value.value };
    implements!(magic::Placed: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Problem| -> magic::Line { value.line };
    let _ = |value: magic::Problem| -> magic::Number { value.sum };
    implements!(magic::Problem: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Property| {
        matches!(
            value,
            magic::Property::Normal
                | magic::Property::SemiMagic
                | magic::Property::Associative
                | magic::Property::Pandiagonal
                | magic::Property::MostPerfect
                | magic::Property::Bimagic
                | magic::Property::Trimagic
        )
    };
    let _: &[magic::Property] = magic::Property::ALL;
    let _: fn(magic::Property) -> &'static str = magic::Property::name;
    implements!(magic::Property: Copy, Debug, Hash, Ord, Send, Serialize, Sync);
    let _ = |value: magic::ReadOptions| -> Option<GridFormat> { value.format };
    let _ = |value: magic::ReadOptions| -> Option<magic::Zero> { value.zero };
    let _ = |value: magic::ReadOptions| -> Option<magic::Numbers> { value.numbers };
    implements!(magic::ReadOptions: Clone, Debug, Default, Send, Sync);
    let _ = |value: magic::Recipe| -> usize { value.order };
    let _ = |value: magic::Recipe| -> Option<magic::Method> { value.method };
    let _ = |value: magic::Recipe| -> magic::Rules { value.rules };
    let _ = |value: magic::Recipe| -> Option<magic::Number> { value.start };
    let _ = |value: magic::Recipe| -> Option<magic::Number> { value.step };
    let _: fn(usize) -> magic::Recipe = magic::Recipe::new;
    implements!(magic::Recipe: Clone, Debug, Eq, Send, Sync);
    let _ = |value: magic::Rules| -> Option<magic::Numbers> { value.numbers };
    let _ = |value: magic::Rules| -> Option<magic::Number> { value.sum };
    let _ = |value: magic::Rules| -> Vec<magic::Property> { value.properties };
    implements!(magic::Rules: Clone, Debug, Default, Eq, Send, Sync);
    let _: fn(Grid<magic::Number>) -> Result<magic::Square, Error> = magic::Square::new;
    let _: fn(&magic::Square) -> usize = magic::Square::order;
    let _: fn(&magic::Square) -> &Grid<magic::Number> = magic::Square::numbers;
    let _: fn(&magic::Square, magic::Line) -> magic::Number = magic::Square::line_sum;
    implements!(magic::Square: Clone, Debug, Display, FromStr, Hash, Ord, Send, Serialize, Sync);
    let _ = |value: magic::Step| -> magic::Technique { value.technique };
    let _ = |value: magic::Step| -> Grade { value.grade };
    let _ = |value: magic::Step| -> String { value.text };
    let _ = |value: magic::Step| -> Vec<Cell> { value.evidence };
    let _ = |value: magic::Step| -> Vec<magic::Placed> { value.placed };
    let _ = |value: magic::Step| -> Vec<magic::Case> { value.cases };
    implements!(magic::Step: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Symmetries| -> Vec<magic::Square> { value.squares };
    let _ = |value: magic::Symmetries| -> magic::Square { value.standard_form };
    implements!(magic::Symmetries: Clone, Debug, Eq, Send, Serialize, Sync);
    let _ = |value: magic::Technique| {
        matches!(
            value,
            magic::Technique::Sum
                | magic::Technique::FinishLine
                | magic::Technique::Centre
                | magic::Technique::CompareLines
                | magic::Technique::OnlyGroup
                | magic::Technique::OnlyPlace
                | magic::Technique::CombineLines
                | magic::Technique::Cases
                | magic::Technique::Groups
                | magic::Technique::Family
                | magic::Technique::Corners
                | magic::Technique::Edges
                | magic::Technique::Symmetry
                | magic::Technique::Choice
                | magic::Technique::Contradiction
                | magic::Technique::WrongEntry
        )
    };
    let _: fn(magic::Technique) -> &'static str = magic::Technique::name;
    implements!(magic::Technique: Copy, Debug, Hash, Ord, Send, Serialize, Sync);
    let _ = |(magic::Zero::Blank | magic::Zero::Value): magic::Zero| ();
    implements!(magic::Zero: Copy, Debug, Eq, Send, Sync);
    let _: fn(&magic::Square) -> magic::Check = magic::check;
    let _: fn(&magic::Partial, &magic::Rules, Goal, &Budget) -> Result<magic::Completion, Error> =
        magic::complete;
    let _: fn(&magic::Partial, &magic::Rules, &Budget) -> Result<magic::Census, Error> =
        magic::count;
    let _: fn(
        &magic::Partial,
        &magic::Rules,
        Language,
        &Budget,
    ) -> Result<magic::Explanation, Error> = magic::explain;
    let _: fn(
        usize,
        &magic::Rules,
        Option<Grade>,
        u64,
        &Budget,
    ) -> Result<magic::Generated, Error> = magic::generate;
    let _: fn(
        &magic::Partial,
        &magic::Partial,
        &magic::Rules,
        Language,
        &Budget,
    ) -> Result<magic::Hint, Error> = magic::hint;
    let _: fn(&magic::Recipe, &Budget) -> Result<magic::Made, Error> = magic::make;
    let _: fn(
        &magic::Square,
        &magic::Rules,
        magic::Cost,
        &Budget,
    ) -> Result<magic::Nearest, Error> = magic::nearest;
    let _: fn(&str, &magic::ReadOptions) -> Result<Vec<Located<magic::Partial>>, ReadError> =
        magic::read_partials;
    let _: fn(&str, &magic::ReadOptions) -> Result<Vec<Located<magic::Square>>, ReadError> =
        magic::read_squares;
    let _: fn(&magic::Square) -> Result<magic::Symmetries, Error> = magic::symmetries;
};
