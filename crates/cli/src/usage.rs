//! Command lines that cannot be parsed. The parser speaks English alone, so its refusals are reworded.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use quadrat::Language;
use quadrat_commands::request::advice_on_value;
use quadrat_commands::{Exit, Failure};
use quadrat_render::shortened;

use crate::terminal;

/// The language that `--lang` asks for, also where the rest of the line makes no sense.
pub fn language(words: &[OsString]) -> Language {
    let words: Vec<_> = words.iter().filter_map(|word| word.to_str()).collect();
    let named = words.windows(2).find_map(|pair| match pair {
        ["--lang", code] => Language::named(code),
        _ => Language::named(pair[1].strip_prefix("--lang=")?),
    });
    named.unwrap_or_default()
}

/// Help and the version come this way too.
pub fn report(error: &clap::Error, words: &[OsString]) -> Exit {
    let reworded = (Language::current() == Language::Portuguese).then(|| in_portuguese(error));
    let failure = reworded.flatten().map(Failure::new);
    match &failure {
        Some(failure) => terminal::note(&failure.in_words()),
        // A closed pipe is all that can go wrong, and it ends quietly.
        None => _ = error.print(),
    }
    if !error.use_stderr() {
        return Exit::Yes;
    }
    if words.iter().any(|word| word == "--json") {
        terminal::print_json(&failure.unwrap_or_else(|| Failure::new(first_paragraph(error))));
    }
    Exit::Error
}

fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    cause.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `None` for the help.
fn in_portuguese(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(|part| shortened(&part.to_string())).unwrap_or_default();
    let [argument, value, prior] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg].map(part);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("falta o valor de {argument}"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{argument} não pode ser \"{value}\": {}", advice_on_value(error))
        }
        ErrorKind::UnknownArgument => format!("este comando não aceita \"{argument}\""),
        ErrorKind::InvalidSubcommand => {
            format!("não há o comando \"{}\"", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "falta o nome do comando".to_owned(),
        ErrorKind::MissingRequiredArgument => format!("falta {argument}"),
        ErrorKind::ArgumentConflict if argument == prior => {
            format!("{argument} só pode vir uma vez")
        }
        ErrorKind::ArgumentConflict => format!("{argument} não combina com {prior}"),
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => return None,
        _ => format!("{argument} não pode ser usado assim"),
    };
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat();
    Some(match similar.is_empty() {
        true => format!("{cause}; veja --help"),
        false => format!("{cause}; talvez seja {similar}"),
    })
}
