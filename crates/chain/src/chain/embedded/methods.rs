//! The JSON-RPC methods that this product and ordinary clients use. The only cheat is the clock.

use alloy::consensus::Header;
use alloy::eips::eip2718::Encodable2718;
use alloy::eips::eip2930::AccessList;
use alloy::eips::eip7702::SignedAuthorization;
use alloy::eips::{BlockId, BlockNumberOrTag};
use alloy::primitives::{Address, B256, Bytes, U64, U256, keccak256};
use alloy::rpc::types::{Filter, FilterBlockOption};
use alloy::sol_types::{Panic, Revert, SolError};
use revm::context::result::ExecutionResult;
use revm::state::AccountInfo;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::evm::{self, Lists};
use super::filters::{self, Filters, Watch};
use super::ledger::{Block, Ledger, Mined, recover};
use super::render;
use super::waiting::Waiting;
use crate::chain::complaint::HISTORY_EXPIRED;
use crate::chain::types::Call;
use crate::chain::{genesis, local};

/// 1 gwei, as anvil quotes.
const TIP: u64 = 1_000_000_000;
const FEE_HISTORY_LIMIT: u64 = 1_024;

pub struct Node {
    pub ledger: Ledger,
    pub waiting: Waiting,
    pub filters: Filters,
}

/// A JSON-RPC error object.
struct Error(Value);

fn error(code: i64, message: impl Into<String>) -> Error {
    Error(local::error(code, message))
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        error(-32000, message)
    }
}

impl From<ExecutionResult> for Error {
    fn from(result: ExecutionResult) -> Self {
        match result {
            ExecutionResult::Halt { reason, .. } => error(-32000, format!("EVM error: {reason}")),
            other => {
                let data = other.into_output().unwrap_or_default();
                let message =
                    reason(&data).map_or("execution reverted".into(), |it| format!("execution reverted: {it}"));
                Self(json!({ "code": 3, "message": message, "data": data }))
            }
        }
    }
}

/// What a call returned, or its `error` object.
pub fn output(result: ExecutionResult) -> Result<Bytes, Value> {
    match result {
        ExecutionResult::Success { output, .. } => Ok(output.into_data()),
        failed => Err(Error::from(failed).0),
    }
}

/// Many clients show an error's message and nothing else.
fn reason(data: &Bytes) -> Option<String> {
    let panic = || Panic::abi_decode(data).ok().map(|panic| panic.to_string());
    let custom = || (!data.is_empty()).then(|| format!("custom error {data}"));
    Revert::abi_decode(data).ok().map(|revert| revert.reason).or_else(panic).or_else(custom)
}

pub fn execute(node: &mut Node, method: &str, params: &Value) -> Result<Value, Value> {
    dispatch(node, method, Params(params)).map_err(|Error(error)| error)
}

#[derive(Clone, Copy)]
struct Params<'a>(&'a Value);

impl Params<'_> {
    fn get<T: DeserializeOwned>(self, index: usize) -> Result<T, Error> {
        T::deserialize(&self.0[index]).map_err(|cause| error(-32602, format!("invalid argument {index}: {cause}")))
    }
}

fn dispatch(Node { ledger, waiting, filters }: &mut Node, method: &str, params: Params<'_>) -> Result<Value, Error> {
    let unknown_filter = || error(-32000, "filter not found");
    match method {
        "eth_sendRawTransaction" => {
            let signed: Bytes = params.get(0)?;
            waiting.submit(ledger, recover(&signed)?)?;
            Ok(json!(keccak256(&signed)))
        }
        "evm_mine" => {
            let time = params.get::<Option<U64>>(0)?.map_or(ledger.next_header().timestamp, |time| time.to());
            ledger.append(ledger.empty_block(time)?);
            Ok(json!("0x0"))
        }
        "eth_getTransactionByHash" => match waiting.find(params.get(0)?) {
            Some(tx) => Ok(render::waiting(tx)),
            None => read(ledger, method, params),
        },
        "eth_newFilter" => Ok(json!(filters.install(ledger, Watch::Logs(params.get(0)?)))),
        "eth_newBlockFilter" => Ok(json!(filters.install(ledger, Watch::Blocks))),
        "eth_newPendingTransactionFilter" => Ok(json!(filters.install(ledger, Watch::Transactions))),
        "eth_getFilterChanges" => filters.changes(ledger, params.get(0)?).ok_or_else(unknown_filter),
        "eth_getFilterLogs" => logs(ledger, filters.of_logs(params.get(0)?).ok_or_else(unknown_filter)?),
        "eth_uninstallFilter" => Ok(json!(filters.uninstall(params.get(0)?))),
        _ => read(ledger, method, params),
    }
}

