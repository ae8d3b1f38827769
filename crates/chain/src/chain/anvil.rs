//! A child anvil that follows the dev chain's pinned rules and cannot outlive this process.

use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use alloy::rpc::client::RpcClient;
use alloy::transports::RpcError;
use alloy::transports::http::Http;
use futures::future::BoxFuture;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::RwLock;

use super::error::ChainError;
use super::local::{self, Engine};
use super::{complaint, endpoint, genesis};

const START_TIMEOUT: Duration = Duration::from_secs(60);

/// Runs its arguments until standard input closes, which it does however this process ends, SIGKILL included.
const TETHER: &str = r#""$0" "$@" 2>&1 & exec >/dev/null 2>&1; read -r line; kill -9 $!; wait"#;

pub(super) struct Anvil {
    client: RpcClient,
    mining: RwLock<()>,
    _tether: Child,
}

impl Anvil {
    pub async fn start() -> Result<Self, ChainError> {
        let program = std::env::var_os("FOGA_ANVIL").filter(|path| !path.is_empty()).unwrap_or_else(|| "anvil".into());
        let failed = |cause: &str| {
            let advice = "install Foundry, or set FOGA_ANVIL to the anvil binary";
            ChainError::Unavailable(format!("could not start {}: {cause}; {advice}", program.display()))
        };
        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(TETHER).arg(&program).args(arguments());
        command.env("NO_COLOR", "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        crate::unix::detach_from_terminal(&mut command);
        let mut tether = command.spawn().map_err(|error| failed(&error.to_string()))?;
        let mut output = BufReader::new(tether.stdout.take().ok_or_else(|| failed("it has no output"))?).lines();
        let listening = async {
            let mut last = "it printed nothing".to_owned();
            while let Ok(Some(line)) = output.next_line().await {
                if let Some(address) = line.strip_prefix("Listening on ") {
                    return Ok(format!("http://{}", address.trim()));
                }
                last = line;
            }
            Err(failed(last.trim()))
        };
        let url = tokio::time::timeout(START_TIMEOUT, listening).await.map_err(|_| failed("it never listened"))??;
        // Anvil logs each request, and would block on a full pipe.
        tokio::spawn(async move { tokio::io::copy(&mut output.into_inner(), &mut tokio::io::sink()).await });
        let url = url.parse().map_err(|_| failed("it listens at no valid address"))?;
        let client = RpcClient::new(Http::with_client(endpoint::client(&url)?, url), true);
        let anvil = Self { client, mining: RwLock::default(), _tether: tether };
        let pinned = anvil.forward("anvil_setBlockTimestampInterval".to_owned(), json!([1])).await;
        pinned.map(|_| anvil).map_err(|error| failed(&complaint::message(&error)))
    }

    async fn forward(&self, method: String, params: Value) -> Result<Value, Value> {
        let params = if params.is_null() { json!([]) } else { params };
        self.client.request::<Value, Value>(method, params).await.map_err(|error| match error {
            RpcError::ErrorResp(error) => json!(error),
            other => local::error(-32000, format!("anvil does not answer: {other}")),
        })
    }
}

/// Left to mine by itself, anvil puts transactions that arrive together into one block. So each is mined from here.
impl Engine for Anvil {
    /// In a task of its own, which goes on to mine a transaction though its sender has hung up.
    fn execute(self: Arc<Self>, method: String, params: Value) -> BoxFuture<'static, Result<Value, Value>> {
        let task = tokio::spawn(async move {
            let sends = method == "eth_sendRawTransaction";
            if !sends && method != "evm_mine" {
                // While it mines, anvil answers a read of its latest block from the next one's state.
                let _reading = self.mining.read().await;
                return self.forward(method, params).await;
            }
            let _mining = self.mining.write().await;
            let result = self.forward(method, params).await?;
            if sends {
                self.forward("evm_mine".to_owned(), Value::Null).await?;
            }
            Ok(result)
        });
        Box::pin(async { task.await.unwrap_or_else(|why| Err(local::error(-32603, why.to_string()))) })
    }
}

fn arguments() -> Vec<String> {
    let pinned = [
        ("--timestamp", genesis::TIME),
        ("--gas-limit", genesis::GAS_LIMIT),
        ("--base-fee", genesis::BASE_FEE),
        ("--accounts", genesis::ACCOUNTS as u64),
        ("--balance", genesis::ETHER_EACH),
        // Past states stay in memory; otherwise anvil writes them to the user's home folder.
        ("--prune-history", 100_000),
        ("--port", 0),
    ];
    let flags = [
        "--host=127.0.0.1",
        "--hardfork=osaka",
        "--no-mining",
        "--enable-tx-gas-limit",
        "--disable-default-create2-deployer",
    ];
    pinned.iter().map(|(flag, value)| format!("{flag}={value}")).chain(flags.map(str::to_owned)).collect()
}
