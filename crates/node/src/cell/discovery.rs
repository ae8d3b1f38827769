//! Which tenders there are. The store remembers what the logs have shown, so that only new blocks are scanned.

use std::collections::BTreeSet;

use alloy::primitives::{B256, U256};
use alloy::sol_types::SolEvent;
use foga_chain::standards::erc8414::ITaskToken;
use foga_chain::standards::wire::{Addr, Uint};
use foga_chain::{Block, LogQuery};
use serde::{Deserialize, Serialize};

use super::{Cell, Tender};
use crate::NodeError;

const SCAN_FACT: &str = "watch.scan";

/// A reorganisation up to this deep costs a scan of as many blocks; a deeper one, of the whole lookback.
const DEPTH: u64 = 64;

/// How many blocks are scanned again with the new ones. An endpoint may have a block before it has its logs.
const OVERLAP: u64 = 3;

/// What the logs of a run of blocks hold. It is stored whole, so whichever process writes last leaves a true one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Scan {
    from: u64,
    /// The last block and the one [`DEPTH`] before it. While either is on the chain, so is every block before it.
    marks: Vec<(u64, B256)>,
    /// The block and the id of each mint or update.
    found: BTreeSet<(u64, Uint)>,
    /// The tenders that no funding could open again, which a poll need not read.
    over: BTreeSet<Uint>,
}

impl Scan {
    /// Highest first.
    fn ids(&self, from: u64) -> Vec<U256> {
        let ids: BTreeSet<_> = self.found.iter().filter(|(block, _)| *block >= from).map(|(_, id)| id.0).collect();
        ids.into_iter().rev().collect()
    }
}

impl Cell {
    /// The tenders that were minted or updated in the blocks from `from` to `head`, highest id first.
    pub async fn tender_ids(&self, from: u64, head: &Block) -> Result<Vec<U256>, NodeError> {
        let mut scan = self.scan(head).await?;
        if from < scan.from {
            scan.found.extend(self.task_updates(from, scan.from - 1).await?);
        }
        Ok(scan.ids(from))
    }

    /// Others' open tenders within the policy's lookback, highest id first, less those that `skip` names.
    pub async fn open_tenders(&self, skip: impl Fn(U256) -> bool) -> Result<Vec<Tender>, NodeError> {
        let (head, account) = (self.chain.head().await?, Addr(self.account()?));
        let (mut scan, mut open) = (self.scan(&head).await?, Vec::new());
        let known = scan.over.len();
        for id in scan.ids(scan.from) {
            if skip(id) || scan.over.contains(&Uint(id)) {
                continue;
            }
            let Some(tender) = self.readable_tender(id).await? else { continue };
            if tender.is_over(head.time) {
                scan.over.insert(Uint(id));
            } else if tender.is_open(head.time) && tender.demander != account {
                open.push(tender);
            }
        }
        // Only if all was read at the block that the scan marks, or a reorganisation could undo it unnoticed.
        if scan.over.len() > known && self.chain.head().await?.hash == head.hash {
            self.store.set_fact(SCAN_FACT, &scan)?;
        }
        Ok(open)
    }

