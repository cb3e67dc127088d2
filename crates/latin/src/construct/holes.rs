//! Designs with holes, and designs that fill them.

use super::planner::{Emit, Planner};

impl Planner {
    /// Fills a hole: a design on the `order` numbers from `first` up.
    pub(super) fn fill(&self, first: usize, order: usize, width: usize, emit: Emit) {
        let mut moved = vec![0; width];
        self.blocks(order, width, &mut |block| {
            moved.iter_mut().zip(block).for_each(|(new, &old)| *new = old + first as u16);
            emit(&moved);
        });
    }

    /// An incomplete transversal design: `holes` disjoint blocks are renamed to (p, …, p) for the last `holes`
    /// numbers p, and left out.
    ///
    /// Up to three disjoint blocks can be picked greedily if the width is at most the order, as
    /// (n − width)² + width − 2 blocks miss any two. For more, take a parallel class: the blocks with 0 in one
    /// extra position.
    pub(super) fn with_holes(&self, order: usize, width: usize, holes: usize) -> Vec<u16> {
        let is_wide = holes > 3;
        let stride = width + usize::from(is_wide);
        let array = self.array(order, stride);
        let mut apart: Vec<&[u16]> = Vec::new();
        for block in array.chunks(stride).filter(|block| !is_wide || block[width] == 0) {
            if apart.len() < holes
                && apart.iter().all(|other| (0..width).all(|at| other[at] != block[at]))
            {
                apart.push(block);
            }
        }
        let renaming = |at: usize| {
            let last = apart.iter().map(move |block| block[at]);
            let others = (0..order as u16).filter(|&old| !last.clone().any(|taken| taken == old));
            let mut renamed = vec![0; order];
            others
                .chain(last.clone())
                .zip(0..)
                .for_each(|(old, new)| renamed[usize::from(old)] = new);
            renamed
        };
        let renamings: Vec<Vec<u16>> = (0..width).map(renaming).collect();
        let kept = array
            .chunks(stride)
            .filter(|block| !apart.iter().any(|other| std::ptr::eq(*other, *block)));
        kept.flat_map(|block| {
            renamings.iter().zip(block).map(|(renamed, &old)| renamed[usize::from(old)])
        })
        .collect()
    }
}
