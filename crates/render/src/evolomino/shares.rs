//! Each cell's share of the solutions, for a terminal.

use anstyle::{Ansi256Color, Style};
use quadrat_core::{Cell, say};
use quadrat_evolomino::{Clue, Puzzle, Shares};

/// Backgrounds from pale to strong, under black text.
const HEAT: [u8; 5] = [195, 153, 117, 75, 33];
const BLACK: u8 = 16;

/// A table of the shares in per cent, with the numbers of its rows and columns.
pub fn draw_shares(puzzle: &Puzzle, shares: &Shares) -> String {
    let dim = Style::new().dimmed();
    let entry = |cell: Cell| match shares.per_cent(cell) {
        0 if puzzle.clues()[cell] == Clue::Shaded => "   ▒".to_owned(),
        0 => "   ·".to_owned(),
        share => {
            let heat = Ansi256Color(HEAT[usize::from(share) * HEAT.len() / 101]);
            let style = Ansi256Color(BLACK).on(heat);
            format!("{style}{share:>4}{style:#}")
        }
    };
    let columns: String = (1..=puzzle.width()).map(|column| format!("{column:>4}")).collect();
    let row = |row: usize| {
        let entries: String =
            (0..puzzle.width()).map(|column| entry(Cell::new(row, column))).collect();
        format!("{dim}{:>3}{dim:#} {entries}\n", row + 1)
    };
    let rows: String = (0..puzzle.height()).map(row).collect();
    say!(
        "    {dim}{columns}{dim:#}\n{rows}\nPer cent of the solutions with a square there: · is none, and 100 is all.\n",
        "    {dim}{columns}{dim:#}\n{rows}\nPorcentagem das soluções com um quadrado ali: · é nenhuma, e 100, todas.\n"
    )
}
