//! The calls that an execution made.

use alloy::primitives::{Address, B256, Bytes, Selector};
use serde::Deserialize;

/// One call. A list of them is in the order in which they began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub depth: usize,
    /// Whose code it runs.
    pub address: Address,
    /// That code runs as its caller.
    pub is_delegated: bool,
    pub selector: Option<Selector>,
    pub failed: bool,
}

/// Which execution is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Execution {
    /// A read at this block.
    Call(u64),
    /// A transaction that was not sent, as it would have run after this block.
    Simulated(u64),
    /// A transaction of this block.
    Mined(u64, B256),
}

/// A call as geth's `callTracer` gives it.
#[derive(Deserialize)]
pub(super) struct Nested {
    #[serde(rename = "type")]
    kind: String,
    to: Option<Address>,
    #[serde(default)]
    input: Bytes,
    error: Option<String>,
    #[serde(default)]
    calls: Vec<Nested>,
}

pub(super) fn selector(data: &[u8]) -> Option<Selector> {
    data.first_chunk::<4>().map(Selector::from)
}

impl Nested {
    pub fn flatten(self) -> Vec<Frame> {
        let (mut frames, mut waiting) = (Vec::new(), vec![(0, self)]);
        while let Some((depth, Self { kind, to, input, error, calls })) = waiting.pop() {
            if kind != "SELFDESTRUCT" {
                frames.push(Frame {
                    depth,
                    address: to.unwrap_or_default(),
                    is_delegated: matches!(&*kind, "DELEGATECALL" | "CALLCODE"),
                    selector: selector(&input).filter(|_| !kind.starts_with("CREATE")),
                    failed: error.is_some(),
                });
            }
            waiting.extend(calls.into_iter().rev().map(|call| (depth + 1, call)));
        }
        frames
    }
}
