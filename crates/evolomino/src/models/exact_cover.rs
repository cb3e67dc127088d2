//! A board as an exact cover problem with secondary items, in the form that Knuth's DLX programs read.
//!
//! An option is a *placement* of an arrow: the squares of all its blocks. It has the arrow, its cells,
//! and the sides round them. Two placements that touch have a side in common, so only one is chosen.

use std::io::{self, Write};

use quadrat_core::{Budget, Cell, Error, Meter, Stop, say};

use crate::solver::exact_cover::each_placement_of;
use crate::{Clue, Puzzle};

/// A problem is refused if its options have more items than this in all.
pub const MAX_COVER_ENTRIES: usize = 10_000_000;
/// Some seconds of listing. A board that needs more has far too many placements.
const MAX_STEPS: u64 = 200_000_000;

/// A board as exact cover. Each of its solutions is one solution of the board, and none comes twice.
#[derive(Clone, Debug)]
pub struct CoverProblem {
    puzzle: Puzzle,
    /// The index of an arrow, and the cells of one of its placements.
    options: Vec<(usize, Box<[[u8; 2]]>)>,
}

#[derive(Clone, Copy)]
enum Item {
    Arrow(usize),
    Cell(Cell),
    /// The side between two cells, of which the first comes first in reading order.
    Side(Cell, Cell),
    /// A problem needs a primary item, and a board may have no arrow.
    Board,
}

impl std::fmt::Display for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // A name has at most eight characters.
        match *self {
            Self::Arrow(index) => write!(f, "a{}", index + 1),
            Self::Cell(cell) => write!(f, "r{}c{}", cell.row + 1, cell.column + 1),
            Self::Side(cell, other) => {
                let way = if cell.row == other.row { 'e' } else { 's' };
                write!(f, "{way}{}.{}", cell.row + 1, cell.column + 1)
            }
            Self::Board => f.write_str("board"),
        }
    }
}

impl CoverProblem {
    /// Lists the placements, but for those that the solver's presolve rules out.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let (mut options, mut entries) = (Vec::new(), 0);
        let listed = Meter::start(budget).within_steps(MAX_STEPS, |meter| {
            each_placement_of(puzzle, meter, |arrow, cells| {
                entries += items_of(puzzle, arrow, cells).count();
                let small = cells.iter().map(|cell| [cell.row as u8, cell.column as u8]);
                options.push((arrow, small.collect()));
                if entries > MAX_COVER_ENTRIES { Err(Stop::MemoryLimit) } else { Ok(()) }
            })
        })?;
        match (listed, options.len()) {
            (Some(()), _) => Ok(Self { puzzle: puzzle.clone(), options }),
            (None, count) if entries > MAX_COVER_ENTRIES => Err(Error::TooLarge(say!(
                "the exact cover problem is too large: its first {count} options have {entries} items in all, and the limit is {MAX_COVER_ENTRIES}",
                "o problema de cobertura exata é grande demais: suas primeiras {count} opções somam {entries} itens, e o limite é de {MAX_COVER_ENTRIES}"
            ))),
            (None, count) => Err(Error::TooLarge(say!(
                "the exact cover problem is too large: after {count} options, an arrow has more placements than can be listed; the limit is {MAX_COVER_ENTRIES} items in all options",
                "o problema de cobertura exata é grande demais: depois de {count} opções, uma seta tem mais disposições do que se pode listar; o limite é de {MAX_COVER_ENTRIES} itens no total das opções"
            ))),
        }
    }

    /// The number of items that must be covered once: the arrows and the given squares.
    pub fn primary_items(&self) -> usize {
        self.primary().count()
    }

    /// The number of items that may be covered once: the other cells, and the sides between cells.
    pub fn secondary_items(&self) -> usize {
        self.secondary().count()
    }

    /// The number of options.
    pub fn options(&self) -> usize {
        self.options.len() + usize::from(self.puzzle.arrows().is_empty())
    }

    /// Writes a comment, the line of items, and a line for each option.
    pub fn write_dlx(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "| {}", self.puzzle.to_url())?;
        write_items(out, self.primary())?;
        if self.secondary().next().is_some() {
            out.write_all(b" | ")?;
            write_items(out, self.secondary())?;
        }
        for (arrow, cells) in &self.options {
            let cell = |&[row, column]: &[u8; 2]| Cell::new(row.into(), column.into());
            out.write_all(b"\n")?;
            write_items(
                out,
                items_of(&self.puzzle, *arrow, &Vec::from_iter(cells.iter().map(cell))),
            )?;
        }
        if self.puzzle.arrows().is_empty() {
            write!(out, "\n{}", Item::Board)?;
        }
        out.write_all(b"\n")
    }

    fn primary(&self) -> impl Iterator<Item = Item> {
        let (clues, arrows) = (self.puzzle.clues(), self.puzzle.arrows());
        let given = clues.cells().filter(|&cell| clues[cell] == Clue::Square).map(Item::Cell);
        (0..arrows.len())
            .map(Item::Arrow)
            .chain(arrows.is_empty().then_some(Item::Board))
            .chain(given)
    }

    fn secondary(&self) -> impl Iterator<Item = Item> {
        let clues = self.puzzle.clues();
        let sides =
            clues.cells().filter(|&cell| clues[cell] != Clue::Shaded).flat_map(move |cell| {
                let is_counted = move |&other: &Cell| other > cell && clues[other] != Clue::Shaded;
                clues.neighbours(cell).filter(is_counted).map(move |other| Item::Side(cell, other))
            });
        clues.cells().filter(|&cell| clues[cell] == Clue::Blank).map(Item::Cell).chain(sides)
    }
}

fn items_of(puzzle: &Puzzle, arrow: usize, cells: &[Cell]) -> impl Iterator<Item = Item> {
    let sides = cells.iter().flat_map(move |&cell| {
        let is_outside =
            |other: &Cell| puzzle.clues()[*other] != Clue::Shaded && !cells.contains(other);
        let outside = puzzle.clues().neighbours(cell).filter(is_outside);
        outside.map(move |other| Item::Side(cell.min(other), cell.max(other)))
    });
    [Item::Arrow(arrow)].into_iter().chain(cells.iter().copied().map(Item::Cell)).chain(sides)
}

fn write_items(out: &mut dyn Write, items: impl Iterator<Item = Item>) -> io::Result<()> {
    items.enumerate().try_for_each(|(index, item)| match index {
        0 => write!(out, "{item}"),
        _ => write!(out, " {item}"),
    })
}
