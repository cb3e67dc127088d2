//! Where the plots or visits of a design lie, for its tables and its map alike.

use std::collections::BTreeMap;

use quadrat_core::{Grid, pick};
use quadrat_latin::Unit;

/// A plot, or a visit. The row of a visit is its subject, and the column its period.
#[derive(Clone)]
pub(crate) struct Place<'a> {
    pub(crate) replicate: usize,
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) plot: Option<usize>,
    pub(crate) names: Vec<&'a str>,
}

impl<'a> Place<'a> {
    fn of(unit: &'a Unit) -> Option<Self> {
        let (replicate, row, column, plot) = match *unit {
            Unit::Plot { replicate, row, column, plot, .. } => (replicate, row, column, Some(plot)),
            Unit::Visit { replicate, subject, period, .. } => (replicate, subject, period, None),
            _ => return None,
        };
        Some(Self { replicate, row, column, plot, names: unit.treatments().collect() })
    }

    /// What its rows and its columns are called.
    pub(crate) fn axes(&self) -> [&'static str; 2] {
        match self.plot {
            Some(_) => pick(["Row", "Column"], ["Linha", "Coluna"]),
            None => pick(["Subject", "Period"], ["Participante", "Período"]),
        }
    }
}

/// A grid for each group of the `units`, in the order of the groups' numbers.
pub(crate) fn laid_out(units: &[Unit], group: fn(&Place) -> usize) -> Vec<Grid<Place<'_>>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for place in units.iter().filter_map(Place::of) {
        groups.entry(group(&place)).or_default().push(place);
    }
    groups.into_values().map(grid).collect()
}

fn grid(mut places: Vec<Place>) -> Grid<Place> {
    places.sort_by_key(|place| (place.row, place.column));
    let width = places.last().map_or(1, |place| place.column);
    Grid::from_fn(width, places.len() / width, |cell| {
        places[cell.row * width + cell.column].clone()
    })
}
