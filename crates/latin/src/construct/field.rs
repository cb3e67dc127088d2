//! At a prime power, each nonzero `a` of the finite field gives the square `a · row + column`.

use quadrat_core::say;

use super::group::{Entry, Group, as_prime_power};
use super::planner::{Plan, Planner};

pub(super) fn propose(order: usize, _to_beat: usize, _planner: &Planner) -> Option<Plan> {
    let (prime, exponent) = as_prime_power(order)?;
    Some(Plan {
        squares: order - 1,
        description: say!(
            "{order} by the finite field GF({order})",
            "{order} pelo corpo finito GF({order})"
        ),
        ingredients: Vec::new(),
        build: Box::new(move |width, _, emit| {
            let field = Field::new(prime, exponent);
            for row in 0..order {
                let products =
                    (0..width - 1).map(|factor| Entry::Moving(field.product(factor, row)));
                field.addition.develop(
                    &std::iter::once(Entry::Fixed(row)).chain(products).collect::<Vec<_>>(),
                    emit,
                );
            }
        }),
    })
}

/// Polynomials in x over the integers modulo a prime, with their coefficients as digits.
struct Field {
    addition: Group,
    /// The powers of x, which are all the nonzero elements.
    powers: Vec<usize>,
    logarithms: Vec<usize>,
}

impl Field {
    fn new(prime: usize, exponent: u32) -> Self {
        let addition = Group(vec![prime; exponent as usize]);
        let (size, top) = (addition.size(), prime.pow(exponent - 1));
        // Some value for x^exponent makes x primitive: every finite field has a primitive polynomial.
        let powers_with = |overflow: usize| {
            let times_x = |&power: &usize| {
                Some(addition.add_multiple(power % top * prime, power / top, overflow))
                    .filter(|&next| next != 1)
            };
            std::iter::successors(Some(1), times_x).take(size).collect::<Vec<_>>()
        };
        let powers =
            (1..size).map(powers_with).find(|powers| powers.len() == size - 1).unwrap_or_default();
        let mut logarithms = vec![0; size];
        powers.iter().enumerate().for_each(|(logarithm, &power)| logarithms[power] = logarithm);
        Self { addition, powers, logarithms }
    }

    fn product(&self, a: usize, b: usize) -> usize {
        if a == 0 || b == 0 {
            0
        } else {
            self.powers[(self.logarithms[a] + self.logarithms[b]) % self.powers.len()]
        }
    }
}
