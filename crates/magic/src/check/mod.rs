//! The checker. It works from the definitions, a row or two at a time, and shares nothing with the
//! constructions or the searches.

use std::collections::BTreeMap;

use quadrat_core::CheckerVeto;
use serde::Serialize;

use crate::number::{Exact, Spelling};
use crate::task::{Task, normal_sum};
use crate::{Line, Number, Property, Square};

/// What kind of square this is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Whether its rows, columns and two diagonals have one sum. Its numbers may repeat.
    pub magic: bool,
    /// That sum. Otherwise, the one that 1 to n² need if it has these, or else its commonest.
    pub sum: Number,
    /// What else it is. Only a magic square is called more than normal and semi-magic.
    pub properties: Vec<Property>,
    /// The lines with another sum.
    pub problems: Vec<Problem>,
    /// Whether no number is in it twice.
    pub distinct: bool,
    /// For a normal magic square of order 4, Dudeney's group, from 1 to 12.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dudeney_group: Option<usize>,
}

/// A line with the wrong sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The line.
    pub line: Line,
    /// The sum that it has.
    pub sum: Number,
}

/// Classifies a square.
pub fn check(square: &Square) -> Check {
    let (order, sums) = (square.order(), line_sums(square, 1));
    let is_normal = is_normal(square);
    let mut tally = BTreeMap::new();
    sums.iter().for_each(|sum| *tally.entry(sum).or_insert(0) += 1);
    let commonest = sums.iter().rev().max_by_key(|sum| tally[sum]).cloned();
    let sum = commonest.filter(|_| !is_normal).unwrap_or_else(|| normal_sum(order));
    let spelling = Spelling::of(square.0.values());
    let wrong = Line::all(order).zip(&sums).filter(|(_, own)| **own != sum);
    let problems: Vec<_> =
        wrong.map(|(line, sum)| Problem { line, sum: spelling.apply(sum) }).collect();
    let magic = problems.is_empty();
    let holds = |&property: &Property| match property {
        Property::Normal => is_normal,
        Property::SemiMagic => are_equal(&sums[..2 * order]),
        _ => magic && has(square, property, true),
    };
    let properties = Property::ALL.iter().copied().filter(holds).collect();
    let distinct = is_normal || {
        let mut sorted: Vec<_> = square.0.values().iter().collect();
        sorted.sort_unstable();
        sorted.windows(2).all(|pair| pair[0] != pair[1])
    };
    let dudeney_group =
        (magic && is_normal && order == 4).then(|| crate::dudeney::group(square)).flatten();
    Check { magic, sum: spelling.apply(&sum), properties, problems, distinct, dudeney_group }
}

/// A square that gives its rows on demand, and so need never be held.
pub(crate) trait Rows {
    type Value: Exact;

    fn order(&self) -> usize;

    /// Replaces `values` by the row.
    fn row(&self, row: usize, values: &mut Vec<Self::Value>);
}

impl Rows for Square {
    type Value = Number;

    fn order(&self) -> usize {
        self.0.width()
    }

    fn row(&self, row: usize, values: &mut Vec<Number>) {
        self.0.values()[row * self.order()..][..self.order()].clone_into(values);
    }
}

/// Passes a square that is magic and has `properties`, or vetoes it.
pub(crate) fn verify<R: Rows>(square: &R, properties: &[Property]) -> Result<(), CheckerVeto> {
    let with_diagonals = !properties.contains(&Property::SemiMagic);
    if !has_equal_lines(square, 1, with_diagonals) {
        return Err(CheckerVeto::new("The lines have different sums."));
    }
    match properties.iter().find(|&&property| !has(square, property, with_diagonals)) {
        Some(property) => Err(CheckerVeto::new(format!("The square is not {}.", property.name()))),
        None => Ok(()),
    }
}

/// The same, and it must keep the clues and have the task's numbers and sum.
pub(crate) fn verify_answer(square: &Square, task: &Task) -> Result<(), CheckerVeto> {
    verify(square, &task.properties)?;
    let mut numbers = square.0.values().to_vec();
    let keeps_clues = task
        .partial
        .0
        .values()
        .iter()
        .zip(&numbers)
        .all(|(clue, number)| clue.as_ref().is_none_or(|clue| clue == number));
    let has_sum =
        task.sum.as_ref().is_none_or(|sum| *sum == numbers[..square.order()].iter().sum());
    numbers.sort_unstable();
    if keeps_clues && has_sum && task.set.as_ref().is_none_or(|set| *set == numbers) {
        return Ok(());
    }
    Err(CheckerVeto::new(
        "The square has other clues, other numbers or another sum than were asked for.",
    ))
}

