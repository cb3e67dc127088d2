//! How a picture is to be drawn, and in what kind of file.

use quadrat_core::Language;

/// How things are to be drawn.
#[derive(Clone, Debug, Default)]
pub struct RenderOptions {
    /// US Letter, in place of A4.
    pub is_letter: bool,
    /// The language of headings and rules.
    pub language: Language,
    /// What is to be shown besides the plain picture.
    pub overlays: Vec<Overlay>,
}

/// Something that a picture may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    /// Evolomino: each arrow's blocks in one colour. Latin squares: nested colours.
    Colours,
    /// Two Latin squares as playing cards.
    Cards,
    /// The sums of a magic square's lines.
    Sums,
    /// The path through a magic square's numbers, from the least to the greatest.
    Path,
}

impl Overlay {
    /// All of them.
    pub const ALL: &[Overlay] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl RenderOptions {
    pub(super) fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    /// One vector image.
    Svg,
    /// One raster image.
    Png,
    /// Pages.
    Pdf,
    /// A LaTeX document, for squares.
    Tex,
}

impl ImageFormat {
    /// The format of a file name's extension.
    pub fn of_extension(extension: &str) -> Option<Self> {
        [("svg", Self::Svg), ("png", Self::Png), ("pdf", Self::Pdf), ("tex", Self::Tex)]
            .into_iter()
            .find(|&(name, _)| name == extension)
            .map(|(_, format)| format)
    }
}
