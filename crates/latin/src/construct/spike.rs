//! Wojtas's variant of Wilson's construction: r extra groups keep one point each, all in one block.
//! N(mt + r) ≥ min(N(m), N(m + 1), N(m + r), N(t) − r). A truncated group of u < t points beside
//! the spike also takes N(m + 2), N(u), and one more from N(t).

use quadrat_core::pick;

use super::inflation::{Inflation, best_of, divisions};
use super::planner::{Plan, Planner};

pub(super) fn propose(order: usize, to_beat: usize, planner: &Planner) -> Option<Plan> {
    best_of(to_beat, |squares| {
        divisions(order, [0, 2], squares + 2).find_map(|(master, weight, rest)| {
            if !planner.all_exceed([weight, weight + 1], squares) {
                return None;
            }
            let spare = planner.squares(master).checked_sub(squares + 1)?;
            if rest <= spare && planner.all_exceed([weight + rest], squares) {
                let inflation = Inflation {
                    master,
                    weight,
                    kept: Vec::new(),
                    spike: rest,
                    custom_master: None,
                };
                return Some(inflation.plan(
                    pick("Wojtas's spike", "pela construção de Wojtas com espiga"),
                    [weight, weight + 1, weight + rest],
                    planner,
                ));
            }
            let fits = |&spike: &usize| {
                rest - spike < master
                    && planner.all_exceed([weight + 2, weight + spike, rest - spike], squares)
            };
            let spike = (2..spare.min(rest)).find(fits)?;
            let kept = std::iter::once(1..rest - spike + 1).collect();
            let block_orders = [weight, weight + 1, weight + 2, weight + spike];
            Some(Inflation { master, weight, kept, spike, custom_master: None }.plan(
                pick(
                    "Wojtas's spike and a truncated group",
                    "pela construção de Wojtas com espiga e um grupo truncado",
                ),
                block_orders,
                planner,
            ))
        })
    })
}
