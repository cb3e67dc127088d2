//! The fields that the app's page sends in a form of its own, turned into the commands' options.
//! `/api` is stable, so they stay accepted.

use quadrat::latin;
use quadrat_core::{pick, say};
use serde::Deserialize;
use serde_json::{Value, json};

use super::arguments::find_argument;
use super::fields::Fields;
use crate::evolomino::EditorBoard;
use crate::failure::Failure;

/// A page cannot show more than this of a set of Latin squares.
const MAX_SHOWN_ORDER: usize = 100;
const MAX_SHOWN_CELLS: usize = 30_000;

/// For each subject, commands that share a set of fields, and those fields. Such a command ignores the
/// ones that it has no use for.
const SHARED_FIELDS: [(&str, &str, &str); 3] = [
    (
        "evolomino",
        "read solve check hint explain audit repair generate",
        "input board answer width height grade seed",
    ),
    (
        "latin",
        "read check extend complete mols design",
        "input order count symbols colours design treatments replicates seed",
    ),
    ("magic", "read check symmetries complete explain", "input numbers sum"),
];

pub fn translate(
    command: &str,
    definition: &clap::Command,
    is_picture: bool,
    fields: &mut Fields,
) -> Result<(), Failure> {
    let has = |field: &str| find_argument(definition, field).is_some();
    let (subject, name) = command.split_once(' ').unwrap_or_default();
    match subject {
        "evolomino" if name == "generate" => join_size(fields)?,
        "evolomino" => link_board(fields)?,
        "latin" if name == "mols" => fit_set_to_page(fields, is_picture)?,
        "magic" if has("zero") && is_from_cells(fields) => {
            fields.entry("zero").or_insert(json!("value"));
        }
        _ => {}
    }
    if command == "magic read" && is_picture {
        fields.entry("draw").or_insert(json!("sums"));
    }
    let is_spare = |field: &str| is_shared(subject, name, field) && !has(field);
    // A form's field that is left blank is not given.
    let is_left_blank = |field: &str, value: &Value| {
        ["grade", "numbers", "sum", "lang"].contains(&field)
            && value.as_str().is_some_and(|text| text.trim().is_empty())
    };
    fields.retain(|field, value| !is_spare(field) && !is_left_blank(field, value));
    Ok(())
}

fn is_shared(subject: &str, command: &str, field: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    SHARED_FIELDS.iter().any(|&(name, commands, fields)| {
        name == subject && is_in(commands, command) && is_in(fields, field)
    })
}

/// `width` and `height` are the `size`.
fn join_size(fields: &mut Fields) -> Result<(), Failure> {
    match ["width", "height"].map(|field| fields.remove(field)) {
        [None, None] => Ok(()),
        [Some(Value::Number(width)), Some(Value::Number(height))]
            if !fields.contains_key("size") =>
        {
            fields.insert("size".to_owned(), format!("{width}x{height}").into());
            Ok(())
        }
        _ => Err(Failure::new(pick(
            "give either `size`, or both `width` and `height` as whole numbers",
            "dê `size`, ou então `width` e `height` como números inteiros",
        ))),
    }
}

/// `board` is the `input`, as an editor holds it.
fn link_board(fields: &mut Fields) -> Result<(), Failure> {
    if let Some(board) = fields.remove("board") {
        if fields.get("input").is_some_and(|input| input != "") {
            return Err(Failure::new(pick(
                "the field `board` does not go with `input`",
                "o campo `board` não combina com `input`",
            )));
        }
        let board = EditorBoard::deserialize(board).map_err(|error| {
            Failure::new(say!(
                "the field `board` is no board: {error}",
                "o campo `board` não é um tabuleiro: {error}"
            ))
        })?;
        fields.insert("input".to_owned(), board.puzzle()?.to_url().into());
    }
    Ok(())
}

/// Whether the input is the page's cells, each a string. Its blanks are empty, so 0 is a number.
fn is_from_cells(fields: &Fields) -> bool {
    let input = fields.get("input").and_then(Value::as_str).unwrap_or_default();
    has_rules_form(fields) && serde_json::from_str::<Vec<Vec<String>>>(input).is_ok()
}

/// The page sends the texts of both its boxes for the rules with every magic command.
fn has_rules_form(fields: &Fields) -> bool {
    ["numbers", "sum"].iter().all(|&field| fields.get(field).is_some_and(Value::is_string))
}

/// With `colours`, true or false, a set is for the page: it has no more squares than fit, and
/// `symbols` for squares that it does not have are dropped.
fn fit_set_to_page(fields: &mut Fields, is_picture: bool) -> Result<(), Failure> {
    let Some(colours) = fields.remove("colours") else { return Ok(()) };
    let colours = colours.as_bool().ok_or_else(|| {
        Failure::new(pick(
            "the field `colours` must be true or false",
            "o campo `colours` deve ser true ou false",
        ))
    })?;
    if colours && is_picture {
        fields.entry("draw").or_insert(json!("colours"));
    }
    let number = |field: &str| usize::deserialize(fields.get(field)?).ok();
    let Some(order) = number("order") else { return Ok(()) };
    if order > MAX_SHOWN_ORDER {
        return Err(Failure::new(say!(
            "the app shows orders up to {MAX_SHOWN_ORDER}; `quadrat latin mols` builds larger ones",
            "o aplicativo mostra ordens até {MAX_SHOWN_ORDER}; `quadrat latin mols` constrói as maiores"
        )));
    }
    let builds = latin::table(order..=order)?[0].builds;
    let fitting = (MAX_SHOWN_CELLS / (order * order)).min(MAX_SHOWN_ORDER);
    let count = number("count").unwrap_or(builds.min(fitting));
    if count > fitting && (count <= builds || order == 1) {
        return Err(Failure::new(say!(
            "the app shows up to {fitting} squares of this order",
            "o aplicativo mostra até {fitting} quadrados desta ordem"
        )));
    }
    fields.entry("count").or_insert(count.into());
    if let Some(Value::Array(symbols)) = fields.get_mut("symbols") {
        symbols.truncate(if count <= builds { count } else { 0 });
    }
    Ok(())
}
