//! Searches recurse, so they get the stack that they have on a desktop, and not the linker's 1 MB.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 8 << 20);
    }
}
