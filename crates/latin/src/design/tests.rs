use std::collections::{BTreeMap, BTreeSet};

use super::experiment::MAX_TREATMENTS;
use super::*;
use crate::Symbols;

fn folded(checksum: u64, byte: u8) -> u64 {
    checksum.wrapping_mul(1_000_003).wrapping_add(byte.into())
}

fn drawn(kind: DesignKind, order: usize) -> Design {
    design(&Experiment { replicates: 2, ..Experiment::new(kind, Symbols::digits(order)) }, 11)
        .unwrap()
}

#[test]
fn each_kind_exists_where_it_should() {
    for order in 2..=20 {
        assert_eq!(drawn(DesignKind::Latin, order).units.len(), 2 * order * order);
        assert_eq!(
            drawn(DesignKind::Williams, order).units.len(),
            2 * order * order * (1 + order % 2)
        );
        assert_eq!(
            drawn(DesignKind::Graeco, order).status == Existence::None,
            order == 2 || order == 6
        );
    }
}

/// A Graeco-Latin design starts from the planner's pair, so a new construction can break this.
/// Designs must then keep the old pair.
#[test]
fn a_seed_keeps_its_design_across_versions() {
    let checksum = |kind| {
        let text = (2..=MAX_TREATMENTS)
            .map(|order| serde_json::to_string(&drawn(kind, order).units).unwrap());
        text.flat_map(String::into_bytes).fold(0, folded)
    };
    assert_eq!(
        [DesignKind::Latin, DesignKind::Graeco, DesignKind::Williams].map(checksum),
        [4089696795104708515, 15662800047749279707, 15958002720131271674]
    );
}

fn youden(order: usize, columns: usize) -> Design {
    let experiment = Experiment::new(DesignKind::Youden, Symbols::digits(order));
    design(&Experiment { columns: Some(columns), ..experiment }, 5).unwrap()
}

/// The sizes up to half the treatments that have this status, though pairs could meet equally often.
fn youden_sizes(status: Existence) -> Vec<(usize, usize)> {
    let sizes =
        (2..=MAX_TREATMENTS).flat_map(|order| (2..=order / 2).map(move |columns| (order, columns)));
    sizes
        .filter(|&(order, columns)| columns * (columns - 1) % (order - 1) == 0)
        .filter(|&(order, columns)| youden(order, columns).status == status)
        .collect()
}

#[test]
fn a_youden_square_is_balanced() {
    let small = youden_sizes(Existence::Found);
    assert_eq!(small.len(), 31, "{small:?}");
    let sizes =
        small.iter().flat_map(|&(order, columns)| [(order, columns), (order, order - columns)]);
    for (order, columns) in sizes.chain([(2, 2), (3, 2), (6, 5), (6, 6)]) {
        let design = youden(order, columns);
        let (mut in_columns, mut in_rows) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for unit in &design.units {
            let Unit::Plot { row, column, treatment, .. } = unit else { unreachable!() };
            assert!(in_columns.insert((column, treatment)));
            in_rows.entry(treatment).or_default().insert(row);
        }
        assert_eq!((in_rows.len(), in_columns.len()), (order, order * columns));
        for (first, rows) in &in_rows {
            for (second, others) in &in_rows {
                let due = if first == second { Some(columns) } else { design.concurrence };
                assert_eq!(Some(rows.intersection(others).count()), due, "{order}, {columns}");
            }
        }
    }
}

#[test]
fn a_youden_square_is_impossible_only_by_a_theorem() {
    let impossible = youden_sizes(Existence::None);
    // No projective plane of order 6, and no biplane of order 5, 6, 8 or 10.
    for sizes in [(43, 7), (22, 7), (29, 8), (46, 10), (67, 12)] {
        assert!(impossible.contains(&sizes));
    }
    // These designs exist, but come from no difference set.
    for (order, columns) in [(25, 9), (31, 10), (39, 19), (41, 16), (56, 11), (79, 13)] {
        assert_eq!(youden(order, columns).status, Existence::Unknown);
    }
    let uneven = youden(8, 3);
    assert_eq!(uneven.status, Existence::None);
    assert!(uneven.reason.unwrap().ends_with("can have 7 or 8 plots"));
}

