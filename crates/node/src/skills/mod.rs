//! The skills a cell can run: a package's own WASI module, or one of the two that are built in.
//!
//! Start at [`Run::execute`], which hands the work to a child process.

mod example;
mod extract;
mod probe;
mod wasi;
mod worker;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use foga_chain::files::{self, FileError, MIB};
use foga_chain::standards::encoding::shorten;
use foga_chain::standards::package::{Files, Options, Package};

pub use example::write_example;
pub use wasi::PROFILE as WASI_PROFILE;
pub use worker::{Answer, Endpoint, Output, Run, WORKER, WORKER_COMMAND, WORKER_MEMORY, work};

const PROBE: &str = "foga-probe";
const EXTRACT: &str = "finch-extract-verify";
/// The profile of a package whose entry is a document, as the built-in ones' is. It is also the default.
const DOCUMENT_PROFILE: &str = "llm-markdown-v1";

const MAX_ANSWER: u64 = MIB;

/// How long a run may take by default, except on a dev chain's node.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub const NAME_RULE: &str = "1 to 64 lower-case letters, digits and hyphens, with no hyphen first";

/// The skills that have an executor and a built-in package.
pub const NAMES: [&str; 2] = [PROBE, EXTRACT];

#[derive(Debug, thiserror::Error, miette::Diagnostic, serde::Serialize, serde::Deserialize)]
pub enum SkillError {
    #[error("no skill named {0:?} is built in; there are {PROBE} and {EXTRACT}")]
    Unknown(String),
    #[error("its entry has the profile {0:?}, and only {WASI_PROFILE:?} is run")]
    #[diagnostic(help("for a WASI module, set `x-entry-profile` in manifest.json"))]
    Profile(String),
    /// The input, or the package, is at fault.
    #[error("{0}")]
    Failed(String),
    /// The same run may succeed later: the endpoint failed, or time ran out.
    #[error("{0}")]
    Unfinished(String),
    /// The same run may succeed on another endpoint.
    #[error("the endpoint no longer has the state of that block")]
    Pruned,
}

fn failed(cause: impl ToString) -> SkillError {
    SkillError::Failed(cause.to_string())
}

/// What runs a skill.
#[derive(Clone, Copy, PartialEq)]
pub enum Executor {
    Probe,
    Extract,
    Wasi,
}

impl Executor {
    /// ERC-8338 forbids running an unknown profile by guesswork, whatever the skill is called.
    pub fn choose(name: &str, profile: Option<&str>) -> Result<Self, SkillError> {
        match (profile.unwrap_or(DOCUMENT_PROFILE), name) {
            (WASI_PROFILE, _) => Ok(Self::Wasi),
            (DOCUMENT_PROFILE, PROBE) => Ok(Self::Probe),
            (DOCUMENT_PROFILE, EXTRACT) => Ok(Self::Extract),
            (other, _) => Err(SkillError::Profile(shorten(other, 64))),
        }
    }

    pub fn of(name: &str, package: &Package) -> Result<Self, SkillError> {
        Self::choose(name, package.manifest.entry_profile.as_deref())
    }
}

/// Whether a text keeps to [`NAME_RULE`], and so is also safe as a folder's name.
pub fn is_name(text: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=64).contains(&text.len()) && text.bytes().all(is_plain) && !text.starts_with('-')
}

pub fn builtin(name: &str) -> Result<Package, SkillError> {
    if !NAMES.contains(&name) {
        return Err(SkillError::Unknown(name.to_owned()));
    }
    Package::pack(name, builtin_files(name), &Options::default()).map_err(failed)
}

/// Whether a package has an executor, and all that it needs. Only a run tells whether an input suits it.
pub fn check(name: &str, package: &Package) -> Result<(), SkillError> {
    match Executor::of(name, package)? {
        Executor::Extract => extract::fields_of(package).map(drop),
        Executor::Probe => Ok(()),
        Executor::Wasi => wasi::Program::of(package)?.check(),
    }
}

/// The packages in a folder such as a cell's `skills.dir`, by name.
pub fn read_all(folder: &Path) -> Result<BTreeMap<String, Package>, FileError> {
    let unreadable = |error| FileError::new(folder, error);
    let mut packages = BTreeMap::new();
    for entry in std::fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if is_name(&name) && path.is_dir() {
            let package = Package::read(&path, &Options::default()).map_err(|error| FileError::new(&path, error))?;
            packages.insert(name, package);
        }
    }
    Ok(packages)
}

/// Writes each built-in package that `folder` lacks.
pub fn install(folder: &Path) -> Result<(), FileError> {
    NAMES.into_iter().try_for_each(|name| install_files(folder, name, &builtin_files(name)))
}

/// Writes a package into `folder`, whole or not at all. One that is there may be minted already, so it is left alone.
pub fn install_files(folder: &Path, name: &str, package: &Files) -> Result<(), FileError> {
    if folder.join(name).exists() {
        return Ok(());
    }
    std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    let staging = tempfile::tempdir_in(folder).map_err(|error| FileError::new(folder, error))?;
    let staged = staging.path().join(name);
    for (path, bytes) in package {
        files::write(&staged.join(path), bytes)?;
    }
    std::fs::rename(staged, folder.join(name)).map_err(|error| FileError::new(&folder.join(name), error))
}

fn builtin_files(name: &str) -> Files {
    let folder = format!("skills/{name}/");
    let found = foga_chain::builtin::scenarios(&folder).into_iter();
    found.filter_map(|(path, bytes)| Some((path.strip_prefix(&folder)?.to_owned(), bytes.into_owned()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_installed_package_is_the_built_in_one_and_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        install(folder.path()).unwrap();
        for name in NAMES {
            let installed = Package::read(&folder.path().join(name), &Options::default()).unwrap();
            assert_eq!(installed.package_hash, builtin(name).unwrap().package_hash);
            assert_eq!(installed.manifest.name, name);
        }
        let document = folder.path().join(PROBE).join("SKILL.md");
        std::fs::write(&document, "mine").unwrap();
        install(folder.path()).unwrap();
        assert_eq!(std::fs::read_to_string(document).unwrap(), "mine");
    }
}
