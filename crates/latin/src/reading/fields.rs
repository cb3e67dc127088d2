//! From the fields of a typed grid to squares: which symbols they use, and what stands for a blank.

use quadrat_core::{Cell, Grid, ReadError, TypedGrid, is_word_for_blank, pick, say};
use rustc_hash::FxHashMap;

use crate::{Partial, Square, Symbols};

fn full_square_needed() -> &'static str {
    pick(
        "is blank, and a full square is needed; `complete` fills blanks",
        "está vazia, e o quadrado deve estar completo; `complete` preenche casas vazias",
    )
}

pub(super) const BLANK: u32 = u32::MAX;
/// SageMath writes -1 for a blank, as it counts its symbols from 0.
const NUMBERS_FOR_BLANKS: [&str; 2] = ["-1", "0"];
/// A superimposed grid has a different field in each cell: this is a pair of order 1,500.
const MAX_DISTINCT_BYTES: usize = 24 << 20;

/// A grid's distinct fields, and which of them each cell has.
pub(super) struct Fields {
    pub(super) texts: Vec<String>,
    pub(super) cells: Grid<u32>,
    pub(super) line: usize,
}

impl Fields {
    pub(super) fn of(typed: &TypedGrid, allows_blanks: bool) -> Result<Self, ReadError> {
        let (mut texts, mut known) = (Vec::new(), FxHashMap::<String, u32>::default());
        let mut bytes = 0;
        let cells = typed.try_map(|field| match field {
            None if allows_blanks => Ok(BLANK),
            None => Err(say!("the cell {}", "a casa {}", full_square_needed())),
            Some(text) => known.get(text).copied().map(Ok).unwrap_or_else(|| {
                bytes += text.len();
                if bytes > MAX_DISTINCT_BYTES {
                    let megabytes = MAX_DISTINCT_BYTES >> 20;
                    return Err(say!(
                        "the different values of a grid may take up to {megabytes} MB",
                        "os valores diferentes de uma grade podem ocupar até {megabytes} MB"
                    ));
                }
                known.insert(text.to_owned(), texts.len() as u32);
                texts.push(text.to_owned());
                Ok(texts.len() as u32 - 1)
            }),
        })?;
        Ok(Self { texts, cells, line: typed.line() })
    }

    pub(super) fn with_plain_integers(self, named: Option<&Symbols>) -> Self {
        let Some(texts) = plain_integers(&self.texts, named) else { return self };
        let distinct = sorted(texts.iter().map(String::as_str));
        let places: FxHashMap<_, _> = distinct.iter().copied().zip(0..).collect();
        let places: Vec<u32> = texts.iter().map(|text| places[text.as_str()]).collect();
        let cells = self.cells.map(|&field| places.get(field as usize).copied().unwrap_or(BLANK));
        Self { texts: distinct.into_iter().map(str::to_owned).collect(), cells, line: self.line }
    }

    pub(super) fn order(&self) -> usize {
        self.cells.width()
    }

    /// An error about the first cell that has field `index`.
    pub(super) fn fault(&self, index: usize, cause: &str) -> ReadError {
        let cell = self
            .cells
            .cells()
            .find(|&cell| self.cells[cell] == index as u32)
            .unwrap_or(Cell::new(0, 0));
        ReadError::new(format!("{cell}: \"{}\" {cause}", self.texts[index])).in_cell(cell)
    }

    /// The word for a blank, such as `None`, that is a symbol of this full square. It is one if it
    /// stands once in each row, beside one symbol too few.
    pub(super) fn word_for_blank(&self) -> Result<Option<&str>, ReadError> {
        let Some(index) = self.texts.iter().position(|text| is_word_for_blank(text)) else {
            return Ok(None);
        };
        if self.cannot_be_a_symbol(&self.texts[index]) {
            return Err(self.fault(index, full_square_needed()));
        }
        Ok(Some(&self.texts[index]))
    }

    pub(super) fn square(&self, layer: &[String]) -> Result<Square, ReadError> {
        let plain = plain_integers(layer, None);
        let layer = plain.as_deref().unwrap_or(layer);
        let names = sorted(layer.iter().map(String::as_str));
        if names.len() >= usize::from(u16::MAX) {
            let cause = say!(
                "the grid has {} different symbols, where a Latin square of its order has {}",
                "a grade tem {} símbolos diferentes, e um quadrado latino dessa ordem tem {}",
                names.len(),
                self.order()
            );
            return Err(ReadError::new(cause).on_line(self.line));
        }
        let usual =
            (names.len() == self.order()).then(|| Symbols::usual(&names, self.order())).flatten();
        let symbols =
            usual.unwrap_or_else(|| Symbols::distinct(names.into_iter().map(str::to_owned)));
        let indices = indices_in(&symbols, layer);
        Ok(Square { cells: self.cells.map(|&field| indices[field as usize].unwrap_or(0)), symbols })
    }

