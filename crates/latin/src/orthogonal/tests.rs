use quadrat_core::{Budget, Goal, Grid, StableRng, Status};

use crate::{Partial, Square, Symbols, check, complete_set};

fn status(squares: &[Partial]) -> Status {
    complete_set(squares, Goal::Uniqueness, &Budget::unlimited()).unwrap().verdict.status
}

/// All 576, row by row.
fn squares_of_order_four() -> Vec<Square> {
    let digits = |number: u16| Vec::from_iter((0..4).map(|place| number >> (2 * place) & 3));
    let rows: Vec<_> =
        (0..256).map(digits).filter(|row| (0..4).all(|symbol| row.contains(&symbol))).collect();
    let mut squares = vec![Vec::new()];
    for _ in 0..4 {
        let longer = squares.iter().flat_map(|cells: &Vec<u16>| {
            let fits = |row: &&Vec<u16>| {
                cells.iter().enumerate().all(|(at, &symbol)| row[at % 4] != symbol)
            };
            rows.iter().filter(fits).map(|row| [&cells[..], row].concat()).collect::<Vec<_>>()
        });
        squares = longer.collect();
    }
    squares.into_iter().map(|cells| Square::of_digits(4, cells)).collect()
}

#[test]
fn a_pair_of_order_four_has_the_completions_that_brute_force_finds() {
    let squares = squares_of_order_four();
    let are_orthogonal = |[a, b]: &[&Square; 2]| {
        a.cells.cells().fold(0u16, |seen, cell| seen | 1 << (4 * a.cells[cell] + b.cells[cell]))
            == u16::MAX
    };
    let pairs = squares.iter().flat_map(|a| squares.iter().map(move |b| [a, b]));
    let pairs: Vec<_> = pairs.filter(are_orthogonal).collect();
    assert_eq!(pairs.len(), 6912);
    let (mut rng, mut seen) = (StableRng::new(1), [0; 3]);
    for round in 0..300 {
        let mut sources = pairs[rng.below(pairs.len())];
        if round % 3 == 0 {
            sources[1] = &squares[rng.below(squares.len())];
        }
        let clues = sources.map(|square| Partial {
            cells: Grid::from_fn(4, 4, |cell| (rng.below(10) < 3).then(|| square.cells[cell])),
            symbols: Symbols::digits(4),
        });
        let fits = |pair: &&[&Square; 2]| {
            clues.iter().zip(*pair).all(|(partial, square)| {
                partial.clues().all(|(cell, clue)| square.cells[cell] == clue)
            })
        };
        let count = pairs.iter().filter(fits).take(2).count();
        if crate::clashes_in_set(&clues).is_empty() {
            assert_eq!(
                status(&clues),
                [Status::None, Status::Unique, Status::Multiple][count],
                "{clues:?}"
            );
            seen[count] += 1;
        } else {
            assert_eq!(count, 0);
        }
    }
    assert!(seen.iter().all(|&times| times > 10), "{seen:?}");
}

#[test]
fn empty_sets_follow_the_theorems_and_the_constructions() {
    let empty = |order, count| {
        vec![Partial::new(Grid::filled(order, order, None), Symbols::digits(order)).unwrap(); count]
    };
    assert_eq!([status(&empty(6, 2)), status(&empty(4, 4))], [Status::None; 2]);
    let found =
        complete_set(&empty(10, 2), Goal::Uniqueness, &Budget::unlimited()).unwrap().verdict;
    assert_eq!(found.status, Status::Multiple);
    assert!(check(&found.solutions[1], &Budget::unlimited()).unwrap().valid);
    assert!(complete_set(&empty(40, 2), Goal::Uniqueness, &Budget::unlimited()).is_err());
}
