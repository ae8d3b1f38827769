//! `foga wallet`.

use std::io::Write;
use std::path::PathBuf;

use alloy::primitives::Address;
use foga_chain::Chain;
use foga_chain::files::{self, MIB};
use foga_chain::standards::wire::{Addr, Uint};
use foga_chain::world::World;
use foga_client::envelope::{Audience, Binding, Claims};
use foga_client::{Addressee, Client};
use foga_node::NodeError;
use foga_node::config::ConfigFile;
use foga_node::wallet::{self, CELL_ROLES, Keeping, SIGNER, Wallet};
use miette::{IntoDiagnostic, miette};
use serde_json::{Map, json};
use url::Url;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a wallet, offline. An existing one is shown and left alone
    #[command(after_help = "Example:\n  foga wallet new --name my-cell --cell")]
    New {
        #[command(flatten)]
        place: Place,
        /// Make an owner, an operator and a guardian key, instead of one for all three
        #[arg(long)]
        cell: bool,
        /// Write encrypted keystores. The password comes from FOGA_PASSWORD_FILE or FOGA_PASSWORD, or is asked for each key
        #[arg(long)]
        encrypt: bool,
    },
    /// Show a wallet's addresses
    #[command(after_help = "Example:\n  foga wallet show --rpc http://127.0.0.1:8545")]
    Show {
        #[command(flatten)]
        place: Place,
        /// Also read the balances from this endpoint
        #[arg(long, value_name = "URL")]
        rpc: Option<String>,
    },
    Sign(Box<Sign>),
}

#[derive(clap::Args)]
pub struct Place {
    /// The wallet in $FOGA_HOME/wallets/NAME, instead of $FOGA_HOME/wallet
    #[arg(long, conflicts_with = "dir")]
    name: Option<String>,
    /// The wallet in this folder
    #[arg(long)]
    dir: Option<PathBuf>,
}

/// Print the value of an Authorization header for one cell: a Session, or with --method and --path a Request
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga wallet sign --url https://cell.example --method GET --path /api/capabilities")]
#[command(group(clap::ArgGroup::new("audience").required(true).args(["config", "url", "cell"])))]
pub struct Sign {
    #[command(flatten)]
    place: Place,
    /// Sign for the cell of this configuration
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Sign for the node at this URL; the header is good nowhere else
    #[arg(long)]
    url: Option<Url>,
    /// Sign for the cell with this account
    #[arg(long, value_name = "ADDRESS", requires = "chain_id")]
    cell: Option<Address>,
    /// The chain of --cell
    #[arg(long, value_name = "ID", requires = "cell")]
    chain_id: Option<u64>,
    /// The key to sign with [default: signer, else operator]
    #[arg(long)]
    role: Option<String>,
    /// Seconds of validity: at most, and by default, 600 for a Session and 120 for a Request
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    ttl: Option<u64>,
    /// An ERC-8004 agent that this key owns
    #[arg(long, value_name = "ID")]
    agent_id: Option<Uint>,
    /// The request's method
    #[arg(long, requires = "path")]
    method: Option<String>,
    /// The request's path and query, as they will be sent
    #[arg(long, requires = "method")]
    path: Option<String>,
    /// The request's body, byte for byte
    #[arg(long, requires = "path", conflicts_with = "body_file")]
    body: Option<String>,
    /// A file with the request's body
    #[arg(long, value_name = "FILE", requires = "path")]
    body_file: Option<PathBuf>,
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        let printed = match self {
            Self::New { place, cell, encrypt } => {
                let dir = place.locate()?;
                if Wallet::exists(&dir) {
                    eprintln!("There is a wallet here already; it is left as it is.");
                } else {
                    let roles: &[&str] = if cell { &CELL_ROLES } else { &[SIGNER] };
                    let (keeping, advice) = match encrypt {
                        true => {
                            (Keeping::Encrypted, "The keys exist nowhere else: back up the folder and the passwords.")
                        }
                        false => {
                            (Keeping::Plain, "The keys are not encrypted and exist nowhere else: back up the folder.")
                        }
                    };
                    Wallet::create(&dir, place.name.as_deref().unwrap_or("default"), roles, keeping)?;
                    eprintln!("{advice}");
                }
                describe(&Wallet::open(&dir)?, None).await?
            }
            Self::Show { place, rpc } => describe(&Wallet::open(&place.locate()?)?, rpc).await?,
            Self::Sign(sign) => sign.header().await?,
        };
        writeln!(std::io::stdout(), "{printed}").into_diagnostic()?;
        Ok(Exit::Success)
    }
}

impl Place {
    fn locate(&self) -> miette::Result<PathBuf> {
        Ok(self.dir.clone().map_or_else(|| wallet::locate(self.name.as_deref()), Ok)?)
    }
}

async fn describe(wallet: &Wallet, rpc: Option<String>) -> miette::Result<String> {
    let chain = match rpc {
        Some(url) => Some(Chain::connect(&url).await?),
        None => None,
    };
    let mut roles = Map::new();
    for (role, key) in &wallet.roles {
        let address = Addr(key.address()?);
        let mut entry =
            json!({ "address": address, "file": key.file.to_string_lossy(), "encrypted": key.is_encrypted() });
        if let Some(chain) = &chain {
            entry["balanceWei"] = json!(Uint(chain.balance(address.0, None).await?));
        }
        roles.insert(role.clone(), entry);
    }
    Ok(format!("{:#}", json!({ "name": wallet.name, "dir": wallet.dir.to_string_lossy(), "roles": roles })))
}

impl Sign {
    async fn header(self) -> miette::Result<String> {
        let wallet = Wallet::open(&self.place.locate()?)?;
        let usual = if wallet.roles.contains_key(SIGNER) { SIGNER } else { "operator" };
        let key = wallet.key(self.role.as_deref().unwrap_or(usual))?.signer()?;
        let body = match &self.body_file {
            Some(path) => files::read_bytes(path, 64 * MIB)?,
            None => self.body.clone().unwrap_or_default().into(),
        };
        let request = self.method.as_ref().zip(self.path.as_ref());
        let mut claims = Claims::fresh(request.map(|(method, path)| Binding::new(method, path, &body)));
        claims.agent_id = self.agent_id.map(|id| id.to_string());
        claims.expires_at = claims.issued_at + claims.longest_lifetime().min(self.ttl.unwrap_or(u64::MAX));
        let envelope = match &self.url {
            Some(url) => Client::new(url.clone())?.sign(claims, &key, Addressee::Url).await?,
            None => claims.sign(&key, self.audience()?).into_diagnostic()?,
        };
        Ok(envelope.header())
    }

    fn audience(&self) -> miette::Result<Audience> {
        if let Some(path) = &self.config {
            let file = ConfigFile::load(path)?;
            let account = file.config.identity.account.ok_or(NodeError::Unborn)?.0;
            return Ok(Audience { chain_id: World::read(&file.resolve(&file.config.world))?.chain_id, account });
        }
        let given = self.cell.zip(self.chain_id).map(|(account, chain_id)| Audience { chain_id, account });
        given.ok_or_else(|| miette!("give --config, --url, or --cell with --chain-id"))
    }
}
