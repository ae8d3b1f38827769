mod endpoints;
mod rollups;
mod served;

use alloy::consensus::Header;
use alloy::primitives::{Address, B256, Bytes, Sealed, U256};
use alloy::providers::{Provider, RootProvider};
use serde_json::{Value, json};

use super::testing::{CLOCK, COUNTER, REFUSER, SPINNER, SWALLOWER, deploy, send};
use super::*;

fn word(number: u64) -> Bytes {
    B256::from(U256::from(number)).into()
}

/// Blocks: 1 deploys a counter, 2 and 4 count, 3 moves the clock, 5 deploys a refuser, 6 is a mined revert.
async fn story(chain: &Chain) -> Address {
    let counter = deploy(chain, COUNTER).await;
    send(chain, 0, &Call::new(counter, [])).await;
    chain.wait_until(genesis::TIME + 1000).await.unwrap();
    send(chain, 0, &Call::new(counter, [])).await;
    let doomed = Call { gas: Some(100_000), ..Call::new(deploy(chain, REFUSER).await, []) };
    send(chain, 1, &doomed).await;
    counter
}

/// Everything that can be read about the story, but for hashes, which depend on gas limits.
async fn readings(chain: &Chain, counter: Address) -> Value {
    let mut blocks = Vec::new();
    for number in 0..=chain.head().await.unwrap().number {
        let block = chain.block(number).await.unwrap();
        let count = chain.call(&Call::new(counter, []), Some(number)).await.unwrap();
        let balance = chain.balance(DEV_KEYS[0].address(), Some(number)).await.unwrap();
        blocks.push(json!([block.time - genesis::TIME, block.base_fee, count, balance]));
    }
    let logs = chain.logs(&LogQuery { to: 6, ..LogQuery::default() }).await.unwrap();
    let sent = chain.transactions_from(DEV_KEYS[0].address(), 2, 6).await.unwrap();
    json!({
        "blocks": blocks,
        "logs": logs.iter().map(|log| json!([log.block, log.topics])).collect::<Vec<_>>(),
        "sent": sent.iter().map(|tx| json!([tx.block, tx.nonce])).collect::<Vec<_>>(),
    })
}

#[tokio::test]
async fn past_blocks_keep_their_state() {
    let chain = Chain::embedded();
    let seen = readings(&chain, story(&chain).await).await;
    let column =
        |index: usize| -> Value { seen["blocks"].as_array().unwrap().iter().map(|b| b[index].clone()).collect() };
    assert_eq!(column(0), json!([0, 1, 2, 1000, 1001, 1002, 1003]));
    assert_eq!(column(2), json!(["0x", word(1), word(2), word(2), word(3), word(3), word(3)]));
    assert_eq!(seen["logs"], json!([[2, [word(1)]], [4, [word(2)]]]));
    assert_eq!(seen["sent"], json!([[2, 1], [4, 2], [5, 3]]));
}

#[tokio::test]
async fn the_embedded_chain_says_the_same_directly_as_over_json_rpc() {
    let direct = Chain::embedded();
    let counter = story(&direct).await;
    // The last returns what a block's overrides leave as it is: the randomness.
    let mut contracts = vec![counter, Address::ZERO];
    for code in [CLOCK, REFUSER, SPINNER, &alloy::hex!("445f5260205ff3")] {
        contracts.push(deploy(&direct, code).await);
    }
    let served = Chain::connect(&direct.url().await.unwrap()).await.unwrap();
    assert_eq!(direct.head().await, served.head().await);
    for number in 0..=direct.head().await.unwrap().number {
        let at = Some(number);
        for of in contracts.iter().copied().chain([DEV_KEYS[0].address()]) {
            let call = Call { gas: Some(100_000), ..Call::new(of, []) };
            assert_eq!(direct.call(&call, at).await, served.call(&call, at).await);
            assert_eq!(direct.simulate(&call, at).await, served.simulate(&call, at).await);
            assert_eq!(direct.nonce(of, at).await, served.nonce(of, at).await);
            assert_eq!(direct.code(of, at).await, served.code(of, at).await);
            assert_eq!(direct.code_hash(of, at).await, served.code_hash(of, at).await);
        }
        assert_eq!(direct.transactions_in(number).await, served.transactions_in(number).await);
        assert_eq!(direct.block(number).await, served.block(number).await);
        // A block's own hash is no transaction's.
        let mined = direct.transactions_in(number).await.unwrap().into_iter().map(|tx| tx.hash);
        for hash in mined.chain([direct.block(number).await.unwrap().hash]) {
            assert_eq!(direct.receipt(hash).await, served.receipt(hash).await);
            assert_eq!(direct.transaction(hash).await, served.transaction(hash).await);
            assert_eq!(direct.raw_transaction(hash).await, served.raw_transaction(hash).await);
        }
    }
}

