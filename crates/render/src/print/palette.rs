//! Colours. The hues are Okabe and Ito's, which colour-blind readers can tell apart. Nothing is shown
//! by colour alone, so every picture also works in black and white.

use serde::{Deserialize, Serialize};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Colour(pub(super) [u8; 3]);

pub(super) const INK: Colour = Colour([0x1a, 0x1a, 0x1a]);
pub(super) const PAPER: Colour = Colour([0xff; 3]);
pub(super) const RULE: Colour = Colour([0xa8; 3]);
pub(super) const SOFT: Colour = Colour([0x5c; 3]);
pub(super) const BLUE: Colour = Colour([0x00, 0x72, 0xb2]);
pub(super) const RED: Colour = Colour([0xd5, 0x5e, 0x00]);
/// Behind the cells that a step looks at, and those that it decides.
pub(super) const EVIDENCE: Colour = Colour([0xfb, 0xf3, 0xb5]);
pub(super) const DECIDED: Colour = Colour([0xb9, 0xdf, 0xf6]);

const HUES: [Colour; 8] = [
    Colour([0x56, 0xb4, 0xe9]),
    Colour([0xe6, 0x9f, 0x00]),
    Colour([0x00, 0x9e, 0x73]),
    Colour([0xf0, 0xe4, 0x42]),
    Colour([0xcc, 0x79, 0xa7]),
    BLUE,
    RED,
    Colour([0x99; 3]),
];

/// The eight hues, and then the same lighter, and darker.
pub(super) fn hue(index: usize) -> Colour {
    let pure = HUES[index % HUES.len()];
    [pure, pure.mixed(PAPER, 0.6), pure.mixed(INK, 0.5)][index / HUES.len() % 3]
}

impl Colour {
    pub(super) fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|part| {
            (f32::from(self.0[part]) * (1.0 - share) + f32::from(other.0[part]) * share) as u8
        }))
    }

    /// Black or white, whichever can be read on it.
    pub(super) fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1050 { INK } else { PAPER }
    }
}
