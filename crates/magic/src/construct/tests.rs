use std::collections::{BTreeMap, BTreeSet};

use quadrat_core::{Existence, StableRng};

use super::*;
use crate::Property::*;
use crate::impossibility::theorems::{against_distinct, divisor_of_sum};
use crate::{Method, Number, check};

fn made(order: usize, change: impl FnOnce(&mut Recipe)) -> Made {
    let mut recipe = Recipe::new(order);
    change(&mut recipe);
    make(&recipe, &Budget::unlimited()).unwrap()
}

fn text(made: Made) -> String {
    made.square.unwrap().to_square().to_string()
}

#[test]
fn the_default_is_octaves() {
    assert_eq!(text(made(3, |_| {})), "8 1 6; 3 5 7; 4 9 2");
    assert_eq!(text(made(4, |_| {})), "16 2 3 13; 5 11 10 8; 9 7 6 12; 4 14 15 1");
    assert!(
        text(made(6, |_| {}))
            .starts_with("35 1 6 26 19 24; 3 32 7 21 23 25; 31 9 2 22 27 20; 8 28 33 17 10 15")
    );
}

#[test]
fn each_method_has_its_properties_at_each_of_its_orders() {
    for (&method, order) in
        Method::ALL.iter().flat_map(|method| (1..=64).map(move |order| (method, order)))
    {
        if method.suits(order) {
            let check = check(
                &made(order, |recipe| recipe.method = Some(method)).square.unwrap().to_square(),
            );
            let promised = Property::ALL.iter().filter(|&&property| {
                method.gives(property, order)
                    && (order > 4 || !matches!(property, Concentric | Bordered))
            });
            assert!(
                check.magic
                    && promised.into_iter().all(|property| check.properties.contains(property)),
                "{method:?} {order}"
            );
        }
    }
}

#[test]
fn a_property_is_made_wherever_it_exists() {
    for order in 2..=30 {
        let exists = |properties: &[Property]| match made(order, |recipe| {
            recipe.rules.properties = properties.to_vec()
        })
        .status
        {
            Existence::Unknown => panic!("{properties:?} at {order}"),
            status => status == Existence::Found,
        };
        assert_eq!(exists(&[]), order != 2);
        assert_eq!(exists(&[Associative]), order % 4 != 2);
        assert_eq!(exists(&[Pandiagonal]), order % 4 != 2 && order > 3);
        assert_eq!(exists(&[Pandiagonal, Associative]), order % 4 != 2 && order > 4);
        assert_eq!(exists(&[MostPerfect]), order % 4 == 0);
        assert_eq!(exists(&[Bordered]), order != 2);
        assert_eq!(exists(&[Franklin]), order % 8 == 0);
    }
}

#[test]
fn bimagic_squares_are_made_at_powers_and_their_products() {
    let status = |order| made(order, |recipe| recipe.rules.properties = vec![Bimagic]).status;
    let found = Vec::from_iter((2..=225).filter(|&order| status(order) == Existence::Found));
    assert_eq!(
        found,
        [8, 9, 16, 25, 27, 32, 49, 64, 72, 81, 121, 125, 128, 144, 169, 200, 216, 225]
    );
    assert_eq!([7, 10].map(status), [Existence::None, Existence::Unknown]);
}

#[test]
fn seeds_draw_different_squares_with_all_their_properties() {
    let kinds: [(&[Property], &[usize]); 7] = [
        (&[], &[4, 5, 6, 9, 17, 18, 20]),
        (&[Associative], &[5, 17, 20]),
        (&[Pandiagonal], &[4, 5, 17]),
        (&[MostPerfect], &[8, 20]),
        (&[Bordered], &[7, 8, 21]),
        (&[Franklin], &[8, 24]),
        (&[Bimagic], &[8, 9, 25]),
    ];
    for (properties, orders) in kinds {
        for &order in orders {
            let drawn = |seed| {
                let made = made(order, |recipe| {
                    (recipe.seed, recipe.rules.properties) = (Some(seed), properties.to_vec())
                });
                made.square.unwrap().to_square()
            };
            let squares = Vec::from_iter((0..4).map(drawn));
            assert_eq!(squares[3], drawn(3));
            assert_eq!(BTreeSet::from_iter(&squares).len(), 4, "{properties:?} {order}");
            for check in squares.iter().map(check) {
                assert!(
                    check.magic
                        && properties
                            .iter()
                            .chain(&[Normal])
                            .all(|kind| check.properties.contains(kind))
                );
            }
        }
    }
}

#[test]
fn a_drawn_square_keeps_what_its_method_is_for() {
    let methods = [
        (Method::Knight, 7, Pandiagonal),
        (Method::Knight, 9, Pandiagonal),
        (Method::MostPerfect, 8, MostPerfect),
        (Method::Ultramagic, 8, Pandiagonal),
        (Method::Ultramagic, 8, Associative),
        (Method::Bordered, 6, Bordered),
        (Method::Franklin, 16, Franklin),
        (Method::Bimagic, 9, Bimagic),
    ];
    for (method, order, property) in methods {
        for seed in 0..4 {
            let made =
                made(order, |recipe| (recipe.seed, recipe.method) = (Some(seed), Some(method)));
            let square = made.square.unwrap().to_square();
            assert!(check(&square).properties.contains(&property), "{method:?} {seed}");
        }
    }
}

