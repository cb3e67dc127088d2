//! Cells, numbers, times and grades as people write them.

use quadrat_core::{Cell, Grade, pick};

/// `r1c2 r3c4`.
pub fn cell_names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    let name = |cell: &Cell| format!("r{}c{}", cell.row + 1, cell.column + 1);
    cells.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

/// `1 cell`, `2 cells`.
pub fn counted(number: impl TryInto<u128> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{number} {noun}{}", if number.try_into().is_ok_and(|n| n == 1) { "" } else { "s" })
}

/// A time to three significant digits: `0.42 ms`, `37.5 ms`, `120 s`.
pub fn seconds(time: f64) -> String {
    let (value, unit) = if time < 1.0 { (1000.0 * time, "ms") } else { (time, "s") };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// A grade for people.
pub fn grade_name(grade: Grade) -> &'static str {
    pick(grade.name(), ["fácil", "médio", "difícil", "especialista"][grade as usize])
}
