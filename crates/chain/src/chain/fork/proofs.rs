//! Deriving values from a block's hash alone.
//!
//! A header, a node of an EIP-1186 proof and a contract's code are each named by their keccak. So proofs are kept as
//! one set of such preimages: what they share is there once, and bytes that were altered are never looked up.

use std::collections::{BTreeMap, HashMap};

use alloy::consensus::{EMPTY_ROOT_HASH, Header, TrieAccount};
use alloy::primitives::{Address, B256, Bytes, KECCAK256_EMPTY, U256, keccak256};
use alloy::rlp::decode_exact;
use alloy::trie::Nibbles;
use alloy::trie::nodes::{RlpNode, TrieNode};
use revm::bytecode::Bytecode;
use revm::state::AccountInfo;
use serde::{Deserialize, Serialize};

use super::{Fact, Key, analysed};

/// How far back `BLOCKHASH` reaches.
pub(super) const RECENT_BLOCKS: u64 = 256;
/// A branch with all its sixteen children.
const LARGEST_NODE: usize = 532;

/// Headers, trie nodes and code, by their hashes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Bytes>", into = "Vec<Bytes>")]
pub struct Preimages(BTreeMap<B256, Bytes>);

impl Preimages {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Returns whether it is new.
    pub(super) fn insert(&mut self, bytes: Bytes) -> bool {
        !bytes.is_empty() && self.0.insert(keccak256(&bytes), bytes).is_none()
    }
}

impl From<Vec<Bytes>> for Preimages {
    fn from(all: Vec<Bytes>) -> Self {
        Self(all.into_iter().map(|bytes| (keccak256(&bytes), bytes)).collect())
    }
}

impl From<Preimages> for Vec<Bytes> {
    fn from(preimages: Preimages) -> Self {
        preimages.0.into_values().collect()
    }
}

/// Each of its methods gives `None` where a preimage is missing or malformed. Absence is a value, and needs its proof.
pub(super) struct Prover<'a> {
    known: &'a Preimages,
    block: B256,
    /// These two are kept, so that many keys cannot multiply the cost of one large preimage.
    state_root: Option<B256>,
    codes: HashMap<B256, Bytecode>,
    /// What the answers so far rest on.
    pub used: Preimages,
}

impl<'a> Prover<'a> {
    pub fn new(known: &'a Preimages, block: B256) -> Self {
        Self { known, block, state_root: None, codes: HashMap::new(), used: Preimages::default() }
    }

    pub fn fact(&mut self, key: Key) -> Option<Fact> {
        Some(match key {
            Key::Account(address) => {
                let account = self.account(address)?;
                self.with_code(account.nonce, account.balance, account.code_hash)?
            }
            Key::Slot(address, slot) => {
                let root = self.account(address)?.storage_root;
                let leaf = self.leaf(root, keccak256(B256::from(slot)))?;
                Fact::Word(leaf.map_or(Some(U256::ZERO), |value| decode_exact(value).ok())?)
            }
            Key::BlockHash(number) => {
                let mut header = self.header()?;
                let distance = header.number.checked_sub(number).filter(|it| (1..RECENT_BLOCKS).contains(it))?;
                for _ in 1..distance {
                    header = decode_exact(self.preimage(header.parent_hash)?).ok()?;
                }
                Fact::Word(header.parent_hash.into())
            }
        })
    }

    pub fn header(&mut self) -> Option<Header> {
        decode_exact(self.preimage(self.block)?).ok()
    }

    /// The account whose code has this hash.
    pub fn with_code(&mut self, nonce: u64, balance: U256, hash: B256) -> Option<Fact> {
        let bytes = if hash == KECCAK256_EMPTY { Bytes::new() } else { self.preimage(hash)?.clone() };
        let code = self.codes.entry(hash).or_insert_with(|| analysed(bytes)).clone();
        Some(Fact::Account(AccountInfo::new(balance, nonce, hash, code)))
    }

    fn account(&mut self, address: Address) -> Option<TrieAccount> {
        self.state_root = self.state_root.or_else(|| Some(self.header()?.state_root));
        self.leaf(self.state_root?, keccak256(address))?
            .map_or(Some(TrieAccount::default()), |value| decode_exact(value).ok())
    }

    /// `Some(None)` if the trie has no such key.
    fn leaf(&mut self, root: B256, key: B256) -> Option<Option<Vec<u8>>> {
        if root == EMPTY_ROOT_HASH {
            return Some(None);
        }
        let (mut next, mut path) = (RlpNode::word_rlp(&root), Nibbles::unpack(key));
        loop {
            // A node of under 32 bytes stands in its parent, in place of its hash.
            let node = match next.as_hash() {
                Some(hash) => decode_exact(self.preimage(hash).filter(|node| node.len() <= LARGEST_NODE)?),
                None => decode_exact(next.as_slice()),
            };
            let (child, taken) = match node.ok()? {
                TrieNode::Leaf(leaf) => return Some((leaf.key == path).then_some(leaf.value)),
                TrieNode::Extension(extension) if !extension.key.is_empty() => {
                    (path.starts_with(&extension.key).then_some(extension.child), extension.key.len())
                }
                TrieNode::Branch(branch) => {
                    let nibble = path.first()?;
                    (branch.as_ref().children().find(|(at, _)| *at == nibble)?.1.cloned(), 1)
                }
                TrieNode::Extension(_) | TrieNode::EmptyRoot => return None,
            };
            let Some(child) = child else { return Some(None) };
            (next, path) = (child, path.slice(taken..));
        }
    }

    fn preimage(&mut self, hash: B256) -> Option<&'a Bytes> {
        let bytes = self.known.0.get(&hash)?;
        self.used.0.entry(hash).or_insert_with(|| bytes.clone());
        Some(bytes)
    }
}

#[cfg(test)]
mod tests {
    use alloy::trie::HashBuilder;
    use alloy::trie::proof::ProofRetainer;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Keys that share long stretches, so that a trie of them has extensions, and nodes that stand in their parents.
    fn key() -> impl Strategy<Value = B256> {
        (0..3u8, 0..3u8, 0..40u8).prop_map(|(first, middle, last)| {
            let mut key = B256::with_last_byte(last);
            (key[0], key[9]) = (first << 3, middle);
            key
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1186), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_whole_proof_gives_a_value_or_its_absence_and_a_part_of_one_gives_nothing(
            leaves in prop::collection::btree_map(key(), prop::collection::vec(1..100u8, 1..40), 1..60),
            asked in key(),
        ) {
            let mut trie = HashBuilder::default().with_proof_retainer(ProofRetainer::new(vec![Nibbles::unpack(asked)]));
            leaves.iter().for_each(|(key, value)| trie.add_leaf(Nibbles::unpack(key), value));
            let root = trie.root();
            let proof = Preimages::from(Vec::from_iter(trie.take_proof_nodes().into_inner().into_values()));

            let mut prover = Prover::new(&proof, B256::ZERO);
            prop_assert_eq!(prover.leaf(root, asked), Some(leaves.get(&asked).cloned()));
            for hash in prover.used.0.keys() {
                let mut part = proof.clone();
                part.0.remove(hash);
                prop_assert_eq!(Prover::new(&part, B256::ZERO).leaf(root, asked), None);
            }
        }
    }
}
