//! Chooses, for each order, the construction that gives the most squares.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use quadrat_core::say;

/// Orders 0 and 1 have any number of orthogonal squares.
const UNBOUNDED: usize = usize::MAX / 2;

/// Takes the blocks of a design, one by one.
pub(super) type Emit<'a> = &'a mut dyn FnMut(&[u16]);

/// Offers a plan for an order, if it has one with more squares than the given number. It may ask
/// the planner about smaller orders only.
pub(super) type Construction = fn(usize, usize, &Planner) -> Option<Plan>;

type Build = Box<dyn Fn(usize, &Planner, Emit)>;

/// A way to make a design of one order, at any width up to `squares + 2`.
pub(super) struct Plan {
    pub(super) squares: usize,
    pub(super) description: String,
    /// The smaller orders that it is made of.
    pub(super) ingredients: Vec<usize>,
    /// Takes the width.
    pub(super) build: Build,
}

/// The best plan of each order, worked out when it is first needed.
pub(super) struct Planner {
    /// By order, each made when it is first asked for.
    plans: Vec<OnceCell<Plan>>,
    constructions: &'static [Construction],
}

impl Planner {
    pub(super) fn new(largest_order: usize, constructions: &'static [Construction]) -> Self {
        Self { plans: (0..=largest_order).map(|_| OnceCell::new()).collect(), constructions }
    }

    pub(super) fn squares(&self, order: usize) -> usize {
        self.plan(order).squares
    }

    /// The fewest squares that any of `orders` has.
    pub(super) fn fewest(&self, orders: impl IntoIterator<Item = usize>) -> usize {
        orders.into_iter().map(|order| self.squares(order)).min().unwrap_or(UNBOUNDED)
    }

    /// Whether all of `orders` have more than `squares`. It plans no more of them than it must.
    pub(super) fn all_exceed(
        &self,
        orders: impl IntoIterator<Item = usize> + Clone,
        squares: usize,
    ) -> bool {
        orders.clone().into_iter().all(|order| order < 2 || order - 1 > squares)
            && orders.into_iter().all(|order| self.squares(order) > squares)
    }

    pub(super) fn blocks(&self, order: usize, width: usize, emit: Emit) {
        (self.plan(order).build)(width, self, emit);
    }

    /// The blocks, one after another.
    pub(super) fn array(&self, order: usize, width: usize) -> Vec<u16> {
        let mut array = Vec::with_capacity(order * order * width);
        self.blocks(order, width, &mut |block| array.extend_from_slice(block));
        array
    }

    /// The plan of `order`, and then those of its ingredients that are not fields.
    pub(super) fn recipe(&self, order: usize) -> String {
        let mut waiting = BTreeSet::from([order]);
        let mut steps = Vec::new();
        while let Some(next) = waiting.pop_last() {
            let plan = self.plan(next);
            steps.push(plan.description.clone());
            waiting.extend(
                plan.ingredients.iter().filter(|&&part| part > 1 && self.squares(part) < part - 1),
            );
        }
        steps.join("; ")
    }

    fn plan(&self, order: usize) -> &Plan {
        self.plans[order].get_or_init(|| {
            self.constructions.iter().fold(cyclic(order), |best, propose| {
                let is_complete = best.squares + 1 >= order;
                let better = if is_complete { None } else { propose(order, best.squares, self) };
                better.filter(|plan| plan.squares > best.squares).unwrap_or(best)
            })
        })
    }
}

/// The one square that every order has.
fn cyclic(order: usize) -> Plan {
    Plan {
        squares: if order < 2 { UNBOUNDED } else { 1 },
        description: say!("{order} by the cyclic square", "{order} pelo quadrado cíclico"),
        ingredients: Vec::new(),
        build: Box::new(move |width, _, emit| {
            let mut block = vec![0; width];
            for (row, column) in
                (0..order).flat_map(|row| (0..order).map(move |column| (row, column)))
            {
                block[..3].copy_from_slice(
                    &[row, column, (row + column) % order].map(|value| value as u16),
                );
                emit(&block);
            }
        }),
    }
}
