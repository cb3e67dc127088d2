//! Latin squares as letters, nested colours or playing cards.

use quadrat_core::{Budget, Cell, Error, Goal, Grade, Grid, all_of, capitalised, pick, say};
use quadrat_latin::{Check, Greedy, Partial, Square, complete_set};

use super::book::worked_example;
use super::figure::square;
use super::font::Style;
use super::palette::{EVIDENCE, INK, PAPER, hue};
use super::playing_cards::{playing_cards, question, stages};
use super::section::Section;
use super::sheet::Title;
use super::squares::{Frame, card};
use super::{BookEntry, Card, Overlay, RenderOptions, Sheet, require_drawable};
use crate::latin::superimposed_cell;
use crate::latin_reasoning::{Names, joined_cells, names_of};

fn no_cards() -> &'static str {
    pick(
        "cards take two squares, one of them in suits: give the option `count: 2`, \
    the option `symbols: ranks` and the option `symbols: suits`",
        "as cartas pedem dois quadrados, um deles de naipes: use a opção `count: 2`, a opção `symbols: ranks` e a opção `symbols: suits`",
    )
}

pub(super) fn texts(square: &Square) -> Grid<String> {
    Grid::from_fn(square.order(), square.order(), |cell| square.symbol(cell).to_owned())
}

/// A set of squares: side by side, or in one grid if the options ask for that.
pub(super) fn set(squares: &[Square], options: &RenderOptions) -> Result<Sheet, Error> {
    let Some(order) = squares.first().map(Square::order) else { return Ok(Sheet::default()) };
    require_drawable(order, squares.len())?;
    let together = || Grid::from_fn(order, order, superimposed_cell(squares));
    let suits = squares
        .iter()
        .position(|square| square.symbols().names().all(|name| "♠♥♦♣".contains(name)));
    let mut cards = match (squares, suits) {
        _ if options.shows(Overlay::Colours) => {
            vec![Card { table: Some(together()), ..nested_colours(squares)? }]
        }
        ([_, _], Some(suits)) if options.superimpose || options.shows(Overlay::Cards) => {
            vec![playing_cards(order, Some(&squares[1 - suits]), Some(&squares[suits]))]
        }
        _ if options.shows(Overlay::Cards) => return Err(Error::Invalid(no_cards().to_owned())),
        _ if options.superimpose => vec![card(together(), &[], |_| false)],
        _ => squares.iter().map(|square| card(texts(square), &[], |_| false)).collect(),
    };
    if cards.len() > 1 {
        (1..).zip(&mut cards).for_each(|(number, card)| {
            card.caption = format!("{} {number}", pick("Square", "Quadrado"))
        });
    }
    Ok(Sheet::of_cards(cards))
}

/// Each square is one ring of each cell, the first outermost, with its symbol on the ring.
fn nested_colours(squares: &[Square]) -> Result<Card, Error> {
    const RING: f32 = 11.0;
    const MAX_RINGS: usize = 8;
    if squares.len() > MAX_RINGS {
        return Err(Error::TooLarge(say!(
            "up to {MAX_RINGS} squares can be nested in colours: ask for fewer with the option `count`",
            "até {MAX_RINGS} quadrados podem ser encaixados em cores: peça menos com a opção `count`"
        )));
    }
    let side = 2.0 * RING * squares.len() as f32 + if squares.len() == 1 { 10.0 } else { 2.0 };
    let (frame, first) = (Frame { origin: (1.0, 1.0), cell: (side, side) }, squares[0].indices());
    let mut figure = frame.figure(first);
    for (cell, (ring, layer_square)) in
        first.cells().flat_map(|cell| squares.iter().enumerate().map(move |layer| (cell, layer)))
    {
        let ((x, y), size, colour) = (
            frame.centre_of(cell),
            side - 2.0 * RING * ring as f32,
            hue(layer_square.indices()[cell].into()),
        );
        figure.fill(square((x, y), size), colour);
        figure.stroke(square((x, y), size), PAPER, 0.8);
        let (centre, size) = if ring + 1 == squares.len() {
            ((x, y), 0.5 * size)
        } else {
            ((x, y - (size - RING) / 2.0), 8.0)
        };
        figure.label(
            centre,
            layer_square.symbol(cell),
            Style::bold(size).in_colour(colour.ink()),
            20.0,
        );
    }
    figure.grid(frame.origin, (first.width(), first.height()), frame.cell, INK, INK);
    Ok(Card { figure, ..Card::default() })
}

impl Sheet {
    /// The sheet of sixteen cards, with their question, and perhaps in stages.
    #[doc(hidden)]
    pub fn as_cards(mut self, ranks_and_suits: &[Square], has_stages: bool) -> Self {
        let [ranks, suits] = ranks_and_suits else { return self };
        if has_stages {
            self.cards = stages(Some([ranks, suits]));
        }
        self.titled(Title {
            heading: pick("Sixteen cards", "Dezesseis cartas").to_owned(),
            paragraphs: vec![question(ranks)],
        })
    }

    /// The sheet of the greedy method's squares, with its steps below them.
    #[doc(hidden)]
    pub fn with_steps(self, greedy: &Greedy) -> Result<Self, Error> {
        let Title { heading, paragraphs } =
            self.title.filter(|_| !self.cards.is_empty()).unwrap_or_default();
        let mut parts =
            vec![Section { heading, paragraphs, cards: self.cards, ..Section::default() }];
        parts
            .extend(super::greedy::sections(greedy, pick("The greedy method", "O método guloso"))?);
        Ok(Self { parts, ..Self::default() })
    }
}

