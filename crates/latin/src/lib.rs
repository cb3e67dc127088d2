//! Latin squares and sets of mutually orthogonal ones: build, extend, check, complete and count.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod array;
mod check;
mod classes;
mod completion;
mod construct;
mod design;
mod generate;
mod lesson;
mod limits;
mod listing;
mod orthogonal;
mod partial;
mod permutations;
mod plan;
mod property;
mod random;
mod reading;
mod reasoning;
mod search;
mod special;
mod square;
mod symbols;

pub use array::{Array, ArrayOf, read_array};
pub use check::{Check, Problem, Rule, check, clashes, clashes_in_set};
pub use classes::{
    Classification, Equivalence, MAX_CLASSES_ORDER, MAX_CLASSIFIED_ORDER, classify, count_classes,
    list_classes,
};
pub use completion::{
    Completion, Forms, MAX_COUNTED_ORDER, complete, count, count_completions, count_squares,
};
pub use construct::{
    Cause, Greedy, MAX_CELLS, MAX_ORDER_WITH_REFUSALS, Mols, Placement, Refusal, Renaming, Stuck,
    TableRow, cards, greedy, mols, table,
};
pub use design::{Design, DesignKind, Experiment, Unit, design};
pub use generate::{
    GENERATED_ORDERS, GENERATED_SET_ORDERS, Generated, GeneratedSet, generate, generate_set,
    generate_to, require_set_spec, require_spec,
};
pub use lesson::{Lesson, lesson};
pub use limits::{MAX_ORDER, MAX_SEARCHED_ORDER};
pub use orthogonal::{SetCompletion, complete_set};
pub use partial::Partial;
pub use plan::{Plan, check_plan, is_field_book, read_plan};
pub use property::Property;
pub use random::{MAX_RANDOM_ORDER, random};
pub use reading::{ReadOptions, read_partial_sets, read_partials, read_squares};
pub use reasoning::{
    Candidates, Case, EXPLAINED_ORDERS, Entry, Explanation, Hint, Step, Technique, explain, grade,
    hint,
};
pub use search::{
    Extension, count_mates, count_transversals, extend, list_mates, list_transversals,
};
pub use special::{
    MAX_COUNTED_SPECIAL_ORDER, Made, count_completions_with, count_with, list_completions, make,
};
pub use square::Square;
pub use symbols::Symbols;
