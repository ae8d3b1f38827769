//! MCP over Streamable HTTP, one request at a time. It shares no code with the server, which it is there to test.

use reqwest::header::{ACCEPT, HeaderValue};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Answer, Call, Client, ClientError, Credential, Request};
use crate::Mode;

const MODERN: &str = "2026-07-28";
const LEGACY: &str = "2025-11-25";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Era {
    /// No handshake: each request says who asks, and at which revision.
    #[default]
    Modern,
    Legacy,
}

impl Era {
    pub fn of(revision: &str) -> Self {
        if revision < MODERN { Self::Legacy } else { Self::Modern }
    }

    pub fn other(self) -> Self {
        if self == Self::Modern { Self::Legacy } else { Self::Modern }
    }
}

impl Request {
    /// The handshake of the revisions that have one, by default the last of them.
    pub fn mcp_initialize(revision: Option<&str>) -> Self {
        let params = Map::from_iter([
            ("protocolVersion".into(), revision.unwrap_or(LEGACY).into()),
            ("capabilities".into(), json!({})),
            ("clientInfo".into(), json!({ "name": "foga", "version": env!("CARGO_PKG_VERSION") })),
        ]);
        let mut request = Self::mcp(Era::Legacy, "initialize", params);
        // No revision is agreed yet.
        request.headers.remove("mcp-protocol-version");
        request
    }

    pub fn mcp(era: Era, method: &str, mut params: Map<String, Value>) -> Self {
        let mut headers = vec![("mcp-protocol-version", if era == Era::Modern { MODERN } else { LEGACY }.to_owned())];
        if era == Era::Modern {
            let subject = params.get("name").or(params.get("uri")).and_then(Value::as_str);
            headers.push(("mcp-method", method.to_owned()));
            headers.extend(subject.map(|subject| ("mcp-name", subject.to_owned())));
            params.entry("_meta").or_insert(json!({
                "io.modelcontextprotocol/protocolVersion": MODERN,
                "io.modelcontextprotocol/clientInfo": { "name": "foga", "version": env!("CARGO_PKG_VERSION") },
                "io.modelcontextprotocol/clientCapabilities": {},
            }));
        }
        let mut request = Self::json_rpc("/mcp", method, params.into());
        request.headers.insert(ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
        for (name, value) in headers {
            // A name that no header can hold is left for the server to miss.
            if let Ok(value) = HeaderValue::try_from(value) {
                request.headers.insert(name, value);
            }
        }
        request
    }
}

impl Client {
    pub(super) async fn call_tool(&self, call: &Call, credential: &Credential) -> Result<Answer, ClientError> {
        let suffix = match call.mode {
            Mode::Act => "",
            Mode::Simulate => "_simulate",
            Mode::Build => "_build",
        };
        let name = format!("{}{suffix}", call.capability);
        let params = Map::from_iter([("name".into(), name.into()), ("arguments".into(), call.input.clone())]);
        let reply = self.send(&Request::mcp(Era::Modern, "tools/call", params), credential).await?;
        Ok(Answer::of_json_rpc(&reply).map_or_else(|failure| *failure, |result| envelope(call, &result)))
    }
}

/// Undoes the shapes that a result envelope takes as a tool's result.
fn envelope(call: &Call, result: &Value) -> Answer {
    let Some(content) = result.get("structuredContent").filter(|content| content.is_object()) else {
        return refusal_in_words(result)
            .unwrap_or_else(|| Answer::unexpected(result, "a tool result with no structured content"));
    };
    let mut envelope = content.clone();
    if result["isError"] == true {
        envelope["ok"] = false.into();
    } else if call.capability == "tender_precheck" {
        (envelope["ok"], envelope["output"]) = (content["eligible"].clone(), content["result"].clone());
    } else if call.mode == Mode::Build {
        envelope["output"] = json!({ "as": content["as"], "calls": content["calls"] });
    } else if matches!(call.capability.as_str(), "job_status" | "operation_status") {
        envelope = json!({ "ok": content.get("result").is_some(), "output": content["result"] });
    } else if content.get("ok").is_none() {
        envelope = json!({ "ok": true, "output": content });
    }
    Answer::read(&envelope, "a tool result")
}

/// MCP lets a tool error be text alone. A cell's says `refused at <gate>: <reason>`.
fn refusal_in_words(result: &Value) -> Option<Answer> {
    let text = result["content"][0]["text"].as_str().filter(|_| result["isError"] == true)?;
    let (gate, reason) = text.strip_prefix("refused at ")?.split_once(": ")?;
    Some(Answer { gate: Some(gate.into()), reason: Some(reason.into()), ..Answer::default() })
}
