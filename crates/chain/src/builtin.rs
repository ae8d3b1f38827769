//! The built-in files: scenarios, skills, golden rows and the contract bundle.
//!
//! Only the binary embeds them, so that editing one recompiles nothing else, and it hands them to [`install`]. A debug
//! build reads them from the checkout named by `FOGA_SOURCE_DIR` instead, as a crate's own tests do.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::Dir;

/// The variable that names a checkout.
pub const SOURCE_DIR: &str = "FOGA_SOURCE_DIR";

static EMBEDDED: OnceLock<Embedded> = OnceLock::new();

pub struct Embedded {
    /// Each folder, by its path in the checkout.
    pub folders: &'static [(&'static str, Dir<'static>)],
    pub bundle: &'static [u8],
}

/// The contents of a built-in file.
pub type Contents = Cow<'static, [u8]>;

/// Makes these the built-in files. A second call changes nothing.
pub fn install(files: Embedded) {
    EMBEDDED.get_or_init(|| files);
}

enum Source {
    Binary(&'static Embedded),
    Checkout(PathBuf),
}

fn source() -> Source {
    match (EMBEDDED.get(), std::env::var_os(SOURCE_DIR)) {
        (Some(_), Some(root)) if cfg!(debug_assertions) => Source::Checkout(root.into()),
        (Some(embedded), _) => Source::Binary(embedded),
        (None, root) => {
            Source::Checkout(root.expect("the binary installs its files, and cargo names a checkout").into())
        }
    }
}

/// `contracts/bundle.json`.
pub fn bundle() -> Contents {
    match source() {
        Source::Binary(embedded) => embedded.bundle.into(),
        Source::Checkout(root) => std::fs::read(root.join("contracts/bundle.json")).expect("a checkout has it").into(),
    }
}

/// Every file below `scenarios/<folder>`, sorted, each by its path from `scenarios/`.
pub fn scenarios(folder: &str) -> Vec<(String, Contents)> {
    below("scenarios", folder)
}

/// Every file of `golden/rows`, sorted, each by its path from there.
pub fn golden() -> Vec<(String, Contents)> {
    below("golden/rows", "")
}

/// Every file of `golden/releases`.
pub fn releases() -> Vec<(String, Contents)> {
    below("golden/releases", "")
}

fn below(top: &str, folder: &str) -> Vec<(String, Contents)> {
    let mut found = Vec::new();
    match source() {
        Source::Checkout(root) => from_disk(&root.join(top), folder, &mut found),
        Source::Binary(embedded) => {
            let dirs = embedded.folders.iter().filter(|(path, _)| *path == top);
            dirs.for_each(|(_, dir)| from_binary(dir, Path::new(folder), &mut found));
        }
    }
    found.sort();
    found
}

fn from_binary(dir: &'static Dir<'static>, folder: &Path, found: &mut Vec<(String, Contents)>) {
    for file in dir.files().filter(|file| file.path().starts_with(folder)) {
        found.push((file.path().to_string_lossy().into_owned(), Cow::Borrowed(file.contents())));
    }
    let is_on_the_way = |child: &&Dir<'_>| child.path().starts_with(folder) || folder.starts_with(child.path());
    dir.dirs().filter(is_on_the_way).for_each(|child| from_binary(child, folder, found));
}

fn from_disk(top: &Path, folder: &str, found: &mut Vec<(String, Contents)>) {
    for entry in walkdir::WalkDir::new(top.join(folder)).into_iter().flatten() {
        if let (Ok(path), Ok(bytes)) = (entry.path().strip_prefix(top), std::fs::read(entry.path())) {
            found.push((path.to_string_lossy().into_owned(), Cow::Owned(bytes)));
        }
    }
}
