//! What a request gets back.

use crate::exit::Exit;
use crate::failure::Failure;

/// The output of a command, with what a terminal would show beside it.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The media type of the bytes.
    pub content_type: &'static str,
    /// Lines of JSON, or the file that was asked for.
    pub bytes: Vec<u8>,
    /// Whether what was asked for is missing, and the bytes are only JSON that says why.
    pub is_refusal: bool,
    /// The exit status that the command line would have.
    pub exit: Exit,
    /// The first of the remarks that the command line prints on standard error.
    pub notes: Vec<String>,
}

impl Reply {
    /// A reply that has nothing but `failure`.
    pub fn refusal(failure: &Failure) -> Self {
        let bytes = failure.to_json().into_bytes();
        Self { is_refusal: true, exit: failure.exit(), ..Self::of("json", bytes) }
    }

    /// A file, with the extension of its name.
    pub fn of(extension: &str, bytes: Vec<u8>) -> Self {
        let content_type = media_type(extension);
        Self { content_type, bytes, is_refusal: false, exit: Exit::Yes, notes: Vec::new() }
    }
}

fn media_type(extension: &str) -> &'static str {
    match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "json" | "jsonl" => "application/json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "pdf" => "application/pdf",
        _ => "text/plain; charset=utf-8",
    }
}
