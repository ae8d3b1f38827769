//! An HTTP request to a node, and its reply.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};

/// Deeper JSON stays text, or the evidence that holds it could not be read again.
const MAX_NESTING: usize = 100;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    /// The path from the node's URL, with its query.
    pub path: String,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Request {
    pub fn get(path: &str) -> Self {
        Self { method: Method::GET, path: path.to_owned(), headers: HeaderMap::new(), body: Vec::new() }
    }

    pub fn post(path: &str, json: &Value) -> Self {
        let headers = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("application/json"))]);
        Self { method: Method::POST, path: path.to_owned(), headers, body: json.to_string().into() }
    }

    pub fn json_rpc(path: &str, method: &str, params: Value) -> Self {
        Self::post(path, &json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params }))
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    /// The wait that `Retry-After` asks for, in seconds or as a date.
    pub(super) fn retry_after(&self) -> Option<Duration> {
        let text = self.headers.get(RETRY_AFTER)?.to_str().ok()?;
        text.parse().map(Duration::from_secs).ok().or_else(|| {
            let date = DateTimeParser::new().parse_timestamp(text).ok()?;
            Some(date.duration_since(Timestamp::now()).try_into().unwrap_or_default())
        })
    }

    /// The body as JSON, or else its text.
    pub fn value(&self) -> Value {
        let text = String::from_utf8_lossy(&self.body);
        serde_json::from_str(&text).ok().filter(|json| nesting(json) <= MAX_NESTING).unwrap_or_else(|| text.into())
    }
}

/// How many arrays and objects deep a value goes. JSON readers stop at 128, so what is stored or passed on inside
/// other JSON has to stay well short of that.
pub fn nesting(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(nesting).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(nesting).max().unwrap_or(0),
        _ => 0,
    }
}
