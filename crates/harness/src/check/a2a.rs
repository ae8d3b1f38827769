//! Whether a URL holds an A2A agent card of a given version, whose interface answers. No task is started.

use foga_client::Request;
use foga_scenario::documents::{Schema, Syntax};
use serde_json::{Value, json};

use super::{Fetcher, Shortfall, fetch};

const JSON_RPC: &str = "JSONRPC";
const TASK_NOT_FOUND: i64 = -32001;
const METHOD_NOT_FOUND: i64 = -32601;
const VERSION_NOT_SUPPORTED: i64 = -32009;
const NO_SUCH_TASK: &str = "00000000-0000-4000-8000-000000000000";

struct Interface<'a> {
    url: &'a str,
    binding: &'a str,
    version: Option<Version>,
}

/// Major and minor. A patch does not change the protocol.
type Version = (u32, u32);

pub(super) async fn probe(fetcher: &Fetcher, endpoint: &str, version: Option<&str>) -> Result<String, Shortfall> {
    let card = Syntax::Json.read(&fetcher.fetch(endpoint).await?)?;
    let admitted = Schema::builtin("a2a#card").and_then(|schema| schema.admit(&card));
    admitted.map_err(|why| Shortfall::Fail(format!("it is no agent card: {why}")))?;
    let card = card.to_json();
    let mut interfaces = interfaces(&card);
    let is_spoken = |declared: &Version| interfaces.iter().any(|it| it.version.is_none_or(|own| own == *declared));
    match version.and_then(parse_version) {
        Some(declared) if is_spoken(&declared) => interfaces.retain(|it| it.version.is_none_or(|own| own == declared)),
        // Some files give their agent's own version there.
        Some((major, minor)) if card["version"].as_str() != version => {
            return Err(Shortfall::Fail(format!("the card has no interface of A2A {major}.{minor}")));
        }
        _ => {}
    }
    let interface = interfaces.iter().find(|interface| interface.binding.eq_ignore_ascii_case(JSON_RPC));
    let interface = interface.ok_or_else(|| Shortfall::NotTested("only a JSON-RPC interface is called".into()))?;
    call(fetcher, interface).await.map_err(|why| why.at(interface.url))
}

fn parse_version(text: &str) -> Option<Version> {
    let mut numbers = text.split('.').map(str::parse);
    numbers.next()?.ok().zip(numbers.next()?.ok())
}

/// A card of 1.0 lists them. An earlier one is itself the first, and has one version for all.
fn interfaces(card: &Value) -> Vec<Interface<'_>> {
    let listed = ["supportedInterfaces", "additionalInterfaces"].into_iter().filter_map(|key| card[key].as_array());
    let all = listed.flatten().chain([card]).filter_map(|it| {
        let binding = ["protocolBinding", "transport", "preferredTransport"].iter().find_map(|key| it[key].as_str());
        let version = it["protocolVersion"].as_str().or(card["protocolVersion"].as_str()).and_then(parse_version);
        Some(Interface { url: it["url"].as_str()?, binding: binding.unwrap_or(JSON_RPC), version })
    });
    all.collect()
}

async fn call(fetcher: &Fetcher, interface: &Interface<'_>) -> Result<String, Shortfall> {
    let params = json!({ "id": NO_SUCH_TASK });
    let request = match interface.version {
        Some((1.., _)) => Request::a2a("GetTask", params),
        _ => Request::json_rpc("", "tasks/get", params),
    };
    let reply = fetcher.outside().send(&fetch::parse(interface.url)?, &request).await?;
    let answer = reply.value();
    match answer["error"]["code"].as_i64().filter(|_| answer["jsonrpc"] == "2.0") {
        Some(TASK_NOT_FOUND) => Ok("its interface knows that it has no such task".into()),
        Some(code @ (METHOD_NOT_FOUND | VERSION_NOT_SUPPORTED)) => {
            Err(Shortfall::Fail(format!("it refuses the card's version of A2A with the error {code}")))
        }
        Some(code) => Err(Shortfall::Unknown(format!("asked for a task, it answers with the error {code}"))),
        None => Err(Shortfall::of_reply(&reply, "A2A's error for an unknown task")),
    }
}
