//! The ways into the catalog. An entrance turns a request into a caller and a catalog call, and adds no rule.
//!
//! [`http`] owns the listener and its edge; [`mcp`] and `a2a` are mounted on it, and [`auth`] names the caller.

mod a2a;
pub mod auth;
pub mod http;
pub mod mcp;

use serde_json::Value;

/// With this variable set, a node stops when its standard input ends, so that it cannot outlive whoever started it.
pub const STOP_WITH_STDIN: &str = "FOGA_STOP_WITH_STDIN";

/// How many arrays and objects deep a value goes. JSON readers stop at 128, so what is stored or passed on inside
/// other JSON has to stay well short of that.
pub fn nesting(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(nesting).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(nesting).max().unwrap_or(0),
        _ => 0,
    }
}

/// The version that the node gives its callers.
const VERSION: &str = env!("CARGO_PKG_VERSION");
