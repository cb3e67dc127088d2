//! `quadrat latin`.

mod book;
mod built;
mod cards;
mod check;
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
mod mates;
mod mols;
mod order;
mod partials;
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
        Entry::of::<check::Args>(),
        Entry::of::<extend::Args>(),
        Entry::of::<transversals::Args>(),
        Entry::of::<mates::Args>(),
        Entry::of::<complete::Args>(),
        Entry::of::<explain::Args>(),
        Entry::of::<hint::Args>(),
        Entry::of::<count::Args>(),
        Entry::of::<random::Args>(),
        Entry::of::<generate::Args>(),
        Entry::of::<book::Args>(),
        Entry::of::<lesson::Args>(),
        Entry::of::<design::Args>(),
        Entry::of::<read::Args>(),
    ],
};
