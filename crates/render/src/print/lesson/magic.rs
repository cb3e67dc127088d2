//! The lesson on the magic square of order 3.

use quadrat_core::{Cell, Grid, all_of, counted, pick, say, with_decimal_mark};
use quadrat_magic::{Lesson, Line, Number, Start, Technique};

use super::{Exercise, blank, lesson, part};
use crate::print::magic::{position_names, step_card};
use crate::print::palette::DECIDED;
use crate::print::squares::card;
use crate::print::{Card, RenderOptions, Sheet};

/// Nine numbers make at most eight groups. The handout has more boxes, so as not to give that away.
const BOXES_FOR_GROUPS: usize = 10;
/// A family has at most four groups.
const ROWS_OF_A_FAMILY: usize = 4;

fn addition(numbers: &[Number]) -> String {
    let term = |number| match with_decimal_mark(number) {
        text if text.starts_with('-') => format!("({text})"),
        text => text,
    };
    Vec::from_iter(numbers.iter().map(term)).join("\u{a0}+\u{a0}")
}

pub(in crate::print) fn sheet(given: &Lesson, options: &RenderOptions) -> Sheet {
    let opening = say!(
        "Place the numbers {} in a square of 3 by 3 cells, each once, so that every row, every column and both diagonals have the same sum. No guessing is needed.",
        "Disponha os números {} num quadrado de 3 por 3 casas, cada um uma só vez, de modo que todas as linhas, as colunas e as duas diagonais tenham a mesma soma. Não é preciso chutar.",
        given.explanation.numbers.in_words()
    );
    let exercises =
        vec![sum(given), groups(given), families(given), places(given), positions(given)];
    lesson(
        pick("The 3x3 magic square", "O quadrado mágico 3x3"),
        part([opening], Vec::new()),
        exercises,
        options,
    )
}

fn steps_of(given: &Lesson, technique: Technique) -> impl Iterator<Item = String> {
    given
        .explanation
        .steps
        .iter()
        .filter(move |step| step.technique == technique)
        .map(|step| step.text.clone())
}

fn sum(given: &Lesson) -> Exercise {
    let task = pick(
        "Add up all the numbers. The three rows share that total equally. What is the sum of each line?",
        "Some todos os números. As três linhas dividem esse total por igual. Quanto deve somar cada linha, coluna ou diagonal?",
    );
    let line = pick(
        "Total: ______________     Sum: ______________",
        "Total: ______________     Soma: ______________",
    );
    Exercise {
        heading: pick("The sum", "A soma"),
        task: part([task, line], Vec::new()),
        answer: vec![part(steps_of(given, Technique::Sum), Vec::new())],
    }
}

fn groups(given: &Lesson) -> Exercise {
    let task = pick(
        "Write down every group of three different numbers with that sum. Start from the least number, so as to miss none. Some boxes will stay empty.",
        "Escreva todos os grupos de três números diferentes que têm essa soma. Comece pelo menor número, para não esquecer nenhum. Algumas caixas vão sobrar.",
    );
    let groups: Vec<_> =
        given.starts.iter().flat_map(|start| &start.tries).filter(|tried| tried.is_group).collect();
    let row = |numbers: &[Number; 3]| {
        card(Grid::from_fn(3, 1, |cell| with_decimal_mark(&numbers[cell.column])), &[], |_| false)
    };
    let end = say!(
        "A larger least number would make the sum too large. That is {} in all.",
        "Começando por um número maior, a soma ficaria grande demais. Ao todo: {}.",
        counted(groups.len(), pick(["group", "groups"], ["grupo", "grupos"]))
    );
    let cards = groups.iter().map(|tried| row(&tried.numbers)).collect();
    Exercise {
        heading: pick("The groups", "Os grupos"),
        task: part([task], vec![blank(3, 1); BOXES_FOR_GROUPS]).in_columns(5, 0.6),
        answer: vec![
            part(given.starts.iter().map(search_from).chain([end]), cards).in_columns(4, 0.6),
        ],
    }
}

fn search_from(start: &Start) -> String {
    let tries = start.tries.iter().map(|tried| {
        let [least, second, third] = tried.numbers.each_ref().map(with_decimal_mark);
        match tried.is_group {
            true => say!("{} is a group", "{} é um grupo", addition(&tried.numbers)),
            false => say!(
                "{least} and {second} would need {third}",
                "{least} e {second} precisariam do {third}"
            ),
        }
    });
    say!(
        "From {}: {}.",
        "A partir do {}: {}.",
        with_decimal_mark(&start.least),
        Vec::from_iter(tries).join("; ")
    )
}

