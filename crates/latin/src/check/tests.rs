use std::collections::HashSet;

use quadrat_core::StableRng;

use super::*;
use crate::{ReadOptions, mols, read_squares};

fn problems_of(text: &str) -> Vec<Problem> {
    let read = read_squares(text, &ReadOptions::default()).unwrap();
    let squares: Vec<_> = read.into_iter().map(|square| square.value).collect();
    check(&squares, &Budget::unlimited()).unwrap().problems
}

#[test]
fn each_fault_names_its_cells() {
    let problems = problems_of("a b c; b c a; c a c");
    assert_eq!(
        problems.iter().map(|problem| problem.rule).collect::<Vec<_>>(),
        [Rule::Row, Rule::Column]
    );
    assert_eq!(problems[0].cells, [Cell::new(2, 0), Cell::new(2, 2)]);
    assert_eq!(problems_of("1 2; 2 3")[0].rule, Rule::Symbols);
    let problems = problems_of("12/21\n\nab/ba");
    assert_eq!(
        (problems[0].rule, &problems[0].cells[..]),
        (Rule::Orthogonal, &[Cell::new(0, 0), Cell::new(1, 1)][..])
    );
}

#[test]
fn it_agrees_with_sets_of_pairs_on_damaged_squares() {
    let mut rng = StableRng::new(3);
    for round in 0..200 {
        let order = [3, 4, 5, 7, 67][round % 5];
        let mut squares = mols(order, Some(2), &Budget::unlimited()).unwrap().squares;
        let line = rng.below(order);
        let [a, b] = [0, 1].map(|_| rng.below(order));
        let cells = &mut squares[round % 2].cells;
        // Swapping two cells of a row breaks columns; swapping two rows breaks only pairs.
        for place in if round % 3 == 0 { line..line + 1 } else { 0..order } {
            let [a, b] = [a, b].map(|end| {
                if round % 3 == 0 { Cell::new(place, end) } else { Cell::new(end, place) }
            });
            (cells[a], cells[b]) = (cells[b], cells[a]);
        }
        let layer = |index: usize, cell: Cell| match index {
            0 => cell.row,
            1 => cell.column,
            _ => squares[index - 2].cells[cell].into(),
        };
        let expected = (0..4).all(|i| {
            (0..i).all(|j| {
                squares[0]
                    .cells
                    .cells()
                    .map(|cell| (layer(i, cell), layer(j, cell)))
                    .collect::<HashSet<_>>()
                    .len()
                    == order * order
            })
        });
        assert_eq!(check(&squares, &Budget::unlimited().with_threads(2)).unwrap().valid, expected);
    }
}

#[test]
fn a_large_set_fails_wherever_two_rows_of_one_square_are_swapped() {
    for order in [9, 11, 64] {
        let budget = Budget::unlimited();
        let sound = mols(order, None, &budget).unwrap().squares;
        assert!(check(&sound, &budget).unwrap().valid);
        for damaged in [0, 3, order - 2] {
            let mut squares = sound.clone();
            let cells = &mut squares[damaged].cells;
            for [a, b] in (0..order).map(|column| [1, 2].map(|row| Cell::new(row, column))) {
                (cells[a], cells[b]) = (cells[b], cells[a]);
            }
            let problems = check(&squares, &budget).unwrap().problems;
            assert!(
                problems[0].rule == Rule::Orthogonal
                    && problems[0].squares.contains(&(damaged + 1))
            );
        }
    }
}

#[test]
fn any_two_equal_squares_spoil_a_large_set() {
    let sound = mols(19, None, &Budget::unlimited()).unwrap().squares;
    for (first, second) in (0..18).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let mut squares = sound.clone();
        squares[second] = sound[first].clone();
        let problems = check(&squares, &Budget::unlimited()).unwrap().problems;
        assert_eq!(problems[0].squares, [first + 1, second + 1]);
    }
}
