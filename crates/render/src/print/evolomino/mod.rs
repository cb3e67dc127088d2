//! The pictures of Evolomino's results.

mod board;
mod book;
mod detail;
mod steps;

use quadrat_core::{Cell, Status, pick, say};
use quadrat_evolomino::{Arrow, Audit, Clue, Document, Puzzle, Shares, Solution};

use self::board::{FRAME, HOT, SHADED, SIDE, board, draw_arrows, solved};
pub(super) use self::book::{puzzle, rules};
pub(super) use self::steps::{advice, explanation, pointing_at};
use super::figure::square;
use super::font::Style;
use super::palette::{INK, PAPER, RULE};
use super::squares::Frame;
use super::{Card, RenderOptions, Sheet};

/// A heat map. Each cell also has its share as a number, which the arrows pass by.
pub(super) fn shares(puzzle: &Puzzle, shares: &Shares) -> Sheet {
    let clues = puzzle.clues();
    let mut figure = FRAME.figure(clues);
    for cell in clues.cells() {
        let (share, (x, y)) = (shares.per_cent(cell), FRAME.centre_of(cell));
        if clues[cell] == Clue::Shaded {
            FRAME.shade(&mut figure, cell, SHADED);
        } else if share > 0 {
            FRAME.shade(&mut figure, cell, PAPER.mixed(HOT, 0.08 + 0.0092 * f32::from(share)));
        }
        let corner = (x - 0.14 * SIDE, y - 0.16 * SIDE);
        if clues[cell] == Clue::Square {
            figure.stroke(square(corner, 0.36 * SIDE), INK, 2.0);
        } else if share > 0 {
            figure.label(corner, &share.to_string(), Style::plain(0.36 * SIDE), 0.6 * SIDE);
        }
    }
    figure.grid(FRAME.origin, (clues.width(), clues.height()), FRAME.cell, RULE, INK);
    let aside = (FRAME.origin.0 + 0.25 * SIDE, FRAME.origin.1 + 0.25 * SIDE);
    draw_arrows(&mut figure, puzzle, Frame { origin: aside, ..FRAME }, |_| true);
    let total = &shares.total;
    let text = say!(
        "Per cent of the solutions with a square in each cell. Solutions: {total}.",
        "Porcentagem das soluções com um quadrado em cada casa. Soluções: {total}."
    );
    Sheet::of_cards(vec![Card { figure, text, ..Card::default() }])
}

/// A board with its marks, and some cells ringed.
pub(super) fn document(document: &Document, ringed: &[Cell], options: &RenderOptions) -> Sheet {
    Sheet::of_cards(vec![board(document.puzzle(), document.marks(), &[], ringed, options)])
}

/// The solution; or two, with their differences ringed; or the bare board.
pub(super) fn solutions(puzzle: &Puzzle, solutions: &[Solution], options: &RenderOptions) -> Sheet {
    Sheet::of_cards(match solutions {
        [] => vec![board(puzzle, None, &[], &[], options)],
        [only] => vec![solved(puzzle, only, &[], options)],
        [first, second, ..] => {
            let caption = |number| format!("{} {number}", pick("Solution", "Solução"));
            (1..)
                .zip([first, second])
                .map(|(number, solution)| {
                    solved(puzzle, solution, &first.differences(second), options)
                        .captioned(caption(number))
                })
                .collect()
        }
    })
}

/// A board with its undecided cells shaded, and its redundant clues ringed. With no solution, the likely slips
/// are ringed, or else the whole clash, and the arrows that take part are shaded.
pub(super) fn audit(puzzle: &Puzzle, audit: &Audit, options: &RenderOptions) -> Sheet {
    let ringed =
        [&audit.redundant[..], crate::evolomino::blamed_clues(audit), &audit.clashing.arrows]
            .concat();
    let involved = |arrow: &&Arrow| audit.clashing.involved_arrows.contains(&arrow.cells()[0]);
    let involved = puzzle.arrows().iter().filter(involved).flat_map(Arrow::cells);
    let shaded: Vec<_> = involved.chain(&audit.undecided).copied().collect();
    let text = audit_key(audit);
    Sheet::of_cards(vec![Card { text, ..board(puzzle, None, &shaded, &ringed, options) }])
}

/// The verdict, and what the marks mean on this board.
fn audit_key(audit: &Audit) -> String {
    let Audit { status, undecided, redundant, slips, clashing, .. } = audit;
    let sentences = [
        (*status == Status::Unique, pick("One solution.", "Uma solução.")),
        (*status == Status::Multiple, pick("Several solutions.", "Várias soluções.")),
        (*status == Status::None, pick("No solution.", "Nenhuma solução.")),
        (
            !undecided.is_empty(),
            pick("The yellow cells differ between them.", "As casas amarelas diferem entre elas."),
        ),
        (
            !redundant.is_empty(),
            pick("Any one ringed clue can go.", "Qualquer uma das pistas circuladas pode sair."),
        ),
        (
            !slips.is_empty(),
            pick(
                "Removing any one ringed clue would give it one.",
                "Basta tirar uma das pistas circuladas.",
            ),
        ),
        (
            slips.is_empty() && !clashing.clues.is_empty(),
            pick(
                "The ringed clues cannot all hold.",
                "As pistas circuladas não podem valer todas.",
            ),
        ),
        (
            !clashing.involved_arrows.is_empty(),
            pick(
                "The arrows on yellow cells take part.",
                "As setas sobre casas amarelas estão envolvidas.",
            ),
        ),
        (
            !clashing.arrows.is_empty(),
            pick(
                "The arrows with ringed tails are to blame.",
                "A culpa é das setas com o início circulado.",
            ),
        ),
        (!audit.complete, pick("The audit is not complete.", "A análise não está completa.")),
    ];
    let applying = sentences.into_iter().filter(|sentence| sentence.0);
    Vec::from_iter(applying.map(|(_, sentence)| sentence)).join(" ")
}
