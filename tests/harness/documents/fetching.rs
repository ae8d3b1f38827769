//! `foga check URI`, against servers on loopback.

use std::io::Write;

use axum::Router;
use axum::http::StatusCode;
use axum::response::Redirect;
use axum::routing::get;
use flate2::{Compression, write::GzEncoder};
use tokio::runtime::Runtime;

use super::{Server, Workspace, check, closed_port, sample};
use crate::harness::ran;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn site(url: &str) -> Router {
    let file = format!("{url}/file");
    Router::new()
        .route("/file", get(async || sample("registration.json")))
        .route("/ipfs/bafyfile/agent.json", get(async || sample("registration.json")))
        .route("/ipfs/bafymoved", get(async move || Redirect::temporary(&file)))
        .route("/packed", get(async || ([("content-encoding", "gzip")], gzip(sample("registration.json").as_bytes()))))
        .route("/moved", get(async || Redirect::to("/file")))
        .route("/loop", get(async || Redirect::to("/loop")))
        .route("/local", get(async || Redirect::to("file:///registration.json")))
        .route("/large", get(async || vec![b' '; (1 << 20) + 1]))
        .route("/bomb", get(async || gzip(&vec![b' '; 2 << 20])))
        .route("/busy", get(async || StatusCode::SERVICE_UNAVAILABLE))
        .route("/silent", get(std::future::pending::<()>))
}

#[test]
fn what_cannot_be_had_within_the_limits_is_unknown_and_what_is_not_there_fails() {
    let runtime = Runtime::new().unwrap();
    let Server { url, .. } = Server::start(&runtime, site);
    for (path, code, words) in [
        ("packed", 0, "Conformant"),
        ("moved", 0, "Conformant"),
        ("gone", 3, "404"),
        ("busy", 4, "503"),
        ("loop", 4, "redirects more than 5 times"),
        ("local", 4, "a file: URL is not fetched"),
        ("large", 4, "more than the limit"),
        ("bomb", 4, "unpacks to more than"),
        ("silent --timeout 1", 4, "within 1 s"),
    ] {
        check(&format!("{url}/{path} --allow-private")).exits(code).says(words);
    }
    check(&format!("{} --allow-private", closed_port())).exits(4);
    let secret = format!("{}/file?key=secret", url.replace("//", "//me:secret@"));
    assert!(!check(&format!("{secret} --allow-private --format json")).exits(0).stdout.contains("secret"));
}

#[test]
fn a_private_address_is_not_reached_by_number_by_name_by_redirect_or_through_a_proxy() {
    let runtime = Runtime::new().unwrap();
    let (server, here) = (Server::start(&runtime, site), Workspace::new(""));
    let port = server.url.rsplit(':').next().unwrap();
    for host in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "me@127.0.0.1"] {
        check(&format!("http://{host}:{port}/file")).exits(4).says("is a private address");
    }
    let mut proxied = here.command(&format!("check https://localhost:{port}/file"));
    proxied.env("HTTPS_PROXY", &server.url).env_remove("NO_PROXY").env_remove("no_proxy");
    ran(&mut proxied).exits(4).says("is a private address");
    assert_eq!(server.requests(), 0);

    check(&format!("ipfs://bafymoved --ipfs-gateway {}", server.url)).exits(4).says("is a private address");
    assert_eq!(server.requests(), 1, "the gateway is the user's own, and where it points is not");
}

#[test]
fn ipfs_is_read_through_the_named_gateway_and_only_below_its_ipfs() {
    let runtime = Runtime::new().unwrap();
    let server = Server::start(&runtime, site);
    let through = |uri: &str| check(&format!("{uri} --ipfs-gateway {}/", server.url));
    check("ipfs://bafyfile/agent.json").exits(4).says("name an --ipfs-gateway");
    through("ipfs://bafyfile/..%2F..%2Ffile").exits(4).says("could lead out");
    through("ipfs://../file").exits(3).says("starts with a CID");
    assert_eq!(server.requests(), 0);
    through("ipfs://bafyfile/agent.json").exits(0);
    through("ipfs://ipfs/bafyfile/agent.json").exits(0);
    through("ipfs://bafyunpinned").exits(4).says("the gateway answers 404");
}
