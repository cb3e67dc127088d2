//! Fills the lines of a pairwise balanced design.
//!
//! Every two points lie on one line, so a design on each line makes a design on all points, provided
//! that the block (p, …, p) comes once for each point. A line leaves that block out for the points
//! that it does not *own*. Leaving out all costs a square, and leaving out one costs nothing.

use std::collections::HashMap;

use super::planner::{Emit, Planner};

pub(super) type Line = Vec<usize>;

/// The most squares that lines of these sizes give, if they own no point.
pub(super) fn squares_on_lines(sizes: impl IntoIterator<Item = usize>, planner: &Planner) -> usize {
    planner.fewest(sizes) - 1
}

/// The blocks of a transversal design of order `q`. Number x in position i is the point q·i + x.
pub(super) fn blocks_as_lines(q: usize, width: usize, planner: &Planner) -> Vec<Line> {
    let line = |block: &[u16]| (0..width).map(|at| q * at + usize::from(block[at])).collect();
    planner.array(q, width).chunks(width).map(line).collect()
}

/// Each line keeps those of its points that are among `points`, which are numbered in their order.
pub(super) fn restricted(lines: impl IntoIterator<Item = Line>, points: &[usize]) -> Vec<Line> {
    let numbers: HashMap<_, _> = points.iter().copied().zip(0..).collect();
    let kept = |line: Line| line.iter().filter_map(|point| numbers.get(point).copied()).collect();
    lines.into_iter().map(kept).collect()
}

/// A line with no square to spare owns those of its points that no earlier line does. Callers ensure that
/// at most one of its points is owned already.
pub(super) fn fill(lines: Vec<Line>, order: usize, width: usize, planner: &Planner, emit: Emit) {
    let mut is_owned = vec![false; order];
    let with_owned = |mut line: Line| {
        if planner.squares(line.len()) + 1 >= width {
            return (line, 0);
        }
        line.sort_by_key(|&point| is_owned[point]);
        let owned = line.iter().filter(|&&point| !std::mem::replace(&mut is_owned[point], true));
        let owned = owned.count();
        (line, owned)
    };
    let lines: Vec<_> = lines.into_iter().filter(|line| line.len() > 1).map(with_owned).collect();
    fill_owned(lines.iter().map(|(line, owned)| (line, *owned)), order, width, planner, emit);
}

/// Each line comes with how many of its first points it owns.
pub(super) fn fill_owned<'a>(
    lines: impl Iterator<Item = (&'a Line, usize)>,
    order: usize,
    width: usize,
    planner: &Planner,
    emit: Emit,
) {
    let mut designs = HashMap::new();
    let mut is_owned = vec![false; order];
    let mut block = vec![0; width];
    for (line, owned) in lines {
        line[..owned].iter().for_each(|&point| is_owned[point] = true);
        let design = designs
            .entry((line.len(), owned))
            .or_insert_with(|| planner.with_holes(line.len(), width, line.len() - owned));
        for places in design.chunks(width) {
            let points = places.iter().map(|&place| line[usize::from(place)] as u16);
            block.iter_mut().zip(points).for_each(|(value, point)| *value = point);
            emit(&block);
        }
    }
    (0..order).filter(|&point| !is_owned[point]).for_each(|point| emit(&vec![point as u16; width]));
}
