//! Why a task has no square, where that takes no search: a clue, a line, a theorem or its set.

mod set;
#[cfg(test)]
mod tests;
pub(crate) mod theorems;

use quadrat_core::{all_of, say, with_decimal_mark};

use crate::task::Task;
use crate::{Line, Number};

const MAX_NAMED_CELLS: usize = 4;

impl Task {
    /// Why there is no square, where that takes no search.
    pub(crate) fn why_impossible(&self) -> Option<String> {
        let order = self.order();
        let show = |number: &Number| with_decimal_mark(self.spelling.apply(number));
        if let Err(cell) = self.unused() {
            let clue = self.partial.0[cell].as_ref()?;
            let clues = &self.partial.0;
            let places = clues.cells().filter(|&other| clues[other].as_ref() == Some(clue));
            return Some(if self.set.as_ref()?.contains(clue) {
                say!(
                    "the {} at {} is used more often than the set has it",
                    "o {}, em {}, aparece mais vezes do que no conjunto",
                    show(clue),
                    all_of(places.take(MAX_NAMED_CELLS).map(|place| place.to_string()))
                )
            } else {
                say!(
                    "the {} at {cell} is not in the set of numbers to be used",
                    "o {} da {cell} não está no conjunto dos números a usar",
                    show(clue)
                )
            });
        }
        if let Some((made, asked)) =
            self.sum_of_set().zip(self.sum.clone()).filter(|(made, asked)| made != asked)
        {
            return Some(say!(
                "these numbers make lines of {}, not {}",
                "com esses números cada fila soma {}, e não {}",
                show(&made),
                show(&asked)
            ));
        }
        let total = |line: Line| {
            line.cells(order).map(|cell| self.partial.0[cell].as_ref()).sum::<Option<Number>>()
        };
        let mut full = self.lines().filter_map(|line| Some((line, total(line)?)));
        let expected = match self.sum.clone().or_else(|| self.sum_of_set()) {
            Some(sum) => Some((say!("not {}", "e não {}", show(&sum)), sum)),
            None => full.next().map(|(line, sum)| {
                (say!("but {} to {}", "mas a {} soma {}", line.in_words(), show(&sum)), sum)
            }),
        };
        let wrong_line = expected.and_then(|(contrast, sum)| {
            full.find(|(_, total)| *total != sum).map(|(line, total)| {
                say!(
                    "{} sums to {}, {contrast}",
                    "a {} soma {}, {contrast}",
                    line.in_words(),
                    show(&total)
                )
            })
        });
        wrong_line.or_else(|| self.theorem_against()).or_else(|| set::why_no_square(self))
    }

    fn theorem_against(&self) -> Option<String> {
        let (order, properties) = (self.order(), &self.properties);
        let is_distinct = self.set.as_ref().is_some_and(|set| set.is_sorted_by(|a, b| a < b));
        (theorems::against_any_numbers(order, properties))
            .or_else(|| theorems::against_distinct(order, properties).filter(|_| is_distinct))
            .map(str::to_owned)
            .or_else(|| {
                theorems::against_progression(order, properties)
                    .filter(|_| self.numbers.as_progression().is_some())
            })
    }
}
