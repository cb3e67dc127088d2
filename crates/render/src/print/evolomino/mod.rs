//! Evolomino as a Nikoli book has it: thin lines, grey cells, bold given squares and unbroken arrows.

use quadrat_core::{Budget, Cell, Goal, Grid, Status};
use quadrat_evolomino::{
    Arrow, Audit, Clue, Document, Explanation, Generated, Mark, Puzzle, Shares, Solution, Step,
    solve,
};

use super::figure::{Figure, circle, polyline, square};
use super::font::Style;
use super::palette::{BLUE, Colour, DECIDED, EVIDENCE, INK, PAPER, RULE, SOFT, hue};
use super::squares::Frame;
use super::{Card, Overlay, RenderOptions, Sheet};

const SIDE: f32 = 26.0;
const FRAME: Frame = Frame { origin: (1.0, 1.0), cell: (SIDE, SIDE) };
const SHADED: Colour = Colour([0x8c; 3]);
const DRAWN: Colour = Colour([0xdc; 3]);
/// A cell that has a square in every solution. Black can still be read on it.
const HOT: Colour = Colour([0x3d, 0xa5, 0xe3]);
const EXAMPLE: &str = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";

/// `ringed` cells are shaded and have a ring, which shows in black and white too.
fn board(
    puzzle: &Puzzle,
    marks: Option<&Grid<Mark>>,
    evidence: &[Cell],
    ringed: &[Cell],
    options: &RenderOptions,
) -> Card {
    let (clues, frame) = (puzzle.clues(), FRAME);
    let mark = |cell: Cell| marks.map_or(Mark::Undecided, |marks| marks[cell]);
    let has_square = Grid::from_fn(clues.width(), clues.height(), |cell| {
        clues[cell] == Clue::Square || mark(cell) == Mark::Square
    });
    let colours =
        options.shows(Overlay::Colours).then(|| arrow_of_each_square(puzzle, &has_square));
    let mut figure = frame.figure(clues);
    for cell in clues.cells() {
        let shade = [
            (clues[cell] == Clue::Shaded, SHADED),
            (ringed.contains(&cell), DECIDED),
            (evidence.contains(&cell), EVIDENCE),
        ];
        shade
            .into_iter()
            .find(|&(applies, _)| applies)
            .into_iter()
            .for_each(|(_, colour)| frame.shade(&mut figure, cell, colour));
    }
    figure.grid(frame.origin, (clues.width(), clues.height()), frame.cell, RULE, INK);
    for (cell, centre) in clues.cells().map(|cell| (cell, frame.centre_of(cell))) {
        let is_given = clues[cell] == Clue::Square;
        if has_square[cell] {
            let colour = colours
                .as_ref()
                .and_then(|arrows| arrows[cell])
                .map(|arrow| hue(arrow % 7).mixed(PAPER, 0.25));
            figure.fill(
                square(centre, 0.68 * SIDE),
                colour.unwrap_or(if is_given && marks.is_none() { PAPER } else { DRAWN }),
            );
            figure.stroke(square(centre, 0.68 * SIDE), INK, if is_given { 2.4 } else { 0.8 });
        } else if mark(cell) == Mark::Empty && clues[cell] == Clue::Blank {
            let (x, y, reach) = (centre.0 + 0.27 * SIDE, centre.1 + 0.27 * SIDE, 0.09 * SIDE);
            [-reach, reach].into_iter().for_each(|tilt| {
                figure.stroke(polyline([(x - reach, y - tilt), (x + reach, y + tilt)]), SOFT, 0.9)
            });
        }
        if ringed.contains(&cell) {
            figure.stroke(circle(centre, 0.52 * SIDE), BLUE, 1.3);
        }
    }
    draw_arrows(&mut figure, puzzle, 0.0);
    Card { figure, ..Card::default() }
}