    /// Like [`Cell::tender`], but `None` if the fault is this tender's own, so that it stops no other.
    pub async fn readable_tender(&self, id: U256) -> Result<Option<Tender>, NodeError> {
        match self.tender(id).await {
            Err(error) if !error.is_outage() => {
                tracing::debug!("tender {id} is passed over: {error}");
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// The scan of the policy's lookback, brought up to `head`.
    async fn scan(&self, head: &Block) -> Result<Scan, NodeError> {
        let from = self.config().policy.tenders.horizon(head.number);
        let stored = self.store.fact::<Scan>(SCAN_FACT)?.filter(|scan| scan.from <= from);
        let mut scan = stored.clone().unwrap_or_default();
        if scan.marks.first() != Some(&(head.number, head.hash)) {
            let sound = self.last_sound_mark(&scan, head).await?;
            if sound != scan.marks.first().map(|(number, _)| *number) {
                scan.over.clear();
            }
            let start = sound.map_or(0, |sound| (sound + 1).saturating_sub(OVERLAP)).max(from);
            let earlier = self.chain.block(head.number.saturating_sub(DEPTH).max(self.chain.first_block())).await?;
            scan.marks = vec![(head.number, head.hash), (earlier.number, earlier.hash)];
            scan.found.retain(|(block, _)| *block < start);
            scan.found.extend(self.task_updates(start, head.number).await?);
        }
        scan.from = from;
        scan.found.retain(|(block, _)| *block >= from);
        let listed: BTreeSet<_> = scan.found.iter().map(|(_, id)| *id).collect();
        scan.over.retain(|id| listed.contains(id));
        if stored.as_ref() != Some(&scan) {
            self.store.set_fact(SCAN_FACT, &scan)?;
        }
        Ok(scan)
    }

    /// The latest marked block that the chain still has.
    async fn last_sound_mark(&self, scan: &Scan, head: &Block) -> Result<Option<u64>, NodeError> {
        for (number, hash) in scan.marks.iter().filter(|(number, _)| *number <= head.number) {
            if self.chain.block(*number).await?.hash == *hash {
                return Ok(Some(*number));
            }
        }
        Ok(None)
    }

    async fn task_updates(&self, from: u64, to: u64) -> Result<Vec<(u64, Uint)>, NodeError> {
        let topic = Some(ITaskToken::TaskUpdated::SIGNATURE_HASH);
        let logs = self.chain.logs(&LogQuery { addresses: vec![self.contracts.tasks], topic, from, to }).await?;
        Ok(logs.iter().filter_map(|log| Some((log.block, Uint((*log.topics.get(1)?).into())))).collect())
    }
}

#[cfg(test)]
mod tests {
    use alloy::primitives::Address;
    use alloy::sol_types::SolCall;
    use foga_chain::Call;
    use foga_chain::kernel::Kernel;
    use foga_chain::standards::encoding::data_uri;
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::{FINNEY, Habitat, act, mint};

    #[tokio::test]
    async fn a_block_is_scanned_once_unless_the_chain_has_left_it() {
        let habitat = Habitat::new().await;
        let (catalog, demander) = (habitat.cell("A", |_| ()).await, habitat.cell("B", |_| ()).await);
        let cell = catalog.cell();
        let mine = async |blocks| {
            for _ in 0..blocks {
                habitat.chain.wait_until(habitat.chain.head().await.unwrap().time + 1).await.unwrap();
            }
        };
        let open = async || {
            let tenders = cell.open_tenders(|_| false).await.unwrap();
            tenders.iter().map(|tender| tender.token_id.0.to()).collect::<Vec<u64>>()
        };
        // Makes the scan that of a branch which had no tenders open, and whose last `forked` marks are not ours.
        let fork = |forked: usize| {
            let mut scan: Scan = cell.store.fact(SCAN_FACT).unwrap().unwrap();
            (scan.found, scan.over) = (BTreeSet::new(), [Uint::from(2)].into());
            scan.marks.iter_mut().take(forked).for_each(|(_, hash)| *hash = B256::ZERO);
            cell.store.set_fact(SCAN_FACT, &scan).unwrap();
        };
        for (number, blocks) in [(1, DEPTH), (2, 10)] {
            act(&demander, "tender_mint", mint(number, FINNEY / 10)).await;
            mine(blocks).await;
        }
        assert_eq!(open().await, [2, 1]);

        fork(0);
        act(&demander, "tender_mint", mint(3, FINNEY / 10)).await;
        assert_eq!(open().await, [3]);
        fork(1);
        assert_eq!(open().await, [3, 2]);
        fork(2);
        assert_eq!(open().await, [3, 2, 1]);
    }

    #[tokio::test]
    async fn malformed_tenders_are_listed_without_their_tasks_and_hide_no_other() {
        let habitat = Habitat::new().await;
        let catalog = habitat.cell("A", |_| ()).await;
        act(&catalog, "tender_mint", mint(0, FINNEY)).await;
        let mut task = act(&catalog, "tender_inspect", json!({ "tokenId": "1" })).await["task"].take();
        task["input"] = (0..124).fold(Value::Null, |inner, _| json!([inner]));

        let (kernel, someone) = (Kernel::open(habitat.chain.clone(), None, "").await.unwrap(), Address::repeat_byte(1));
        for uri in [data_uri(&task.to_string()), "~~~~".to_owned()] {
            let terms = ITaskToken::TenderTerms {
                asset: Address::ZERO,
                rewardPerCompletion: U256::ONE,
                maxCompletions: 1,
                submitBy: 0,
                settleBy: 0,
                epochLength: 0,
                maxCompletionsPerEpoch: 0,
                judgmentWindow: 604_800,
            };
            let (hash, key) = (B256::repeat_byte(1), uri.len().to_string());
            let mut data =
                ITaskToken::mintTaskCall::new((someone, someone, someone, hash, hash, uri, terms)).abi_encode();
            if let Some(place) = data.windows(4).position(|bytes| bytes == b"~~~~") {
                data[place] = 0xff;
            }
            kernel
                .send(&key, habitat.roles.treasury(), &Call::new(catalog.cell().contracts.tasks, data))
                .await
                .unwrap();
        }

        let first = act(&catalog, "tender_list", json!({ "includeClosed": true, "limit": 2 })).await;
        let last = act(&catalog, "tender_list", json!({ "includeClosed": true, "cursor": first["nextCursor"] })).await;
        let tenders = [&first, &last].into_iter().flat_map(|page| page["tenders"].as_array().unwrap());
        let shown: Vec<_> = tenders.map(|one| (one["tokenId"].as_str().unwrap(), one["task"].is_object())).collect();
        assert_eq!((shown, &last["nextCursor"]), (vec![("3", false), ("2", false), ("1", true)], &Value::Null));
    }
}
