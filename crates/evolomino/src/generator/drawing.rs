//! Draws arrows and their blocks at random, as Nikolaev and Myasnikov do.

use quadrat_core::{Cell, Direction, Grid};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

/// The chances that shape a drawing. The defaults are the paper's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The chance that an arrow of three or more cells goes on.
    pub go_on: f64,
    /// The chance that an arrow turns left at a cell, and also that it turns right.
    pub turn: f64,
    /// The chance of one more square in an arrow's first block.
    pub grow: f64,
    /// Drawing ends when arrows cover this share of the board,
    pub arrow_share: f64,
    /// or squares this share,
    pub square_share: f64,
    /// or this many arrows have been dropped.
    pub tries: u32,
}

impl Default for Style {
    fn default() -> Self {
        Self { go_on: 0.9, turn: 0.15, grow: 0.7, arrow_share: 0.4, square_share: 0.6, tries: 1000 }
    }
}

/// The chance that the next block takes the nearest anchor that is left, and not a later one.
const TAIL_BIAS: f64 = 0.5;

/// Offsets in rows and columns.
type Shape = Vec<(isize, isize)>;

pub(super) struct Drawing {
    pub(super) arrows: Vec<Vec<Cell>>,
    pub(super) squares: Grid<bool>,
    on_arrow: Grid<bool>,
}

impl Drawing {
    pub(super) fn new(width: usize, height: usize, style: &Style, rng: &mut impl Rng) -> Self {
        let blank = Grid::filled(width, height, false);
        let mut drawing = Self { arrows: Vec::new(), squares: blank.clone(), on_arrow: blank };
        let cells = (width * height) as f64;
        let (mut arrow_cells, mut squares, mut dropped) = (0.0, 0.0, 0);
        while arrow_cells < style.arrow_share * cells
            && squares < style.square_share * cells
            && dropped < style.tries
        {
            let free: Vec<_> =
                drawing.squares.cells().filter(|&cell| drawing.is_free(cell)).collect();
            let placed = loop {
                let arrow = free
                    .choose(rng)
                    .map(|&tail| drawing.walk(tail, style, rng))
                    .filter(|arrow| arrow.len() >= 3);
                let placed = arrow
                    .and_then(|arrow| Some((drawing.place_blocks(&arrow, style, rng)?, arrow)));
                dropped += u32::from(placed.is_none());
                if placed.is_some() || dropped >= style.tries {
                    break placed;
                }
            };
            if let Some((new_squares, arrow)) = placed {
                squares += new_squares as f64;
                arrow_cells += arrow.len() as f64;
                drawing.arrows.push(arrow);
            }
        }
        drawing
    }

    /// On no arrow, in no block and beside none.
    fn is_free(&self, cell: Cell) -> bool {
        !self.on_arrow[cell] && self.is_clear(cell)
    }

    fn is_clear(&self, cell: Cell) -> bool {
        !self.squares[cell] && !self.squares.neighbours(cell).any(|beside| self.squares[beside])
    }

    /// A biased walk, which ends where it is blocked.
    fn walk(&self, tail: Cell, style: &Style, rng: &mut impl Rng) -> Vec<Cell> {
        const CLOCKWISE: [Direction; 4] =
            [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
        let mut cells = vec![tail];
        let mut heading = rng.random_range(0..4);
        while cells.len() < 3 || rng.random_bool(style.go_on) {
            let next = self.squares.neighbour(cells[cells.len() - 1], CLOCKWISE[heading]);
            let Some(next) = next.filter(|&next| self.is_free(next) && !cells.contains(&next))
            else {
                break;
            };
            cells.push(next);
            if rng.random_bool(2.0 * style.turn) {
                heading = (heading + if rng.random() { 1 } else { 3 }) % 4;
            }
        }
        cells
    }

    /// Puts two or more blocks on the arrow, and counts their squares. Otherwise it changes nothing.
    fn place_blocks(&mut self, arrow: &[Cell], style: &Style, rng: &mut impl Rng) -> Option<usize> {
        arrow.iter().for_each(|&cell| self.on_arrow[cell] = true);
        let first = (0..arrow.len() - 3).take_while(|_| !rng.random_bool(TAIL_BIAS)).count();
        let mut block = vec![arrow[first]];
        while rng.random_bool(style.grow) && self.grow(&mut block, rng) {}
        let mut placed = Vec::new();
        let mut blocks = 0;
        let mut anchor = first;
        loop {
            block.iter().for_each(|&cell| self.squares[cell] = true);
            placed.extend_from_slice(&block);
            blocks += 1;
            let mut anchors: Vec<_> = (anchor + 2..arrow.len()).collect();
            let skipped = (1..anchors.len()).take_while(|_| !rng.random_bool(TAIL_BIAS)).count();
            anchors.rotate_left(skipped);
            let Some(next) = anchors
                .into_iter()
                .find_map(|next| Some((next, self.evolved(&block, arrow[next], rng)?)))
            else {
                break;
            };
            (anchor, block) = next;
        }
        if blocks < 2 {
            placed.iter().for_each(|&cell| self.squares[cell] = false);
            arrow.iter().for_each(|&cell| self.on_arrow[cell] = false);
        }
        (blocks >= 2).then_some(placed.len())
    }

    /// Adds a free cell beside the block, if there is one.
    fn grow(&self, block: &mut Vec<Cell>, rng: &mut impl Rng) -> bool {
        let beside = block.iter().flat_map(|&cell| self.squares.neighbours(cell));
        let options: Vec<_> =
            beside.filter(|&cell| self.is_free(cell) && !block.contains(&cell)).collect();
        options.choose(rng).map(|&cell| block.push(cell)).is_some()
    }

    /// A copy of `block` plus one square, on `anchor`. The anchor may be the added square.
    fn evolved(&self, block: &[Cell], anchor: Cell, rng: &mut impl Rng) -> Option<Vec<Cell>> {
        let shape: Shape =
            block.iter().map(|cell| (cell.row as isize, cell.column as isize)).collect();
        let mut on_anchor: Shape = shape
            .iter()
            .flat_map(|&(r, c)| [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
            .collect();
        on_anchor.sort_unstable();
        on_anchor.dedup();
        on_anchor.shuffle(rng);
        on_anchor.into_iter().filter(|_| self.is_clear(anchor)).find_map(|origin| {
            let moved = |&(row, column): &(isize, isize)| {
                let cell = Cell::new(
                    anchor.row.checked_add_signed(row - origin.0)?,
                    anchor.column.checked_add_signed(column - origin.1)?,
                );
                (cell == anchor || self.squares.contains(cell) && self.is_free(cell))
                    .then_some(cell)
            };
            let mut copy = shape.iter().map(moved).collect::<Option<Vec<_>>>()?;
            if copy.contains(&anchor) {
                self.grow(&mut copy, rng).then_some(copy)
            } else {
                copy.push(anchor);
                Some(copy)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn drawings_are_as_full_as_the_papers() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let drawings: Vec<_> =
            (0..40).map(|_| Drawing::new(18, 18, &Style::default(), &mut rng)).collect();
        let arrows: usize = drawings.iter().map(|drawing| drawing.arrows.len()).sum();
        let squares = drawings
            .iter()
            .flat_map(|drawing| drawing.squares.rows().flatten())
            .filter(|&&square| square)
            .count();
        let (arrows, share) = (arrows as f64 / 40.0, squares as f64 / (40.0 * 324.0));
        assert!(
            (17.0..23.0).contains(&arrows) && (0.30..0.38).contains(&share),
            "{arrows} arrows, {share} squares"
        );
    }
}
