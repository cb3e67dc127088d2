//! Squares that are the table of a group, whatever the order of their rows, columns and symbols.
//!
//! Such a square has n *translations*: permutations of the columns that only rename the symbols.
//! They carry one transversal to a whole mate, and their parity can show that there is none.

use quadrat_core::say;

use crate::Square;

/// Generators of the translations that a set of squares has in common, enough to take any column
/// to any other.
pub(super) struct Translations(Vec<Vec<u16>>);

impl Translations {
    pub(super) fn of(squares: &[Square]) -> Option<Self> {
        let mut translations = Self(Vec::new());
        while let Some(target) =
            translations.images(&[0], squares[0].order()).iter().position(Option::is_none)
        {
            let translation = candidate(&squares[0], target);
            if !squares.iter().all(|square| only_renames(square, &translation)) {
                return None;
            }
            translations.0.push(translation);
        }
        Some(translations)
    }

    /// The mate whose symbols are the translates of one transversal.
    pub(super) fn mate(&self, transversal: &[u8]) -> Square {
        let order = transversal.len();
        let mut values = vec![u16::MAX; order * order];
        let transversal: Vec<_> = transversal.iter().map(|&column| column.into()).collect();
        for columns in self.images(&transversal, order).into_iter().flatten() {
            columns
                .iter()
                .enumerate()
                .for_each(|(row, &column)| values[row * order + usize::from(column)] = columns[0]);
        }
        Square::of_digits(order, values)
    }

    /// Whether `square` has these translations too, as every [`mate`](Self::mate) has.
    pub(super) fn keep(&self, square: &Square) -> bool {
        self.0.iter().all(|translation| only_renames(square, translation))
    }

    /// The images of `columns` under the group that the generators make, indexed by their first column.
    fn images(&self, columns: &[u16], order: usize) -> Vec<Option<Vec<u16>>> {
        let (mut images, mut waiting) = (vec![None; order], vec![columns.to_vec()]);
        while let Some(columns) = waiting.pop() {
            let image = &mut images[usize::from(columns[0])];
            if image.is_none() {
                waiting.extend(self.0.iter().map(|moved| {
                    columns.iter().map(|&column| moved[usize::from(column)]).collect()
                }));
                *image = Some(columns);
            }
        }
        images
    }
}

/// The only permutation that could be a translation and take column 0 to `target`.
fn candidate(square: &Square, target: usize) -> Vec<u16> {
    let (mut renamed, mut column_of) = (vec![0; square.order()], vec![0; square.order()]);
    square.cells.rows().for_each(|row| renamed[usize::from(row[0])] = row[target]);
    let first_row = &square.cells.values()[..square.order()];
    (0..).zip(first_row).for_each(|(column, &symbol)| column_of[usize::from(symbol)] = column);
    first_row.iter().map(|&symbol| column_of[usize::from(renamed[usize::from(symbol)])]).collect()
}

fn only_renames(square: &Square, translation: &[u16]) -> bool {
    let mut renamed = vec![None; square.order()];
    square.cells.rows().all(|row| {
        row.iter().zip(translation).all(|(&symbol, &to)| {
            *renamed[usize::from(symbol)].get_or_insert(row[usize::from(to)])
                == row[usize::from(to)]
        })
    })
}

/// A translation is an odd permutation exactly if the group's Sylow 2-subgroup is cyclic and not
/// trivial. The elements of such a group do not sum to zero, as those of a transversal would have to.
pub(super) fn why_no_transversal(squares: &[Square]) -> Option<String> {
    let is_odd = |translation: &Vec<u16>| {
        // All the cycles of a translation have the same length, so one of them gives the parity.
        let cycle = std::iter::successors(Some(translation[0]), |&column| {
            (column != 0).then(|| translation[usize::from(column)])
        })
        .count();
        (translation.len() - translation.len() / cycle) % 2 == 1
    };
    let is_obstructed = |square: &Square| {
        square.order().is_multiple_of(2)
            && Translations::of(std::slice::from_ref(square))
                .is_some_and(|translations| translations.0.iter().any(is_odd))
    };
    squares.iter().position(is_obstructed).map(|index| {
        say!(
            "square {} is the table of a group with a cyclic Sylow 2-subgroup, such as a cyclic group of even order, and so has no transversal (Hall and Paige, 1955)", "o quadrado {} é a tábua de um grupo com 2-subgrupo de Sylow cíclico, como um grupo cíclico de ordem par, e por isso não tem transversal (Hall e Paige, 1955)",
            index + 1
        )
    })
}
