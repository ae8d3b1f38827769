//! What the chain says of an address: its roles, liveness, safety and standing.

use alloy::primitives::{Address, B256, U256};
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::shorten;
use foga_chain::standards::erc8004::{IERC721, IIdentityRegistry};
use foga_chain::standards::erc8419::{IKYARegistry, subject};
use foga_chain::standards::erc8434::{IAIDRegistry, State};
use foga_chain::standards::erc8444::IARDRegistry;
use foga_chain::standards::erc8468::{BindingState, IBindingRegistry, Safety};
use foga_chain::standards::wire::{Addr, Hex32};
use schemars::JsonSchema;
use serde::Serialize;

use super::Cell;
use crate::NodeError;
use crate::config::Standing;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Roles {
    pub owner: Addr,
    pub operator: Addr,
    pub guardian: Addr,
    pub account_version: u8,
}

/// An address in one ERC-8434 registry.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Anchor {
    pub registry: Addr,
    pub state: State,
    pub last_seen: u64,
    /// Seconds after `lastSeen` for which it stays active.
    pub window: u64,
}

/// The best ERC-8419 assertion about an address; level 0 if there is none.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Assertion {
    pub scheme_id: Hex32,
    pub level: u8,
    pub expires_at: u64,
    pub assertion_id: Hex32,
}

/// An ERC-8444 discovery record.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub record_id: Hex32,
    /// 1 active, 2 suspended, 3 retired.
    pub status: u8,
    pub backed: bool,
    /// Cut short after 200 characters.
    #[serde(rename = "descriptorURI")]
    pub descriptor_uri: String,
}

fn unknown_code(what: &str) -> NodeError {
    NodeError::Invalid(format!("the chain gave a {what} that the standard does not define"))
}

impl Cell {
    /// `None` if the address is no cell account.
    pub async fn roles(&self, account: Address) -> Result<Option<Roles>, NodeError> {
        let views = self.chain.views();
        let (owner, operator, guardian, version) = tokio::try_join!(
            views.try_view(account, ICellAccount::ownerCall),
            views.try_view(account, ICellAccount::operatorCall),
            views.try_view(account, ICellAccount::guardianCall),
            views.try_view(account, ICellAccount::ACCOUNT_VERSIONCall),
        )?;
        let [Some(owner), Some(operator), Some(guardian)] = [owner, operator, guardian].map(|role| role.map(Addr))
        else {
            return Ok(None);
        };
        // The first revision does not say that it is one.
        Ok(Some(Roles { owner, operator, guardian, account_version: version.unwrap_or(1) }))
    }

    /// Who may act for the account at a time of the chain; `None` once the role has run out.
    pub async fn operator(&self, now: u64) -> Result<Option<Address>, NodeError> {
        let (account, views) = (self.account()?, self.chain.views());
        let (operator, until) = tokio::try_join!(
            views.view(account, ICellAccount::operatorCall),
            views.view(account, ICellAccount::operatorValidUntilCall),
        )?;
        Ok((until == 0 || now <= until).then_some(operator))
    }

    pub async fn anchor(&self, registry: Address, anchor: Address) -> Result<Anchor, NodeError> {
        let views = self.chain.views();
        let (state, last_seen, window) = tokio::try_join!(
            views.view(registry, IAIDRegistry::stateCall { anchor }),
            views.view(registry, IAIDRegistry::lastSeenCall { anchor }),
            views.view(registry, IAIDRegistry::livenessWindowCall { anchor }),
        )?;
        let state = State::from_code(state).ok_or_else(|| unknown_code("liveness state"))?;
        Ok(Anchor { registry: Addr(registry), state, last_seen, window })
    }

    pub async fn anchors(&self, anchor: Address) -> Result<Vec<Anchor>, NodeError> {
        let registries = self.contracts.anchor_registries().into_iter();
        futures::future::try_join_all(registries.map(|registry| self.anchor(registry, anchor))).await
    }

    /// The cell in the registry that its account consults.
    pub async fn own_anchor(&self) -> Result<Anchor, NodeError> {
        self.anchor(self.contracts.anchors, self.account()?).await
    }

