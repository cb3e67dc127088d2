//! The format of Nikolaev and Myasnikov's benchmark files: height, width, and a code for each cell.

use quadrat_core::Direction::{self, Down, Left, Right, Up};
use quadrat_core::{Cell, Grid, ReadError, pick, say};

use super::lines::{Line, lines};
use crate::{Clue, Puzzle};

/// Why a format cannot hold a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The raw format would join the arrow that ends in this cell to the next one.
    ArrowsInLine(Cell),
    /// The raw format has no code for this cell.
    ArrowOnShadedCell(Cell),
}

impl std::fmt::Display for WriteError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
Self::ArrowsInLine(cell) => say!("the raw format cannot hold two arrows that meet head to tail in a line, as at {cell}: choose another format", "o formato raw não comporta duas setas em fila, com a ponta de uma no início da outra, como na {cell}: escolha outro formato"),
Self::ArrowOnShadedCell(cell) => say!("the raw format cannot hold an arrow on a shaded cell, as at {cell}: choose another format", "o formato raw não comporta uma seta sobre casa sombreada, como na {cell}: escolha outro formato"),
})
    }
}

const SHADED: usize = 13;
const GIVEN_SQUARE: usize = 16;

/// For codes 1 to 12, the direction in which an arrow moves into the cell, and out of it.
const MOVES: [(Direction, Direction); 12] = [
    (Right, Right),
    (Left, Left),
    (Up, Up),
    (Down, Down),
    (Right, Down),
    (Right, Up),
    (Left, Down),
    (Left, Up),
    (Up, Left),
    (Up, Right),
    (Down, Left),
    (Down, Right),
];

fn fields(line: Line<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    line.split(|character| character.is_whitespace() || ",;".contains(character))
}

/// Whether the line has two or more numbers, and nothing else.
pub(super) fn is_start(line: Line) -> bool {
    let is_number =
        |field: Line| field.text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    fields(line).nth(1).is_some()
        && fields(line).all(|field| is_number(field) && !field.text.ends_with('-'))
}

/// Where the second and later boards start: after all the codes of one, and an empty line.
pub(super) fn later_starts(text: &str) -> Vec<Line<'_>> {
    let mut starts = Vec::new();
    let mut lacking = None;
    let mut last = 0;
    for line in lines(text).skip_while(|&line| !is_start(line)).filter(|line| !line.is_comment()) {
        let is_apart = line.number > std::mem::replace(&mut last, line.number) + 1;
        let count = fields(line).count();
        lacking = match lacking {
            Some(0) if !(is_apart && count == 2 && is_start(line)) => break,
            None | Some(0) => {
                starts.extend(lacking.map(|_| line));
                let sides = fields(line).take(2).map(|side| side.side("").unwrap_or(0));
                (sides.product::<usize>() + 2).checked_sub(count)
            }
            Some(codes) => codes.checked_sub(count),
        };
        if lacking.is_none() {
            break;
        }
    }
    starts
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let clues = puzzle.clues();
    let mut moves = clues.map(|_| None);
    for arrow in puzzle.arrows() {
        let steps: Vec<_> = arrow.edges().filter_map(|(from, to)| from.direction_to(to)).collect();
        for (index, &cell) in arrow.cells().iter().enumerate() {
            if clues[cell] == Clue::Shaded {
                return Err(WriteError::ArrowOnShadedCell(cell));
            }
            moves[cell] = Some((steps[index.saturating_sub(1)], steps[index.min(steps.len() - 1)]));
        }
    }
    let next_cells = puzzle.next_cells();
    if let Some((head, _)) = joins(&moves).find(|&(from, to)| next_cells[from] != Some(to)) {
        return Err(WriteError::ArrowsInLine(head));
    }
    let code = |cell: Cell| {
        let arrow =
            MOVES.iter().position(|&known| Some(known) == moves[cell]).map_or(0, |index| index + 1);
        match clues[cell] {
            Clue::Blank => arrow,
            Clue::Shaded => SHADED,
            Clue::Square => arrow + GIVEN_SQUARE,
        }
    };
    let codes = Grid::from_fn(puzzle.width(), puzzle.height(), |cell| code(cell).to_string());
    let rows: String = codes.rows().map(|row| row.join(" ") + "\n").collect();
    Ok(format!("{} {}\n{rows}", puzzle.height(), puzzle.width()))
}

