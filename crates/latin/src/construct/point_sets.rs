//! Greig's sets of points (1999) that the lines of a plane meet only in prime powers.

use quadrat_core::say;

use super::pairwise::{self, Line};
use super::planner::{Plan, Planner};
use super::singer::Plane;

type Choice = fn(&Plane) -> Vec<usize>;

/// The order, its squares, the order of the plane, and its points.
const SETS: [(usize, usize, usize, Choice); 3] =
    [(185, 9, 16, off_fano_lines), (205, 8, 16, off_baer_subplane), (254, 9, 19, two_thirds)];

pub(super) fn propose(order: usize, _to_beat: usize, _planner: &Planner) -> Option<Plan> {
    let (_, squares, q, choose) = SETS.into_iter().find(|set| set.0 == order)?;
    Some(Plan {
        squares,
        description: say!(
            "{order} by a pairwise balanced design, on points of a plane of order {q} (M. Greig, 1999)",
            "{order} por um delineamento balanceado por pares, em pontos de um plano de ordem {q} (M. Greig, 1999)"
        ),
        ingredients: Vec::new(),
        build: Box::new(move |width, planner, emit| {
            let plane = Plane::new(q);
            let lines = pairwise::restricted(plane.lines(), &choose(&plane));
            pairwise::fill(lines, order, width, planner, emit);
        }),
    })
}

/// One line of a Fano subplane, and the points on none of its lines. Lines keep 11, 13 or 17.
fn off_fano_lines(plane: &Plane) -> Vec<usize> {
    let secants = plane.secants(&plane.fano());
    plane.points_off(&secants).chain(secants[0].iter().copied()).collect()
}

/// A point of the Baer subplane, the five lines of that through it, and nine other lines through it,
/// without the subplane's other points. Lines keep 13 or 17, but for sixteen disjoint ones of 9.
fn off_baer_subplane(plane: &Plane) -> Vec<usize> {
    let is_off = |point: &usize| !point.is_multiple_of(13);
    let through = plane.lines().filter(|line| line.contains(&0));
    let mut rests: Vec<Line> =
        through.map(|line| line.into_iter().filter(is_off).collect()).collect();
    rests.sort_by_key(Vec::len);
    [rests[..5 + 9].concat(), vec![0]].concat()
}

/// Each line has 4, 7 and 9 points in the three classes modulo 3, and so keeps 11, 13 or 16.
fn two_thirds(plane: &Plane) -> Vec<usize> {
    (0..plane.points).filter(|point| point % 3 != 0).collect()
}
