//! The squares that a formula gives, in any of their guises, where they happen to fit the clues.

use quadrat_core::{Grid, Symmetry};

use super::scaled::Scaled;
use crate::Property;
use crate::check::Rows;
use crate::formulas::Formula;

/// Turning, mirroring and complementing keep every property that a formula gives. A pandiagonal
/// square may also be rolled round, though it is then no longer associative or a Franklin square.
pub(super) fn built<'a>(scaled: &Scaled<'a>) -> impl Iterator<Item = Vec<u16>> + use<'a> {
    let (task, order) = (scaled.task, scaled.order());
    let clues: Vec<_> =
        scaled.clues.iter().enumerate().filter_map(|(cell, rank)| Some((cell, (*rank)?))).collect();
    // A bimagic formula takes a search to set up, and would hardly fit any clues.
    let may_fit =
        task.numbers.as_progression().is_some() && (task.highest_power() == 1 || clues.is_empty());
    let formulas = may_fit.then(|| Formula::all(order, &task.properties, 0)).into_iter().flatten();
    let images = formulas.flat_map(move |formula| {
        let can_roll = formula.method.gives(Property::Pandiagonal, order)
            && !task.has(Property::Associative)
            && !task.has(Property::Franklin);
        let (square, last) = (ranks_of(&formula), (order * order - 1) as u16);
        let turns = Symmetry::ALL.into_iter().map(move |symmetry| square.transformed(symmetry));
        turns
            .flat_map(move |turned| [turned.clone(), turned.map(|rank| last - rank)])
            .map(move |guise| (guise, if can_roll { order * order } else { 1 }))
    });
    images.flat_map(move |(guise, rolls)| {
        let clues = clues.clone();
        (0..rolls).filter_map(move |roll| {
            let rank = |cell: usize| {
                guise.values()
                    [(cell / order + roll / order) % order * order + (cell + roll) % order]
            };
            let fits = clues.iter().all(|&(cell, clue)| rank(cell) == clue);
            fits.then(|| (0..order * order).map(rank).collect())
        })
    })
}

fn ranks_of(formula: &Formula) -> Grid<u16> {
    let (mut ranks, mut values) = (Vec::new(), Vec::new());
    for row in 0..formula.order {
        formula.row(row, &mut values);
        ranks.extend(values.iter().map(|value| (value - 1) as u16));
    }
    Grid::square(formula.order, ranks)
}
