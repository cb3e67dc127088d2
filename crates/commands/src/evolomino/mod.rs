//! `quadrat evolomino`.

mod answers;
mod audit;
mod boards;
mod book;
mod carve;
mod check;
mod convert;
mod count;
mod editor;
mod engine;
mod explain;
mod generate;
mod generated;
mod hint;
mod model;
mod model_size;
mod one_solution;
mod proving;
mod read;
mod repair;
mod sample;
mod shares;
mod solve;

pub use self::boards::{Board, BoardArgs};
pub use self::editor::EditorBoard;
pub use self::engine::SolverName;
use crate::command::{Entry, Subject};

pub const SUBJECT: Subject = Subject {
    name: "evolomino",
    about: "Evolomino, the Nikoli puzzle of blocks that grow along arrows",
    example: "Example:\n  quadrat evolomino generate 8x8",
    commands: &[
        Entry::of::<solve::Args>(),
        Entry::of::<count::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<sample::Args>(),
        Entry::of::<check::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<convert::Args>(),
        Entry::of::<generate::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<book::Args>(),
        Entry::of::<explain::Args>(),
        Entry::of::<hint::Args>(),
        Entry::of::<audit::Args>(),
        Entry::of::<repair::Args>(),
        Entry::of::<carve::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<model::Args>(),
        Entry::of::<read::Args>(),
    ],
};
