//! Evolomino, a Nikoli puzzle: [`solve`], [`count`], [`check`], and the formats of a [`Document`].
//!
//! The solver draws squares in unshaded cells. A *block* is a side-connected group of squares.
//!
//! 1. Each block has exactly one square on an arrow, its *anchor*.
//! 2. Each arrow passes through at least two blocks.
//! 3. Along an arrow, each block is the one before it, moved without turning or mirroring, plus one
//!    square.
//!
//! Counting, and the JSON of a result:
//!
//! ```
//! use quadrat::Budget;
//! use quadrat::evolomino::{Puzzle, count};
//!
//! let puzzle: Puzzle = ". > . > . > .; . . . .".parse()?;
//! let count = count(&puzzle, Some(2), &Budget::unlimited())?;
//! assert_eq!(serde_json::to_string(&count)?, r#"{"count":2,"complete":false}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`census`] counts beyond 128 bits, gives each cell's share, and draws solutions. [`list`] hands
//! over each in turn.
//!
//! ```
//! use quadrat::evolomino::{Puzzle, census};
//! use quadrat::{Budget, Cell};
//!
//! let (puzzle, budget): (Puzzle, _) = (". > . > . > .; . . . .".parse()?, Budget::unlimited());
//! let census = census(&puzzle, None, &budget)?;
//! assert_eq!(census.count().count.to_string(), "5");
//! assert_eq!(census.shares(&budget)?.per_cent(Cell::new(0, 0)), 80);
//! let drawn = census.samples(2026, &budget)?.take(3).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(drawn.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Checking an answer:
//!
//! ```
//! use quadrat::evolomino::{Puzzle, Rule, check, read_answer};
//!
//! let puzzle: Puzzle = "O > . > .; # # .".parse()?;
//! let check = check(&puzzle, &read_answer("101/000", &puzzle)?)?;
//! assert_eq!(check.problems[0].rule, Rule::Growth);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Making a puzzle, and explaining it. A setter also has [`audit`], [`repair`] and [`carve`], and a
//! player [`hint`].
//!
//! ```
//! use quadrat::evolomino::{Recipe, explain, generate};
//! use quadrat::{Budget, Grade, Language};
//!
//! let recipe = Recipe::magazine(7, 7, Some(Grade::Medium));
//! let made = generate(&recipe, 1, None, &Budget::unlimited())?;
//! let explanation = explain(&made.puzzle, Language::English, &Budget::unlimited())?;
//! assert_eq!(explanation.grade, Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Reading a batch, in which a bad board spoils no other:
//!
//! ```
//! use quadrat::evolomino::read_boards;
//!
//! let text = "https://puzz.link/p?evolmino/3/2/ic7005\nhttps://puzz.link/p?evolmino/3/x/ic7005";
//! let boards: Vec<_> = read_boards(text)?.collect();
//! assert!(boards[0].value.is_ok());
//! assert_eq!(boards[1].value.as_ref().err().and_then(|error| error.line), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Making a batch, with no turned or mirrored copies. The other subjects' puzzles go the same way.
//!
//! ```
//! use quadrat::evolomino::{Recipe, generate};
//! use quadrat::{Budget, Fingerprint, Series};
//!
//! let (recipe, budget) = (Recipe::new(5, 5), Budget::unlimited());
//! let batch = Series::new(2026).batch(|seed| generate(&recipe, seed, None, &budget));
//! let puzzles = batch.take(3).collect::<Result<Vec<_>, _>>()?;
//! assert_ne!(puzzles[0].fingerprint(), puzzles[1].fingerprint());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Building a board, and writing it:
//!
//! ```
//! use quadrat::evolomino::{Clue, Document, Format, Puzzle};
//! use quadrat::{Cell, Grid};
//!
//! let arrow = vec![Cell::new(0, 0), Cell::new(0, 1), Cell::new(0, 2)];
//! let mut puzzle = Puzzle::new(Grid::filled(3, 1, Clue::Blank), vec![arrow])?;
//! puzzle.set_clue(Cell::new(0, 0), Clue::Square)?;
//! assert_eq!(puzzle.to_url(), "https://puzz.link/p?evolmino/3/1/i200");
//! assert_eq!(Document::from(puzzle).write(Format::Text)?, "evolomino 3x1\nO > . > .\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use quadrat_evolomino::formats::{
    enclosed_answer, read_answer, read_boards, read_partial_answer, read_puzzles,
};
pub use quadrat_evolomino::{
    AddedClue, Audit, AuditStage, Carver, Clash, Explanation, GENERATED_SIDES, Generated, Hint,
    Recipe, Repair, Step, Style, Technique, audit, audit_in_stages, carve, explain, generate, hint,
    repair,
};
pub use quadrat_evolomino::{Advice, Case, MAX_CASES, Method, Nudge, Theme, advise};
pub use quadrat_evolomino::{
    Arrow, Check, Clue, Document, Format, MAX_SIDE, Mark, Problem, Puzzle, PuzzleError, Rule,
    SizeMismatch, Solution, Verdict, WriteError, check, count, solve,
};
pub use quadrat_evolomino::{BigCount, BigUint, Census, Samples, Shares, census, list};

/// The integer programme of Nikolaev and Myasnikov (arXiv:2603.09483), on any [`crate::milp::Solver`].
///
/// ```
/// use quadrat::evolomino::{Puzzle, ilp};
/// use quadrat::milp::Embedded;
/// use quadrat::{Budget, Goal, Status};
///
/// let puzzle: Puzzle = "O > . > .; # # .".parse()?;
/// let verdict = ilp::solve(&puzzle, Goal::Uniqueness, &mut Embedded::new(), &Budget::unlimited())?;
/// assert_eq!(verdict.status, Status::Unique);
///
/// let mut file = Vec::new();
/// ilp::Programme::new(&puzzle)?.model().write_lp(&mut file)?;
/// assert!(file.starts_with(b"Minimize"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod ilp {
    pub use quadrat_evolomino::ilp::{MAX_CONSTRAINTS, Programme, count, solve};
}

/// A board for other solvers, as clauses, MiniZinc or exact cover; and proofs for other checkers.
///
/// ```
/// use quadrat::evolomino::{Puzzle, models, solve};
/// use quadrat::{Budget, Goal};
///
/// let (puzzle, budget): (Puzzle, _) = ("O > . > .; # # .".parse()?, Budget::unlimited());
/// let verdict = solve(&puzzle, Goal::Uniqueness, &budget)?;
/// let proof = models::prove(&puzzle, verdict.solutions.first(), &budget)?;
///
/// let (mut formula, mut drat) = (Vec::new(), Vec::new());
/// proof.formula().write_dimacs(&mut formula)?;
/// proof.write_drat(&mut drat)?;
/// assert!(drat.ends_with(b"0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub mod models {
    pub use quadrat_evolomino::models::{
        CoverProblem, Formula, MAX_CLAUSES, MAX_COVER_ENTRIES, Proof, minizinc, prove,
    };
}
