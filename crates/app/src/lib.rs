//! The browser app's files. They call the commands through `web/engine.js` alone.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "style.css",
    "icon.svg",
    "main.js",
    "engine.js",
    "dom.js",
    "saved.js",
    "words.js",
    "board.js",
    "play.js",
    "set.js",
    "latin.js",
    "magic.js"
];

/// The extension and the text of one of the app's files, by its path in an address.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    Some((name.rsplit('.').next()?, text))
}