#[test]
fn a_third_set_meets_each_other_treatment_once_and_keeps_its_seed() {
    let mut checksum = 0;
    for order in 2..=MAX_TREATMENTS {
        let pair = Experiment::new(DesignKind::Graeco, Symbols::digits(order));
        let triple = Experiment { third_treatments: Some(Symbols::digits(order)), ..pair };
        let design = design(&triple, 3).unwrap();
        let due = match order {
            2 | 3 | 6 => Existence::None,
            10 => Existence::Unknown,
            _ => Existence::Found,
        };
        assert_eq!(design.status, due, "{order}");
        let book = Vec::from_iter(design.field_book().skip(1));
        for (first, second) in
            (2..7).flat_map(|first| (2..first).map(move |second| (first, second)))
        {
            let pairs = BTreeSet::from_iter(book.iter().map(|row| (&row[first], &row[second])));
            assert_eq!(pairs.len(), book.len());
        }
        checksum = book.concat().concat().bytes().fold(checksum, folded);
    }
    assert_eq!(checksum, 8565133965755063912);
}

fn trial(order: usize, subjects: usize, block_sizes: &[usize]) -> Result<Design, Error> {
    let plain = Experiment::new(DesignKind::Williams, Symbols::digits(order));
    let block_sizes = block_sizes.to_vec();
    design(
        &Experiment { subjects: Some(subjects), block_sizes, shows_carry_over: true, ..plain },
        11,
    )
}

/// Whether each of so many `kinds` comes up as often as any other, give or take one.
fn is_even<T: Ord>(values: impl Iterator<Item = T>, kinds: usize) -> bool {
    let mut times = BTreeMap::new();
    values.for_each(|value| *times.entry(value).or_insert(0) += 1);
    let least = if times.len() < kinds { 0 } else { *times.values().min().unwrap() };
    times.values().all(|&count| count <= least + 1)
}

#[test]
fn a_trial_has_exactly_its_subjects_and_is_as_even_as_can_be() {
    for (order, subjects) in
        (2..=5).flat_map(|order| (1..=25).map(move |subjects| (order, subjects)))
    {
        let sequences = order * (1 + order % 2);
        for sizes in [&[][..], &[2 * sequences], &[sequences, 3 * sequences]] {
            let design = trial(order, subjects, sizes).unwrap();
            let book = Vec::from_iter(design.field_book());
            assert_eq!(
                book[0].join(" "),
                "subject period replicate sequence treatment carry_over seed"
            );
            assert_eq!(book.len(), 1 + subjects * order);
            assert!(is_even(book[1..].iter().step_by(order).map(|row| &row[3]), sequences));
            assert!(is_even(book[1..].iter().map(|row| (&row[1], &row[4])), order * order));
            for pair in book.windows(2) {
                assert_eq!(pair[1][5], if pair[1][1] == "1" { "" } else { &pair[0][4] });
            }
            let blocks = Vec::from_iter(book[1..].chunk_by(|a, b| a[2] == b[2]));
            let is_full = |block: &&[_]| sizes.is_empty() || sizes.contains(&(block.len() / order));
            assert!(blocks.iter().rev().skip(1).all(is_full));
            let is_warned = design.cautions.iter().any(|text| text.contains("not balanced"));
            assert_eq!(is_warned, subjects % sequences != 0);
        }
    }
}

#[test]
fn larger_blocks_do_not_give_the_next_subject_away() {
    let has_twins = |sizes| {
        let sequences =
            Vec::from_iter(trial(2, 40, sizes).unwrap().field_book().skip(1).step_by(2));
        sequences.chunks(2).any(|pair| pair[0][3] == pair[1][3])
    };
    assert!(has_twins(&[4]) && !has_twins(&[]));
    for sizes in [&[][..], &[2]] {
        assert!(trial(2, 40, sizes).unwrap().cautions[0].contains("gives away the next"));
    }
    for size in [0, 4, 9] {
        assert!(trial(3, 12, &[size]).unwrap_err().to_string().contains("a multiple of 6"));
    }
}
