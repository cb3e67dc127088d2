//! A command's definition as data, from which the package makes a function and its stub.

use std::any::TypeId;
use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroU128, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction};
use quadrat_commands::request::field_name;
use quadrat_commands::{Entry, Several};
use serde::Serialize;

use crate::messages::keyword;

#[derive(Serialize)]
pub struct Description {
    name: String,
    about: String,
    options: Vec<OptionDescription>,
    is_series: bool,
    /// The switches that make it a series.
    series_with: &'static [&'static str],
    exports: &'static [&'static str],
}

#[derive(Serialize)]
struct OptionDescription {
    field: String,
    keyword: String,
    kind: Kind,
    help: String,
    choices: Vec<String>,
    default: Option<String>,
    is_positional: bool,
    is_required: bool,
    is_repeated: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Switch,
    /// A board or a square.
    Input,
    Path,
    Integer,
    Real,
    Text,
}

impl Description {
    pub fn of(entry: &Entry, definition: &clap::Command) -> Self {
        // The options that all commands share have replaced the about of `definition`.
        let alone = (entry.definition)();
        let about = alone.get_long_about().or(alone.get_about());
        let is_useful = |argument: &&Arg| argument.get_id() != "draw" || !entry.overlays.is_empty();
        let describe = |argument: &Arg| {
            let mut option = OptionDescription::of(argument);
            let is_drawn = |name: &String| entry.overlays.iter().any(|drawn| drawn.name() == name);
            option.choices.retain(|name| argument.get_id() != "draw" || is_drawn(name));
            option
        };
        Self {
            name: definition.get_name().to_owned(),
            about: about.map(ToString::to_string).unwrap_or_default(),
            options: definition.get_arguments().filter(is_useful).map(describe).collect(),
            is_series: matches!(entry.several, Several::Always),
            series_with: if let Several::With(switches) = entry.several { switches } else { &[] },
            exports: entry.exports,
        }
    }
}

impl OptionDescription {
    fn of(argument: &Arg) -> Self {
        let (field, kind) = (field_name(argument), Kind::of(argument));
        let is_switch = matches!(kind, Kind::Switch);
        let choices = argument.get_possible_values().into_iter().filter(|_| !is_switch);
        let default = argument.get_default_values().first().filter(|_| !is_switch);
        let help = argument.get_long_help().or(argument.get_help());
        Self {
            keyword: keyword(&field).to_owned(),
            field,
            kind,
            help: help.map(ToString::to_string).unwrap_or_default(),
            choices: choices.map(|choice| choice.get_name().to_owned()).collect(),
            default: default.map(|value| value.to_string_lossy().into_owned()),
            is_positional: argument.is_positional(),
            is_required: argument.is_required_set(),
            is_repeated: matches!(argument.get_action(), ArgAction::Append),
        }
    }
}

impl Kind {
    fn of(argument: &Arg) -> Self {
        let parsed = argument.get_value_parser().type_id();
        let is_among = |types: &[TypeId]| types.iter().any(|id| parsed == *id);
        let integers = [
            TypeId::of::<usize>(),
            TypeId::of::<u32>(),
            TypeId::of::<u64>(),
            TypeId::of::<NonZeroUsize>(),
            TypeId::of::<NonZeroU64>(),
            TypeId::of::<NonZeroU128>(),
        ];
        if !argument.get_action().takes_values() {
            Self::Switch
        } else if parsed == TypeId::of::<OsString>() {
            Self::Input
        } else if parsed == TypeId::of::<PathBuf>() {
            Self::Path
        } else if is_among(&integers) {
            Self::Integer
        } else if is_among(&[TypeId::of::<f64>(), TypeId::of::<Duration>()]) {
            Self::Real
        } else {
            Self::Text
        }
    }
}
