use std::collections::BTreeSet;

use quadrat_core::{Budget, Error, Existence, Goal, Shard, StableRng, Status};

use crate::{Completion, Partial, Property, Recipe, Rules, check, complete, count, make};

fn rules(pool: &str, sum: Option<i64>) -> Rules {
    Rules { pool: pool.parse().ok(), sum: sum.map(Into::into), ..Rules::default() }
}

fn completed(text: &str, rules: &Rules) -> Completion {
    complete(&text.parse().unwrap(), rules, Goal::Uniqueness, &Budget::unlimited()).unwrap()
}

/// Every square of order 3 is its centre plus and minus a, b, a + b and a − b.
fn all_of_order_three(members: &BTreeSet<i64>) -> Vec<[i64; 9]> {
    let triples = members.iter().flat_map(|&c| {
        members.iter().flat_map(move |&p| members.iter().map(move |&q| (c, p - c, q - c)))
    });
    let squares = triples
        .map(|(c, a, b)| [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a].map(|step| c + step));
    squares.filter(|square| BTreeSet::from(*square).intersection(members).count() == 9).collect()
}

#[test]
fn counts_and_verdicts_agree_with_the_formula_of_order_three() {
    let mut rng = StableRng::new(2);
    for round in 0..60 {
        let members: BTreeSet<_> = (-5..25).filter(|_| rng.below(10) < 6).collect();
        let pool = Vec::from_iter(members.iter().map(i64::to_string)).join(",");
        let sum = (round % 2 == 0).then(|| 3 * (5 + rng.below(9) as i64));
        let corner = *members.iter().nth(rng.below(members.len())).unwrap();
        let expected = all_of_order_three(&members)
            .into_iter()
            .filter(|square| square[0] == corner && sum.is_none_or(|sum| sum == 3 * square[4]))
            .count();
        let (text, rules) = (format!("{corner} . .; . . .; . . ."), rules(&pool, sum));
        let census = count(&text.parse().unwrap(), &rules, &Budget::unlimited()).unwrap();
        assert_eq!(census.count.count, expected as u128, "{text} from {pool}");
        assert_eq!(completed(&text, &rules).verdict.solutions.len(), expected.min(2));
    }
}

#[test]
fn endless_pools_are_counted_where_the_sum_bounds_them() {
    let counted = |order, rules: &Rules, budget: &Budget| {
        count(&Partial::empty(order).unwrap(), rules, budget)
    };
    let whole = Budget::unlimited();
    // The least sum of nine primes is 177 (OEIS A164843), and only 1 to 16 make 34.
    for (order, pool, sum, classes) in
        [(3, "primes", 171, 0), (3, "primes", 177, 1), (4, "positive", 34, 880)]
    {
        assert_eq!(
            counted(order, &rules(pool, Some(sum)), &whole).unwrap().up_to_symmetry,
            Some(classes)
        );
    }
    let shard = |part| {
        let budget = Budget::unlimited().with_shard(Shard::new(part, 3).unwrap());
        counted(3, &rules("positive", Some(60)), &budget).unwrap().count.count as usize
    };
    let all = all_of_order_three(&(1..40).collect());
    assert_eq!(
        (1..=3).map(shard).sum::<usize>(),
        all.iter().filter(|square| square[4] == 20).count()
    );
    assert!(matches!(counted(3, &rules("primes", None), &whole), Err(Error::Invalid(_))));
}

#[test]
fn a_birthday_square_has_different_small_positive_numbers() {
    let completion = completed("25 12 19 90; . . . .; . . . .; . . . .", &rules("positive", None));
    for square in &completion.verdict.solutions {
        let numbers: BTreeSet<_> =
            square.0.values().iter().map(|number| number.to_i64().unwrap()).collect();
        assert!(check(square).magic && numbers.len() == 16, "{square}");
        assert!(
            numbers.iter().all(|number| (1..=70).contains(number) || *number == 90),
            "{square}"
        );
    }
    assert_eq!(completion.verdict.status, Status::Multiple);
}

#[test]
fn what_the_sums_forbid_is_none_even_in_an_endless_pool() {
    for (text, pool, reason) in [
        ("4 5 6; . . .; . . .", "positive", "a clue already"),
        ("1 2 30; . . .; . . .", "positive", "not in the pool"),
        (". . .; . 9 .; . . .", "1..5", "too few"),
        ("2 . .; . . .; . . .", "primes", "are odd"),
        (". .; . .", "primes", ""),
    ] {
        let completion = completed(text, &rules(pool, None));
        assert_eq!(completion.verdict.status, Status::None, "{text}");
        assert!(completion.reason.as_ref().unwrap().contains(reason), "{:?}", completion.reason);
    }
}

#[test]
fn squares_are_made_of_a_pool() {
    let pandiagonal = Rules { properties: vec![Property::Pandiagonal], ..rules("primes", None) };
    let others = [
        (4, pandiagonal),
        (6, rules("1..40", Some(120))),
        (5, rules("primes", Some(1001))),
        (3, rules("0.5,1..9", None)),
    ];
    for (order, rules) in (3..=7).map(|order| (order, rules("primes", None))).chain(others) {
        let made =
            make(&Recipe { rules: rules.clone(), ..Recipe::new(order) }, &Budget::unlimited())
                .unwrap();
        assert_eq!(made.status, Existence::Found, "{order}");
        let (square, pool) = (made.square.unwrap().to_square(), rules.pool.unwrap());
        assert!(
            check(&square).magic && check(&square).distinct && pool.holds(square.0.values().iter())
        );
    }
}

#[test]
fn a_sum_beyond_the_total_of_the_pool_is_refuted_without_search() {
    let budget = Budget::unlimited().with_step_limit(200_000);
    let status = |pool: &str, sum: i64| {
        let rules = Rules { pool: pool.parse().ok(), sum: Some(sum.into()), ..Rules::default() };
        let empty = crate::Partial::empty(5).unwrap();
        complete(&empty, &rules, Goal::FirstSolution, &budget).unwrap().verdict.status
    };
    for (pool, sum) in [("1..25", 64), ("1..30", 91), ("positive", 64), ("primes", 100)] {
        assert_eq!(status(pool, sum), Status::None, "{pool} {sum}");
    }
    for (pool, sum) in [("1..25", 65), ("1..30", 90), ("positive", 65)] {
        assert_ne!(status(pool, sum), Status::None, "{pool} {sum}");
    }
}
