//! All the tests, with what the browser's need: the site, Chromium, Firefox, and their drivers from npm.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use xtask::cargo::{build_site, built_quadrat, cargo, must, target};

const APP: &str = "crates/app";

struct Browser {
    /// The environment variable that may name it, and that tells the tests where it is.
    variable: &'static str,
    commands: &'static [&'static str],
    debian_package: &'static str,
}

const BROWSERS: [Browser; 2] = [
    Browser {
        variable: "CHROMIUM",
        commands: &["chromium", "chromium-browser", "google-chrome", "chrome"],
        debian_package: "chromium",
    },
    Browser {
        variable: "FIREFOX",
        commands: &["firefox-esr", "firefox"],
        debian_package: "firefox-esr",
    },
];

pub fn run() -> Result<()> {
    let mut browser_tests = Command::new("npm");
    for browser in &BROWSERS {
        browser_tests.env(browser.variable, browser.find()?);
    }
    must(Command::new("npm").args(["ci", "--silent"]).current_dir(APP))?;
    must(&mut cargo(["test", "--workspace"]))?;
    build_site()?;
    // The tests of the command line have built it.
    browser_tests.env("QUADRAT", built_quadrat("debug")?);
    browser_tests.env("SITE", std::path::absolute(target().join("site"))?);
    must(browser_tests.arg("test").current_dir(APP))
}

impl Browser {
    /// The one that its variable names, or one on the path. Failing that, Debian's is installed.
    fn find(&self) -> Result<PathBuf> {
        let Self { variable, commands, debian_package } = self;
        let on_path = || {
            let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
            commands
                .iter()
                .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
                .find(|path| path.is_file())
        };
        if let Some(found) = std::env::var_os(variable).map(PathBuf::from).or_else(on_path) {
            return Ok(found);
        }
        let advice = || {
            format!(
                "the browser tests need {debian_package}: install it, or set {variable} to its path"
            )
        };
        ensure!(Path::new("/etc/debian_version").exists(), advice());
        let install = r#"as=$([ "$(id -u)" = 0 ] || echo sudo); $as apt-get update -qq && $as apt-get install -y -qq "$0""#;
        must(Command::new("sh").args(["-c", install, debian_package])).with_context(advice)?;
        on_path().with_context(advice)
    }
}
