//! What `make` is asked, and what it answers.

use quadrat_core::{CheckerVeto, Error, Existence, Meter, StableRng, Stop, pick, say};
use serde::Serialize;

use super::construction::{Construction, Source};
use super::pattern::{Base, Pattern};
use super::shuffle::Shuffle;
use crate::check::verify_within;
use crate::formulas::Method;
use crate::number::Spelling;
use crate::{Line, Number, Numbers, Property, Rules, Square};

/// What square to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The order.
    pub order: usize,
    /// The default is the first that suits the order and has the properties.
    pub method: Option<Method>,
    /// Its numbers, its sum and its properties.
    pub rules: Rules,
    /// The first number of a progression, in place of a set.
    pub start: Option<Number>,
    /// The step of that progression.
    pub step: Option<Number>,
    /// With one, the square is drawn at random.
    pub seed: Option<u64>,
    /// Whether the least sum that the pool allows is wanted.
    pub least_sum: bool,
}

impl Recipe {
    /// The square that Octave's `magic(order)` gives.
    pub fn new(order: usize) -> Self {
        Self {
            order,
            method: None,
            rules: Rules::default(),
            start: None,
            step: None,
            seed: None,
            least_sum: false,
        }
    }

    pub(super) fn has(&self, property: Property) -> bool {
        self.rules.properties.contains(&property)
    }

    /// For the searches and formulas, which take 0 to mean their usual square.
    pub(super) fn variant(&self) -> u64 {
        self.seed.map_or(0, |seed| u64::from(StableRng::new(seed).bits()) + 1)
    }

    pub(super) fn spelling(&self) -> Spelling {
        let set = self.rules.numbers.iter().flat_map(Numbers::typed);
        Spelling::of(set.chain(&self.rules.sum).chain(&self.start).chain(&self.step))
    }
}

/// A magic square, or why there is none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Made {
    /// Whether it was made, is impossible, or neither.
    pub status: Existence,
    /// The sum of its lines.
    pub sum: Option<Number>,
    /// The name of its [`Method`], or else `search`, `alternating` or `constant`.
    pub method: Option<&'static str>,
    /// Why there is no square, why it has fractions or repeats, or how it was drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Where the least sum was asked for, whether this one is proved to be it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least: Option<bool>,
    /// The square.
    pub square: Option<Construction>,
}

impl Made {
    pub(super) fn without_square(status: Existence, reason: impl Into<String>) -> Self {
        Self {
            status,
            sum: None,
            method: None,
            reason: Some(reason.into()),
            least: None,
            square: None,
        }
    }

    /// The square must have passed the checker.
    pub(super) fn by_search(square: Square) -> Self {
        Self {
            status: Existence::Found,
            sum: Some(Spelling::of(square.0.values()).apply(&square.line_sum(Line::Row(0)))),
            method: Some("search"),
            reason: None,
            least: None,
            square: Some(Construction(Source::Found(square))),
        }
    }

    pub(super) fn stopped(stop: Stop) -> Self {
        Self::without_square(
            Existence::Unknown,
            say!("no square was found before {stop}", "{stop} antes de se achar um quadrado"),
        )
    }

    pub(super) fn no_construction() -> Self {
        Self::without_square(
            Existence::Unknown,
            pick(
                "Quadrat has no construction for these properties; `complete` can search, given a set of numbers and enough clues",
                "o Quadrat não tem construção para essas propriedades; `complete` pode procurar, com um conjunto de números e pistas suficientes",
            ),
        )
    }

    /// Checks the pattern, in which each k is to stand for `first + (k − 1) · step`.
    pub(super) fn from_pattern(
        recipe: &Recipe,
        mut pattern: Pattern,
        (first, step): (Number, Number),
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut properties = recipe.rules.properties.clone();
        if matches!(pattern, Pattern { base: Base::Normal(_), raised: None, .. }) {
            properties.push(Property::Normal);
        }
        let kept = [&properties[..], recipe.method.map_or(&[], Method::purpose)].concat();
        pattern.shuffle = recipe.seed.map(|seed| Shuffle::keeping(&kept, recipe.order, seed));
        match verify_within(&pattern, &properties, meter) {
            Ok(checked) => checked?,
            Err(stop) => return Ok(Self::stopped(stop)),
        }
        let (method, spelling) = (pattern.base.name(), recipe.spelling());
        let square = Construction(Source::Pattern { pattern, first, step, spelling });
        let sum = recipe.spelling().apply(&square.row(0).iter().sum());
        if recipe.rules.sum.as_ref().is_some_and(|asked| *asked != sum) {
            return Err(CheckerVeto::new(pick(
                "The square has another sum than was asked for.",
                "O quadrado tem outra soma que a pedida.",
            ))
            .into());
        }
        Ok(Self {
            status: Existence::Found,
            sum: Some(sum),
            method: Some(method),
            reason: None,
            least: None,
            square: Some(square),
        })
    }
}
