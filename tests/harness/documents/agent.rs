//! `foga check agent`, on the embedded chain and against stand-ins for other people's servers.

use std::process::Stdio;
use std::time::Duration;

use alloy::primitives::Address;
use alloy::sol_types::SolCall;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use foga_chain::standards::encoding::{account_ref, data_uri};
use foga_chain::standards::erc8004::IIdentityRegistry::registerCall;
use foga_chain::world::{Bundle, Roles};
use foga_chain::{Call, Chain, kernel::Kernel};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Ran, Server, Workspace, check, closed_port, registration};

struct Registry {
    runtime: Runtime,
    kernel: Kernel,
    address: Address,
    agents: u64,
}

impl Registry {
    fn new() -> Self {
        let runtime = Runtime::new().unwrap();
        let kernel = runtime.block_on(async { Kernel::open(Chain::embedded(), None, "").await }).unwrap();
        let registry = Self { runtime, kernel, address: Roles::dev().treasury().address().create(0), agents: 0 };
        let data = Bundle::ours("IdentityRegistry").unwrap().bytecode.clone();
        registry.send("deploy", Call { data, ..Call::default() });
        registry
    }

    fn send(&self, key: &str, call: Call) {
        let owner = Roles::dev().treasury().clone();
        self.runtime.block_on(self.kernel.send(key, &owner, &Call { from: owner.address(), ..call })).unwrap();
    }

    /// The next agent's file.
    fn file(&self, services: Value) -> Value {
        let own =
            json!({ "agentId": self.agents, "agentRegistry": account_ref(self.kernel.chain().id(), self.address) });
        let mut file = registration();
        (file["services"], file["registrations"]) = (services, json!([own]));
        file
    }

    /// Registers the next agent, and checks it.
    fn publish(&mut self, uri: &str, flags: &str) -> Ran {
        let call = Call::new(self.address, registerCall { agentURI: uri.into() }.abi_encode());
        self.send(&self.agents.to_string(), call);
        self.agents += 1;
        self.check(self.agents - 1, flags)
    }

    fn check(&self, id: u64, flags: &str) -> Ran {
        let rpc = self.runtime.block_on(self.kernel.chain().url()).unwrap();
        check(&format!("agent --rpc {rpc} --registry {} --id {id} {flags}", self.address))
    }
}

#[test]
fn an_agent_passes_only_with_a_file_that_is_its_own() {
    let mut registry = Registry::new();
    let first = data_uri(&registry.file(json!([])).to_string());
    registry.publish(&first, "--require 8004 --strict").exits(0).says("ERC-8004: Conformant");
    registry.publish(&first, "").exits(3).says("FAIL  ERC-8004  it points back at the agent");
    registry.publish(&registry.file(json!([])).to_string(), "").exits(0);

    let mut nameless = registry.file(json!([]));
    nameless["registrations"] = json!([]);
    registry.publish(&data_uri(&nameless.to_string()), "").exits(4).says("it lists no registration");
    registry.publish("", "").exits(4).says("no URI yet");
    registry.publish("agent.json", "").exits(3).says("it is no URI");
    registry.publish("file:///agent.json", "--allow-private").exits(4).says("is not fetched");
    registry.check(99, "").exits(1).says("has no agent 99");
    assert_eq!(registry.runtime.block_on(registry.kernel.chain().head()).unwrap().number, 1 + registry.agents);
}

#[test]
fn a_cell_of_ours_is_a_conformant_agent() {
    let here = Workspace::new("");
    let mut quickstart = here.command("quickstart --dir q --listen 127.0.0.1:0 --no-tenders");
    let mut cell = quickstart.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !here.path("q/quickstart.json").exists() {
        assert_eq!(cell.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(50));
    }
    let (summary, world) = (here.json("q/quickstart.json"), here.json("q/cell/world.json"));
    let [rpc, registry] =
        [&summary["rpc"], &world["contracts"]["identity8004"]["address"]].map(|it| it.as_str().unwrap());
    let ran = check(&format!("agent --rpc {rpc} --registry {registry} --id 0 --allow-private --require 8004"));
    cell.kill().and_then(|()| cell.wait()).unwrap();
    ran.exits(0).says("answers MCP as declared").says("answers A2A as declared");
}

fn error(code: i64) -> Json<Value> {
    Json(json!({ "jsonrpc": "2.0", "id": 1, "error": { "code": code, "message": "no" } }))
}

