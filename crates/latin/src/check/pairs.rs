//! The fast pass, which only says whether there is a fault.

use crate::Square;

/// A mark for each pair of numbers below the order. n² cells that set all n² marks repeat no pair.
pub(super) struct Pairs {
    order: usize,
    is_seen: Vec<u8>,
}

impl Pairs {
    pub(super) fn new(order: usize) -> Self {
        Self { order, is_seen: vec![0; order * order] }
    }

    fn has_all(&mut self, mark: impl FnOnce(&mut [u8])) -> bool {
        self.is_seen.fill(0);
        mark(&mut self.is_seen);
        self.is_seen.iter().fold(1, |all, mark| all & mark) == 1
    }

    pub(super) fn is_latin(&mut self, square: &Square) -> bool {
        let (order, cells) = (self.order, &square.cells);
        square.symbols.len() == order
            && self.has_all(|seen| {
                for (row, seen) in cells.rows().zip(seen.chunks_mut(order)) {
                    row.iter().for_each(|&symbol| seen[usize::from(symbol)] = 1);
                }
            })
            && self.has_all(|seen| {
                // A band of columns at a time keeps its marks in the cache.
                for (band, seen) in seen.chunks_mut(64 * order).enumerate() {
                    for row in cells.rows() {
                        for (&symbol, seen) in row[64 * band..].iter().zip(seen.chunks_mut(order)) {
                            seen[usize::from(symbol)] = 1;
                        }
                    }
                }
            })
    }

    pub(super) fn are_orthogonal(&mut self, first: &Square, second: &Square) -> bool {
        let order = self.order;
        [first, second].iter().all(|square| square.symbols.len() == order)
            && self.has_all(|seen| {
                // The places of a run of pairs are worked out first, which the compiler vectorises.
                let mut places = [0u32; 256];
                for (a, b) in
                    first.cells.values().chunks(256).zip(second.cells.values().chunks(256))
                {
                    for ((place, &a), &b) in places.iter_mut().zip(a).zip(b) {
                        *place = u32::from(a) * u32::from(order as u16) + u32::from(b);
                    }
                    let (eights, rest) = places[..a.len()].as_chunks::<8>();
                    for eight in eights {
                        eight.iter().for_each(|&place| seen[place as usize] = 1);
                    }
                    rest.iter().for_each(|&place| seen[place as usize] = 1);
                }
            })
    }
}

/// How many squares [`are_orthogonal_to_earlier`] takes at once.
pub(super) const ABREAST: usize = 8;

/// Whether the squares are many, and small enough for a symbol to be one bit of a word.
pub(super) fn go_abreast(squares: &[Square]) -> bool {
    let fits = |square: &Square| square.order() <= 64 && square.symbols.len() == square.order();
    squares.len() >= ABREAST && squares.iter().all(fits)
}

/// Whether each symbol of a square meets every symbol of those that follow it, for the [`ABREAST`]
/// followers from `start` on. They lie side by side, so vector instructions take them together.
pub(super) fn are_orthogonal_to_earlier(squares: &[Square], start: usize) -> bool {
    let (order, end) = (squares[0].order(), squares.len().min(start + ABREAST));
    let mut bits = vec![[0u64; ABREAST]; order * order];
    for (lane, square) in squares[start..end].iter().enumerate() {
        bits.iter_mut()
            .zip(square.cells.values())
            .for_each(|(bits, symbol)| bits[lane] = 1 << symbol);
    }
    squares[..end - 1].iter().enumerate().all(|(first, square)| {
        let mut met = [[0u64; ABREAST]; 64];
        for (&symbol, bits) in square.cells.values().iter().zip(&bits) {
            let met = &mut met[usize::from(symbol) % 64];
            (0..ABREAST).for_each(|lane| met[lane] |= bits[lane]);
        }
        let lanes = (first + 1).saturating_sub(start)..end - start;
        met[..order]
            .iter()
            .flat_map(|met| &met[lanes.clone()])
            .all(|met| met.count_ones() as usize == order)
    })
}