    pub(super) fn partial(&self, named: Option<Symbols>) -> Result<Partial, ReadError> {
        let order = self.order();
        let has_blanks = self.cells.values().contains(&BLANK)
            || self.texts.iter().any(|text| is_word_for_blank(text));
        let is_named = |text: &str| named.as_ref().map(|symbols| symbols.contains(text));
        let stands_for_blank = |number: &&str| {
            is_named(number).map_or_else(
                || !has_blanks && self.cannot_be_a_symbol(number),
                |is_named| !is_named,
            )
        };
        let is_in_use = |number: &&str| self.texts.iter().any(|text| text == number);
        let blank = NUMBERS_FOR_BLANKS.into_iter().filter(is_in_use).find(stands_for_blank);
        let is_clue = |text: &&str| {
            Some(*text) != blank && (!is_word_for_blank(text) || is_named(text) == Some(true))
        };
        let seen = sorted(self.texts.iter().map(String::as_str).filter(is_clue));
        let symbols = match named.clone().or_else(|| Symbols::usual(&seen, order)) {
            Some(symbols) => symbols,
            None if seen.len() == order => Symbols::distinct(seen.into_iter().map(str::to_owned)),
            None => return Err(self.unknown_symbols(&seen)),
        };
        let indices = indices_in(&symbols, &self.texts);
        let is_stray =
            |&index: &usize| indices[index].is_none() && is_clue(&self.texts[index].as_str());
        if let Some(stray) = (0..indices.len()).find(is_stray) {
            return Err(self.fault(
                stray,
                pick("is not one of the chosen symbols", "não é um dos símbolos escolhidos"),
            ));
        }
        Ok(Partial { cells: self.cells.map(|&field| *indices.get(field as usize)?), symbols })
    }

    /// A grid with no other blanks is either full, or has `field` for them.
    fn cannot_be_a_symbol(&self, field: &str) -> bool {
        let Some(index) = self.texts.iter().position(|text| text == field) else { return false };
        let times = self.cells.values().iter().filter(|&&cell| cell == index as u32).count();
        let in_each_row = self.cells.rows().all(|row| row.contains(&(index as u32)));
        self.texts.len() != self.order()
            || times != self.order()
            || !in_each_row
            || self.texts.contains(&self.order().to_string())
    }

    fn unknown_symbols(&self, seen: &[&str]) -> ReadError {
        let order = self.order();
        let digits = Symbols::digits(order);
        let is_unusual = |text: &String| {
            seen.contains(&text.as_str()) && digits.names().all(|name| name != text)
        };
        let index = self.texts.iter().position(is_unusual).unwrap_or(0);
        if seen.len() > order {
            self.fault(
                index,
                &say!(
                    "is one of {} different symbols, and order {order} allows {order}",
                    "é um de {} símbolos diferentes, e a ordem {order} só permite {order}",
                    seen.len()
                ),
            )
        } else {
            self.fault(index, &say!("is not from 1 to {order}, and the clues do not show all {order} symbols: name them with the option `symbols`", "não está entre 1 e {order}, e as pistas não mostram todos os {order} símbolos: indique-os com a opção `symbols`"))
        }
    }
}

/// Writes `2.0` as `2` if all fields are integers, since pandas makes floats of a column that has
/// a blank. Symbols that are `named` with their points keep them.
fn plain_integers(texts: &[String], named: Option<&Symbols>) -> Option<Vec<String>> {
    let is_named = |text: &str| named.is_some_and(|named| named.contains(text));
    let plain = |text: &String| match text.parse::<f64>() {
        _ if is_word_for_blank(text) => Some(text.clone()),
        Ok(number) if number.fract() != 0.0 || number.abs() > f64::from(u32::MAX) => None,
        Ok(number) if text.contains(['.', 'e', 'E']) && !is_named(text) => {
            Some((number as i64).to_string())
        }
        number => number.ok().map(|_| text.clone()),
    };
    let has_floats = texts.iter().any(|text| text.contains(['.', '+']));
    has_floats.then(|| texts.iter().map(plain).collect()).flatten()
}

/// Numbers by value, then the other names.
pub(super) fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<_> = names.collect();
    names.sort_by_cached_key(|&name| (name.parse::<i64>().map_err(|_| ()), name));
    names.dedup();
    names
}

fn indices_in(symbols: &Symbols, texts: &[String]) -> Vec<Option<u16>> {
    let places: FxHashMap<_, _> = symbols.names().zip(0..).collect();
    texts.iter().map(|text| places.get(text.as_str()).copied()).collect()
}