fn families(given: &Lesson) -> Exercise {
    let task = pick(
        "The family of a number is the groups that it is in. Write each family in its table, a group to a row, with its own number first.",
        "A família de um número são os grupos em que ele aparece. Escreva cada família na sua tabela, um grupo em cada linha, começando pelo próprio número.",
    );
    let families = || given.explanation.families.iter().flatten();
    let name = |number: &Number| say!("Family of {}", "Família do {}", with_decimal_mark(number));
    let table = |(number, groups): (&Number, &Vec<Vec<Number>>)| {
        let text = |cell: Cell| {
            let group = groups.get(cell.row)?;
            let mut members =
                [number].into_iter().chain(group.iter().filter(|other| *other != number));
            members.nth(cell.column).map(with_decimal_mark)
        };
        let first_column: Vec<_> =
            (0..groups.len()).map(|row| (Cell::new(row, 0), DECIDED)).collect();
        let texts = Grid::from_fn(3, ROWS_OF_A_FAMILY, |cell| text(cell).unwrap_or_default());
        card(texts, &first_column, |cell| cell.column == 0).captioned(name(number))
    };
    let sizes = (0..=ROWS_OF_A_FAMILY).rev().filter_map(|size| {
        let numbers = all_of(
            families()
                .filter(|(_, groups)| groups.len() == size)
                .map(|(number, _)| with_decimal_mark(number)),
        );
        let groups = counted(size, pick(["group", "groups"], ["grupo", "grupos"]));
        let groups = if size == 0 { pick("no group", "nenhum grupo").to_owned() } else { groups };
        (!numbers.is_empty()).then(|| say!("In {groups}: {numbers}.", "Em {groups}: {numbers}."))
    });
    let blanks = families().map(|(number, _)| blank(3, ROWS_OF_A_FAMILY).captioned(name(number)));
    Exercise {
        heading: pick("The families", "As famílias"),
        task: part([task], blanks.collect()).in_columns(5, 0.66),
        answer: vec![
            part([Vec::from_iter(sizes).join(" ")], families().map(table).collect())
                .in_columns(5, 0.66),
        ],
    }
}

fn places(given: &Lesson) -> Exercise {
    let task = pick(
        "On the left, write in each cell how many rows, columns and diagonals pass through it. Which number can go in the centre? Which in the corners, and which on the edges? Then fill the square on the right, or say why that cannot be done.",
        "À esquerda, escreva em cada casa quantas linhas, colunas e diagonais passam por ela. Que número pode ficar no centro? Quais ficam nos cantos, e quais nos lados? Depois preencha o quadrado da direita, ou explique por que isso não é possível.",
    );
    let through = |cell| {
        Line::all(3).filter(|line| line.cells(3).any(|on_line| on_line == cell)).count().to_string()
    };
    let [lines, square] = pick(
        ["Lines through each cell", "The square"],
        ["Filas que passam por cada casa", "O quadrado"],
    );
    let text = pick(
        "A cell needs a number with as many groups as it has lines.",
        "Cada casa pede um número que tenha tantos grupos quantas são as suas filas.",
    );
    let mut cards = vec![Card {
        text: text.to_owned(),
        ..card(Grid::from_fn(3, 3, through), &[], |_| false).captioned(lines)
    }];
    let mut known = Grid::filled(3, 3, String::new());
    let steps = &given.explanation.steps;
    for (technique, caption) in
        [Technique::Centre, Technique::Corners, Technique::Edges].into_iter().zip(pick(
            ["The centre", "The corners", "The edges"],
            ["O centro", "Os cantos", "Os lados"],
        ))
    {
        let Some(mut step) = steps.iter().find(|step| step.technique == technique).cloned() else {
            break;
        };
        for finish in steps
            .iter()
            .filter(|step| technique == Technique::Edges && step.technique == Technique::FinishLine)
        {
            step.text += &format!("\n{}", finish.text);
            step.placed.extend(finish.placed.clone());
        }
        step.evidence.clear();
        cards.push(step_card(&mut known, &step).captioned(caption));
    }
    Exercise {
        heading: pick("Centre, corners and edges", "Centro, cantos e lados"),
        task: part([task], vec![blank(3, 3).captioned(lines), blank(3, 3).captioned(square)])
            .in_columns(2, 1.0),
        answer: vec![part(steps_of(given, Technique::Contradiction), cards).in_columns(2, 0.52)],
    }
}

fn positions(given: &Lesson) -> Exercise {
    let task = pick(
        "If you found a square, turn it anticlockwise, a quarter at a time. Then mirror it about its vertical axis, and turn that. Does mirroring about the horizontal axis give a new square?",
        "Se você achou um quadrado, gire-o no sentido anti-horário, um quarto de volta de cada vez. Depois espelhe-o no eixo vertical e gire de novo. Espelhar no eixo horizontal dá algum quadrado novo?",
    );
    let names = position_names('↺');
    let drawn = |(square, name): (&quadrat_magic::Square, &String)| {
        card(square.numbers().map(|number| with_decimal_mark(number)), &[], |_| false)
            .captioned(name)
    };
    let horizontal = pick(
        "Mirroring about the horizontal axis gives nothing new: it is the mirror image turned by 180°.",
        "Espelhar no eixo horizontal não dá nada de novo: é o mesmo que espelhar no eixo vertical e girar 180°.",
    );
    let answer: Vec<_> = match given.squares.len() {
        0 => vec![pick("There is no square to turn.", "Não há quadrado para girar.").to_owned()],
        _ => steps_of(given, Technique::Symmetry).chain([horizontal.to_owned()]).collect(),
    };
    Exercise {
        heading: pick("The eight squares", "Os oito quadrados"),
        task: part([task], names.iter().map(|name| blank(3, 3).captioned(name)).collect())
            .in_columns(4, 0.8),
        answer: vec![
            part(answer, given.squares.iter().zip(&names).map(drawn).collect()).in_columns(4, 0.6),
        ],
    }
}
