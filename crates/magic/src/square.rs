//! Squares of numbers, full or with blanks.

use std::fmt;

use quadrat_core::{
    Error, Fingerprint, Grid, RowsOf, Symmetry, pick, require_order, require_square,
};
use serde::{Serialize, Serializer};

use crate::{Line, MAX_ORDER, Number};

/// A square with a number in each cell, magic or not. In JSON it is a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) Grid<Number>);

/// A partly filled square. In JSON a blank is `null`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Partial(pub(crate) Grid<Option<Number>>);

impl Square {
    /// The square of these numbers.
    pub fn new(numbers: Grid<Number>) -> Result<Self, Error> {
        require_square(&numbers, MAX_ORDER).map(|()| Self(numbers))
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.0.width()
    }

    /// Its numbers.
    pub fn numbers(&self) -> &Grid<Number> {
        &self.0
    }

    /// The sum along a line, written as the square's own numbers are.
    pub fn line_sum(&self, line: Line) -> Number {
        let numbers = line.cells(self.order()).map(|cell| &self.0[cell]);
        crate::number::Spelling::of(numbers.clone()).apply(&numbers.sum())
    }
}

impl Partial {
    /// The square with these clues.
    pub fn new(clues: Grid<Option<Number>>) -> Result<Self, Error> {
        require_square(&clues, MAX_ORDER).map(|()| Self(clues))
    }

    /// A square with no clues, of an order that can be searched.
    pub fn empty(order: usize) -> Result<Self, Error> {
        require_order(order, 1..=crate::MAX_SEARCHED_ORDER, pick("search", "a busca"))
            .map(|()| Self(Grid::filled(order, order, None)))
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.0.width()
    }

    /// Its clues.
    pub fn clues(&self) -> &Grid<Option<Number>> {
        &self.0
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = &Number> + Clone {
        self.0.values().iter().flatten()
    }

    /// The square, if there is no blank.
    pub fn to_square(&self) -> Option<Square> {
        let numbers = self.0.values().iter().cloned().collect::<Option<_>>()?;
        Some(Square(Grid::square(self.order(), numbers)))
    }
}

impl From<Square> for Partial {
    fn from(square: Square) -> Self {
        Self(square.0.map(|number| Some(number.clone())))
    }
}

/// The square on one line: `2 9 4; 7 5 3; 6 1 8`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RowsOf(&self.0, |number| number).fmt(f)
    }
}

/// The square on one line: `8 . .; . 5 .; . . 2`.
impl fmt::Display for Partial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RowsOf(&self.0, |clue: &Option<Number>| {
            clue.as_ref().map_or(".".to_owned(), Number::to_string)
        })
        .fmt(f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RowsOf(&self.0, |number| number).serialize(serializer)
    }
}

impl Serialize for Partial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RowsOf(&self.0, |clue| clue).serialize(serializer)
    }
}

impl Fingerprint for Partial {
    fn fingerprint(&self) -> String {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.0.transformed(symmetry));
        images.min().map(|clues| Self(clues).to_string()).unwrap_or_default()
    }
}

/// A square in all its orientations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Symmetries {
    /// The square turned clockwise by 0 to 3 quarters, and then its mirror image likewise.
    pub squares: Vec<Square>,
    /// Frénicle's form: the smallest corner is top left, and the cell to its right is smaller than
    /// the one below it. Ties are broken by the later cells in reading order.
    pub standard_form: Square,
}

/// Turns and mirrors a square, up to order 1000.
pub fn symmetries(square: &Square) -> Result<Symmetries, Error> {
    require_order(square.order(), 1..=1000, pick("turn and mirror", "girar e espelhar"))?;
    let turns = |first: Grid<Number>| {
        std::iter::successors(Some(first), |grid| Some(grid.transformed(Symmetry::QuarterTurn)))
            .take(4)
    };
    let squares: Vec<_> = turns(square.0.clone())
        .chain(turns(square.0.transformed(Symmetry::MirrorLeftRight)))
        .map(Square)
        .collect();
    Ok(Symmetries { standard_form: squares.iter().min().unwrap_or(square).clone(), squares })
}
