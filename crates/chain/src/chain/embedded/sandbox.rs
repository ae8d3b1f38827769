//! Executing on bare state: no signatures, fees, blocks or history, and a copy costs only what was changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use alloy::primitives::map::{AddressMap, HashMap};
use alloy::primitives::{Address, B256, Bytes, Log, U256};
use revm::bytecode::{Bytecode, opcode};
use revm::context::BlockEnv;
use revm::context::result::{ExecutionResult, ResultAndState};
use revm::interpreter::Interpreter;
use revm::interpreter::interpreter_types::{Jumps, LegacyBytecode};
use revm::state::AccountInfo;
use revm::{Context, Database, ExecuteEvm, InspectEvm, Inspector, MainBuilder, MainContext};

use super::history::{State, lasting};
use super::{Embedded, evm};
use crate::chain::{Call, ChainError, Revert, TX_GAS_CAP, genesis};

/// The embedded chain's state at one block, and what has been done to it since. The chain never hears of that. Time
/// and block numbers go on as they would there.
#[derive(Clone)]
pub struct Sandbox {
    below: Arc<Embedded>,
    base: u64,
    number: u64,
    time: u64,
    accounts: AddressMap<Option<AccountInfo>>,
    storage: HashMap<(Address, U256), U256>,
}

pub struct Sent {
    pub revert: Option<Revert>,
    pub logs: Vec<Log>,
    pub created: Option<Address>,
    pub gas_used: u64,
    /// A digest of the stretches of code that ran, whatever their order and however often.
    pub way: u64,
}

impl Sandbox {
    pub(in crate::chain) fn over(below: Arc<Embedded>) -> Self {
        let head = below.node().ledger.head().clone();
        let (accounts, storage) = Default::default();
        Self { below, base: head.number, number: head.number, time: head.timestamp, accounts, storage }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn time(&self) -> u64 {
        self.time
    }

    pub fn wait_until(&mut self, time: u64) {
        if time > self.time {
            (self.number, self.time) = (self.number + 1, time);
        }
    }

    pub fn account(&self, address: Address) -> Result<AccountInfo, ChainError> {
        self.with_state(|mut state| state.basic(address))?.map(Option::unwrap_or_default).map_err(unavailable)
    }

    pub fn call(&self, call: &Call) -> Result<Bytes, ChainError> {
        let result = self.execute(call, self.number, self.time, None)?.result;
        refusal(&result)
            .map_or_else(|| Ok(result.into_output().unwrap_or_default()), |it| Err(ChainError::Reverted(it)))
    }

    /// As on a chain, what reverts is mined only if it has a gas limit.
    pub fn send(&mut self, call: &Call) -> Result<Sent, ChainError> {
        let (number, time, mut way) = (self.number + 1, self.time.saturating_add(1), Way([0; Way::WORDS]));
        let limited = Call { gas: call.gas.or(Some(TX_GAS_CAP)), ..call.clone() };
        let ResultAndState { result, state } = self.execute(&limited, number, time, Some(&mut way))?;
        if result.is_success() || call.gas.is_some() {
            (self.number, self.time) = (number, time);
            for (address, account, slots) in lasting(&state) {
                self.storage.extend(slots.map(|(slot, value)| ((address, slot), value)));
                self.accounts.insert(address, account);
            }
        }
        let mut digest = DefaultHasher::new();
        way.0.hash(&mut digest);
        Ok(Sent {
            revert: refusal(&result),
            created: result.created_address(),
            gas_used: result.tx_gas_used(),
            way: digest.finish(),
            logs: if result.is_success() { result.into_logs() } else { Vec::new() },
        })
    }

    fn with_state<T>(&self, mut body: impl FnMut(Layers<'_>) -> T) -> Result<T, ChainError> {
        self.below.with_node_blocking(|node| body(Layers { sandbox: self, below: node.ledger.state(self.base) }))
    }

    fn execute(
        &self,
        call: &Call,
        number: u64,
        time: u64,
        mut way: Option<&mut Way>,
    ) -> Result<ResultAndState, ChainError> {
        let block = BlockEnv {
            number: U256::from(number),
            timestamp: U256::from(time),
            gas_limit: genesis::GAS_LIMIT,
            ..BlockEnv::default()
        };
        self.with_state(|state| {
            let (rules, tx) = evm::unsigned(call);
            let rules = rules.with_chain_id(state.below.chain_id());
            let context = Context::mainnet().with_db(state).with_block(block.clone()).with_cfg(rules);
            match way.as_deref_mut() {
                Some(way) => {
                    // An earlier attempt on a fork may have gone another way.
                    way.0.fill(0);
                    context.build_mainnet_with_inspector(way).inspect_tx(tx)
                }
                None => context.build_mainnet().transact(tx),
            }
        })?
        .map_err(unavailable)
    }
}

fn unavailable(why: impl ToString) -> ChainError {
    ChainError::Unavailable(why.to_string())
}

fn refusal(result: &ExecutionResult) -> Option<Revert> {
    match result {
        ExecutionResult::Success { .. } => None,
        ExecutionResult::Revert { output, .. } => Some(Revert::Data(output.clone())),
        ExecutionResult::Halt { reason, .. } => Some(Revert::Halt(reason.to_string())),
    }
}

struct Layers<'a> {
    sandbox: &'a Sandbox,
    below: State<'a>,
}

impl Database for Layers<'_> {
    type Error = <State<'static> as Database>::Error;

    fn basic(&mut self, address: Address) -> Result<Option<AccountInfo>, Self::Error> {
        self.sandbox.accounts.get(&address).map_or_else(|| self.below.basic(address), |account| Ok(account.clone()))
    }

    fn code_by_hash(&mut self, hash: B256) -> Result<Bytecode, Self::Error> {
        self.below.code_by_hash(hash)
    }

    fn storage(&mut self, address: Address, slot: U256) -> Result<U256, Self::Error> {
        self.sandbox.storage.get(&(address, slot)).map_or_else(|| self.below.storage(address, slot), |value| Ok(*value))
    }

    fn block_hash(&mut self, number: u64) -> Result<B256, Self::Error> {
        if number <= self.sandbox.base { self.below.block_hash(number) } else { Ok(U256::from(number).into()) }
    }
}

/// A bit for each stretch of code that has run. Some share one.
struct Way([u64; Self::WORDS]);

impl Way {
    const WORDS: usize = 64;
}

impl<Context> Inspector<Context> for Way {
    fn step(&mut self, interpreter: &mut Interpreter, _: &mut Context) {
        if matches!(interpreter.bytecode.opcode(), opcode::JUMPDEST | opcode::JUMPI) {
            // Its length tells one contract from another, and is the same for every copy.
            let bit = interpreter.bytecode.pc() + interpreter.bytecode.bytecode_len();
            self.0[bit / 64 % Self::WORDS] |= 1 << (bit % 64);
        }
    }
}