/// The arrows run through the centres of their cells, moved down and right by `offset`.
fn draw_arrows(figure: &mut Figure, puzzle: &Puzzle, offset: f32) {
    for arrow in puzzle.arrows() {
        let centres = arrow.cells().iter().map(|&cell| FRAME.centre_of(cell));
        let points: Vec<_> = centres.map(|(x, y)| (x + offset, y + offset)).collect();
        let [.., (from_x, from_y), (x, y)] = points[..] else { continue };
        let at = |ahead: f32, aside: f32| {
            (
                x + ahead * (x - from_x) - aside * (y - from_y),
                y + ahead * (y - from_y) + aside * (x - from_x),
            )
        };
        figure.stroke(polyline(points), INK, 1.3);
        figure.fill(
            polyline([at(0.24, 0.0), at(-0.12, 0.15), at(-0.04, 0.0), at(-0.12, -0.15)]),
            INK,
        );
    }
}

/// A heat map. Each cell also has its share as a number, which the arrows pass by.
pub(super) fn shares(puzzle: &Puzzle, shares: &Shares, options: &RenderOptions) -> Sheet {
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
    draw_arrows(&mut figure, puzzle, 0.25 * SIDE);
    let total = &shares.total;
    let text = options.language.pick(
        format!("Per cent of the solutions with a square in each cell. Solutions: {total}."),
        format!("Porcentagem das soluções com um quadrado em cada casa. Soluções: {total}."),
    );
    Sheet::of_cards(vec![Card { figure, text, ..Card::default() }])
}

/// For each square of a block with an anchor, the number of that arrow.
fn arrow_of_each_square(puzzle: &Puzzle, has_square: &Grid<bool>) -> Grid<Option<usize>> {
    let mut arrows = has_square.map(|_| None);
    for (number, arrow) in puzzle.arrows().iter().enumerate() {
        let mut waiting = arrow.cells().to_vec();
        while let Some(cell) = waiting.pop() {
            if has_square[cell] && arrows[cell].is_none() {
                arrows[cell] = Some(number);
                waiting.extend(has_square.neighbours(cell));
            }
        }
    }
    arrows
}

