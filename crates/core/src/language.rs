//! The languages of explanations.

/// A language that Quadrat explains in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Portuguese.
    #[strum(serialize = "pt")]
    Portuguese,
}

impl Language {
    /// All languages.
    pub const ALL: &[Language] = <Self as strum::VariantArray>::VARIANTS;

    /// Its two-letter code.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[doc(hidden)]
    pub fn pick<T>(self, english: T, portuguese: T) -> T {
        match self {
            Self::English => english,
            Self::Portuguese => portuguese,
        }
    }
}

/// `text` as the start of a sentence. The name of a cell, such as `r2c3`, keeps its small letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match (characters.next(), characters.clone().next()) {
        (Some(first), second) if !second.is_some_and(|second| second.is_ascii_digit()) => {
            first.to_uppercase().chain(characters).collect()
        }
        _ => text.to_owned(),
    }
}
