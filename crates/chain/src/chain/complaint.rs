//! What a JSON-RPC error means. Clients agree on few codes, so this is the one place where their words are read.
//!
//! Words are a short cut, and no caller depends on a complete list: a log query that fails is narrowed, and a
//! transaction that is refused is looked for, whatever was said.

use alloy::primitives::Bytes;
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Complaint {
    Revert(Bytes),
    Halt,
    /// The node has this transaction already.
    Known,
    /// Its pool holds another transaction with this nonce.
    Occupied,
    /// The nonce is used, or not yet due.
    WrongNonce,
    Underpriced,
    Unfunded,
    Invalid,
    Pruned,
    /// The node has not yet seen the block that was named, or is still starting.
    Lagging,
    /// The endpoint asks for fewer requests.
    Busy,
    /// The node answered that it failed, and not why.
    Internal,
    /// The request or its answer was lost, or a gateway reached no node.
    Down,
    /// No connection was made, or nothing came over it.
    Unreachable,
    Other,
}

/// The first row with a match decides. A phrase matches from the start of a word, in a text that [`words`] has made.
/// They are those of geth and its forks, reth, Erigon, Besu, Nethermind, anvil, Hardhat and the large providers.
const WORDINGS: &[(Complaint, &[&str])] = &[
    (
        Complaint::Busy,
        &[
            "rate limit",
            "rate exceeded",
            "too many requests",
            "request limit",
            "credits limited",
            "concurrent requests",
        ],
    ),
    (
        Complaint::Lagging,
        &[
            "beyond current head",
            "header not found",
            "unknown block",
            "block not found",
            "block out of range",
            "future block",
            "indexing is in progress",
            "sync is still in progress",
            "is syncing",
        ],
    ),
    (
        Complaint::Pruned,
        &[
            "missing trie node",
            "historical state",
            "pruned",
            "pruning",
            "state is not available",
            "no state available",
            "world state unavailable",
            "archive",
        ],
    ),
    (Complaint::Known, &["already known", "known transaction", "already imported", "already exists"]),
    (Complaint::Occupied, &["replacement"]),
    (Complaint::WrongNonce, &["nonce too", "old nonce", "nonce gap"]),
    (Complaint::Underpriced, &["underpriced", "base fee", "fee too low", "gas price below", "gas price too low"]),
    (
        Complaint::Unfunded,
        &[
            "insufficient funds",
            "insufficient sender balance",
            "enough funds",
            "out of funds",
            "exceeds account balance",
        ],
    ),
    (
        Complaint::Invalid,
        &[
            "intrinsic gas",
            "gas limit too high",
            "exceeds block gas limit",
            "exceeds the configured cap",
            "fee cap exceeded",
            "invalid transaction",
        ],
    ),
    (
        Complaint::Halt,
        &[
            "evm error",
            "out of gas",
            "gas required exceeds allowance",
            "invalid opcode",
            "bad instruction",
            "invalid jump",
            "bad jump destination",
            "stack underflow",
            "stack limit reached",
            "write protection",
            "return data out of bounds",
            "max code size exceeded",
            "code is too large",
        ],
    ),
];

const EXECUTION_REVERTED: i64 = 3;
pub(super) const HISTORY_EXPIRED: i64 = 4444;
/// Nethermind's code for a revert and a halt alike.
const VM_ERROR: i64 = -32015;

impl Complaint {
    /// Reads the `error` member of a response.
    pub fn of(error: &Value) -> Self {
        let (code, text) = (error["code"].as_i64().unwrap_or_default(), words(&message(error)));
        let listed = WORDINGS.iter().find(|(_, phrases)| phrases.iter().any(|it| text.contains(&format!(" {it}"))));
        let data = revert_data(&error["data"]);
        // Before the table, because a revert's message quotes the contract, which may say anything.
        if code == EXECUTION_REVERTED || text.contains(" revert") || (code == VM_ERROR && data.is_some()) {
            return match (data, listed) {
                // Hardhat reports an invalid opcode as a revert without data.
                (Some(data), Some((Self::Halt, _))) if data.is_empty() => Self::Halt,
                (Some(data), _) => Self::Revert(data),
                (None, _) if text == " execution reverted" => Self::Revert(Bytes::new()),
                // The node had revert data and withheld it, so which error it was cannot be told.
                (None, _) => Self::Other,
            };
        }
        match (code, listed) {
            (HISTORY_EXPIRED, _) => Self::Pruned,
            (429, _) => Self::Busy,
            (_, Some((complaint, _))) => complaint.clone(),
            // JSON-RPC's "internal error", EIP-1474's "unavailable" and "limit exceeded", and gateways' time-outs.
            (-32603 | -32002 | -32005 | -32016 | -32017 | -32055, None) => Self::Internal,
            _ => Self::Other,
        }
    }

    /// Whether the same request may go better a moment later.
    pub fn may_pass(&self) -> bool {
        self.is_outage() || *self == Self::Internal
    }

