//! Drops each row that goes with no row of some other arrow, which is known as arc consistency.
//!
//! Most large placements leave a neighbour no room. Without them the arrows reach far less, and the
//! count is often a hundred times quicker.

use quadrat_core::bits::ones;
use quadrat_core::{Meter, Stop};

use super::contacts::{Border, Contacts};
use super::rows::{self, Pattern, Row};

pub(super) fn drop_unsupported(
    tables: &mut [Vec<Row>],
    contacts: &Contacts,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let mut reaches: Vec<_> = tables.iter().map(|rows| rows::covered_by_some(rows)).collect();
    let mut has_changed = vec![true; tables.len()];
    while let Some(arrow) = (0..tables.len())
        .filter(|&arrow| has_changed[arrow])
        .min_by_key(|&arrow| tables[arrow].len())
    {
        has_changed[arrow] = false;
        for border in &contacts.borders[arrow] {
            let other = border.other;
            meter.spend((tables.len() + tables[arrow].len() + tables[other].len()) / 8)?;
            let squares = squares_between(arrow, other, contacts, &reaches);
            let Some(terms) = terms(&tables[arrow], border, &squares, meter)? else { continue };
            let before = tables[other].len();
            meter.spend(before * terms.len() / 64)?;
            tables[other].retain(|&Row { pattern, .. }| {
                terms.iter().any(|&[avoid, cover]| pattern & avoid | cover & !pattern == 0)
            });
            has_changed[other] |= tables[other].len() < before;
            reaches[other] = rows::covered_by_some(&tables[other]);
        }
    }
    Ok(())
}

/// The squares that one of two arrows has to cover, as the bit of each.
fn squares_between(
    arrow: usize,
    other: usize,
    contacts: &Contacts,
    reaches: &[Pattern],
) -> Vec<(usize, usize)> {
    let is_no_rival = |&(rival, bit): &(usize, usize)| {
        rival == arrow || rival == other || reaches[rival] >> bit & 1 == 0
    };
    let between = |bit| {
        let claims = contacts.claims(arrow, bit);
        let &(_, its_bit) = claims.iter().find(|claim| claim.0 == other)?;
        claims.iter().all(is_no_rival).then_some((bit, its_bit))
    };
    ones(contacts.squares[arrow]).filter_map(between).collect()
}

/// What the least demanding rows ask the other arrow to avoid and to cover. `None` if one asks nothing.
fn terms(
    rows: &[Row],
    border: &Border,
    squares: &[(usize, usize)],
    meter: &mut Meter,
) -> Result<Option<Vec<[Pattern; 2]>>, Stop> {
    let left_to_other = |pattern: Pattern| {
        squares.iter().fold(0, |left, &(bit, its_bit)| left | (!pattern >> bit & 1) << its_bit)
    };
    let asks = rows.iter().map(|row| [row.pattern & border.cells, left_to_other(row.pattern)]);
    if asks.clone().any(|ask| ask == [0; 2]) {
        return Ok(None);
    }
    let minimal = rows::minimal(asks.collect(), meter)?;
    Ok(Some(minimal.into_iter().map(|[covered, left]| [border.near(covered), left]).collect()))
}
