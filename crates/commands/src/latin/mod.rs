//! `quadrat latin`.

mod book;
mod built;
mod cards;
mod check;
mod classes;
mod classify;
mod complete;
mod count;
mod design;
mod each;
mod explain;
mod extend;
mod generate;
mod hint;
mod lesson;
mod listing;
mod make;
mod mates;
mod mols;
mod order;
mod partials;
mod properties;
mod random;
mod read;
mod set;
mod sets;
mod shown;
mod table;
mod transversals;

use crate::command::{Entry, Subject};

pub const SUBJECT: Subject = Subject {
    name: "latin",
    about: "Latin squares, and mutually orthogonal ones",
    example: "Example:\n  quadrat latin mols 10",
    commands: &[
        Entry::of::<mols::Args>(),
        Entry::of::<cards::Args>(),
        Entry::of::<table::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<check::Args>(),
        Entry::of::<extend::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<transversals::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<mates::Args>(),
        Entry::of::<complete::Args>(),
        Entry::of::<explain::Args>(),
        Entry::of::<hint::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<count::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<make::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<classify::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<classes::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<random::Args>(),
        Entry::of::<generate::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<book::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<lesson::Args>(),
        #[cfg(feature = "full")]
        Entry::of::<design::Args>(),
        Entry::of::<read::Args>(),
    ],
};
