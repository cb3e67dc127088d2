//! How much a step asks of a person. The weights are a judgement, and not calibrated on people.

use quadrat_core::Grade;

/// No step considers more cases than this.
pub const MAX_CASES: usize = 6;
/// A person can follow about this many consequences of a supposition.
pub const MAX_CHAIN_LENGTH: usize = 6;

/// What is seen at a glance.
pub(super) const GLANCE: u32 = 1;
/// The solver's step, which is not followed at all.
pub(super) const SEARCH: u32 = 100;
/// The depth of holding a case in mind while something else is checked.
pub(super) const LOOKING_AHEAD: usize = 7;
/// The same for each consequence of a supposition, and for the supposition itself.
pub(super) const SUPPOSING: usize = 5;

const PER_FURTHER_CASE: usize = 2;
const CELLS_PER_POINT: usize = 8;

/// The effort of a step that considers `cases`, looks at `cells`, and has `depth` points for the
/// facts that must be held in mind meanwhile.
pub(super) fn of(cases: usize, cells: usize, depth: usize) -> u32 {
    GLANCE + (PER_FURTHER_CASE * cases.saturating_sub(1) + cells / CELLS_PER_POINT + depth) as u32
}

/// The greatest effort of a step at `grade`.
pub(super) const fn limit(grade: Grade) -> u32 {
    match grade {
        Grade::Easy => 5,
        Grade::Medium => 9,
        Grade::Hard => 16,
        _ => u32::MAX,
    }
}

/// The most cases that a step can consider within an effort.
pub(super) fn most_cases(effort: u32) -> usize {
    (effort.saturating_sub(GLANCE) as usize / PER_FURTHER_CASE + 1).min(MAX_CASES)
}

pub(super) fn grade(effort: u32) -> Grade {
    Grade::ALL.into_iter().find(|&grade| effort <= limit(grade)).unwrap_or(Grade::Expert)
}

/// The sum of the squares of the efforts, so that one hard step outweighs several easy ones.
pub(super) fn difficulty(efforts: impl IntoIterator<Item = u32>) -> u64 {
    efforts.into_iter().map(|effort| u64::from(effort).pow(2)).sum()
}
