//! The front end of a program: a request in JSON, and a reply in bytes. See docs/api.md.
//!
//! The fields of a request are turned into the words of a command line, and parsed by the command's
//! own definition. So its defaults, values and the rules between its options cannot differ.

mod arguments;
mod collector;
mod fields;
mod page;
mod parser;
mod refusals;
mod reply;
mod watch;

use quadrat::pictures::ImageFormat;
use quadrat::{Budget, CancelToken, Language};
use quadrat_core::{pick, say};
use serde_json::Value;

pub use self::arguments::field_name;
pub(crate) use self::collector::Collector;
pub use self::fields::Fields;
pub use self::parser::Parser;
pub use self::refusals::advice_on_value;
pub use self::reply::Reply;
pub use self::watch::Watch;
use crate::context::{Context, Target};
use crate::failure::Failure;
use crate::list::find_command;

/// Runs the command that `request` names, within `limits` and until `cancel` is cancelled.
pub fn answer(request: &[u8], limits: &Budget, cancel: &CancelToken) -> Reply {
    answer_watched(request, limits, cancel, &Watch::default())
}

/// The same, telling `watch` how far it has come.
pub fn answer_watched(
    request: &[u8],
    limits: &Budget,
    cancel: &CancelToken,
    watch: &Watch,
) -> Reply {
    let reply = fields::read(request).and_then(|fields| {
        // The other fields may be refused, so the language is wanted before they are parsed.
        let name = fields.get("lang").and_then(Value::as_str).unwrap_or_default();
        Language::named(name).unwrap_or_default().scope(|| run(fields, limits, cancel, watch))
    });
    reply.unwrap_or_else(|failure| Reply::refusal(&failure))
}

fn run(
    mut fields: Fields,
    limits: &Budget,
    cancel: &CancelToken,
    watch: &Watch,
) -> Result<Reply, Failure> {
    let name = take_text(&mut fields, "command")?.ok_or_else(|| {
        Failure::new(pick(
            "the request needs the field `command`, such as \"evolomino solve\"",
            "o pedido precisa do campo `command`, como \"evolomino solve\"",
        ))
    })?;
    let entry = name.split_once(' ').and_then(|(subject, name)| find_command(subject, name));
    let entry = entry.ok_or_else(|| refusals::no_such_command(&name))?;
    let format =
        take_text(&mut fields, "format")?.map_or("json".into(), |name| name.to_lowercase());
    let is_preview = format == "pages";
    let format = if is_preview { "svg".to_owned() } else { format };
    let is_proof = name == "evolomino solve" && matches!(format.as_str(), "cnf" | "drat");
    if is_proof {
        fields.insert("proof".to_owned(), "proof".into());
    }
    let is_picture = ImageFormat::of_extension(&format).is_some();

    let mut parser = Parser::new(&name, &entry);
    page::translate(&name, parser.definition(), is_picture, &mut fields)?;
    let (matches, mut render) = parser.parse(&fields)?;
    render.is_preview = is_preview;
    if !render.overlays.is_empty() && !is_picture {
        return Err(Failure::new(pick(
            "the option `draw` needs a `format` that is a picture",
            "a opção `draw` precisa de um `format` de figura",
        )));
    }

    let mut collector = Collector::new(&fields, watch);
    collector.proof_file = is_proof.then_some(&format);
    let context = Context {
        front_end: &collector,
        target: Target {
            name: pick("the reply", "a resposta").into(),
            extension: Some(if is_proof { "json" } else { &format }.to_owned()),
            ..Target::default()
        },
        render,
        limits: limits.clone(),
        cancel: cancel.clone(),
        progress: watch.searches.clone(),
    };
    let outcome = (entry.run)(&matches, &context);
    Ok(collector.into_reply(&format, outcome))
}

fn take_text(fields: &mut Fields, name: &str) -> Result<Option<String>, Failure> {
    match fields.remove(name) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Failure::new(say!(
            "the field `{name}` must be a string",
            "o campo `{name}` deve ser um texto"
        ))),
    }
}
