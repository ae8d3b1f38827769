//! `foga check`.

use std::path::{Path, PathBuf};

use alloy::hex;
use alloy::primitives::{Address, B256, U256};
use foga_chain::{Chain, files};
use foga_harness::check::{self, Agent, Fetcher, Given};
use foga_harness::doctor::Assessment;
use foga_harness::report::Format;
use foga_scenario::documents::MAX_BYTES;
use miette::bail;
use url::Url;

use super::out::Out;
use super::run::pair;
use super::verdict::{Judging, standard_id};
use crate::cli::Exit;

pub const EXAMPLES: &str = "Examples:
  foga check registration.json
  foga check https://agent.example/aid.json --hash 0x5c7e…0c99 --given anchor=eip155:1:0xA3DA…bc05
  foga check TASK.md --kind task-document --hash 0xf640…85b6
  foga check agent --rpc https://rpc.example --registry 0x8004…9a432 --id 22";

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    published: Option<Published>,
    /// A file, or an https, http, ipfs or data URI
    #[arg(value_name = "FILE|URI", required = true)]
    source: Option<String>,
    /// What kind of document it is [default: what it says of itself]
    #[arg(long)]
    kind: Option<String>,
    /// The hash that the chain holds of it
    #[arg(long, value_parser = hash)]
    hash: Option<B256>,
    /// Something else that it has to agree with: a value of the chain's, or with @FILE another document
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    given: Vec<(String, String)>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Subcommand)]
enum Published {
    /// Check a published ERC-8004 agent: its registration file, and its MCP and A2A endpoints. Nothing is sent to the chain
    Agent {
        /// An endpoint of the registry's chain
        #[arg(long, value_name = "URL", env = "FOGA_RPC_URL", hide_env_values = true)]
        rpc: String,
        /// The identity registry
        #[arg(long, value_name = "ADDRESS")]
        registry: Address,
        /// The agent's id there
        #[arg(long, value_name = "N")]
        id: U256,
        #[command(flatten)]
        shared: Shared,
    },
}

#[derive(clap::Args)]
struct Shared {
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Exit 4 if a row is NotTested
    #[arg(long)]
    strict: bool,
    /// Exit 4 unless it is Conformant with this standard
    #[arg(long, value_name = "ID", value_parser = standard_id)]
    require: Vec<String>,
    /// Also write report.json, junit.xml and report.html here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    fetcher: Fetcher,
}

/// Documents write a digest as `sha256:…`, and tools often without `0x`.
fn hash(text: &str) -> Result<B256, &'static str> {
    text.trim_start_matches("sha256:").parse().map_err(|_| "write 32 bytes in hex")
}

impl Args {
    pub async fn run(self) -> miette::Result<Exit> {
        let shared = self.published.as_ref().map_or(&self.shared, |Published::Agent { shared, .. }| shared);
        let _out = shared.out.as_deref().map(Out::for_reports).transpose()?;
        let assessment = match &self.published {
            Some(Published::Agent { rpc, registry, id, .. }) => {
                Agent { registry: *registry, id: *id }.check(&Chain::connect(rpc).await?, &shared.fetcher).await?
            }
            None => self.document().await?,
        };
        let judging = Judging::plain(shared.format, shared.strict, shared.require.clone());
        judging.conclude(assessment, shared.out.as_deref())
    }

    async fn document(&self) -> miette::Result<Assessment> {
        let (source, given) = (self.source.as_deref().unwrap_or_default(), self.given()?);
        let (name, bytes) = match Url::parse(source).ok().filter(|url| url.has_host() || url.scheme() == "data") {
            None => (source.to_owned(), Ok(read(source)?)),
            Some(url) => (without_secrets(&url), self.shared.fetcher.fetch(source).await),
        };
        Ok(match bytes {
            Ok(bytes) => check::document(&name, &bytes, self.kind.as_deref(), given).await?,
            Err(why) => check::unread(&name, why),
        })
    }

    fn given(&self) -> miette::Result<Given> {
        let mut given = Given::from_iter(self.hash.map(|hash| ("hash".to_owned(), hash.to_string())));
        for (name, value) in &self.given {
            let file = value.strip_prefix('@').map(read).transpose()?;
            if given.insert(name.clone(), file.map_or_else(|| value.clone(), hex::encode_prefixed)).is_some() {
                bail!("{name:?} is given twice");
            }
        }
        Ok(given)
    }
}

fn read(path: &str) -> Result<Vec<u8>, files::FileError> {
    files::read_bytes(Path::new(path), MAX_BYTES as u64)
}

/// A URL's password and query may be the user's key to it.
fn without_secrets(url: &Url) -> String {
    let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
    url.host_str().map_or("a data URI".to_owned(), |host| format!("{}://{host}{port}{}", url.scheme(), url.path()))
}
