//! Audits and repairs for a terminal.

use quadrat_core::Status;
use quadrat_evolomino::{Audit, Clue, Puzzle, Repair};

use super::picture::{Highlight, Picture};
use crate::paragraphs::wrapped;
use crate::{cell_names, counted};

/// The status, the board with the cells concerned in brackets, and a paragraph for each list.
pub fn describe_audit(puzzle: &Puzzle, audit: &Audit, columns: usize) -> String {
    let clashing_arrows =
        puzzle.arrows().iter().filter(|arrow| audit.clashing.arrows.contains(&arrow.cells()[0]));
    let faults = clashing_arrows.flat_map(|arrow| arrow.cells()).chain(&audit.clashing.clues);
    let notices =
        audit.undecided.iter().chain(&audit.redundant).map(|&cell| (cell, Highlight::Notice));
    let highlights: Vec<_> = notices.chain(faults.map(|&cell| (cell, Highlight::Fault))).collect();
    let state = match audit.stopped {
        Some(stop) => format!("the audit is not whole: {stop}"),
        None if !audit.complete => "so far; later stages are still to come".to_owned(),
        None if highlights.is_empty() => "every clue is needed".to_owned(),
        None => "see the cells in brackets".to_owned(),
    };
    let mut text = format!(
        "{} ({state})\n\n{}",
        audit.status.name(),
        Picture::of(&puzzle.clone().into(), &highlights).numbered()
    );
    let suspects = audit.suspects.clone().unwrap_or_default();
    let lists = [
        (&audit.undecided, "Cells that differ between solutions (`repair` adds clues)"),
        (&audit.redundant, "Clues of which any one can go without letting in another solution"),
        (&audit.clashing.clues, "Clues that cannot all hold with these arrows; take one away"),
        (
            &audit.clashing.arrows,
            "Arrows, by their tails, that have no solution even without clues",
        ),
        (&audit.clashing.involved_arrows, "Arrows, by their tails, whose blocks reach those clues"),
        (&suspects.clues, "The clash is somewhere among these clues, of which many may be sound"),
        (&suspects.arrows, "The clash is somewhere among these arrows, of which many may be sound"),
    ];
    for (cells, title) in lists.into_iter().filter(|(cells, _)| !cells.is_empty()) {
        text += &format!("\n{title}:\n{}", wrapped("  ", &cell_names(cells), columns));
    }
    text
}

/// What was added, the board with those clues in brackets, and its link.
pub fn describe_repair(repair: &Repair, columns: usize) -> String {
    let Some(puzzle) = &repair.puzzle else {
        return match (repair.status, repair.stopped) {
            (Status::None, _) | (_, None) => {
                "none (no clue can mend a board with no solution; `audit` shows what clashes)\n"
                    .to_owned()
            }
            (_, Some(stop)) => format!("unknown ({stop})\n"),
        };
    };
    let highlights: Vec<_> =
        repair.added.iter().map(|added| (added.cell, Highlight::Notice)).collect();
    let caveat = if repair.minimal { "" } else { ", not all proved to be needed" };
    let mut text = format!(
        "unique ({} added{caveat})\n\n{}\n",
        counted(repair.added.len(), "clue"),
        Picture::of(&puzzle.clone().into(), &highlights).numbered()
    );
    for (clue, title) in [(Clue::Square, "Squares: "), (Clue::Shaded, "Shaded:  ")] {
        let cells = cell_names(
            repair.added.iter().filter(|added| added.clue == clue).map(|added| &added.cell),
        );
        text.extend((!cells.is_empty()).then(|| wrapped(title, &cells, columns)));
    }
    text + &puzzle.to_url() + "\n"
}
