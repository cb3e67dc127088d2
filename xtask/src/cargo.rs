//! Runs Cargo and other tools.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn cargo<const N: usize>(arguments: [&str; N]) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments);
    cargo
}

pub fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from)
}

/// Where the command is, in the folder of a `profile`.
pub fn built_quadrat(profile: &str) -> Result<PathBuf> {
    let path = target().join(profile).join("quadrat");
    Ok(std::path::absolute(path.with_extension(std::env::consts::EXE_EXTENSION))?)
}

pub fn build_quadrat() -> Result<PathBuf> {
    must(&mut cargo(["build", "--release", "--quiet"]))?;
    built_quadrat("release")
}

pub fn build_site() -> Result<()> {
    must(&mut cargo(["run", "--quiet", "--package", "quadrat-site"]))
}

pub fn must(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    ensure!(status.success(), "{} ended with {status}", command.get_program().display());
    Ok(())
}
