//! The HTTP listener. Every request passes the [`edge`], and then reaches the [`api`], the [`pages`],
//! [`monitoring`], MCP or A2A.

mod api;
mod edge;
mod monitoring;
pub mod openapi;
mod pages;
pub(super) mod reply;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tower::Layer;

use self::edge::{Edge, Local, Peer};
use super::{a2a, auth, mcp};
use crate::{Catalog, NodeError};

/// How long a client may take over a request's headers, or keep an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HEADER_BYTES: usize = 64 * 1024;
/// Further connections wait in the kernel's queue. This is half the usual limit on open files.
const MAX_CONNECTIONS: usize = 512;
/// How long requests under way may go on after the node is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);
/// How long those that outlast that have to hear that they should try again.
const LAST_ANSWERS: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum ServeError {
    #[error("cannot listen on {listen}: {cause}")]
    #[diagnostic(help("give a free HOST:PORT with --listen"))]
    Listen { listen: String, cause: io::Error },
    #[error(transparent)]
    #[diagnostic(transparent)]
    Node(#[from] NodeError),
}

/// A bound port that does not answer yet.
pub struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
}

/// Serves every entrance on `listen` until `stop` is cancelled.
pub async fn serve(catalog: Catalog, listen: &str, stop: CancellationToken) -> Result<(), ServeError> {
    Listener::bind(listen).await?.serve(catalog, stop).await
}

impl Listener {
    pub async fn bind(listen: &str) -> Result<Self, ServeError> {
        let failed = |cause| ServeError::Listen { listen: listen.to_owned(), cause };
        let socket = TcpListener::bind(listen).await.map_err(failed)?;
        Ok(Self { address: socket.local_addr().map_err(failed)?, socket })
    }

    pub async fn serve(self, catalog: Catalog, stop: CancellationToken) -> Result<(), ServeError> {
        let router = router(catalog.clone(), self.address)?;
        tracing::info!("listening on http://{}", self.address);
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(MAX_HEADER_BYTES);
        let (connections, slots) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));

        let next = async || (slots.clone().acquire_owned().await, self.socket.accept().await);
        while let Some((slot, accepted)) = stop.run_until_cancelled(next()).await {
            let Ok((stream, peer)) = accepted.inspect_err(|error| tracing::warn!("cannot accept: {error}")) else {
                // Most likely there are no files left to open, and trying again at once would spin.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let ends = (Extension(Peer(peer.ip())), Extension(Local(stream.local_addr().ok())));
            let service = TowerToHyperService::new(ends.layer(router.clone()));
            let connection = connections.watch(http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move {
                let _ended_by_the_client = connection.await;
                drop(slot);
            });
        }
        drop(self.socket);
        let mut drained = std::pin::pin!(connections.shutdown());
        if tokio::time::timeout(SHUTDOWN_GRACE, &mut drained).await.is_err() {
            catalog.close();
            let _cut_short = tokio::time::timeout(LAST_ANSWERS, drained).await;
        }
        Ok(())
    }
}

fn router(catalog: Catalog, address: SocketAddr) -> Result<Router, NodeError> {
    auth::prepare(catalog.cell())?;
    let edge = Arc::new(Edge::new(catalog.clone(), address.ip()));
    let routes = Router::new()
        .route("/", get(pages::front))
        .route("/healthz", get(pages::health))
        .route("/readyz", get(monitoring::readiness))
        .route("/metrics", get(monitoring::metrics))
        .route("/openapi.json", get(api::description))
        .route("/services.json", get(pages::services))
        .route("/.well-known/foga-cell.json", get(pages::propagation))
        .route("/.well-known/{*file}", get(pages::well_known))
        .route("/documents/{*file}", get(pages::document))
        .route("/api/capabilities", get(api::capabilities))
        .route("/api/decisions", get(api::decisions))
        .route("/api/jobs/{*id}", get(api::job))
        .route("/api/operations/{*id}", get(api::operation))
        .route("/api/{name}", any(api::capability))
        .route("/mcp", any(mcp::over_http))
        .route("/a2a", any(a2a::handle).with_state(Arc::new(a2a::Agent::open(catalog.clone())?)))
        // For clients that look for the card under the endpoint.
        .route("/a2a/.well-known/{*file}", get(pages::well_known))
        .fallback(pages::unknown)
        .method_not_allowed_fallback(pages::unknown)
        // The edge has applied the configured limit by now.
        .layer(DefaultBodyLimit::disable())
        .with_state(catalog);
    // The edge stands before the routing, because it tidies the path.
    Ok(Router::new().fallback_service(routes).layer(middleware::from_fn_with_state(edge, edge::guard)))
}
