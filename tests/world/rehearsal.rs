//! A stand-in for a public chain, and a user with keys of their own on it.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use alloy::node_bindings::{Anvil, AnvilInstance};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::sync::{Mutex, MutexGuard};

use super::exits;
use super::proxy::{self, Proxy};

pub const TESTNET: u64 = 424_242;
/// The key in the endpoint's URL.
pub const SECRET: &str = "k3y0fTheEndpoint";

pub struct Network {
    pub url: String,
    proxy: Arc<Mutex<Proxy>>,
    runtime: Runtime,
    _anvil: AnvilInstance,
}

pub struct User<'a> {
    network: &'a Network,
    home: tempfile::TempDir,
    /// Each role's address.
    pub roles: Value,
}

pub fn anvil() -> Anvil {
    Anvil::at(std::env::var_os("FOGA_ANVIL").unwrap_or_else(|| "anvil".into())).host("127.0.0.1").timeout(60_000)
}

impl Network {
    pub fn start(chain_id: u64) -> Self {
        #[expect(deprecated, reason = "the binary uses ring too")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let anvil =
            anvil().chain_id(chain_id).args(["--hardfork=osaka", "--no-mining", "--prune-history=100000"]).spawn();
        let (runtime, proxy) = (Runtime::new().unwrap(), Arc::new(Mutex::new(Proxy::new(anvil.endpoint()))));
        let routes = axum::Router::new().fallback(proxy::handle).with_state(proxy.clone());
        let network =
            Self { url: format!("{}/v3/{SECRET}", super::serve(&runtime, routes)), proxy, runtime, _anvil: anvil };
        network.ask("anvil_setBlockTimestampInterval", json!([1]));
        network
    }

    pub fn proxy(&self) -> MutexGuard<'_, Proxy> {
        self.proxy.blocking_lock()
    }

    pub fn ask(&self, method: &str, params: Value) -> Value {
        self.runtime.block_on(self.proxy().ask(method, params)).unwrap()
    }

    /// A user who has run `foga keys new`, and has 100 ether in the treasury.
    pub fn user(&self) -> User<'_> {
        let mut user = User { network: self, home: tempfile::tempdir().unwrap(), roles: Value::Null };
        exits(0, &mut user.foga("keys new"));
        user.roles = serde_json::from_str(&exits(0, &mut user.foga("keys show"))).unwrap();
        self.ask("anvil_setBalance", json!([user.roles["W"], "0x56bc75e2d63100000"]));
        self.ask("anvil_mine", json!([4]));
        user
    }
}

impl User<'_> {
    pub fn foga(&self, arguments: &str) -> Command {
        let mut command = crate::foga();
        command.args(arguments.split(' ')).current_dir(self.home.path()).env("FOGA_HOME", self.home.path());
        command.env("FOGA_RPC_URL", &self.network.url).env("FOGA_BLOCK_TIME_MS", "60");
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// How many of a role's transactions are mined.
    pub fn nonce(&self, role: &str) -> u64 {
        let count = self.network.ask("eth_getTransactionCount", json!([self.roles[role], "latest"]));
        u64::from_str_radix(&count.as_str().unwrap()[2..], 16).unwrap()
    }

    pub fn assert_no_file_holds_the_secret(&self) {
        let files =
            walkdir::WalkDir::new(self.home.path()).into_iter().flatten().filter(|entry| entry.path().is_file());
        for file in files {
            let contents = std::fs::read(file.path()).unwrap();
            assert!(!String::from_utf8_lossy(&contents).contains(SECRET), "{}", file.path().display());
        }
    }
}
