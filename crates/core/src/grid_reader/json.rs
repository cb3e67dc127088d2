//! Grids in JSON objects, such as Quadrat's own results.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::limits::require_few_grids;
use super::typed_grid::Setting;
use super::{Row, brackets, line_ends, settings};
use crate::{ReadError, say};

/// An object's grids are those of the first of these that it has.
const FIELDS: [&str; 6] = ["puzzle", "square", "squares", "solutions", "grid", "data"];

type Fields<'a> = HashMap<String, &'a RawValue>;

/// The grids of one object, and what it says about them.
pub(super) struct Object<'a> {
    pub(super) blocks: Vec<Vec<Row<'a>>>,
    pub(super) settings: Vec<Setting>,
}

pub(super) fn objects(text: &str) -> Result<Vec<Object<'_>>, ReadError> {
    let mut objects = Vec::new();
    let mut grids = 0;
    let mut line = 1;
    let mut counted = 0;
    for fields in serde_json::Deserializer::from_str(text).into_iter::<Fields>() {
        let fields = fields.map_err(ReadError::of_json)?;
        let Some(array) = array_in(&fields) else { continue };
        let start = array.as_ptr().addr() - text.as_ptr().addr();
        line += line_ends(&text[counted..start]);
        counted = start;
        let blocks = brackets::blocks(array, line)?;
        grids += blocks.len();
        require_few_grids(grids)?;
        if !blocks.is_empty() {
            objects.push(Object { blocks, settings: settings_in(&fields) });
        }
    }
    if objects.is_empty() {
        return Err(ReadError::new(say!(
            "the JSON has no grid in a field named {}",
            "o JSON não tem grade em nenhum campo chamado {}",
            FIELDS.join(", ")
        )));
    }
    Ok(objects)
}

/// The place of the first brace, if it starts a later line and opens an object. A key and its colon tell that
/// from a row in braces.
pub(super) fn later_start(text: &str) -> Option<usize> {
    let opens_object = |&start: &usize| {
        let before = text[..start].trim_end_matches([' ', '\t']);
        let key = text[start + 1..]
            .trim_start()
            .strip_prefix('"')
            .filter(|_| before.ends_with(['\r', '\n']));
        key.and_then(|key| key.split_once('"')).is_some_and(|(_, rest)| rest.starts_with(':'))
    };
    let is_in_list = |&start: &usize| text[..start].trim_end().ends_with('[');
    text.find('{').filter(|start| opens_object(start) && !is_in_list(start))
}

/// Whether `line` is a result such as the count that ends a list of squares.
pub(super) fn is_object_without_grid(line: &str) -> bool {
    line.starts_with('{')
        && serde_json::from_str(line).is_ok_and(|fields| array_in(&fields).is_none())
}

fn array_in<'a>(fields: &Fields<'a>) -> Option<&'a str> {
    let mut values = FIELDS.iter().filter_map(|&name| Some(fields.get(name)?.get()));
    values.find(|value| value.starts_with('['))
}

/// A puzzle's solution goes with its settings, as it shows all the symbols.
fn settings_in(fields: &Fields) -> Vec<Setting> {
    let setting = |name: &'static str| {
        let json = fields.get(name).map(|value| value.get()).filter(|&json| json != "null")?;
        Some((name, serde_json::from_str::<String>(json).as_deref().unwrap_or(json).into()))
    };
    settings::NAMES.into_iter().chain(["solution"]).filter_map(setting).collect()
}
