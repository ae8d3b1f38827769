//! Worlds, keys and public chains. A public chain is rehearsed on anvil, with another chain id, behind `proxy`.

mod deploy;
mod fork;
mod keys;
mod proxy;
mod public_run;
pub mod rehearsal;
mod slow;
mod sourcify;

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Runs a command that must exit with `code`, and returns all that it printed, with its lines unwrapped.
#[track_caller]
fn exits(code: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(code), "{command:?}\n{text}");
    text.replace("\n  │ ", " ")
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Serves on loopback for as long as the runtime lives, and returns the URL.
fn serve(runtime: &tokio::runtime::Runtime, routes: axum::Router) -> String {
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    runtime.spawn(async { axum::serve(listener, routes).await });
    url
}
