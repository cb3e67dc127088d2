//! The square of order 3 from its nine numbers alone, with no trial and error.
//!
//! A number's *family* is the groups of three with the magic sum that it is in. A cell on k lines needs
//! a family of k. A number in four groups is the mean, and the others pair off around it. Eight groups
//! then force their distances from the mean to be p, q, p + q and one of 2p + q and p + 2q. That is
//! Lucas's form, which always makes a square, and never a ninth group. So too few groups, or no family of
//! four, are the only ways to fail.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grade, Meter, Stop, counted, pick, say};

use super::board::Board;
use super::finding::{Finding, Outcome};
use super::groups::groups_with_sum;
use super::words::Words;
use super::{Placed, Step, Technique};
use crate::Number;

pub(super) type Families = BTreeMap<Number, Vec<Vec<Number>>>;

const LINES: usize = 8;

pub(super) fn families(set: &[Number], sum: &Number) -> Families {
    let groups = groups_with_sum(set, 3, sum);
    set.iter()
        .map(|number| {
            (
                number.clone(),
                groups.iter().filter(|group| group.contains(number)).cloned().collect(),
            )
        })
        .collect()
}

/// Fills an empty board that has its sum and nine different numbers, or shows that it cannot be.
pub(super) fn derive(
    board: &mut Board,
    families: &Families,
    words: &Words,
    steps: &mut Vec<Step>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let set = families.keys().cloned().collect::<Vec<_>>();
    let sum = board.task.sum.clone().unwrap_or(Number::ZERO);
    let groups = groups_with_sum(&set, 3, &sum);
    let shown = words.number(&sum);
    let listed = |groups: &[Vec<Number>]| {
        words.list(groups.iter().map(|group| words.addition(group)), false)
    };
    steps.push(Step::new(
        Technique::Groups,
        match groups.len() {
            0 => say!(
                "No three of the numbers make {shown}.",
                "Não há três números que somem {shown}."
            ),
            _ => say!(
                "Every line is a group of three that makes {shown}. These are all: {}.",
                "Cada linha, coluna ou diagonal é um grupo de três que soma {shown}. São estes: {}.",
                listed(&groups)
            ),
        },
    ));
    if groups.len() < LINES {
        let text = say!(
            "A square has eight lines, and so needs eight groups. With {}, there is no square.",
            "Um quadrado tem oito filas e precisa de oito grupos. Com {}, não há quadrado.",
            match groups.len() {
                0 => say!("none", "nenhum"),
                count => say!("only {count}", "apenas {count}"),
            }
        );
        steps.push(Step::new(Technique::Contradiction, text));
        return Ok(());
    }
    for (number, family) in families {
        let unused: Vec<_> = set
            .iter()
            .filter(|&other| {
                other != number && !family.iter().flatten().any(|member| member == other)
            })
            .collect();
        let unused = match unused.len() {
            0 => say!("It uses every number.", "Ela usa todos os números."),
            _ => {
                say!("It leaves {} unused.", "Ela deixa de fora {}.", words.numbers(unused, false))
            }
        };
        let members = if family.is_empty() { "-".to_owned() } else { listed(family) };
        steps.push(Step::new(
            Technique::Family,
            say!(
                "The family of {} has {}: {members}. {unused}",
                "A família do {} tem {}: {members}. {unused}",
                words.number(number),
                counted(family.len(), pick(["group", "groups"], ["grupo", "grupos"]))
            ),
        ));
    }
    let of_size = |size: usize| {
        families
            .iter()
            .filter(|(_, family)| family.len() == size)
            .map(|(number, _)| number)
            .collect::<Vec<_>>()
    };
    let (&[centre], corners @ &[first, second, third, last]) = (&of_size(4)[..], &of_size(3)[..])
    else {
        let text = say!(
            "The centre lies on four lines, but no number has a family of four. So there is no square.",
            "O centro está em quatro filas, mas nenhum número tem família de quatro grupos. Logo não há quadrado."
        );
        steps.push(Step::new(Technique::Contradiction, text));
        return Ok(());
    };

    let [a, b, c, d, middle] =
        [first, second, third, last, centre].map(|number| words.number(number));
    let centre_text = say!(
        "The centre lies on four lines, and only {middle} has a family of four. So {middle} is the centre.",
        "O centro está em quatro filas, e só a família do {middle} tem quatro grupos. Logo o {middle} é o centro."
    );
    let corner_text = say!(
        "A corner lies on three lines, and only {} have families of three. Turn the square so that {a} is top left; then {d} is opposite. Mirror it, if need be, so that {b} is top right; then {c} is opposite.",
        "Um canto está em três filas, e só {} têm famílias de três grupos. Gire o quadrado para que o {a} fique no alto, à esquerda; então o {d} fica no canto oposto. Espelhe-o, se preciso, para que o {b} fique no alto, à direita; então o {c} fica no canto oposto.",
        words.numbers(corners.iter().copied(), false)
    );
    for (technique, text, places) in [
        (Technique::Centre, centre_text, vec![(1, 1, centre)]),
        (
            Technique::Corners,
            corner_text,
            vec![(0, 0, first), (2, 2, last), (0, 2, second), (2, 0, third)],
        ),
    ] {
        let placed: Vec<_> = places
            .into_iter()
            .map(|(row, column, value)| Placed {
                cell: Cell::new(row, column),
                value: words.spelling.apply(value),
            })
            .collect();
        let evidence =
            board.task.partial.0.cells().filter(|&cell| board.at(cell).is_some()).collect();
        placed
            .iter()
            .for_each(|placed| board.task.partial.0[placed.cell] = Some(placed.value.clone()));
        steps.push(Step { placed, evidence, ..Step::new(technique, text) });
    }
    steps.push(Step::new(
        Technique::Edges,
        say!(
            "That leaves {}, with families of two, for the edges, which lie on two lines.",
            "Restam {}, com famílias de dois grupos, para os lados, que estão em duas filas.",
            words.numbers(of_size(2), false)
        ),
    ));

    let mut findings: Vec<Finding> = Vec::new();
    board.propagate(Grade::Easy, &mut findings, meter)?;
    steps.extend(findings.iter().map(|finding| words.step(finding, "")));
    if !findings.iter().any(|finding| matches!(finding.result, Outcome::Impossible)) {
        steps.push(Step::new(Technique::Symmetry, say!("Only two things were chosen: one of four corners for {a}, and one of the two beside it for {b}. All else was forced, so there are exactly 4 × 2 = 8 squares: this one and its mirror image, each turned four ways.",
            "Só duas coisas foram escolhidas: um de quatro cantos para o {a} e um dos dois vizinhos para o {b}. Todo o resto foi forçado; logo há exatamente 4 × 2 = 8 quadrados: este e a sua imagem no espelho, cada um girado de quatro modos.")));
    }
    Ok(())
}
