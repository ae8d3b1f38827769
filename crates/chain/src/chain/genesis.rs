//! The pinned rules of a dev chain, which the embedded chain and our anvil share. Old recordings depend on them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use alloy::consensus::{EMPTY_ROOT_HASH, Header};
use alloy::eips::eip1559::BaseFeeParams;
use alloy::eips::eip7685::EMPTY_REQUESTS_HASH;
use alloy::primitives::utils::Unit;
use alloy::primitives::{Address, B256, Sealed, U256, keccak256};
use alloy::signers::local::{MnemonicBuilder, PrivateKeySigner};

use super::ForkPoint;

pub const DEV_CHAIN_ID: u64 = 31_337;
/// The phrase that anvil and Hardhat print. Everyone knows it.
pub const DEV_PHRASE: &str = "test test test test test test test test test test test junk";
/// The most gas that one transaction may use (EIP-7825).
pub const TX_GAS_CAP: u64 = 1 << 24;

/// 2026-01-01T00:00:00Z.
pub(super) const TIME: u64 = 1_767_225_600;
pub(super) const GAS_LIMIT: u64 = 60_000_000;
pub(super) const BASE_FEE: u64 = 1_000_000_000;
pub(super) const ACCOUNTS: usize = 12;
pub(super) const ETHER_EACH: u64 = 10_000;

/// The accounts that block 0 funds.
pub static DEV_KEYS: LazyLock<Vec<PrivateKeySigner>> = LazyLock::new(|| {
    let parent = MnemonicBuilder::from_phrase(DEV_PHRASE).build_parent_key().expect("the dev phrase is valid");
    parent.children().take(ACCOUNTS).map(|key| key.expect("the dev phrase has these accounts")).collect()
});

/// The accounts that a dev chain's first block funds. The well-known ones have code and history on public chains, so
/// a fork's follow from the hash of its block: that block cannot know of them.
pub(crate) fn funded_keys(fork: Option<ForkPoint>) -> Vec<PrivateKeySigner> {
    let Some(ForkPoint { hash, .. }) = fork else { return DEV_KEYS.clone() };
    let secrets = (0..=u8::MAX).map(|index| keccak256([b"foga.fork", &hash[..], &[index]].concat()));
    secrets.filter_map(|secret| PrivateKeySigner::from_bytes(&secret).ok()).take(ACCOUNTS).collect()
}

pub(super) fn balances(fork: Option<ForkPoint>) -> BTreeMap<Address, U256> {
    funded_keys(fork).iter().map(|key| (key.address(), U256::from(ETHER_EACH) * Unit::ETHER.wei())).collect()
}

/// Block 0; or on a fork the empty block that follows the forked one.
pub(super) fn first_header(fork: Option<ForkPoint>) -> Header {
    let Some(ForkPoint { number, hash, time, .. }) = fork else { return header() };
    let forked = Sealed::new_unchecked(Header { number, ..header() }, hash);
    Header { base_fee_per_gas: Some(BASE_FEE), ..child(&forked, time + 1) }
}

pub(super) fn header() -> Header {
    Header {
        timestamp: TIME,
        gas_limit: GAS_LIMIT,
        base_fee_per_gas: Some(BASE_FEE),
        withdrawals_root: Some(EMPTY_ROOT_HASH),
        blob_gas_used: Some(0),
        excess_blob_gas: Some(0),
        parent_beacon_block_root: Some(B256::ZERO),
        requests_hash: Some(EMPTY_REQUESTS_HASH),
        ..Header::default()
    }
}

/// The header of an empty block after `parent`, as anvil builds it.
pub(super) fn child(parent: &Sealed<Header>, timestamp: u64) -> Header {
    let number = parent.number + 1;
    Header {
        number,
        timestamp,
        parent_hash: parent.hash(),
        mix_hash: keccak256([parent.hash().as_slice(), &number.to_le_bytes()].concat()),
        base_fee_per_gas: if number == 1 {
            Some(BASE_FEE)
        } else {
            parent.next_block_base_fee(BaseFeeParams::ethereum())
        },
        ..header()
    }
}