#[tokio::test]
async fn a_copy_has_the_same_past_and_a_future_of_its_own() {
    let chain = Chain::embedded();
    let count = Call::new(story(&chain).await, []);
    let copy = chain.copy().unwrap();
    assert_eq!(copy.record().await, chain.record().await);
    send(&copy, 0, &count).await;
    assert_eq!([copy.call(&count, None).await, chain.call(&count, None).await], [Ok(word(4)), Ok(word(3))]);
}

#[tokio::test]
async fn anvil_agrees_with_the_embedded_chain_and_replays_on_it() {
    let (anvil, embedded) = (Chain::anvil().await.unwrap(), Chain::embedded());
    let counter = story(&anvil).await;
    let expected = readings(&embedded, story(&embedded).await).await;
    assert_eq!(readings(&anvil, counter).await, expected);
    let replayed = Chain::replay(&anvil.record().await.unwrap()).unwrap();
    assert_eq!(replayed.head().await, anvil.head().await);
    assert_eq!(readings(&replayed, counter).await, expected);
}

#[tokio::test]
async fn a_call_sees_the_latest_time_and_a_simulation_the_next() {
    for chain in [Chain::embedded(), Chain::anvil().await.unwrap()] {
        let clock = Call::new(deploy(&chain, CLOCK).await, []);
        let refuser = Call::new(deploy(&chain, REFUSER).await, []);
        let now = chain.wait_until(genesis::TIME + 50).await.unwrap().time;
        assert_eq!(chain.call(&clock, None).await, Ok(word(now)));
        assert_eq!(chain.simulate(&clock, None).await, Ok(word(now + 1)));
        assert_eq!(chain.simulate(&clock, Some(2)).await, Ok(word(genesis::TIME + 3)));
        assert_eq!(chain.estimate(&refuser).await, Err(ChainError::Reverted(Revert::Data(word(now + 1)))));
    }
}

#[tokio::test]
async fn a_halt_a_rejection_and_a_missing_block_are_not_reverts() {
    for chain in [Chain::embedded(), Chain::anvil().await.unwrap()] {
        let spinner = Call { gas: Some(50_000), ..Call::new(deploy(&chain, SPINNER).await, []) };
        assert!(matches!(chain.call(&spinner, None).await, Err(ChainError::Reverted(Revert::Halt(_)))));
        let unfunded = Call { from: Address::repeat_byte(7), value: U256::ONE, ..spinner };
        assert!(chain.call(&unfunded, None).await.unwrap_err().lacks_funds());
        let ahead = LogQuery { to: 99, ..LogQuery::default() };
        assert!(matches!(chain.logs(&ahead).await, Err(ChainError::Unavailable(_))));
    }
}

#[tokio::test]
async fn an_estimate_leaves_a_callee_its_gas_even_when_its_failure_is_swallowed() {
    let chain = Chain::embedded();
    // Refuses unless it is left 200,000 gas, though it spends far less; then counts.
    let demanding = [&alloy::hex!("62030d405a11600c575f5ffd5b")[..], COUNTER].concat();
    let (callee, swallower) = (deploy(&chain, &demanding).await, deploy(&chain, SWALLOWER).await);
    let call = Call::new(swallower, callee.into_word());
    let exact = Call { gas: Some(chain.estimate(&call).await.unwrap()), ..call };
    assert_eq!(send(&chain, 0, &exact).await.logs.len(), 1);
}

#[tokio::test]
async fn two_runs_give_the_same_blocks() {
    let (first, second) = (Chain::embedded(), Chain::embedded());
    story(&first).await;
    story(&second).await;
    assert_eq!(first.record().await, second.record().await);
}

#[tokio::test]
async fn a_long_recording_replays_in_order_and_is_refused_at_its_first_fault() {
    let chain = Chain::embedded();
    let count = Call::new(deploy(&chain, COUNTER).await, []);
    for _ in 0..50 {
        send(&chain, 0, &count).await;
    }
    let mut recording = chain.record().await.unwrap();
    assert_eq!(Chain::replay(&recording).unwrap().head().await, chain.head().await);
    for edited in [49, 33, 32, 17] {
        recording.blocks[edited].transactions.clear();
        assert_eq!(Chain::replay(&recording).unwrap_err().block, edited as u64);
    }
}

