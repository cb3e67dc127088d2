//! The format of the output, by its extension.

use quadrat::pictures::ImageFormat;
use quadrat_core::say;

use crate::context::Target;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
    Picture(ImageFormat),
    /// None yet: the front end keeps the reports.
    Kept,
}

impl Format {
    /// `text_extensions` name the command's own text, besides `txt`.
    pub fn of(target: &Target, text_extensions: &[&str]) -> Result<Self, String> {
        let extension = target.extension.as_deref();
        match (extension, target.is_json) {
            (None, _) if target.is_kept => Ok(Self::Kept),
            (Some(named), false) if text_extensions.contains(&named) => Ok(Self::Text),
            (Some("json" | "jsonl"), _) | (None | Some("txt"), true) => Ok(Self::Json),
            (Some(other), true) => Err(say!(
                "the option `json` does not go with .{other}: choose .json",
                "a opção `json` não combina com .{other}: escolha .json"
            )),
            (None | Some("txt"), _) => Ok(Self::Text),
            (Some("csv"), _) => Ok(Self::Csv),
            (Some(other), _) => {
                ImageFormat::of_extension(other).map(Self::Picture).ok_or_else(|| {
                    let usual = ["json", "svg", "png", "pdf", "tex"];
                    let own = text_extensions.iter().filter(|own| !usual.contains(own));
                    let known = Vec::from_iter(["txt"].iter().chain(own).chain(&usual).copied())
                        .join(", .");
                    say!(
                        "this command has no format .{other}: choose .{known} or .csv",
                        "este comando não tem o formato .{other}: escolha .{known} ou .csv"
                    )
                })
            }
        }
    }
}
