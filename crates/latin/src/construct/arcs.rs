//! A plane without the points of an arc, as a pairwise balanced design.

use quadrat_core::{StableRng, pick, say};

use super::pairwise::{Line, blocks_as_lines, fill_owned, restricted};
use super::planner::{Plan, Planner};

/// The order, and whether it is projective, of the planes whose lines have 9 points. An arc leaves
/// them 7, 8 or 9, the only three sizes in a row that are all prime powers and have many squares.
const PLANES: [(usize, bool); 2] = [(8, true), (9, false)];
const SHORT: usize = 7;
const MAX_ARC_SIZE: usize = 7;
/// The short lines of a larger arc share too many points.
const MAX_ARC_SIZE_WITH_OWNERS: usize = 5;
const TRIES: usize = 40;

pub(super) fn propose(order: usize, to_beat: usize, planner: &Planner) -> Option<Plan> {
    let points = |(q, is_projective): (usize, bool)| q * q + usize::from(is_projective) * (q + 1);
    let plane = PLANES
        .into_iter()
        .find(|&plane| (order + 1..=order + MAX_ARC_SIZE).contains(&points(plane)))?;
    if to_beat >= SHORT - 1 {
        return None;
    }
    let all_lines = lines_of(plane, planner);
    let removed = points(plane) - order;
    let mut rng = StableRng::new(0);
    let mut candidates =
        (0..TRIES).filter_map(|_| without_arc(&all_lines, points(plane), removed, &mut rng));
    let plain = candidates.next()?;
    let with_owners = |mut lines: Vec<Line>| {
        choose_owners(&mut lines, &vec![false; order]).then_some((lines, true))
    };
    let owned =
        (removed <= MAX_ARC_SIZE_WITH_OWNERS).then(|| candidates.find_map(with_owners)).flatten();
    let (lines, short_lines_own) = owned.unwrap_or((plain, false));
    Some(Plan {
        squares: SHORT - 2 + usize::from(short_lines_own),
        description: say!(
            "{order} = {} − {removed} by a pairwise balanced design, the {} plane of order {} without an arc",
            "{order} = {} − {removed} por um delineamento balanceado por pares, o plano {} de ordem {} sem um arco",
            points(plane),
            if plane.1 { pick("projective", "projetivo") } else { pick("affine", "afim") },
            plane.0
        ),
        ingredients: Vec::new(),
        build: Box::new(move |width, planner, emit| {
            let owned = |size| if short_lines_own && size == SHORT { SHORT - 1 } else { 0 };
            let lines = lines.iter().map(|line| (line, owned(line.len())));
            fill_owned(lines, order, width, planner, emit)
        }),
    })
}

/// A complete design is a plane: its blocks and its positions are the lines.
fn lines_of((q, is_projective): (usize, bool), planner: &Planner) -> Vec<Line> {
    let width = q + usize::from(is_projective);
    let positions = (0..width)
        .map(|at| (at * q..at * q + q).chain(is_projective.then_some(width * q)).collect());
    blocks_as_lines(q, width, planner).into_iter().chain(positions).collect()
}

/// The lines without `size` points of which no three are in line. The points are numbered anew.
fn without_arc(
    lines: &[Line],
    points: usize,
    size: usize,
    rng: &mut StableRng,
) -> Option<Vec<Line>> {
    let mut arc = Vec::new();
    for point in rng.permutation(points) {
        let is_full = |line: &Line| {
            line.contains(&point) && arc.iter().filter(|&other| line.contains(other)).count() == 2
        };
        if arc.len() < size && !lines.iter().any(is_full) {
            arc.push(point);
        }
    }
    let kept = Vec::from_iter((0..points).filter(|point| !arc.contains(point)));
    (arc.len() == size).then(|| restricted(lines.iter().cloned(), &kept))
}

/// Orders each short line so that it can own all its points but the last, if that can be done.
fn choose_owners(lines: &mut [Line], is_owned: &[bool]) -> bool {
    let Some(next) = lines.iter().position(|line| line.len() == SHORT) else { return true };
    let (line, later) = lines[next..].split_at_mut(1);
    let line = &mut line[0];
    let is_wanted = |point: usize| {
        is_owned[point] || later.iter().any(|other| other.len() == SHORT && other.contains(&point))
    };
    let mut choices: Vec<_> = line.iter().copied().filter(|&point| is_wanted(point)).collect();
    choices.extend(choices.is_empty().then_some(line[0]));
    choices.into_iter().any(|given_up| {
        line.sort_by_key(|&point| point == given_up);
        let mut after = is_owned.to_vec();
        line[..SHORT - 1].iter().all(|&point| !std::mem::replace(&mut after[point], true))
            && choose_owners(later, &after)
    })
}
