//! The blocks of the embedded chain. Each transaction is a block of its own.

use std::collections::HashMap;

use alloy::consensus::proofs::{calculate_receipt_root, calculate_transaction_root};
use alloy::consensus::transaction::{Recovered, SignerRecoverable};
use alloy::consensus::{Header, Receipt, ReceiptEnvelope, Transaction, TxEnvelope};
use alloy::eips::eip2718::Decodable2718;
use alloy::eips::eip2935::{HISTORY_SERVE_WINDOW, HISTORY_STORAGE_ADDRESS, HISTORY_STORAGE_CODE};
use alloy::primitives::{Address, B256, Sealed, U256};
use revm::bytecode::Bytecode;
use revm::context::result::ResultAndState;
use revm::state::{AccountInfo, EvmState};

use super::base::Base;
use super::evm;
use super::history::{History, State};
use super::inspector::Frames;
use crate::chain::frame::Frame;
use crate::chain::genesis;

/// Gas buys far more calls than are worth their memory. A transaction with more is executed again to trace it.
const KEPT_FRAMES: usize = 256;

pub struct Ledger {
    blocks: Vec<Block>,
    block_of: HashMap<B256, u64>,
    history: History,
}

#[derive(Clone)]
pub struct Block {
    pub header: Sealed<Header>,
    pub mined: Option<Mined>,
}

#[derive(Clone)]
pub struct Mined {
    pub tx: TxEnvelope,
    pub from: Address,
    pub receipt: ReceiptEnvelope,
    /// Its calls, unless they were more than [`KEPT_FRAMES`].
    pub(in crate::chain) frames: Option<Vec<Frame>>,
}

/// What a transaction has done, which need not have been signed yet.
pub struct Executed {
    header: Header,
    from: Address,
    outcome: ResultAndState,
    frames: Vec<Frame>,
}

/// An executed block that is not yet part of the chain.
pub struct Candidate {
    pub header: Header,
    pub mined: Option<Mined>,
    changes: EvmState,
}

pub fn decode(signed: &[u8]) -> Result<TxEnvelope, String> {
    TxEnvelope::decode_2718_exact(signed).map_err(|error| format!("invalid transaction: {error}"))
}

/// A transaction with the sender that its signature gives. This costs more than executing most transactions.
pub fn recover(signed: &[u8]) -> Result<Recovered<TxEnvelope>, String> {
    decode(signed)?.try_into_recovered().map_err(|_| "invalid transaction: its signature is not valid".to_owned())
}

impl Ledger {
    pub fn new() -> Self {
        let mut history = History::default();
        let block_hashes = AccountInfo::default().with_code(Bytecode::new_legacy(HISTORY_STORAGE_CODE.clone()));
        history.set_account(0, HISTORY_STORAGE_ADDRESS, Some(block_hashes));
        Self::start(history)
    }

    /// Its first block follows the forked one.
    pub(in crate::chain) fn forked(base: Base) -> Self {
        let (point, mut history) = (base.point, History::on(base));
        remember_hash(&mut history, point.number, point.hash);
        Self::start(history)
    }

    fn start(mut history: History) -> Self {
        let fork = history.base.as_ref().map(|base| base.point);
        let header = genesis::first_header(fork);
        for (address, balance) in genesis::balances(fork) {
            history.set_account(header.number, address, Some(AccountInfo::default().with_balance(balance)));
        }
        let mut ledger = Self { blocks: Vec::new(), block_of: HashMap::new(), history };
        ledger.append(Candidate { header, mined: None, changes: EvmState::default() });
        ledger
    }

    /// A fork gives none: its base notes what each chain has read.
    pub fn copy(&self) -> Option<Self> {
        Some(Self { history: self.history.copy()?, blocks: self.blocks.clone(), block_of: self.block_of.clone() })
    }

    pub(in crate::chain) fn base(&self) -> Option<&Base> {
        self.history.base.as_ref()
    }

    pub fn first_block(&self) -> u64 {
        self.history.first_block()
    }

    pub fn chain_id(&self) -> u64 {
        self.state(0).chain_id()
    }

