//! The four documents that the chain commits to: what it holds, what differs, and the calls that mend it.

use std::time::Duration;

use alloy::primitives::{Address, B256, U256};
use foga_chain::standards::encoding::{content_hash, data_uri, from_data_uri, jcs, stringify};
use foga_chain::standards::erc8004::{IERC721, IIdentityRegistry};
use foga_chain::standards::erc8434::IAIDRegistry;
use foga_chain::standards::erc8444::{IARDRegistry, Kind, descriptor_hash};
use foga_chain::standards::erc8454::IUnitRegistry;
use foga_chain::standards::wire::Hex32;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::forms::REGISTRATION_PATH;
use super::{Documents, SIZE_LIMIT};
use crate::cell::KeyedCall;
use crate::{Cell, NodeError};

pub const STEPS: [&str; 4] = ["identity-uri", "aid-document", "ard-descriptor", "unit-version"];

/// Each is null where the cell has no such commitment.
#[derive(Serialize, JsonSchema)]
pub struct OnChain {
    #[serde(rename = "agentURI")]
    agent_uri: Option<String>,
    aid: Option<AidCommitment>,
    ard: Option<RecordCommitment>,
    unit: Option<UnitCommitment>,
}

#[derive(Serialize, JsonSchema)]
struct AidCommitment {
    uri: String,
    digest: Hex32,
}

#[derive(Serialize, JsonSchema)]
struct RecordCommitment {
    #[serde(rename = "descriptorHash")]
    hash: Hex32,
    #[serde(rename = "descriptorURI")]
    uri: String,
    #[serde(skip)]
    urn: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct UnitCommitment {
    version: u32,
    boundary_hash: Hex32,
}

/// Whether one commitment is that of the built document.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ReadBack {
    pub commitment: String,
    /// Null where that cannot be told without fetching a URL.
    pub ok: Option<bool>,
    pub detail: String,
}

impl ReadBack {
    fn new(commitment: &str, ok: Option<bool>, detail: impl Into<String>) -> Self {
        Self { commitment: commitment.into(), ok, detail: detail.into() }
    }

    fn compared(commitment: &str, found: Option<B256>, built: B256) -> Self {
        match found {
            Some(found) if found == built => Self::new(commitment, Some(true), built.to_string()),
            Some(found) => Self::new(commitment, Some(false), format!("{found}, but the built one hashes to {built}")),
            None => Self::new(commitment, Some(false), "nothing is committed"),
        }
    }
}

const AGENT_URI: &str = "ERC-8004 agentURI";

impl OnChain {
    pub async fn read(cell: &Cell) -> Result<Self, NodeError> {
        let (identity, contracts) = (cell.config().identity.clone(), cell.contracts);
        let aid = cell.view(contracts.anchors, IAIDRegistry::documentURICall { anchor: cell.account()? }).await?;
        let aid = (!aid.digest.is_zero()).then_some(AidCommitment { uri: aid.uri, digest: Hex32(aid.digest) });
        let mut found = Self { agent_uri: None, aid, ard: None, unit: None };
        if let Some(agent) = identity.agent_id {
            found.agent_uri = cell.try_view(contracts.identities, IERC721::tokenURICall { tokenId: agent.0 }).await?;
        }
        if let Some(id) = identity.record_id {
            let record = cell.view(contracts.records, IARDRegistry::recordOfCall { recordId: id.0 }).await?;
            found.ard = Some(RecordCommitment {
                hash: Hex32(record.descriptorHash),
                uri: record.descriptorURI,
                urn: record.urn,
            });
        }
        if let Some(id) = identity.unit_id {
            let version = cell.view(contracts.units, IUnitRegistry::latestVersionCall { unitId: id.0 }).await?;
            let latest = cell.view(contracts.units, IUnitRegistry::versionOfCall { unitId: id.0, version }).await?;
            found.unit = Some(UnitCommitment { version, boundary_hash: Hex32(latest.boundaryHash) });
        }
        Ok(found)
    }

    /// The steps after which the chain commits to these documents.
    pub fn differing(&self, cell: &Cell, documents: &Documents) -> Result<Vec<KeyedCall>, NodeError> {
        let (identity, contracts, account) = (&cell.config().identity, cell.contracts, cell.account()?);
        let [_, aid, descriptor, unit, ..] = &documents.all;
        let (agent_uri, aid_uri) = documents.uris();
        let mut steps = Vec::new();
        if let Some(agent) = identity.agent_id.filter(|_| self.agent_uri.as_ref() != Some(&agent_uri)) {
            let call = IIdentityRegistry::setAgentURICall { agentId: agent.0, newURI: agent_uri };
            steps.push(KeyedCall::of(account, STEPS[0], contracts.identities, call));
        }
        let digest = content_hash(aid);
        if self.aid.as_ref().is_none_or(|found| found.uri != aid_uri || found.digest.0 != digest) {
            let call = IAIDRegistry::setDocumentURICall { uri: aid_uri, digest };
            steps.push(KeyedCall::of(account, STEPS[1], contracts.anchors, call));
        }
        let IARDRegistry::registerCall { descriptorHash: hash, descriptorURI: uri, urn, .. } =
            record(Kind::Agent, account, U256::ZERO, descriptor);
        let stale = self.ard.as_ref().is_some_and(|found| found.hash.0 != hash || found.urn != urn);
        if let Some(id) = identity.record_id.filter(|_| stale) {
            let call =
                IARDRegistry::updateDescriptorCall { recordId: id.0, descriptorHash: hash, descriptorURI: uri, urn };
            steps.push(KeyedCall::of(account, STEPS[2], contracts.records, call));
        }
        let IUnitRegistry::registerUnitCall { boundaryHash: hash, descriptorURI: uri, contains, .. } =
            self::unit(account, unit);
        let stale = self.unit.as_ref().is_some_and(|found| found.boundary_hash.0 != hash);
        if let Some(id) = identity.unit_id.filter(|_| stale) {
            let call =
                IUnitRegistry::publishVersionCall { unitId: id.0, boundaryHash: hash, descriptorURI: uri, contains };
            steps.push(KeyedCall::of(account, STEPS[3], contracts.units, call));
        }
        Ok(steps)
    }

