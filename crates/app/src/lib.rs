//! The browser app's files. They call the commands through `web/engine/` alone.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

use include_dir::{Dir, DirEntry, include_dir};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Each file, by its path within the site.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let mut entries: Vec<&DirEntry> = WEB.entries().iter().collect();
    let next = move || entries.pop().inspect(|entry| entries.extend(entry.children()));
    std::iter::from_fn(next)
        .filter_map(|entry| Some((entry.path().to_str()?, entry.as_file()?.contents())))
}

/// The extension and the bytes of one of them, by its path in an address.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, bytes) = files().find(|(name, _)| *name == wanted)?;
    Some((name.rsplit('.').next()?, bytes))
}
