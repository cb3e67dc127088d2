//! What a pool asks of the other rules, and of an answer.

use quadrat_core::{Error, pick, require_order, say};

use crate::task::Task;
use crate::{Number, Property, Rules, Square};

/// The largest order that is searched with a pool.
pub const MAX_ORDER_WITH_A_POOL: usize = 20;

impl Rules {
    pub(crate) fn require_fitting_pool(&self, order: usize) -> Result<(), Error> {
        require_order(
            order,
            1..=MAX_ORDER_WITH_A_POOL,
            pick("search a pool for", "a busca com um conjunto à escolha"),
        )?;
        if self.numbers.is_some() {
            return Err(Error::Invalid(say!(
                "give the option `numbers` for all the numbers of the square, or the option `pool` to choose among them, but not both",
                "use a opção `numbers` para todos os números do quadrado, ou a opção `pool` para escolher entre eles, mas não as duas"
            )));
        }
        let is_refused = |property: &&Property| {
            matches!(
                property,
                Property::Normal | Property::Bimagic | Property::Trimagic | Property::Bordered
            )
        };
        self.properties.iter().find(is_refused).map_or(Ok(()), |property| {
            Err(Error::Invalid(say!(
                "the numbers of a {} square cannot be chosen from a pool",
                "os números de um quadrado {} não podem ser escolhidos de um conjunto",
                property.label()
            )))
        })
    }
}

impl Task {
    /// Whether the search here is the one for it. That for a set cannot tie cells together.
    pub(crate) fn needs_the_pool_search(&self) -> bool {
        self.pool.is_some() || self.set.is_some() && self.has_binding_letters()
    }

    /// Whether the blanks have numbers of the pool, each of which is in the square once.
    pub(crate) fn fits_its_pool(&self, square: &Square) -> bool {
        let filled = || {
            square
                .0
                .cells()
                .filter(|&cell| self.partial.0[cell].is_none())
                .map(|cell| &square.0[cell])
        };
        let is_once = |number: &Number| {
            square.0.values().iter().filter(|other| *other == number).count() == 1
        };
        self.pool.as_ref().is_none_or(|pool| pool.holds(filled()) && filled().all(is_once))
    }
}
