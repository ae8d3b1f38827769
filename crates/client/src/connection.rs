//! One request to a node: signing it, waiting out rate limits, and bounding the answer.

use std::time::Duration;

use foga_chain::files::MIB;
use reqwest::StatusCode;
use reqwest::header::{AUTHORIZATION, HeaderValue};
use tokio::sync::{Mutex, OnceCell};
use url::Url;

use crate::credential::Introduction;
use crate::envelope::{self, Binding, Claims};
use crate::message::Reply;
use crate::stream::{Events, is_stream};
use crate::{ClientError, Credential, Request};

pub const MAX_REPLY_BYTES: u64 = 8 * MIB;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// An act answers after its last receipt, which on a public chain takes several blocks.
pub(crate) const ANSWER_TIMEOUT: Duration = Duration::from_secs(300);
/// The longest that one request waits for a rate limit, in all.
const PATIENCE: Duration = Duration::from_secs(120);
/// The wait after a 429 that names none. FOGA 0.6.0 grants one request a second.
const DEFAULT_PAUSE: Duration = Duration::from_secs(1);

/// One node, of any implementation.
pub struct Client {
    http: reqwest::Client,
    base: Url,
    pub(crate) introduction: OnceCell<Introduction>,
    /// Held while waiting out a rate limit, so that waiting requests take turns and new ones queue behind them.
    throttle: Mutex<()>,
    is_persistent: bool,
}

impl Client {
    pub fn new(base: Url) -> Result<Self, ClientError> {
        Self::check_url(&base)?;
        let http = foga_chain::web::client([base.as_str()])
            // A redirect would carry the question, and the verdict, to another server.
            .redirect(reqwest::redirect::Policy::none())
            // A pooled connection may have died with a restarted node, and an act must not be sent again on a guess.
            .pool_max_idle_per_host(0)
            .connect_timeout(CONNECT_TIMEOUT)
            .timeout(ANSWER_TIMEOUT);
        let http = http.build().map_err(|error| ClientError::Unusable(error.to_string()))?;
        Ok(Self { http, base, introduction: OnceCell::new(), throttle: Mutex::default(), is_persistent: false })
    }

    /// Waits for as long as the node asks, also after a 503. The caller needs a deadline of its own.
    pub fn persistent(self) -> Self {
        Self { is_persistent: true, ..self }
    }

    /// A node's URL is shown and recorded, so it may hold no secret.
    pub fn check_url(url: &Url) -> Result<(), ClientError> {
        let bare = !url.authority().contains('@') && url.query().is_none() && url.fragment().is_none();
        match bare && matches!(url.scheme(), "http" | "https") {
            true => Ok(()),
            false => Err(ClientError::Unusable(
                "a node's URL starts with http or https, and has no password or query".into(),
            )),
        }
    }

    /// The node's URL, without a final slash.
    pub fn url(&self) -> &str {
        envelope::bound_form(&self.base)
    }

    /// Sends a request, and again after each 429. A node refuses at its rate limit before it does anything else.
    pub async fn send(&self, request: &Request, credential: &Credential) -> Result<Reply, ClientError> {
        drop(self.throttle.lock().await);
        let mut waited = Duration::ZERO;
        loop {
            let reply = self.send_once(request, credential).await?;
            let asked = reply.retry_after();
            let is_busy = self.is_persistent && reply.status == StatusCode::SERVICE_UNAVAILABLE && asked.is_some();
            if reply.status != StatusCode::TOO_MANY_REQUESTS && !is_busy {
                return Ok(reply);
            }
            let pause = asked.unwrap_or_default().max(DEFAULT_PAUSE);
            waited = waited.saturating_add(pause);
            if waited > PATIENCE && !self.is_persistent {
                return Err(self.no_answer(format!("its rate limit would last over {} s", PATIENCE.as_secs())));
            }
            let _turn = self.throttle.lock().await;
            tokio::time::sleep(pause).await;
        }
    }

    pub async fn send_once(&self, request: &Request, credential: &Credential) -> Result<Reply, ClientError> {
        let url = Url::parse(&format!("{}{}", self.url(), request.path)).ok().filter(|_| request.path.starts_with('/'));
        let url = url.ok_or_else(|| ClientError::Unusable(format!("{:?} is not a path from /", request.path)))?;
        let mut headers = request.headers.clone();
        if let Some(authorization) = self.authorization(request, &url, credential).await? {
            headers.insert(AUTHORIZATION, authorization);
        }
        let sent = self.http.request(request.method.clone(), url).headers(headers).body(request.body.clone());
        let mut response = sent.send().await.map_err(|error| self.lost(error))?;
        let body = self.body(request, &mut response).await?;
        Ok(Reply { status: response.status(), headers: std::mem::take(response.headers_mut()), body })
    }

    /// A reply's whole body. Of an event stream it is the JSON-RPC response alone, as soon as that has come.
    async fn body(&self, request: &Request, response: &mut reqwest::Response) -> Result<Vec<u8>, ClientError> {
        let mut events = is_stream(response.headers()).then(|| Events::answering(&request.body));
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.lost(error))? {
            body.extend_from_slice(&chunk);
            if body.len() as u64 > MAX_REPLY_BYTES {
                return Err(self.no_answer(format!("it sent more than {MAX_REPLY_BYTES} bytes")));
            }
            if let Some(found) = events.as_mut().and_then(|events| events.read(&chunk)) {
                return Ok(found);
            }
        }
        match events.map(Events::end) {
            Some(Some(found)) => Ok(found),
            Some(None) if response.status().is_success() => {
                Err(self.no_answer("its event stream ended before the response".into()))
            }
            _ => Ok(body),
        }
    }

    async fn authorization(
        &self,
        request: &Request,
        url: &Url,
        credential: &Credential,
    ) -> Result<Option<HeaderValue>, ClientError> {
        let text = match credential {
            Credential::Anonymous => return Ok(None),
            Credential::Key(key) => format!("Bearer {}", key.reveal()),
            Credential::Signer { key, to, session, agent_id } => {
                // A proxy that mounts the node under a prefix takes the prefix off again.
                let sent = &url[url::Position::BeforePath..url::Position::AfterQuery];
                let path = sent.strip_prefix(self.base.path().trim_end_matches('/')).unwrap_or(sent);
                let binding = (!session).then(|| Binding::new(request.method.as_str(), path, &request.body));
                let claims = Claims { agent_id: agent_id.clone(), ..Claims::fresh(binding) };
                self.sign(claims, key, *to).await?.header()
            }
        };
        let mut value =
            HeaderValue::try_from(text).map_err(|error| ClientError::Unusable(format!("no credential: {error}")))?;
        value.set_sensitive(true);
        Ok(Some(value))
    }

    fn lost(&self, error: reqwest::Error) -> ClientError {
        self.no_answer(root_cause(&error.without_url()))
    }

    pub(crate) fn no_answer(&self, cause: String) -> ClientError {
        ClientError::NoAnswer { node: self.url().to_owned(), cause }
    }
}

pub(crate) fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
