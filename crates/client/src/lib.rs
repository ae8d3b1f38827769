//! Calling any node over HTTP, MCP or A2A, and what a caller and a node have to agree on. Start at [`Client`].
//!
//! [`Client::send`] makes one request: it signs, waits out rate limits and bounds the answer. [`Client::invoke`] calls
//! a capability through an entrance, and gives the same [`Answer`] whichever it was. [`Outside`] is for URLs that
//! strangers have named.

mod a2a;
mod access;
mod address;
mod api_key;
mod connection;
mod credential;
pub mod envelope;
mod error;
mod invoke;
mod mcp;
mod message;
mod outside;
mod signer;
mod stream;
#[cfg(test)]
mod tests;

pub use self::access::{Level, Mode, Role, Visibility};
pub use self::api_key::{ANONYMOUS, ApiKey};
pub use self::connection::{Client, MAX_REPLY_BYTES};
pub use self::credential::{Addressee, Credential};
pub use self::error::ClientError;
pub use self::invoke::{Answer, Call, Via};
pub use self::mcp::Era;
pub use self::message::{Reply, Request, nesting};
pub use self::outside::{Outside, Unreached};

/// With this variable set, a node stops when its standard input ends, so that it cannot outlive whoever started it.
pub const STOP_WITH_STDIN: &str = "FOGA_STOP_WITH_STDIN";
