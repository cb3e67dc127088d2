//! The fields of a request as the words of a command line.

use clap::{Arg, ArgAction};
use quadrat_core::{pick, say};
use serde_json::Value;

use super::fields::Fields;
use crate::failure::Failure;
use crate::options::as_order;

/// The field of an argument: a flag's name with `_` for `-`, or the name of a positional one.
pub fn field_name(argument: &Arg) -> String {
    argument.get_long().unwrap_or(argument.get_id().as_str()).replace('-', "_")
}

/// The argument that a field stands for. The names that the help shows will also do.
pub fn find_argument<'a>(definition: &'a clap::Command, field: &str) -> Option<&'a Arg> {
    definition.get_arguments().find(|argument| {
        let shown = argument.get_value_names().filter(|_| argument.is_positional());
        let mut shown = shown.unwrap_or_default().iter().flat_map(|name| name.split('|'));
        field_name(argument) == field.replace('-', "_")
            || shown.any(|name| name.to_lowercase() == field)
    })
}

/// The options, and after `--` the positional arguments, so that no value is taken for a flag.
pub fn words(
    command: &str,
    definition: &clap::Command,
    fields: &Fields,
) -> Result<Vec<String>, Failure> {
    let mut given: Vec<(&Arg, &Value)> = Vec::new();
    for (field, value) in fields {
        let argument =
            find_argument(definition, field).ok_or_else(|| unknown(command, definition, field))?;
        if given.iter().any(|&(earlier, _)| earlier == argument) {
            let cause = say!(
                "the field `{field}` is given twice, by two of its names: leave one out",
                "o campo `{field}` foi dado duas vezes, por dois dos seus nomes: tire um"
            );
            return Err(Failure::new(cause));
        }
        // The counts take an order or a square in one place, and would read a bad order as a square.
        let shares_place = field == "order" && argument.get_id() != "order";
        if shares_place
            && !matches!(as_order(texts(argument, value)?.concat().as_ref()), Ok(Some(_)))
        {
            return Err(Failure::new(pick(
                "the field `order` must be a whole number from 1 up",
                "o campo `order` deve ser um número inteiro a partir de 1",
            )));
        }
        given.push((argument, value));
    }
    let mut words = Vec::new();
    for &(argument, value) in &given {
        let Some(flag) = argument.get_long() else { continue };
        if argument.get_action().takes_values() {
            words.extend(texts(argument, value)?.iter().map(|text| format!("--{flag}={text}")));
        } else if value
            .as_bool()
            .ok_or_else(|| wrong_type(argument, pick("true or false", "true ou false")))?
        {
            words.push(format!("--{flag}"));
        }
    }
    words.push("--".to_owned());
    for positional in definition.get_positionals() {
        // Stopping here keeps a later argument from taking the place of one that is missing.
        let Some((_, value)) = given.iter().find(|&&(argument, _)| argument == positional) else {
            break;
        };
        words.extend(texts(positional, value)?);
    }
    Ok(words)
}

/// Whether a value is one square or answer, as results give them: a list of rows of plain values.
pub fn is_grid(value: &Value) -> bool {
    let is_row = |row: &Value| row.as_array().is_some_and(|row| !row.iter().any(Value::is_array));
    value.as_array().is_some_and(|rows| !rows.is_empty() && rows.iter().all(is_row))
}

/// The values in a field: one, or a list of them for an argument that takes several.
fn texts(argument: &Arg, value: &Value) -> Result<Vec<String>, Failure> {
    let takes_several = matches!(argument.get_action(), ArgAction::Append);
    let text = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        // The readers understand the JSON of a square, and of a solution's rows.
        _ if argument.is_positional() && is_grid(value) => Ok(value.to_string()),
        Value::Array(_) if argument.get_id() == "answer" => Ok(value.to_string()),
        _ if takes_several => Err(wrong_type(
            argument,
            pick("a string, or a list of strings", "um texto, ou uma lista de textos"),
        )),
        Value::Array(_) if argument.is_positional() => Err(wrong_type(
            argument,
            pick("one value, and not a list", "um só valor, e não uma lista"),
        )),
        Value::Array(_) => Err(wrong_type(
            argument,
            pick(
                "one string, with commas if it is a list",
                "um só texto, com vírgulas se for uma lista",
            ),
        )),
        _ => Err(wrong_type(argument, pick("a string or a number", "um texto ou um número"))),
    };
    match value {
        Value::Array(values) if takes_several && !is_grid(value) => {
            values.iter().map(text).collect()
        }
        _ => Ok(vec![text(value)?]),
    }
}

fn wrong_type(argument: &Arg, wanted: &str) -> Failure {
    Failure::new(say!(
        "the field `{}` must be {wanted}",
        "o campo `{}` deve ser {wanted}",
        field_name(argument)
    ))
}

fn unknown(command: &str, definition: &clap::Command, field: &str) -> Failure {
    let names: Vec<_> = definition.get_arguments().map(field_name).collect();
    Failure::new(say!(
        "`{command}` has no field `{}`: it has {} and format",
        "`{command}` não tem o campo `{}`: tem {} e format",
        quadrat_render::shortened(field),
        names.join(", ")
    ))
}
