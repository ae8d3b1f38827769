//! A user's own contracts, from Foundry's `out/` or Hardhat's `artifacts/`, to deploy in place of ours.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use alloy::hex::FromHexError;
use alloy::json_abi::JsonAbi;
use alloy::primitives::Bytes;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::artifact::Links;
use super::plan::PLAN;
use super::{Artifact, WorldError, contract_name};
use crate::files::{self, FileError, MIB};

const FILE_LIMIT: u64 = 64 * MIB;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replacements {
    /// A world key to the name of the contract that takes its place.
    pub keys: BTreeMap<String, String>,
    /// Those contracts and the libraries that they link, by name.
    pub artifacts: BTreeMap<String, Artifact>,
}

impl Replacements {
    /// Takes each contract below `folder` that is named as one of the world's, and each that a `KEY=NAME` names.
    pub fn load(folder: &Path, pairs: &[String]) -> Result<Self, WorldError> {
        let found = Folder::scan(folder)?;
        let mut keys = BTreeMap::new();
        for pair in pairs {
            let invalid = |cause: &str| WorldError::Invalid(format!("{pair}: {cause}"));
            let (key, name) = pair.split_once('=').ok_or_else(|| invalid("expected KEY=NAME"))?;
            let step = PLAN.iter().find(|step| [step.key, contract_name(step.key)].contains(&key.trim()));
            let step = step.ok_or_else(|| invalid("a world has no such contract; 8414/TaskToken is one"))?;
            if keys.insert(step.key.to_owned(), name.trim().to_owned()).is_some() {
                return Err(invalid("that contract is replaced twice"));
            }
        }
        for step in PLAN.iter().filter(|step| found.files.contains_key(contract_name(step.key))) {
            keys.entry(step.key.to_owned()).or_insert_with(|| contract_name(step.key).to_owned());
        }
        if keys.is_empty() {
            let cause = "no contract there is named as one of a world's, such as TaskToken; name yours with KEY=NAME";
            return Err(FileError::new(folder, cause).into());
        }
        let (mut artifacts, mut wanted) = (BTreeMap::new(), keys.values().cloned().collect::<Vec<_>>());
        while let Some(name) = wanted.pop() {
            if !artifacts.contains_key(&name) {
                let artifact = found.read(&name)?;
                wanted.extend(artifact.links.keys().cloned());
                artifacts.insert(name, artifact);
            }
        }
        Ok(Self { keys, artifacts })
    }

    pub(super) fn at(&self, key: &str) -> Option<&Artifact> {
        self.artifacts.get(self.keys.get(key)?)
    }
}

/// Both tools write `<File>.sol/<Contract>.json`.
struct Folder<'a> {
    root: &'a Path,
    files: BTreeMap<String, Vec<PathBuf>>,
}

impl<'a> Folder<'a> {
    fn scan(root: &'a Path) -> Result<Self, FileError> {
        let mut files: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
        for entry in WalkDir::new(root).sort_by_file_name() {
            let path = entry.map_err(|error| FileError::new(root, error))?.into_path();
            if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) {
                files.entry(name.to_owned()).or_default().push(path.clone());
            }
        }
        Ok(Self { root, files })
    }

    fn read(&self, name: &str) -> Result<Artifact, FileError> {
        let path = match self.files.get(name).map_or(&[][..], Vec::as_slice) {
            [] => return Err(FileError::new(self.root, format!("it holds no {name}.json"))),
            [only] => only,
            [first, second, ..] => {
                let cause = format!("{} has the same name; give the folder that holds only one", second.display());
                return Err(FileError::new(first, cause));
            }
        };
        let compiled: Compiled = files::read_json(path, FILE_LIMIT)?;
        let (code, references) = match compiled.bytecode {
            Code::Hardhat(code) => (code, compiled.link_references),
            Code::Foundry { object, link_references } => (object, link_references),
        };
        let links: Links =
            references.into_values().flatten().map(|(library, slots)| (library, starts(&slots))).collect();
        Ok(Artifact {
            name: name.to_owned(),
            source: path.strip_prefix(self.root).unwrap_or(path).display().to_string(),
            abi: compiled.abi,
            bytecode: unlinked(&code).map_err(|error| FileError::new(path, format!("bytecode: {error}")))?,
            links,
            ..Artifact::default()
        })
    }
}

/// Decodes solc's hex, with zeros for its library placeholders.
pub(super) fn unlinked(code: &str) -> Result<Bytes, FromHexError> {
    let placeholder = regex::Regex::new(r"__\$[0-9a-fA-F]{34}\$__").expect("the pattern is valid");
    placeholder.replace_all(code, "0".repeat(40)).parse()
}

fn starts(slots: &[Slot]) -> Vec<usize> {
    slots.iter().map(|slot| slot.start).collect()
}

/// By source file, then by library.
type References = BTreeMap<String, BTreeMap<String, Vec<Slot>>>;

#[derive(Deserialize)]
struct Slot {
    start: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Compiled {
    abi: JsonAbi,
    bytecode: Code,
    #[serde(default)]
    link_references: References,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "hex text, as Hardhat writes, or an object with `object`, as Foundry does")]
enum Code {
    Hardhat(String),
    Foundry {
        object: String,
        #[serde(default, rename = "linkReferences")]
        link_references: References,
    },
}
