//! Drawing and printing, as SVG, PNG, PDF or LaTeX. This module needs the feature `pictures`.
//!
//! [`Draw`] turns a board, a square or a result into a [`Sheet`], and [`write()`] turns sheets into
//! the bytes of a file. Drawing a solution:
//!
//! ```
//! use quadrat::evolomino::{Puzzle, solve};
//! use quadrat::pictures::{Draw, ImageFormat, Overlay, RenderOptions, write};
//! use quadrat::{Budget, Goal};
//!
//! let puzzle: Puzzle = "O > . > .; # # .".parse()?;
//! let verdict = solve(&puzzle, Goal::Uniqueness, &Budget::unlimited())?;
//!
//! let mut options = RenderOptions::default();
//! options.overlays.push(Overlay::Colours);
//! let svg = write(vec![(&puzzle, &verdict).draw(&options)?], ImageFormat::Svg, &options)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Printing a booklet, with the rules at the front and the answers at the back:
//!
//! ```
//! use quadrat::latin::{Symbols, generate};
//! use quadrat::pictures::{Draw, ImageFormat, Paper, RenderOptions, write};
//! use quadrat::{Budget, Language, Series};
//!
//! let mut options = RenderOptions::default();
//! options.language = Language::Portuguese;
//! options.paper = Paper::Letter;
//!
//! let symbols = Symbols::digits(5);
//! let puzzles = Series::new(1).batch(|seed| generate(&symbols, None, seed, &Budget::unlimited()));
//! let sheets = puzzles.take(4).map(|made| made?.draw(&options)).collect::<Result<_, _>>()?;
//! assert!(write(sheets, ImageFormat::Pdf, &options)?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use quadrat_render::print::{
    BookOptions, Draw, ImageFormat, Overlay, Paper, RenderOptions, Sheet, write,
};
