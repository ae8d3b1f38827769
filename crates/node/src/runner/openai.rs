//! The proposer that asks any endpoint with OpenAI's Chat Completions API.

use futures::FutureExt;
use futures::future::BoxFuture;
use reqwest::header::{AUTHORIZATION, HeaderMap};
use serde_json::{Value, json};

use super::api::{self, Api, Key, printable};
use super::proposer::{Block, Message, NoTurn, Prompt, Proposer, Tool, Turn};
use crate::NodeError;
use crate::config::Model;

const KEY_VARIABLE: &str = "OPENAI_API_KEY";
const OPENAI: &str = "https://api.openai.com/v1";

pub struct OpenAi {
    api: Api,
    model: String,
    /// OpenAI's reasoning models refuse the field's old name, and Ollama, for one, ignores the new.
    limit: (&'static str, u64),
}

impl OpenAi {
    pub fn from_env(model: &Model) -> Result<Self, NodeError> {
        let (base, key) = (api::variable("OPENAI_BASE_URL"), Key::from_env(KEY_VARIABLE));
        if base.is_none() && key.is_none() {
            return Err(NodeError::Invalid(format!("the openai proposer needs OPENAI_BASE_URL or {KEY_VARIABLE}")));
        }
        Self::new(base.as_deref().unwrap_or(OPENAI), key, model)
    }

    pub fn new(base: &str, key: Option<Key>, model: &Model) -> Result<Self, NodeError> {
        let name = model.model.clone();
        let name = name.ok_or_else(|| NodeError::Invalid("the openai proposer needs runtime.model.model".into()))?;
        let mut headers = HeaderMap::new();
        if let Some(key) = &key {
            headers.insert(AUTHORIZATION, key.header("Bearer ")?);
        }
        let is_openais = url::Url::parse(base).is_ok_and(|url| {
            url.domain().is_some_and(|host| host.ends_with(".openai.com") || host.ends_with(".openai.azure.com"))
        });
        let limit = (if is_openais { "max_completion_tokens" } else { "max_tokens" }, model.max_tokens());
        Ok(Self { api: Api::new(base, "/chat/completions", headers, key)?, model: name, limit })
    }

    fn request(&self, prompt: &Prompt) -> Value {
        let system = json!({ "role": "system", "content": prompt.system });
        let blocks = prompt.messages.iter().flat_map(|(Message::User(blocks) | Message::Assistant(blocks))| blocks);
        let messages: Value = [system].into_iter().chain(blocks.filter_map(message)).collect();
        let tools: Value = prompt.tools.iter().map(function).collect();
        json!({ "model": self.model, "messages": messages, "tools": tools, self.limit.0: self.limit.1 })
    }
}

fn message(block: &Block) -> Option<Value> {
    match block {
        Block::Text { text } => Some(json!({ "role": "user", "content": text })),
        Block::ToolResult { tool_use_id, content, .. } => {
            Some(json!({ "role": "tool", "tool_call_id": tool_use_id, "content": content }))
        }
        Block::Verbatim(message) => Some(message.clone()),
        // It is in the message before it.
        Block::ToolUse { .. } => None,
    }
}

fn function(Tool { name, description, input_schema }: &Tool) -> Value {
    json!({ "type": "function", "function": { "name": name, "description": description, "parameters": input_schema } })
}

/// The model's message is kept as it came, since some endpoints want their reasoning or its signature back.
fn turn(reply: &Value, max_tokens: u64) -> Option<Turn> {
    let (message, reason) = (&reply["choices"][0]["message"], reply["choices"][0]["finish_reason"].as_str());
    let refusal = printable(&message["refusal"]);
    let flaw = match reason {
        _ if !refusal.trim().is_empty() => Some(api::stopped("refusal", &refusal)),
        None | Some("stop" | "tool_calls") => None,
        Some(reason @ "length") => {
            Some(api::stopped(reason, &format!("it used up {max_tokens} tokens, or its context")))
        }
        Some(reason @ "content_filter") => Some(api::stopped(reason, "the endpoint withheld the reply")),
        Some(reason) => Some(api::stopped(reason, "it did not finish")),
    };
    let mut blocks = vec![Block::Verbatim(message.as_object()?.clone().into())];
    for call in message["tool_calls"].as_array().into_iter().flatten().filter(|_| flaw.is_none()) {
        let (id, function) = (call["id"].as_str()?, &call["function"]);
        blocks.push(Block::call(id.to_owned(), function["name"].as_str()?, arguments(&function["arguments"])));
    }
    Some(Turn { blocks, stop_reason: reason.map(str::to_owned), flaw })
}

/// They are JSON inside a text. Any that are not stay as they are, for the catalog to refuse and the model to be told.
fn arguments(given: &Value) -> Value {
    match given.as_str().map(str::trim) {
        Some("") => json!({}),
        text => text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| given.clone()),
    }
}

impl Proposer for OpenAi {
    fn name(&self) -> (&'static str, &str) {
        ("openai", &self.model)
    }

    fn propose<'a>(&'a mut self, prompt: &'a Prompt<'a>) -> BoxFuture<'a, Result<Turn, NoTurn>> {
        let (body, max_tokens) = (self.request(prompt), self.limit.1);
        async move { self.api.turn(&body, |reply| turn(&reply, max_tokens)).await }.boxed()
    }
}