fn solved(puzzle: &Puzzle, solution: &Solution, ringed: &[Cell], options: &RenderOptions) -> Card {
    let squares =
        solution.squares().map(|&is_square| if is_square { Mark::Square } else { Mark::Undecided });
    board(puzzle, Some(&squares), &[], ringed, options)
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
            let caption =
                |number| format!("{} {number}", options.language.pick("Solution", "Solução"));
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

/// A board with its undecided cells shaded, and its redundant or clashing clues ringed. The arrows that
/// take part in a clash are shaded too.
pub(super) fn audit(puzzle: &Puzzle, audit: &Audit, options: &RenderOptions) -> Sheet {
    let ringed = [&audit.redundant[..], &audit.clashing.clues, &audit.clashing.arrows].concat();
    let involved = |arrow: &&Arrow| audit.clashing.involved_arrows.contains(&arrow.cells()[0]);
    let involved = puzzle.arrows().iter().filter(involved).flat_map(Arrow::cells);
    let shaded: Vec<_> = involved.chain(&audit.undecided).copied().collect();
    let text = audit_key(audit, options);
    Sheet::of_cards(vec![Card { text, ..board(puzzle, None, &shaded, &ringed, options) }])
}

/// The verdict, and what the marks mean on this board.
fn audit_key(audit: &Audit, options: &RenderOptions) -> String {
    let Audit { status, undecided, redundant, clashing, .. } = audit;
    let sentences = [
        (*status == Status::Unique, "One solution.", "Uma solução."),
        (*status == Status::Multiple, "Several solutions.", "Várias soluções."),
        (*status == Status::None, "No solution.", "Nenhuma solução."),
        (
            !undecided.is_empty(),
            "The yellow cells differ between them.",
            "As casas amarelas diferem entre elas.",
        ),
        (
            !redundant.is_empty(),
            "Any one ringed clue can go.",
            "Qualquer uma das pistas circuladas pode sair.",
        ),
        (
            !clashing.clues.is_empty(),
            "The ringed clues cannot all hold.",
            "As pistas circuladas não podem valer todas.",
        ),
        (
            !clashing.involved_arrows.is_empty(),
            "The arrows on yellow cells take part.",
            "As setas sobre casas amarelas estão envolvidas.",
        ),
        (
            !clashing.arrows.is_empty(),
            "The arrows with ringed tails are to blame.",
            "A culpa é das setas com o início circulado.",
        ),
        (!audit.complete, "The audit is not complete.", "A análise não está completa."),
    ];
    let applying = sentences.into_iter().filter(|sentence| sentence.0);
    Vec::from_iter(
        applying.map(|(_, english, portuguese)| options.language.pick(english, portuguese)),
    )
    .join(" ")
}

/// A small picture for each step, from the marks of `start`.
pub(super) fn steps(start: &Document, steps: &[Step], options: &RenderOptions) -> Sheet {
    let mut marks =
        start.marks().cloned().unwrap_or_else(|| start.puzzle().clues().map(|_| Mark::Undecided));
    let picture = |(number, step): (usize, &Step)| {
        step.squares.iter().for_each(|&cell| marks[cell] = Mark::Square);
        step.empty.iter().for_each(|&cell| marks[cell] = Mark::Empty);
        let picture = board(
            start.puzzle(),
            Some(&marks),
            &step.evidence,
            &[&step.squares[..], &step.empty].concat(),
            options,
        );
        let text = std::iter::once(step)
            .chain(&step.consequences)
            .map(|step| step.text.as_str())
            .collect::<Vec<_>>()
            .join("\n");
        Card { text, ..picture.captioned(number.to_string()) }
    };
    let cards = (1..).zip(steps).map(picture).collect();
    if steps.is_empty() {
        document(start, &[], options)
    } else {
        Sheet { is_sequence: steps.len() > 1, ..Sheet::of_cards(cards) }
    }
}

/// The same for a whole explanation.
pub(super) fn explanation(
    puzzle: &Puzzle,
    explanation: &Explanation,
    options: &RenderOptions,
) -> Sheet {
    steps(&puzzle.clone().into(), &explanation.steps, options)
        .headed(options.language.pick("Evolomino, step by step", "Evolomino, passo a passo"))
}

/// A puzzle of a booklet.
pub(super) fn puzzle(made: &Generated, options: &RenderOptions) -> Sheet {
    let rules = options.language.pick(
        [
            "Draw squares in some of the white cells. The bold squares are given. Squares that share a side make a block.",
            "1. Each block has exactly one square on an arrow.",
            "2. Each arrow passes through at least two blocks.",
            "3. Along an arrow, each block is the one before it with one more square. It may be moved, but not turned or mirrored.",
            "Each puzzle has exactly one answer.",
        ],
        [
            "Desenhe quadrados em algumas das casas brancas. Os quadrados em negrito são dados. Quadrados com um lado em comum formam um bloco.",
            "1. Cada bloco tem exatamente um quadrado sobre uma seta.",
            "2. Cada seta passa por pelo menos dois blocos.",
            "3. Ao longo de uma seta, cada bloco é o anterior com mais um quadrado. Ele pode ser deslocado, mas não girado nem espelhado.",
            "Cada problema tem uma única resposta.",
        ],
    );
    Sheet {
        heading: "Evolomino".to_owned(),
        paragraphs: rules.map(str::to_owned).into(),
        example: example(options).unwrap_or_default(),
        puzzle: Some((made.grade, solved(&made.puzzle, &made.solution, &[], options))),
        ..solutions(&made.puzzle, &[], options)
    }
}

fn example(options: &RenderOptions) -> Option<Vec<Card>> {
    let puzzle: Puzzle = EXAMPLE.parse().ok()?;
    let solution =
        solve(&puzzle, Goal::FirstSolution, &Budget::unlimited()).ok()?.solutions.pop()?;
    let [before, after] =
        options.language.pick(["Example", "Its answer"], ["Exemplo", "A sua resposta"]);
    Some(vec![
        board(&puzzle, None, &[], &[], options).captioned(before),
        solved(&puzzle, &solution, &[], options).captioned(after),
    ])
}
