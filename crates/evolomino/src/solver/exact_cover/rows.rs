//! Placements as the other arrows see them.

use quadrat_core::{Meter, Stop};

/// A bit for each cell of one arrow that another arrow may cover or touch.
pub(super) type Pattern = u128;

/// Placements that differ only where no other arrow comes near.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(8))]
pub(super) struct Row {
    pub(super) pattern: Pattern,
    /// How many they are.
    pub(super) weight: u64,
}

/// The cells that some of the rows cover.
pub(super) fn covered_by_some(rows: &[Row]) -> Pattern {
    rows.iter().fold(0, |some, row| some | row.pattern)
}

/// The rows without the `hidden` cells, sorted, with equal ones merged.
pub(super) fn hiding(rows: &[Row], hidden: Pattern) -> Vec<Row> {
    let mut rows: Vec<_> =
        rows.iter().map(|&row| Row { pattern: row.pattern & !hidden, ..row }).collect();
    rows.sort_by_key(|row| row.pattern);
    rows.dedup_by(|later, kept| {
        let is_same = later.pattern == kept.pattern;
        kept.weight += if is_same { later.weight } else { 0 };
        is_same
    });
    rows
}

/// Where `pattern` is among sorted rows.
pub(super) fn position(rows: &[Row], pattern: Pattern) -> Option<usize> {
    rows.binary_search_by_key(&pattern, |row| row.pattern).ok()
}

/// The sets that are minimal by inclusion. Each has one pattern or several.
pub(super) fn minimal<const N: usize>(
    mut sets: Vec<[Pattern; N]>,
    meter: &mut Meter,
) -> Result<Vec<[Pattern; N]>, Stop> {
    sets.sort_by_cached_key(|set| set.iter().map(|pattern| pattern.count_ones()).sum::<u32>());
    let mut minimal: Vec<[Pattern; N]> = Vec::new();
    for set in sets {
        meter.spend(minimal.len() / 64)?;
        if !minimal.iter().any(|kept| kept.iter().zip(set).all(|(kept, set)| kept & !set == 0)) {
            minimal.push(set);
        }
    }
    Ok(minimal)
}
