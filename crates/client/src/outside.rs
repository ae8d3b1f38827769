//! Requests to URLs that strangers have named: bounded in size, time and redirects, and kept off private networks.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::LOCATION;
use reqwest::redirect::Policy;
use reqwest::{Method, StatusCode};
use url::{Host, Url};

use crate::Request;
use crate::address::is_public;
use crate::connection::root_cause;
use crate::message::Reply;
use crate::stream::{Events, is_stream};

const MAX_REDIRECTS: usize = 5;

#[derive(Clone, Copy)]
pub struct Outside {
    /// Without it no proxy is used either, since a proxy would resolve names by itself.
    pub allows_private: bool,
    /// For a request with all its redirects.
    pub timeout: Duration,
    pub max_bytes: usize,
}

/// Why a request has no reply. It says nothing about the server.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreached(String);

fn private(host: &str) -> Unreached {
    Unreached(format!("{host} is a private address, which --allow-private allows"))
}

impl Outside {
    /// Sends a request to `url`, whatever its own path.
    pub async fn send(&self, url: &Url, request: &Request) -> Result<Reply, Unreached> {
        self.within_time(self.follow(url.clone(), request, self.allows_private)).await
    }

    /// Like [`Self::send`], to a host that the user has named. Where that redirects to is guarded as ever.
    pub async fn send_to_trusted(&self, url: &Url, request: &Request) -> Result<Reply, Unreached> {
        self.within_time(self.follow(url.clone(), request, true)).await
    }

    async fn within_time(&self, reply: impl Future<Output = Result<Reply, Unreached>>) -> Result<Reply, Unreached> {
        let late = |_| Unreached(format!("no whole answer came within {} s", self.timeout.as_secs()));
        tokio::time::timeout(self.timeout, reply).await.map_err(late)?
    }

    async fn follow(&self, mut url: Url, request: &Request, mut allows_private: bool) -> Result<Reply, Unreached> {
        for _ in 0..=MAX_REDIRECTS {
            let sent = client(&url, allows_private)?.request(request.method.clone(), url.clone());
            let response = sent.headers(request.headers.clone()).body(request.body.clone()).send().await;
            let response = response.map_err(lost)?;
            let Some(next) = redirection(&response, &request.method) else {
                return self.reply(request, response).await;
            };
            if url.scheme() == "https" && next.scheme() != "https" {
                return Err(Unreached("it redirects from https to something else".into()));
            }
            (url, allows_private) = (next, self.allows_private);
        }
        Err(Unreached(format!("it redirects more than {MAX_REDIRECTS} times")))
    }

    /// An event stream may never end. Its body is the JSON-RPC response in it, or nothing if nothing was asked.
    async fn reply(&self, request: &Request, mut response: reqwest::Response) -> Result<Reply, Unreached> {
        let mut reply = Reply { status: response.status(), headers: response.headers().clone(), body: Vec::new() };
        let mut events = is_stream(&reply.headers).then(|| Events::answering(&request.body));
        if events.is_some() && request.body.is_empty() {
            return Ok(reply);
        }
        while let Some(chunk) = response.chunk().await.map_err(lost)? {
            if reply.body.len() + chunk.len() > self.max_bytes {
                return Err(Unreached(format!("it sends more than the limit of {} bytes", self.max_bytes)));
            }
            reply.body.extend_from_slice(&chunk);
            if let Some(body) = events.as_mut().and_then(|events| events.read(&chunk)) {
                return Ok(Reply { body, ..reply });
            }
        }
        match events.map(Events::end) {
            Some(None) => Err(Unreached("its event stream ended before the response".into())),
            Some(Some(body)) => Ok(Reply { body, ..reply }),
            None => Ok(reply),
        }
    }
}

/// Only 307 and 308 ask for any other method than GET again.
fn redirection(response: &reqwest::Response, method: &Method) -> Option<Url> {
    let status = response.status();
    let keeps_method = matches!(status, StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT);
    let location = response.headers().get(LOCATION).filter(|_| status.is_redirection())?;
    response.url().join(location.to_str().ok()?).ok().filter(|_| keeps_method || method == Method::GET)
}

fn client(url: &Url, allows_private: bool) -> Result<reqwest::Client, Unreached> {
    if !matches!(url.scheme(), "http" | "https") {
        return Err(Unreached(format!("a {}: URL is not fetched", url.scheme())));
    }
    // An address in a URL is connected to without asking the resolver.
    let literal: Option<IpAddr> = match url.host() {
        Some(Host::Ipv4(address)) => Some(address.into()),
        Some(Host::Ipv6(address)) => Some(address.into()),
        _ => None,
    };
    if let Some(address) = literal.filter(|address| !allows_private && !is_public(*address)) {
        return Err(private(&address.to_string()));
    }
    let builder = foga_chain::web::client([url.as_str()]).redirect(Policy::none());
    if allows_private { builder } else { builder.no_proxy().dns_resolver(PublicOnly) }.build().map_err(lost)
}

/// What it gives is what is connected to, so a name cannot resolve one way for the check and another way after.
struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let public: Vec<SocketAddr> = found.filter(|address| is_public(address.ip())).collect();
            if public.is_empty() {
                return Err(private(name.as_str()).into());
            }
            Ok(Box::new(public.into_iter()) as Addrs)
        })
    }
}

fn lost(error: reqwest::Error) -> Unreached {
    Unreached(root_cause(&error.without_url()))
}
