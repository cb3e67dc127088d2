//! What the symbols of a square are called.

use std::collections::HashSet;
use std::sync::Arc;

use quadrat_core::{Error, composed, is_blank, pick, require_order, say, split_list};
use serde::{Serialize, Serializer};
use serde_json::Value;

/// Hebrew is without its final forms, and Greek without the final sigma.
const ALPHABETS: [(&str, &str); 6] = [
    ("latin", "a b c d e f g h i j k l m n o p q r s t u v w x y z"),
    ("capitals", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"),
    ("greek", "α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω"),
    ("hebrew", "א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת"),
    ("suits", "♠ ♥ ♦ ♣"),
    ("ranks", "A K Q J 10 9 8 7 6 5 4 3 2"),
];

/// The distinct names of a square's symbols, in order. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbols(Arc<[Symbol]>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Symbol {
    pub(crate) name: String,
    /// Its value, if JSON can hold that as a number and give the same name back.
    integer: Option<i64>,
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.integer {
            Some(integer) => serializer.serialize_i64(integer),
            None => serializer.serialize_str(&self.name),
        }
    }
}

impl Symbols {
    /// 1 to `order`.
    pub fn digits(order: usize) -> Self {
        Self::distinct((1..=order).map(|number| number.to_string()))
    }

    /// The user's own names.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, Error> {
        let symbols = Self::distinct(names.into_iter().map(Into::into));
        let mut seen = HashSet::new();
        for (place, name) in (1..).zip(symbols.names()) {
            if name.trim().is_empty() {
                return Err(Error::Invalid(say!(
                    "name {place} is empty",
                    "o nome {place} está vazio"
                )));
            }
            if is_blank(name.trim()) {
                return Err(Error::Invalid(say!(
                    "name {place}, \"{name}\", would be read as a blank",
                    "o nome {place}, \"{name}\", seria lido como casa vazia"
                )));
            }
            if !seen.insert(name) {
                return Err(Error::Invalid(say!(
                    "\"{name}\" is named twice",
                    "\"{name}\" aparece duas vezes"
                )));
            }
        }
        drop(seen);
        Ok(symbols)
    }

    /// The names in a list with commas. A name that has a comma stands in double quotes.
    pub fn from_list(text: &str) -> Result<Self, Error> {
        Self::new(split_list(text))
    }

    /// `order` symbols from `digits`, `latin`, `capitals`, `greek`, `hebrew`, `suits` or `ranks`,
    /// or from a [list](Self::from_list).
    pub fn parse(text: &str, order: usize) -> Result<Self, Error> {
        require_order(order, 1..=crate::MAX_ORDER, pick("hold", "guardar"))?;
        if text == "digits" {
            return Ok(Self::digits(order));
        }
        if let Some((_, alphabet)) = ALPHABETS.iter().find(|(name, _)| *name == text) {
            return Self::start_of(alphabet, order).ok_or_else(|| {
                let length = alphabet.split(' ').count();
                let start = Vec::from_iter(alphabet.split(' ').take(3)).join(", ");
                Error::Invalid(say!(
                    "the set {start}… has {length} symbols, too few for order {order}",
                    "o conjunto {start}… tem {length} símbolos, poucos para a ordem {order}"
                ))
            });
        }
        let symbols = Self::from_list(text)?;
        match symbols.len() {
            length if length == order => Ok(symbols),
            1 => Err(Error::Invalid(say!(
                "there is no set of symbols named \"{text}\": give digits, {}, or {order} names with commas",
                "não há conjunto de símbolos chamado \"{text}\": use digits, {}, ou {order} nomes separados por vírgulas",
                ALPHABETS.map(|(name, _)| name).join(", ")
            ))),
            length => Err(Error::Invalid(say!(
                "\"{text}\" lists {length} symbols, and order {order} needs {order}",
                "\"{text}\" tem {length} símbolos, e a ordem {order} precisa de {order}"
            ))),
        }
    }

    /// The names, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|symbol| symbol.name.as_str())
    }

    /// A list with commas, or JSON if a name has more than letters and digits.
    pub(crate) fn to_setting(&self) -> String {
        if self.names().flat_map(str::chars).all(char::is_alphanumeric) {
            return self.names().collect::<Vec<_>>().join(",");
        }
        serde_json::to_string(self).unwrap_or_default()
    }

    /// What [`to_setting`](Self::to_setting) wrote, or the name of a set.
    pub(crate) fn from_setting(text: &str, order: usize) -> Option<Self> {
        let Ok(names) = serde_json::from_str::<Vec<Value>>(text) else {
            return Self::parse(text, order).ok();
        };
        let name = |name: &Value| {
            name.as_str().map_or_else(|| name.to_string(), |name| composed(name).into_owned())
        };
        Self::new(names.iter().map(name)).ok().filter(|symbols| symbols.len() == order)
    }

    /// The usual symbols of this order that include all of `seen`.
    pub(crate) fn usual(seen: &[&str], order: usize) -> Option<Self> {
        let from_zero = || Self::distinct((0..order).map(|number| number.to_string()));
        std::iter::once_with(|| Self::digits(order))
            .chain(std::iter::once_with(from_zero))
            .chain(ALPHABETS.iter().filter_map(|(_, alphabet)| Self::start_of(alphabet, order)))
            .find(|symbols| {
                let names: HashSet<_> = symbols.names().collect();
                seen.iter().all(|name| names.contains(name))
            })
    }

    pub(crate) fn distinct(names: impl Iterator<Item = String>) -> Self {
        let symbol = |name: String| {
            let is_exact =
                |integer: &i64| integer.unsigned_abs() <= 1 << 53 && integer.to_string() == name;
            Symbol { integer: name.parse().ok().filter(is_exact), name }
        };
        Self(names.map(symbol).collect())
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn symbol(&self, index: u16) -> &Symbol {
        &self.0[usize::from(index)]
    }

    pub(crate) fn name(&self, index: u16) -> &str {
        &self.symbol(index).name
    }

    fn start_of(alphabet: &str, order: usize) -> Option<Self> {
        let symbols = Self::distinct(alphabet.split(' ').take(order).map(str::to_owned));
        (symbols.len() == order).then_some(symbols)
    }
}

impl Serialize for Symbols {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter())
    }
}
