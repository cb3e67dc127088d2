use quadrat_core::{Budget, Existence, Goal, Grid, Meter, StableRng, Status};

use crate::Property::{self, *};
use crate::family::Space;
use crate::task::Task;
use crate::{Number, Numbers, Partial, Recipe, Rules, Square, check, complete, make, search};

fn task(order: usize, numbers: Numbers, properties: &[Property]) -> Task {
    let rules = Rules {
        numbers: Some(numbers),
        sum: None,
        properties: properties.to_vec(),
        ..Rules::default()
    };
    Task::new(&Partial::empty(order).unwrap(), &rules).unwrap()
}

#[test]
fn bounds_and_parity_are_given_as_reasons() {
    let odd: String = (0..24).map(|half| format!("{},", 2 * half + 1)).collect();
    for (order, numbers, properties, reason) in [
        (5, "1..24,150", &[][..], "must sum to 90, but one with the 150 sums to at least 160"),
        (5, "-100,2..25", &[], "with the -100 sums to at most -6"),
        (5, &(odd + "24"), &[], "all the numbers but 24 are odd"),
        (6, "1..18,20..37", &[Associative], "add up to 171, which cannot be split"),
        (4, "1..15,20", &[MostPerfect], "the 20 has no partner"),
        (3, "1..4,6..10", &[], "the mean, 50/9,"),
        (5, "1..24,26", &[], "326/5, which no 5 of these numbers do"),
        (6, "1..35,48", &[Pandiagonal], "107, and in a square of this kind"),
    ] {
        let given = task(order, numbers.parse().unwrap(), properties).why_impossible().unwrap();
        assert!(given.contains(reason), "{numbers}: {given}");
    }
}

#[test]
fn a_set_that_is_ruled_out_has_no_square_by_exhaustive_search() {
    let (mut rng, mut ruled_out) = (StableRng::new(14), 0);
    let kinds: [&[Property]; 5] =
        [&[], &[SemiMagic], &[Associative], &[Pandiagonal], &[MostPerfect]];
    for round in 0..1500 {
        let (order, spread) = (2 + round % 3, 2 + rng.below(5));
        let number = |_| Number::of(2 * rng.below(spread) + usize::from(rng.below(6) == 0));
        let numbers = Numbers::list((0..order * order).map(number));
        let task = task(order, numbers, kinds[round % 5]);
        if let Some(reason) =
            super::set::why_no_square(&task).filter(|_| order != 3 || round % 5 != 4)
        {
            let found = search::finder(&task, 1)(&mut Meter::start(&Budget::unlimited()));
            assert_eq!(found, Ok(None), "{}: {reason}", task.numbers);
            ruled_out += 1;
        }
    }
    assert!(ruled_out > 500);
}

/// A random solution of the linear equations, in numbers that are close together or far apart.
fn planted(order: usize, properties: &[Property], rng: &mut StableRng) -> Square {
    let task = task(order, Numbers::ANY, properties);
    let space = Space::of(&task, &mut Meter::start(&Budget::unlimited())).unwrap().unwrap();
    let (spread, unit) = ([2, 5, 1000][rng.below(3)], ["1", "2", "-3", "1/7"][rng.below(4)]);
    let free: Vec<_> = (0..order * order)
        .map(|_| Number::of(rng.below(spread)) * &unit.parse().unwrap())
        .collect();
    space.square_with(|place| free[place].clone())
}

fn assert_never_none(square: &Square, properties: &[Property], rng: &mut StableRng) {
    let (order, budget) = (square.order(), Budget::unlimited().with_step_limit(3000));
    let (set, sum) =
        (Numbers::list(square.0.values().to_vec()), square.0.values()[..order].iter().sum());
    let clues = Partial(square.0.map(|number| (rng.below(2) == 0).then(|| number.clone())));
    for numbers in [set, Numbers::ANY] {
        let rules = Rules {
            numbers: Some(numbers),
            sum: Some(Number::clone(&sum)),
            properties: properties.to_vec(),
            ..Rules::default()
        };
        let made = make(&Recipe { rules: rules.clone(), ..Recipe::new(order) }, &budget).unwrap();
        assert_ne!(made.status, Existence::None, "{square}: {:?}", made.reason);
        let completion = complete(&clues, &rules, Goal::FirstSolution, &budget).unwrap();
        assert_ne!(completion.verdict.status, Status::None, "{square}: {:?}", completion.reason);
    }
}

#[test]
fn a_planted_square_is_never_called_impossible() {
    let mut rng = StableRng::new(6);
    let kinds: [&[Property]; 7] = [
        &[],
        &[SemiMagic],
        &[Associative],
        &[Pandiagonal],
        &[Associative, Pandiagonal],
        &[MostPerfect],
        &[MostPerfect, Associative],
    ];
    for order in 1..=7 {
        for properties in kinds.iter().filter(|kind| order % 2 == 0 || !kind.contains(&MostPerfect))
        {
            for _ in 0..6 {
                assert_never_none(&planted(order, properties, &mut rng), properties, &mut rng);
            }
        }
        let constant = Square(Grid::from_fn(order, order, |_| 7.into()));
        assert_never_none(&constant, &[Trimagic], &mut rng);
    }
    // Found by Jaroslaw Wroblewski.
    let bimagic: Square = "17 36 55 124 62 114; 58 40 129 50 111 20; 108 135 34 44 38 49; \
                           87 98 92 102 1 28; 116 25 86 7 96 78; 22 74 12 81 100 119"
        .parse()
        .unwrap();
    assert!(check(&bimagic).properties.contains(&Bimagic));
    assert_never_none(&bimagic, &[Bimagic, Associative], &mut rng);
}

#[test]
fn a_repeated_clue_is_named_with_each_of_its_cells() {
    let rules = Rules { numbers: "1..9".parse().ok(), ..Rules::default() };
    let task = Task::new(&"5 . .; . 5 .; . . .".parse().unwrap(), &rules).unwrap();
    let reason = task.why_impossible().unwrap();
    assert!(reason.starts_with("the 5 at row 1, column 1 and row 2, column 2 is used"), "{reason}");
}
