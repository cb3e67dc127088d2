//! What the engine gives back.

use quadrat_render::print::{self, ImageFormat, Overlay, RenderOptions, Sheet};
use serde::Serialize;

use crate::Request;

/// Bytes, and what they are.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The media type.
    pub content_type: &'static str,
    /// The content.
    pub bytes: Vec<u8>,
    /// Whether it is `{"status": "error", "message": …}`.
    pub is_error: bool,
}

/// Why a request has no answer, in words for the page.
pub(crate) struct Refusal(pub(crate) String);

impl<E: ToString> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub(crate) type Answer = Result<Reply, Refusal>;

impl Reply {
    /// An error, in the form that the command line gives it.
    pub fn error(message: &str) -> Self {
        Self {
            is_error: true,
            ..Self::of(
                "json",
                serde_json::json!({"status": "error", "message": message}).to_string().into_bytes(),
            )
        }
    }

    pub(crate) fn of(extension: &str, bytes: Vec<u8>) -> Self {
        let content_type = match extension {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "csv" => "text/csv; charset=utf-8",
            "json" => "application/json",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            "pdf" => "application/pdf",
            _ => "text/plain; charset=utf-8",
        };
        Self { content_type, bytes, is_error: false }
    }
}

pub(crate) fn json(result: &impl Serialize) -> Answer {
    Ok(Reply::of("json", serde_json::to_vec(result)?))
}

impl Request {
    pub(crate) fn unknown(&self) -> Refusal {
        format!("there is no command \"{}\"", self.command).into()
    }

    /// The result as JSON, unless a picture of it is asked for.
    pub(crate) fn json_or_picture(
        &self,
        result: &impl Serialize,
        overlays: &[Overlay],
        draw: impl FnOnce(&RenderOptions) -> Result<Sheet, quadrat::Error>,
    ) -> Answer {
        let Some(format) = &self.format else { return json(result) };
        let format = ImageFormat::of_extension(format)
            .ok_or_else(|| format!("there is no format \"{format}\""))?;
        let mut look = RenderOptions::default();
        (look.language, look.overlays) = (self.language(), overlays.to_vec());
        let sheet =
            Some(draw(&look)?).filter(Sheet::has_pictures).ok_or("there is nothing to draw")?;
        Ok(Reply::of(format, print::write(vec![sheet], format, &look)?))
    }
}
