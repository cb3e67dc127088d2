//! The slow pass, which names the cells of each fault once one is known to exist.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grid, Meter, Stop, pick, say};

use super::pairs::Pairs;
use super::{MAX_PROBLEMS, Problem, Rule};
use crate::{Square, Symbols};

pub(super) fn describe(
    squares: &[Square],
    partners: impl Fn(usize) -> std::ops::Range<usize>,
    meter: &mut Meter,
) -> Result<Vec<Problem>, Stop> {
    let (mut problems, mut pairs) = (Vec::new(), Pairs::new(squares[0].order()));
    for (index, square) in squares.iter().enumerate() {
        if problems.len() < MAX_PROBLEMS && !pairs.is_latin(square) {
            let number = (squares.len() > 1).then_some(index + 1);
            problems.extend(extra_symbol(square, number));
            problems.extend(
                repeats(&square.cells, |&index| Some(index), &square.symbols, number)
                    .take(MAX_PROBLEMS),
            );
        }
    }
    for (first, second) in
        (0..squares.len()).flat_map(|first| partners(first).map(move |second| (first, second)))
    {
        if problems.len() < MAX_PROBLEMS && !pairs.are_orthogonal(&squares[first], &squares[second])
        {
            problems.extend(repeated_pairs(squares, [first, second]));
        }
        if problems.is_empty() {
            meter.spend(squares[first].cells.values().len())?;
        }
    }
    problems.truncate(MAX_PROBLEMS);
    Ok(problems)
}

fn in_square(number: Option<usize>) -> String {
    number.map(|number| say!("square {number}: ", "quadrado {number}: ")).unwrap_or_default()
}

pub(super) fn repeats<'a, T>(
    grid: &'a Grid<T>,
    symbol_of: fn(&T) -> Option<u16>,
    symbols: &'a Symbols,
    number: Option<usize>,
) -> impl Iterator<Item = Problem> + 'a {
    let order = grid.width();
    let lines = [Rule::Row, Rule::Column]
        .into_iter()
        .flat_map(move |rule| (0..order).map(move |line| (rule, line)));
    lines.flat_map(move |(rule, line)| {
        let cell = move |place| {
            if rule == Rule::Row { Cell::new(line, place) } else { Cell::new(place, line) }
        };
        let mut places = BTreeMap::<u16, Vec<Cell>>::new();
        for cell in (0..order).map(cell) {
            if let Some(symbol) = symbol_of(&grid[cell]) {
                places.entry(symbol).or_default().push(cell);
            }
        }
        places.into_iter().filter(|(_, cells)| cells.len() > 1).map(move |(symbol, cells)| {
            Problem {
                rule,
                squares: vec![number.unwrap_or(1)],
                message: say!(
                    "{}the symbol {} is repeated in a {}: at {} and at {}",
                    "{}o símbolo {} se repete numa {}: na {} e na {}",
                    in_square(number),
                    symbols.name(symbol),
                    if rule == Rule::Row { pick("row", "linha") } else { pick("column", "coluna") },
                    cells[0],
                    cells[1]
                ),
                cells,
            }
        })
    })
}

/// The rarest symbol is the likeliest slip.
fn extra_symbol(square: &Square, number: Option<usize>) -> Option<Problem> {
    let mut uses = vec![0usize; square.symbols.len()];
    square.cells.values().iter().for_each(|&symbol| uses[usize::from(symbol)] += 1);
    let rarest = (0..=u16::MAX).zip(&uses).min_by_key(|&(_, uses)| uses)?.0;
    let cells: Vec<_> = square.cells.cells().filter(|&cell| square.cells[cell] == rarest).collect();
    (uses.len() > square.order()).then(|| Problem {
        rule: Rule::Symbols,
        squares: vec![number.unwrap_or(1)],
        message: say!(
            "{}there are {} symbols where order {} allows {2}; the rarest is {}{}",
            "{}há {} símbolos, e a ordem {} só permite {2}; o mais raro é {}{}",
            in_square(number),
            uses.len(),
            square.order(),
            square.symbols.name(rarest),
            cells.first().map(|cell| say!(", at {cell}", ", na {cell}")).unwrap_or_default()
        ),
        cells,
    })
}

fn repeated_pairs(squares: &[Square], indices: [usize; 2]) -> Vec<Problem> {
    let [first, second] = indices.map(|index| &squares[index]);
    let pair = |cell: Cell| (first.cells[cell], second.cells[cell]);
    let mut places: Vec<u32> = (0..first.cells.values().len() as u32).collect();
    let cell =
        |&place: &u32| Cell::new(place as usize / first.order(), place as usize % first.order());
    places.sort_by_key(|place| pair(cell(place)));
    let runs = places.chunk_by(|a, b| pair(cell(a)) == pair(cell(b))).filter(|run| run.len() > 1);
    let problem = |run: &[u32]| {
        let cells: Vec<_> = run.iter().take(first.order()).map(cell).collect();
        let message = say!(
            "squares {} and {} are not orthogonal: the pair ({},{}) is at {} and at {}",
            "os quadrados {} e {} não são ortogonais: o par ({},{}) está na {} e na {}",
            indices[0] + 1,
            indices[1] + 1,
            first.symbol(cells[0]),
            second.symbol(cells[0]),
            cells[0],
            cells[1]
        );
        Problem {
            rule: Rule::Orthogonal,
            squares: indices.map(|index| index + 1).to_vec(),
            cells,
            message,
        }
    };
    runs.take(MAX_PROBLEMS).map(problem).collect()
}
