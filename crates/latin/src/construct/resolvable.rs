//! Pairwise balanced designs that lose no square on their lines (Bose, Shrikhande and Parker, 1960).
//!
//! A design whose blocks fall into parallel classes can take the number of the class as one more
//! position. The blocks on the lines do, if the lines come in these two kinds of family.

use super::pairwise::Line;
use super::planner::{Emit, Planner};

pub(super) enum Family {
    /// Each point is on one of the lines.
    Parallel(Vec<Line>),
    /// Each point is once in each place of the lines.
    Symmetric(Vec<Line>),
}

/// The blocks of a design of order `size`, in its `size − 1` parallel classes besides that of the
/// blocks (p, …, p), which is left out.
pub(super) fn parallel_classes(
    size: usize,
    width: usize,
    planner: &Planner,
) -> Vec<Vec<Vec<usize>>> {
    let mut classes = vec![Vec::new(); size];
    for block in planner.array(size, width + 1).chunks(width + 1) {
        let numbers = block[..width].iter().map(|&number| usize::from(number));
        classes[usize::from(block[width])].push(Vec::from_iter(numbers));
    }
    let mut names = vec![vec![0; size]; width];
    for (name, block) in classes.swap_remove(0).into_iter().enumerate() {
        names.iter_mut().zip(block).for_each(|(names, number)| names[number] = name);
    }
    for block in classes.iter_mut().flatten() {
        block.iter_mut().zip(&names).for_each(|(number, names)| *number = names[*number]);
    }
    classes
}

pub(super) fn fill(families: &[Family], order: usize, width: usize, planner: &Planner, emit: Emit) {
    let mut block = vec![0; width];
    let mut number = 0;
    let mut emit_class = |lines: &[Line], blocks: &[Vec<usize>]| {
        for (line, places) in lines.iter().flat_map(|line| blocks.iter().map(move |on| (line, on)))
        {
            block.iter_mut().zip(places).for_each(|(point, &place)| *point = line[place] as u16);
            block[width - 1] = number;
            emit(&block);
        }
        number += 1;
    };
    emit_class(&Vec::from_iter((0..order).map(|point| vec![point])), &[vec![0; width - 1]]);
    for family in families {
        let (Family::Parallel(lines) | Family::Symmetric(lines)) = family;
        for class in parallel_classes(lines[0].len(), width - 1, planner) {
            match family {
                Family::Parallel(_) => emit_class(lines, &class),
                Family::Symmetric(_) => class.chunks(1).for_each(|block| emit_class(lines, block)),
            }
        }
    }
}
