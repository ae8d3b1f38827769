//! One artifact file, as Foundry or Hardhat write it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use alloy::hex::FromHexError;
use alloy::json_abi::JsonAbi;
use alloy::primitives::Bytes;
use foundry_compilers_artifacts_solc::{BytecodeObject, CompactBytecode, MetadataSources, Offsets};
use regex::Regex;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::files::{self, FileError, MIB};
use crate::world::artifact::Artifact;

pub(super) const FILE_LIMIT: u64 = 256 * MIB;

/// By source file, then by library.
pub(super) type References = BTreeMap<String, BTreeMap<String, Vec<Offsets>>>;

#[derive(Clone, Debug)]
pub struct Compiled {
    /// Its `links` are filled in once the whole build is known.
    pub artifact: Artifact,
    /// Its name in its source, which another contract of the build may have too.
    pub own_name: String,
    pub(super) path: PathBuf,
    /// What the compiler called its source. Hardhat 3 puts a prefix before the path.
    pub(super) unit: String,
    pub(super) references: References,
    /// Foundry's. Hardhat keeps them in the build info.
    pub(super) sources: Option<MetadataSources>,
    pub(super) build_info_id: Option<String>,
}

/// The keys that both tools' files are read for. Either may leave out any but the ABI, by its settings.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<'a> {
    abi: JsonAbi,
    #[serde(borrow)]
    bytecode: &'a RawValue,
    #[serde(default)]
    link_references: References,
    contract_name: Option<String>,
    source_name: Option<String>,
    input_source_name: Option<String>,
    build_info_id: Option<String>,
    #[serde(borrow)]
    metadata: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Metadata {
    #[serde(default)]
    settings: Settings,
    sources: MetadataSources,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    #[serde(default)]
    compilation_target: BTreeMap<String, String>,
}

impl Metadata {
    /// The compiler gives it as text, and Foundry as what that text holds.
    fn parse(json: &RawValue) -> Option<Self> {
        let text = serde_json::from_str::<String>(json.get()).map_or(Cow::Borrowed(json.get()), Cow::Owned);
        serde_json::from_str(&text).ok()
    }
}

impl Compiled {
    /// `stem` is the file's name up to its first dot.
    pub(super) fn read(path: &Path, stem: &str) -> Result<Self, FileError> {
        let text = files::read_text(path, FILE_LIMIT)?;
        let file: File<'_> = serde_json::from_str(&text).map_err(|why| FileError::new(path, why))?;
        let code = code(file.bytecode).map_err(|why| FileError::new(path, format!("bytecode: {why}")))?;
        let bytecode = bytes(&code.object).map_err(|_| FileError::new(path, "bytecode: it is not hex"))?;
        let metadata = file.metadata.and_then(Metadata::parse);
        let target = metadata.as_ref().and_then(|it| it.settings.compilation_target.first_key_value());
        let own_name = file.contract_name.or(target.map(|(_, name)| name.clone())).unwrap_or_else(|| stem.to_owned());
        // Both tools name the folder after the source.
        let folder = path.parent().and_then(Path::file_name).map(|name| name.display().to_string());
        let folder = folder.filter(|name| name.contains('.')).unwrap_or_else(|| format!("{stem}.sol"));
        // It goes into evidence, where no path of this machine belongs.
        let stated = file.source_name.or(target.map(|(source, _)| source.clone()));
        let source = stated.clone().filter(|source| Path::new(source).is_relative()).unwrap_or(folder);
        Ok(Self {
            unit: file.input_source_name.or(stated).unwrap_or_else(|| source.clone()),
            artifact: Artifact {
                name: own_name.clone(),
                source,
                abi: file.abi.into(),
                bytecode,
                ..Artifact::default()
            },
            own_name,
            path: path.to_owned(),
            references: if file.link_references.is_empty() { code.link_references } else { file.link_references },
            sources: metadata.map(|metadata| metadata.sources),
            build_info_id: file.build_info_id,
        })
    }

    /// `path:Name`, as the compilers write it.
    pub fn qualified_name(&self) -> String {
        format!("{}:{}", self.artifact.source, self.own_name)
    }

    pub fn has_code(&self) -> bool {
        !self.artifact.bytecode.is_empty()
    }

    pub(super) fn is_dependency(source: &str) -> bool {
        let top = source.split('/').next().unwrap_or_default();
        ["lib", "npm", "dependencies", "node_modules"].contains(&top) || top.starts_with('@')
    }

    pub fn is_imported(&self) -> bool {
        Self::is_dependency(&self.artifact.source)
    }

    /// What it is, if it is not a contract that the project ships.
    pub fn aside(&self) -> Option<&'static str> {
        let (source, name) = (self.artifact.source.to_lowercase(), &self.own_name);
        let is_in = |folders: &[&str]| source.rsplit('/').skip(1).any(|folder| folders.contains(&folder));
        let kinds = [
            (!self.has_code(), "an interface or an abstract contract"),
            (Self::is_dependency(&source), "a dependency"),
            (source.ends_with(".t.sol") || is_in(&["test", "tests"]), "a test"),
            (source.ends_with(".s.sol") || is_in(&["script", "scripts"]), "a script"),
            (name.starts_with("Mock") || name.ends_with("Mock") || is_in(&["mock", "mocks"]), "a mock"),
        ];
        kinds.into_iter().find_map(|(is_one, kind)| is_one.then_some(kind))
    }
}

/// Hardhat writes code as hex text, and Foundry as an object that holds it.
pub(super) fn code(json: &RawValue) -> serde_json::Result<CompactBytecode> {
    if json.get().starts_with('{') {
        return serde_json::from_str(json.get());
    }
    let object: BytecodeObject = serde_json::from_str(json.get())?;
    Ok(CompactBytecode { object, ..CompactBytecode::empty() })
}

pub(super) fn bytes(code: &BytecodeObject) -> Result<Bytes, FromHexError> {
    match code {
        BytecodeObject::Bytecode(bytes) => Ok(bytes.clone()),
        BytecodeObject::Unlinked(text) => unlinked(text),
    }
}

/// Decodes solc's hex, with zeros for its library placeholders.
pub fn unlinked(code: &str) -> Result<Bytes, FromHexError> {
    static PLACEHOLDER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"__\$[0-9a-fA-F]{34}\$__").expect("it is valid"));
    PLACEHOLDER.replace_all(code, "0".repeat(40)).parse()
}
