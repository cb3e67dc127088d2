//! From texts to squares.

mod fields;
mod rectangles;
mod sets;
mod superimposed;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use quadrat_core::{
    Expected, Fit, GridFormat, Labels, Located, ReadError, TypedGrid, composed, find_grids, say,
};

use self::fields::Fields;
pub use self::sets::read_partial_sets;
use crate::check::verify_now;
use crate::plan::with_advice_on_header;
use crate::{MAX_ORDER, Partial, Square, Symbols, clashes, read_plan};

/// What settles a doubt about a text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the values of a row are separated.
    pub format: Option<GridFormat>,
    /// Whether the first row and column are labels.
    pub labels: Option<Labels>,
    /// The symbols of a partly filled square, as [`Symbols::parse`] takes them.
    pub symbols: Option<String>,
}

impl ReadOptions {
    fn symbols_for(&self, typed: &TypedGrid) -> Result<Option<Symbols>, ReadError> {
        self.symbols.as_deref().map(|text| named_symbols(text, typed)).transpose()
    }

    fn expected<'a>(&self, fit: &'a dyn Fn(&TypedGrid) -> Fit) -> Expected<'a> {
        Expected { format: self.format, labels: self.labels, max_order: MAX_ORDER, fit }
    }
}

/// Reads full squares: one, several, several superimposed in cells like `γd` or `(2,3)`, or those of a
/// [design](read_plan).
pub fn read_squares(text: &str, options: &ReadOptions) -> Result<Vec<Located<Square>>, ReadError> {
    if let Some(plan) = read_plan(text)? {
        return Ok(plan
            .squares()?
            .into_iter()
            .map(|(line, square)| Located::new(line, square))
            .collect());
    }
    let mut squares = Vec::new();
    let grids = find_grids(text, options.expected(&fit_when_full));
    for typed in grids.map_err(|error| with_advice_on_header(error, text))? {
        squares.extend(squares_in(&typed)?);
    }
    Ok(squares)
}

fn squares_in(typed: &TypedGrid) -> Result<Vec<Located<Square>>, ReadError> {
    let fields = Fields::of(typed, false)?.with_plain_integers(None);
    let note = fields.word_for_blank()?.map(|word| {
        say!(
            "{word} is read as a symbol, and not as a blank",
            "{word} foi lido como símbolo, e não como casa vazia"
        )
    });
    let square = |layer: &Vec<String>| {
        let mut square = typed.locate(fields.square(layer)?);
        square.notes.extend(note.clone());
        Ok(square)
    };
    fields.layers()?.iter().map(square).collect()
}

fn fit_when_full(typed: &TypedGrid) -> Fit {
    let is_latin = |square: Located<Square>| verify_now(&[square.value]).is_ok();
    let are_latin = squares_in(typed).is_ok_and(|squares| squares.into_iter().all(is_latin));
    if are_latin { Fit::Full } else { Fit::Broken }
}

/// Reads partly filled squares. Unless they are named, their symbols are the usual ones that fit the clues: 1 to n, 0 to
/// n − 1, or the start of an alphabet. −1 or 0 is a blank where it cannot be a symbol. A Latin rectangle is
/// the start of a square.
pub fn read_partials(
    text: &str,
    options: &ReadOptions,
) -> Result<Vec<Located<Partial>>, ReadError> {
    let is_free_to_read = options.labels.is_none() && options.format != Some(GridFormat::Lines);
    if let Some(rectangle) = is_free_to_read.then(|| rectangles::read(text, options)).flatten() {
        return Ok(vec![rectangle]);
    }
    let fit = |typed: &TypedGrid| fit_with_blanks(typed, options);
    let grids = find_grids(text, options.expected(&fit))?;
    grids
        .iter()
        .map(|typed| Ok(typed.locate(partial_in(typed, options.symbols_for(typed)?)?)))
        .collect()
}

fn named_symbols(text: &str, typed: &TypedGrid) -> Result<Symbols, ReadError> {
    Symbols::parse(&composed(text), typed.order())
        .map_err(|error| ReadError::new(error.to_string()))
}

fn partial_in(typed: &TypedGrid, named: Option<Symbols>) -> Result<Partial, ReadError> {
    let named = named.or_else(|| stated_symbols(typed));
    Fields::of(typed, true)?.with_plain_integers(named.as_ref()).partial(named)
}

fn fit_with_blanks(typed: &TypedGrid, options: &ReadOptions) -> Fit {
    let partial = options.symbols_for(typed).and_then(|named| partial_in(typed, named));
    match partial.ok().filter(|partial| clashes(partial).is_empty()) {
        Some(partial) if partial.cells.values().contains(&None) => Fit::Partial,
        Some(_) => Fit::Full,
        None => Fit::Broken,
    }
}

/// The symbols that the text names, or else those of the solution that it has.
fn stated_symbols(typed: &TypedGrid) -> Option<Symbols> {
    let named =
        typed.setting("symbols").and_then(|text| Symbols::from_setting(text, typed.order()));
    let solution = || typed.setting("solution")?.parse::<Square>().ok();
    named.or_else(|| Some(solution()?.symbols).filter(|symbols| symbols.len() == typed.order()))
}

impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only_one(read_squares(text, &ReadOptions::default())?).map(|only| only.value)
    }
}

impl FromStr for Partial {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only_one(read_partials(text, &ReadOptions::default())?).map(|only| only.value)
    }
}
