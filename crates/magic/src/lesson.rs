//! The classroom lesson on the square of order 3, worked out for any nine numbers.

use quadrat_core::{Budget, Error, Language, say};
use serde::Serialize;

use crate::task::Task;
use crate::{Explanation, Number, Numbers, Partial, Rules, Square, explain};

/// The answers of the lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// A third of the total.
    pub sum: Number,
    /// The search for the groups, from the least number up.
    pub starts: Vec<Start>,
    /// The families, and the steps from them to the square.
    pub explanation: Explanation,
    /// The square turned anticlockwise by 0 to 3 quarters, and then its mirror image likewise. Empty
    /// if the numbers make no square.
    pub squares: Vec<Square>,
}

/// The search for the groups with one least number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Start {
    /// That number.
    pub least: Number,
    /// With each second number, for as long as the third would be larger.
    pub tries: Vec<Attempt>,
}

/// Two of the numbers, and the third that they need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Attempt {
    /// In ascending order.
    pub numbers: [Number; 3],
    /// Whether the third is one of the nine.
    pub is_group: bool,
}

/// Works the lesson out for nine different `numbers`.
pub fn lesson(numbers: &Numbers, language: Language) -> Result<Lesson, Error> {
    let rules = Rules { numbers: Some(numbers.clone()), ..Rules::default() };
    let empty = Partial::empty(3)?;
    let task = Task::new(&empty, &rules)?;
    let different = task.set.as_ref().filter(|set| set.is_sorted_by(|a, b| a < b));
    let (set, sum) = different.zip(task.sum_of_set()).ok_or_else(|| {
        Error::Invalid(say!(
            "the lesson needs nine different numbers",
            "a aula precisa de nove números diferentes"
        ))
    })?;
    let start = |index: usize| {
        let attempt = |second: &Number| {
            let third = &sum - &set[index] - second;
            let numbers = [&set[index], second, &third].map(|number| task.spelling.apply(number));
            (third > *second).then(|| Attempt { numbers, is_group: set.contains(&third) })
        };
        let tries: Vec<_> = set[index + 1..].iter().map_while(attempt).collect();
        (!tries.is_empty()).then(|| Start { least: task.spelling.apply(&set[index]), tries })
    };
    let explanation = explain(&empty, &rules, language, &Budget::unlimited())?;
    let anticlockwise =
        [0, 3, 2, 1, 4, 7, 6, 5].iter().filter_map(|&index| explanation.squares.get(index));
    Ok(Lesson {
        starts: (0..set.len()).map_while(start).collect(),
        squares: anticlockwise.cloned().collect(),
        sum: task.spelling.apply(&sum),
        explanation,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taught(numbers: &str) -> Lesson {
        lesson(&numbers.parse().unwrap(), Language::English).unwrap()
    }

    #[test]
    fn the_squares_come_in_the_order_of_the_classroom_text() {
        let digits = |square: &Square| square.to_string().replace([' ', ';'], "");
        assert_eq!(
            Vec::from_iter(taught("1..9").squares.iter().map(digits)).join(" "),
            "294753618 438951276 816357492 672159834 492357816 276951438 618753294 834159672"
        );
    }

    #[test]
    fn the_search_finds_the_groups_of_the_families() {
        for (numbers, groups) in
            [("1..9", 8), ("1..3,5..7,9..11", 8), ("1..8,12", 6), ("1..8,100", 0)]
        {
            let Lesson { starts, explanation, .. } = taught(numbers);
            let found = starts.iter().flat_map(|start| &start.tries).filter(|tried| tried.is_group);
            let in_families = explanation.families.unwrap().values().map(Vec::len).sum::<usize>();
            assert_eq!((found.count(), in_families), (groups, 3 * groups));
        }
        assert_eq!(taught("1..9").starts[0].tries[0].numbers, [1, 2, 12].map(Number::from));
        assert!(lesson(&"1..8,8".parse().unwrap(), Language::English).is_err());
    }
}
