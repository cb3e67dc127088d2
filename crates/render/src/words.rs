//! Cells and times as people write them.

use quadrat_core::{Cell, pick};

/// `r1c2 r3c4`, in every language.
pub fn cell_names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    let name = |cell: &Cell| format!("r{}c{}", cell.row + 1, cell.column + 1);
    cells.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

/// The same for people, to whom a row may be a *linha*: `l1c2 l3c4`.
pub fn cell_labels<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cell_names(cells).replace('r', pick("r", "l"))
}

/// A time to three significant digits: `0.42 ms`, `37.5 ms`, `120 s`.
pub fn seconds(time: f64) -> String {
    let (value, unit) = if time < 1.0 { (1000.0 * time, "ms") } else { (time, "s") };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
