//! Whoever proposes the cell's next calls. A proposer decides nothing: each call goes through the catalog.

use futures::future::BoxFuture;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::situation::Situation;

pub trait Proposer: Send {
    /// The provider and the model, as decisions record them.
    fn name(&self) -> (&'static str, &str);

    /// The next turn of the conversation. One without a tool call ends the tick.
    fn propose<'a>(&'a mut self, prompt: &'a Prompt<'a>) -> BoxFuture<'a, Result<Turn, NoTurn>>;

    /// Whether its calls count towards `runtime.model.dailyCalls`.
    fn has_daily_limit(&self) -> bool {
        true
    }

    /// Whether it wants a turn even when there is nothing to do.
    fn is_restless(&self) -> bool {
        false
    }
}

/// What a proposer said.
#[derive(Debug, Default)]
pub struct Turn {
    pub blocks: Vec<Block>,
    /// Why a model stopped, in its API's word.
    pub stop_reason: Option<String>,
    /// What is wrong with a turn that was refused or cut short. Nothing in such a turn is acted on.
    pub flaw: Option<String>,
}

impl FromIterator<Block> for Turn {
    fn from_iter<I: IntoIterator<Item = Block>>(blocks: I) -> Self {
        Self { blocks: blocks.into_iter().collect(), ..Self::default() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the model gave no reply: {cause}")]
pub struct NoTurn {
    pub cause: String,
    /// Whether the model may have done the work all the same, so that the call counts against the day's.
    pub may_be_billed: bool,
    /// Whether the API has declined this prompt for its text or its length.
    pub blames_prompt: bool,
}

#[derive(Serialize)]
pub struct Prompt<'a> {
    pub system: &'a str,
    pub messages: &'a [Message],
    pub tools: &'a [Tool],
    /// What the first message holds as text.
    #[serde(skip)]
    pub situation: &'a Situation,
}

#[derive(Serialize)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub input_schema: Value,
}

#[derive(Serialize)]
#[serde(tag = "role", content = "content", rename_all = "lowercase")]
pub enum Message {
    User(Vec<Block>),
    Assistant(Vec<Block>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Block {
    Text {
        text: String,
    },
    ToolUse {
        id: String,
        name: String,
        input: Value,
        /// Its other members, which have to go back with it.
        #[serde(flatten)]
        rest: Map<String, Value>,
    },
    ToolResult {
        tool_use_id: String,
        content: String,
        is_error: bool,
    },
    /// A block that the node only hands back, such as a model's thinking.
    #[serde(untagged, skip_deserializing)]
    Verbatim(Value),
}

impl Block {
    pub fn call(id: String, name: &str, input: Value) -> Self {
        Self::ToolUse { id, name: name.into(), input, rest: Map::new() }
    }
}

/// A call of this tick, with its answer.
pub struct Exchange<'a> {
    pub name: &'a str,
    pub answer: Value,
    pub is_error: bool,
}

impl Prompt<'_> {
    /// This tick's calls so far, in order.
    pub fn exchanges(&self) -> Vec<Exchange<'_>> {
        let blocks = || self.messages.iter().flat_map(|(Message::User(blocks) | Message::Assistant(blocks))| blocks);
        let names = blocks().filter_map(|block| match block {
            Block::ToolUse { name, .. } => Some(name),
            _ => None,
        });
        let answers = blocks().filter_map(|block| match block {
            Block::ToolResult { content, is_error, .. } => {
                Some((serde_json::from_str(content).unwrap_or_default(), *is_error))
            }
            _ => None,
        });
        names.zip(answers).map(|(name, (answer, is_error))| Exchange { name, answer, is_error }).collect()
    }
}
