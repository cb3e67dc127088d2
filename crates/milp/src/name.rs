//! Names that cost no allocation, since a model has millions and few are ever read.

use std::fmt;

const MAX_NUMBERS: usize = 8;

/// The name of a variable or a constraint, such as `y_a1_k2_r3c4`. It is valid in LP and MPS files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pattern: &'static str,
    numbers: [i16; MAX_NUMBERS],
}

impl Name {
    /// Each `#` of `pattern` stands for the next of `numbers`. A minus sign is written as `m`.
    #[doc(hidden)]
    #[inline]
    pub fn new<const N: usize>(pattern: &'static str, numbers: [i16; N]) -> Self {
        const { assert!(N <= MAX_NUMBERS) };
        let mut padded = [0; MAX_NUMBERS];
        padded[..N].copy_from_slice(&numbers);
        Self { pattern, numbers: padded }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.pattern.split('#');
        f.write_str(pieces.next().unwrap_or_default())?;
        for (number, piece) in self.numbers.iter().zip(pieces) {
            write!(f, "{}{}{piece}", if *number < 0 { "m" } else { "" }, number.unsigned_abs())?;
        }
        Ok(())
    }
}
