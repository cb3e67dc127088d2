//! Solves a square as a person would, and says how.

mod algebra;
mod algebra_words;
mod balances;
mod board;
mod cases;
mod explanation;
mod families;
mod finding;
mod groups;
mod hint;
mod mistakes;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod words;

pub use self::explanation::{EXPLAINED_ORDERS, Explanation, explain};
pub(crate) use self::explanation::{explainable, grade_by_deduction};
pub use self::hint::{Hint, hint};
pub use self::step::{Case, Placed, Step};
pub use self::technique::Technique;
