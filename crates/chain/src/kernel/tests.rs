mod endpoints;

use alloy::primitives::{Address, B256, U256};

use super::*;
use crate::chain::testing::{COUNTER, REFUSER, deploy};
use crate::chain::{DEV_KEYS, Receipt, Revert};

async fn kernel() -> Kernel {
    Kernel::open(Chain::embedded(), None, "test").await.unwrap()
}

async fn send(kernel: &Kernel, key: &str, call: &Call) -> Receipt {
    match kernel.send(key, &DEV_KEYS[0], call).await.unwrap() {
        Outcome::Mined(receipt) => receipt,
        reverted => panic!("{key}: {reverted:?}"),
    }
}

fn gift(wei: u64) -> Call {
    Call { value: U256::from(wei), ..Call::new(Address::repeat_byte(0xaa), []) }
}

async fn gifts(kernel: &Kernel) -> U256 {
    kernel.chain().balance(Address::repeat_byte(0xaa), None).await.unwrap()
}

/// A kernel on a fresh chain whose store holds `gift(1)` as signed and never broadcast.
async fn crashed_before_broadcast() -> Kernel {
    let twin = kernel().await;
    send(&twin, "gift", &gift(1)).await;
    let signed = Operation { state: State::Sent, outcome: None, ..twin.store.operation("gift").unwrap().unwrap() };
    let kernel = kernel().await;
    kernel.store.claim(signed).unwrap();
    kernel
}

#[tokio::test]
async fn a_key_is_sent_once_and_bound_to_its_request() {
    let kernel = kernel().await;
    assert_eq!(send(&kernel, "gift", &gift(1)).await, send(&kernel, "gift", &gift(1)).await);
    assert!(matches!(kernel.send("gift", &DEV_KEYS[0], &gift(2)).await, Err(KernelError::Conflict { .. })));
    assert!(matches!(kernel.send("gift", &DEV_KEYS[1], &gift(1)).await, Err(KernelError::Conflict { .. })));
    assert_eq!(gifts(&kernel).await, U256::from(1));
}

#[tokio::test]
async fn the_shortcut_gives_the_outcomes_of_the_usual_way() {
    let story = async |kernel: Kernel| {
        let chain = kernel.chain();
        let (counter, refuser) = (deploy(chain, COUNTER).await, Call::new(deploy(chain, REFUSER).await, []));
        // Enough for a transfer, and not for the most gas that one may have.
        let poor = PrivateKeySigner::from_bytes(&B256::repeat_byte(1)).unwrap();
        let allowance = Call { value: U256::from(10_u64.pow(15)), ..Call::new(poor.address(), []) };
        let mut seen = Vec::new();
        for (key, signer, call) in [
            ("count", &DEV_KEYS[0], Call::new(counter, [])),
            ("count", &DEV_KEYS[0], Call::new(counter, [])),
            ("count", &DEV_KEYS[0], gift(1)),
            ("unsent", &DEV_KEYS[0], refuser.clone()),
            ("unsent", &DEV_KEYS[0], gift(1)),
            ("mined revert", &DEV_KEYS[0], Call { gas: Some(100_000), ..refuser }),
            ("unfunded", &poor, gift(1)),
            ("allowance", &DEV_KEYS[0], allowance),
            ("frugal", &poor, gift(1)),
        ] {
            let shown = |it: Receipt| (it.block, it.success, it.gas_used, it.fee, it.logs.len());
            seen.push(match kernel.send(key, signer, &call).await {
                Ok(Outcome::Mined(receipt)) => format!("{:?}", shown(receipt)),
                Ok(Outcome::Reverted { revert, receipt }) => format!("{revert} {:?}", receipt.map(shown)),
                Err(error) => error.to_string(),
            });
        }
        Chain::replay(&chain.record().await.unwrap()).unwrap();
        (seen, gifts(&kernel).await, kernel.store.operation("count").unwrap().is_some())
    };
    let (usual, short) = (story(kernel().await).await, story(kernel().await.with_shortcut()).await);
    assert_eq!(short.0, usual.0);
    assert_eq!([(usual.1, usual.2), (short.1, short.2)], [(U256::ONE, true), (U256::ONE, false)]);
}

#[tokio::test]
async fn a_revert_is_mined_only_with_fixed_gas() {
    let kernel = kernel().await;
    let call = Call::new(deploy(kernel.chain(), REFUSER).await, []);
    let time = Revert::Data(B256::from(U256::from(kernel.chain().head().await.unwrap().time + 1)).into());
    let estimated = kernel.send("estimated", &DEV_KEYS[0], &call).await.unwrap();
    assert_eq!(estimated, Outcome::Reverted { revert: time.clone(), receipt: None });
    let fixed = kernel.send("fixed", &DEV_KEYS[0], &Call { gas: Some(50_000), ..call.clone() }).await.unwrap();
    assert!(matches!(fixed, Outcome::Reverted { revert, receipt: Some(mined) } if revert == time && mined.block == 2));
    assert_eq!(kernel.send("estimated", &DEV_KEYS[0], &call).await.unwrap(), estimated);
}

#[tokio::test(flavor = "multi_thread")]
async fn kernels_that_share_a_file_send_each_key_once() {
    let folder = tempfile::tempdir().unwrap();
    let (chain, path) = (Chain::embedded(), folder.path().join("store.sqlite"));
    let open = || Kernel::open(chain.clone(), Some(&path), "test");
    let kernels = [open().await.unwrap(), open().await.unwrap()];
    let counter = Call::new(deploy(kernels[0].chain(), COUNTER).await, []);
    let sends = (0..16).map(|turn| {
        let (kernel, counter) = (kernels[turn % 2].clone(), counter.clone());
        tokio::spawn(async move { send(&kernel, &format!("count/{}", turn / 2), &counter).await })
    });
    futures::future::try_join_all(sends).await.unwrap();
    assert_eq!(chain.head().await.unwrap().number, 9);
}

