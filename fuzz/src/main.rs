//! The target of `cargo xtask fuzz`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| quadrat_fuzz::exercise(bytes));
