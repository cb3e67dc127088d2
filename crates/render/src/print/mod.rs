//! Pictures and print. A result becomes a [`Sheet`] of figures; sheets are laid out on pages; and the
//! pages are written as SVG, PNG or PDF. Squares can also be written as LaTeX tables.

mod binary;
mod book;
mod card;
mod draw;
mod evolomino;
mod field_map;
mod figure;
mod file;
mod font;
mod greedy;
mod latin;
mod latin_steps;
mod lesson;
mod magic;
mod magic_stages;
mod options;
mod pages;
mod palette;
mod path_serde;
mod pdf;
mod pdf_font;
mod plain;
mod playing_cards;
mod png;
mod section;
mod sheet;
mod squares;
mod svg;
mod tex;
mod titles;

#[cfg(target_family = "wasm")]
pub use self::binary::in_a_browser::{supply_writer, write_handed_over};
use self::card::Card;
pub use self::draw::Draw;
pub use self::file::write;
#[cfg(target_family = "wasm")]
pub use self::font::supply_fonts;
pub use self::options::{BookOptions, ImageFormat, Overlay, Paper, RenderOptions};
pub use self::sheet::Sheet;
use self::sheet::{BookEntry, require_drawable};