/// Two cells are joined when an arrow moves out of one as it moves into the other.
fn joins(moves: &Grid<Option<(Direction, Direction)>>) -> impl Iterator<Item = (Cell, Cell)> {
    moves.cells().filter_map(|from| {
        let (_, out) = moves[from]?;
        let to = moves.neighbour(from, out)?;
        (moves[to]?.0 == out).then_some((from, to))
    })
}

pub(super) fn read(text: &str) -> Result<Puzzle, ReadError> {
    let words = read_words(text)?;
    let mut clues = words.map(|_| Clue::Blank);
    let mut moves = words.map(|_| None);
    for cell in words.cells() {
        let word = words[cell];
        let arrow = match word.text.parse() {
            Ok(SHADED) => {
                clues[cell] = Clue::Shaded;
                0
            }
            Ok(code @ 0..=12) => code,
            Ok(code @ GIVEN_SQUARE..=28) => {
                clues[cell] = Clue::Square;
                code - GIVEN_SQUARE
            }
            _ => {
                let message = say!(
                    "{} at {cell} is no cell code: use 0 to 13, or 16 to 28",
                    "{} na {cell} não é um código de casa: use de 0 a 13, ou de 16 a 28",
                    word.quoted()
                );
                return Err(word.error(message).in_cell(cell));
            }
        };
        moves[cell] = arrow.checked_sub(1).map(|index| MOVES[index]);
    }
    let edges: Vec<_> = joins(&moves).collect();
    let mut ends_joined = words.map(|_| 0);
    for &(from, to) in &edges {
        ends_joined[from] += 1;
        ends_joined[to] += 1;
    }
    for cell in words.cells() {
        let fault = match (moves[cell], ends_joined[cell]) {
            (Some(_), 0) => pick(
                "is joined to no other cell; an arrow has two cells at least",
                "não se liga a outra casa; uma seta tem pelo menos duas casas",
            ),
            (Some((into, out)), 1) if into != out => pick(
                "turns, but is joined on one side only; an arrow's ends use codes 1 to 4",
                "faz uma curva, mas só se liga de um lado; as pontas de uma seta usam os códigos de 1 a 4",
            ),
            _ => continue,
        };
        return Err(words[cell]
            .error(say!("the arrow at {cell} {fault}", "a seta da {cell} {fault}"))
            .in_cell(cell));
    }
    Ok(Puzzle::from_edges(clues, &edges)?)
}

/// Each cell's word, once their number is known to be right.
fn read_words(text: &str) -> Result<Grid<Line<'_>>, ReadError> {
    let rows = lines(text).skip_while(|&line| !is_start(line)).filter(|line| !line.is_comment());
    let mut words = rows.clone().flat_map(fields);
    let (Some(height), Some(last)) = (words.next(), words.next()) else {
        return Err(ReadError::new(pick(
            "raw codes start with a line that gives the height and the width",
            "os códigos numéricos começam com uma linha que dá a altura e a largura",
        )));
    };
    let (height, width) =
        (height.side(pick("height", "altura"))?, last.side(pick("width", "largura"))?);
    let codes: Vec<_> = words.take(width * height + 1).collect();

    // Codes may be laid out in any way, but where there is a line for each row, each must be whole.
    let is_in_rows = codes.first().is_none_or(|code| code.number != last.number)
        && rows.clone().count() == height + 1;
    for row in rows.skip(1).filter(|_| is_in_rows) {
        let found = fields(row).count();
        if found != width {
            return Err(row.error(say!(
                "this row has {found} codes, but the board is {width} wide",
                "esta linha tem {found} códigos, mas o tabuleiro tem largura {width}"
            )));
        }
    }
    let size = say!(
        "a board of {height} rows and {width} columns has {} cells",
        "um tabuleiro de {height} linhas e {width} colunas tem {} casas",
        width * height
    );
    match codes.get(width * height) {
        Some(extra) => {
            Err(extra.error(say!("there are too many codes: {size}", "há códigos demais: {size}")))
        }
        None if codes.len() < width * height => {
            let message = say!(
                "the codes end here, after {}: {size}",
                "os códigos acabam aqui, depois de {}: {size}",
                codes.len()
            );
            Err(codes.last().unwrap_or(&last).error(message))
        }
        None => Ok(Grid::from_fn(width, height, |cell| codes[cell.row * width + cell.column])),
    }
}
