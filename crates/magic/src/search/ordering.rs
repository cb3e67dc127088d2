//! The order in which to fill the blanks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quadrat_core::{Meter, Stop};

use super::scaled::Scaled;
use crate::linear::{self, Equation};

/// The line with the fewest blanks goes first.
pub(super) fn fewest_blanks_first(scaled: &Scaled) -> Vec<usize> {
    greedy(scaled, |_, _| Vec::new())
}

/// With more groups than lines, blanks are tied in ways that no one group shows. A blank then goes
/// first if it forces the most others.
pub(super) fn most_forcing_first(scaled: &Scaled, meter: &mut Meter) -> Result<Vec<usize>, Stop> {
    const MAX_BLANKS: usize = 150;
    let is_plain = scaled.groups.iter().filter(|(group, _)| group.power == 1).count()
        <= 2 * scaled.order() + 2;
    if is_plain || scaled.unused.len() > MAX_BLANKS {
        return Ok(fewest_blanks_first(scaled));
    }
    let solved = linear::solve(scaled.equations(|cell| cell), meter)?.unwrap_or_default();
    // Each cell as a linear function of the free cells. Cells whose functions are proportional
    // determine each other.
    let motion = |cell: usize| {
        let mut motion = solved.get(&cell).cloned().unwrap_or_else(|| Equation::new(0.into()));
        motion.add_term(cell, &(-1).into());
        motion
    };
    let mut motions: Vec<_> = (0..scaled.clues.len()).map(motion).collect();
    Ok(greedy(scaled, |last, open| {
        if let Some((fixed, (&pivot, factor))) = last
            .map(|last| motions[last].clone())
            .as_ref()
            .and_then(|fixed| Some((fixed, fixed.terms.first_key_value()?)))
        {
            for motion in &mut motions {
                motion.add(
                    &motion.terms.get(&pivot).map_or(0.into(), |term| -&(term / factor)),
                    fixed,
                );
            }
        }
        let direction = |&cell: &usize| {
            motions[cell].terms.values().next().map(|first| motions[cell].divided_by(first).terms)
        };
        let directions: Vec<_> = open.iter().map(direction).collect();
        let mut sharing = BTreeMap::new();
        directions.iter().for_each(|direction| *sharing.entry(direction).or_insert(0) += 1);
        directions
            .iter()
            .map(|direction| if direction.is_none() { usize::MAX } else { sharing[direction] })
            .collect()
    }))
}

/// Orders the blanks greedily. Given the cell chosen last and the open cells, `merits` may score the
/// open ones. The highest score goes first, and then the cell whose lines have the fewest blanks.
fn greedy(
    scaled: &Scaled,
    mut merits: impl FnMut(Option<usize>, &[usize]) -> Vec<usize>,
) -> Vec<usize> {
    let groups = scaled.groups_by_cell();
    let mut blanks: Vec<_> = scaled.groups.iter().map(|(group, _)| group.cells.len()).collect();
    let mut open: Vec<_> =
        (0..scaled.clues.len()).filter(|&cell| scaled.clues[cell].is_none()).collect();
    let mut cells = Vec::new();
    loop {
        let merits = merits(cells.last().copied(), &open);
        let urgency = |&index: &usize| {
            let blanks_of_groups = groups[open[index]].iter().map(|&group| blanks[group]);
            (
                Reverse(merits.get(index)),
                blanks_of_groups.clone().min(),
                Reverse(blanks_of_groups.map(|blanks| 10_000 / blanks).sum::<usize>()),
            )
        };
        let Some(index) = (0..open.len()).min_by_key(urgency) else { return cells };
        let cell = open.remove(index);
        groups[cell].iter().for_each(|&group| blanks[group] -= 1);
        cells.push(cell);
    }
}
