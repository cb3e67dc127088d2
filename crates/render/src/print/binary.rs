//! Figures as a PDF or PNG file.
//!
//! In a browser this is a module of its own, which is fetched when it is first needed. The engine hands it the
//! figures as bytes, and so is built without the code that writes these formats.

use serde::{Deserialize, Serialize};

use super::figure::Figure;
use super::{pdf, png};

#[derive(Serialize, Deserialize)]
pub(super) enum BinaryFile {
    Pdf { pages: Vec<Figure>, title: String },
    Png(Figure),
}

impl BinaryFile {
    /// The bytes of the file.
    pub(super) fn write(self) -> Result<Vec<u8>, String> {
        #[cfg(target_family = "wasm")]
        return in_a_browser::hand_over(self);
        #[cfg(not(target_family = "wasm"))]
        self.write_here()
    }

    fn write_here(&self) -> Result<Vec<u8>, String> {
        match self {
            Self::Pdf { pages, title } => pdf::write(pages, title),
            Self::Png(figure) => png::write(figure),
        }
    }
}

#[cfg(target_family = "wasm")]
pub(super) mod in_a_browser {
    use std::sync::OnceLock;

    use quadrat_core::{Language, pick};

    use super::BinaryFile;

    type Writer = fn(&[u8]) -> Result<Vec<u8>, String>;

    static WRITER: OnceLock<Writer> = OnceLock::new();

    /// Tells the engine how to reach [`write_handed_over`] in the other module.
    pub fn supply_writer(writer: Writer) {
        WRITER.get_or_init(|| writer);
    }

    pub(super) fn hand_over(file: BinaryFile) -> Result<Vec<u8>, String> {
        let bytes = postcard::to_allocvec(&(Language::current().name(), file));
        let writer =
            WRITER.get().ok_or(pick("no writer was supplied", "falta o módulo que grava"))?;
        writer(&bytes.map_err(|error| error.to_string())?)
    }

    /// The file for the figures that the engine has handed over.
    pub fn write_handed_over(bytes: &[u8]) -> Result<Vec<u8>, String> {
        let (language, file): (&str, BinaryFile) =
            postcard::from_bytes(bytes).map_err(|error| error.to_string())?;
        Language::named(language).unwrap_or_default().scope(|| file.write_here())
    }
}
