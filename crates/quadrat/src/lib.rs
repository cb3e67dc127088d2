//! Puzzles and designs on a square grid.
//!
//! Every answer is passed by an independent checker before it is returned, and "impossible" is
//! never confused with "not found". Results implement `serde::Serialize`, and give the same JSON as
//! the `quadrat` command. The library touches no file, terminal or process.
//!
//! ```
//! use std::time::Duration;
//!
//! use quadrat::evolomino::{self, Puzzle};
//! use quadrat::{Budget, Goal, Status};
//!
//! let puzzle: Puzzle = "O > . > .; # # .".parse()?;
//! let budget = Budget::unlimited().with_time_limit(Duration::from_secs(10));
//! let verdict = evolomino::solve(&puzzle, Goal::Uniqueness, &budget)?;
//!
//! assert_eq!(verdict.status, Status::Unique);
//! assert_eq!(verdict.solutions[0].rows(), ["101", "001"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod evolomino;
pub mod latin;
pub mod magic;

/// Integer linear models, their LP and MPS files, and solvers for them.
pub mod milp {
    pub use quadrat_milp::{
        Constraint, Embedded, Family, Model, Name, Outcome, Sense, Size, Solver, Var, Variable,
    };
}

pub use quadrat_core::{
    BadShard, Budget, CancelToken, Cell, CheckerVeto, Count, Direction, Error, Existence,
    Fingerprint, Goal, Grade, Grid, GridFormat, Hint, Language, Located, Progress, ReadError,
    Series, Shard, Status, Stop, Symmetry, Verdict, WrongMark,
};
