//! The options that the subjects share.

mod formats;
mod goal;
mod puzzles;
mod render;
mod search;
mod values;

pub use self::formats::require_honoured;
pub(crate) use self::goal::GoalArgs;
pub(crate) use self::puzzles::SeedArg;
pub use self::render::RenderArgs;
pub(crate) use self::search::{CountArgs, SearchArgs};
pub(crate) use self::values::{as_order, named};
pub use self::values::{at_least_one, seconds};
