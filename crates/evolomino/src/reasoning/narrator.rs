//! Turns findings into the steps that are shown.

use super::effort;
use super::finding::Finding;
use super::step::{Case, Step};
use super::study::Study;
use super::teller::{Teller, cells};
use crate::shapes::{Bitboard, Place};

/// The `findings`, which follow one another from `study`.
pub(super) fn tell<B: Bitboard>(study: &Study<B>, findings: &[Finding<B>]) -> Vec<Step> {
    let mut study = study.clone();
    let next = |finding: &Finding<B>| {
        let step = step(&study, finding);
        study.decide(finding.cells());
        step
    };
    findings.iter().map(next).collect()
}

fn step<B: Bitboard>(study: &Study<B>, finding: &Finding<B>) -> Step {
    let (position, undecided) = (study.position, study.undecided);
    let teller = Teller { position, undecided, is_brief: false };
    let consequences =
        finding.supposed().map_or(Vec::new(), |cell| tell(&study.with(cell), &finding.chain));
    let case = |case: &super::finding::Case<B>| {
        let end = consequences.last();
        Case {
            squares: cells(case.outcome.squares),
            empty: cells(case.outcome.empty & undecided),
            matched: case.matched.map(|places| places.map(Place::cell)),
            text: match end {
                Some(end) => teller.supposition_case(finding, &end.text),
                None => teller.case(finding, case),
            },
            fits: case.fits() && end.is_none(),
        }
    };
    Step {
        technique: finding.technique,
        text: teller.step(finding),
        evidence: cells(finding.evidence),
        squares: cells(finding.cells().squares),
        empty: cells(finding.cells().empty),
        place: finding.subject.cell(),
        shapes: finding.compares_shapes(),
        cases: finding.cases.iter().map(case).collect(),
        effort: finding.effort(),
        grade: effort::grade(finding.effort()),
        consequences,
    }
}
