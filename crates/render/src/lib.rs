//! Results as text and pictures for people.
//!
//! Terminal text always carries its colours as ANSI codes. Whoever prints it strips them where they
//! are not wanted, so nothing may be shown by colour alone.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

pub mod csv;
pub mod design;
mod escape;
pub mod evolomino;
mod field;
mod greedy;
pub mod latin;
pub mod latin_reasoning;
pub mod magic;
pub mod magic_stages;
mod markdown;
mod paragraphs;
pub mod plot;
pub mod print;
mod squares;
mod steps;
mod verdicts;
mod words;

pub use escape::{printable, shortened};
pub use markdown::markdown_table;
pub use paragraphs::{paragraph, sentence};
pub use verdicts::{describe_big_count, describe_verdict};
pub use words::{cell_labels, cell_names, seconds};
