//! Partly filled squares that belong together: one below or beside the other, or superimposed.

use quadrat_core::{Fit, Located, ReadError, TypedGrid, find_grids};

use super::fields::Fields;
use super::{ReadOptions, fit_with_blanks, named_symbols, partial_in};
use crate::{Partial, Symbols};

/// Reads partly filled sets. A grid of superimposed squares, with cells like `γd`, `γ.` or `(2,.)`, is
/// a set by itself, and so is a result in JSON. Other grids make one set together.
///
/// `symbols` names those of the first squares of a set, as [`Symbols::parse`] takes them.
pub fn read_partial_sets(
    text: &str,
    options: &ReadOptions,
    symbols: &[String],
) -> Result<Vec<Located<Vec<Partial>>>, ReadError> {
    let fit = |typed: &TypedGrid| match superimposed(typed, symbols) {
        Ok(Some(_)) => Fit::Partial,
        _ => fit_with_blanks(typed, options),
    };
    let mut sets: Vec<Located<Vec<Partial>>> = Vec::new();
    // Where the squares of the last set come from, if more of them may follow.
    let mut open = None;
    for typed in find_grids(text, options.expected(&fit))? {
        if let Some(set) = superimposed(&typed, symbols)? {
            sets.push(typed.locate(set));
            open = None;
            continue;
        }
        if open != Some(typed.json_object()) {
            open = Some(typed.json_object());
            sets.push(typed.locate(Vec::new()));
        }
        let last = sets.len() - 1;
        let named = symbols_of(&typed, symbols, sets[last].value.len())?;
        sets[last].value.push(partial_in(&typed, named)?);
    }
    Ok(sets)
}

/// Those that are named for square `index`, or else those that the text lists for it.
fn symbols_of(
    typed: &TypedGrid,
    named: &[String],
    index: usize,
) -> Result<Option<Symbols>, ReadError> {
    let stated = || {
        let lists: Vec<serde_json::Value> = serde_json::from_str(typed.setting("symbols")?).ok()?;
        Symbols::from_setting(
            &lists.get(index).filter(|list| list.is_array())?.to_string(),
            typed.order(),
        )
    };
    Ok(named.get(index).map(|text| named_symbols(text, typed)).transpose()?.or_else(stated))
}

fn superimposed(typed: &TypedGrid, named: &[String]) -> Result<Option<Vec<Partial>>, ReadError> {
    let fields = Fields::of(typed, true)?;
    let Some(layers) = fields.partial_layers() else { return Ok(None) };
    let square = |(index, layer): (usize, Fields)| layer.partial(symbols_of(typed, named, index)?);
    match layers.into_iter().enumerate().map(square).collect() {
        // Names such as T1 and T2 can be cut up too, but their parts are no symbols.
        Err(_) if fields.partial(symbols_of(typed, named, 0)?).is_ok() => Ok(None),
        set => set.map(Some),
    }
}
