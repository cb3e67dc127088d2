//! The `WIDTH/HEIGHT/BODY` part of a puzz.link link.
//!
//! The body holds the cells, three to a base-27 digit, and then two lists of borders: those that
//! arrows cross going up or left, and those crossed going down or right. In a list, a base-36
//! digit below 35 skips that many borders and marks the next; `z` skips 35 and marks none.

use quadrat_core::{Cell, Grid, ReadError, pick, say};

use super::borders::{self, Border, Crossing};
use crate::{Clue, Puzzle};

const CLUES: [Clue; 3] = [Clue::Blank, Clue::Shaded, Clue::Square];
const LISTS: [Crossing; 2] = [Crossing::UpOrLeft, Crossing::DownOrRight];
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const MAX_SKIP: usize = 35;

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (width, height) = (puzzle.width(), puzzle.height());
    let mut digits = Vec::new();
    let clues: Vec<_> = puzzle.clues().rows().flatten().collect();
    for three in clues.chunks(3) {
        let code = |clue: &Clue| CLUES.iter().take_while(|&other| other != clue).count();
        digits.push(three.iter().zip([9, 3, 1]).map(|(clue, weight)| code(clue) * weight).sum());
    }
    let next_cells = puzzle.next_cells();
    for list in LISTS {
        let mut skipped = 0;
        for border in borders::rows(width, height).flatten() {
            let marked = border.crossing(&next_cells) == Some(list);
            skipped += usize::from(!marked);
            if marked || skipped == MAX_SKIP {
                digits.push(std::mem::take(&mut skipped));
            }
        }
        if skipped > 0 {
            digits.push(skipped);
        }
    }
    let body: String = digits.into_iter().map(|digit| char::from(DIGITS[digit])).collect();
    format!("{width}/{height}/{body}")
}

/// Reads `body`, whose first character is number `column` of the link. The size is within bounds.
pub(super) fn read(
    width: usize,
    height: usize,
    body: &str,
    column: usize,
) -> Result<Puzzle, ReadError> {
    let mut digits = Digits { rest: body.chars(), column: column - 1 };
    let clues = read_cells(&mut digits, width, height)?;
    let borders: Vec<_> = borders::rows(width, height).flatten().collect();
    let mut edges = Vec::new();
    for list in LISTS {
        read_list(&mut digits, &borders, list, &mut edges)?;
    }
    if digits.rest.next().is_some() {
        let message = say!(
            "the link goes on after a whole {width}x{height} board: check its size, and that \
             nothing was pasted onto its end",
            "o link continua depois de um tabuleiro {width}x{height} inteiro: confira o tamanho, e se nada foi colado no fim"
        );
        return Err(ReadError::new(message).at_column(digits.column + 1));
    }
    Ok(Puzzle::from_edges(clues, &edges)?)
}

fn read_cells(digits: &mut Digits, width: usize, height: usize) -> Result<Grid<Clue>, ReadError> {
    let mut codes = Vec::new();
    while codes.len() < width * height {
        let digit = digits.next(pick("cells", "casas"), 27)?;
        codes.extend([digit / 9, digit / 3 % 3, digit % 3]);
    }
    if codes[width * height..].iter().any(|&code| code != 0) {
        return Err(digits.misfit(pick("a clue", "uma pista")));
    }
    Ok(Grid::from_fn(width, height, |cell| CLUES[codes[cell.row * width + cell.column]]))
}

fn read_list(
    digits: &mut Digits,
    borders: &[Border],
    list: Crossing,
    edges: &mut Vec<(Cell, Cell)>,
) -> Result<(), ReadError> {
    let mut position = 0;
    while position < borders.len() {
        let skip = digits.next(pick("arrows", "setas"), 36)?;
        position += skip;
        if position > borders.len() {
            return Err(digits.misfit(pick("an arrow", "uma seta")));
        }
        if skip < MAX_SKIP && position < borders.len() {
            edges.push(borders[position].edge(list));
            position += 1;
        }
    }
    Ok(())
}

struct Digits<'a> {
    rest: std::str::Chars<'a>,
    /// Of the character last read.
    column: usize,
}

impl Digits<'_> {
    fn next(&mut self, part: &str, base: u32) -> Result<usize, ReadError> {
        self.column += 1;
        let message = match self.rest.next() {
            None => say!(
                "the link is cut off in its {part}: copy the whole link again",
                "o link está cortado nas {part}: copie o link inteiro de novo"
            ),
            Some(character) => match character.to_digit(base) {
                Some(digit) => return Ok(digit as usize),
                None => say!(
                    "{character:?} is no digit of a link's {part}, which use 0-9 and a-{}: check \
                     the board's size, or copy the link again",
                    "{character:?} não é um dígito das {part} de um link, que usam 0-9 e a-{}: confira o tamanho do tabuleiro, ou copie o link de novo",
                    char::from(DIGITS[base as usize - 1])
                ),
            },
        };
        Err(ReadError::new(message).at_column(self.column))
    }

    fn misfit(&self, what: &str) -> ReadError {
        let message = say!(
            "this digit puts {what} past the end of the board: check the board's size, or copy \
             the link again",
            "este dígito põe {what} além do fim do tabuleiro: confira o tamanho do tabuleiro, ou copie o link de novo"
        );
        ReadError::new(message).at_column(self.column)
    }
}
