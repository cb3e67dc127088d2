//! The parser's refusals, worded for a request: they name fields, and not flags.

use std::error::Error as _;
use std::num::{ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use quadrat_core::{pick, say};
use quadrat_render::shortened;

use super::arguments::field_name;
use crate::failure::Failure;
use crate::list::SUBJECTS;

pub fn no_such_command(name: &str) -> Failure {
    let choices: Vec<_> = match SUBJECTS.iter().find(|subject| name.starts_with(subject.name)) {
        Some(subject) => (subject.definition().get_subcommands())
            .map(|command| format!("{} {}", subject.name, command.get_name()))
            .collect(),
        None => SUBJECTS.iter().map(|subject| format!("{} …", subject.name)).collect(),
    };
    Failure::new(say!(
        "there is no command \"{}\" here: give one of {}",
        "não há o comando \"{}\" aqui: use um destes: {}",
        shortened(name),
        choices.join(", ")
    ))
}

pub fn in_field_names(error: &clap::Error, definition: &clap::Command) -> Failure {
    let texts = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    };
    // The error has each argument as the help shows it, such as `--seed <N>`.
    let fields = |kind| {
        let shown = texts(kind);
        let arguments = definition.get_arguments();
        let named = arguments.filter(|argument| shown.contains(&argument.to_string()));
        named
            .map(|argument| format!("`{}`", field_name(argument)))
            .collect::<Vec<_>>()
            .join(pick(" and ", " e "))
    };
    let field = fields(ContextKind::InvalidArg);
    Failure::new(match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let value = shortened(&texts(ContextKind::InvalidValue).concat());
            let advice = advice_on_value(error);
            say!(
                "the field {field} cannot be \"{value}\": {advice}",
                "o campo {field} não pode ser \"{value}\": {advice}"
            )
        }
        ErrorKind::MissingRequiredArgument => {
            say!("the request needs the field {field}", "o pedido precisa do campo {field}")
        }
        ErrorKind::ArgumentConflict => {
            say!(
                "the field {field} does not go with {}",
                "o campo {field} não combina com {}",
                fields(ContextKind::PriorArg)
            )
        }
        other => say!(
            "the fields cannot be used as they are: {other}",
            "os campos não podem ser usados como estão: {other}"
        ),
    })
}

/// What to give in place of a value that the parser refused.
pub fn advice_on_value(error: &clap::Error) -> String {
    match error.source() {
        Some(cause) if cause.is::<ParseIntError>() => pick(
            "give a whole number that is not negative, nor huge",
            "dê um número inteiro que não seja negativo nem enorme",
        )
        .to_owned(),
        Some(cause) if cause.is::<ParseFloatError>() => {
            pick("give a number", "dê um número").to_owned()
        }
        Some(cause) => cause.to_string(),
        None => say!(
            "give one of {}",
            "use um destes: {}",
            error.get(ContextKind::ValidValue).map(ToString::to_string).unwrap_or_default()
        ),
    }
}
