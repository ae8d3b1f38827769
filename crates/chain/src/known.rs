//! Contents that are known whole, or only by their hash. What this release has built in is at hand, and comparing
//! with it is far cheaper than hashing; of an earlier release only the hashes are left.

use alloy::primitives::{B256, Bytes, keccak256};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Written and read as the hash.
#[derive(Clone)]
pub enum Known<T> {
    Whole(T),
    Hash(B256),
}

pub trait Contents: PartialEq {
    fn keccak(&self) -> B256;
}

impl Contents for Bytes {
    fn keccak(&self) -> B256 {
        keccak256(self)
    }
}

impl<T: Contents + Eq> Contents for std::sync::Arc<T> {
    fn keccak(&self) -> B256 {
        T::keccak(self)
    }
}

impl<T: Contents> Known<T> {
    pub fn is(&self, other: &T) -> bool {
        match self {
            Self::Whole(contents) => contents == other,
            Self::Hash(hash) => *hash == other.keccak(),
        }
    }
}

impl<T: Contents> Serialize for Known<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole(contents) => contents.keccak().serialize(serializer),
            Self::Hash(hash) => hash.serialize(serializer),
        }
    }
}

impl<'de, T> Deserialize<'de> for Known<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        B256::deserialize(deserializer).map(Self::Hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_read_back_knows_the_same_contents() {
        let [ours, other] = [b"ours", b"Ours"].map(|text| Bytes::from_static(text));
        let whole = Known::Whole(ours.clone());
        let read: Known<Bytes> = serde_json::from_value(serde_json::json!(whole)).unwrap();
        assert!(matches!(read, Known::Hash(hash) if hash == keccak256("ours")));
        assert_eq!([whole, read].map(|known| (known.is(&ours), known.is(&other))), [(true, false); 2]);
    }
}
