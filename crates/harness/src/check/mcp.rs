//! Whether an MCP server answers at a URL, in a given revision. It is asked who it is, and nothing else.

use foga_client::{Era, Outside, Reply, Request};
use jiff::civil::Date;
use reqwest::header::{ACCEPT, CONTENT_TYPE, HeaderValue};
use serde_json::{Map, Value};
use url::Url;

use super::{Shortfall, fetch};

pub(super) async fn probe(outside: Outside, endpoint: &str, version: Option<&str>) -> Result<String, Shortfall> {
    // Some files give their server's own version there.
    let (url, declared) = (fetch::parse(endpoint)?, version.filter(|version| version.parse::<Date>().is_ok()));
    let first = declared.map_or(Era::Legacy, Era::of);
    let mut refusals = Vec::new();
    for era in [first, first.other()] {
        let request = match era {
            Era::Modern => Request::mcp(era, "server/discover", Map::new()),
            Era::Legacy => Request::mcp_initialize(declared.filter(|_| era == first)),
        };
        let reply = outside.send(&url, &request).await?;
        let spoken = revisions(&reply.value());
        let speaks = format!("it speaks MCP {}", spoken.join(", "));
        match declared {
            _ if spoken.is_empty() => refusals.push(reply),
            Some(declared) if !spoken.iter().any(|revision| revision == declared) => {
                // An outage between two requests is no refusal of the first one's revision.
                return Err(match refusals.first().filter(|refusal| is_passing(refusal)) {
                    Some(refusal) => Shortfall::of_reply(refusal, "MCP"),
                    None => Shortfall::Fail(format!("{speaks}, and not {declared}")),
                });
            }
            // It names the revision, but did not answer a request of that revision.
            Some(_) if era != first => break,
            _ => return Ok(speaks),
        }
    }
    Err(match Shortfall::of_reply(&refusals[0], "MCP's account of itself") {
        Shortfall::Fail(_) if opens_a_stream(outside, &url).await? => {
            Shortfall::Unknown("it may speak the HTTP+SSE transport of 2024, which is not tried".into())
        }
        shortfall => shortfall,
    })
}

fn is_passing(refusal: &Reply) -> bool {
    refusal.status.is_server_error() || matches!(refusal.status.as_u16(), 401..=403 | 408 | 429)
}

/// Those that an answer to `initialize` or `server/discover` names.
fn revisions(answer: &Value) -> Vec<String> {
    let result = &answer["result"];
    if answer["jsonrpc"] != "2.0" || !result["capabilities"].is_object() {
        return Vec::new();
    }
    let named = result["supportedVersions"].as_array().into_iter().flatten().chain([&result["protocolVersion"]]);
    named.filter_map(|revision| revision.as_str()?.parse::<Date>().ok()).take(32).map(|it| it.to_string()).collect()
}

async fn opens_a_stream(outside: Outside, url: &Url) -> Result<bool, Shortfall> {
    let (mut request, stream) = (Request::get(""), "text/event-stream");
    request.headers.insert(ACCEPT, HeaderValue::from_static(stream));
    let reply = outside.send(url, &request).await?;
    Ok(reply.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(stream.as_bytes())))
}
