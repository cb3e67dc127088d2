//! What every command is run with, besides its own options.

use quadrat::pictures::RenderOptions;
use quadrat::{Budget, CancelToken, Language, Progress};

use crate::front_end::FrontEnd;

/// One run of a command.
pub struct Context<'a> {
    /// Reads the inputs, and takes the output.
    pub front_end: &'a dyn FrontEnd,
    /// The output that is asked for.
    pub target: Target,
    /// The language, and how pictures are drawn.
    pub render: RenderOptions,
    /// The limits on the whole run. A command's options can only narrow them.
    pub limits: Budget,
    /// Stops every search of the run.
    pub cancel: CancelToken,
    /// How far the searches that are watched have come.
    pub progress: Progress,
}

/// The output that is asked for.
#[derive(Clone, Default)]
pub struct Target {
    /// What messages call it.
    pub name: String,
    /// The extension that names its format, in lower case.
    pub extension: Option<String>,
    /// Whether JSON is asked for in place of text.
    pub is_json: bool,
    /// Whether each picture is to have a file of its own.
    pub is_split: bool,
    /// Whether the front end [keeps](FrontEnd::keep) the reports, if no extension names a format.
    pub is_kept: bool,
}

impl Context<'_> {
    pub(crate) fn budget(&self) -> Budget {
        self.limits.clone().with_cancel(self.cancel.clone())
    }

    pub(crate) fn language(&self) -> Language {
        self.render.language
    }
}
