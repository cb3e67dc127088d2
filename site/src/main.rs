//! `cargo xtask site`: the app's pages, with the engine as WebAssembly, in `target/site`.

mod toolchain;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xtask::cargo::{must, target};

use self::toolchain::{TARGET, cargo_for_wasm};

type Files = BTreeMap<String, Vec<u8>>;

/// The first puzzle needs none of these. The page fetches them later, and the service worker keeps them.
const LATER: [&str; 4] =
    ["engine/full.wasm", "engine/writer.wasm", "engine/regular.ttf", "engine/bold.ttf"];

fn main() -> Result<()> {
    let mut files: Files =
        quadrat_app::files().map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
    files.extend(module("small", "wasm-small", "")?);
    files.extend(module("writer", "wasm-small", "")?);
    files.extend(module("full", "wasm-full", "-C target-feature=+simd128")?);
    files.insert("engine/regular.ttf".to_owned(), dejavu::sans::regular().to_vec());
    files.insert("engine/bold.ttf".to_owned(), dejavu::sans::bold().to_vec());
    let mut hash = Sha256::new();
    files.iter().for_each(|(name, bytes)| hash.update([name.as_bytes(), bytes].concat()));
    let version = format!("{:x}", hash.finalize())[..12].to_owned();

    let build = format!("export const VERSION = {};\n", json!(version));
    files.insert("engine/build.js".to_owned(), build.into());
    let worker = files.remove("offline.js").context("no service worker")?;
    let at_once = Vec::from_iter(files.keys().filter(|name| !LATER.contains(&name.as_str())));
    let list = format!(
        "self.BUILD = {};\n",
        json!({"version": version, "files": at_once, "later": LATER})
    );
    files.insert("offline.js".to_owned(), [list.into(), worker].concat());

    let site = target().join("site");
    _ = fs::remove_dir_all(&site);
    for (name, bytes) in &files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&site))?;
        fs::write(path, bytes)?;
    }
    println!("Wrote {}. To open it: python3 -m http.server --directory {0}", site.display());
    Ok(())
}

/// The WebAssembly that has the feature `name`, and the JavaScript that calls it.
fn module(name: &str, profile: &str, flags: &str) -> Result<Files> {
    let built = target().join("wasm-build");
    let mut cargo = cargo_for_wasm()?;
    cargo.args(["build", "--locked", "--package", "quadrat-wasm", "--features", name]);
    cargo.args(["--profile", profile, "--target", TARGET]).env("RUSTFLAGS", flags);
    must(cargo.arg("--target-dir").arg(&built))?;
    let mut bindings = Bindgen::new()
        .input_path(built.join(TARGET).join(profile).join("quadrat_wasm.wasm"))
        .web(true)?
        .remove_name_section(true)
        .generate_output()?;
    Ok(Files::from([
        (format!("engine/{name}.js"), bindings.js().into()),
        (format!("engine/{name}.wasm"), bindings.wasm_mut().emit_wasm()),
    ]))
}