fn read(ledger: &Ledger, method: &str, params: Params<'_>) -> Result<Value, Error> {
    let account = || -> Result<AccountInfo, Error> {
        let state = ledger.state(block(ledger, params.get(1)?)?.header.number);
        Ok(state.account(params.get(0)?).unwrap_or_default())
    };
    let mined = |show: fn(&Block, &Mined) -> Value| -> Result<Value, Error> {
        let hash: B256 = params.get(0)?;
        let found = ledger.find(hash).and_then(|block| Some((block, block.mined.as_ref()?)));
        Ok(found.filter(|(_, mined)| *mined.tx.tx_hash() == hash).map_or(Value::Null, |(b, mined)| show(b, mined)))
    };
    let in_block = |show: &dyn Fn(&Block) -> Value| -> Result<Value, Error> {
        match block(ledger, params.get(0)?) {
            Err(expired) if expired.0["code"] == HISTORY_EXPIRED => Err(expired),
            block => Ok(block.map_or(Value::Null, show)),
        }
    };
    Ok(match method {
        "eth_chainId" => json!(U64::from(ledger.chain_id())),
        "net_version" => json!(ledger.chain_id().to_string()),
        "web3_clientVersion" => json!(concat!("foga/v", env!("CARGO_PKG_VERSION"))),
        "net_listening" => json!(true),
        "eth_syncing" => json!(false),
        "eth_accounts" => json!([]),
        "anvil_getAutomine" => json!(true),
        "foga_getFork" => json!(ledger.base().map(|base| base.point)),
        "eth_blockNumber" => json!(U64::from(ledger.head().number)),
        "eth_maxPriorityFeePerGas" => json!(U64::from(TIP)),
        "eth_gasPrice" => json!(U64::from(ledger.next_header().base_fee_per_gas.unwrap_or_default() + TIP)),
        "eth_blobBaseFee" => json!(U64::ONE),
        "eth_feeHistory" => fee_history(ledger, params)?,
        "eth_getBalance" => json!(account()?.balance),
        "eth_getTransactionCount" => json!(U64::from(account()?.nonce)),
        "eth_getCode" => json!(account()?.code.unwrap_or_default().original_bytes()),
        "eth_getStorageAt" => {
            let state = ledger.state(block(ledger, params.get(2)?)?.header.number);
            json!(B256::from(state.slot(params.get(0)?, params.get(1)?)))
        }
        "eth_getBlockByNumber" | "eth_getBlockByHash" => {
            let full = params.get::<Option<bool>>(1)?.unwrap_or_default();
            in_block(&|block| render::block(block, full))?
        }
        "eth_getBlockTransactionCountByNumber" | "eth_getBlockTransactionCountByHash" => {
            in_block(&|block| json!(U64::from(block.mined.is_some())))?
        }
        "eth_getTransactionByBlockNumberAndIndex" | "eth_getTransactionByBlockHashAndIndex" => {
            let is_first = params.get::<U64>(1)?.is_zero();
            in_block(&|block| {
                json!(block.mined.as_ref().filter(|_| is_first).map(|it| render::transaction(block, it)))
            })?
        }
        "eth_getBlockReceipts" => in_block(&|block| block.mined.iter().map(|it| render::receipt(block, it)).collect())?,
        "eth_getRawTransactionByHash" => mined(|_, mined| json!(Bytes::from(mined.tx.encoded_2718())))?,
        "eth_getTransactionByHash" => mined(render::transaction)?,
        "eth_getTransactionReceipt" => mined(render::receipt)?,
        "eth_getLogs" => logs(ledger, &params.get(0)?)?,
        "eth_call" => {
            let (state, header) = environment(ledger, params, BlockId::latest())?;
            let (call, lists) = params.get::<Request>(0)?.split();
            json!(output(evm::call(ledger.state(state), &header, &call, &lists)?).map_err(Error)?)
        }
        "eth_estimateGas" => {
            let (state, header) = environment(ledger, params, BlockId::pending())?;
            let (call, lists) = params.get::<Request>(0)?.split();
            json!(U64::from(evm::estimate(ledger.state(state), &header, &call, &lists)??))
        }
        _ => return Err(error(-32601, "method not found")),
    })
}

