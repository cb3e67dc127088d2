//! Quadrat's own format: a picture that a person can read and type.
//!
//! ```text
//! evolomino 3x2
//! o > . > O
//!         |
//! .   #   o
//! ```

use std::collections::BTreeMap;

use quadrat_core::{Cell, Direction, Grid, ReadError, pick, say};

use super::Document;
use super::layout::{Glyph, layout};
use super::lines::{Line, lines};
use crate::{Clue, MAX_SIDE, Mark, Puzzle};

fn legend() -> &'static str {
    pick(
        "use . # O o x for cells, and > < ^ v for arrows",
        "use . # O o x para as casas, e > < ^ v para as setas",
    )
}

pub(super) fn write(document: &Document) -> String {
    let puzzle = document.puzzle();
    let flag = document.variant().map(|flag| format!(" {flag}")).unwrap_or_default();
    let mut text = format!("evolomino {}x{}{flag}\n", puzzle.width(), puzzle.height());
    for row in layout(document).rows() {
        let mut line = String::new();
        for (column, &glyph) in row.iter().enumerate() {
            let padding = (column % 2 == 1).then_some(if glyph == Glyph::JoinAcross {
                glyph.ascii()
            } else {
                ' '
            });
            line.extend(padding.into_iter().chain([glyph.ascii()]).chain(padding));
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

/// The width and the height in a line such as `evolomino 7x5`, which a variant flag may follow.
fn header(line: Line<'_>) -> Option<(Line<'_>, Line<'_>)> {
    let mut words = line.words();
    let (name, size) = (words.next()?, words.next()?);
    let (width, height) = size.text.split_once(['x', '×'])?;
    let is_size =
        [width, height].iter().all(|side| side.starts_with(|first: char| first.is_ascii_digit()));
    (name.text.eq_ignore_ascii_case("evolomino")
        && is_size
        && words.all(|word| word.text.starts_with("v:")))
    .then(|| (line.part(width), line.part(height)))
}

pub(super) fn is_header(line: Line) -> bool {
    header(line).is_some()
}

/// Words are mostly characters that a picture lacks. A row with a slip or two is still a row, so
/// that the slip is reported and the row is not lost.
pub(super) fn is_prose(line: Line) -> bool {
    let is_foreign =
        |character: char| Glyph::read(character).is_none() && !matches!(character, ';' | '0' | 'X');
    let foreign = line.text.chars().filter(|&character| is_foreign(character)).count();
    let has_word = line.words().any(|word| {
        word.text.chars().filter(|&c| c.is_alphanumeric() && is_foreign(c)).count() > 1
    });
    let visible = line.text.chars().filter(|character| !character.is_whitespace()).count();
    has_word && 3 * foreign > visible
}

/// The line above a picture that Quadrat printed. It may quote a whole board, or a link.
pub(super) fn is_caption(line: Line) -> bool {
    line.text.contains(": ") && line.text.trim_end().ends_with(')')
}

fn has_cell(line: Line) -> bool {
    line.text.chars().any(|character| matches!(Glyph::read(character), Some(Glyph::Cell(..))))
}

pub(super) fn is_row(line: Line) -> bool {
    has_cell(line) && !is_prose(line)
}

/// A picture being read.
#[derive(Default)]
struct Picture<'a> {
    rows: Vec<Vec<(Clue, Mark)>>,
    /// Where the last row's cells stand in their line.
    positions: Vec<usize>,
    /// Each step of an arrow, and where it was written.
    steps: BTreeMap<(Cell, Direction), Line<'a>>,
}

pub(super) fn read(text: &str) -> Result<Document, ReadError> {
    let pieces = lines(text)
        .skip_while(|&line| is_caption(line))
        .flat_map(|line| line.split(|character| character == ';'));
    let heading = pieces.clone().find(|&line| is_header(line));
    let mut size = None;
    if let Some((width, height)) = heading.and_then(header) {
        size =
            Some((width.side(pick("width", "largura"))?, height.side(pick("height", "altura"))?));
    }
    if heading.is_none() {
        require_no_row_in_title(pieces.clone())?;
    }
    // Above a header anything is a title. Without one, only words are.
    let mut body =
        pieces.skip_while(|&line| if heading.is_some() { !is_header(line) } else { !is_row(line) });
    if heading.is_some() {
        body.next();
    }
    let mut picture = Picture::default();
    for line in body.by_ref().take_while(|&line| !is_prose(line) || is_header(line)) {
        if is_header(line) {
            return Err(line.error(pick(
                "a second board starts here, where one was expected",
                "aqui começa um segundo tabuleiro, e esperava-se um só",
            )));
        } else if has_cell(line) {
            picture.read_row(line, size.map(|(width, _)| width))?;
        } else {
            picture.read_gaps(line)?;
        }
    }
    if let Some(line) = body.find(|&line| is_row(line)) {
        return Err(line.error(pick(
            "this row is parted from the board by a line of words; give one board, in one piece",
            "uma linha de palavras separa esta linha do tabuleiro; dê um só tabuleiro, inteiro",
        )));
    }
    if let Some((heading, (_, height))) =
        heading.zip(size).filter(|(_, size)| size.1 != picture.rows.len())
    {
        return Err(heading.error(say!(
            "the board should have {height} rows, but has {}",
            "o tabuleiro deveria ter {height} linhas, mas tem {}",
            picture.rows.len()
        )));
    }
    let flag = heading.and_then(|line| line.words().nth(2));
    Ok(picture.finish()?.with_variant(flag.map(|flag| flag.text)))
}

/// A line of unknown signs right above the board is a row if they stand apart, or are as many as
/// the cells of the next.
fn require_no_row_in_title<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<(), ReadError> {
    let glyphs = |line: Line<'a>| line.text.chars().filter(|c| !c.is_whitespace()).map(Glyph::read);
    let above = lines
        .clone()
        .take_while(|&line| !is_row(line))
        .filter(|&line| glyphs(line).any(|glyph| glyph.is_none()));
    let (Some(above), Some(row)) = (above.last(), lines.find(|&line| is_row(line))) else {
        return Ok(());
    };
    let signs = glyphs(above).filter(Option::is_none).count();
    let is_as_wide =
        signs == glyphs(row).filter(|glyph| matches!(glyph, Some(Glyph::Cell(..)))).count();
    let stand_apart = signs > 1 && above.words().all(|word| word.text.chars().count() == 1);
    if stand_apart || is_as_wide && !is_prose(above) {
        return Err(above.error(say!(
            "this may be a row, but has signs that are no cells: {}; a title needs words, or a line such as \"evolomino 7x5\" below it", "isto pode ser uma linha do tabuleiro, mas tem sinais que não são casas: {}; um título precisa de palavras, ou de uma linha como \"evolomino 7x5\" abaixo dele", legend())));
    }
    Ok(())
}

fn glyphs(line: Line<'_>) -> impl Iterator<Item = Result<(Glyph, Line<'_>), ReadError>> {
    line.characters().map(|(character, place)| match Glyph::read(character) {
        Some(glyph) => Ok((glyph, place)),
        None => Err(place.error(say!(
            "{character:?} has no meaning in a board: {}",
            "{character:?} não tem sentido num tabuleiro: {}",
            legend()
        ))),
    })
}

impl<'a> Picture<'a> {
    fn read_row(&mut self, line: Line<'a>, declared_width: Option<usize>) -> Result<(), ReadError> {
        let row = self.rows.len();
        let mut cells = Vec::new();
        self.positions.clear();
        for (position, glyph) in glyphs(line).enumerate() {
            match glyph? {
                (Glyph::Cell(..), place) if cells.len() == MAX_SIDE || row == MAX_SIDE => {
                    return Err(place.error(say!(
                        "a board has at most {MAX_SIDE} rows and {MAX_SIDE} columns",
                        "um tabuleiro tem no máximo {MAX_SIDE} linhas e {MAX_SIDE} colunas"
                    )));
                }
                (Glyph::Cell(clue, mark), _) => {
                    cells.push((clue, mark));
                    self.positions.push(position);
                }
                (Glyph::Arrow(direction), place) => {
                    // An arrow leaves the cell before it, but `<` leaves the cell after it.
                    let column = if direction == Direction::Left {
                        Some(cells.len())
                    } else {
                        cells.len().checked_sub(1)
                    };
                    let column = column.ok_or_else(|| {
                        place.error(pick(
                            "this arrow has no cell before it",
                            "não há casa antes desta seta",
                        ))
                    })?;
                    self.add_step(Cell::new(row, column), direction, place);
                }
                _ => {}
            }
        }
        let width = declared_width.or(self.rows.first().map(Vec::len)).unwrap_or(cells.len());
        if cells.len() != width {
            return Err(line.error(say!(
                "row {} has {} cells, but the board is {width} wide",
                "a linha {} tem {} casas, mas o tabuleiro tem largura {width}",
                row + 1,
                cells.len()
            )));
        }
        self.rows.push(cells);
        Ok(())
    }

    /// A line between two rows, whose arrows stand under the cells of the row above.
    fn read_gaps(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        for (position, glyph) in glyphs(line).enumerate() {
            let (Glyph::Arrow(direction), place) = glyph? else { continue };
            let column = self.positions.binary_search(&position).ok();
            let from = match (direction, column) {
                (Direction::Down, Some(column)) => Cell::new(self.rows.len() - 1, column),
                (Direction::Up, Some(column)) => Cell::new(self.rows.len(), column),
                _ => {
                    return Err(place.error(pick(
                        "between rows, an arrow is ^ or v, right under a cell of the row above",
                        "entre linhas, uma seta é ^ ou v, bem debaixo de uma casa da linha de cima",
                    )));
                }
            };
            self.add_step(from, direction, place);
        }
        Ok(())
    }

    fn add_step(&mut self, from: Cell, direction: Direction, place: Line<'a>) {
        self.steps.entry((from, direction)).or_insert(place);
    }

    fn finish(self) -> Result<Document, ReadError> {
        let width = self.rows.first().map_or(0, Vec::len);
        if width == 0 {
            return Err(ReadError::new(say!(
                "there is no row of cells here: {}",
                "não há linha de casas aqui: {}",
                legend()
            )));
        }
        let cells = Grid::from_fn(width, self.rows.len(), |cell| self.rows[cell.row][cell.column]);
        let edge = |(&(from, direction), place): (_, &Line)| {
            let to = cells.neighbour(from, direction).filter(|_| cells.contains(from));
            to.map(|to| (from, to)).ok_or_else(|| {
                place.error(pick("this arrow runs off the board", "esta seta sai do tabuleiro"))
            })
        };
        let edges = self.steps.iter().map(edge).collect::<Result<Vec<_>, _>>()?;
        let puzzle = Puzzle::from_edges(cells.map(|cell| cell.0), &edges)?;
        Ok(Document::with_marks(puzzle, cells.map(|cell| cell.1))?)
    }
}