#[tokio::test]
async fn an_edited_recording_is_refused_at_the_edited_block() {
    fn edit_header(recording: &mut Recording, block: usize, edit: fn(&mut Header)) {
        let mut header = alloy::rlp::decode_exact(&recording.blocks[block].header).unwrap();
        edit(&mut header);
        recording.blocks[block].header = alloy::rlp::encode(header).into();
    }
    let chain = Chain::embedded();
    story(&chain).await;
    let honest = chain.record().await.unwrap();
    let refusal = |edit: fn(&mut Recording)| {
        let mut forged = honest.clone();
        edit(&mut forged);
        Chain::replay(&forged).unwrap_err().to_string()
    };
    let refusals = [
        refusal(|r| r.format = 2),
        refusal(|r| r.blocks.clear()),
        refusal(|r| r.balances.extend([(Address::ZERO, U256::ONE)])),
        refusal(|r| drop(r.blocks.remove(3))),
        refusal(|r| r.blocks[2].transactions.clear()),
        refusal(|r| r.blocks[4].transactions = r.blocks[2].transactions.clone()),
        refusal(|r| r.blocks[4].transactions.push(Sealed::new_unchecked(Bytes::new(), B256::ZERO))),
        refusal(|r| r.blocks[4].header = Bytes::new()),
        refusal(|r| edit_header(r, 3, |h| h.timestamp = genesis::TIME)),
        refusal(|r| edit_header(r, 3, |h| h.timestamp += 1)),
        refusal(|r| edit_header(r, 6, |h| h.timestamp += 1)),
        refusal(|r| edit_header(r, 6, |h| h.gas_used += 1)),
        refusal(|r| edit_header(r, 6, |h| h.receipts_root = B256::ZERO)),
        refusal(|r| edit_header(r, 6, |h| h.base_fee_per_gas = Some(0))),
        refusal(|r| edit_header(r, 6, |h| h.mix_hash = B256::ZERO)),
        refusal(|r| edit_header(r, 6, |h| h.beneficiary = Address::repeat_byte(1))),
    ];
    insta::assert_snapshot!(refusals.join("\n"), @r"
    block 0: recording format 2 is not 1; a later foga may read it
    block 0: it is not the pinned first block
    block 0: its balances are not the pinned ones
    block 3: its number is not what executing the chain gives
    block 2: its transactions root is not what executing the chain gives
    block 4: nonce too low
    block 4: it has more than one transaction
    block 4: its header does not decode: input too short
    block 3: the time 1767225600 is not after the latest block's
    block 4: its parent hash is not what executing the chain gives
    block 6: its time is not what executing the chain gives
    block 6: its gas used is not what executing the chain gives
    block 6: its receipts root is not what executing the chain gives
    block 6: its base fee is not what executing the chain gives
    block 6: its randomness is not what executing the chain gives
    block 6: its header is not what executing the chain gives
    ");
}

#[tokio::test]
async fn an_ordinary_client_reads_the_served_chain() {
    let chain = Chain::embedded();
    let served = Chain::connect(&chain.url().await.unwrap()).await.unwrap();
    assert!(served.is_dev() && !served.is_ours());
    story(&served).await;
    let client: RootProvider = RootProvider::new_http(chain.url().await.unwrap().parse().unwrap());
    let block = client.get_block_by_number(2.into()).full().await.unwrap().unwrap();
    assert_eq!(block.header.hash_slow(), chain.block(2).await.unwrap().hash);
    let receipt = client.get_transaction_receipt(block.transactions.hashes().next().unwrap()).await.unwrap().unwrap();
    assert_eq!(receipt.logs().len(), 1);
    assert_eq!(client.estimate_eip1559_fees().await.unwrap().max_priority_fee_per_gas, 1_000_000_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn transactions_that_reach_anvil_together_get_a_block_each() {
    let chain = Chain::anvil().await.unwrap();
    let (served, call) = (Chain::connect(&chain.url().await.unwrap()).await.unwrap(), Call::new(Address::ZERO, []));
    futures::future::join_all((0..DEV_KEYS.len()).map(|account| send(&served, account, &call))).await;
    assert_eq!(Chain::replay(&chain.record().await.unwrap()).unwrap().head().await.unwrap().number, 12);
}
