//! A Rust that compiles to WebAssembly.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use xtask::cargo::{cargo, must, target};

pub const TARGET: &str = "wasm32-unknown-unknown";
const FROM_CONDA: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// Our own Cargo if it has the target or rustup can add it, and otherwise conda-forge's.
pub fn cargo_for_wasm() -> Result<Command> {
    let folder = std::path::absolute(target())?.join("wasm-rust");
    let (bin, is_installed) =
        (folder.join("bin"), folder.join("lib/rustlib").join(TARGET).is_dir());
    if has_target() || !is_installed && add_target() {
        return Ok(cargo([]));
    }
    if !is_installed {
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        must(create.arg(&folder).args(FROM_CONDA)).with_context(|| {
            format!(
                "the site needs the target {TARGET}: add it to your Rust, or install micromamba"
            )
        })?;
    }
    let mut cargo = Command::new(bin.join("cargo"));
    let others = std::env::var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([bin.clone()].into_iter().chain(std::env::split_paths(&others)))?;
    cargo.env("PATH", path).env("RUSTC", bin.join("rustc")).env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

fn has_target() -> bool {
    let output =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

fn add_target() -> bool {
    let status =
        Command::new("rustup").args(["target", "add", TARGET]).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success()) && has_target()
}
