//! Which numbers a square may hold.

use std::fmt;
use std::str::FromStr;

use quadrat_core::{Error, ReadError, all_of, say, with_decimal_mark};
use serde::{Serialize, Serializer};

use crate::number::advice_on_blanks;
use crate::{MAX_ORDER, Number};

/// The numbers of a square: any at all, or each of a list once. It is read from, and written as,
/// `any`, `1..16`, or a list with commas, which may have repeats and ranges.
#[derive(Clone, Debug, Eq)]
pub struct Numbers(Option<Vec<Run>>);

/// `first`, and then numbers that are each 1 more.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    first: Number,
    length: usize,
}

impl Numbers {
    /// Any rational numbers, with repeats or without.
    pub const ANY: Self = Self(None);

    /// 1 to `order`².
    pub fn normal(order: usize) -> Self {
        Self(Some(vec![Run { first: 1.into(), length: order * order }]))
    }

    /// Each of these, as often as it is listed.
    pub fn list(numbers: impl IntoIterator<Item = Number>) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for number in numbers {
            match runs.last_mut() {
                Some(run)
                    if number.is_integer()
                        && run.first.clone() + &Number::of(run.length) == number =>
                {
                    run.length += 1
                }
                _ => runs.push(Run { first: number, length: 1 }),
            }
        }
        Self(Some(runs))
    }

    /// The numbers in ascending order, or `None` if any will do.
    pub fn sorted(&self) -> Option<Vec<Number>> {
        let expand = |run: &Run| {
            let first = run.first.clone();
            std::iter::once(first.clone())
                .chain((1..run.length).map(move |place| &first + &Number::of(place)))
        };
        let mut numbers: Vec<_> = self.0.as_ref()?.iter().flat_map(expand).collect();
        numbers.sort();
        Some(numbers)
    }

    /// The order of the square that they fill, if there is one.
    pub fn order(&self) -> Option<usize> {
        self.size().filter(|size| size.isqrt().pow(2) == *size).map(usize::isqrt)
    }

    pub(crate) fn size(&self) -> Option<usize> {
        Some(self.0.as_ref()?.iter().map(|run| run.length).sum())
    }

    pub(crate) fn require_size(&self, order: usize) -> Result<(), Error> {
        match self.size() {
            Some(size) if size != order * order => Err(Error::Invalid(say!(
                "the set has {size} numbers, and a square of order {order} needs {}",
                "o conjunto tem {size} números, e um quadrado de ordem {order} precisa de {}",
                order * order
            ))),
            _ => Ok(()),
        }
    }

    /// The first number and the step, if the numbers are distinct and evenly spaced.
    pub(crate) fn as_progression(&self) -> Option<(Number, Number)> {
        if let [run] = &self.0.as_ref()?[..] {
            return Some((run.first.clone(), 1.into()));
        }
        let sorted = self.sorted()?;
        let step = sorted.get(1)? - &sorted[0];
        (!step.is_zero() && sorted.windows(2).all(|pair| &pair[1] - &pair[0] == step))
            .then(|| (sorted[0].clone(), step))
    }

    /// `1 to 9`, or `1, 2 and 5 to 7`, to follow "the numbers".
    #[doc(hidden)]
    pub fn in_words(&self) -> String {
        let items = |run: &Run| {
            let last = &run.first + &Number::of(run.length.saturating_sub(1));
            let [first, last] = [&run.first, &last].map(with_decimal_mark);
            match run.length {
                1 => vec![first],
                2 => vec![first, last],
                _ => vec![say!("{first} to {last}", "de {first} a {last}")],
            }
        };
        all_of(self.0.iter().flatten().flat_map(items))
    }

    /// Those that were typed.
    pub(crate) fn typed(&self) -> impl Iterator<Item = &Number> {
        self.0.iter().flatten().map(|run| &run.first)
    }
}

/// The same numbers in the same order are equal, whether they were typed as ranges or one by one.
impl PartialEq for Numbers {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_deref().map(joined) == other.0.as_deref().map(joined)
    }
}

/// Each run is joined to the one before, if it carries that on. Unlike in `list`, fractions are joined too, as
/// a typed range may have them.
fn joined(runs: &[Run]) -> Vec<Run> {
    let mut joined: Vec<Run> = Vec::new();
    for run in runs {
        match joined.last_mut() {
            Some(last) if &last.first + &Number::of(last.length) == run.first => {
                last.length += run.length
            }
            _ => joined.push(run.clone()),
        }
    }
    joined
}

impl FromStr for Numbers {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = text.trim().trim_start_matches(['{', '[']).trim_end_matches(['}', ']']);
        if text == "any" {
            return Ok(Self::ANY);
        }
        let has_semicolons = text.contains(';');
        let items: Vec<_> = match (has_semicolons, text.contains(',')) {
            (false, false) if !text.contains(" ..") => text.split_whitespace().collect(),
            _ => text.split(if has_semicolons { ';' } else { ',' }).map(str::trim).collect(),
        };
        let (mut runs, mut size) = (Vec::new(), 0);
        for (place, item) in (1..).zip(items) {
            let run = Run::parse(item).map_err(|cause| {
                ReadError::new(say!(
                    "item {place} of the set: {cause}",
                    "item {place} do conjunto: {cause}"
                ))
            })?;
            size += run.length;
            if size > MAX_ORDER * MAX_ORDER {
                return Err(ReadError::new(say!(
                    "a set may have up to {} numbers",
                    "um conjunto pode ter até {} números",
                    MAX_ORDER * MAX_ORDER
                )));
            }
            runs.push(run);
        }
        Ok(Self(Some(runs)))
    }
}

impl Run {
    fn parse(item: &str) -> Result<Self, String> {
        let number = |text: &str| {
            Number::parse(text.trim(), true).map_err(|cause| cause.replace(advice_on_blanks(), ""))
        };
        let Some((first, last)) = item.split_once("..") else {
            return Ok(Self { first: number(item)?, length: 1 });
        };
        let first = number(first)?;
        let steps = (number(last)? - &first).to_i64().and_then(|steps| u32::try_from(steps).ok());
        let steps = steps.ok_or_else(|| {
            say!(
                "the range {item} must rise by steps of 1, as 1..16 and -5..3 do, and not too far", "o intervalo {item} deve crescer de 1 em 1, como 1..16 e -5..3, e não ser longo demais"
            )
        })?;
        Ok(Self { first, length: steps as usize + 1 })
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(runs) = &self.0 else { return f.write_str("any") };
        let item = |run: &Run| {
            let last = &run.first + &Number::of(run.length.saturating_sub(1));
            match run.length {
                1 => run.first.to_string(),
                2 => format!("{},{last}", run.first),
                _ => format!("{}..{last}", run.first),
            }
        };
        f.write_str(&runs.iter().map(item).collect::<Vec<_>>().join(","))
    }
}

impl Serialize for Numbers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
