//! Finds the entry that keeps a square from being completed.

use quadrat_core::{Cell, Error, Meter, Status, Verdict, say};

use super::words::Words;
use super::{Step, Technique};
use crate::completion::verdict_within;
use crate::task::Task;
use crate::{Partial, Rules, Square};

/// A suspect that takes longer to clear or convict is left out.
const STEPS_PER_SUSPECT: u64 = 3_000_000;

/// The entries without any one of which the square could be completed.
pub(super) fn blame(
    task: &Task,
    rules: &Rules,
    words: &Words,
    meter: &mut Meter,
) -> Result<Option<Step>, Error> {
    let mut suspects = Vec::new();
    for cell in task.partial.0.cells().filter(|&cell| task.partial.0[cell].is_some()) {
        let mut partial = task.partial.clone();
        partial.0[cell] = None;
        // Without a slip, the other entries may well fit 1 to n² again.
        let without = Task::new(&partial, rules)?;
        let verdict = verdict_within(&without, STEPS_PER_SUSPECT, meter)?;
        if !verdict.solutions.is_empty() {
            suspects.push((without.set.is_none(), cell, verdict));
        }
    }
    let needs_any_numbers = suspects.iter().all(|&(needs_any, ..)| needs_any);
    suspects.retain(|&(needs_any, ..)| needs_any == needs_any_numbers);
    Ok(match &suspects[..] {
        [] => None,
        [(_, cell, verdict)] => Some(wrong_entry(&task.partial, *cell, verdict, words)),
        _ => {
            let cells: Vec<_> = suspects.iter().map(|&(_, cell, _)| cell).collect();
            let text = say!(
                "If one entry is wrong, it is {}: without any one of these, the square can be completed.",
                "Se há um só número errado, ele está num destes lugares: {}. Sem qualquer um deles, o quadrado pode ser completado.",
                words.list(cells.iter().map(|&cell| words.cell(cell)), true)
            );
            Some(Step { evidence: cells, ..Step::new(Technique::WrongEntry, text) })
        }
    })
}

/// `without` is the verdict with the cell blank, if the right number is to be told.
pub(super) fn wrong_entry(
    entries: &Partial,
    cell: Cell,
    without: &Verdict<Square>,
    words: &Words,
) -> Step {
    let name = words.cell(cell);
    let entry = entries.0[cell].as_ref().map(|number| words.number(number)).unwrap_or_default();
    let text = match (without.status, without.solutions.first()) {
        (Status::Unique, Some(square)) => say!(
            "The {entry} in {name} is the wrong entry: with {} there, the square works.",
            "O {entry} da {name} é o número errado: com o {} ali, o quadrado dá certo.",
            words.number(&square.0[cell])
        ),
        _ => say!(
            "The {entry} in {name} is wrong: no square has it with the other entries.",
            "O {entry} da {name} está errado: nenhum quadrado o tem junto com os outros números."
        ),
    };
    Step { evidence: vec![cell], ..Step::new(Technique::WrongEntry, text) }
}
