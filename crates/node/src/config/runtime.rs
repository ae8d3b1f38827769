//! How the node runs: its listener, its watchers and its model.

use std::path::PathBuf;

use foga_chain::standards::wire::Int;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Link;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Runtime {
    /// Seconds between the watchers' ticks.
    pub poll_seconds: Int<1>,
    pub http: Http,
    pub model: Model,
}

impl Default for Runtime {
    fn default() -> Self {
        Self { poll_seconds: Int(12), http: Http::default(), model: Model::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Http {
    pub listen: String,
    /// Host names, without scheme or port.
    pub allowed_origins: Vec<String>,
    /// Host names, without scheme or port.
    pub allowed_hosts: Vec<String>,
    /// Where others reach this node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_url: Option<Link>,
    pub documents_dir: PathBuf,
    pub rate_limit_per_minute: Int<1, { u32::MAX as u64 }>,
    pub max_body_bytes: Int<1024>,
    /// Open /metrics and /readyz to callers without a credential.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_metrics: Option<bool>,
}

impl Default for Http {
    fn default() -> Self {
        Self {
            listen: "127.0.0.1:8787".into(),
            allowed_origins: Vec::new(),
            allowed_hosts: Vec::new(),
            public_url: None,
            documents_dir: "documents".into(),
            rate_limit_per_minute: Int(60),
            max_body_bytes: Int(262_144),
            public_metrics: None,
        }
    }
}

/// Who proposes acts under `foga node run`, and within what limits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Model {
    pub provider: Provider,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// The most tokens in one reply, thinking included; by default 16000.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_tokens: Option<Int<1>>,
    pub daily_calls: u64,
    pub max_tool_calls_per_tick: Int<1, 100>,
    pub max_acts_per_tick: Int<0, 20>,
}

impl Model {
    /// Current models think unasked. Above about 21,000, Anthropic wants a reply to be streamed.
    pub fn max_tokens(&self) -> u64 {
        self.max_tokens.map_or(16_000, |tokens| tokens.0)
    }
}

impl Default for Model {
    fn default() -> Self {
        Self {
            provider: Provider::Stub,
            model: None,
            max_tokens: None,
            daily_calls: 20,
            max_tool_calls_per_tick: Int(12),
            max_acts_per_tick: Int(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    /// A fixed table of moves, with no model behind it.
    Stub,
    /// Anthropic's Messages API.
    Anthropic,
    /// Any endpoint with OpenAI's Chat Completions API, such as a local model's.
    Openai,
    /// Seeded, reckless acts with wild inputs, to test the gates.
    Random,
}
