//! One part of a job that is spread over machines.

use crate::pick;

/// Every N-th item of a job. It is read from `I/N`, with I from 1; the default is the whole job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    first: usize,
    parts: usize,
}

impl Shard {
    /// Part `part` of `parts`, from 1.
    pub fn new(part: usize, parts: usize) -> Result<Self, BadShard> {
        if (1..=parts).contains(&part) {
            Ok(Self { first: part - 1, parts })
        } else {
            Err(BadShard)
        }
    }

    /// Whether this is the whole job.
    pub fn is_whole(self) -> bool {
        self.parts == 1
    }

    /// How many of `items` fall to this shard.
    pub fn share_of(self, items: usize) -> usize {
        items.saturating_sub(self.first).div_ceil(self.parts)
    }

    /// The number in the whole job of this shard's item `index`.
    pub fn item(self, index: usize) -> usize {
        self.first + index * self.parts
    }

    /// This shard's items, of a job that has `items`.
    pub fn items(self, items: usize) -> impl Iterator<Item = usize> {
        (self.first..items).step_by(self.parts)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { first: 0, parts: 1 }
    }
}

impl std::str::FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        match text.split_once('/').map(|(part, parts)| (part.parse(), parts.parse())) {
            Some((Ok(part), Ok(parts))) => Self::new(part, parts),
            _ => Err(BadShard),
        }
    }
}

/// There is no such shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", pick("give I/N with I from 1 to N, such as 2/8", "dê I/N com I de 1 a N, como 2/8"))]
#[non_exhaustive]
pub struct BadShard;

/// `I/N`.
impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.first + 1, self.parts)
    }
}
