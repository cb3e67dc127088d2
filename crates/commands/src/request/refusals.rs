//! The parser's refusals, worded for a request: they name fields, and not flags.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use quadrat_render::shortened;

use super::arguments::field_name;
use crate::failure::Failure;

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
            .join(" and ")
    };
    let field = fields(ContextKind::InvalidArg);
    Failure::new(match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let value = shortened(&texts(ContextKind::InvalidValue).concat());
            let advice = match error.source() {
                Some(cause) => cause.to_string(),
                None => format!("give one of {}", texts(ContextKind::ValidValue).join(", ")),
            };
            format!("the field {field} cannot be \"{value}\": {advice}")
        }
        ErrorKind::MissingRequiredArgument => format!("the request needs the field {field}"),
        ErrorKind::ArgumentConflict => {
            format!("the field {field} does not go with {}", fields(ContextKind::PriorArg))
        }
        other => format!("the fields cannot be used as they are: {other}"),
    })
}
