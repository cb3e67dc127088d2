//! The formats of a board.

use std::fmt;

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A puzz.link link.
    Url,
    /// Quadrat's own picture in plain text.
    Text,
    /// The cell codes of Nikolaev and Myasnikov's benchmark files.
    Raw,
    /// The file that puzz.link saves.
    Pzprv3,
    /// The size, and lists of cells, for programs.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = <Self as strum::VariantArray>::VARIANTS;

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the format keeps a player's marks as well as the board.
    pub fn holds_marks(self) -> bool {
        matches!(self, Self::Text | Self::Pzprv3)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
