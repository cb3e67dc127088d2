//! A grid that is indexed by [`Place`].

use super::place::Place;

/// A value for each cell, and for a margin of one cell round the board.
#[derive(Clone, Debug)]
pub(crate) struct PlaceMap<T> {
    stride: usize,
    values: Vec<T>,
}

impl<T: Copy> PlaceMap<T> {
    pub(crate) fn new(width: usize, height: usize, value: T) -> Self {
        Self { stride: width + 1, values: vec![value; (width + 1) * (height + 2)] }
    }

    /// The values above, left of, right of and below `place`.
    pub(crate) fn around(&self, place: Place) -> [T; 4] {
        let at = self.offset(place);
        [at - self.stride, at - 1, at + 1, at + self.stride].map(|beside| self.values[beside])
    }

    fn offset(&self, place: Place) -> usize {
        (place.row() + 1) * self.stride + place.column()
    }
}

impl<T: Copy> std::ops::Index<Place> for PlaceMap<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self.values[self.offset(place)]
    }
}

impl<T: Copy> std::ops::IndexMut<Place> for PlaceMap<T> {
    fn index_mut(&mut self, place: Place) -> &mut T {
        let offset = self.offset(place);
        &mut self.values[offset]
    }
}
