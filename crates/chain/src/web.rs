//! The HTTP client that every outgoing request starts from.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::ClientBuilder;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use url::{Host, Url};

/// A client for these URLs. If all of them are plain HTTP on this machine it uses no proxy and loads no root
/// certificates, so a run on a dev chain works where there are none.
pub fn client<'a>(urls: impl IntoIterator<Item = &'a str>) -> ClientBuilder {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but spares every install a long C build")]
    let _chosen_already = rustls::crypto::ring::default_provider().install_default();
    let builder = ClientBuilder::new().user_agent(concat!("foga/", env!("CARGO_PKG_VERSION")));
    if urls.into_iter().all(is_local) { builder.no_proxy().tls_certs_only([]) } else { builder }
}

/// How long a server asks to be left alone. `Retry-After` is a number of seconds or a date (RFC 9110, 10.2.3).
pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => DateTimeParser::new().parse_timestamp(text).ok()?.duration_since(Timestamp::now()).try_into().ok(),
    }
}

pub(crate) fn is_local(url: &str) -> bool {
    let is_loopback = |host: Host<&str>| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    };
    Url::parse(url).is_ok_and(|url| url.scheme() == "http" && url.host().is_some_and(is_loopback))
}

#[cfg(test)]
mod tests {
    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let seconds = |text: &str| {
            let headers = [(super::RETRY_AFTER, text.parse().unwrap())].into_iter().collect();
            super::retry_after(&headers).map(|wait| wait.as_secs())
        };
        assert_eq!(["7", "-1", "soon", "Sun, 06 Nov 1994 08:49:37 GMT"].map(seconds), [Some(7), None, None, None]);
        assert!(seconds("Fri, 01 Jan 2100 00:00:00 GMT") > Some(1_000_000));
    }

    #[test]
    fn only_plain_http_on_loopback_is_local() {
        assert!(["http://localhost:1", "http://127.0.0.2/key", "http://[::1]:8545"].into_iter().all(super::is_local));
        let others = ["https://localhost", "http://localhost.example", "http://127.0.0.1@node.example", "localhost"];
        assert!(!others.into_iter().any(super::is_local));
    }
}
