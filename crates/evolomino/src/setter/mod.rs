//! Help for a setter whose board is not yet a good puzzle.

mod audit;
mod clash;
mod repair;
mod rivals;
mod slips;
mod suspects;

pub use audit::{Audit, AuditStage, audit, audit_in_stages};
pub use clash::Clash;
pub use repair::{AddedClue, Repair, repair};
