//! One JSON-RPC URL: a single exchange over HTTP, and words that are safe to show though the URL holds a key.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Client, StatusCode};
use serde_json::{Value, json};
use tokio::time::Instant;
use url::Url;

use super::complaint::{self, Complaint};
use super::error::{ChainError, Revert};

const TIMEOUT: Duration = Duration::from_secs(30);
/// An endpoint that asks to be left alone for longer is still tried this often.
const LONGEST_REST: Duration = Duration::from_secs(120);
const ANSWER_LIMIT: usize = 128 << 20;
const MESSAGE_LIMIT: usize = 300;

/// A method and its parameters.
pub(super) type Request = (&'static str, Value);
pub(super) type Answer = Result<Value, Failure>;

/// Why a request has no result.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub complaint: Complaint,
    origin: String,
    words: String,
    /// The endpoint has asked for no request before this.
    pub until: Option<Instant>,
}

impl Failure {
    /// Shortens the words, and puts them on one line. They must hold no secret.
    pub fn new(complaint: Complaint, origin: &str, words: &str) -> Self {
        let words = words.chars().map(|c| if c.is_control() { ' ' } else { c }).take(MESSAGE_LIMIT).collect();
        Self { complaint, origin: origin.to_owned(), words, until: None }
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// The failure of a broadcast, as the node's verdict on the transaction.
    pub fn into_rejection(self) -> ChainError {
        ChainError::Rejected(self.words)
    }
}

impl From<Failure> for ChainError {
    fn from(Failure { complaint, origin, words, .. }: Failure) -> Self {
        match complaint {
            Complaint::Revert(data) => Self::Reverted(Revert::Data(data)),
            Complaint::Halt => Self::Reverted(Revert::Halt(words)),
            Complaint::Known
            | Complaint::Occupied
            | Complaint::WrongNonce
            | Complaint::Underpriced
            | Complaint::Unfunded
            | Complaint::Invalid => Self::Rejected(words),
            Complaint::Pruned => Self::Pruned(words),
            _ => Self::Unavailable(format!("{origin}: {words}")),
        }
    }
}

pub(super) struct Endpoint {
    client: Client,
    url: Url,
    /// The scheme and host: safe to show and to store.
    pub origin: String,
    secrets: Vec<String>,
    /// The last failure that named a time to wait. It answers every request until the instant beside it.
    rest: Mutex<Option<(Instant, Failure)>>,
}

impl Endpoint {
    pub fn new(url: &str) -> Result<Self, ChainError> {
        let url =
            Url::parse(url.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or_else(|| {
                ChainError::Unavailable("the RPC URL is not a URL that starts with http:// or https://".to_owned())
            })?;
        let (origin, secrets) = (url.origin().ascii_serialization(), secrets(&url));
        Ok(Self { client: client(&url)?, url, origin, secrets, rest: Mutex::default() })
    }

    /// Sends the requests once, as a batch if there are several, and gives an answer for each.
    pub async fn ask(&self, requests: &[Request]) -> Vec<Answer> {
        let responses = match self.post(requests).await {
            Ok(Value::Array(responses)) => responses,
            Ok(response) if requests.len() == 1 => return vec![self.read(response)],
            Ok(response) => {
                let words = format!("it did not answer a batch: {}", complaint::message(&response["error"]));
                let complaint = self.read(response).err().map_or(Complaint::Other, |failure| failure.complaint);
                return vec![Err(self.failure(complaint, &words)); requests.len()];
            }
            Err(failure) => return vec![Err(failure); requests.len()],
        };
        let mut answers = vec![Err(self.failure(Complaint::Internal, "its batch lacks an answer")); requests.len()];
        for response in responses {
            if let Some(answer) = response["id"].as_u64().and_then(|id| answers.get_mut(usize::try_from(id).ok()?)) {
                *answer = self.read(response);
            }
        }
        answers
    }

    pub fn failure(&self, complaint: Complaint, words: &str) -> Failure {
        let words = self.secrets.iter().fold(words.to_owned(), |words, secret| words.replace(secret, "…"));
        Failure::new(complaint, &self.origin, &words)
    }

    /// The body, if it is the node's answer and not a gateway's.
    async fn post(&self, requests: &[Request]) -> Result<Value, Failure> {
        if let Some((_, resting)) = self.rest().clone().filter(|(end, _)| *end > Instant::now()) {
            return Err(resting);
        }
        let envelope = |(id, (method, params)): (usize, &Request)| json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        let packet = match requests {
            [only] => envelope((0, only)),
            batch => batch.iter().enumerate().map(envelope).collect(),
        };
        let mut response = self.client.post(self.url.clone()).json(&packet).send().await.map_err(|e| self.lost(e))?;
        let (status, wait, mut body) = (response.status(), crate::web::retry_after(response.headers()), Vec::new());
        while let Some(chunk) = response.chunk().await.map_err(|error| self.lost(error))? {
            if body.len() + chunk.len() > ANSWER_LIMIT {
                return Err(self.failure(Complaint::Other, &format!("its answer is over {} MiB", ANSWER_LIMIT >> 20)));
            }
            body.extend_from_slice(&chunk);
        }
        let json: Value = serde_json::from_slice(&body).unwrap_or_default();
        let all = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
        let error = all.iter().map(|response| &response["error"]).find(|error| !error.is_null());
        let complaint = match (status, error.map(Complaint::of)) {
            (StatusCode::TOO_MANY_REQUESTS, _) => Complaint::Busy,
            // Some gateways give a node's own errors this status.
            (StatusCode::INTERNAL_SERVER_ERROR, Some(said)) if said != Complaint::Other => return Ok(json),
            _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                wait.map_or(Complaint::Down, |_| Complaint::Busy)
            }
            (_, said) if said.is_some() || (status.is_success() && !json.is_null()) => return Ok(json),
            _ => Complaint::Other,
        };
        let words = error.map_or_else(|| String::from_utf8_lossy(&body).into_owned(), complaint::message);
        let failure = self.failure(complaint, &format!("HTTP {status}: {words}"));
        Err(self.heed(failure, wait.or_else(|| backoff(error?))))
    }

