//! Typed reads, and the broadcast. `at: None` means the latest block, and never one before a block already seen.

use std::sync::atomic::Ordering;

use alloy::consensus::TxEnvelope;
use alloy::eips::eip2718::Encodable2718;
use alloy::primitives::{Address, B256, Bytes, U64, U256, keccak256};
use alloy::signers::local::PrivateKeySigner;
use revm::state::AccountInfo;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::complaint::Complaint;
use super::embedded::Embedded;
use super::error::{ChainError, Refusal};
use super::frame::Execution;
use super::genesis::TX_GAS_CAP;
use super::types::{Block, Call, Receipt, Transaction};
use super::{Chain, local, rpc, wire};

impl Chain {
    pub async fn head(&self) -> Result<Block, ChainError> {
        if let Some(head) = self.directly(|embedded| embedded.block(None)) {
            return Ok(head);
        }
        let head = Block::from(self.ask::<wire::Block>("eth_getBlockByNumber", json!(["latest", false])).await?);
        match self.saw(head.number) {
            seen if seen > head.number => self.block(seen).await,
            _ => Ok(head),
        }
    }

    pub async fn block(&self, number: u64) -> Result<Block, ChainError> {
        if let Some(block) = self.directly(|embedded| embedded.block(Some(number))) {
            return Ok(block);
        }
        Ok(self.block_as::<wire::Block>(number, false).await?.into())
    }

    /// The hash of block 0, unless the endpoint has dropped its old history, whatever it says about that.
    pub async fn genesis_hash(&self) -> Result<Option<B256>, ChainError> {
        let method = "eth_getBlockByNumber";
        let retry = |complaint: &Complaint| complaint.is_outage() && *complaint != Complaint::Lagging;
        match self.0.rpc.request_with((method, json!([U64::ZERO, false])), None, retry).await {
            Ok(block) => Ok(wire::parse::<Option<wire::Block>>(method, block)?.map(|block| Block::from(block).hash)),
            Err(failure) if retry(&failure.complaint) => Err(failure.into()),
            Err(_) => Ok(None),
        }
    }

    /// Whether a receipt's block is still part of the chain. One that is old enough to have been pruned is final.
    pub async fn holds(&self, receipt: &Receipt) -> Result<bool, ChainError> {
        match self.block(receipt.block).await {
            Err(ChainError::Pruned(_)) => Ok(true),
            block => Ok(block?.hash == receipt.block_hash),
        }
    }

    /// Executes a call on a block's state, at that block's time.
    pub async fn call(&self, call: &Call, at: Option<u64>) -> Result<Bytes, ChainError> {
        if let Some(answer) = self.call_directly(call, at.map(Execution::Call)).await {
            return answer;
        }
        self.ask("eth_call", json!([wire::call(call), self.tag(at).await?])).await
    }

    /// Executes a call as the transaction of the block that follows `after`, and keeps nothing.
    pub async fn simulate(&self, call: &Call, after: Option<u64>) -> Result<Bytes, ChainError> {
        if !self.is_dev() {
            // The next block's time is its proposer's to choose.
            return self.call(call, after).await;
        }
        let call = Call { gas: call.gas.or(Some(TX_GAS_CAP)), ..call.clone() };
        if let Some(answer) = self.call_directly(&call, after.map(Execution::Simulated)).await {
            return answer;
        }
        let call = wire::call(&call);
        let Some(number) = after else { return self.ask("eth_call", json!([call, "pending"])).await };
        let time = self.block(number).await?.time.saturating_add(1);
        let next = json!({ "number": U64::from(number + 1), "time": U64::from(time) });
        match self.0.rpc.request("eth_call", json!([call, U64::from(number), {}, next])).await {
            // Hardhat takes no block overrides, so it can show only the block that is really next.
            Err(failure) if failure.complaint == Complaint::Other && !self.is_ours() => {
                let tag = if self.head().await?.number == number { json!("pending") } else { json!(U64::from(number)) };
                self.ask("eth_call", json!([call, tag])).await
            }
            answer => wire::parse("eth_call", answer?),
        }
    }

    async fn call_directly(&self, call: &Call, execution: Option<Execution>) -> Option<Result<Bytes, ChainError>> {
        let answer = self.0.rpc.embedded()?.call(call, execution?).await.transpose()?;
        Some(
            answer.map_err(rpc::unread).and_then(|it| it.map_err(|error| rpc::own_failure(&error))).map_err(Into::into),
        )
    }