fn servers(url: &str) -> Router {
    let card = |interface: Value| {
        let mut card = json!({ "name": "Abacus", "version": "7.0.1", "capabilities": {}, "skills": [] });
        card.as_object_mut().unwrap().extend(interface.as_object().unwrap().clone());
        get(async move || Json(card))
    };
    let listing = |path: &str, binding: &str| {
        let interface = json!({ "url": format!("{url}{path}"), "protocolBinding": binding, "protocolVersion": "1.0" });
        card(json!({ "supportedInterfaces": [interface] }))
    };
    let tasks = |method: &'static str| {
        post(async move |Json(asked): Json<Value>| error(if asked["method"] == method { -32001 } else { -32601 }))
    };
    let legacy = async |Json(asked): Json<Value>| {
        let result = json!({ "protocolVersion": "2025-06-18", "capabilities": {} });
        let answer = json!({ "jsonrpc": "2.0", "id": 1, "result": result });
        let answer = if asked["method"] == "initialize" { answer } else { error(-32601).0 };
        ([("content-type", "text/event-stream")], format!("data: {answer}\n\n"))
    };
    let modern = async |Json(asked): Json<Value>| {
        let result = json!({ "supportedVersions": ["2026-07-28"], "capabilities": {} });
        match asked["method"] == "server/discover" {
            true => (StatusCode::OK, Json(json!({ "jsonrpc": "2.0", "id": 1, "result": result }))),
            false => (StatusCode::BAD_REQUEST, error(-32601)),
        }
    };
    Router::new()
        .route("/legacy", post(legacy))
        .route("/modern", post(modern))
        .route("/sse", get(async || [("content-type", "text/event-stream")]))
        .route("/locked", post(async || StatusCode::UNAUTHORIZED))
        .route("/page", get(async || "<html>").post(async || "<html>"))
        .route("/card", listing("/new", "JSONRPC"))
        .route("/card-of-old", card(json!({ "url": format!("{url}/old"), "protocolVersion": "0.3.0" })))
        .route("/card-ahead", listing("/old", "JSONRPC"))
        .route("/card-locked", listing("/locked", "JSONRPC"))
        .route("/card-grpc", listing("/new", "GRPC"))
        .route("/card-bare", card(json!({})))
        .route("/new", tasks("GetTask"))
        .route("/old", tasks("tasks/get"))
}

#[test]
fn an_endpoint_passes_only_if_it_answers_as_declared() {
    let mut registry = Registry::new();
    let server = Server::start(&registry.runtime, servers);
    let cases = [
        ("MCP", "/legacy", "2025-06-18", "Pass"),
        ("mcp", "/legacy", "1.0.0", "Pass"),
        ("MCP", "/legacy", "2025-11-25", "Fail"),
        ("MCP", "/legacy", "2026-07-28", "Fail"),
        ("MCP", "/modern", "2026-07-28", "Pass"),
        ("MCP", "/modern", "", "Pass"),
        ("MCP", "/modern", "2025-06-18", "Fail"),
        ("MCP", "/page", "", "Fail"),
        ("MCP", "/gone", "", "Fail"),
        ("MCP", "/sse", "2024-11-05", "Unknown"),
        ("MCP", "/locked", "", "Unknown"),
        ("MCP", "", "", "Unknown"),
        ("A2A", "/card", "1.0.0", "Pass"),
        ("A2A", "/card", "7.0.1", "Pass"),
        ("A2A", "/card", "0.3.0", "Fail"),
        ("A2A", "/card-of-old", "0.3.0", "Pass"),
        ("A2A", "/card-ahead", "1.0", "Fail"),
        ("A2A", "/card-locked", "1.0", "Unknown"),
        ("A2A", "/card-grpc", "1.0", "NotTested"),
        ("A2A", "/card-bare", "", "Fail"),
        ("A2A", "/page", "", "Fail"),
        ("A2A", "", "", "Unknown"),
    ];
    let service = |(name, path, version, _): &(&str, &str, &str, &str)| {
        let endpoint = if path.is_empty() { closed_port() } else { format!("{}{path}", server.url) };
        json!({ "name": name, "endpoint": endpoint, "version": version })
    };
    let verdicts = |ran: Ran| {
        let rows = ran.report()["rows"].as_array().unwrap().clone();
        let of_endpoints = rows.into_iter().filter(|row| row["proves"][0] == "8004.file.endpoints");
        Vec::from_iter(of_endpoints.map(|row| row["verdict"].as_str().unwrap().to_owned()))
    };

    let all = data_uri(&registry.file(cases.iter().map(service).collect()).to_string());
    assert_eq!(verdicts(registry.publish(&all, "--format json").exits(4)), ["Unknown"; 9], "eight, and the rest");
    assert_eq!(server.requests(), 0);
    for some in cases.chunks(8) {
        let uri = data_uri(&registry.file(some.iter().map(service).collect()).to_string());
        let found = verdicts(registry.publish(&uri, "--allow-private --format json"));
        assert_eq!(found, Vec::from_iter(some.iter().map(|case| case.3)), "{some:?}");
    }
}
