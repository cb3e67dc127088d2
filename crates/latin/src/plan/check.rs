//! Checks a design by the definition of its kind, one replicate at a time.

use quadrat_core::{Budget, Cell, Error, say};

use super::layout::{Plan, Replicate};
use crate::check::{MAX_PROBLEMS, faults_of_youden, imbalance};
use crate::{Check, DesignKind, Problem, Rule, check};

/// Checks that each replicate is a Latin square, a Graeco-Latin square, a Youden square, or a crossover trial that is
/// balanced for periods and for carry-over. Squares are numbered through all replicates.
pub fn check_plan(plan: &Plan, budget: &Budget) -> Result<Check, Error> {
    let mut problems = Vec::new();
    for (index, replicate) in plan.replicates.iter().enumerate() {
        let (symbols, cells) = &replicate.layers[0];
        let mut found = match plan.kind {
            DesignKind::Williams => {
                Vec::from_iter(unbalanced(replicate).or_else(|| wrong_carry_over(replicate)))
            }
            DesignKind::Youden => faults_of_youden(cells, symbols),
            _ => check(&replicate.squares()?, budget)?.problems,
        };
        if found.is_empty() {
            found.extend(other_treatment(replicate, &plan.replicates[0]));
        }
        for mut problem in found.into_iter().take(MAX_PROBLEMS - problems.len()) {
            problem.squares.iter_mut().for_each(|square| *square += index * replicate.layers.len());
            if plan.replicates.len() > 1 {
                problem.message =
                    say!("replicate {}: {}", "repetição {}: {}", index + 1, problem.message);
            }
            problems.push(problem);
        }
    }
    Ok(Check { valid: problems.is_empty(), problems, properties: Vec::new() })
}

fn unbalanced(block: &Replicate) -> Option<Problem> {
    let (symbols, cells) = &block.layers[0];
    let mut problem = imbalance(cells, symbols, |row| block.rows[row])?;
    let subjects = cells.height();
    if problem.rule == Rule::Column && !subjects.is_multiple_of(cells.width()) {
        problem.message += &say!(
            "; no block of {subjects} can be balanced",
            "; nenhum bloco de {subjects} pode ficar balanceado"
        );
    }
    Some(problem)
}

/// An analysis fits the column as it stands, so it must agree with the treatments.
fn wrong_carry_over(block: &Replicate) -> Option<Problem> {
    let (symbols, cells) = &block.layers[0];
    let before = |cell: Cell| Some(cells[Cell::new(cell.row, cell.column.checked_sub(1)?)]);
    let mut stated =
        cells.cells().zip(&block.carry_over).filter_map(|(cell, &it)| Some((cell, it?)));
    let (cell, treatment) = stated.find(|&(cell, treatment)| before(cell) != Some(treatment))?;
    let message = say!(
        "subject {} has the carry-over {} in period {}, and the period before did not give that",
        "o participante {} tem o efeito residual de {} no período {}, e não foi isso que recebeu no anterior",
        block.rows[cell.row],
        symbols.name(treatment),
        cell.column + 1
    );
    Some(Problem { rule: Rule::CarryOver, squares: vec![1], cells: vec![cell], message })
}

/// A treatment that was renamed in one replicate alone leaves each of them sound by itself.
fn other_treatment(replicate: &Replicate, first: &Replicate) -> Option<Problem> {
    let mut layers = (1..).zip(replicate.layers.iter().zip(&first.layers));
    layers.find_map(|(square, ((symbols, _), (usual, _)))| {
        let name = symbols.names().find(|&name| usual.names().all(|other| other != name))?;
        let message = say!(
            "{name} is not a treatment of the first replicate",
            "{name} não é um tratamento da primeira repetição"
        );
        Some(Problem { rule: Rule::Symbols, squares: vec![square], cells: Vec::new(), message })
    })
}
