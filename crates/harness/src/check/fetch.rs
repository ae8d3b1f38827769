//! The bytes behind a URI.

use std::time::Duration;

use foga_client::{Outside, Request};
use foga_scenario::documents::{MAX_BYTES, from_data_uri, gunzip};
use url::Url;

use super::Shortfall;

const GZIP: [u8; 2] = [0x1f, 0x8b];

#[derive(clap::Args)]
#[command(next_help_heading = "Fetching")]
pub struct Fetcher {
    /// The gateway for ipfs:// URIs, without /ipfs
    #[arg(long, value_name = "URL", env = "FOGA_IPFS_GATEWAY", hide_env_values = true)]
    ipfs_gateway: Option<Url>,
    /// Also reach loopback and private addresses, and use the environment's proxy
    #[arg(long)]
    allow_private: bool,
    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    timeout: u64,
}

impl Fetcher {
    pub(super) fn outside(&self) -> Outside {
        Outside { allows_private: self.allow_private, timeout: Duration::from_secs(self.timeout), max_bytes: MAX_BYTES }
    }

    pub async fn fetch(&self, uri: &str) -> Result<Vec<u8>, Shortfall> {
        let (url, get) = (parse(uri)?, Request::get(""));
        let bytes = match url.scheme() {
            "data" => from_data_uri(uri)?,
            "ipfs" => match self.outside().send_to_trusted(&self.at_gateway(&url)?, &get).await? {
                reply if reply.status.is_success() => reply.body,
                // Another gateway may find it.
                reply => return Err(Shortfall::Unknown(format!("the gateway answers {}", reply.status))),
            },
            _ => match self.outside().send(&url, &get).await? {
                reply if reply.status.is_success() => reply.body,
                reply => return Err(Shortfall::of_reply(&reply, "a document")),
            },
        };
        // No JSON, DAG-CBOR mapping or UTF-8 text starts so, whatever the headers say.
        Ok(if bytes.starts_with(&GZIP) { gunzip(&bytes, "the document")? } else { bytes })
    }

    /// The gateway may be the user's own, so a stranger's path must not lead out of its `/ipfs/`.
    fn at_gateway(&self, uri: &Url) -> Result<Url, Shortfall> {
        let unknown = |why: &str| Shortfall::Unknown(why.to_owned());
        let mut url = self.ipfs_gateway.clone().ok_or_else(|| unknown("it is on IPFS: name an --ipfs-gateway"))?;
        let named = format!("{}{}", uri.host_str().unwrap_or_default(), uri.path());
        // Wallets also write `ipfs://ipfs/CID`.
        let path = named.strip_prefix("ipfs/").unwrap_or(&named);
        let cid = path.split('/').next().unwrap_or_default();
        if cid.is_empty() || !cid.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(Shortfall::Fail("an ipfs:// URI starts with a CID".into()));
        }
        if ["..", "\\", "%2e", "%2f", "%5c", "%25"].iter().any(|escape| path.to_ascii_lowercase().contains(escape)) {
            return Err(unknown("its path could lead out of the gateway's /ipfs/"));
        }
        url.set_path(&format!("{}/ipfs/{path}", url.path().trim_end_matches('/')));
        Ok(url)
    }
}

pub(super) fn parse(uri: &str) -> Result<Url, Shortfall> {
    Url::parse(uri).map_err(|why| Shortfall::Fail(format!("it is no URI: {why}")))
}