fn clues(puzzle: &[Partial]) -> Card {
    card(set_texts(puzzle, &names_of(puzzle)), &[], |_| true)
}

/// A set is in one grid. A cell is bold if it was given whole.
fn completed(puzzle: &[Partial], squares: &[Square]) -> Card {
    let full: Vec<_> = squares.iter().cloned().map(Partial::from).collect();
    let is_given = |cell| puzzle.iter().all(|partial| partial.indices()[cell].is_some());
    card(set_texts(&full, &names_of(&full)), &[], is_given)
}

/// Completions with their clues in bold, or the clues alone if there is none.
pub(super) fn completions<'a>(
    puzzle: &[Partial],
    solutions: impl Iterator<Item = &'a [Square]>,
) -> Sheet {
    let cards: Vec<_> = solutions.map(|squares| completed(puzzle, squares)).collect();
    Sheet::of_cards(if cards.is_empty() { vec![clues(puzzle)] } else { cards })
}

/// The squares, with the cells at fault shaded and bold.
pub(super) fn check(
    squares: &[Square],
    check: &Check,
    options: &RenderOptions,
) -> Result<Sheet, Error> {
    if check.valid {
        return set(squares, options);
    }
    require_drawable(squares[0].order(), squares.len())?;
    let marked = |(number, square)| {
        let shades: Vec<_> = check.faulty_cells(number).map(|cell| (cell, EVIDENCE)).collect();
        card(texts(square), &shades, |cell| shades.contains(&(cell, EVIDENCE)))
    };
    let paragraphs =
        check.problems.iter().take(10).map(|problem| capitalised(&problem.message) + ".").collect();
    Ok(Sheet { paragraphs, ..Sheet::of_cards((1..).zip(squares).map(marked).collect()) })
}

/// The first square, with a transversal's cells shaded and bold.
pub(super) fn transversal(square: &Square, cells: &[Cell]) -> Sheet {
    Sheet::of_cards(vec![card(
        texts(square),
        &cells.iter().map(|&cell| (cell, EVIDENCE)).collect::<Vec<_>>(),
        |cell| cells.contains(&cell),
    )])
}

/// What is asked of whoever fills these squares.
pub(super) fn rule(puzzle: &[Partial]) -> String {
    let list = |partial: &Partial| Vec::from_iter(partial.symbols().names()).join(", ");
    if let [only] = puzzle {
        return say!(
            "Fill the blanks so that every row and every column has each of these once: {}.",
            "Preencha as casas vazias para que cada linha e cada coluna tenha cada um destes uma vez: {}.",
            list(only)
        );
    }
    let lists =
        all_of(puzzle.iter().map(|partial| say!("one of {}", "um entre {}", list(partial))));
    say!(
        "Give each cell {lists}. Each of these lists has its symbols once in every row and column, and no two cells may share a pair of symbols.",
        "Ponha em cada casa {lists}. Os símbolos de cada lista aparecem uma vez em cada linha e em cada coluna, e duas casas não podem ter o mesmo par de símbolos."
    )
}

/// A puzzle of a book: one square, or an orthogonal set.
pub(super) fn puzzle(puzzle: &[Partial], solution: &[Square], grade: Grade) -> Sheet {
    let (heading, example): (_, fn(&_) -> _) = match puzzle.len() {
        1 => (pick("Latin squares", "Quadrados latinos"), example),
        _ => (pick("Graeco-Latin squares", "Quadrados greco-latinos"), example_of_a_pair),
    };
    Sheet {
        heading: heading.to_owned(),
        puzzle: Some(BookEntry {
            own_rule: rule(puzzle),
            ..BookEntry::new(grade, completed(puzzle, solution), example)
        }),
        ..Sheet::of_cards(vec![clues(puzzle)])
    }
}

fn example(_: &RenderOptions) -> Option<Vec<Card>> {
    let text = pick(
        "With X, Y and Z: the top row lacks only Z, and the left column only Y. The rest follows in the same way.",
        "Com X, Y e Z: na primeira linha só falta Z, e na primeira coluna só falta Y. O resto sai do mesmo modo.",
    );
    solved_example(&["X Y .; . . X; Z . ."], text)
}

fn example_of_a_pair(_: &RenderOptions) -> Option<Vec<Card>> {
    let text = pick(
        "With X, Y, Z and 7, 8, 9: below X7 there must be a Y. It cannot be Y7, by its column, nor Y8, which the top row has. So it is Y9.",
        "Com X, Y, Z e 7, 8, 9: abaixo de X7 tem de ir um Y. Não pode ser Y7, por causa da coluna, nem Y8, que já está na primeira linha. Logo é Y9.",
    );
    solved_example(&["X Y Z; . . .; Z . .", "7 8 9; . . .; . . ."], text)
}

fn solved_example(squares: &[&str], text: &str) -> Option<Vec<Card>> {
    let puzzle: Vec<Partial> =
        squares.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    let answer = complete_set(&puzzle, Goal::FirstSolution, &Budget::unlimited())
        .ok()?
        .verdict
        .solutions
        .pop()?;
    Some(worked_example(clues(&puzzle), completed(&puzzle, &answer), text))
}

/// The cells of a set that is to be filled. A cell that is blank in every square is left empty.
pub(super) fn set_texts(squares: &[Partial], names: &Names) -> Grid<String> {
    let joined = joined_cells(squares, names, "_");
    let text = |cell| match &names[..] {
        [only] => only[cell].unwrap_or_default().to_owned(),
        _ if names.iter().all(|names| names[cell].is_none()) => String::new(),
        _ => joined[cell].clone(),
    };
    Grid::from_fn(joined.width(), joined.height(), text)
}
