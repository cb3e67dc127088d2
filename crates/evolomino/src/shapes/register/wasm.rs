//! WebAssembly's vector instructions.

use std::arch::wasm32::{
    u16x8_shl, u16x8_shr, u16x8_shuffle, u32x4_shl, u32x4_shr, u32x4_shuffle, v128, v128_andnot,
    v128_any_true, v128_or,
};

use bytemuck::must_cast;

use super::Lane;

/// Unlike `v128`, this has the bitwise operators.
pub(crate) type Register = wide::u64x2;

#[inline(always)]
fn raw(register: Register) -> v128 {
    must_cast(register)
}

#[inline(always)]
pub(crate) fn is_zero(register: Register) -> bool {
    !v128_any_true(raw(register))
}

#[inline(always)]
pub(crate) fn without(register: Register, bits: Register) -> Register {
    must_cast(v128_andnot(raw(register), raw(bits)))
}

// A shift is taken modulo the width of a row, and none is that long.
impl Lane for u16 {
    #[inline(always)]
    fn slid(rows: Register, right: u64, left: u64) -> Register {
        must_cast(u16x8_shr(u16x8_shl(raw(rows), right as u32), left as u32))
    }

    #[inline(always)]
    fn above_and_below(before: Register, rows: Register, after: Register) -> Register {
        let above = u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(raw(before), raw(rows));
        let below = u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(raw(rows), raw(after));
        must_cast(v128_or(above, below))
    }
}

impl Lane for u32 {
    #[inline(always)]
    fn slid(rows: Register, right: u64, left: u64) -> Register {
        must_cast(u32x4_shr(u32x4_shl(raw(rows), right as u32), left as u32))
    }

    #[inline(always)]
    fn above_and_below(before: Register, rows: Register, after: Register) -> Register {
        let above = u32x4_shuffle::<3, 4, 5, 6>(raw(before), raw(rows));
        let below = u32x4_shuffle::<1, 2, 3, 4>(raw(rows), raw(after));
        must_cast(v128_or(above, below))
    }
}