    /// Whether no node has looked at the request.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Lagging | Self::Busy | Self::Down | Self::Unreachable)
    }

    /// Whether every sound node would say the same, so that no other need be asked.
    pub fn is_result(&self) -> bool {
        matches!(self, Self::Revert(_) | Self::Halt | Self::Known)
    }
}

/// An error's message, with its `data` if that is more text: Nethermind names the cause only there.
pub(super) fn message(error: &Value) -> String {
    let message = error["message"].as_str().or(error.as_str()).unwrap_or("an error without a message");
    match error["data"].as_str().filter(|data| !data.starts_with("0x") && !message.contains(data)) {
        Some(more) => format!("{message} {more}"),
        None => message.to_owned(),
    }
}

/// Lower-case words with a space before each, so that `AlreadyKnown` and `ALREADY_KNOWN` are " already known".
fn words(text: &str) -> String {
    let (mut words, mut previous) = (String::new(), ' ');
    for letter in text.chars() {
        if letter.is_alphanumeric() {
            if !previous.is_alphanumeric() || (previous.is_lowercase() && letter.is_uppercase()) {
                words.push(' ');
            }
            words.push(letter.to_ascii_lowercase());
        }
        previous = letter;
    }
    words
}

/// Hardhat 2 and gateways nest the bytes in objects. Nethermind has written `Reverted 0x…`, `err: 0x… (supplied gas …)`,
/// and `revert` for none.
fn revert_data(data: &Value) -> Option<Bytes> {
    let Some(text) = data.as_str() else {
        return ["data", "originalError"].into_iter().find_map(|key| revert_data(data.get(key)?));
    };
    let text = text.strip_prefix("Reverted ").or_else(|| text.strip_prefix("err: ")).unwrap_or(text);
    match text.split_once(" (supplied gas").map_or(text, |(text, _)| text) {
        "revert" => Some(Bytes::new()),
        hex => hex.strip_prefix("0x")?.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Complaint::*;
    use super::*;

    fn of(code: i64, message: &str, data: Value) -> Complaint {
        Complaint::of(&json!({ "code": code, "message": message, "data": data }))
    }

    #[test]
    fn revert_data_is_read_wherever_a_client_puts_it() {
        let hardhat = "Error: VM Exception while processing transaction: reverted with reason string 'out of gas'";
        for complaint in [
            of(3, "execution reverted: header not found", json!("0x0102")),
            of(-32000, "Execution reverted", json!("0x0102")),
            of(-32603, hardhat, json!({ "message": hardhat, "data": "0x0102" })),
            of(-32015, "VM execution error.", json!("Reverted 0x0102")),
            of(-32015, "VM execution error.", json!("err: 0x0102 (supplied gas 36000000)")),
            of(-32603, "execution reverted", json!({ "originalError": { "code": 3, "data": "0x0102" } })),
        ] {
            assert_eq!(complaint, Revert([1, 2].into()));
        }
        for complaint in [
            of(-32000, "execution reverted", Value::Null),
            of(3, "execution reverted: revert", json!("0x")),
            of(-32603, "Error: Transaction reverted without a reason string", json!({ "data": "0x" })),
            of(-32015, "VM execution error.", json!("revert")),
        ] {
            assert_eq!(complaint, Revert(Bytes::new()));
        }
    }

    #[test]
    fn a_failed_call_is_a_revert_only_if_the_node_says_so_and_gives_the_bytes() {
        assert_eq!(of(-32000, "execution reverted: out of gas", Value::Null), Other);
        assert_eq!(of(-32015, "VM execution error.", json!("revert: 0x01")), Other);
        assert_eq!(of(-32603, "internal error", json!("0x0102")), Internal);
        assert_eq!(of(3, "VM Exception while processing transaction: invalid opcode", json!("0x")), Halt);
        assert_eq!(of(-32015, "VM execution error.", json!("OutOfGas")), Halt);
    }

    #[test]
    fn clients_words_for_one_thing_mean_the_same() {
        let said = [
            (Known, &["already known", "Known transaction", "AlreadyKnown", "ALREADY_EXISTS"][..]),
            (Occupied, &["Replacement transaction underpriced", "ReplacementNotAllowed"]),
            (WrongNonce, &["nonce too low", "OldNonce"]),
            (Underpriced, &["transaction underpriced", "FeeTooLowToCompete", "Gas price below current base fee"]),
            (Unfunded, &["InsufficientFunds", "EVM error: OutOfFunds", "Sender doesn't have enough funds to send tx"]),
            (Invalid, &["Transaction fee cap exceeded", "tx fee (2.00 ether) exceeds the configured cap (1.00 ether)"]),
            (Lagging, &["block range extends beyond current head block", "transaction indexing is in progress"]),
            (Pruned, &["missing trie node 00ab", "old data not available due to pruning", "World state unavailable"]),
            (Other, &["unknown transaction type", "exceed maximum block range: 50000"]),
        ];
        for (complaint, messages) in said {
            for message in messages {
                assert_eq!(of(-32000, message, Value::Null), complaint, "{message}");
            }
        }
        assert_eq!(of(4444, "gone", Value::Null), Pruned);
    }
}
