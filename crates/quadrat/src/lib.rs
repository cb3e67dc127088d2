#![doc = include_str!("../README.md")]

pub mod evolomino;
pub mod latin;
pub mod magic;
#[cfg(feature = "pictures")]
pub mod pictures;

/// Integer linear models, their LP and MPS files, and solvers for them.
pub mod milp {
    pub use quadrat_milp::{
        Constraint, Embedded, Family, Model, Name, Outcome, Sense, Size, Solver, Var, Variable,
    };
}

pub use quadrat_core::{
    BadShard, Budget, CancelToken, Cell, CheckerVeto, Count, Direction, Error, Existence,
    Fingerprint, Goal, Grade, Grid, GridFormat, Hint, Labels, Language, Located, Progress,
    PuzzleSpec, ReadError, Series, Shard, Status, Stop, Symmetry, Verdict, WrongMark,
};
