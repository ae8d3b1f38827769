//! `foga agent`.

mod review;

use std::path::PathBuf;

use alloy::primitives::Address;
use foga_chain::files;
use foga_client::envelope::Audience;
use foga_client::{Addressee, ApiKey, Client, ClientError, Credential, Via};
use foga_node::agent::{Agent, Checkpoint, Ending, Orders};
use foga_node::wallet;
use miette::{IntoDiagnostic, bail, miette};
use url::Url;

use super::cell::log_to_stderr;
use super::{Exit, print};

pub const EXAMPLES: &str = "Examples:
  foga agent run --node http://127.0.0.1:8787 --api-key-file my-cell/agent.api-key
  foga agent run --node https://cell.example --signer-file worker.key --via mcp --watch
  foga agent review --world world.json --signer-file judge.key --skills skills";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Take a node's open tenders: precheck, run the skill, submit and settle
    #[command(after_help = EXAMPLES)]
    Run(Run),
    /// Judge submissions, as a tender's acceptance authority or a member of its council
    #[command(after_help = review::EXAMPLE)]
    Review(review::Review),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Entrance {
    Http,
    Mcp,
}

#[derive(clap::Args)]
pub struct Run {
    /// The node to work for
    #[arg(long, value_name = "URL")]
    node: Url,
    /// A file with an API key of that node which may act
    #[arg(long, value_name = "FILE", conflicts_with = "signer_file")]
    api_key_file: Option<PathBuf>,
    /// Instead, a file with a private key, or a keystore, that signs each request
    #[arg(long, value_name = "FILE")]
    signer_file: Option<PathBuf>,
    /// Sign for the cell with this account, instead of for the node's URL
    #[arg(long, value_name = "ADDRESS", requires_all = ["chain_id", "signer_file"])]
    cell: Option<Address>,
    /// The chain of --cell
    #[arg(long, value_name = "ID", requires = "cell")]
    chain_id: Option<u64>,
    /// The entrance to use
    #[arg(long, value_enum, default_value = "http")]
    via: Entrance,
    /// Where unfinished work is kept [default: a folder under $FOGA_HOME/agent for this node and credential]
    #[arg(long, value_name = "DIR")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    orders: Orders,
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        log_to_stderr();
        let run = match self {
            Self::Run(run) => run,
            Self::Review(review) => return Box::pin(review.run()).await,
        };
        let ((credential, secret), client) = (run.credential()?, Client::new(run.node)?);
        // Waiting would not mend this, as it might a node that does not answer.
        if let Credential::Signer { to, .. } = credential
            && let Err(error @ ClientError::Unvouched { .. }) = client.audience(to).await
        {
            return Err(error.into());
        }
        let dir = match run.checkpoint {
            Some(dir) => dir,
            None => wallet::home()?.join("agent").join(Checkpoint::name(&secret, client.url())),
        };
        let via = match run.via {
            Entrance::Http => Via::Http,
            Entrance::Mcp => Via::Mcp,
        };
        let agent = Agent::new(client, via, credential, Checkpoint::claim(&dir, &secret)?, run.orders)?;
        let report = agent.run(foga_chain::unix::interrupted().into_diagnostic()?).await?;
        print(&format!("{:#}\n", serde_json::json!(report)))?;
        Ok(match report.ended {
            Ending::Denied => Exit::Refused,
            _ if report.complete => Exit::Success,
            _ => Exit::Incomplete,
        })
    }
}

impl Run {
    /// The credential, and its secret.
    fn credential(&self) -> miette::Result<(Credential, Vec<u8>)> {
        match (&self.api_key_file, &self.signer_file) {
            (Some(path), _) => {
                let key = ApiKey::parse(files::read_text(path, 4096)?.trim());
                let key = key.ok_or_else(|| miette!("{} holds no API key, foga.<id>.<secret>", path.display()))?;
                foga_node::keep_private(path);
                let secret = key.reveal().into();
                Ok((Credential::Key(key), secret))
            }
            (None, Some(path)) => {
                let key = Box::new(wallet::read_key(path)?);
                let secret = key.to_bytes().to_vec();
                let named = self.cell.zip(self.chain_id).map(|(account, chain_id)| Audience { chain_id, account });
                let to = named.map_or(Addressee::Url, Addressee::Cell);
                Ok((Credential::Signer { key, to, session: false, agent_id: None }, secret))
            }
            (None, None) => bail!("a node lets only known callers act: give --api-key-file or --signer-file"),
        }
    }
}