    /// The account, if the embedded chain has it at hand.
    fn account(&self, of: Address, at: Option<u64>) -> Option<AccountInfo> {
        self.directly(|embedded| embedded.account(of, at))
    }

    pub async fn balance(&self, of: Address, at: Option<u64>) -> Result<U256, ChainError> {
        self.ask("eth_getBalance", json!([of, self.tag(at).await?])).await
    }

    pub async fn nonce(&self, of: Address, at: Option<u64>) -> Result<u64, ChainError> {
        if let Some(account) = self.account(of, at) {
            return Ok(account.nonce);
        }
        Ok(self.ask::<U64>("eth_getTransactionCount", json!([of, self.tag(at).await?])).await?.to())
    }

    /// The nonce for a new transaction: after those that are mined and those that are pending.
    pub async fn next_nonce(&self, of: Address) -> Result<u64, ChainError> {
        let pending: U64 = self.ask("eth_getTransactionCount", json!([of, "pending"])).await?;
        Ok(self.nonce(of, None).await?.max(pending.to()))
    }

    pub async fn code(&self, of: Address, at: Option<u64>) -> Result<Bytes, ChainError> {
        if let Some(account) = self.account(of, at) {
            return Ok(account.code.unwrap_or_default().original_bytes());
        }
        self.ask("eth_getCode", json!([of, self.tag(at).await?])).await
    }

    /// The keccak of [`Chain::code`].
    pub async fn code_hash(&self, of: Address, at: Option<u64>) -> Result<B256, ChainError> {
        match self.account(of, at) {
            Some(account) => Ok(account.code_hash),
            None => self.code(of, at).await.map(keccak256),
        }
    }

    /// `None` unless the transaction is in a block of the chain as it now stands.
    pub async fn receipt(&self, tx: B256) -> Result<Option<Receipt>, ChainError> {
        if let Some(receipt) = self.directly(|embedded| embedded.receipt(tx)) {
            return Ok(Some(receipt));
        }
        let receipt = self.look_up::<wire::Receipt>("eth_getTransactionReceipt", tx).await?;
        let Some(((number, hash), receipt)) = receipt.and_then(|receipt| Some((receipt.place()?, receipt))) else {
            return Ok(None);
        };
        let block = self.block(number).await?;
        self.saw(block.number);
        let price = match receipt.effective_gas_price {
            Some(price) => Some(price),
            None => self.sent::<wire::Transaction>(tx).await?.map(|sent| sent.price(block.base_fee)),
        };
        Ok(price.filter(|_| block.hash == hash).map(|price| receipt.at(block, price)))
    }

    pub async fn transaction(&self, tx: B256) -> Result<Option<Transaction>, ChainError> {
        if let Some(mined) = self.directly(|embedded| embedded.transaction(tx)) {
            return Ok(Some(mined));
        }
        Ok(self.sent::<wire::Transaction>(tx).await?.map(Into::into))
    }

    /// A transaction's signed bytes. Few endpoints serve them, so they are rebuilt from its fields.
    pub async fn raw_transaction(&self, tx: B256) -> Result<Option<Bytes>, ChainError> {
        if let Some(signed) = self.directly(|embedded| embedded.raw_transaction(tx)) {
            return Ok(Some(signed));
        }
        match self.sent::<TxEnvelope>(tx).await?.map(|envelope| envelope.encoded_2718()) {
            Some(signed) if keccak256(&signed) != tx => {
                Err(ChainError::Unavailable(format!("the endpoint's fields for {tx} give another hash")))
            }
            signed => Ok(signed.map(Into::into)),
        }
    }

    /// Has the embedded chain execute a call once, with all the gas that it may have, and keep it if it succeeds.
    /// `None` means that nothing was sent.
    pub(crate) async fn send_if_it_succeeds(&self, signer: &PrivateKeySigner, call: &Call) -> Option<Receipt> {
        let (embedded, from) = (self.0.rpc.embedded()?, signer.address());
        let (nonce, fees) = (self.nonce(from, None).await.ok()?, self.fees().await.ok()?);
        let tx = call.transaction(self.id(), nonce, call.gas.unwrap_or(TX_GAS_CAP), fees);
        embedded.mine_if_it_succeeds(&tx, signer).await
    }

