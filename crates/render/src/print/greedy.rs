//! The greedy method, with a picture for each symbol.

use quadrat_core::{Error, Grid, capitalised, pick, say};
use quadrat_latin::{Cause, Greedy, Placement};

use super::Card;
use super::palette::{DECIDED, EVIDENCE, INK};
use super::section::Section;
use super::squares::{Corner, annotate, card, numbered};
use crate::greedy::{heading_of, name_of, pair_of, rows_of};

/// Beyond this, the reasons in the cells are too small to read.
const MAX_ORDER: usize = 8;

pub(super) fn method() -> &'static str {
    pick(
        "Take the symbols one after another. For each, go through the empty cells in reading order, and write it wherever it repeats nothing: not in the row, not in the column, and no pair with an earlier square. Never erase.",
        "Tome os símbolos um de cada vez. Para cada um, percorra as casas vazias na ordem de leitura e escreva-o onde ele não repetir nada: nem na linha, nem na coluna, nem um par com um quadrado anterior. Nunca apague.",
    )
}

/// The method with its key, and then a part for each square.
pub(super) fn sections(greedy: &Greedy, heading: &str) -> Result<Vec<Section>, Error> {
    let order = greedy.set.order;
    if order > MAX_ORDER {
        return Err(Error::TooLarge(say!(
            "the steps are drawn up to order {MAX_ORDER}: write .txt or .json, or leave out the option `steps`",
            "os passos são desenhados até a ordem {MAX_ORDER}: grave em .txt ou .json, ou tire a opção `steps`"
        )));
    }
    let key = pick(
        "Blue cells get the symbol. A yellow cell is refused, and says why: its row, its column, or the pair that would repeat.",
        "As casas azuis recebem o símbolo. Uma casa amarela é recusada e diz por quê: a linha, a coluna ou o par que se repetiria.",
    );
    let mut sections = vec![Section::part(heading, [method(), key], Vec::new())];
    for steps in greedy.steps.chunk_by(|one, next| one.square == next.square) {
        let mut texts = Grid::filled(order, order, String::new());
        let cards = steps.iter().map(|step| step_card(greedy, step, &mut texts)).collect();
        sections.push(Section::part("", [""; 0], cards).in_columns(2, 0.85));
    }
    let stuck = greedy.stuck.map(|stuck| capitalised(&stuck.to_string()) + ".");
    sections.extend(stuck.map(|text| Section::part("", [text], Vec::new())));
    Ok(sections)
}

fn step_card(greedy: &Greedy, step: &Placement, texts: &mut Grid<String>) -> Card {
    step.cells.iter().for_each(|&cell| texts[cell] = name_of(greedy, step.square, step.symbol));
    let refused = step.refused.iter().map(|refusal| (refusal.cell, EVIDENCE));
    let shades: Vec<_> = refused.chain(step.cells.iter().map(|&cell| (cell, DECIDED))).collect();
    let mut picture = card(texts.clone(), &shades, |cell| step.cells.contains(&cell));
    for refusal in &step.refused {
        let cause = match refusal.cause {
            Cause::Pair { square, symbol } => {
                pair_of(greedy, step, (square, symbol)).replace(' ', "")
            }
            Cause::Column => "col.".to_owned(),
            _ => pick("row", "linha").to_owned(),
        };
        annotate(&mut picture, refusal.cell, Corner::Middle, &cause, INK);
    }
    Card {
        text: rows_of(greedy, step).join("\n"),
        ..numbered(picture).captioned(heading_of(greedy, step))
    }
}
