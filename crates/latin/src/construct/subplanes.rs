//! Wilson's construction, cut along a structure of the master design so that few block sizes occur.
//!
//! The subgroup and the Hesse configuration are from Colbourn, Dinitz and Wojtas, "Thwarts in
//! transversal designs" (1995). The Fano subplane is R. J. R. Abel's.

use quadrat_core::pick;

use super::group::as_prime_power;
use super::inflation::Inflation;
use super::pairwise::Line;
use super::planner::{Plan, Planner};
use super::singer::{MAX_PLANE_ORDER, Plane};

/// How a master design is cut.
struct Cut {
    method: &'static str,
    /// How many numbers each extra position keeps, and how many such positions there are.
    kept: (usize, usize),
    /// How many kept numbers a block may have.
    met: &'static [usize],
    custom_master: Option<fn(usize, usize) -> Vec<u16>>,
}

pub(super) fn propose(order: usize, to_beat: usize, planner: &Planner) -> Option<Plan> {
    let plan = |master: usize, Cut { method, kept: (size, groups), met, custom_master }: Cut| {
        let weight = order.checked_sub(size * groups).filter(|rest| rest % master == 0)? / master;
        let block_orders = met.iter().map(|met| weight + met);
        // Four holes take a square more than three do.
        let wide = met.contains(&4).then_some(weight + 4);
        let fits = weight > 1
            && master > groups + to_beat + 1
            && planner.all_exceed(block_orders.clone(), to_beat);
        let kept = vec![0..size; groups];
        let inflation = Inflation { master, weight, kept, spike: 0, custom_master };
        let mut plan = fits.then(|| inflation.plan(method, block_orders, planner))?;
        plan.squares = plan.squares.min(planner.fewest(wide) - 1);
        Some(plan)
    };
    let masters = (to_beat + 5..=order / (to_beat + 1)).filter(|&master| has_cuts(master));
    let plans = masters.flat_map(|master| cuts(master).filter_map(move |cut| plan(master, cut)));
    plans.max_by_key(|plan| plan.squares)
}

fn has_cuts(master: usize) -> bool {
    master.is_power_of_two() || (master <= MAX_PLANE_ORDER && as_prime_power(master).is_some())
}

fn cuts(master: usize) -> impl Iterator<Item = Cut> {
    let (is_even, is_plane) = (master.is_power_of_two(), master <= MAX_PLANE_ORDER);
    // The field's first three numbers are x, y and x + y, of which one or all lie in a half of it.
    let subgroup = is_even.then(|| Cut {
        method: pick(
            "Wilson's construction, cut along a subgroup",
            "pela construção de Wilson, cortada ao longo de um subgrupo",
        ),
        kept: (master / 2, 3),
        met: &[1, 3],
        custom_master: None,
    });
    let fano = (is_even && is_plane).then(|| Cut {
        method: pick(
            "Wilson's construction, cut along a Fano subplane",
            "pela construção de Wilson, cortada ao longo de um subplano de Fano",
        ),
        kept: (1, 7),
        met: &[0, 1, 3],
        custom_master: Some(keeping_fano),
    });
    let hesse = (is_plane && master % 3 == 1).then(|| Cut {
        method: pick(
            "Wilson's construction, cut along a Hesse configuration",
            "pela construção de Wilson, cortada ao longo de uma configuração de Hesse",
        ),
        kept: (master - 2, 4),
        met: &[1, 3, 4],
        custom_master: Some(without_hesse),
    });
    [subgroup, fano, hesse].into_iter().flatten()
}

fn keeping_fano(master: usize, width: usize) -> Vec<u16> {
    let plane = Plane::new(master);
    let fano = plane.fano();
    let centre = plane.points_off(&plane.secants(&fano)).next().unwrap_or(0);
    design(&plane, centre, (&fano, true), width)
}

/// The nine inflections of a cubic, with 0, 1 or 3 on a line. The centre is one, and the others go.
fn without_hesse(master: usize, width: usize) -> Vec<u16> {
    let plane = Plane::new(master);
    let roots = plane.field.powers.iter().step_by(plane.field.powers.len() / 3);
    let points = roots.map(|&root| plane.field.negative(root));
    let points = points.flat_map(|z| [[0, 1, z], [z, 0, 1], [1, z, 0]]);
    let points: Vec<_> = points.map(|coordinates| plane.point(coordinates)).collect();
    design(&plane, points[0], (&points[1..], false), width)
}

/// The lines that miss `centre`, as blocks on the lines through it. Those with `marked` points are the
/// first positions, and these points have the first numbers if they `are_kept`, or else the last.
fn design(
    plane: &Plane,
    centre: usize,
    (marked, are_kept): (&[usize], bool),
    width: usize,
) -> Vec<u16> {
    let (mut groups, blocks): (Vec<Line>, Vec<Line>) =
        plane.lines().partition(|line| line.contains(&centre));
    groups.sort_by_key(|group| !group.iter().any(|point| marked.contains(point)));
    let mut places = vec![(0, 0); plane.points];
    for (position, mut group) in groups.into_iter().enumerate() {
        group.retain(|&point| point != centre);
        group.sort_by_key(|point| marked.contains(point) != are_kept);
        group.into_iter().zip(0..).for_each(|(point, number)| places[point] = (position, number));
    }
    let block = |mut line: Line| {
        line.sort_by_key(|&point| places[point]);
        line.into_iter().take(width).map(|point| places[point].1)
    };
    blocks.into_iter().flat_map(block).collect()
}
