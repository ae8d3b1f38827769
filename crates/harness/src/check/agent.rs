//! A published ERC-8004 agent: its URI, the file behind it, and the endpoints in that.

use alloy::primitives::{Address, U256};
use foga_chain::standards::encoding::account_ref;
use foga_chain::standards::erc8004::IERC721;
use foga_chain::{Chain, ChainError};
use foga_scenario::documents::Syntax;
use futures::future::join_all;
use serde_json::Value;

use super::{CheckError, Fetcher, Given, Shortfall, a2a, mcp, rules};
use crate::doctor::{Assessment, Document};
use crate::evidence::{Row, Verdict};

const KIND: &str = "registration";
const RESOLVES: &str = "8004.file.resolves";
const ENDPOINTS: &str = "8004.file.endpoints";
/// A file must not make us a cannon.
const MOST_ENDPOINTS: usize = 8;
/// In characters, of a stranger's URI in a report.
const LONGEST_URI: usize = 200;

#[derive(Clone, Copy)]
pub struct Agent {
    pub registry: Address,
    pub id: U256,
}

impl Agent {
    pub async fn check(self, chain: &Chain, fetcher: &Fetcher) -> Result<Assessment, CheckError> {
        let (registry, block) = (account_ref(chain.id(), self.registry), chain.head().await?.number);
        let uri = self.uri(chain, block).await?;
        let source = format!("agent {} of {registry} at block {block}", self.id);
        let bytes = match uri.trim_start().chars().next() {
            None => Err(Shortfall::Unknown("the agent has no URI yet".into())),
            // The text advises against the file itself in the URI's place, and so allows it.
            Some('{') => Ok(uri.clone().into_bytes()),
            Some(_) => fetcher.fetch(&uri).await,
        };
        let (bytes, resolved) = match bytes {
            Ok(bytes) => (Some(bytes), Ok(shown(&uri))),
            Err(why) => (None, Err(why.at(&uri))),
        };
        let mut rows = vec![row(RESOLVES, "the agent's URI resolves", resolved)];
        if let Some(bytes) = &bytes {
            let given = Given::from([("agentRegistry".into(), registry), ("agentId".into(), self.id.to_string())]);
            rows.extend(rules::rows(KIND, bytes, given).await?);
            let file = Syntax::Json.read(bytes).map(|file| file.to_json()).unwrap_or_default();
            rows.extend(endpoints(&file, fetcher).await);
        }
        let mut assessment = Assessment::of_document(Document::new(&source, Some(KIND.into()), bytes.as_deref()), rows);
        if assessment.rows[0].verdict == Verdict::Pass && uri.starts_with("ipfs:") {
            assessment.notes.push("That the file has its CID is the gateway's word.".into());
        }
        Ok(assessment)
    }

    async fn uri(self, chain: &Chain, block: u64) -> Result<String, CheckError> {
        let Self { registry, id } = self;
        if chain.code(registry, Some(block)).await?.is_empty() {
            return Err(CheckError::Invalid(format!("chain {} has no contract at {registry}", chain.id())));
        }
        match chain.view(registry, &IERC721::tokenURICall { tokenId: id }, Some(block)).await {
            Err(ChainError::Reverted(_)) => Err(CheckError::Invalid(format!("{registry} has no agent {id}"))),
            answer => Ok(answer?),
        }
    }
}

async fn endpoints(file: &Value, fetcher: &Fetcher) -> Vec<Row> {
    let declared = file["services"].as_array().into_iter().flatten().filter_map(|service| {
        let name = service["name"].as_str()?;
        let protocol = ["MCP", "A2A"].into_iter().find(|protocol| protocol.eq_ignore_ascii_case(name))?;
        Some((protocol, service["endpoint"].as_str()?, service["version"].as_str()))
    });
    let declared = Vec::from_iter(declared);
    let calls =
        declared.iter().take(MOST_ENDPOINTS).zip(1..).map(|(&(protocol, endpoint, version), number)| async move {
            let outcome = match protocol {
                "MCP" => mcp::probe(fetcher.outside(), endpoint, version).await,
                _ => a2a::probe(fetcher, endpoint, version).await,
            };
            let check = format!("endpoint {number} answers {protocol} as declared");
            row(ENDPOINTS, &check, outcome.map_err(|why| why.at(endpoint)))
        });
    let mut rows = join_all(calls).await;
    if declared.len() > MOST_ENDPOINTS {
        let why = format!("only the first {MOST_ENDPOINTS} of {} are called", declared.len());
        rows.push(row(ENDPOINTS, "the other endpoints answer as declared", Err(Shortfall::Unknown(why))));
    }
    rows
}

fn row(proves: &str, check: &str, outcome: Result<String, Shortfall>) -> Row {
    Row { proves: vec![proves.to_owned()], ..super::row("agent", "ERC-8004", check, outcome) }
}

fn shown(uri: &str) -> String {
    foga_chain::standards::encoding::shorten(uri, LONGEST_URI)
}

impl Shortfall {
    /// Says which URI it is about.
    pub(super) fn at(mut self, uri: &str) -> Self {
        let (Self::Fail(why) | Self::Unknown(why) | Self::NotTested(why)) = &mut self;
        *why = format!("{:?}: {why}", shown(uri));
        self
    }
}
