//! A transversal design less a part of one block, as a pairwise balanced design (R. J. R. Abel).
//!
//! Of k groups of q points, r lose their point of that block. Its rest is the one line of k − r
//! points, and the other blocks keep k or k − 1. The groups are lines too, with one new point on all of
//! them or without.

use quadrat_core::say;

use super::pairwise::{self, squares_on_lines};
use super::planner::{Plan, Planner};

pub(super) fn propose(order: usize, to_beat: usize, planner: &Planner) -> Option<Plan> {
    let candidate = |(k, new): (usize, usize)| {
        let q = (order - new).div_ceil(k);
        let lost = k * q + new - order;
        let sizes = [k - 1, k, q + new - 1, q + new];
        let fits =
            lost > 0 && planner.all_exceed(sizes, to_beat + 1) && planner.squares(q) + 2 >= k;
        let squares = || squares_on_lines(sizes, planner).min(planner.squares(k - lost));
        fits.then(|| (squares(), k, q, lost, new))
    };
    let choices = (to_beat + 4..=order.isqrt() + 1).flat_map(|k| [(k, 0), (k, 1)]);
    let (squares, k, q, lost, new) = choices.filter_map(candidate).max()?;
    let added = if new == 1 { " + 1" } else { "" };
    Some(Plan {
        squares,
        description: say!(
            "{order} = {k} × {q} − {lost}{added} by a transversal design less a part of a block",
            "{order} = {k} × {q} − {lost}{added} por um delineamento transversal sem parte de um bloco"
        ),
        ingredients: vec![k - 1, k, q + new - 1, q + new, q, k - lost],
        build: Box::new(move |width, planner, emit| {
            let blocks = pairwise::blocks_as_lines(q, k, planner);
            let groups = (0..k).map(|at| (q * at..q * at + q).chain([k * q]).collect());
            let is_kept = |point: &usize| !blocks[0][..lost].contains(point);
            let points: Vec<_> = (0..k * q + new).filter(is_kept).collect();
            let lines = pairwise::restricted(blocks.iter().cloned().chain(groups), &points);
            pairwise::fill(lines, order, width, planner, emit);
        }),
    })
}