    pub fn read_back(&self, documents: &Documents) -> Vec<ReadBack> {
        let [registration, aid, descriptor, unit, ..] = &documents.all;
        let agent = match &self.agent_uri {
            Some(uri) if *uri == documents.uris().0 && !uri.starts_with("data:") => {
                ReadBack::new(AGENT_URI, None, format!("{uri} was not fetched"))
            }
            Some(uri) if !uri.starts_with("data:") => ReadBack::new(AGENT_URI, Some(false), "it is another URL"),
            uri => {
                let found = uri.as_deref().and_then(from_data_uri);
                ReadBack::compared(AGENT_URI, found.as_ref().map(content_hash), content_hash(registration))
            }
        };
        vec![
            agent,
            ReadBack::compared("ERC-8434 documentURI", self.aid.as_ref().map(|aid| aid.digest.0), content_hash(aid)),
            ReadBack::compared(
                "ERC-8444 descriptor",
                self.ard.as_ref().map(|ard| ard.hash.0),
                descriptor_hash(descriptor),
            ),
            ReadBack::compared(
                "ERC-8454 unit version",
                self.unit.as_ref().map(|unit| unit.boundary_hash.0),
                content_hash(unit),
            ),
        ]
    }

    /// [`OnChain::read_back`], fetching the committed URLs that are the cell's own.
    pub async fn read_back_fetching(&self, documents: &Documents) -> Vec<ReadBack> {
        let (mut rows, (agent_uri, aid_uri)) = (self.read_back(documents), documents.uris());
        if rows[0].ok.is_none() {
            rows[0] = fetched(AGENT_URI, &agent_uri, &documents.all[0]).await;
        }
        if !aid_uri.starts_with("data:") && self.aid.as_ref().is_some_and(|aid| aid.uri == aid_uri) {
            rows.insert(2, fetched("ERC-8434 document content", &aid_uri, &documents.all[1]).await);
        }
        rows
    }
}

async fn fetched(commitment: &str, url: &str, built: &Value) -> ReadBack {
    let body = async {
        let client = foga_chain::web::client([url]).timeout(Duration::from_secs(5)).build()?;
        let (mut response, mut body) = (client.get(url).send().await?.error_for_status()?, Vec::new());
        while let Some(chunk) = response.chunk().await?.filter(|_| (body.len() as u64) < SIZE_LIMIT) {
            body.extend(chunk);
        }
        Ok::<_, reqwest::Error>(body)
    };
    match body.await.map(|body| serde_json::from_slice(&body)) {
        Ok(Ok(served)) => ReadBack::compared(commitment, Some(content_hash(&served)), content_hash(built)),
        Ok(Err(_)) => ReadBack::new(commitment, Some(false), format!("{url} does not serve JSON")),
        Err(error) => ReadBack::new(commitment, None, format!("not fetched: {error}")),
    }
}

impl Documents {
    /// The URIs of the registration and of the AID document: under the public URL, or else the documents themselves.
    fn uris(&self) -> (String, String) {
        match &self.manifest.public_url {
            Some(base) => {
                (base.join(REGISTRATION_PATH).to_string(), base.join("/documents/aid-document.json").to_string())
            }
            None => (data_uri(&stringify(&self.all[0])), data_uri(&jcs(&self.all[1]))),
        }
    }
}

/// The call that registers a descriptor.
pub fn record(kind: Kind, target: Address, id: U256, descriptor: &Value) -> IARDRegistry::registerCall {
    IARDRegistry::registerCall {
        kind: kind.id(),
        target,
        id,
        descriptorHash: descriptor_hash(descriptor),
        descriptorURI: data_uri(&stringify(descriptor)),
        urn: descriptor["identifier"].as_str().unwrap_or_default().to_owned(),
    }
}

/// The call that registers a unit's definition.
pub fn unit(controller: Address, definition: &Value) -> IUnitRegistry::registerUnitCall {
    let (hash, uri) = (content_hash(definition), data_uri(&jcs(definition)));
    IUnitRegistry::registerUnitCall { controller, boundaryHash: hash, descriptorURI: uri, contains: Vec::new() }
}
