//! The format of the output, by the extension of its file.

use std::path::Path;

use quadrat_render::print::ImageFormat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
    Picture(ImageFormat),
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

pub fn format_for(
    path: Option<&Path>,
    json: bool,
    text_extensions: &[&str],
) -> Result<Format, String> {
    let extension = path.and_then(extension);
    if let Some(format) = extension.as_deref().and_then(ImageFormat::of_extension).filter(|_| !json)
    {
        return Ok(Format::Picture(format));
    }
    match (extension.as_deref(), json) {
        (Some("json" | "jsonl"), _) | (None | Some("txt"), true) => Ok(Format::Json),
        (Some(other), true) => {
            Err(format!("--json does not go with .{other}: end the name with .json"))
        }
        (Some("csv"), _) => Ok(Format::Csv),
        (Some(other), _) if other != "txt" && !text_extensions.contains(&other) => {
            let known = [&["txt"], text_extensions, &["json", "svg", "png", "pdf", "tex"]]
                .concat()
                .join(", .");
            Err(format!("this command has no format .{other}: end the name with .{known} or .csv"))
        }
        _ => Ok(Format::Text),
    }
}