    /// Hands the node a transaction that `from` has signed. Only the kernel does: it stores the transaction first.
    pub async fn broadcast(&self, signed: &Bytes, from: Address) -> Result<(), Refusal> {
        let answer = match self.0.rpc.embedded() {
            Some(embedded) => {
                let mined = embedded.mine(signed, from).await.map_err(Refusal::Unanswered)?;
                mined.map_err(|why| rpc::own_failure(&local::error(-32000, why)))
            }
            None => {
                let request = ("eth_sendRawTransaction", json!([signed]));
                self.0.rpc.request_with(request, None, Complaint::is_outage).await.map(drop)
            }
        };
        let Err(failure) = answer else { return Ok(()) };
        Err(match &failure.complaint {
            Complaint::Known => return Ok(()),
            Complaint::Occupied => Refusal::Occupied,
            Complaint::Underpriced => Refusal::Underpriced(failure.into_rejection()),
            Complaint::Unfunded | Complaint::Invalid => Refusal::Invalid(failure.into_rejection()),
            Complaint::Internal => Refusal::Unclear(failure.into()),
            complaint if complaint.is_outage() => Refusal::Unanswered(failure.into()),
            _ => Refusal::Unclear(failure.into_rejection()),
        })
    }

    /// Answers JSON-RPC requests in order, sending them in batches.
    pub async fn batch(&self, requests: &[(&'static str, Value)]) -> Vec<Result<Value, ChainError>> {
        self.0.rpc.answers(requests).await.into_iter().map(|answer| Ok(answer?)).collect()
    }

    pub(super) async fn ask<T: DeserializeOwned>(&self, method: &'static str, params: Value) -> Result<T, ChainError> {
        wire::parse(method, self.0.rpc.request(method, params).await?)
    }

    /// What the embedded chain says without JSON, if that is the chain.
    pub(super) fn directly<T>(&self, ask: impl FnOnce(&Embedded) -> Option<T>) -> Option<T> {
        self.0.rpc.embedded().and_then(ask)
    }

    /// Asks a node that has `block`, for methods to which a lagging node answers "nothing" instead of an error.
    async fn ask_synced<T: DeserializeOwned>(
        &self,
        block: u64,
        method: &'static str,
        params: Value,
    ) -> Result<T, ChainError> {
        wire::parse(method, self.0.rpc.request_with((method, params), self.witness(block), Complaint::may_pass).await?)
    }

    /// The block that a node has to show. A dev chain is one node; and block 0, which may be pruned, shows nothing.
    pub(super) fn witness(&self, block: u64) -> Option<u64> {
        (!self.is_dev() && block > 0).then_some(block)
    }

    async fn look_up<T: DeserializeOwned>(&self, method: &'static str, tx: B256) -> Result<Option<T>, ChainError> {
        self.ask_synced(self.seen(), method, json!([tx])).await
    }

    async fn sent<T: DeserializeOwned>(&self, tx: B256) -> Result<Option<T>, ChainError> {
        self.look_up("eth_getTransactionByHash", tx).await
    }

    pub(super) async fn block_as<T: DeserializeOwned>(&self, number: u64, full: bool) -> Result<T, ChainError> {
        let (seen, params) = (self.seen(), json!([U64::from(number), full]));
        match self.ask_synced(number.max(seen), "eth_getBlockByNumber", params).await? {
            Some(block) => Ok(block),
            None if number < seen => Err(ChainError::Pruned(format!("it has no block {number}"))),
            None => Err(ChainError::Unavailable(format!("the chain has no block {number}"))),
        }
    }

    pub(super) async fn tag(&self, at: Option<u64>) -> Result<Value, ChainError> {
        let number = match at {
            Some(number) => number,
            None if self.is_dev() => return Ok(json!("latest")),
            None => self.saw(self.ask::<U64>("eth_blockNumber", json!([])).await?.to()),
        };
        Ok(json!(U64::from(number)))
    }

    fn seen(&self) -> u64 {
        self.0.seen.load(Ordering::Relaxed)
    }

    /// Notes that a block exists, and returns the highest that does. A dev chain is one node, and may be reset.
    fn saw(&self, number: u64) -> u64 {
        if self.is_dev() { number } else { self.0.seen.fetch_max(number, Ordering::Relaxed).max(number) }
    }
}
