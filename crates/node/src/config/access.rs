//! Who may call over HTTP, and at what level.

use std::fmt;

use foga_chain::standards::wire::{Addr, Hex32, Int, Text, Uint};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Level, Scope, Visibility};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Access {
    pub keys: Vec<ApiKey>,
    pub signers: Signers,
}

/// An API key, by the SHA-256 of its whole text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApiKey {
    pub id: String,
    pub sha256: Hex32,
    #[serde(default = "act")]
    pub level: Level,
    #[serde(default = "caller")]
    pub visibility: Visibility,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Text<0, 200>>,
    /// The acts that are open to it; work, spend and upkeep if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scopes: Option<Vec<Scope>>,
    /// When it stops working, such as 2027-01-31T00:00:00Z.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub expires_at: Option<Timestamp>,
}

impl ApiKey {
    /// The entry that lets `key` in.
    pub fn admitting(key: &foga_client::ApiKey, level: Level, visibility: Visibility, scopes: &[Scope]) -> Self {
        let (id, sha256, scopes) = (key.id().to_owned(), Hex32(key.hash()), Some(scopes.into()));
        Self { id, sha256, level, visibility, note: None, scopes, expires_at: None }
    }

    pub fn granted_scopes(&self) -> Vec<Scope> {
        self.scopes.clone().unwrap_or_else(|| Scope::ACTING.into())
    }

    pub fn has_expired(&self) -> bool {
        self.expires_at.is_some_and(|end| end <= Timestamp::now())
    }
}

/// What a wallet's signature grants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Signers {
    pub default: DefaultGrant,
    pub allow: Vec<AllowedSigner>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<StandingGrant>,
    /// Whether an act needs a signature over that very request.
    pub acts_need_request_binding: bool,
}

impl Default for Signers {
    fn default() -> Self {
        Self { default: DefaultGrant::Build, allow: Vec::new(), standing: None, acts_need_request_binding: true }
    }
}

/// What a signer gets when nothing else names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DefaultGrant {
    None,
    Read,
    Build,
}

/// A signer named by its address, or by the ERC-8004 agent that it controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AllowedSigner {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<Addr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<Uint>,
    #[serde(default = "act")]
    pub level: Level,
    #[serde(default = "caller")]
    pub visibility: Visibility,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Text<0, 200>>,
}

impl fmt::Display for AllowedSigner {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.address {
            Some(address) => address.fmt(formatter),
            None => write!(formatter, "agent {}", self.agent_id.unwrap_or_default()),
        }
    }
}

/// What a signer gets for its standing under `identity.standing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StandingGrant {
    pub min_level: Int<1, 255>,
    #[serde(default = "act")]
    pub level: Level,
    #[serde(default = "caller")]
    pub visibility: Visibility,
}

fn act() -> Level {
    Level::Act
}

fn caller() -> Visibility {
    Visibility::Caller
}

impl Access {
    /// The rules that span fields.
    pub(super) fn check(&self) -> Result<(), String> {
        for (index, key) in self.keys.iter().enumerate() {
            let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte);
            if !(1..=64).contains(&key.id.len()) || !key.id.bytes().all(allowed) {
                return Err(format!("access.keys[{index}].id: expected 1 to 64 of A-Z a-z 0-9 _ . -"));
            }
        }
        let Signers { allow, standing, .. } = &self.signers;
        if let Some(index) = allow.iter().position(|entry| entry.address.is_none() && entry.agent_id.is_none()) {
            return Err(format!("access.signers.allow[{index}]: expected an address or an agentId"));
        }
        let mut levels = (self.keys.iter().map(|key| key.level))
            .chain(allow.iter().map(|entry| entry.level))
            .chain(standing.iter().map(|entry| entry.level));
        if levels.any(|level| level == Level::Admin) {
            return Err("access: level admin is never granted over the network; use read, build or act".into());
        }
        Ok(())
    }
}