#[test]
fn each_square_of_order_three_is_drawn_equally_often() {
    let mut times = BTreeMap::new();
    for seed in 0..800 {
        *times.entry(text(made(3, |recipe| recipe.seed = Some(seed)))).or_insert(0) += 1;
    }
    assert!(times.len() == 8 && times.values().all(|count| (70..130).contains(count)), "{times:?}");
}

fn least(order: usize, pool: &str) -> Made {
    made(order, |recipe| (recipe.least_sum, recipe.rules.pool) = (true, pool.parse().ok()))
}

/// OEIS A164843.
#[test]
fn the_least_sums_of_primes_are_the_published_ones() {
    for (order, sum) in (3..).zip([177, 120, 233, 432]) {
        let made = least(order, "primes");
        assert_eq!((made.sum, made.least), (Some(sum.into()), Some(true)));
    }
    assert_eq!(least(5, "positive").sum, Some(65.into()));
    let large = least(30, "positive");
    assert_eq!((large.sum, large.least), (Some((15 * 901).into()), Some(true)));
}

/// Every square of order 3 is its centre, plus and minus a, b, a + b and a − b.
#[test]
fn the_least_sum_of_a_list_is_that_of_the_formula() {
    let mut rng = StableRng::new(3);
    for _ in 0..40 {
        let pool = BTreeSet::from_iter((0..30).map(|_| rng.below(50) as i64 - 9));
        let is_centre = |&&centre: &&i64| {
            let has = |gap: i64| pool.contains(&(centre + gap)) && pool.contains(&(centre - gap));
            (1..25).any(|a| (1..a).any(|b| a != 2 * b && [a, b, a + b, a - b].into_iter().all(has)))
        };
        let made = least(3, &Vec::from_iter(pool.iter().map(i64::to_string)).join(","));
        assert_eq!(made.sum, pool.iter().find(is_centre).map(|centre| (3 * centre).into()));
        assert_eq!(made.least, made.sum.map(|_| true));
    }
}

#[test]
fn the_newer_kinds_take_any_sum() {
    for (order, kind) in
        [(5, Bordered), (6, Concentric), (8, Bordered), (8, Franklin), (9, Bimagic)]
    {
        for sum in 500..510 {
            let made = made(order, |recipe| {
                (recipe.rules.sum, recipe.rules.properties) = (Some(sum.into()), vec![kind]);
            });
            let check = check(&made.square.unwrap().to_square());
            assert!(check.sum == sum.into() && check.distinct && check.properties.contains(&kind));
        }
    }
}

#[test]
fn any_sum_is_met_and_in_distinct_integers_where_it_can_be() {
    let kinds: [&[Property]; 6] = [
        &[],
        &[SemiMagic],
        &[Associative],
        &[Pandiagonal],
        &[Associative, Pandiagonal],
        &[MostPerfect],
    ];
    for order in (2..=12).chain([21, 22, 24, 26, 27, 30]) {
        for properties in kinds.iter().filter(|&&kind| order % 2 == 0 || kind != [MostPerfect]) {
            for sum in 400..400 + order {
                let made = made(order, |recipe| {
                    recipe.rules.sum = Some(Number::of(sum));
                    recipe.rules.properties = properties.to_vec();
                });
                let (square, case) = (made.square.unwrap().to_square(), (order, sum, properties));
                let check = check(&square);
                assert_eq!(square.0.values()[..order].iter().sum::<Number>(), Number::of(sum));
                assert!(properties.iter().all(|kind| check.properties.contains(kind)), "{case:?}");
                assert_eq!(
                    check.distinct,
                    against_distinct(order, properties).is_none(),
                    "{case:?}"
                );
                if check.distinct || order == 2 {
                    let is_whole = square.0.values().iter().all(Number::is_integer);
                    assert_eq!(is_whole, sum % divisor_of_sum(order, properties) == 0, "{case:?}");
                    assert_eq!(made.reason.is_none(), is_whole && check.distinct, "{case:?}");
                }
            }
        }
    }
}

#[test]
fn open_numbers_are_never_ruled_out_by_a_theorem_on_progressions() {
    let open = |order, property| {
        made(order, |recipe| {
            (recipe.rules.numbers, recipe.rules.properties) = (Some(Numbers::ANY), vec![property]);
        })
    };
    assert_eq!(open(10, Associative).status, Existence::Found);
    assert_eq!(open(6, MostPerfect).sum, Some(150.into()));
    assert_eq!(open(6, Bimagic).status, Existence::Unknown);
    assert_eq!(open(5, MostPerfect).status, Existence::None);
}

#[test]
fn the_check_of_a_large_square_keeps_to_the_budget() {
    let made = make(&Recipe::new(MAX_ORDER), &Budget::unlimited().with_step_limit(1000));
    assert_eq!(made.unwrap().status, Existence::Unknown);
}

#[test]
fn a_progression_keeps_its_spelling() {
    let tenths =
        made(3, |recipe| (recipe.start, recipe.step) = ("0.1".parse().ok(), "0.1".parse().ok()));
    assert_eq!(text(tenths), "0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2");
}
