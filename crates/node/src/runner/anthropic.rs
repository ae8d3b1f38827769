//! The proposer that asks Anthropic's Messages API.

use futures::FutureExt;
use futures::future::BoxFuture;
use reqwest::header::{HeaderMap, HeaderValue};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{self, Api, Key, printable};
use super::proposer::{Block, NoTurn, Prompt, Proposer, Turn};
use crate::NodeError;
use crate::config::Model;

const KEY_VARIABLE: &str = "ANTHROPIC_API_KEY";

pub struct Anthropic {
    api: Api,
    model: String,
    max_tokens: u64,
}

#[derive(Deserialize)]
struct Reply {
    content: Vec<Value>,
    stop_reason: Option<String>,
    #[serde(default)]
    stop_details: Value,
}

fn unset(what: &str) -> NodeError {
    NodeError::Invalid(format!("the anthropic proposer needs {what}"))
}

impl Anthropic {
    pub fn from_env(model: &Model) -> Result<Self, NodeError> {
        let base = api::variable("ANTHROPIC_BASE_URL").unwrap_or("https://api.anthropic.com".into());
        Self::new(&base, Key::from_env(KEY_VARIABLE).ok_or_else(|| unset(KEY_VARIABLE))?, model)
    }

    pub fn new(base: &str, key: Key, model: &Model) -> Result<Self, NodeError> {
        let mut headers = HeaderMap::new();
        headers.insert("x-api-key", key.header("")?);
        headers.insert("anthropic-version", HeaderValue::from_static("2023-06-01"));
        Ok(Self {
            model: model.model.clone().ok_or_else(|| unset("runtime.model.model"))?,
            api: Api::new(base, "/v1/messages", headers, Some(key))?,
            max_tokens: model.max_tokens(),
        })
    }

    pub(super) async fn complete(&self, mut body: Value) -> Result<Turn, NoTurn> {
        (body["model"], body["max_tokens"]) = (json!(self.model), json!(self.max_tokens));
        self.api.turn(&body, |reply| Reply::deserialize(reply).ok()?.into_turn(self.max_tokens)).await
    }
}

impl Reply {
    /// Every block is kept as it came, since a thinking block is valid only after exactly what preceded it. Blank text
    /// alone is left out: the API may send it, but refuses to take it back.
    fn into_turn(self, max_tokens: u64) -> Option<Turn> {
        let flaw = self.flaw(max_tokens);
        let is_blank = |block: &Value| block["text"].as_str().is_some_and(|text| text.trim().is_empty());
        // A call that was cut off may lack members.
        let is_call = |block: &Value| flaw.is_none() && block["type"] == "tool_use";
        let block = |block| if is_call(&block) { Block::deserialize(block).ok() } else { Some(Block::Verbatim(block)) };
        let blocks = self.content.into_iter().filter(|block| !is_blank(block)).map(block).collect::<Option<_>>()?;
        Some(Turn { blocks, stop_reason: self.stop_reason, flaw })
    }

    fn flaw(&self, max_tokens: u64) -> Option<String> {
        let reason = self.stop_reason.as_deref()?;
        let meaning = match reason {
            "end_turn" | "tool_use" | "stop_sequence" => return None,
            "refusal" => {
                let details = ["category", "explanation"].map(|key| printable(&self.stop_details[key]));
                Some(details.join(" ")).filter(|text| text != " ").unwrap_or("no cause was given".into())
            }
            "max_tokens" => format!("its thinking and its answer used up {max_tokens} tokens"),
            "model_context_window_exceeded" => "the conversation filled its context".into(),
            _ => "it did not finish".into(),
        };
        Some(api::stopped(reason, &meaning))
    }
}

impl Proposer for Anthropic {
    fn name(&self) -> (&'static str, &str) {
        ("anthropic", &self.model)
    }

    fn propose<'a>(&'a mut self, prompt: &'a Prompt<'a>) -> BoxFuture<'a, Result<Turn, NoTurn>> {
        self.complete(json!(prompt)).boxed()
    }
}
