//! MacNeish's product: N(mt) ≥ min(N(m), N(t)).

use quadrat_core::pick;

use super::inflation::Inflation;
use super::planner::{Plan, Planner};

pub(super) fn propose(order: usize, _to_beat: usize, planner: &Planner) -> Option<Plan> {
    let weights = (3..=order.isqrt()).filter(|&weight| order.is_multiple_of(weight));
    let weight = weights.max_by_key(|&weight| planner.fewest([weight, order / weight]))?;
    let inflation = Inflation { master: order / weight, weight, ..Inflation::default() };
    Some(inflation.plan(pick("MacNeish's product", "pelo produto de MacNeish"), [weight], planner))
}
