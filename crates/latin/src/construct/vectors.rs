//! Published V(m,t) vectors, which give m squares of order (m + 1)t + 1 if order t has as many.
//!
//! With an empty entry in front, the vector's cyclic shifts times each m-th power modulo mt + 1, and
//! a column of zeros, are a quasi-difference matrix with a hole of size t.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use quadrat_core::say;

use super::group::Group;
use super::matrices::{Column, develop};
use super::planner::{Plan, Planner};
use super::published::{Record, numbers, records};

struct Vector {
    t: usize,
    entries: Vec<usize>,
    record: Record,
}

static VECTORS: LazyLock<Vec<Vector>> = LazyLock::new(|| {
    let vectors = records(include_str!("data/vectors.txt")).flat_map(|record| {
        record.all("vector").map(numbers).map(move |line| Vector {
            t: line[0],
            entries: line[1..].to_vec(),
            record,
        })
    });
    vectors.collect()
});

pub(super) fn propose(order: usize, _to_beat: usize, planner: &Planner) -> Option<Plan> {
    let fitting = VECTORS.iter().filter(|vector| vector.entries.len() * vector.t + 1 == order);
    let squares = |vector: &Vector| vector.m().min(planner.squares(vector.t));
    let vector = fitting.max_by_key(|vector| squares(vector))?;
    let (t, prime) = (vector.t, order - vector.t);
    Some(Plan {
        squares: squares(vector),
        description: say!(
            "{order} = {prime} + {t} by a V({},{t}) vector ({})",
            "{order} = {prime} + {t} por um vetor V({},{t}) ({})",
            vector.m(),
            vector.record.source()
        ),
        ingredients: vec![t],
        build: Box::new(move |width, planner, emit| {
            develop(&Group(vec![prime]), &vector.columns(prime), t, width, planner, emit)
        }),
    })
}

impl Vector {
    fn m(&self) -> usize {
        self.entries.len() - 1
    }

    fn columns(&self, prime: usize) -> Vec<Column> {
        let power = |base: usize| (0..self.m()).fold(1, |power, _| power * base % prime);
        let mut columns = vec![vec![Some(0); self.m() + 2]];
        for factor in (1..prime).map(power).collect::<BTreeSet<_>>() {
            let mut column: Column =
                self.entries.iter().map(|entry| Some(entry * factor % prime)).collect();
            column.push(None);
            for _ in 0..column.len() {
                column.rotate_right(1);
                columns.push(column.clone());
            }
        }
        columns
    }
}