    fn read(&self, mut response: Value) -> Answer {
        let error = &response["error"];
        if !error.is_null() {
            return Err(self.heed(self.failure(Complaint::of(error), &complaint::message(error)), backoff(error)));
        }
        let result = response.get_mut("result").map(Value::take);
        result.ok_or_else(|| self.failure(Complaint::Internal, "its answer has neither a result nor an error"))
    }

    fn heed(&self, mut failure: Failure, wait: Option<Duration>) -> Failure {
        if let Some(wait) = wait.filter(|_| failure.complaint.may_pass()) {
            (failure.complaint, failure.until) = (Complaint::Busy, Instant::now().checked_add(wait));
            *self.rest() = Some((Instant::now() + wait.min(LONGEST_REST), failure.clone()));
        }
        failure
    }

    fn lost(&self, error: reqwest::Error) -> Failure {
        let complaint = if error.is_connect() || error.is_timeout() { Complaint::Unreachable } else { Complaint::Down };
        let error = error.without_url();
        let root = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source()).last();
        self.failure(complaint, &root.unwrap_or(&error).to_string())
    }

    fn rest(&self) -> MutexGuard<'_, Option<(Instant, Failure)>> {
        self.rest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn client(url: &Url) -> Result<Client, ChainError> {
    let client = crate::web::client([url.as_str()]).timeout(TIMEOUT).build();
    client.map_err(|error| ChainError::Unavailable(format!("no HTTP client: {error}")))
}

/// Infura's form of `Retry-After`.
fn backoff(error: &Value) -> Option<Duration> {
    Duration::try_from_secs_f64(error["data"]["rate"]["backoff_seconds"].as_f64()?).ok()
}

/// Every part of a URL that could be a key, as written and as decoded. Shorter ones are words such as `v3`.
fn secrets(url: &Url) -> Vec<String> {
    let query = url.query().into_iter().flat_map(|query| query.split(['&', '=']));
    let parts = url.path().split('/').chain(query).chain([url.username()]).chain(url.password());
    let decoded = |part: &str| percent_encoding::percent_decode_str(part).decode_utf8_lossy().into_owned();
    parts.filter(|part| part.len() > 3).flat_map(|part| [part.to_owned(), decoded(part)]).collect()
}
