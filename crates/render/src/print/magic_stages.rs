//! The making of a magic square, as a picture for each step.

use quadrat_core::{Cell, Grid, say};
use quadrat_magic::Stage;

use super::figure::rectangle;
use super::palette::{DECIDED, INK, SOFT};
use super::section::Section;
use super::squares::Frame;
use super::{Card, Sheet};
use crate::magic_stages::texts_of;

pub(super) fn sheet(stages: &[Stage]) -> Sheet {
    let Some(last) = stages.last() else { return Sheet::default() };
    // The last has the longest numbers, and all get its cells.
    let (order, frame) = (last.square.order(), Frame::for_texts(&texts_of(last, "")));
    let card = |(number, stage): (usize, &Stage)| {
        let texts = texts_of(stage, "");
        let mut figure = frame.figure(&texts);
        stage.cells.iter().for_each(|&cell| frame.shade(&mut figure, cell, DECIDED));
        let manner = |cell: Cell| {
            (
                stage.cells.contains(&cell),
                if stage.square.clues()[cell].is_some() { INK } else { SOFT },
            )
        };
        let mut card = frame.finish(figure, texts, manner);
        if !stage.letters.is_empty() {
            for block in Grid::filled(order / 2, order / 2, ()).cells() {
                let corner =
                    frame.centre(2.0 * block.row as f32 - 0.5, 2.0 * block.column as f32 - 0.5);
                card.figure.stroke(
                    rectangle(corner, (2.0 * frame.cell.0, 2.0 * frame.cell.1)),
                    INK,
                    1.6,
                );
            }
        }
        Card { text: stage.text.clone(), ..card.captioned(say!("Step {number}", "Passo {number}")) }
    };
    let cards = (1..).zip(stages).map(card).collect();
    let heading = say!(
        "Making a magic square of order {order}",
        "Como construir um quadrado mágico de ordem {order}"
    );
    let section = Section { is_part: true, cards, heading, ..Section::default() };
    Sheet {
        parts: vec![section.in_columns(if order <= 6 { 3 } else { 2 }, 1.0)],
        ..Sheet::default()
    }
}