#[tokio::test(flavor = "multi_thread")]
async fn kernels_with_their_own_stores_may_race_for_a_nonce() {
    let chain = Chain::embedded();
    let racers = (0..4).map(|_| {
        let chain = chain.clone();
        tokio::spawn(async move { send(&Kernel::open(chain, None, "test").await.unwrap(), "gift", &gift(1)).await })
    });
    let receipts = futures::future::try_join_all(racers).await.unwrap();
    let distinct: std::collections::HashSet<_> = receipts.iter().map(|receipt| receipt.tx).collect();
    assert_eq!(chain.head().await.unwrap().number, distinct.len() as u64);
}

#[tokio::test]
async fn what_a_crash_left_unsent_goes_before_the_next_operation() {
    let kernel = crashed_before_broadcast().await;
    assert_eq!(send(&kernel, "next", &gift(10)).await.block, 2);
    assert_eq!(send(&kernel, "gift", &gift(1)).await.block, 1);
    assert_eq!(gifts(&kernel).await, U256::from(11));
}

#[tokio::test]
async fn an_operation_whose_nonce_went_elsewhere_is_never_sent_again() {
    let kernel = crashed_before_broadcast().await;
    send(&Kernel::open(kernel.chain().clone(), None, "by hand").await.unwrap(), "other", &gift(10)).await;
    assert!(matches!(kernel.send("gift", &DEV_KEYS[0], &gift(1)).await, Err(KernelError::Ambiguous { .. })));
    send(&kernel, "next", &gift(100)).await;
    assert_eq!(gifts(&kernel).await, U256::from(110));
}

#[tokio::test]
async fn an_unfunded_operation_goes_through_once_its_signer_is_funded() {
    let (kernel, poor) = (kernel().await, PrivateKeySigner::random());
    let rejected = kernel.send("gift", &poor, &gift(0)).await;
    assert!(matches!(rejected, Err(KernelError::Chain(ChainError::Rejected(_)))), "{rejected:?}");
    send(&kernel, "fund", &Call { value: U256::from(u64::MAX), ..Call::new(poor.address(), []) }).await;
    assert!(matches!(kernel.send("gift", &poor, &gift(0)).await, Ok(Outcome::Mined(_))));
    assert_eq!(kernel.chain().nonce(poor.address(), None).await, Ok(1));
}

#[tokio::test]
async fn a_store_from_a_reset_chain_another_scope_or_a_later_release_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (chain, path) = (Chain::embedded(), folder.path().join("store.sqlite"));
    let refusal =
        async |chain: &Chain, scope| Kernel::open(chain.clone(), Some(&path), scope).await.err().unwrap().to_string();
    let first = Kernel::open(chain.clone(), Some(&path), "test").await.unwrap();
    send(&first, "gift", &gift(1)).await;
    assert!(refusal(&chain, "other").await.contains("another world or cell"));
    let reset = kernel().await;
    assert!(refusal(reset.chain(), "test").await.contains("reset"));
    send(&reset, "other", &gift(2)).await;
    assert!(refusal(reset.chain(), "test").await.contains("reset"));
    first.store.with(|db| db.execute("UPDATE kernel_bindings SET value = '2' WHERE name = 'format'", [])).unwrap();
    assert!(refusal(&chain, "test").await.contains("needs a later foga"));
}

/// A store that sent gifts of 1, 10 and 100, on a chain that has since gone back to the block of the first.
async fn reorganised() -> (Kernel, Vec<Operation>) {
    let before = kernel().await;
    for wei in [1, 10, 100] {
        send(&before, &format!("gift/{wei}"), &gift(wei)).await;
    }
    let (sent, after) = (before.store.operations(3).unwrap(), Chain::embedded());
    after.broadcast(&sent[0].attempts[0].signed, DEV_KEYS[0].address()).await.unwrap();
    after.wait_until(after.head().await.unwrap().time + 60).await.unwrap();
    let remote = Chain::connect(&after.url().await.unwrap()).await.unwrap();
    // The served chain ends with its last clone.
    std::mem::forget(after);
    (Kernel::new(remote, before.store, "test").await.unwrap(), sent)
}

#[tokio::test]
async fn what_a_reorganisation_mined_again_is_found_in_its_new_block() {
    let (kernel, sent) = reorganised().await;
    kernel.chain().broadcast(&sent[1].attempts[0].signed, DEV_KEYS[0].address()).await.unwrap();
    let again = send(&kernel, "gift/10", &gift(10)).await;
    assert_eq!((again.tx, again.block), (sent[1].receipt().unwrap().tx, 3));
    assert_eq!(gifts(&kernel).await, U256::from(11));
}

#[tokio::test]
async fn what_a_reorganisation_dropped_keeps_its_nonce_and_is_mined_once() {
    for (key, wei, total) in [("gift/100", 100, 111), ("next", 1000, 1111)] {
        let (kernel, _) = reorganised().await;
        send(&kernel, key, &gift(wei)).await;
        assert_eq!(gifts(&kernel).await, U256::from(total), "{key}");
    }
}

#[tokio::test]
async fn a_review_puts_only_the_displaced_operations_in_flight_and_sends_nothing() {
    let (kernel, _) = reorganised().await;
    kernel.review(DEV_KEYS[0].address()).await.unwrap();
    let states: Vec<_> = kernel.store.operations(3).unwrap().iter().map(|operation| operation.state).collect();
    assert_eq!(states, [State::Confirmed, State::Sent, State::Sent]);
    assert_eq!(gifts(&kernel).await, U256::from(1));
}
