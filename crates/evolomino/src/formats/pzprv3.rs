//! The file that puzz.link saves: a header, then layers of clues, borders and marks.

use quadrat_core::{Cell, Grid, ReadError, pick, say};

use super::Document;
use super::borders::{self, Crossing};
use super::lines::{Line, lines};
use crate::{Clue, Mark, Puzzle};

const CLUES: [(&str, Clue); 3] = [(".", Clue::Blank), ("#", Clue::Shaded), ("0", Clue::Square)];
const MARKS: [(&str, Mark); 3] = [(".", Mark::Undecided), ("0", Mark::Square), ("+", Mark::Empty)];
const CROSSINGS: [(&str, Option<Crossing>); 3] =
    [("0", None), ("1", Some(Crossing::UpOrLeft)), ("2", Some(Crossing::DownOrRight))];

pub(super) fn is_header(line: Line) -> bool {
    matches!(line.text.trim(), "pzprv3" | "pzprv3.1")
}

pub(super) fn write(document: &Document) -> String {
    let puzzle = document.puzzle();
    let (width, height) = (puzzle.width(), puzzle.height());
    let mut text = format!("pzprv3\nevolmino\n{height}\n{width}\n");
    for row in puzzle.clues().rows() {
        write_row(&mut text, &CLUES, row.iter().copied());
    }
    let next_cells = puzzle.next_cells();
    for row in borders::rows(width, height) {
        write_row(&mut text, &CROSSINGS, row.map(|border| border.crossing(&next_cells)));
    }
    for row in 0..height {
        write_row(
            &mut text,
            &MARKS,
            (0..width).map(|column| document.mark(Cell::new(row, column))),
        );
    }
    text
}

fn write_row<T: PartialEq>(
    text: &mut String,
    symbols: &[(&str, T)],
    values: impl Iterator<Item = T>,
) {
    for value in values {
        text.extend(
            symbols.iter().filter(|symbol| symbol.1 == value).flat_map(|symbol| [symbol.0, " "]),
        );
    }
    text.push('\n');
}

pub(super) fn read(text: &str) -> Result<Document, ReadError> {
    read_lines(lines(text))
}

pub(super) fn read_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Document, ReadError> {
    let mut lines = lines.skip_while(|&line| !is_header(line));
    let header = lines.next().ok_or_else(|| {
        ReadError::new(pick(
            "a pzprv3 file starts with the line `pzprv3`",
            "um arquivo pzprv3 começa com a linha `pzprv3`",
        ))
    })?;
    let mut file = File { lines: lines.peekable(), last: header };
    let kind = file.line(pick("the puzzle's name", "o nome do problema"))?;
    if !matches!(kind.text.trim(), "evolmino" | "evolomino") {
        return Err(kind.error(say!(
            "this file holds the puzzle {}, not evolmino",
            "este arquivo é de {}, e não de evolmino",
            kind.quoted()
        )));
    }
    let height = file.line(pick("the height", "a altura"))?.side(pick("height", "altura"))?;
    let width = file.line(pick("the width", "a largura"))?.side(pick("width", "largura"))?;
    let clues = file.layer(pick("clues", "pistas"), &CLUES, width, height)?;
    let mut edges = Vec::new();
    for row in borders::rows(width, height) {
        let borders: Vec<_> = row.collect();
        let crossings = file.row(pick("arrows", "setas"), &CROSSINGS, borders.len())?;
        edges.extend(
            borders
                .iter()
                .zip(crossings)
                .filter_map(|(border, crossing)| Some(border.edge(crossing?))),
        );
    }
    let puzzle = Puzzle::from_edges(clues, &edges)?;
    if file.is_over() {
        return Ok(puzzle.into());
    }
    let marks = file.layer(pick("the answer", "resposta"), &MARKS, width, height)?;
    if !file.is_over() {
        return Err(file.line("")?.error(pick(
            "the file goes on after the answer: check its height",
            "o arquivo continua depois da resposta: confira a altura",
        )));
    }
    Ok(Document::with_marks(puzzle, marks)?)
}

struct File<'a, I: Iterator<Item = Line<'a>>> {
    lines: std::iter::Peekable<I>,
    last: Line<'a>,
}

impl<'a, I: Iterator<Item = Line<'a>>> File<'a, I> {
    /// The editor's own sections follow the board.
    fn is_over(&mut self) -> bool {
        let is_section = |line: &Line| {
            ["info:", "history:"].iter().any(|name| line.text.trim_start().starts_with(name))
        };
        self.lines.peek().is_none_or(is_section)
    }

    fn line(&mut self, wanted: &str) -> Result<Line<'a>, ReadError> {
        let cut_off = || {
            self.last.error(say!(
                "the file is cut off after this: {wanted} should follow",
                "o arquivo está cortado depois disto: falta {wanted}"
            ))
        };
        self.last = self.lines.next().ok_or_else(cut_off)?;
        Ok(self.last)
    }

    fn row<T: Copy>(
        &mut self,
        layer: &str,
        symbols: &[(&str, T); 3],
        length: usize,
    ) -> Result<Vec<T>, ReadError> {
        if length == 0 {
            return Ok(Vec::new());
        }
        let line = self.line(&say!("a row of {layer}", "uma linha de {layer}"))?;
        let found = line.words().count();
        if found != length {
            return Err(line.error(say!(
                "this row of {layer} has {found} entries, but needs {length}",
                "esta linha de {layer} tem {found} valores, e precisa de {length}"
            )));
        }
        let value = |word: Line| {
            let [a, b, c] = symbols.map(|symbol| symbol.0);
            let unknown = || {
                word.error(say!(
                    "{} has no meaning in {layer}: use {a}, {b} or {c}",
                    "{} não tem sentido numa linha de {layer}: use {a}, {b} ou {c}",
                    word.quoted()
                ))
            };
            symbols
                .iter()
                .find(|symbol| symbol.0 == word.text)
                .map(|symbol| symbol.1)
                .ok_or_else(unknown)
        };
        line.words().map(value).collect()
    }

    fn layer<T: Copy>(
        &mut self,
        layer: &str,
        symbols: &[(&str, T); 3],
        width: usize,
        height: usize,
    ) -> Result<Grid<T>, ReadError> {
        let rows =
            (0..height).map(|_| self.row(layer, symbols, width)).collect::<Result<Vec<_>, _>>()?;
        Ok(Grid::from_fn(width, height, |cell| rows[cell.row][cell.column]))
    }
}
