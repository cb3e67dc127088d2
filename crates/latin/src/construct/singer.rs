//! The projective plane over GF(q) in Singer's cyclic form.
//!
//! A point is a nonzero element of GF(q³) up to factors of GF(q), and its number is its logarithm
//! modulo q² + q + 1. Multiplying moves lines to lines, so the lines are the shifts of one.

use super::galois::Field;
use super::group::as_prime_power;
use super::pairwise::Line;

/// The field of a larger plane takes too long to set up.
pub(super) const MAX_PLANE_ORDER: usize = 64;

pub(super) struct Plane {
    pub(super) field: Field,
    pub(super) points: usize,
    /// The elements of GF(q) within `field`, from 0 and 1 on.
    pub(super) scalars: Vec<usize>,
    base: Line,
}

impl Plane {
    /// `q` is a prime power.
    pub(super) fn new(q: usize) -> Self {
        let (prime, exponent) = as_prime_power(q).unwrap_or((2, 1));
        let field = Field::new(prime, 3 * exponent);
        let points = q * q + q + 1;
        let scalars = [0].into_iter().chain(field.powers.iter().copied().step_by(points)).collect();
        let mut plane = Self { field, points, scalars, base: Vec::new() };
        let base = plane.scalars.iter().map(|&scalar| [1, scalar, 0]).chain([[0, 1, 0]]);
        plane.base = base.map(|coordinates| plane.point(coordinates)).collect();
        plane
    }

    /// The point with three scalars for its homogeneous coordinates.
    pub(super) fn point(&self, coordinates: [usize; 3]) -> usize {
        let field = &self.field;
        let terms = coordinates.iter().zip(&field.powers).map(|(&c, &x)| field.product(c, x));
        field.logarithms[terms.fold(0, |sum, term| field.sum(sum, term))] % self.points
    }

    pub(super) fn line(&self, shift: usize) -> Line {
        self.base.iter().map(|point| (point + shift) % self.points).collect()
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        (0..self.points).map(|shift| self.line(shift))
    }

    /// The seven points of a Fano subplane, if q is even.
    pub(super) fn fano(&self) -> Vec<usize> {
        (1..8).map(|bits| self.point([bits & 1, bits >> 1 & 1, bits >> 2])).collect()
    }

    /// The points that lie on none of `lines`.
    pub(super) fn points_off(&self, lines: &[Line]) -> impl Iterator<Item = usize> {
        (0..self.points).filter(|point| !lines.iter().any(|line| line.contains(point)))
    }

    /// The lines that have several of `points`.
    pub(super) fn secants(&self, points: &[usize]) -> Vec<Line> {
        let is_secant =
            |line: &Line| line.iter().filter(|point| points.contains(point)).count() > 1;
        self.lines().filter(is_secant).collect()
    }
}
