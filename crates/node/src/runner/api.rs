//! What the proposers that ask a model over HTTP have in common: retries, limits, and keeping the key out of errors.

use std::time::Duration;

use foga_chain::standards::encoding::shorten;
use reqwest::header::{HeaderMap, HeaderValue};
use reqwest::{Client, StatusCode};
use serde_json::Value;

use super::proposer::{NoTurn, Turn};
use crate::NodeError;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The longest that an API takes over a reply that is not streamed. One that is given up earlier is billed.
const REPLY_TIMEOUT: Duration = Duration::from_secs(600);
const REPLY_LIMIT: usize = 1 << 20;
/// The pause before each retry, unless the answer names one.
const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(1)];
/// Asked to wait any longer, it gives the tick up instead.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// The `code` or `type` of an error that the prompt's text or length has caused, at OpenAI, Azure and llama.cpp.
const PROMPT_FAULTS: [&str; 4] =
    ["context_length_exceeded", "invalid_prompt", "content_filter", "exceed_context_size_error"];

pub struct Api {
    client: Client,
    url: String,
    key: Option<Key>,
}

/// An API key, and the variable that it came from.
pub struct Key {
    pub variable: &'static str,
    pub secret: String,
}

/// Why one request gave no reply.
enum ApiError {
    /// Worth another try, after this pause if the server named one.
    Passing(String, Option<Duration>),
    Declined(String),
    /// Declined for what the prompt holds.
    Unfit(String),
    /// The model may have replied, so another try could be paid for twice.
    Lost(String),
}

/// A variable of the environment, unless it is blank.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

impl Key {
    pub fn from_env(name: &'static str) -> Option<Self> {
        variable(name).map(|secret| Self { variable: name, secret })
    }

    /// The key behind `prefix`, as the value of a header.
    pub fn header(&self, prefix: &str) -> Result<HeaderValue, NodeError> {
        let value = HeaderValue::from_str(&format!("{prefix}{}", self.secret));
        let mut value = value.map_err(|_| NodeError::Invalid(format!("{} is not a key", self.variable)))?;
        value.set_sensitive(true);
        Ok(value)
    }
}

impl Api {
    pub fn new(base: &str, path: &str, headers: HeaderMap, key: Option<Key>) -> Result<Self, NodeError> {
        if !url::Url::parse(base).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
            return Err(NodeError::Invalid("the model's base URL does not start with http:// or https://".into()));
        }
        // A redirect would carry the key to another host.
        let client = foga_chain::web::client([base])
            .default_headers(headers)
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(REPLY_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        let client = client.build().map_err(|error| NodeError::Invalid(error.to_string()))?;
        Ok(Self { client, url: format!("{}{path}", base.trim_end_matches('/')), key })
    }

    /// Posts `body`. `read` makes a turn of the reply, or `None` if that is malformed.
    pub async fn turn(&self, body: &Value, read: impl Fn(Value) -> Option<Turn>) -> Result<Turn, NoTurn> {
        let mut pauses = PAUSES.into_iter();
        let error = loop {
            let reply = self.request(body).await;
            match (reply.and_then(|reply| read(reply).ok_or(ApiError::Lost("it is malformed".into()))), pauses.next()) {
                (Ok(turn), _) => return Ok(turn),
                (Err(ApiError::Passing(_, named)), Some(pause)) if named.is_none_or(|named| named <= LONGEST_PAUSE) => {
                    tokio::time::sleep(named.unwrap_or(pause)).await;
                }
                (Err(error), _) => break error,
            }
        };
        let (may_be_billed, blames_prompt) = (matches!(error, ApiError::Lost(_)), matches!(error, ApiError::Unfit(_)));
        let (ApiError::Passing(mut cause, _)
        | ApiError::Declined(mut cause)
        | ApiError::Unfit(mut cause)
        | ApiError::Lost(mut cause)) = error;
        // A proxy may quote the request in its error.
        if let Some(Key { variable, secret }) = &self.key {
            cause = cause.replace(secret, variable);
        }
        Err(NoTurn { cause: shorten(&cause, 300), may_be_billed, blames_prompt })
    }

    async fn request(&self, body: &Value) -> Result<Value, ApiError> {
        let mut response = self.client.post(&self.url).json(body).send().await.map_err(|error| match error {
            _ if error.is_connect() => ApiError::Passing("the API cannot be reached".into(), None),
            _ if error.is_timeout() => ApiError::Lost(format!("none came in {} s", REPLY_TIMEOUT.as_secs())),
            _ => ApiError::Passing(error.without_url().to_string(), None),
        })?;
        let (status, said) = (response.status(), read_body(&mut response).await);
        if status.is_success() {
            return said.map_err(ApiError::Lost);
        }
        let error = &said.unwrap_or_default()["error"];
        let cause = format!("{status} {}", printable(error.get("message").unwrap_or(error)));
        let passing =
            matches!(status, StatusCode::REQUEST_TIMEOUT | StatusCode::TOO_MANY_REQUESTS) || status.is_server_error();
        Err(if PROMPT_FAULTS.iter().any(|fault| error["code"] == *fault || error["type"] == *fault) {
            ApiError::Unfit(cause)
        } else if passing {
            ApiError::Passing(cause, foga_chain::web::retry_after(response.headers()))
        } else {
            ApiError::Declined(cause)
        })
    }
}

/// A body as JSON, or null if it is something else.
async fn read_body(response: &mut reqwest::Response) -> Result<Value, String> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| "it broke off".to_owned())? {
        bytes.extend(chunk);
        if bytes.len() > REPLY_LIMIT {
            return Err(format!("it sent more than {REPLY_LIMIT} bytes"));
        }
    }
    Ok(serde_json::from_slice(&bytes).unwrap_or_default())
}

/// A text of the API's, fit for a terminal.
pub fn printable(text: &Value) -> String {
    text.as_str().unwrap_or_default().replace(char::is_control, " ")
}

/// A [`Turn::flaw`].
pub fn stopped(reason: &str, meaning: &str) -> String {
    shorten(&format!("the model stopped at {} ({})", reason.escape_debug(), meaning.trim()), 300)
}
