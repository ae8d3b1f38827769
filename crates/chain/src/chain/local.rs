//! A chain that this process started, asked directly or, on demand, as a loopback server.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::{Json, Router};
use futures::future::BoxFuture;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::OnceCell;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::error::ChainError;

const BODY_LIMIT: usize = 4 << 20;
const BATCH_LIMIT: usize = 1_000;

/// Executes JSON-RPC methods.
pub(super) trait Engine: Send + Sync {
    /// The `result`, or the `error` object. A caller who hangs up must leave no block half made.
    fn execute(self: Arc<Self>, method: String, params: Value) -> BoxFuture<'static, Result<Value, Value>>;
}

pub(super) struct Local {
    engine: Arc<dyn Engine>,
    server: OnceCell<(String, DropGuard)>,
}

impl Local {
    pub fn new(engine: Arc<dyn Engine>) -> Self {
        Self { engine, server: OnceCell::new() }
    }

    /// The `result`, or the `error` object.
    pub async fn execute(&self, method: &str, params: Value) -> Result<Value, Value> {
        let mut response = self.respond(json!({ "method": method, "params": params })).await;
        response.get_mut("result").map(Value::take).ok_or_else(|| response["error"].take())
    }

    /// The response to a request or a batch, as the server would give it.
    pub async fn respond(&self, request: Value) -> Value {
        respond(&self.engine, request).await
    }

    /// Listens on loopback until the chain is dropped, and returns the URL. Only the first call's port counts.
    pub async fn serve(&self, port: u16) -> Result<String, ChainError> {
        let start = || async {
            let listener = TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, port)).await?;
            let url = format!("http://{}", listener.local_addr()?);
            let handle = |State(engine): State<Arc<dyn Engine>>, Json(request)| async move {
                Json(respond(&engine, request).await)
            };
            let routes = Router::new().route("/", axum::routing::post(handle));
            let routes = routes.layer(DefaultBodyLimit::max(BODY_LIMIT)).with_state(self.engine.clone());
            let stop = CancellationToken::new();
            let server = axum::serve(listener, routes).with_graceful_shutdown(stop.clone().cancelled_owned());
            tokio::spawn(server.into_future());
            Ok::<_, std::io::Error>((url, stop.drop_guard()))
        };
        match self.server.get_or_try_init(start).await {
            Ok((url, _)) => Ok(url.clone()),
            Err(error) => Err(ChainError::Unavailable(format!("could not serve the chain on port {port}: {error}"))),
        }
    }
}

/// Answers one request or a batch.
async fn respond(engine: &Arc<dyn Engine>, request: Value) -> Value {
    match request {
        Value::Array(batch) if (1..=BATCH_LIMIT).contains(&batch.len()) => {
            let mut responses = Vec::new();
            for request in batch {
                responses.push(respond_to_one(engine, request).await);
            }
            responses.into()
        }
        single => respond_to_one(engine, single).await,
    }
}

async fn respond_to_one(engine: &Arc<dyn Engine>, mut request: Value) -> Value {
    let answer = match request["method"].as_str().map(str::to_owned) {
        Some(method) => engine.clone().execute(method, request["params"].take()).await,
        None => Err(error(-32600, format!("expected a request, or a batch of 1 to {BATCH_LIMIT}"))),
    };
    let mut response = json!({ "jsonrpc": "2.0", "id": request["id"] });
    match answer {
        Ok(result) => response["result"] = result,
        Err(error) => response["error"] = error,
    }
    response
}

pub(super) fn error(code: i64, message: impl Into<String>) -> Value {
    json!({ "code": code, "message": message.into() })
}