    /// `None` if the address is no cell account, or presents no binding.
    pub async fn safety(&self, account: Address) -> Result<Option<Safety>, NodeError> {
        let Some(status) = self.try_view(account, ICellAccount::statusCall).await? else { return Ok(None) };
        let safety = Safety::from_codes(status.verdict, &status.reasons, status.restrictions);
        safety.map(Some).ok_or_else(|| unknown_code("safety verdict"))
    }

    /// An account that cannot give its verdict is taken to be of unknown safety.
    pub async fn own_safety(&self) -> Result<Safety, NodeError> {
        Ok(self.safety(self.account()?).await?.unwrap_or(Safety::UNKNOWN))
    }

    /// `None` if there is no such binding.
    pub async fn binding(&self, id: B256) -> Result<Option<(BindingState, IBindingRegistry::Binding)>, NodeError> {
        let binding = self.try_view(self.contracts.bindings, IBindingRegistry::bindingOfCall { bindingId: id }).await?;
        Ok(binding.and_then(|binding| Some((BindingState::from_code(binding.state)?, binding))))
    }

    pub async fn assertion(&self, address: Address, under: &Standing) -> Result<Assertion, NodeError> {
        let (subject, issuers) = (subject(self.world.chain_id, address), addresses(&under.issuers));
        let call = IKYARegistry::resolveCall { subject, schemeId: under.scheme_id.0, issuers };
        let best = self.view(self.contracts.standing, call).await?;
        let assertion_id = Hex32(best.assertionId);
        Ok(Assertion { scheme_id: under.scheme_id, level: best.level, expires_at: best.expiresAt, assertion_id })
    }

    /// The assertion under the cell's own scheme and issuers, if it names any.
    pub async fn standing(&self, address: Address) -> Result<Option<Assertion>, NodeError> {
        match &self.config().identity.standing {
            Some(standing) => self.assertion(address, standing).await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn meets(&self, address: Address, under: &Standing, level: u8) -> Result<bool, NodeError> {
        let (subject, issuers) = (subject(self.world.chain_id, address), addresses(&under.issuers));
        let call = IKYARegistry::checkCall { subject, schemeId: under.scheme_id.0, minLevel: level, issuers };
        Ok(self.try_view(self.contracts.standing, call).await? == Some(true))
    }

    /// Whether an address reaches a level under the cell's own scheme. Without one, nobody does.
    pub async fn has_standing(&self, address: Address, level: u8) -> Result<bool, NodeError> {
        match &self.config().identity.standing {
            Some(standing) => self.meets(address, standing, level).await,
            None => Ok(false),
        }
    }

    /// The record of a token, or with id 0 of an account.
    pub async fn record(&self, target: Address, id: U256) -> Result<Option<Record>, NodeError> {
        let registry = self.contracts.records;
        let id = self.view(registry, IARDRegistry::recordIdOfCall { target, id }).await?;
        let record = self.try_view(registry, IARDRegistry::recordOfCall { recordId: id }).await?;
        let Some(record) = record.filter(|record| !record.kind.is_zero()) else { return Ok(None) };
        let backed = self.try_view(registry, IARDRegistry::backedCall { recordId: id }).await? == Some(true);
        let descriptor_uri = shorten(&record.descriptorURI, 200);
        Ok(Some(Record { record_id: Hex32(id), status: record.status, backed, descriptor_uri }))
    }

    /// The owner of an ERC-721 token; `None` if it does not exist.
    pub async fn owner_of(&self, token: Address, id: U256) -> Result<Option<Address>, NodeError> {
        self.try_view(token, IERC721::ownerOfCall { tokenId: id }).await
    }

    /// Whether an address is an ERC-8004 agent's owner or its wallet.
    pub async fn controls_agent(&self, address: Address, agent: U256) -> Result<bool, NodeError> {
        let registry = self.contracts.identities;
        let wallet = self.try_view(registry, IIdentityRegistry::getAgentWalletCall { agentId: agent });
        let (owner, wallet) = tokio::try_join!(self.owner_of(registry, agent), wallet)?;
        Ok([owner, wallet].contains(&Some(address)))
    }
}

fn addresses(written: &[Addr]) -> Vec<Address> {
    written.iter().map(|address| address.0).collect()
}
