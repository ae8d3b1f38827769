//! A child process's only way to the chain. It hides the RPC URL, and lets a scenario cut the line.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, post};
use axum::{Json, Router};
use foga_chain::{Chain, ForkPoint};
use serde_json::Value;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{RequestError, unobserved};

const UPSTREAM_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Relay {
    origin: String,
    line: Arc<Line>,
    _stop: DropGuard,
}

struct Line {
    chain: Chain,
    http: reqwest::Client,
    /// RPC URLs that stand in for one another. Each has its position as its path, and the child chooses among them.
    upstreams: Vec<String>,
    state: Mutex<Connection>,
    trapped: AtomicU64,
}

enum Connection {
    Open,
    OpenUntil(String),
    Cut,
}

impl Relay {
    pub async fn start(chain: Chain) -> Result<Self, RequestError> {
        let upstreams = chain.url().await?;
        let http =
            foga_chain::web::client(upstreams.split(',')).timeout(UPSTREAM_TIMEOUT).build().map_err(unobserved)?;
        let upstreams = upstreams.split(',').map(|url| url.trim().to_owned()).collect();
        let line =
            Arc::new(Line { chain, http, upstreams, state: Mutex::new(Connection::Open), trapped: AtomicU64::new(0) });
        let socket = tokio::net::TcpListener::bind("127.0.0.1:0").await.map_err(unobserved)?;
        let origin = format!("http://{}", socket.local_addr().map_err(unobserved)?);
        let router =
            Router::new().route("/{position}", post(forward)).route("/trap", any(spring)).with_state(line.clone());
        let stop = CancellationToken::new();
        tokio::spawn(axum::serve(socket, router).with_graceful_shutdown(stop.clone().cancelled_owned()).into_future());
        Ok(Self { origin, line, _stop: stop.drop_guard() })
    }

    pub fn url(&self) -> String {
        let url = |(position, upstream): (usize, &String)| {
            let mark = if upstream.ends_with(ForkPoint::MARK) { ForkPoint::MARK } else { "" };
            format!("{}/{position}{mark}", self.origin)
        };
        Vec::from_iter(self.line.upstreams.iter().enumerate().map(url)).join(",")
    }

    /// Cuts the line now, or once a call of this JSON-RPC method has gone through.
    pub fn cut(&self, after: Option<String>) {
        *self.line.state() = after.map_or(Connection::Cut, Connection::OpenUntil);
    }

    pub fn mend(&self) {
        *self.line.state() = Connection::Open;
    }

    pub fn trap(&self) -> String {
        format!("{}/trap", self.origin)
    }

    pub fn trapped(&self) -> u64 {
        self.line.trapped.load(Ordering::SeqCst)
    }
}

impl Line {
    fn state(&self) -> MutexGuard<'_, Connection> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn ask(&self, position: usize, request: Bytes) -> Option<Response> {
        if self.chain.is_ours() {
            let response = self.chain.respond(serde_json::from_slice(&request).unwrap_or_default()).await?;
            return Some(Json(response).into_response());
        }
        let post = self.http.post(self.upstreams.get(position)?);
        let reply = post.header(CONTENT_TYPE, "application/json").body(request).send().await.ok()?;
        let wait = reply.headers().get(RETRY_AFTER).map(|wait| [(RETRY_AFTER, wait.clone())]);
        Some((reply.status(), wait, [(CONTENT_TYPE, "application/json")], reply.bytes().await.ok()?).into_response())
    }
}

async fn forward(State(line): State<Arc<Line>>, Path(position): Path<usize>, request: Bytes) -> Response {
    let is_last = {
        let mut state = line.state();
        match &*state {
            Connection::Cut => return StatusCode::SERVICE_UNAVAILABLE.into_response(),
            Connection::OpenUntil(method) if calls(&request, method) => {
                *state = Connection::Cut;
                true
            }
            _ => false,
        }
    };
    let answer = line.ask(position, request).await.filter(|_| !is_last);
    answer.unwrap_or_else(|| StatusCode::SERVICE_UNAVAILABLE.into_response())
}

fn calls(request: &[u8], method: &str) -> bool {
    match serde_json::from_slice(request).unwrap_or_default() {
        Value::Array(batch) => batch.iter().any(|call| call["method"] == method),
        call => call["method"] == method,
    }
}

async fn spring(State(line): State<Arc<Line>>) -> StatusCode {
    line.trapped.fetch_add(1, Ordering::SeqCst);
    StatusCode::NOT_FOUND
}
