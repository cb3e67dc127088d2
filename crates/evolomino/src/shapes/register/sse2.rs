//! SSE2, which every x86-64 processor has.

use safe_arch::{
    bitandnot_m128i, byte_shl_imm_u128_m128i, byte_shr_imm_u128_m128i, cmp_eq_mask_i8_m128i, m128i,
    move_mask_i8_m128i, shl_all_u16_m128i, shl_all_u32_m128i, shr_all_u16_m128i, shr_all_u32_m128i,
};

use super::Lane;

pub(crate) type Register = m128i;

#[inline(always)]
pub(crate) fn is_zero(register: Register) -> bool {
    move_mask_i8_m128i(cmp_eq_mask_i8_m128i(register, Register::default())) == 0xffff
}

#[inline(always)]
pub(crate) fn without(register: Register, bits: Register) -> Register {
    bitandnot_m128i(bits, register)
}

macro_rules! lanes {
    ($($word:ty: $bytes:literal, $rest:literal, $up:ident, $down:ident;)*) => {$(
        impl Lane for $word {
            #[inline(always)]
            fn slid(rows: m128i, right: u64, left: u64) -> m128i {
                $down($up(rows, [right, 0].into()), [left, 0].into())
            }

            #[inline(always)]
            fn above_and_below(before: m128i, rows: m128i, after: m128i) -> m128i {
                (byte_shl_imm_u128_m128i::<$bytes>(rows) | byte_shr_imm_u128_m128i::<$rest>(before))
                    | (byte_shr_imm_u128_m128i::<$bytes>(rows) | byte_shl_imm_u128_m128i::<$rest>(after))
            }
        }
    )*};
}
lanes! {
    u16: 2, 14, shl_all_u16_m128i, shr_all_u16_m128i;
    u32: 4, 12, shl_all_u32_m128i, shr_all_u32_m128i;
}