    pub fn is_as_forked(&self, contract: Address, at: u64) -> Option<bool> {
        let (base, state) = (self.base()?, self.state(at));
        let code = |account: Option<AccountInfo>| account.filter(|it| !it.is_empty_code_hash()).map(|it| it.code_hash);
        let is_written = |address, slot| address != HISTORY_STORAGE_ADDRESS && state.written(address, slot).is_some();
        let forked = code(base.account(contract));
        Some(forked.is_some() && forked == code(state.account(contract)) && !base.has_slot(is_written))
    }

    pub fn head(&self) -> &Sealed<Header> {
        &self.blocks[self.blocks.len() - 1].header
    }

    pub fn block(&self, number: u64) -> Option<&Block> {
        self.blocks.get(usize::try_from(number.checked_sub(self.first_block())?).ok()?)
    }

    /// The block with this hash, or the one that holds the transaction with this hash.
    pub fn find(&self, hash: B256) -> Option<&Block> {
        self.block(*self.block_of.get(&hash)?)
    }

    pub fn state(&self, number: u64) -> State<'_> {
        self.history.at(number)
    }

    pub fn next_header(&self) -> Header {
        genesis::child(self.head(), self.head().timestamp.saturating_add(1))
    }

    pub fn empty_block(&self, time: u64) -> Result<Candidate, String> {
        if time <= self.head().timestamp {
            return Err(format!("the time {time} is not after the latest block's"));
        }
        Ok(Candidate { header: genesis::child(self.head(), time), mined: None, changes: EvmState::default() })
    }

    pub fn block_with(&self, tx: Recovered<TxEnvelope>) -> Result<Candidate, String> {
        let (tx, from) = tx.into_parts();
        Ok(self.execute(&tx, from)?.into_block(tx))
    }

    /// Executes a transaction as that of the next block.
    pub fn execute(&self, tx: &impl Transaction, from: Address) -> Result<Executed, String> {
        let (header, mut frames) = (self.next_header(), Frames::default());
        // The state under the new block's own number, which has its parent's hash already.
        let outcome = evm::transact(self.state(header.number), &header, tx, from, &mut frames);
        self.base().map_or(Ok(()), Base::check)?;
        Ok(Executed { header, from, outcome: outcome?, frames: frames.all })
    }

    pub fn append(&mut self, Candidate { header, mined, changes }: Candidate) {
        let (number, header) = (header.number, Sealed::new(header));
        self.history.commit(number, changes);
        self.history.push_hash(header.hash());
        remember_hash(&mut self.history, number, header.hash());
        self.block_of.insert(header.hash(), number);
        self.block_of.extend(mined.as_ref().map(|mined| (*mined.tx.tx_hash(), number)));
        self.blocks.push(Block { header, mined });
    }
}

impl Executed {
    pub fn is_success(&self) -> bool {
        self.outcome.result.is_success()
    }

    /// `tx` is the one that was executed, with its signature.
    pub fn into_block(self, tx: TxEnvelope) -> Candidate {
        let Self { mut header, from, outcome: ResultAndState { result, state }, frames } = self;
        header.gas_used = result.tx_gas_used();
        let success = result.is_success();
        let logs = if success { result.into_logs() } else { Vec::new() };
        let receipt = Receipt { status: success.into(), cumulative_gas_used: header.gas_used, logs }.with_bloom();
        header.logs_bloom = receipt.logs_bloom;
        let receipt = ReceiptEnvelope::from_typed(tx.tx_type(), receipt);
        header.transactions_root = calculate_transaction_root(std::slice::from_ref(&tx));
        header.receipts_root = calculate_receipt_root(std::slice::from_ref(&receipt));
        let frames = Some(frames).filter(|all| all.len() <= KEPT_FRAMES);
        Candidate { header, mined: Some(Mined { tx, from, receipt, frames }), changes: state }
    }
}

/// What EIP-2935's system call writes at the start of the next block.
fn remember_hash(history: &mut History, number: u64, hash: B256) {
    let slot = U256::from(number % HISTORY_SERVE_WINDOW as u64);
    history.set_storage(number + 1, HISTORY_STORAGE_ADDRESS, slot, hash.into());
}
