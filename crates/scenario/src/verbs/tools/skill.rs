//! The verb `skill`.

use std::collections::{BTreeMap, BTreeSet};

use alloy::primitives::{B256, Bytes, U64};
use foga_chain::builtin;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value as Json;

use super::rules::{Hex, Unsigned};

/// Path to text.
pub type Texts = BTreeMap<String, String>;
/// A file's new text, or null to remove it.
pub type Edits = BTreeMap<String, Option<String>>;

/// Packs, verifies or runs a skill.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    #[serde(rename = "skill")]
    pub form: Form,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Form {
    Pack(Pack),
    Verify(Verify),
    Run(Run),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub pack: Source,
    #[serde(default)]
    pub edit: Edits,
    /// The packageHash of the version before.
    #[schemars(with = "Option<Hex<32>>")]
    pub prev: Option<B256>,
    pub primary: Option<String>,
    /// False packs even what breaks a rule.
    pub check: Option<bool>,
}

/// A built-in skill's name, one of your own, or a mapping of paths to texts.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Source {
    #[schemars(schema_with = "builtin_skill")]
    Builtin(String),
    Own(Own),
    Written(Texts),
}

/// A built-in skill's name, or one of your own.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Named {
    #[schemars(schema_with = "builtin_skill")]
    Builtin(String),
    Own(Own),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Own {
    /// The name of a package in the folder that `foga run --skills` names.
    pub own: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Verify {
    pub verify: Packed,
    pub against: Binding,
    #[schemars(with = "Option<Hex<32>>")]
    pub prev: Option<B256>,
    #[serde(default)]
    pub edit: Edits,
}

/// What `pack` yields.
#[derive(Deserialize, JsonSchema)]
pub struct Packed {
    #[schemars(with = "Hex")]
    pub root: Bytes,
    pub files: Texts,
    /// The files that are not UTF-8.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Hex>")]
    pub binaries: BTreeMap<String, Bytes>,
}

/// What `skillOf` returns.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Binding {
    #[schemars(with = "Hex<32>")]
    pub md_hash: B256,
    #[schemars(with = "Hex<32>")]
    pub package_hash: B256,
    #[schemars(with = "Unsigned<64>")]
    pub version: U64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub run: Named,
    pub input: Json,
}

fn builtin_skill(_: &mut SchemaGenerator) -> Schema {
    let files = builtin::scenarios("skills");
    let names: BTreeSet<&str> = files.iter().filter_map(|(path, _)| path.split('/').nth(1)).collect();
    json_schema!({ "type": "string", "enum": names })
}

impl Skill {
    pub(super) const YIELDS: &[&str] = &[
        "mdHash",
        "packageHash",
        "root",
        "files",
        "binaries",
        "manifest",
        "valid",
        "rule",
        "problem",
        "answer",
        "answerHash",
        "report",
    ];
}
