//! What a setter asks the generator for.

use std::ops::RangeInclusive;

use quadrat_core::{Error, Grade, pick, say};

use super::drawing::Style;

/// The widths and heights that [`generate`](crate::generate) takes.
pub const GENERATED_SIDES: RangeInclusive<usize> = 4..=50;

/// How a solution is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// At random, as Nikolaev and Myasnikov do.
    Paper,
    /// Packed with growing shapes, as a magazine's puzzles are.
    Magazine,
}

/// What sets a puzzle apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// The fewest clues of many attempts.
    FewClues,
    /// One arrow with as many blocks as fit. A large board has shorter ones too.
    LongArrow,
    /// Every clue is a square.
    NoShading,
    /// Every clue is a shaded cell. Such a board is unique only if every arrow grows one square into two.
    NoGivenSquares,
    /// The arrows look the same after a half turn. The blocks do not.
    Symmetric,
}

impl Method {
    /// All methods.
    pub const ALL: &[Method] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Theme {
    /// All themes.
    pub const ALL: &[Theme] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in lower case, with hyphens.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How clues are taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carver {
    /// The grade wanted. Clues stay that only a harder step, or a search, could do without.
    pub grade: Option<Grade>,
    /// The steps of search that the check of one clue may take. After that the clue is kept.
    pub steps_per_clue: u64,
}

impl Default for Carver {
    fn default() -> Self {
        Self { grade: None, steps_per_clue: 20_000_000 }
    }
}

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// How the solution is drawn.
    pub method: Method,
    /// The chances of [`Method::Paper`].
    pub style: Style,
    /// What sets the puzzle apart. It needs [`Method::Magazine`].
    pub theme: Option<Theme>,
    /// How the clues are chosen.
    pub carver: Carver,
}

impl Recipe {
    /// The paper's parameters, at any grade.
    pub fn new(width: usize, height: usize) -> Self {
        let (style, carver) = (Style::default(), Carver::default());
        Self { width, height, method: Method::Paper, style, theme: None, carver }
    }

    /// A full board with a pleasant path, at `grade`.
    pub fn magazine(width: usize, height: usize, grade: Option<Grade>) -> Self {
        let carver = Carver { grade, ..Carver::default() };
        Self { method: Method::Magazine, carver, ..Self::new(width, height) }
    }

    /// Refuses a size or a chance that is out of range.
    pub fn validate(&self) -> Result<(), Error> {
        let Self { width, height, style, .. } = *self;
        if !GENERATED_SIDES.contains(&width) || !GENERATED_SIDES.contains(&height) {
            let (least, most) = GENERATED_SIDES.into_inner();
            return Err(Error::Invalid(say!(
                "cannot generate {width}x{height}: width and height must be from {least} to {most}",
                "não é possível gerar {width}x{height}: a largura e a altura devem ser de {least} a {most}"
            )));
        }
        if self.theme.is_some() && self.method == Method::Paper {
            return Err(Error::Invalid(
                pick("a theme needs the magazine style", "um tema precisa do estilo de revista")
                    .into(),
            ));
        }
        let ranges = [
            (pick("chance to go on", "a chance de continuar"), style.go_on, 1.0),
            (pick("chance to turn", "a chance de virar"), style.turn, 0.5),
            (pick("chance to grow", "a chance de crescer"), style.grow, 0.95),
            (pick("share of arrows", "a proporção de setas"), style.arrow_share, 1.0),
            (pick("share of squares", "a proporção de quadrados"), style.square_share, 1.0),
            (pick("number of tries", "o número de tentativas"), style.tries.into(), 10_000.0),
        ];
        match ranges.into_iter().find(|&(_, value, most)| !(0.0..=most).contains(&value)) {
            Some((name, value, most)) => Err(Error::Invalid(say!(
                "the {name} is {value}, but must be from 0 to {most}",
                "{name} é {value}, mas deve ser de 0 a {most}"
            ))),
            None => Ok(()),
        }
    }
}
