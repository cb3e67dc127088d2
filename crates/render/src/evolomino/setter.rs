//! Audits and repairs for a terminal.

use quadrat_core::{Status, counted, pick, say};
use quadrat_evolomino::{Audit, Clue, Puzzle, Repair};

use super::picture::{Highlight, Picture};
use crate::cell_labels;
use crate::paragraphs::wrapped;

/// The clues to mark on a board with no solution. The slips are fewer than the clash, and say more.
pub(crate) fn blamed_clues(audit: &Audit) -> &[quadrat_core::Cell] {
    if audit.slips.is_empty() { &audit.clashing.clues } else { &audit.slips }
}

/// The status, the board with the cells concerned in brackets, and a paragraph for each list.
pub fn describe_audit(puzzle: &Puzzle, audit: &Audit, columns: usize) -> String {
    let clashing_arrows =
        puzzle.arrows().iter().filter(|arrow| audit.clashing.arrows.contains(&arrow.cells()[0]));
    let faults = clashing_arrows.flat_map(|arrow| arrow.cells()).chain(blamed_clues(audit));
    let notices =
        audit.undecided.iter().chain(&audit.redundant).map(|&cell| (cell, Highlight::Notice));
    let highlights: Vec<_> = notices.chain(faults.map(|&cell| (cell, Highlight::Fault))).collect();
    let state = match audit.stopped {
        Some(stop) => say!("the audit is not whole: {stop}", "a análise não está completa: {stop}"),
        None if !audit.complete => {
            pick("so far; later stages are still to come", "até aqui; ainda faltam etapas")
                .to_owned()
        }
        None if highlights.is_empty() => {
            pick("every clue is needed", "todas as pistas são necessárias").to_owned()
        }
        None => pick("see the cells in brackets", "veja as casas entre colchetes").to_owned(),
    };
    let mut text = format!(
        "{} ({state})\n\n{}",
        audit.status.label(),
        Picture::of(&puzzle.clone().into(), &highlights).numbered()
    );
    let suspects = audit.suspects.clone().unwrap_or_default();
    let is_said = audit.clashing.clues == audit.slips;
    let clash = if is_said { Vec::new() } else { audit.clashing.clues.clone() };
    let lists = [
        (
            &audit.undecided,
            pick(
                "Cells that differ between solutions (`repair` adds clues)",
                "Casas que diferem entre as soluções (`repair` acrescenta pistas)",
            ),
        ),
        (
            &audit.redundant,
            pick(
                "Clues of which any one can go without letting in another solution",
                "Pistas das quais qualquer uma pode sair sem que surja outra solução",
            ),
        ),
        (
            &audit.slips,
            pick(
                "Likely slips: take any one of these away, and the board has a solution",
                "Prováveis deslizes: basta tirar uma destas pistas para haver solução",
            ),
        ),
        (
            &clash,
            pick(
                "Clues that cannot all hold with these arrows",
                "Pistas que não podem valer todas com estas setas",
            ),
        ),
        (
            &audit.clashing.arrows,
            pick(
                "Arrows, by their tails, that have no solution even without clues",
                "Setas, pela casa de início, que não têm solução nem sem pistas",
            ),
        ),
        (
            &audit.clashing.involved_arrows,
            pick(
                "Arrows, by their tails, whose blocks reach those clues",
                "Setas, pela casa de início, cujos blocos alcançam essas pistas",
            ),
        ),
        (
            &suspects.clues,
            pick(
                "The clash is somewhere among these clues, of which many may be sound",
                "O conflito está entre estas pistas, das quais muitas podem estar certas",
            ),
        ),
        (
            &suspects.arrows,
            pick(
                "The clash is somewhere among these arrows, of which many may be sound",
                "O conflito está entre estas setas, das quais muitas podem estar certas",
            ),
        ),
    ];
    for (cells, title) in lists.into_iter().filter(|(cells, _)| !cells.is_empty()) {
        text += &format!("\n{title}:\n{}", wrapped("  ", &cell_labels(cells), columns));
    }
    text
}

/// What was added, the board with those clues in brackets, and its link.
pub fn describe_repair(repair: &Repair, columns: usize) -> String {
    let Some(puzzle) = &repair.puzzle else {
        return match (repair.status, repair.stopped) {
            (Status::None, _) | (_, None) => {
                pick("none (no clue can mend a board with no solution; `audit` shows what clashes)\n", "impossível (nenhuma pista conserta um tabuleiro sem solução; `audit` mostra o conflito)\n")
                    .to_owned()
            }
            (_, Some(stop)) => say!("unknown ({stop})\n", "indeterminado ({stop})\n"),
        };
    };
    let highlights: Vec<_> =
        repair.added.iter().map(|added| (added.cell, Highlight::Notice)).collect();
    let caveat = if repair.minimal {
        ""
    } else {
        pick(", not all proved to be needed", ", sem prova de que todas são necessárias")
    };
    let mut text = say!(
        "unique ({} added{caveat})\n\n{}\n",
        "única (com mais {}{caveat})\n\n{}\n",
        counted(repair.added.len(), pick(["clue", "clues"], ["pista", "pistas"])),
        Picture::of(&puzzle.clone().into(), &highlights).numbered()
    );
    for (clue, title) in [
        (Clue::Square, pick("Squares: ", "Quadrados:  ")),
        (Clue::Shaded, pick("Shaded:  ", "Sombreadas: ")),
    ] {
        let cells = cell_labels(
            repair.added.iter().filter(|added| added.clue == clue).map(|added| &added.cell),
        );
        text.extend((!cells.is_empty()).then(|| wrapped(title, &cells, columns)));
    }
    text + &puzzle.to_url() + "\n"
}
