//! `foga check`, and the rules of documents that it shares with scenarios.

mod agent;
mod fetching;
mod files;
mod rules;
mod schemas;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::Router;
use axum::extract::Request;
use serde_json::Value;
use tokio::runtime::Runtime;

use super::{Ran, Workspace};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/documents/fixtures");

fn sample(file: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{file}")).unwrap()
}

fn registration() -> Value {
    serde_json::from_str(&sample("registration.json")).unwrap()
}

fn check(args: &str) -> Ran {
    Workspace::new("").foga(&format!("check {args}"))
}

/// A server on loopback, which lives as long as its runtime and counts its requests.
struct Server {
    url: String,
    requests: Arc<AtomicUsize>,
}

impl Server {
    /// `routes` is given the server's own URL.
    fn start(runtime: &Runtime, routes: impl FnOnce(&str) -> Router) -> Self {
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (url, requests) = (format!("http://{}", listener.local_addr().unwrap()), Arc::<AtomicUsize>::default());
        let counter = requests.clone();
        let count = move |request: Request| {
            counter.fetch_add(1, Ordering::Relaxed);
            async { request }
        };
        let routes = routes(&url).layer(axum::middleware::map_request(count));
        runtime.spawn(async { axum::serve(listener, routes).await });
        Self { url, requests }
    }

    fn requests(&self) -> usize {
        self.requests.load(Ordering::Relaxed)
    }
}

/// The URL of a port that was free a moment ago.
fn closed_port() -> String {
    format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap())
}