fn block(ledger: &Ledger, id: Option<BlockId>) -> Result<&Block, Error> {
    let found = match id.unwrap_or_default() {
        BlockId::Hash(id) => ledger.find(id.block_hash).filter(|block| block.header.hash() == id.block_hash),
        BlockId::Number(BlockNumberOrTag::Number(number)) => ledger.block(since_the_fork(ledger, number)?),
        BlockId::Number(BlockNumberOrTag::Earliest) => ledger.block(since_the_fork(ledger, 0)?),
        BlockId::Number(_) => ledger.block(ledger.head().number),
    };
    found.ok_or_else(|| error(-32602, format!("no such block; the latest is {}", ledger.head().number)))
}

fn since_the_fork(ledger: &Ledger, number: u64) -> Result<u64, Error> {
    let expired = || error(HISTORY_EXPIRED, format!("a fork has no block before its first, {}", ledger.first_block()));
    Some(number).filter(|number| *number >= ledger.first_block()).ok_or_else(expired)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    from: Option<Address>,
    to: Option<Address>,
    value: Option<U256>,
    input: Option<Bytes>,
    data: Option<Bytes>,
    gas: Option<U64>,
    access_list: Option<AccessList>,
    authorization_list: Option<Vec<SignedAuthorization>>,
}

impl Request {
    fn split(self) -> (Call, Lists) {
        let call = Call {
            from: self.from.unwrap_or_default(),
            to: self.to,
            value: self.value.unwrap_or_default(),
            data: self.input.or(self.data).unwrap_or_default(),
            gas: self.gas.map(|gas| gas.to()),
        };
        let (accesses, authorizations) = (self.access_list, self.authorization_list);
        (call, Lists { accesses: accesses.unwrap_or_default(), authorizations: authorizations.unwrap_or_default() })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlockOverrides {
    number: Option<U64>,
    time: Option<U64>,
}

/// The block whose state a call reads, and the header that it sees.
fn environment(ledger: &Ledger, params: Params<'_>, default: BlockId) -> Result<(u64, Header), Error> {
    if params.get::<Option<Map<String, Value>>>(2)?.is_some_and(|overrides| !overrides.is_empty()) {
        return Err(error(-32602, "state overrides are not supported"));
    }
    let id = params.get::<Option<BlockId>>(1)?.unwrap_or(default);
    let mut header =
        if id.is_pending() { ledger.next_header() } else { block(ledger, Some(id))?.header.inner().clone() };
    let state = header.number;
    if let Some(overrides) = params.get::<Option<BlockOverrides>>(3)? {
        header.number = since_the_fork(ledger, overrides.number.map_or(header.number, |number| number.to()))?;
        header.timestamp = overrides.time.map_or(header.timestamp, |time| time.to());
    }
    Ok((state, header))
}

fn logs(ledger: &Ledger, filter: &Filter) -> Result<Value, Error> {
    let (from, to) = match filter.block_option {
        FilterBlockOption::Range { from_block, to_block } => (from_block.map(Into::into), to_block.map(Into::into)),
        FilterBlockOption::AtBlockHash(hash) => (Some(hash.into()), Some(hash.into())),
    };
    Ok(filters::logs(ledger, filter, block(ledger, from)?.header.number..=block(ledger, to)?.header.number))
}

fn fee_history(ledger: &Ledger, params: Params<'_>) -> Result<Value, Error> {
    let newest = &block(ledger, params.get(1)?)?.header;
    let count = params.get::<U64>(0)?.to::<u64>().clamp(1, FEE_HISTORY_LIMIT);
    let oldest = (newest.number + 1).saturating_sub(count).max(ledger.first_block());
    let headers: Vec<_> = (oldest..=newest.number).filter_map(|n| ledger.block(n)).map(|block| &block.header).collect();
    let next = genesis::child(newest, 0).base_fee_per_gas;
    let fees = headers.iter().map(|header| header.base_fee_per_gas).chain([next]).flatten().map(U64::from);
    let percentiles = params.get::<Option<Vec<f64>>>(2)?.map_or(0, |percentiles| percentiles.len().min(100));
    Ok(json!({
        "oldestBlock": U64::from(oldest),
        "baseFeePerGas": fees.collect::<Vec<_>>(),
        "gasUsedRatio": headers.iter().map(|h| h.gas_used as f64 / h.gas_limit as f64).collect::<Vec<_>>(),
        "reward": vec![vec![U64::from(TIP); percentiles]; headers.len()],
    }))
}
