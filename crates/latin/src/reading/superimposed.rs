//! Cuts cells such as `γd`, `10♥` and `(1,2)` into a symbol for each square.

use std::collections::HashSet;

use quadrat_core::{ReadError, is_blank, pick, say, split_list, unquoted};

use super::fields::{BLANK, Fields, sorted};

/// Cells like `γd` need an alphabet for each square, so there are few of them and they are short.
const MAX_BYTES_TO_CUT_UP: usize = 1 << 20;

impl Fields {
    /// For each superimposed square, its symbol in each distinct field.
    pub(super) fn layers(&self) -> Result<Vec<Vec<String>>, ReadError> {
        let is_tuple =
            |text: &String| text.starts_with('(') && text.ends_with(')') && text.contains(',');
        if is_tuple(&self.texts[0]) {
            let parts = |text: &String| {
                if is_tuple(text) { parts_of_tuple(&text[1..text.len() - 1]) } else { Vec::new() }
            };
            let layers = transposed(self.texts.iter().map(parts)).map_err(|index| {
                let cause = say!(
                    "does not have the form of the first cell, {}",
                    "não tem a forma da primeira casa, {}",
                    self.texts[0]
                );
                self.fault(index, &cause)
            })?;
            // Written out alone, such a symbol would be read as superimposed squares again.
            if let Some(index) = layers.iter().find_map(|layer| layer.iter().position(is_tuple)) {
                let cause = pick("has a tuple within a tuple", "tem uma tupla dentro de outra");
                return Err(self.fault(index, cause));
            }
            let blank =
                layers.iter().find_map(|layer| layer.iter().position(|part| is_blank(part)));
            return blank.map_or(Ok(layers), |index| {
                Err(self.fault(
                    index,
                    pick(
                        "has a blank part, and full squares are needed",
                        "tem uma parte vazia, e os quadrados devem estar completos",
                    ),
                ))
            });
        }
        if self.texts.iter().map(String::len).sum::<usize>() > MAX_BYTES_TO_CUT_UP {
            return Ok(vec![self.texts.clone()]);
        }
        let splits: [fn(&String) -> Vec<String>; 2] =
            [|text| text.chars().map(String::from).collect(), |text| numbers_and_letters(text)];
        let readings =
            splits.into_iter().filter_map(|split| transposed(self.texts.iter().map(split)).ok());
        let superimposed = readings.into_iter().find(|layers| self.looks_superimposed(layers));
        Ok(superimposed.unwrap_or_else(|| vec![self.texts.clone()]))
    }

    /// Each square's own fields, if these look like partly filled squares in one grid: all are
    /// tuples, or all have the same few characters.
    pub(super) fn partial_layers(&self) -> Option<Vec<Self>> {
        const MAX_JOINED: usize = 4;
        let are_numbers = self
            .texts
            .iter()
            .all(|text| text.parse::<usize>().is_ok_and(|number| number <= self.order()));
        let parts = |text: &String| match text
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
        {
            Some(list) => parts_of_tuple(list),
            None if text.chars().count() <= MAX_JOINED => text.chars().map(String::from).collect(),
            None => Vec::new(),
        };
        let layers = transposed(self.texts.iter().map(parts)).ok()?;
        let layer = |parts: &Vec<String>| {
            let texts = sorted(parts.iter().map(String::as_str).filter(|part| !is_blank(part)));
            let place = |field: u32| {
                texts
                    .iter()
                    .position(|text| Some(*text) == parts.get(field as usize).map(String::as_str))
            };
            let cells = self.cells.map(|&field| place(field).map_or(BLANK, |place| place as u32));
            Self { texts: texts.into_iter().map(str::to_owned).collect(), cells, line: self.line }
        };
        let is_small = self.order() <= crate::MAX_SEARCHED_ORDER;
        (layers.len() > 1 && !are_numbers && is_small).then(|| layers.iter().map(layer).collect())
    }

    /// Names such as `T1` or `red` can be cut up too, but that gives no squares, or is not needed.
    fn looks_superimposed(&self, layers: &[Vec<String>]) -> bool {
        let has_all_symbols =
            |layer: &Vec<String>| layer.iter().collect::<HashSet<_>>().len() >= self.order();
        let script = |layer: &Vec<String>| {
            layer[0].chars().next().map(|first| (first.is_ascii_digit(), u32::from(first) >> 7))
        };
        let scripts: HashSet<_> = layers.iter().map(script).collect();
        layers.len() > 1
            && self.order() > 1
            && layers.iter().all(has_all_symbols)
            && (self.texts.len() >= 2 * self.order() || scripts.len() == layers.len())
    }
}

fn parts_of_tuple(list: &str) -> Vec<String> {
    split_list(list).map(|part| unquoted(&part).into_owned()).collect()
}

/// `10♥` as `10` and `♥`.
fn numbers_and_letters(text: &str) -> Vec<String> {
    let characters: Vec<_> = text.chars().collect();
    characters
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        .map(String::from_iter)
        .collect()
}

/// The first parts, the second parts, and so on; or which item has another number of them.
fn transposed(items: impl Iterator<Item = Vec<String>>) -> Result<Vec<Vec<String>>, usize> {
    let mut layers = Vec::new();
    for (index, parts) in items.enumerate() {
        if index == 0 {
            layers.resize(parts.len(), Vec::new());
        }
        if parts.len() != layers.len() {
            return Err(index);
        }
        layers.iter_mut().zip(parts).for_each(|(layer, part)| layer.push(part));
    }
    Ok(layers)
}
