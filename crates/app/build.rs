//! The compiler notices a changed page by itself, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
