//! The twelve roles of a scenario, and their keys.

use std::path::{Path, PathBuf};

use alloy::primitives::{B256, keccak256};
use alloy::signers::local::{MnemonicBuilder, PrivateKeySigner};

use super::WorldError;
use crate::chain::{ForkPoint, funded_keys};
use crate::files::{self, FileError};
use crate::key_file::KeyFile;

/// Role `i` is account `m/44'/60'/0'/0/i` of one phrase.
pub const ROLES: [&str; 12] =
    ["W", "G", "owner.A", "owner.B", "owner.C", "operator.A", "operator.B", "operator.C", "E", "J1", "J2", "J3"];

const PHRASE_LIMIT: u64 = 4096;

#[derive(Clone)]
pub struct Roles(Vec<PrivateKeySigner>);

impl Roles {
    /// The accounts that a dev chain funds. Everyone has their keys.
    pub fn dev() -> Self {
        Self::funded(None)
    }

    /// [`Roles::dev`]; or the fresh accounts that a fork funds, whose keys anyone can derive.
    pub fn funded(fork: Option<ForkPoint>) -> Self {
        Self(funded_keys(fork))
    }

    /// Keys that follow from a secret, and from which it does not.
    pub fn derived(secret: B256) -> Result<Self, WorldError> {
        let key = |role: &str| PrivateKeySigner::from_bytes(&keccak256([&secret[..], role.as_bytes()].concat()));
        let keys = ROLES.into_iter().map(key).collect::<Result<_, _>>();
        keys.map(Self).map_err(|cause| WorldError::Invalid(cause.to_string()))
    }

    /// Whether the user has a phrase, valid or not.
    pub fn are_set_up() -> bool {
        variable("FOGA_MNEMONIC").or(variable("FOGA_MNEMONIC_FILE")).is_some() || Self::phrase_file().exists()
    }

    /// The words may be in either case, with any white space between them.
    pub fn from_phrase(phrase: &str) -> Result<Self, WorldError> {
        let words: Vec<String> = phrase.split_whitespace().map(str::to_lowercase).collect();
        // The library's error quotes the phrase.
        let invalid = |_| WorldError::Invalid(format!("these {} words are not a valid BIP-39 phrase", words.len()));
        let parent = MnemonicBuilder::from_phrase(words.join(" ")).build_parent_key().map_err(invalid)?;
        parent.children().take(ROLES.len()).collect::<Result<_, _>>().map(Self).map_err(invalid)
    }

    /// The phrase in `FOGA_MNEMONIC`, or else in [`Roles::phrase_file`]. `FOGA_KEY_<ROLE>[_FILE]` replaces one key.
    pub fn from_env() -> Result<Self, WorldError> {
        let mut roles = match (variable("FOGA_MNEMONIC"), variable("FOGA_MNEMONIC_FILE")) {
            (Some(_), Some(_)) => {
                return Err(WorldError::Invalid("set FOGA_MNEMONIC or FOGA_MNEMONIC_FILE, not both".to_owned()));
            }
            (Some(phrase), None) => {
                Self::from_phrase(&phrase).map_err(|cause| WorldError::Invalid(format!("FOGA_MNEMONIC: {cause}")))?
            }
            (None, _) => Self::from_file(&Self::phrase_file())?,
        };
        for (role, key) in ROLES.iter().zip(&mut roles.0) {
            if let Some(own) = key_from_env(&format!("FOGA_KEY_{}", role.to_uppercase().replace('.', "_")))? {
                *key = own;
            }
        }
        Ok(roles)
    }

    /// `FOGA_MNEMONIC_FILE`, or `genesis.mnemonic` in `FOGA_HOME`, which is `~/.foga` unless set.
    pub fn phrase_file() -> PathBuf {
        let home =
            || variable("FOGA_HOME").map_or_else(|| std::env::home_dir().unwrap_or_default().join(".foga"), Into::into);
        variable("FOGA_MNEMONIC_FILE").map_or_else(|| home().join("genesis.mnemonic"), Into::into)
    }

    pub fn from_file(path: &Path) -> Result<Self, FileError> {
        let advice = "make a phrase with `foga keys new`, or set FOGA_MNEMONIC";
        let metadata = std::fs::metadata(path).map_err(|error| FileError::new(path, format!("{error}; {advice}")))?;
        if crate::unix::is_shared(&metadata) {
            return Err(FileError::new(path, "other users can read it; run chmod 600 on it"));
        }
        Self::from_phrase(&files::read_text(path, PHRASE_LIMIT)?).map_err(|cause| FileError::new(path, cause))
    }

    pub fn get(&self, role: &str) -> Option<&PrivateKeySigner> {
        self.iter().find(|(name, _)| *name == role).map(|(_, key)| key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &PrivateKeySigner)> {
        ROLES.into_iter().zip(&self.0)
    }

    /// W, which deploys the world and funds the others.
    pub fn treasury(&self) -> &PrivateKeySigner {
        &self.0[0]
    }
}

/// The private key in an environment variable, or in the key file whose path `<name>_FILE` holds.
pub fn key_from_env(name: &str) -> Result<Option<PrivateKeySigner>, WorldError> {
    let key = match (variable(name), variable(&format!("{name}_FILE"))) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => Err(format!("{name} and {name}_FILE are both set; keep one")),
        (Some(key), None) => {
            key.trim().parse().map_err(|_| format!("{name} is not a private key: 0x and 64 hex digits"))
        }
        // The path stays out of the message, in case the key itself was put there by mistake.
        (None, Some(path)) => {
            key_in(Path::new(&path)).map_err(|error| format!("the file in {name}_FILE: {}", error.cause))
        }
    };
    key.map(Some).map_err(WorldError::Invalid)
}

fn key_in(path: &Path) -> Result<PrivateKeySigner, FileError> {
    let file = KeyFile::read(path)?;
    if !file.is_encrypted() && path.metadata().is_ok_and(|metadata| crate::unix::is_shared(&metadata)) {
        return Err(FileError::new(path, "other users can read it; run chmod 600 on it"));
    }
    file.unlock()
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}
