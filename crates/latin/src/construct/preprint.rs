//! The sets of Rosin's preprint, each of which beats the Handbook.
//!
//! A record of the kind `matrix` is as in `matrices`. The two other kinds are explained below.

use std::collections::HashMap;
use std::sync::LazyLock;

use quadrat_core::{pick, say};

use super::group::Group;
use super::matrices;
use super::pairwise::{self, Line};
use super::planner::{Emit, Plan, Planner};
use super::published::{Record, numbers, records};

static RECORDS: LazyLock<HashMap<usize, Record>> = LazyLock::new(|| {
    records(include_str!("data/records.txt")).map(|record| (record.order(), record)).collect()
});

pub(super) fn source() -> &'static str {
    pick(
        "C. D. Rosin, arXiv:2611.16299, a preprint of November 2026",
        "C. D. Rosin, arXiv:2611.16299, pré-publicação de novembro de 2026",
    )
}

/// How many squares the preprint has at this order.
pub(super) fn squares(order: usize) -> Option<usize> {
    RECORDS.get(&order)?.first("squares").parse().ok()
}

pub(super) fn propose(order: usize, _to_beat: usize, planner: &Planner) -> Option<Plan> {
    let record = *RECORDS.get(&order)?;
    let source = source();
    let group = Group(numbers(record.first("group")));
    let squares = squares(order)?;
    let size = group.size();
    let ingredients = Vec::new();
    Some(match record.first("kind") {
        "matrix" => matrices::plan(record, source, planner),
        "halves" => Plan {
            squares,
            description: say!(
                "{order} = {size} + {size} by base blocks on two copies of a group ({source})",
                "{order} = {size} + {size} por blocos iniciais em duas cópias de um grupo ({source})"
            ),
            ingredients,
            build: Box::new(move |width, _, emit| develop_halves(record, &group, width, emit)),
        },
        _ => Plan {
            squares,
            description: say!(
                "{order} by a pairwise balanced design, on points of a plane of order {size} ({source})",
                "{order} por um delineamento balanceado por pares, em pontos de um plano de ordem {size} ({source})"
            ),
            ingredients,
            build: Box::new(move |width, planner, emit| {
                let points = numbers(record.first("points"));
                let lines = pairwise::restricted(plane(record, &group), &points);
                pairwise::fill(lines, order, width, planner, emit);
            }),
        },
    })
}

/// The number hg + v is the element v in half h of two copies of a group of size g. Each `row` is a
/// position, and each column a base block. A `step` has what is added at each position in each half.
fn develop_halves(record: Record, group: &Group, width: usize, emit: Emit) {
    let size = group.size();
    let step = |added: Vec<usize>| {
        let moved = |by: &[usize], number: usize| {
            let half = number / size;
            (half * size + group.add_multiple(number % size, 1, by[half])) as u16
        };
        let at_position = |by| (0..2 * size).map(|number| moved(by, number)).collect();
        added.chunks(2).map(at_position).collect()
    };
    let steps: Vec<Vec<Vec<u16>>> = record.all("step").map(numbers).map(step).collect();
    let rows: Vec<_> = record.all("row").take(width).map(numbers).collect();
    for column in 0..rows[0].len() {
        let mut block: Vec<_> = rows.iter().map(|row| row[column] as u16).collect();
        emit_orbit(&mut block, &steps, group.0[0], emit);
    }
}

/// The steps commute, and `prime` of one bring `block` back.
fn emit_orbit(block: &mut [u16], steps: &[Vec<Vec<u16>>], prime: usize, emit: Emit) {
    let Some((step, others)) = steps.split_first() else { return emit(block) };
    for _ in 0..prime {
        emit_orbit(block, others, prime, emit);
        block.iter_mut().zip(step).for_each(|(value, moved)| *value = moved[usize::from(*value)]);
    }
}

/// The lines y = m∘x + c of a translation plane of order q. The point (x, y) is qx + y, the slope m
/// is q² + m, and the vertical direction q² + q. Entry m of the j-th `times` is m∘p^j.
fn plane(record: Record, group: &Group) -> Vec<Line> {
    let (q, prime) = (group.size(), group.0[0]);
    let times: Vec<_> = record.all("times").map(numbers).collect();
    let product = |m: usize, x: usize| {
        let digits = (0..).map(|place| x / prime.pow(place) % prime);
        times.iter().zip(digits).fold(0, |sum, (row, digit)| group.add_multiple(sum, digit, row[m]))
    };
    let mut lines = vec![Vec::from_iter(q * q..=q * q + q)];
    for m in 0..q {
        lines.push((q * m..q * m + q).chain([q * q + q]).collect());
        let rises: Vec<_> = (0..q).map(|x| product(m, x)).collect();
        for c in 0..q {
            let points = (0..q).map(|x| q * x + group.add_multiple(rises[x], 1, c));
            lines.push(points.chain([q * q + m]).collect());
        }
    }
    lines
}
