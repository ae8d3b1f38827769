//! The least that a run could cost: the transactions of an evidence file on bare revm, with signature recovery.
//!
//! Prints the median time in seconds. `ci/bench` runs it with the file in `FOGA_EVIDENCE`.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use alloy::consensus::transaction::SignerRecoverable;
use alloy::consensus::{Header, Transaction, TxEnvelope};
use alloy::eips::Decodable2718;
use alloy::primitives::{Address, B256, Bytes, U256};
use revm::context::{BlockEnv, CfgEnv, TxEnv};
use revm::database::InMemoryDB;
use revm::primitives::hardfork::SpecId;
use revm::state::AccountInfo;
use revm::{Context, ExecuteCommitEvm, MainBuilder, MainContext};
use serde_json::{Value, from_value};

const REPEATS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::var("FOGA_EVIDENCE").unwrap_or_else(|_| "golden/genesis.evidence.json".to_owned());
    let mut evidence: Value = serde_json::from_slice(&std::fs::read(path)?)?;
    let signed: BTreeMap<B256, Bytes> = from_value(evidence["transactions"].take())?;
    let blocks = &mut evidence["suites"][0]["chain"]["blocks"];
    let balances: BTreeMap<Address, U256> = from_value(blocks["balances"].take())?;
    let mut mined = Vec::new();
    for (header, hashes) in from_value::<Vec<(Bytes, Vec<B256>)>>(blocks["headers"].take())? {
        let header: Header = alloy::rlp::decode_exact(header)?;
        mined.extend(hashes.iter().map(|hash| (header.clone(), &signed[hash])));
    }
    let mut times = (0..REPEATS).map(|_| execute(&balances, &mined)).collect::<Result<Vec<_>, _>>()?;
    times.sort_by(f64::total_cmp);
    println!("{}", times[REPEATS / 2]);
    Ok(())
}

fn execute(balances: &BTreeMap<Address, U256>, mined: &[(Header, &Bytes)]) -> Result<f64, Box<dyn Error>> {
    let started = Instant::now();
    let mut state = InMemoryDB::default();
    for (address, balance) in balances {
        state.insert_account_info(*address, AccountInfo::from_balance(*balance));
    }
    let rules = CfgEnv::new_with_spec(SpecId::OSAKA).with_chain_id(31_337);
    let mut evm = Context::mainnet().with_db(state).with_cfg(rules).build_mainnet();
    for (header, signed) in mined {
        let tx = TxEnvelope::decode_2718_exact(signed)?;
        evm.ctx.block = BlockEnv {
            number: U256::from(header.number),
            timestamp: U256::from(header.timestamp),
            basefee: header.base_fee_per_gas.unwrap_or_default(),
            ..BlockEnv::default()
        };
        let result = evm.transact_commit(TxEnv {
            tx_type: tx.tx_type().into(),
            caller: tx.recover_signer()?,
            gas_limit: tx.gas_limit(),
            gas_price: tx.max_fee_per_gas(),
            gas_priority_fee: tx.max_priority_fee_per_gas(),
            kind: tx.kind(),
            value: tx.value(),
            data: tx.input().clone(),
            nonce: tx.nonce(),
            chain_id: tx.chain_id(),
            ..TxEnv::default()
        })?;
        if result.tx_gas_used() != header.gas_used {
            return Err(format!(
                "block {} used other gas than in the run, so this is not the same work",
                header.number
            )
            .into());
        }
    }
    Ok(started.elapsed().as_secs_f64())
}
