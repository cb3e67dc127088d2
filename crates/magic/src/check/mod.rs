//! The checker. Line sums and properties are checked from the definitions, with no code of the
//! constructions or the searches. Only letters and pools reuse their elimination and primality test.

mod borders;
mod classify;
mod definitions;
mod partial;
mod rows;
mod veto;

pub use self::classify::{Check, Problem, check};
pub use self::partial::{LineSum, PartialCheck, check_partial};
pub(crate) use self::rows::Rows;
pub(crate) use self::veto::{verify_answer, verify_within};
