//! Cells, directions and rectangular grids.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::say;

/// A position on a grid, counted from 0.
///
/// Text and JSON count from 1, as people do: `Cell::new(0, 2)` is shown as `row 1, column 3` and
/// serialised as `[1, 3]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The direction of `other`, if the two cells share a side.
    pub fn direction_to(self, other: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == Some(other))
    }

    fn step(self, direction: Direction) -> Option<Cell> {
        let Cell { row, column } = self;
        Some(match direction {
            Direction::Up => Cell::new(row.checked_sub(1)?, column),
            Direction::Down => Cell::new(row.checked_add(1)?, column),
            Direction::Left => Cell::new(row, column.checked_sub(1)?),
            Direction::Right => Cell::new(row, column.checked_add(1)?),
        })
    }

    fn counted_from_one(self) -> [usize; 2] {
        [self.row.saturating_add(1), self.column.saturating_add(1)]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.counted_from_one();
        f.write_str(&say!("row {row}, column {column}", "linha {row}, coluna {column}"))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counted_from_one().serialize(serializer)
    }
}

/// One of the four sides of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// A rectangle of values, indexed by [`Cell`]. Indexing outside it panics; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid that holds `value` everywhere.
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(width, height, |_| value.clone())
    }

    /// A grid that holds `value_at(cell)` in each cell, asked for in reading order.
    pub fn from_fn(width: usize, height: usize, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        values.extend(reading_order(width, height).map(value_at));
        Self { width, height, values }
    }

    /// A square of `values` in reading order. It panics unless there are `order` times `order`.
    pub fn square(order: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), order * order, "the values do not fill the square");
        Self { width: order, height: order, values }
    }

    /// The values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `cell` lies on the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The value at `cell`, or `None` outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        reading_order(self.width, self.height)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width.max(1))
    }

    /// The cell beside `cell` in `direction`, or `None` past the edge.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        cell.step(direction).filter(|&next| self.contains(next))
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// A grid of the same size with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let values = self.values.iter().map(convert).collect();
        Grid { width: self.width, height: self.height, values }
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is outside the grid");
        cell.row * self.width + cell.column
    }
}

fn reading_order(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_do_not_wrap_round_the_edge() {
        let grid = Grid::filled(3, 2, ());
        let beside: Vec<_> = grid.neighbours(Cell::new(0, 2)).collect();
        assert_eq!(beside, [Cell::new(1, 2), Cell::new(0, 1)]);
        assert_eq!(grid.get(Cell::new(0, 3)), None);
    }

    #[test]
    fn people_count_from_one() {
        assert_eq!(Cell::new(0, 2).to_string(), "row 1, column 3");
    }
}
