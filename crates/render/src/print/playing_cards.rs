//! Latin squares as playing cards: their suits, their ranks, or both.

use quadrat_core::{Grid, all_of, say};
use quadrat_latin::Square;

use super::Card;
use super::figure::rounded;
use super::font::Style;
use super::palette::{INK, RED, SOFT};
use super::squares::Frame;
use crate::latin::{stage_names, superimposed_cell};

const FRAME: Frame = Frame { origin: (0.0, 0.0), cell: (58.0, 78.0) };
/// A longer rank, such as a name, stands across the card and not in its corner.
const MAX_CORNER_LENGTH: usize = 2;

/// With neither square, the cards are blank.
pub(super) fn playing_cards(order: usize, ranks: Option<&Square>, suits: Option<&Square>) -> Card {
    let squares: Vec<_> = ranks.into_iter().chain(suits).cloned().collect();
    let table = Grid::from_fn(order, order, superimposed_cell(&squares));
    let mut figure = FRAME.figure(&table);
    let is_short = ranks
        .iter()
        .flat_map(|square| square.symbols().names())
        .all(|name| name.chars().count() <= MAX_CORNER_LENGTH);
    for cell in table.cells() {
        let ((x, y), [rank, suit]) = (
            FRAME.centre_of(cell),
            [ranks, suits].map(|square| square.map(|square| square.symbol(cell))),
        );
        let colour = if suit.is_some_and(|suit| "♥♦".contains(suit)) { RED } else { INK };
        figure.stroke(rounded((x - 25.0, y - 35.0), (50.0, 70.0), 7.0), SOFT, 0.9);
        let (shift, size, room) = if is_short { (14.0, 14.0, 18.0) } else { (0.0, 10.5, 44.0) };
        match (rank, suit) {
            (Some(rank), None) => {
                figure.label((x, y), rank, Style::bold(if is_short { 26.0 } else { 11.5 }), 44.0)
            }
            (_, Some(suit)) => {
                figure.label((x, y), suit, Style::plain(30.0).in_colour(colour), 40.0)
            }
            (None, None) => {}
        }
        for (rank, side) in
            rank.filter(|_| suit.is_some()).into_iter().flat_map(|rank| [(rank, -1.0), (rank, 1.0)])
        {
            figure.label(
                (x + shift * side, y + 24.0 * side),
                rank,
                Style::bold(size).in_colour(colour),
                room,
            );
        }
    }
    Card { figure, table: Some(table), ..Card::default() }
}

/// The suits alone, the ranks alone, and then both; blank without `squares`, which are the ranks and the suits.
pub(super) fn stages(squares: Option<[&Square; 2]>) -> Vec<Card> {
    let [ranks, suits] = squares.map_or([None; 2], |squares| squares.map(Some));
    let order = ranks.map_or(4, Square::order);
    let cards = [(None, suits), (ranks, None), (ranks, suits)]
        .map(|(ranks, suits)| playing_cards(order, ranks, suits));
    cards.into_iter().zip(stage_names()).map(|(card, name)| card.captioned(name)).collect()
}

pub(super) fn question(ranks: &Square) -> String {
    say!(
        "Take the {} of each of the four suits. Lay the sixteen cards out so that every row, every column and both diagonals have each suit once and each rank once.",
        "Separe as cartas {} dos quatro naipes. Arrume as dezesseis cartas de modo que cada linha, cada coluna e as duas diagonais tenham cada naipe uma vez e cada valor uma vez.",
        all_of(ranks.symbols().names())
    )
}
