//! Executing one message in revm, under the Osaka rules.

use alloy::consensus::{Header, Transaction};
use alloy::eips::eip2930::AccessList;
use alloy::eips::eip7702::SignedAuthorization;
use alloy::primitives::{Address, U256};
use revm::context::result::{EVMError, ExecutionResult, InvalidTransaction, ResultAndState};
use revm::context::{BlockEnv, CfgEnv, TxEnv};
use revm::primitives::hardfork::SpecId;
use revm::{Context, ExecuteEvm, InspectEvm, MainBuilder, MainContext};

use super::history::State;
use super::inspector::{Frames, Watch};
use crate::chain::{Call, TX_GAS_CAP, genesis};

const TRANSFER_GAS: u64 = 21_000;
/// What `SSTORE` demands to be left (EIP-2200).
const STIPEND: u64 = 2_300;

/// What to execute, with the rules that it is held to.
pub type Message = (CfgEnv, TxEnv);

/// What a wallet may add to a call. Each entry costs gas, and an authorization changes whose code runs.
#[derive(Default)]
pub struct Lists {
    pub accesses: AccessList,
    pub authorizations: Vec<SignedAuthorization>,
}

/// Executes a transaction with every check of a real block, and notes its calls.
pub fn transact(
    state: State<'_>,
    header: &Header,
    tx: &impl Transaction,
    from: Address,
    frames: &mut Frames,
) -> Result<ResultAndState, String> {
    run(state, header, signed(tx, from), Some(Watch::Calls(frames)))
}

/// Executes a call from any address, free of charge.
pub fn call(state: State<'_>, header: &Header, call: &Call, lists: &Lists) -> Result<ExecutionResult, String> {
    let (rules, mut env) = unsigned(call);
    env.access_list = lists.accesses.clone();
    env.set_signed_authorization(lists.authorizations.clone());
    env.derive_tx_type().map_err(|_| "invalid transaction: one with authorizations needs a `to`".to_owned())?;
    Ok(run(state, header, (rules, env), None)?.result)
}

/// Executes a message under an inspector. `None` if it is invalid.
pub fn inspect(state: State<'_>, header: &Header, message: Message, watch: Watch<'_>) -> Option<ExecutionResult> {
    Some(run(state, header, message, Some(watch)).ok()?.result)
}

pub fn signed(tx: &impl Transaction, from: Address) -> Message {
    let mut env = TxEnv {
        tx_type: tx.ty(),
        caller: from,
        gas_limit: tx.gas_limit(),
        gas_price: tx.max_fee_per_gas(),
        gas_priority_fee: tx.max_priority_fee_per_gas(),
        kind: tx.kind(),
        value: tx.value(),
        data: tx.input().clone(),
        nonce: tx.nonce(),
        chain_id: tx.chain_id(),
        access_list: tx.access_list().cloned().unwrap_or_default(),
        ..TxEnv::default()
    };
    env.set_signed_authorization(tx.authorization_list().unwrap_or_default().to_vec());
    (rules(), env)
}

pub fn unsigned(call: &Call) -> Message {
    let mut rules = rules();
    rules.tx_chain_id_check = false;
    rules.disable_nonce_check = true;
    rules.disable_eip3607 = true;
    rules.disable_base_fee = true;
    rules.tx_gas_limit_cap = Some(genesis::GAS_LIMIT);
    let env = TxEnv {
        caller: call.from,
        gas_limit: call.gas.unwrap_or(u64::MAX).min(genesis::GAS_LIMIT),
        kind: call.to.into(),
        value: call.value,
        data: call.data.clone(),
        ..TxEnv::default()
    };
    (rules, env)
}

/// A gas limit at which the call does what it does with plenty, or how it fails with plenty.
///
/// A callee gets only 63/64 of what is left, so what was spent may not be enough. One more execution usually confirms
/// the first guess; it must spend the same, or a `try` might be swallowing a callee's lack of gas.
pub fn estimate(
    state: State<'_>,
    header: &Header,
    request: &Call,
    lists: &Lists,
) -> Result<Result<u64, ExecutionResult>, String> {
    let with = |gas: u64| call(state, header, &Call { gas: Some(gas), ..request.clone() }, lists);
    let plenty = request.gas.unwrap_or(TX_GAS_CAP).min(TX_GAS_CAP);
    let full = with(plenty)?;
    if !full.is_success() {
        return Ok(Err(full));
    }
    let spent = full.gas().total_gas_spent().max(full.gas().floor_gas());
    if spent == TRANSFER_GAS {
        return Ok(Ok(spent));
    }
    let mut guess = (spent + STIPEND) * 16 / 15;
    while guess < plenty {
        let tried = with(guess)?;
        if tried.is_success() && tried.gas().total_gas_spent() == full.gas().total_gas_spent() {
            break;
        }
        guess *= 2;
    }
    Ok(Ok(guess.min(plenty)))
}

fn rules() -> CfgEnv {
    CfgEnv::new_with_spec(SpecId::OSAKA)
}

fn run(
    state: State<'_>,
    header: &Header,
    (rules, tx): Message,
    watch: Option<Watch<'_>>,
) -> Result<ResultAndState, String> {
    let block = BlockEnv {
        number: U256::from(header.number),
        timestamp: U256::from(header.timestamp),
        gas_limit: header.gas_limit,
        basefee: header.base_fee_per_gas.unwrap_or_default(),
        prevrandao: Some(header.mix_hash),
        ..BlockEnv::default()
    };
    let context = Context::mainnet().with_db(state).with_block(block).with_cfg(rules.with_chain_id(state.chain_id()));
    let executed = match watch {
        Some(Watch::Calls(frames)) => context.build_mainnet_with_inspector(frames).inspect_tx(tx),
        Some(Watch::Everything(inspector)) => context.build_mainnet_with_inspector(inspector).inspect_tx(tx),
        None => context.build_mainnet().transact(tx),
    };
    // Clients recognise geth's wording.
    executed.map_err(|error| match error {
        EVMError::Transaction(InvalidTransaction::NonceTooLow { .. }) => "nonce too low".to_owned(),
        EVMError::Transaction(InvalidTransaction::NonceTooHigh { .. }) => "nonce too high".to_owned(),
        EVMError::Transaction(InvalidTransaction::LackOfFundForMaxFee { .. }) => {
            "insufficient funds for gas * price + value".to_owned()
        }
        other => format!("invalid transaction: {other}"),
    })
}
