//! From an `Authorization` header to a caller. A bad credential is refused; it never counts as none.
//!
//! Each request is held to the configuration file and the chain as they now stand, so access that is taken away ends
//! at once. While the file cannot be read, no credential is accepted.

mod spent;
#[cfg(test)]
mod tests;

use alloy::primitives::Address;
use foga_chain::standards::account::ICellAccount;
use foga_client::envelope::{self, Audience, Binding, Envelope, EnvelopeError};
use foga_client::{ANONYMOUS, ApiKey};
use serde::Serialize;

use crate::config::{Config, DefaultGrant, Identity};
use crate::{Caller, Cell, Entrance, Level, NodeError, Visibility};

/// A caller, and how it proved who it is.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub caller: Caller,
    pub via: Via,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Via {
    Anonymous,
    Key,
    Signature,
}

#[derive(Debug, thiserror::Error)]
pub enum AuthError {
    #[error("send one Authorization header, with the scheme Bearer or {}", envelope::SCHEME)]
    Scheme,
    #[error("unknown API key")]
    Key,
    #[error("this API key has expired")]
    Expired,
    #[error("signature refused: {0}")]
    Envelope(#[from] EnvelopeError),
    #[error("this cell grants nothing to this signer")]
    NoGrant,
    #[error(transparent)]
    Node(#[from] NodeError),
}

/// Makes the table of spent envelopes.
pub fn prepare(cell: &Cell) -> Result<(), NodeError> {
    cell.store.with(|db| spent::create(db))
}

/// Names the sender of `request`, which came to the node of `urls`. A Request envelope is spent here, whatever
/// becomes of the call.
pub async fn identify(
    cell: &Cell,
    authorization: Option<&str>,
    urls: &[String],
    request: &Binding,
) -> Result<Visitor, AuthError> {
    let Some(header) = authorization else {
        return Ok(visitor(ANONYMOUS.to_owned(), Via::Anonymous, (Level::Build, Visibility::Public)));
    };
    match header.trim().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("Bearer") => key_holder(cell, token.trim()),
        Some((scheme, token)) if scheme.eq_ignore_ascii_case(envelope::SCHEME) => {
            signer(cell, &Envelope::decode(token.trim())?, urls, request).await
        }
        _ => Err(AuthError::Scheme),
    }
}

type Grant = (Level, Visibility);

fn visitor(id: String, via: Via, (level, visibility): Grant) -> Visitor {
    Visitor { caller: Caller::new(id, Entrance::Http, level, visibility), via }
}

fn key_holder(cell: &Cell, token: &str) -> Result<Visitor, AuthError> {
    let key = ApiKey::parse(token).ok_or(AuthError::Key)?;
    let config = cell.current_config()?;
    let entry = config.access.keys.iter().find(|entry| entry.id == key.id() && key.has_hash(entry.sha256.0));
    let entry = entry.ok_or(AuthError::Key)?;
    if entry.has_expired() {
        return Err(AuthError::Expired);
    }
    let caller = Caller::new(&entry.id, Entrance::Http, entry.level, entry.visibility);
    Ok(Visitor { caller: Caller { scopes: entry.granted_scopes(), ..caller }, via: Via::Key })
}

async fn signer(cell: &Cell, envelope: &Envelope, urls: &[String], request: &Binding) -> Result<Visitor, AuthError> {
    let now = envelope::now();
    envelope.verify(Audience { chain_id: cell.chain.id(), account: cell.account()? }, urls, request, now)?;
    let bound = envelope.claims.request.is_some();
    if bound && !cell.store.with(|db| spent::spend(db, envelope, now))? {
        return Err(EnvelopeError::Spent.into());
    }
    let config = cell.current_config()?;
    let (mut level, visibility) = grant(cell, &config, envelope).await?.ok_or(AuthError::NoGrant)?;
    if !bound && config.access.signers.acts_need_request_binding {
        level = level.min(Level::Build);
    }
    Ok(visitor(envelope.signer.to_string(), Via::Signature, (level, visibility)))
}

/// The first rule of the signers policy that names this signer.
async fn grant(cell: &Cell, config: &Config, envelope: &Envelope) -> Result<Option<Grant>, NodeError> {
    let (policy, signer) = (&config.access.signers, envelope.signer);
    let admitted = format!("access.role.{signer}");
    if has_role(cell, &config.identity, signer).await? {
        cell.store.settle_fact(&admitted, true)?;
        return Ok(Some((Level::Act, Visibility::Operator)));
    }
    if let Some(entry) = policy.allow.iter().find(|entry| entry.address.is_some_and(|address| address.0 == signer)) {
        return Ok(Some((entry.level, entry.visibility)));
    }
    // As a mere signer, a replaced key would still see its own jobs, and the answers in them.
    if cell.store.fact(&admitted)? == Some(true) {
        return Ok(None);
    }
    if let Some(agent) = envelope.agent_id()
        && let Some(entry) = policy.allow.iter().find(|entry| entry.agent_id.is_some_and(|id| id.0 == agent))
        && cell.controls_agent(signer, agent).await?
    {
        return Ok(Some((entry.level, entry.visibility)));
    }
    if let Some(standing) = &policy.standing
        && cell.has_standing(signer, standing.min_level.0 as u8).await?
    {
        return Ok(Some((standing.level, standing.visibility)));
    }
    Ok(match policy.default {
        DefaultGrant::None => None,
        DefaultGrant::Read => Some((Level::Read, Visibility::Caller)),
        DefaultGrant::Build => Some((Level::Build, Visibility::Caller)),
    })
}

/// Whether the configuration names this signer as the operator or the owner, and the chain agrees.
async fn has_role(cell: &Cell, identity: &Identity, signer: Address) -> Result<bool, NodeError> {
    if signer == identity.operator.0 && cell.operator(cell.chain.head().await?.time).await? == Some(signer) {
        return Ok(true);
    }
    Ok(signer == identity.owner.0 && cell.view(cell.account()?, ICellAccount::ownerCall).await? == signer)
}
