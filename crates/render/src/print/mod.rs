//! Pictures and print. A result becomes a [`Sheet`] of figures; sheets are laid out on pages; and the
//! pages are written as SVG, PNG or PDF. Squares can also be written as LaTeX tables.

pub mod evolomino;
mod figure;
mod file;
mod font;
pub mod latin;
pub mod magic;
mod options;
mod pages;
mod palette;
mod pdf;
mod png;
mod sheet;
mod squares;
mod svg;
mod tex;

pub use self::file::write;
pub use self::options::{ImageFormat, Overlay, RenderOptions};
pub use self::sheet::Sheet;
use self::sheet::{Card, require_drawable};
