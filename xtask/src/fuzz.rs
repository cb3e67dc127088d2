//! Runs libFuzzer on the readers. It needs a C++ compiler, but no nightly Rust.

use std::process::Command;

use anyhow::{Context, Result};

use xtask::cargo::{cargo, must, target};

const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Cdebug-assertions -Copt-level=1";

pub fn run(seconds: u64) -> Result<()> {
    let host = Command::new("rustc").args(["--print", "host-tuple"]).output()?.stdout;
    let (host, folder) = (String::from_utf8(host)?, target().join("fuzz"));
    // With a target named, build scripts are left without the flags.
    let mut build = cargo(["build", "--release", "-p", "quadrat-fuzz", "--all-features"]);
    must(
        build
            .args(["--target", host.trim(), "--target-dir"])
            .arg(&folder)
            .env("RUSTFLAGS", COVERAGE),
    )?;
    std::fs::create_dir_all(folder.join("corpus"))?;
    must(
        Command::new(folder.join(host.trim()).join("release/readers"))
            .args([folder.join("corpus"), "fuzz/seeds".into(), "fuzz/findings".into()])
            .args([
                "-artifact_prefix=fuzz/findings/",
                "-max_len=2000",
                "-timeout=5",
                "-verbosity=0",
            ])
            .args(["-rss_limit_mb=500", "-print_final_stats=1"])
            .arg(format!("-max_total_time={seconds}")),
    )
    .context("the input is in fuzz/findings, where the tests replay it: name it for its fault")
}
