//! The static site's WebAssembly: its two engines, and the writer of PDF and PNG files.
#![cfg(target_family = "wasm")]

#[cfg(not(feature = "writer"))]
mod engine;

use wasm_bindgen::prelude::wasm_bindgen;

/// Pictures need this first. The fonts are not in the module, as most visits draw none.
#[wasm_bindgen]
pub fn supply_fonts(regular: Vec<u8>, bold: Vec<u8>) {
    quadrat_render::print::supply_fonts([regular, bold]);
}

/// The file for the figures that an engine hands over.
#[cfg(feature = "writer")]
#[wasm_bindgen]
pub fn write_file(figures: &[u8]) -> Result<Vec<u8>, String> {
    quadrat_render::print::write_handed_over(figures)
}
