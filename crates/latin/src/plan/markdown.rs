//! Finds the plots or visits of a design in its Markdown tables.

use std::collections::{HashMap, HashSet};

use quadrat_core::{Language, MAX_LINES, numbered_lines, unquoted};

use super::units::{Recognised, Unit, Units};
use crate::DesignKind;

/// A plan has a table for each replicate, headed `Subject | Period 1`, or else `Row | Column 1` with
/// cells such as `101: A` or `101: A + wet`.
pub(super) fn in_markdown(text: &str) -> Recognised {
    let is_crossover = ["Period 1", "Período 1"].iter().any(|heading| text.contains(heading));
    if !is_crossover && !["Column 1", "Coluna 1"].iter().any(|heading| text.contains(heading)) {
        return None;
    }
    let corner = if is_crossover { ["Subject", "Participante"] } else { ["Row", "Linha"] };
    let (mut units, mut replicate) = (Vec::new(), 0);
    for (line, text) in numbered_lines(text).take(MAX_LINES) {
        let Some(text) = text.trim().strip_prefix('|') else { continue };
        // Text is shown without control characters, so this one can stand for an escaped bar.
        let text = text.replace("\\|", "\0");
        let mut cells =
            text.split_terminator('|').map(|cell| unquoted(cell.trim()).replace('\0', "|"));
        let label = cells.next()?;
        replicate += usize::from(corner.contains(&label.as_str()));
        let Ok(row) = label.parse() else { continue };
        for (column, cell) in (1..).zip(cells) {
            let plot = cell.split_once(": ").filter(|(plot, _)| plot.parse::<usize>().is_ok());
            let treatment = match plot {
                Some((_, treatment)) if !is_crossover => treatment.trim().to_owned(),
                _ if is_crossover || !units.is_empty() => cell,
                _ => return None,
            };
            units.push(Unit {
                line,
                replicate,
                row,
                column,
                treatment,
                treatment2: None,
                treatment3: None,
                carry_over: None,
            });
        }
    }
    let is_titled = |kind: DesignKind, sets: usize| {
        let starts = |line: &str, language: Language| {
            line.trim_start_matches("Delineamento ")
                .starts_with(language.scope(|| kind.title_with(sets)))
        };
        text.lines().any(|line| Language::ALL.iter().any(|&language| starts(line, language)))
    };
    let has_one_set =
        is_crossover || is_titled(DesignKind::Latin, 1) || is_titled(DesignKind::Youden, 1);
    let titled = [2, 3].into_iter().find(|&sets| is_titled(DesignKind::Graeco, sets));
    if let Some(sets) = titled.or_else(|| (!has_one_set).then(|| sets_in(&units))) {
        split_sets(&mut units, sets);
    }
    (replicate > 0).then_some(Ok(Units { is_crossover, units }))
}

/// How many sets of treatments the cells of a table without a title join with a plus.
fn sets_in(units: &[Unit]) -> usize {
    let names: HashSet<_> = units.iter().map(|unit| &unit.treatment).collect();
    let are_joined = units.iter().all(|unit| unit.column < names.len() && unit.row < names.len());
    let fewest = names.iter().map(|name| name.split(" + ").count()).min();
    fewest.filter(|_| are_joined).map_or(1, |parts| parts.min(3))
}

/// The ways to cut `text` into so many names at a plus.
fn splits(text: &str, names: usize) -> Vec<Vec<&str>> {
    const MAX_PLUSES: usize = 12;
    if names == 1 {
        return vec![vec![text]];
    }
    let cuts = text.match_indices(" + ").take(MAX_PLUSES).flat_map(|(at, plus)| {
        let rests = splits(&text[at + plus.len()..], names - 1);
        rests.into_iter().map(move |rest| [vec![&text[..at]], rest].concat())
    });
    cuts.collect()
}

/// A name may have a plus itself. The right ones to split at leave names that are each as frequent
/// as a treatment should be.
fn split_sets(units: &mut [Unit], sets: usize) {
    let due = units.len() / units.iter().map(|unit| unit.column).max().unwrap_or(1);
    let mut times = vec![HashMap::<String, usize>::new(); sets];
    for unit in units.iter() {
        let names = splits(&unit.treatment, sets)
            .into_iter()
            .flat_map(|names| names.into_iter().enumerate());
        for (set, name) in HashSet::<_>::from_iter(names) {
            *times[set].entry(name.to_owned()).or_default() += 1;
        }
    }
    for unit in units {
        let best = splits(&unit.treatment, sets).into_iter().min_by_key(|names| {
            names.iter().zip(&times).map(|(&name, times)| times[name].abs_diff(due)).sum::<usize>()
        });
        if let Some(names) = best {
            let [first, second, third] =
                [0, 1, 2].map(|set| names.get(set).map(|&name| name.trim().to_owned()));
            (unit.treatment, unit.treatment2, unit.treatment3) =
                (first.unwrap_or_default(), second, third);
        }
    }
}
