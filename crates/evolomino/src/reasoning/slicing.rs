//! Cuts a run of steps down to those that its last step needs.

use quadrat_core::{Meter, Stop};

use super::finding::Finding;
use super::looking::{Scope, findings};
use super::study::Study;
use super::technique::Technique;
use crate::shapes::Bitboard;

/// Drops each step without which the later ones are still found, none harder than it was or than
/// `effort`. The last step ends up deciding a cell of `goal`, or is a contradiction if that is
/// empty. Gives up, with `None`, once more than `limit` steps are known to be needed.
pub(super) fn needed_steps<B: Bitboard>(
    start: &Study<B>,
    mut steps: Vec<Finding<B>>,
    (goal, limit): (B, usize),
    meter: &mut Meter,
) -> Result<Option<Vec<Finding<B>>>, Stop> {
    let mut studies = vec![start.clone()];
    for index in 0..steps.len().saturating_sub(2) {
        studies.push(studies[index].with(steps[index].cells()));
    }
    for index in (0..steps.len().saturating_sub(1)).rev() {
        match replayed(studies[index].clone(), &steps[index + 1..], goal, meter)? {
            Some(rest) => _ = steps.splice(index.., rest),
            None if steps.len() - index > limit => return Ok(None),
            None => {}
        }
    }
    // Told in order, each step names only what is new, and shows the cases that are left.
    replayed(start.clone(), &steps, goal, meter)
}

/// The steps as they come out from `study`, if they still reach the goal.
pub(super) fn replayed<B: Bitboard>(
    mut study: Study<B>,
    steps: &[Finding<B>],
    goal: B,
    meter: &mut Meter,
) -> Result<Option<Vec<Finding<B>>>, Stop> {
    let mut replayed = Vec::new();
    for step in steps {
        let Some(found) = found_again(&study, step, goal, meter)? else { continue };
        let cells = found.decides;
        replayed.push(found);
        match cells {
            Some(cells) if (cells.decided() & goal).is_empty() => study.decide(cells),
            _ => return Ok(Some(replayed)),
        }
    }
    Ok(None)
}

fn found_again<B: Bitboard>(
    study: &Study<B>,
    step: &Finding<B>,
    goal: B,
    meter: &mut Meter,
) -> Result<Option<Finding<B>>, Stop> {
    let wanted = step.cells().within(study.undecided);
    if step.technique == Technique::Search {
        return Ok(Some(step.clone()));
    } else if let Some(supposed) = step.supposed() {
        let chain = replayed(study.with(supposed), &step.chain, B::EMPTY, meter)?;
        return Ok(chain.map(|chain| Finding::refuting(step.subject, supposed, chain)));
    }
    let looks_ahead = step.depth >= super::effort::LOOKING_AHEAD;
    let focus = B::single(step.subject).dilate();
    let scope = Scope { focus, looks_ahead, ..Scope::within(step.effort() + SLACK) };
    let wanted = if (wanted.decided() & goal).is_empty() { wanted } else { wanted.within(goal) };
    let worth = |finding: &Finding<B>| match finding.decides {
        None if goal.is_empty() => usize::MAX,
        _ => finding.cells().shared_with(wanted).decided().len(),
    };
    let found = findings(study, scope, meter)?.into_iter().filter(|finding| worth(finding) > 0);
    Ok(found.min_by_key(|finding| (std::cmp::Reverse(worth(finding)), finding.effort())))
}

/// A step may take this much more effort without the steps that were dropped.
const SLACK: u32 = 2;
