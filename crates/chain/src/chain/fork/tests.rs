use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use alloy::primitives::{Address, B256, Bytes, U256, hex};

use super::{ForkPoint, Upstream};
use crate::chain::embedded::{Base, Ledger};
use crate::chain::testing::{self, COUNTER, deploy, send};
use crate::chain::{Call, Chain, ChainError};
use crate::kernel::Kernel;
use crate::world::Roles;

/// Returns the hash of the block whose number is its calldata.
const HASHER: &[u8] = &hex!("5f35405f5260205ff3");

async fn fork_of(endpoint: &Chain) -> Chain {
    let upstream = Upstream::behind(endpoint.clone(), None, None).await.unwrap();
    Chain::from_ledger(Ledger::forked(Base::fetched_by(Arc::new(upstream))))
}

async fn word(chain: &Chain, to: Address, data: impl Into<Bytes>) -> Result<U256, ChainError> {
    Ok(U256::from_be_slice(&chain.call(&Call::new(to, data), None).await?))
}

/// A counter that stands at 1.
async fn used_counter(chain: &Chain) -> Address {
    let counter = deploy(chain, COUNTER).await;
    send(chain, 0, &Call::new(counter, [])).await;
    counter
}

#[tokio::test(flavor = "multi_thread")]
async fn a_fork_goes_on_from_its_block_and_replays_only_what_it_has_read() {
    let anvil = Chain::anvil().await.unwrap();
    let (hasher, counter, unread) =
        (deploy(&anvil, HASHER).await, used_counter(&anvil).await, used_counter(&anvil).await);
    let (head, fork) = (anvil.head().await.unwrap(), fork_of(&anvil).await);
    let kernel = Kernel::open(fork.clone(), None, "fork").await.unwrap();
    kernel.send("count", Roles::funded(fork.fork()).treasury(), &Call::new(counter, [])).await.unwrap();
    assert_eq!(fork.is_as_forked(counter, fork.first_block()).await, Ok(Some(true)));
    assert_eq!(fork.is_as_forked(counter, fork.first_block() + 1).await, Ok(Some(false)));

    let old = anvil.block(2).await.unwrap();
    let answers = async |chain: &Chain| {
        let hash =
            async |number: u64| B256::from(word(chain, hasher, U256::from(number).to_be_bytes_vec()).await.unwrap());
        (word(chain, counter, []).await.unwrap().to::<u64>(), hash(old.number).await, hash(head.number).await)
    };
    assert_eq!(answers(&fork).await, (3, old.hash, head.hash));
    assert_eq!(anvil.head().await.unwrap(), head);

    let replay = Chain::replay(&fork.record().await.unwrap()).unwrap();
    assert_eq!(answers(&replay).await, (3, old.hash, head.hash));
    assert!(replay.is_proved() && replay.gap().is_none());
    assert!(matches!(word(&replay, unread, []).await, Err(ChainError::Unavailable(_))));
    assert!(matches!(word(&replay, hasher, U256::ZERO.to_be_bytes_vec()).await, Err(ChainError::Unavailable(_))));
    assert!(replay.balance(Address::repeat_byte(7), None).await.is_err() && replay.gap().is_some());

    let in_sandbox = |chain: &Chain| chain.sandbox().unwrap().call(&Call::new(unread, [])).map(|word| word[31]);
    assert!(in_sandbox(&replay).is_err());
    assert_eq!(in_sandbox(&fork), Ok(2));
    assert!(matches!(fork.block(head.number).await, Err(ChainError::Pruned(_))));
}

#[tokio::test]
async fn a_transaction_is_not_replayed_on_a_slot_that_the_excerpt_leaves_out() {
    let anvil = Chain::anvil().await.unwrap();
    let counter = deploy(&anvil, COUNTER).await;
    let fork = fork_of(&anvil).await;
    let kernel = Kernel::open(fork.clone(), None, "fork").await.unwrap();
    kernel.send("count", Roles::funded(fork.fork()).treasury(), &Call::new(counter, [])).await.unwrap();

    // The slot is empty, so a replay that guessed would come out the same.
    let mut recording = fork.record().await.unwrap();
    let mut excerpt = serde_json::json!(recording.fork);
    excerpt["storage"] = serde_json::json!({});
    recording.fork = serde_json::from_value(excerpt).unwrap();
    let refusal = Chain::replay(&recording).unwrap_err();
    assert!(refusal.cause.contains("does not hold slot 0x0"), "{refusal}");
}

#[tokio::test]
async fn without_proofs_the_values_are_only_stated_and_a_failure_is_no_value() {
    let (origin, is_down) = (Chain::embedded(), Arc::new(AtomicBool::new(false)));
    let (counter, other, switch) = (used_counter(&origin).await, used_counter(&origin).await, is_down.clone());
    let endpoint = testing::through(&origin, move |asked| match switch.load(Ordering::SeqCst) {
        true => testing::refuse(-32000, "missing trie node; execution reverted"),
        false => asked.forward(),
    });
    let endpoint = endpoint.await;
    let fork = fork_of(&endpoint).await;
    assert_eq!(word(&fork, counter, []).await, Ok(U256::from(2)));

    let recording = fork.record().await.unwrap();
    let (excerpt, replay) = (recording.fork.as_ref().unwrap(), Chain::replay(&recording).unwrap());
    assert!(!fork.is_proved() && !excerpt.proved && !replay.is_proved());
    assert_eq!(excerpt.contradiction(&recording.preimages, &endpoint).await, Ok(None));
    let mut edited = serde_json::json!(excerpt);
    edited["storage"][format!("{counter:#x}")]["0x0"] = "0x5".into();
    let edited: super::Excerpt = serde_json::from_value(edited).unwrap();
    assert!(edited.contradiction(&recording.preimages, &endpoint).await.unwrap().is_some());

    is_down.store(true, Ordering::SeqCst);
    assert!(matches!(word(&fork, other, []).await, Err(ChainError::Unavailable(_))));
    assert!(fork.gap().is_some());
}

#[tokio::test]
async fn a_served_fork_is_known_for_one_only_by_a_marked_url_on_this_machine() {
    let fork = fork_of(&Chain::embedded()).await;
    let url = fork.url().await.unwrap();
    assert_eq!(Chain::connect(&url).await.unwrap().fork(), fork.fork());
    assert_eq!(Chain::connect(url.strip_suffix(ForkPoint::MARK).unwrap()).await.unwrap().fork(), None);
    assert!(!ForkPoint::is_served_at(&format!("https://node.example{}", ForkPoint::MARK)));
    assert!(!ForkPoint::is_served_at(&format!("https://node.example,{url}")));
}

#[tokio::test]
async fn the_slots_of_one_execution_are_fetched_together() {
    let (origin, slots) = (Chain::embedded(), Arc::new(AtomicUsize::new(0)));
    let (counter, counted) = (deploy(&origin, COUNTER).await, slots.clone());
    let endpoint = testing::through(&origin, move |asked| {
        counted.fetch_add(usize::from(asked.method == "eth_getStorageAt"), Ordering::SeqCst);
        asked.forward()
    });
    let fork = fork_of(&endpoint.await).await;
    let (embedded, mut attempts) = (fork.0.rpc.embedded().unwrap(), 0);
    let sum = embedded.with_node(|node| {
        attempts += 1;
        let state = node.ledger.state(fork.first_block());
        (1..=40).map(|slot| state.slot(counter, U256::from(slot))).sum::<U256>()
    });
    assert_eq!(sum.await, Ok(U256::ZERO));
    // One attempt each finds the account and the slots missing.
    assert_eq!((attempts, slots.load(Ordering::SeqCst)), (3, 40));
}
