//! What is embedded in the binary: scenarios, skills, golden rows and the contract bundle.
//!
//! A debug build reads them from the checkout named by `FOGA_SOURCE_DIR` instead, so that editing a scenario or a
//! contract needs no recompile. A release build never does.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios");
static GOLDEN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/golden/rows");
static BUNDLE: &[u8] = include_bytes!("../contracts/bundle.json");

/// The contents of a built-in file.
pub type Contents = Cow<'static, [u8]>;

fn checkout() -> Option<PathBuf> {
    std::env::var_os("FOGA_SOURCE_DIR").filter(|_| cfg!(debug_assertions)).map(PathBuf::from)
}

/// `contracts/bundle.json`.
pub fn bundle() -> Contents {
    let edited = checkout().and_then(|root| std::fs::read(root.join("contracts/bundle.json")).ok());
    edited.map_or(Cow::Borrowed(BUNDLE), Cow::Owned)
}

/// Every file below `scenarios/<folder>`, sorted, each by its path from `scenarios/`.
pub fn scenarios(folder: &str) -> Vec<(String, Contents)> {
    below(&SCENARIOS, "scenarios", folder)
}

/// Every file of `golden/rows`, sorted, each by its path from there.
pub fn golden() -> Vec<(String, Contents)> {
    below(&GOLDEN, "golden/rows", "")
}

fn below(embedded: &'static Dir<'static>, top: &str, folder: &str) -> Vec<(String, Contents)> {
    let mut found = Vec::new();
    match checkout() {
        Some(root) => from_disk(&root.join(top), folder, &mut found),
        None => from_binary(embedded, Path::new(folder), &mut found),
    }
    found.sort();
    found
}

fn from_binary(dir: &'static Dir<'static>, folder: &Path, found: &mut Vec<(String, Contents)>) {
    for file in dir.files().filter(|file| file.path().starts_with(folder)) {
        found.push((file.path().to_string_lossy().into_owned(), Cow::Borrowed(file.contents())));
    }
    dir.dirs().for_each(|child| from_binary(child, folder, found));
}

fn from_disk(top: &Path, folder: &str, found: &mut Vec<(String, Contents)>) {
    for entry in walkdir::WalkDir::new(top.join(folder)).into_iter().flatten() {
        if let (Ok(path), Ok(bytes)) = (entry.path().strip_prefix(top), std::fs::read(entry.path())) {
            found.push((path.to_string_lossy().into_owned(), Cow::Owned(bytes)));
        }
    }
}
