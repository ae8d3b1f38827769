//! Which submissions there are, and have not been seen to end.

use std::collections::{BTreeMap, BTreeSet};

use alloy::primitives::{B256, U256, keccak256};
use alloy::sol_types::{SolEvent, SolValue};
use foga_chain::standards::encoding::{content_hash, from_data_uri};
use foga_chain::standards::erc8414::ITaskToken;
use foga_chain::{ChainError, LogQuery};

use super::{Court, Mandate};
use crate::NodeError;

/// How many blocks are scanned again with the new ones, for reorganisations and for logs that come late.
const OVERLAP: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CaseId {
    pub token: U256,
    pub submission: U256,
}

pub struct Case {
    pub id: CaseId,
    pub submission: ITaskToken::Submission,
    /// The content hash of the JSON that its `resultURI` holds, if it holds any.
    pub shown: Option<B256>,
}

impl Case {
    pub fn fingerprint(&self) -> B256 {
        let ITaskToken::Submission { fulfiller, resultHash, taskVersion, .. } = self.submission;
        keccak256((fulfiller, resultHash, taskVersion, self.shown.unwrap_or_default()).abi_encode())
    }
}

#[derive(Default)]
pub struct Docket {
    scanned: Option<u64>,
    open: BTreeMap<CaseId, Option<B256>>,
    /// Those that have ended, and so are not taken up again for a tender that the mandate names.
    closed: BTreeSet<CaseId>,
}

impl Docket {
    /// The submissions to look at, oldest tender first.
    pub async fn update(&mut self, court: &Court, mandate: &Mandate) -> Result<Vec<CaseId>, NodeError> {
        let (to, only) = (court.chain.head().await?.number, &mandate.limits.only);
        let horizon = to.saturating_sub(mandate.lookback_blocks);
        let from = self.scanned.map_or(horizon, |scanned| scanned.min(to).saturating_sub(OVERLAP));
        let topic = Some(ITaskToken::FulfillmentSubmitted::SIGNATURE_HASH);
        for log in court.chain.logs(&LogQuery { addresses: vec![court.tasks], topic, from, to }).await? {
            let Ok(event) = ITaskToken::FulfillmentSubmitted::decode_raw_log(log.topics, &log.data) else { continue };
            if only.is_empty() || only.iter().any(|token| token.0 == event.tokenId) {
                let shown = from_data_uri(&event.resultURI).as_ref().map(content_hash);
                self.open.insert(CaseId { token: event.tokenId, submission: event.submissionId }, shown);
            }
        }
        self.scanned = Some(to);

        for token in only {
            let count = court.read(court.tasks, ITaskToken::submissionCountOfCall { tokenId: token.0 }).await?;
            let count = count.ok_or_else(|| NodeError::Invalid(format!("there is no tender {token}")))?;
            let ids = (1..=count.saturating_to::<u64>()).map(U256::from);
            for id in ids.map(|submission| CaseId { token: token.0, submission }) {
                if !self.closed.contains(&id) {
                    self.open.entry(id).or_default();
                }
            }
        }
        Ok(self.open.keys().copied().collect())
    }

    pub async fn case(&self, court: &Court, id: CaseId) -> Result<Case, ChainError> {
        let call = ITaskToken::submissionOfCall { tokenId: id.token, submissionId: id.submission };
        let submission = court.chain.view(court.tasks, &call, None).await?;
        Ok(Case { id, submission, shown: self.open.get(&id).copied().flatten() })
    }

    pub fn close(&mut self, id: CaseId) {
        self.open.remove(&id);
        self.closed.insert(id);
    }
}
