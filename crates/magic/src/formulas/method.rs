//! The methods, with the orders that each suits and the properties that it gives.

use quadrat_core::pick;

use super::bimagic;
use crate::Property;

/// A way to build a magic square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Odd orders: up and to the right from the middle of the top row.
    Siamese,
    /// Multiples of 4: count in reading order, and complement the diagonals of each 4x4 block.
    Complement,
    /// Other even orders: four Siamese squares, with some cells exchanged.
    Strachey,
    /// Other even orders: Conway's 2x2 blocks in the shapes L, U and X.
    Lux,
    /// Odd orders from 5: two digits that move as a knight does. Pandiagonal and associative.
    Knight,
    /// Multiples of 4: most-perfect, and so pandiagonal.
    MostPerfect,
    /// Multiples of 4 from 8: pandiagonal and associative.
    Ultramagic,
    /// From order 3: one border after another, each with the outermost numbers that are left.
    Bordered,
    /// Multiples of 8: a Franklin square that is also pandiagonal.
    Franklin,
    /// Orders such as 8, 9, 16, 25, 27 and 72: digits that are linear functions of the cell.
    Bimagic,
}

impl Method {
    /// All methods. The first that suits an order is the one that Octave's `magic` uses.
    pub const ALL: &[Method] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn suits(self, order: usize) -> bool {
        match self {
            Self::Siamese => order % 2 == 1,
            Self::Knight => order % 2 == 1 && order >= 5,
            Self::Complement | Self::MostPerfect => order.is_multiple_of(4),
            Self::Ultramagic => order.is_multiple_of(4) && order >= 8,
            Self::Strachey | Self::Lux => order % 4 == 2 && order >= 6,
            Self::Bordered => order >= 3,
            Self::Franklin => order.is_multiple_of(8),
            Self::Bimagic => bimagic::suits(order),
        }
    }

    pub(crate) fn orders(self) -> &'static str {
        match self {
            Self::Siamese => pick("odd orders", "ordens ímpares"),
            Self::Knight => pick("odd orders from 5", "ordens ímpares a partir de 5"),
            Self::Complement | Self::MostPerfect => pick("multiples of 4", "múltiplos de 4"),
            Self::Ultramagic => pick("multiples of 4 from 8", "múltiplos de 4 a partir de 8"),
            Self::Bordered => pick("orders from 3", "ordens a partir de 3"),
            Self::Franklin => pick("multiples of 8", "múltiplos de 8"),
            Self::Bimagic => pick(
                "products of 8, 9, 16, 25 and higher powers of primes, up to 5000",
                "produtos de 8, 9, 16, 25 e outras potências de primos, até 5000",
            ),
            Self::Strachey | Self::Lux => {
                pick("orders 6, 10, 14 and so on", "as ordens 6, 10, 14 e assim por diante")
            }
        }
    }

    /// The properties that it is chosen for, which a square drawn by it must keep.
    pub(crate) fn purpose(self) -> &'static [Property] {
        match self {
            Self::Siamese | Self::Complement | Self::Strachey | Self::Lux => &[],
            Self::Knight => &[Property::Pandiagonal],
            Self::MostPerfect => &[Property::MostPerfect],
            Self::Ultramagic => &[Property::Pandiagonal, Property::Associative],
            Self::Bordered => &[Property::Bordered],
            Self::Franklin => &[Property::Franklin],
            Self::Bimagic => &[Property::Bimagic],
        }
    }

    pub(crate) fn gives(self, property: Property, order: usize) -> bool {
        match property {
            Property::Normal | Property::SemiMagic => true,
            Property::Associative => {
                matches!(self, Self::Siamese | Self::Complement | Self::Knight | Self::Ultramagic)
            }
            Property::Pandiagonal => {
                order == 1
                    || matches!(
                        self,
                        Self::Knight | Self::MostPerfect | Self::Ultramagic | Self::Franklin
                    )
            }
            Property::MostPerfect => self == Self::MostPerfect,
            Property::Bimagic => order == 1 || self == Self::Bimagic,
            Property::Trimagic => order == 1,
            Property::Concentric | Property::Bordered => order <= 4 || self == Self::Bordered,
            Property::Franklin => self == Self::Franklin,
        }
    }
}
