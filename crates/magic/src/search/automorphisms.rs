//! The permutations of cells that turn every solution of the linear equations into another.
//!
//! They are the permutations that keep the orthogonal projection onto the space of solutions, and so the
//! automorphisms of a graph whose edges are coloured by its entries. With different numbers, each class of
//! squares has one square for each of them, and a count need only meet the least.

use std::collections::BTreeMap;

use quadrat_core::{Meter, Stop};

use super::scaled::Scaled;
use crate::Number;
use crate::linear;

/// Comparisons that pick one square from each class, and the size of the classes.
pub(super) struct Classes {
    /// Pairs of cells, of which the first has the smaller number.
    pub(super) ordered: Vec<(usize, usize)>,
    pub(super) size: u128,
}

/// Goes down the stabiliser chain of `base`, which lists all cells: each is the least of its orbit under
/// the automorphisms that fix the cells before it (Puget's constraints).
pub(super) fn classes(scaled: &Scaled, base: &[usize], meter: &mut Meter) -> Result<Classes, Stop> {
    let graph = Graph::of(scaled, meter)?;
    let mut classes = Classes { ordered: Vec::new(), size: 1 };
    let alike = |cell: usize| {
        (0..base.len()).filter(|&other| graph.0[other][other] == graph.0[cell][cell]).collect()
    };
    let mut images: Vec<Vec<usize>> = (0..base.len()).map(alike).collect();
    for &cell in base {
        let mut orbit = 1;
        for &image in images[cell].iter().filter(|&&image| image != cell) {
            if graph.has_automorphism(graph.narrowed(&images, cell, image), meter)? {
                classes.ordered.push((cell, image));
                orbit += 1;
            }
        }
        classes.size = classes.size.checked_mul(orbit).ok_or(Stop::GaveUp)?;
        images = graph.narrowed(&images, cell, cell);
    }
    Ok(classes)
}

/// The colour of each pair of cells, and of each cell with itself.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    fn of(scaled: &Scaled, meter: &mut Meter) -> Result<Self, Stop> {
        let cells = scaled.clues.len();
        let solved = linear::solve(scaled.equations(|cell| cell), meter)?.unwrap_or_default();
        let dot = |a: &[Number], b: &[Number]| {
            a.iter().zip(b).fold(Number::ZERO, |sum, (a, b)| sum + &(a * b))
        };
        let mut projection = vec![vec![Number::ZERO; cells]; cells];
        for free in (0..cells).filter(|cell| !solved.contains_key(cell)) {
            meter.spend(10 * cells * cells)?;
            let motion = Vec::from_iter((0..cells).map(|cell| match solved.get(&cell) {
                Some(formula) => formula.terms.get(&free).map_or(Number::ZERO, |factor| -factor),
                None => Number::of(usize::from(cell == free)),
            }));
            // One step of Gram–Schmidt.
            let new = Vec::from_iter(
                motion.iter().zip(&projection).map(|(entry, row)| entry - &dot(row, &motion)),
            );
            let length = dot(&new, &new);
            for (row, factor) in
                projection.iter_mut().zip(&new).filter(|(_, factor)| !factor.is_zero())
            {
                let factor = factor / &length;
                row.iter_mut()
                    .zip(&new)
                    .for_each(|(entry, other)| *entry = &factor * other + &*entry);
            }
        }
        let task = scaled.task;
        let mut colours = BTreeMap::new();
        let mut colour = |cell: usize, other: usize| {
            let depth = if task.has_ordered_borders() { task.depth(cell) } else { 0 };
            let next = colours.len();
            *colours.entry((cell == other, depth, &projection[cell][other])).or_insert(next)
        };
        Ok(Self(
            (0..cells).map(|cell| (0..cells).map(|other| colour(cell, other)).collect()).collect(),
        ))
    }

    /// The images that each cell may still have, once `cell` has gone to `image`.
    fn narrowed(&self, images: &[Vec<usize>], cell: usize, image: usize) -> Vec<Vec<usize>> {
        let kept = |(other, targets): (usize, &Vec<usize>)| {
            targets
                .iter()
                .copied()
                .filter(|&target| self.0[image][target] == self.0[cell][other])
                .collect()
        };
        images.iter().enumerate().map(kept).collect()
    }

    fn has_automorphism(&self, images: Vec<Vec<usize>>, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(images.len() * 4)?;
        let open = (0..images.len()).filter(|&cell| images[cell].len() != 1);
        let Some(cell) = open.min_by_key(|&cell| images[cell].len()) else {
            let keeps = |a: usize, b: usize| self.0[images[a][0]][images[b][0]] == self.0[a][b];
            return Ok((0..images.len()).all(|a| (0..a).all(|b| keeps(a, b))));
        };
        for &image in &images[cell] {
            if self.has_automorphism(self.narrowed(&images, cell, image), meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
