//! Many short lists in one allocation.

use std::ops::Index;

/// A fixed list of values for each key.
#[derive(Clone, Debug, Default)]
pub struct Lists<T> {
    starts: Vec<u32>,
    values: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Groups `(key, value)` entries by key, keeping their order. Keys are below `keys`.
    pub fn group(keys: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0u32; keys + 2];
        entries.clone().for_each(|(key, _)| starts[key + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut values = vec![T::default(); starts[keys + 1] as usize];
        entries.for_each(|(key, value)| {
            values[starts[key + 1] as usize] = value;
            starts[key + 1] += 1;
        });
        Self { starts, values }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, key: usize) -> &[T] {
        &self.values[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
