//! A stand-in for a mainnet: a used world on anvil under chain id 1, behind a proxy that allows only reads.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};

use alloy::node_bindings::AnvilInstance;
use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::world::rehearsal::{SECRET, anvil};
use crate::world::{exits, read, serve};

const ABOUT_BLOCKS: [&str; 2] = ["eth_chainId", "eth_getBlockByNumber"];
const ABOUT_STATE: [&str; 5] =
    ["eth_getProof", "eth_getCode", "eth_getStorageAt", "eth_getBalance", "eth_getTransactionCount"];

pub struct Mainnet {
    pub url: String,
    pub world: Value,
    folder: tempfile::TempDir,
    proxy: Arc<Proxy>,
    runtime: Runtime,
    anvil: Option<AnvilInstance>,
}

#[derive(Clone, Copy, Default)]
pub enum Manner {
    #[default]
    Sound,
    /// After this many state requests it refuses proofs, and answers the rest.
    RefusesProofs(usize),
    /// After this many it alters a byte of each slot's proof.
    AltersProofs(usize),
    /// After this many it answers nothing.
    GoesDown(usize),
}

struct Proxy {
    anvil: String,
    client: reqwest::Client,
    manner: Mutex<Manner>,
    asked: Mutex<Vec<String>>,
}

impl Mainnet {
    /// `usage` is what `foga run` is given, to leave its records in the world first.
    pub fn start(files: &[(&str, &str)], usage: &str) -> Self {
        #[expect(deprecated, reason = "the binary uses ring too")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let (anvil, runtime) =
            (anvil().args(["--hardfork=osaka", "--prune-history=100000"]).spawn(), Runtime::new().unwrap());
        let (client, endpoint) = (reqwest::Client::new(), anvil.endpoint());
        let proxy =
            Arc::new(Proxy { anvil: endpoint.clone(), client, manner: Mutex::default(), asked: Mutex::default() });
        let url = serve(&runtime, axum::Router::new().fallback(handle).with_state(proxy.clone()));
        let (url, folder) = (format!("{url}/v3/{SECRET}"), tempfile::tempdir().unwrap());
        let mut mainnet = Self { url, world: Value::Null, folder, proxy, runtime, anvil: Some(anvil) };

        files.iter().for_each(|(name, text)| mainnet.write(name, text));
        mainnet.ask("anvil_setBlockTimestampInterval", json!([1]));
        // foga sends nothing to chain 1, so the chain takes that id afterwards.
        exits(0, &mut mainnet.foga(&format!("world deploy --rpc {endpoint} --out world.json")));
        exits(0, &mut mainnet.foga(&format!("run {usage} --chain {endpoint} --world world.json --out usage")));
        mainnet.ask("anvil_setChainId", json!([1]));
        mainnet.ask("evm_mine", json!([]));
        mainnet.world = read(&mainnet.path("world.json"));
        mainnet.world["chainId"] = json!(1);
        mainnet.write("world.json", &mainnet.world.to_string());
        mainnet
    }

    pub fn foga(&self, arguments: &str) -> Command {
        let mut command = crate::foga();
        command.args(arguments.split(' ')).current_dir(self.folder.path()).env("FOGA_BLOCK_TIME_MS", "24");
        command.env("FOGA_RPC_URL", &self.url).env("XDG_CACHE_HOME", self.path("cache"));
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn address(&self, key: &str) -> &str {
        self.world["contracts"][key]["address"].as_str().unwrap()
    }

    /// Asks anvil itself.
    pub fn ask(&self, method: &str, params: Value) -> Value {
        let request = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
        let mut response = self.runtime.block_on(self.proxy.forward(&request));
        assert!(response["error"].is_null(), "{response}");
        response["result"].take()
    }

    /// From now on, and with nothing in the cache.
    pub fn behave(&self, manner: Manner) {
        *self.proxy.manner.lock().unwrap() = manner;
        self.state_requests();
        let _ = std::fs::remove_dir_all(self.path("cache/foga/forks"));
    }

    /// How many there were since the last call. It asserts that all the others were about blocks.
    pub fn state_requests(&self) -> usize {
        let mut asked = std::mem::take(&mut *self.proxy.asked.lock().unwrap());
        asked.retain(|method| !ABOUT_BLOCKS.contains(&&**method));
        assert!(asked.iter().all(|method| ABOUT_STATE.contains(&&**method)), "{asked:?}");
        asked.len()
    }

    pub fn stop(&mut self) {
        self.anvil = None;
    }

    /// Neither the endpoint's key nor its host.
    pub fn assert_no_file_names_the_endpoint(&self) {
        let host = self.url.split('/').nth(2).unwrap();
        for entry in walkdir::WalkDir::new(self.folder.path()).into_iter().flatten() {
            let contents = String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap_or_default()).into_owned();
            let text = format!("{} {contents}", entry.path().display());
            assert!(!text.contains(SECRET) && !text.contains(host), "{}", entry.path().display());
        }
    }
}

impl Proxy {
    async fn forward(&self, request: &Value) -> Value {
        self.client.post(&self.anvil).json(request).send().await.unwrap().json().await.unwrap()
    }

    /// `None` once it is down.
    async fn answer(&self, request: &Value, uri: &Uri) -> Option<Value> {
        let (method, manner) = (request["method"].as_str().unwrap(), *self.manner.lock().unwrap());
        let earlier = {
            let mut asked = self.asked.lock().unwrap();
            asked.push(method.to_owned());
            asked.iter().filter(|method| ABOUT_STATE.contains(&method.as_str())).count()
        };
        let refusal =
            |words| json!({ "id": request["id"], "error": { "code": -32602, "message": format!("{words} at {uri}") } });
        Some(match (manner, method) {
            (Manner::GoesDown(after), _) if earlier > after => return None,
            (Manner::RefusesProofs(after), "eth_getProof") if earlier > after => refusal("outside the proof window"),
            (Manner::AltersProofs(after), "eth_getProof") if earlier > after => {
                let mut response = self.forward(request).await;
                for slot in response["result"]["storageProof"].as_array_mut().unwrap() {
                    let last = slot["proof"].as_array_mut().unwrap().last_mut();
                    last.into_iter().for_each(|node| *node = json!(format!("{}00", node.as_str().unwrap())));
                }
                response
            }
            _ if ABOUT_BLOCKS.contains(&method) || ABOUT_STATE.contains(&method) => self.forward(request).await,
            _ => refusal("not allowed"),
        })
    }
}

/// Like many gateways, it quotes the path, and so the key, in its errors.
async fn handle(State(proxy): State<Arc<Proxy>>, uri: Uri, Json(packet): Json<Value>) -> Response {
    let requests = packet.as_array().map_or(std::slice::from_ref(&packet), Vec::as_slice);
    let mut responses = Vec::new();
    for request in requests {
        let Some(response) = proxy.answer(request, &uri).await else {
            return (StatusCode::SERVICE_UNAVAILABLE, format!("no backend for {uri}")).into_response();
        };
        responses.push(response);
    }
    Json(if packet.is_array() { responses.into() } else { responses.remove(0) }).into_response()
}
