//! The implementation behind a proxy.

use alloy::primitives::{Address, B256, U64, U256, b256, hex};
use serde_json::json;

use super::{Chain, ChainError};

/// ERC-1967's slots.
const IMPLEMENTATION: B256 = b256!("360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc");
const BEACON: B256 = b256!("a3f0ad74e5423aebfd80d3ef4346578335a9a72aeaee59ff6cb3582b35133d50");
pub(super) const SLOTS: [B256; 2] = [IMPLEMENTATION, BEACON];
/// What precedes the address in the code of an ERC-1167 clone.
const CLONE: [u8; 10] = hex!("363d3d373d3d3d363d73");

alloy::sol! {
    function implementation() view returns (address);
}

impl Chain {
    /// Where the contract at `address`, which has `code`, sends its calls: by ERC-1967, a beacon or ERC-1167.
    pub async fn implementation(&self, address: Address, code: &[u8], at: u64) -> Result<Option<Address>, ChainError> {
        if let Some(target) = code.strip_prefix(&CLONE).and_then(|rest| rest.first_chunk::<20>()) {
            return Ok(Some(target.into()));
        }
        if let Some(target) = self.address_in(address, IMPLEMENTATION, at).await? {
            return Ok(Some(target));
        }
        let Some(beacon) = self.address_in(address, BEACON, at).await? else { return Ok(None) };
        self.view(beacon, &implementationCall {}, Some(at)).await.map(Some)
    }

    async fn address_in(&self, of: Address, slot: B256, at: u64) -> Result<Option<Address>, ChainError> {
        let word: U256 = self.ask("eth_getStorageAt", json!([of, slot, U64::from(at)])).await?;
        Ok(Some(Address::from_word(word.into())).filter(|address| !address.is_zero()))
    }
}
