//! The dev chain in this process: revm behind an alloy transport.
//!
//! `history` keeps every past state, `evm` executes against one of them, `ledger` makes blocks, and `methods` and
//! `render` speak JSON-RPC.

mod evm;
mod history;
mod ledger;
mod methods;
mod render;

use std::sync::{Arc, Mutex, PoisonError};

use alloy::transports::{BoxTransport, TransportErrorKind, TransportFut};
use axum::extract::{DefaultBodyLimit, State};
use axum::{Json, Router};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::OnceCell;
use tokio_util::sync::{CancellationToken, DropGuard};

pub(super) use ledger::Ledger;

use super::ChainError;

const BODY_LIMIT: usize = 4 << 20;

type Shared = Arc<Mutex<Ledger>>;

pub(super) struct Embedded {
    ledger: Shared,
    server: OnceCell<(String, DropGuard)>,
}

impl Embedded {
    pub fn new(ledger: Ledger) -> Self {
        Self { ledger: Arc::new(Mutex::new(ledger)), server: OnceCell::new() }
    }

    pub fn transport(&self) -> BoxTransport {
        let ledger = self.ledger.clone();
        BoxTransport::new(tower::service_fn(move |request| -> TransportFut<'static> {
            let ledger = ledger.clone();
            Box::pin(async move {
                let request = serde_json::to_value::<alloy::rpc::json_rpc::RequestPacket>(request);
                let response = answer(ledger, request.map_err(TransportErrorKind::custom)?).await;
                serde_json::from_str(&response.to_string()).map_err(TransportErrorKind::custom)
            })
        }))
    }

    /// Listens on a free loopback port until the chain is dropped, and returns the URL.
    pub async fn serve(&self) -> Result<String, ChainError> {
        let start = || async {
            let listener = TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, 0)).await?;
            let url = format!("http://{}", listener.local_addr()?);
            let handle = |State(ledger), Json(request)| async { Json(answer(ledger, request).await) };
            let routes = Router::new().route("/", axum::routing::post(handle));
            let routes = routes.layer(DefaultBodyLimit::max(BODY_LIMIT)).with_state(self.ledger.clone());
            let stop = CancellationToken::new();
            let server = axum::serve(listener, routes).with_graceful_shutdown(stop.clone().cancelled_owned());
            tokio::spawn(server.into_future());
            Ok::<_, std::io::Error>((url, stop.drop_guard()))
        };
        match self.server.get_or_try_init(start).await {
            Ok((url, _)) => Ok(url.clone()),
            Err(error) => Err(ChainError::Unavailable(format!("could not serve the embedded chain: {error}"))),
        }
    }
}

/// Execution can take long, so it stays off the threads that serve time-outs and signals.
async fn answer(ledger: Shared, request: Value) -> Value {
    let work = move || methods::respond(&mut ledger.lock().unwrap_or_else(PoisonError::into_inner), &request);
    tokio::task::spawn_blocking(work).await.unwrap_or_default()
}
