//! Brouwer's separable designs (1980), on t(q² + q + 1) + x points.
//!
//! The plane of order q² falls into q² − q + 1 subplanes of order q, and each line has q + 1 points
//! in one of them and one in each other. Keep t subplanes. Their own lines keep q + t points, and
//! are a symmetric family. Those of each other subplane keep t, and are a parallel class.
//!
//! A new point can extend each parallel class, and q + t more together the symmetric family.

use quadrat_core::say;

use super::pairwise::{self, Line, squares_on_lines};
use super::planner::{Emit, Plan, Planner};
use super::resolvable::{self, Family, parallel_classes};
use super::singer::Plane;

/// The prime powers whose squares are orders of a [`Plane`].
const SUBPLANE_ORDERS: [usize; 6] = [2, 3, 4, 5, 7, 8];

#[derive(Clone, Copy)]
struct Separable {
    q: usize,
    t: usize,
    /// How many parallel classes get a new point.
    extended: usize,
    is_family_extended: bool,
}

pub(super) fn propose(order: usize, to_beat: usize, planner: &Planner) -> Option<Plan> {
    let mut choices = Vec::new();
    for (q, is_family_extended) in SUBPLANE_ORDERS.iter().flat_map(|&q| [(q, false), (q, true)]) {
        let (size, subplanes) = (q * q + q + 1, q * q - q + 1);
        let least = (order / size).saturating_sub(1).max(to_beat + 1);
        for t in least..=(order / size).min(subplanes - 1) {
            let rest = (order - t * size).checked_sub(usize::from(is_family_extended) * (q + t));
            let extended = rest.filter(|&rest| rest <= subplanes - t);
            choices.extend(extended.map(|extended| Separable {
                q,
                t,
                extended,
                is_family_extended,
            }));
        }
    }
    let design = choices.into_iter().max_by_key(|design| design.squares(planner))?;
    let (Separable { q, t, .. }, x) = (design, design.new_points());
    let added = if x > 0 { format!(" + {x}") } else { String::new() };
    Some(Plan {
        squares: design.squares(planner),
        description: say!(
            "{order} = {t} × {}{added} by Brouwer's separable design",
            "{order} = {t} × {}{added} pelo delineamento separável de Brouwer",
            q * q + q + 1
        ),
        ingredients: design.line_sizes().chain([x]).collect(),
        build: Box::new(move |width, planner, emit| design.build(order, width, planner, emit)),
    })
}

impl Separable {
    fn subplanes(self) -> usize {
        self.q * self.q - self.q + 1
    }

    fn new_points(self) -> usize {
        self.extended + usize::from(self.is_family_extended) * (self.q + self.t)
    }

    fn line_sizes(self) -> impl Iterator<Item = usize> {
        let Self { q, t, extended, is_family_extended } = self;
        let plain = (t + extended < self.subplanes()).then_some(t);
        let through_subplane = q + t + usize::from(is_family_extended);
        [plain, Some(through_subplane), (extended > 0).then_some(t + 1)].into_iter().flatten()
    }

    fn squares(self, planner: &Planner) -> usize {
        let of_new_points = planner.squares(self.new_points());
        let sizes: Vec<_> = self.line_sizes().collect();
        match (self.new_points(), self.extended, sizes.split_last()) {
            (0, ..) => planner.fewest(sizes),
            // The lines through one new point meet nowhere else, and so can own their points.
            (_, 1, Some((&through, others))) => squares_on_lines(others.iter().copied(), planner)
                .min(planner.squares(through))
                .min(of_new_points),
            _ => squares_on_lines(sizes, planner).min(of_new_points),
        }
    }

    /// The lines of each subplane. In those of a kept one, the places go through the kept subplanes
    /// in turn, so that each point is once in each place.
    fn families(self) -> Vec<Vec<Line>> {
        let (Self { q, t, .. }, count) = (self, self.subplanes());
        let plane = Plane::new(q * q);
        // A point's subplane is its number modulo `count`.
        let subplane_of = |line: &Line| {
            let is_full = |&subplane: &usize| {
                line.iter().filter(|&point| point % count == subplane).count() > q
            };
            (0..count).find(is_full).unwrap_or(0)
        };
        let family = |shift: usize| {
            let mut base = plane.line(shift);
            let home = subplane_of(&base);
            base.retain(|point| point % count < t);
            base.sort_by_key(|point| (point % count + count - home) % count);
            let moved = |by: usize| {
                let number =
                    |point: &usize| (point / count + by) % (q * q + q + 1) * t + point % count;
                base.iter().map(number).collect()
            };
            (home, (0..q * q + q + 1).map(moved).collect())
        };
        let mut families: Vec<(usize, Vec<Line>)> = (0..count).map(family).collect();
        families.sort_by_key(|&(home, _)| home);
        families.into_iter().map(|(_, lines)| lines).collect()
    }

    fn build(self, order: usize, width: usize, planner: &Planner, emit: Emit) {
        let mut families = self.families();
        let mut parallel = families.split_off(self.t);
        let symmetric = families.concat();
        let first_new = order - self.new_points();
        if first_new == order {
            let families = parallel.into_iter().map(Family::Parallel);
            let families: Vec<_> = families.chain([Family::Symmetric(symmetric)]).collect();
            return resolvable::fill(&families, order, width, planner, emit);
        }
        for (class, point) in parallel[..self.extended].iter_mut().zip(first_new..) {
            class.iter_mut().for_each(|line| line.push(point));
        }
        let mut lines = [vec![Vec::from_iter(first_new..order)], parallel.concat()].concat();
        if self.is_family_extended {
            extend_symmetric(&symmetric, first_new + self.extended, width, planner, emit);
        } else {
            lines.extend(symmetric);
        }
        pairwise::fill(lines, order, width, planner, emit);
    }
}

/// Gives the lines one more place, which holds another new point in each parallel class of blocks.
fn extend_symmetric(lines: &[Line], first_new: usize, width: usize, planner: &Planner, emit: Emit) {
    let mut block = vec![0; width];
    for (class, new) in parallel_classes(lines[0].len() + 1, width, planner).iter().zip(first_new..)
    {
        for (line, places) in lines.iter().flat_map(|line| class.iter().map(move |on| (line, on))) {
            let points = places.iter().map(|&place| *line.get(place).unwrap_or(&new) as u16);
            block.iter_mut().zip(points).for_each(|(value, point)| *value = point);
            emit(&block);
        }
    }
}