/// The square's lines must be known to have one sum.
fn has<R: Rows>(square: &R, property: Property, with_diagonals: bool) -> bool {
    let order = square.order();
    match property {
        Property::Normal => is_normal(square),
        Property::SemiMagic => true,
        Property::Associative => has_even_groups(
            square,
            |row| order - 1 - row,
            |own, other, at| own[at].clone() + &other[order - 1 - at],
        ),
        Property::Pandiagonal => is_pandiagonal(square),
        Property::MostPerfect => {
            let next = |at: usize| if at + 1 == order { 0 } else { at + 1 };
            order.is_multiple_of(4)
                && has_even_groups(square, next, |own, other, at| {
                    own[at].clone() + &own[next(at)] + &other[at] + &other[next(at)]
                })
                && has_even_groups(
                    square,
                    |row| (row + order / 2) % order,
                    |own, other, at| own[at].clone() + &other[(at + order / 2) % order],
                )
        }
        Property::Bimagic => has_equal_lines(square, 2, with_diagonals),
        Property::Trimagic => (2..=3).all(|power| has_equal_lines(square, power, with_diagonals)),
    }
}

fn are_equal<T: Eq>(sums: &[T]) -> bool {
    sums.iter().all(|sum| *sum == sums[0])
}

fn has_equal_lines<R: Rows>(square: &R, power: usize, with_diagonals: bool) -> bool {
    // Two rows nearly always tell, and the powers of a large square are slow.
    let (order, mut values) = (square.order(), Vec::new());
    let first_rows = [0, order / 2].map(|row| {
        square.row(row, &mut values);
        values.iter().fold(R::Value::from(0), |sum, value| sum + &value.power(power))
    });
    are_equal(&first_rows)
        && are_equal(&line_sums(square, power)[..2 * order + 2 * usize::from(with_diagonals)])
}

/// In the order of [`Line::all`].
fn line_sums<R: Rows>(square: &R, power: usize) -> Vec<R::Value> {
    let (order, mut values) = (square.order(), Vec::new());
    let mut sums = vec![R::Value::from(0); 2 * order + 2];
    for row in 0..order {
        square.row(row, &mut values);
        if power > 1 {
            values.iter_mut().for_each(|value| *value = value.power(power));
        }
        sums[row] = values.iter().fold(R::Value::from(0), |sum, value| sum + value);
        add_each(&mut sums[order..], &values);
        add_each(&mut sums[2 * order..], &[values[row].clone(), values[order - 1 - row].clone()]);
    }
    sums
}

fn add_each<T: Exact>(sums: &mut [T], values: &[T]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum = sum.clone() + value);
}

fn is_normal<R: Rows>(square: &R) -> bool {
    let (cells, mut values) = (square.order().pow(2), Vec::new());
    let mut seen = vec![0u64; cells / 64 + 1];
    for row in 0..square.order() {
        square.row(row, &mut values);
        for value in &values {
            let Some(index) = value.to_index().filter(|index| (1..=cells).contains(index)) else {
                return false;
            };
            seen[index / 64] |= 1 << (index % 64);
        }
    }
    seen.iter().map(|word| word.count_ones() as usize).sum::<usize>() == cells
}

fn is_pandiagonal<R: Rows>(square: &R) -> bool {
    let (order, mut values) = (square.order(), Vec::new());
    let mut sums = vec![R::Value::from(0); 2 * order];
    for row in 0..order {
        square.row(row, &mut values);
        values.rotate_left(row);
        add_each(&mut sums, &values);
        values.rotate_right(2 * row % order);
        add_each(&mut sums[order..], &values);
    }
    // Each direction's diagonals share the total, so equal ones have the magic sum.
    are_equal(&sums)
}

/// Whether `group` has one value for every column, with each row and its `partner`.
fn has_even_groups<R: Rows>(
    square: &R,
    partner: impl Fn(usize) -> usize,
    group: impl Fn(&[R::Value], &[R::Value], usize) -> R::Value,
) -> bool {
    let (mut own, mut other, mut first) = (Vec::new(), Vec::new(), None);
    (0..square.order()).all(|row| {
        square.row(row, &mut own);
        square.row(partner(row), &mut other);
        let first = first.get_or_insert_with(|| group(&own, &other, 0));
        (0..square.order()).all(|column| group(&own, &other, column) == *first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> (bool, Vec<&'static str>) {
        let check = check(&text.parse().unwrap());
        (check.magic, check.properties.into_iter().map(Property::name).collect())
    }

    #[test]
    fn famous_squares_are_what_they_are_known_to_be() {
        assert_eq!(names("492/357/816"), (true, vec!["normal", "semi-magic", "associative"]));
        assert_eq!(
            names("7 12 1 14; 2 13 8 11; 16 3 10 5; 9 6 15 4"),
            (true, vec!["normal", "semi-magic", "pandiagonal", "most-perfect"])
        );
        assert_eq!(names("1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15"), (true, vec!["semi-magic"]));
        assert_eq!(
            names("555/555/555"),
            (true, vec!["semi-magic", "associative", "pandiagonal", "bimagic", "trimagic"])
        );
    }

    #[test]
    fn the_failing_line_is_named_with_its_sum() {
        let parker = check(&"841 1 2209; 1681 1369 1; 529 1681 841".parse().unwrap());
        assert_eq!(
            (parker.sum, parker.problems),
            (3051.into(), vec![Problem { line: Line::AntiDiagonal, sum: 4107.into() }])
        );
        assert_eq!(
            check(&"0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2".parse().unwrap()).sum.to_string(),
            "1.5"
        );
    }
}
