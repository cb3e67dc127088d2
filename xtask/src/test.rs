//! All the tests, with what the browser's need: Chromium, and Playwright from npm.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use xtask::cargo::{built_quadrat, cargo, must};

const APP: &str = "crates/app";
const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

pub fn run() -> Result<()> {
    let chromium = chromium()?;
    must(Command::new("npm").args(["ci", "--silent"]).current_dir(APP))?;
    must(&mut cargo(["test", "--workspace"]))?;
    // The tests of the command line have built it.
    let quadrat = built_quadrat("debug")?;
    must(
        Command::new("npm")
            .arg("test")
            .current_dir(APP)
            .env("QUADRAT", quadrat)
            .env("CHROMIUM", chromium),
    )
}

/// The one that `CHROMIUM` names, or one on the path. Failing that, Debian's is installed.
fn chromium() -> Result<PathBuf> {
    let on_path = || {
        let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
        BROWSERS
            .iter()
            .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
            .find(|path| path.is_file())
    };
    if let Some(found) = std::env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path) {
        return Ok(found);
    }
    let advice = "the browser tests need Chromium: install it, or set CHROMIUM to its path";
    ensure!(Path::new("/etc/debian_version").exists(), advice);
    let install = r#"as=$([ "$(id -u)" = 0 ] || echo sudo); $as apt-get update -qq && $as apt-get install -y -qq chromium"#;
    must(Command::new("sh").args(["-c", install])).context(advice)?;
    on_path().context(advice)
}
