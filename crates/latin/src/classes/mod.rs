//! Classes of Latin squares.
//!
//! Two squares are *isotopic* if one becomes the other by permuting rows, columns and symbols. They are
//! in the same *main class* if the three roles of row, column and symbol may be exchanged too.

mod canonical;
mod orderly;
mod table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use quadrat_core::{Budget, Count, Error, Meter, Stop, exact_integer, pick, require_order};
use serde::Serialize;

use self::canonical::canonical;
pub use self::orderly::MAX_CLASSES_ORDER;
use self::orderly::Orderly;
pub use self::table::MAX_CLASSIFIED_ORDER;
use self::table::{CONJUGATES, Table};
use crate::check::{properties_of, require, verify_now};
use crate::listing::Listing;
use crate::{Property, Square};

/// What makes two squares the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Equivalence {
    /// Permuting rows, columns and symbols.
    Isotopy,
    /// That, and exchanging their roles.
    MainClass,
}

/// The classes of a square, and its symmetries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Classification {
    /// The one reduced square that stands for all that are isotopic to it, in every version.
    pub isotopy_class: Square,
    /// The same for its main class.
    pub main_class: Square,
    /// How many ways to permute rows, columns and symbols leave it as it is.
    #[serde(serialize_with = "exact_integer")]
    pub autotopisms: u128,
    /// The same, where their roles may be exchanged too.
    #[serde(serialize_with = "exact_integer")]
    pub autoparatopisms: u128,
    /// How many 2x2 Latin subsquares it has.
    pub intercalates: usize,
    /// Its own properties, which others of its classes need not share.
    pub properties: Vec<Property>,
}

/// Finds the canonical forms and the groups of a Latin square.
pub fn classify(square: &Square, budget: &Budget) -> Result<Classification, Error> {
    let order = square.order();
    let mut meter = Meter::start(budget);
    require_order(order, 1..=MAX_CLASSIFIED_ORDER, pick("classify", "classificar"))?;
    require(std::slice::from_ref(square), false, &meter)?;
    let table =
        Table::new(order, square.cells.values().iter().map(|&symbol| symbol as u8).collect());
    let forms = CONJUGATES.iter().map(|&roles| canonical(&table.conjugate(roles), &mut meter));
    let forms = forms.collect::<Result<Vec<_>, Stop>>()?;
    let unconjugated = &forms[0];
    let least = forms.iter().map(|form| &form.cells).min().unwrap_or(&unconjugated.cells);
    let isotopic = forms.iter().filter(|form| form.cells == unconjugated.cells).count();
    let cycles = table.pairs_of_rows().flat_map(|rows| table.cycles(rows));
    Ok(Classification {
        isotopy_class: checked(order, &unconjugated.cells)?,
        main_class: checked(order, least)?,
        autotopisms: unconjugated.autotopisms,
        autoparatopisms: unconjugated.autotopisms * isotopic as u128,
        intercalates: cycles.filter(|cycle| cycle.count_ones() == 2).count(),
        properties: properties_of(std::slice::from_ref(square)),
    })
}

fn checked(order: usize, cells: &[u8]) -> Result<Square, Error> {
    let square = Square::of_digits(order, cells.iter().map(|&symbol| symbol.into()).collect());
    verify_now(std::slice::from_ref(&square)).map(|()| square)
}

/// Counts the classes of an order, up to [`MAX_CLASSES_ORDER`].
pub fn count_classes(
    order: usize,
    equivalence: Equivalence,
    budget: &Budget,
) -> Result<Count, Error> {
    let Some(orderly) = orderly(order, equivalence)? else {
        return list_classes(order, equivalence, budget, |_| ControlFlow::Continue(()));
    };
    Ok(Meter::start(budget).tally(
        orderly.pieces(),
        || (),
        |(), piece, meter, found| {
            let mut add = |_: &Table| {
                *found += 1;
                ControlFlow::Continue(())
            };
            orderly.each_in(piece, meter, &mut add).map(drop)
        },
    ))
}

/// Shows `visit` the canonical square of each class, as [`classify`] gives it, until that breaks off.
pub fn list_classes(
    order: usize,
    equivalence: Equivalence,
    budget: &Budget,
    mut visit: impl FnMut(&Square) -> ControlFlow<()>,
) -> Result<Count, Error> {
    let (mut meter, mut listing) = (Meter::start(budget), Listing::default());
    let conjugates =
        if equivalence == Equivalence::MainClass { &CONJUGATES } else { &CONJUGATES[..1] };
    let mut offer = |table: &Table| {
        let mut unlimited = Meter::start(&Budget::unlimited());
        let forms =
            conjugates.iter().flat_map(|&roles| canonical(&table.conjugate(roles), &mut unlimited));
        match checked(order, &forms.map(|form| form.cells).min().unwrap_or_default()) {
            Ok(square) => listing.offer(Ok(()), || visit(&square)),
            Err(veto) => listing.offer(Err(veto), || ControlFlow::Break(())),
        }
    };
    let whole = Ok(ControlFlow::Continue(()));
    let outcome = match orderly(order, equivalence)? {
        Some(orderly) => (meter.shard().items(orderly.pieces()))
            .map(|piece| orderly.each_in(piece, &mut meter, &mut offer))
            .find(|outcome| *outcome != whole)
            .unwrap_or(whole),
        None if meter.shard().share_of(1) == 0 => whole,
        None => {
            let cyclic = (0..order * order).map(|cell| ((cell / order + cell) % order) as u8);
            Ok(offer(&Table::new(order, cyclic.collect())))
        }
    };
    listing.finish(outcome)
}

/// `None` below order 3, where every square is isotopic to the cyclic one.
fn orderly(order: usize, equivalence: Equivalence) -> Result<Option<Orderly>, Error> {
    require_order(order, 1..=MAX_CLASSES_ORDER, pick("count the classes", "contar as classes"))?;
    Ok((order > 2).then(|| Orderly::new(order, equivalence == Equivalence::MainClass)))
}
