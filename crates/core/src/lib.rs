//! What Quadrat's subjects share: grids, their reader and symmetries, budgets, seeds, and errors with a place.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

pub mod bits;
mod budget;
mod error;
mod grade;
mod grid;
mod grid_reader;
mod hint;
mod language;
mod outcome;
mod progress;
mod puzzle_spec;
mod read_error;
mod rows;
mod series;
mod shard;
mod stable_rng;
mod symmetry;
mod tally;
mod verdict;
mod wording;

pub use budget::{Budget, CancelToken, MAX_THREADS, Meter, Stop};
pub use error::{Error, require_order, require_square};
pub use grade::Grade;
pub use grid::{Cell, Direction, Grid};
pub use grid_reader::{
    Cutter, Expected, Fit, GridFormat, Labels, Located, MAX_LINES, Piece, TypedGrid, composed,
    find_grids, is_blank, is_fence, is_word_for_blank, line_ends, numbered_lines,
    padded_rectangles, require_few_lines, setting_line, split_list, too_many, unfenced, unquoted,
};
pub use hint::{Hint, WrongMark};
pub use language::{Language, pick};
pub use outcome::{
    CheckerVeto, Count, Existence, NUMBER_AS_TEXT, Status, exact_integer, number_as_text,
};
pub use progress::Progress;
pub use puzzle_spec::PuzzleSpec;
pub use read_error::ReadError;
pub use rows::RowsOf;
pub use series::{Fingerprint, Series};
pub use shard::{BadShard, Shard};
pub use stable_rng::StableRng;
pub use symmetry::Symmetry;
pub use verdict::{Goal, Verdict};
pub use wording::{Noun, all_of, capitalised, counted, one_of, spelt_out, with_decimal_mark};
