//! The options that every command takes: the language, and how pictures are drawn.

use quadrat::Language;
use quadrat::pictures::{Overlay, Paper, RenderOptions};

use super::values::named;

/// The options that every command takes.
#[derive(clap::Args)]
pub struct RenderArgs {
    /// What a picture shows besides: blocks or squares in colours, playing cards, line sums, the path from 1 up
    #[arg(long, global = true, value_name = "WHAT", value_delimiter = ',', value_parser = named(Overlay::ALL, Overlay::name))]
    draw: Vec<Overlay>,
    /// The paper of a PDF or LaTeX file
    #[arg(long, global = true, value_name = "PAPER", default_value = "a4", ignore_case = true, value_parser = named(Paper::ALL, Paper::name))]
    paper: Paper,
    /// The language of results, messages and pictures: English or Brazilian Portuguese
    #[arg(long, global = true, value_name = "LANGUAGE", default_value = "en", value_parser = named(Language::ALL, Language::name))]
    lang: Language,
}

impl RenderArgs {
    /// The same, as the library takes them.
    pub fn options(&self) -> RenderOptions {
        let mut options = RenderOptions::default();
        options.paper = self.paper;
        options.language = self.lang;
        options.overlays.clone_from(&self.draw);
        options
    }
}
