//! The languages of messages, and the one that a thread speaks.
//!
//! Errors and reasons are plain strings, made deep inside functions that know nothing of people. So, as
//! with gettext, the language is not passed down to them: [`say!`] and [`pick`] look it up. Both
//! take every language at once, so that a missing translation does not compile.

use std::cell::Cell;

/// A language of Quadrat's messages. The Portuguese is Brazilian.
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

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

/// Puts the outer language back, also after a panic.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        CURRENT.set(self.0);
    }
}

impl Language {
    /// All languages.
    pub const ALL: &[Language] = <Self as strum::VariantArray>::VARIANTS;

    /// Its two-letter code.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one with this code.
    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.name() == code)
    }

    /// Runs `work`, and words in this language every error, reason and verdict that it makes or
    /// displays. A thread that `work` starts needs a scope of its own.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let _outer = Restore(CURRENT.replace(self));
        work()
    }

    /// That of the innermost [`scope`](Self::scope) on this thread, or else English.
    pub fn current() -> Self {
        CURRENT.get()
    }
}

/// The one for the current language.
pub fn pick<T>(english: T, portuguese: T) -> T {
    match Language::current() {
        Language::English => english,
        Language::Portuguese => portuguese,
    }
}

/// `format!`, with a format string for each language.
#[macro_export]
macro_rules! say {
    ($english:literal, $portuguese:literal $(, $arguments:expr)* $(,)?) => {
        if $crate::pick(true, false) {
            format!($english $(, $arguments)*)
        } else {
            format!($portuguese $(, $arguments)*)
        }
    };
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, Portuguese};

    #[test]
    fn a_scope_ends_with_its_work_and_stays_on_its_thread() {
        Portuguese.scope(|| {
            assert_eq!(English.scope(|| say!("{} cells", "{} casas", 2)), "2 cells");
            assert_eq!(say!("{} cells", "{} casas", 2), "2 casas");
            assert_eq!(std::thread::spawn(Language::current).join().unwrap(), English);
        });
        assert!(std::panic::catch_unwind(|| Portuguese.scope(|| panic!())).is_err());
        assert_eq!(Language::current(), English);
    }
}
