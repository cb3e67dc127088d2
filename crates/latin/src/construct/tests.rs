use std::collections::{BTreeMap, HashSet};

use quadrat_core::{Cell, Error};

use super::*;

fn build_all(order: usize, count: Option<usize>) -> Mols {
    mols(order, count, &Budget::unlimited()).unwrap()
}

#[test]
fn every_order_to_100_reaches_the_handbook() {
    // Later records at these orders rest on data that is not published in a form that we have.
    let handbook = BTreeMap::from([(35, 5), (48, 8), (63, 6)]);
    for row in table(2..=100).unwrap() {
        let set = build_all(row.order, None);
        assert_eq!(set.squares.len(), row.builds);
        assert_eq!(
            Some(row.builds),
            handbook.get(&row.order).copied().or(row.best_known),
            "order {}",
            row.order
        );
    }
}

#[test]
fn each_kind_of_plan_is_built_as_the_table_claims() {
    let mut built = BTreeMap::<String, usize>::new();
    for row in table(101..=599).unwrap() {
        let first_step = row.recipe.split(';').next().unwrap();
        let method: String = first_step
            .split(" by ")
            .nth(1)
            .unwrap()
            .chars()
            .filter(|c| !c.is_ascii_digit())
            .collect();
        let times = built.entry(method).or_default();
        if *times < 3 || first_step.contains("matrix") {
            let count = row.builds.min(20);
            assert_eq!(build_all(row.order, Some(count)).squares.len(), count, "{}", row.recipe);
            *times += 1;
        }
        assert!(Some(row.builds) <= row.best_known, "order {}", row.order);
    }
    assert!(built.len() >= 9, "{built:?}");
}

#[test]
fn all_sets_of_the_preprint_are_built_in_full() {
    let records = published::records(include_str!("data/records.txt"));
    let sizes: Vec<_> =
        records.map(|record| (record.order(), record.first("squares").parse().unwrap())).collect();
    assert_eq!(sizes.len(), 33);
    for (order, squares) in sizes {
        let set = build_all(order, Some(squares));
        assert_eq!((set.squares.len(), set.best_known), (squares, Some(squares)), "order {order}");
        assert!(set.best_known_source.unwrap().contains("preprint of November 2026"));
    }
}

#[test]
fn the_known_bound_is_reached_at_all_but_eleven_orders_below_600() {
    let rows = table(2..=599).unwrap();
    let short = rows.iter().filter(|row| Some(row.builds) < row.best_known).map(|row| row.order);
    assert_eq!(Vec::from_iter(short), [35, 48, 63, 108, 201, 336, 360, 365, 393, 429, 501]);
    // One order for each construction that SageMath has and the first nine lack, and each of their forms.
    for order in [158, 189, 253, 357, 520, 185, 205, 254, 135, 120, 408, 560] {
        let builds = rows[order - 2].builds;
        for count in [1, builds - 1, builds] {
            assert_eq!(build_all(order, Some(count)).squares.len(), count);
        }
    }
}

#[test]
fn every_published_vector_is_sound() {
    let planner = Planner::new(MAX_ORDER, &CONSTRUCTIONS);
    let mut tried = 0;
    for record in published::records(include_str!("data/vectors.txt")) {
        for line in record.all("vector").map(published::numbers) {
            let (t, entries) = (line[0], &line[1..]);
            let (m, prime) = (entries.len() - 1, (entries.len() - 1) * t + 1);
            // The definition: at each distance, the differences lie in different classes of m-th powers.
            for distance in 1..=m + 1 {
                let class = |at: usize| {
                    let difference =
                        (entries.get((at + distance) % (m + 2))? + prime - entries[at]) % prime;
                    Some((0..t).fold(1, |power, _| power * difference % prime))
                };
                let classes: HashSet<_> =
                    (0..=m).filter_map(class).filter(|&class| class != 0).collect();
                assert_eq!(classes.len(), m, "V({m},{t})");
            }
            assert!(planner.squares(prime + t) >= m.min(planner.squares(t)));
            tried += 1;
        }
    }
    assert!(tried > 100);
}

#[test]
fn there_are_pairs_and_triples_wherever_they_are_known_to_exist() {
    let planner = Planner::new(5000, &CONSTRUCTIONS);
    let with_fewer =
        |squares| (2..=5000).filter(|&order| planner.squares(order) < squares).collect::<Vec<_>>();
    assert_eq!(with_fewer(2), [2, 6]);
    assert_eq!(with_fewer(3), [2, 3, 6, 10]);
    assert_eq!(build_all(1002, Some(3)).squares.len(), 3);
}

#[test]
fn fewer_squares_come_from_the_same_plans() {
    for order in 1..=100 {
        let set = mols(order, Some(1), &Budget::unlimited());
        assert_eq!(set.map(|set| set.squares.len()), Ok(1), "order {order}");
    }
}

#[test]
fn impossible_is_not_unknown() {
    let status = |order, count| build_all(order, Some(count)).status;
    for (order, count) in [(2, 2), (6, 2), (4, 4), (10, 9), (10, 7), (14, 13), (21, 20), (307, 307)]
    {
        assert_eq!(status(order, count), Existence::None, "{count} of order {order}");
    }
    for (order, count) in [(10, 3), (10, 6), (12, 11), (18, 17), (35, 6)] {
        assert_eq!(status(order, count), Existence::Unknown, "{count} of order {order}");
    }
    assert!(matches!(mols(4999, None, &Budget::unlimited()), Err(Error::TooLarge(_))));
}

#[test]
fn the_greedy_method_gives_the_classroom_squares() {
    let made = greedy(4, None, &Budget::unlimited()).unwrap();
    let expected = ["1234/2143/3412/4321", "1234/3412/4321/2143", "1234/4321/2143/3412"];
    assert_eq!(made.set.squares, expected.map(|text| text.parse().unwrap()));
    let renamings: Vec<_> = made
        .renamings
        .iter()
        .map(|renaming| (renaming.square, renaming.symbols.names().collect()))
        .collect();
    assert_eq!(renamings, [(2, "γδβα".to_owned()), (3, "dabc".to_owned())]);
    assert!(greedy(1, Some(200), &Budget::unlimited()).is_err());
    let stuck = greedy(3, None, &Budget::unlimited()).unwrap();
    assert_eq!(
        (stuck.set.status, stuck.stuck),
        (Existence::Unknown, Some(Stuck { square: 1, symbol: 2, row: 3 }))
    );
}

#[test]
fn the_cards_are_right_on_the_diagonals_too() {
    for square in cards().unwrap().squares {
        for column_in in [|row| row, |row| 3 - row] {
            let diagonal: HashSet<_> =
                (0..4).map(|row| square.symbol(Cell::new(row, column_in(row)))).collect();
            assert_eq!(diagonal.len(), 4);
        }
    }
}
