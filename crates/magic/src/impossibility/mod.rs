//! Why a task has no square, where that takes no search: a clue, a line, a theorem or its set.

mod set;
#[cfg(test)]
mod tests;
pub(crate) mod theorems;

use quadrat_core::{pick, say, with_decimal_mark};

use crate::task::Task;
use crate::{Line, Number};

impl Task {
    /// Why there is no square, where that takes no search.
    pub(crate) fn why_impossible(&self) -> Option<String> {
        let (order, show) =
            (self.order(), |number: &Number| with_decimal_mark(self.spelling.apply(number)));
        if let Err(cell) = self.unused() {
            let clue = self.partial.0[cell].as_ref()?;
            let fault = if self.set.as_ref()?.contains(clue) {
                pick(
                    "is used more often than the set has it",
                    "aparece mais vezes do que no conjunto",
                )
            } else {
                pick("is not in the set", "não está no conjunto")
            };
            return Some(say!("the {} at {cell} {fault}", "o {} da {cell} {fault}", show(clue)));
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
