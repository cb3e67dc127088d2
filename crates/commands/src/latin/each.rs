//! The squares of inputs one after the other, with only a few in memory at a time.

use std::ffi::OsString;

use quadrat::latin::{self, ReadOptions, Square, read_squares};
use quadrat::{Budget, GridFormat, Located, ReadError};
use quadrat_core::{Cutter, Piece, pick};

use crate::batch::Answers;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::{GRIDS, MAX_NOTES, headed, is_inline};
use crate::input::{Stream, name_of_part};
use crate::output::Output;

/// Some squares, or why they cannot be read, and the name of each.
#[derive(Default)]
pub struct Part {
    pub names: Vec<String>,
    pub squares: Vec<Result<Square, Failure>>,
}

/// Calls `answer` with each part of the inputs, as it arrives. Returns the exit status of the whole.
pub fn in_parts(
    output: Output,
    inputs: &[OsString],
    options: &ReadOptions,
    answer: &mut dyn FnMut(&mut Answers, Part) -> Result<(), Failure>,
) -> Result<Exit, Failure> {
    let context = output.context();
    let mut answers = Answers::new(output);
    for Stream { name, mut parts } in
        inputs.iter().flat_map(|input| context.front_end.stream_all(input, GRIDS))
    {
        let cutter = Some(Cutter::new(options.format == Some(GridFormat::Lines)));
        let mut reader = Reader { context, name, options, cutter, notes: 0, has_larger: false };
        while reader.cutter.is_some() && answers.output.flow().is_continue() {
            if context.budget().check().is_err() {
                return answers.finish().map(|exit| exit.max(Exit::Undecided));
            }
            answer(&mut answers, reader.read(parts.next()))?;
        }
    }
    answers.finish()
}

struct Reader<'a> {
    context: &'a Context<'a>,
    name: String,
    options: &'a ReadOptions,
    /// `None` once the input has ended.
    cutter: Option<Cutter>,
    notes: usize,
    /// Whether a square of order 2 or more has been read.
    has_larger: bool,
}

impl Reader<'_> {
    /// The squares that the next `lines` make whole, or at the end of the input the last ones.
    fn read(&mut self, lines: Option<Result<String, Failure>>) -> Part {
        let mut part = Part::default();
        match self.pieces(lines) {
            Ok(pieces) => pieces.into_iter().for_each(|piece| self.add(piece, &mut part)),
            Err(failure) => {
                part = Part { names: vec![self.name.clone()], squares: vec![Err(failure)] }
            }
        }
        part
    }

    fn pieces(&mut self, lines: Option<Result<String, Failure>>) -> Result<Vec<Piece>, Failure> {
        let Some(mut cutter) = self.cutter.take() else { return Ok(Vec::new()) };
        let Some(lines) = lines.transpose()? else { return Ok(Vec::from_iter(cutter.finish())) };
        GRIDS.require_room_for((cutter.held() + lines.len()) as u64)?;
        let pieces = cutter.cut(&lines, &|line| is_latin_square(line, self.options));
        self.cutter = Some(cutter);
        Ok(pieces)
    }

    fn add(&mut self, piece: Piece, part: &mut Part) {
        let Located { line: first, value: text, .. } = match piece {
            Piece::Squares(text) => text,
            Piece::Title(note) => return self.tell(&self.name.clone(), &note),
        };
        match read_squares(&text, self.options) {
            Ok(squares) => {
                for Located { line, value, notes, .. } in squares {
                    let name = self.name_of_line(first + line - 1);
                    // A note counts its lines from the start of the piece.
                    notes.iter().for_each(|note| self.tell(&self.name_of_line(first), note));
                    part.names.push(name);
                    self.has_larger |= value.order() > 1;
                    part.squares.push(if self.has_larger && value.order() == 1 {
                        let stray = ReadError::new(pick(
                            "a single value is no square of this catalogue",
                            "um valor sozinho não é um quadrado deste catálogo",
                        ));
                        Err(stray.on_line(first + line - 1).into())
                    } else {
                        Ok(value)
                    });
                }
            }
            Err(error) => {
                part.names.push(self.name_of_line(first));
                part.squares.push(Err(error.counted_from(first).into()));
            }
        }
    }

    fn name_of_line(&self, line: usize) -> String {
        if line == 1 && self.name != "-" && is_inline(&self.name) {
            self.name.clone()
        } else {
            name_of_part(&self.name, line)
        }
    }

    fn tell(&mut self, name: &str, note: &str) {
        self.notes += 1;
        if self.notes <= MAX_NOTES {
            self.context.front_end.warn(&headed(name, note));
        }
    }
}

/// Four values on a line are far more often a row than a square.
fn is_latin_square(line: &str, options: &ReadOptions) -> bool {
    let is_latin = |square: Located<Square>| {
        square.value.order() > 2
            && latin::check(&[square.value], &Budget::unlimited()).is_ok_and(|check| check.valid)
    };
    read_squares(line, options).is_ok_and(|squares| squares.into_iter().all(is_latin))
}
