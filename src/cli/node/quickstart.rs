//! `foga quickstart`.

use std::io::Write;
use std::net::Ipv4Addr;
use std::path::PathBuf;

use foga_chain::Chain;
use foga_chain::standards::wire::Text;
use foga_node::config::Link;
use foga_node::entrances::http::Listener;
use foga_node::quickstart::{self, Plan, Summary};
use foga_node::wallet;
use miette::{IntoDiagnostic, miette};

use super::Exit;
use super::serve::until_stopped;
use crate::cli::cell::{brief_advice, stop_on_interrupt};

/// Run a whole cell on a chain of its own, with two tenders to take, until interrupted
///
/// Nothing leaves this machine and nothing is spent. The chain ends with the command.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga quickstart --dir my-cell")]
pub struct Quickstart {
    /// Where the files go [default: $FOGA_HOME/quickstart]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Take the cell's keys from this wallet, instead of DIR/wallet
    #[arg(long, value_name = "DIR")]
    wallet: Option<PathBuf>,
    /// Where the node listens; port 0 picks a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8787")]
    listen: String,
    /// The port of the chain's JSON-RPC endpoint [default: a free one]
    #[arg(long)]
    port: Option<u16>,
    /// Keep the chain running, but serve no node
    #[arg(long, conflicts_with = "listen")]
    no_serve: bool,
    /// The cell's name
    #[arg(long, default_value = "quickstart")]
    name: Text<1, 64>,
    /// Post no tenders
    #[arg(long)]
    no_tenders: bool,
    /// Exit once everything is set up
    #[arg(long)]
    exit: bool,
}

impl Quickstart {
    pub async fn run(self) -> miette::Result<Exit> {
        let listener = if self.no_serve { None } else { Some(Listener::bind(&self.listen).await?) };
        let plan = Plan {
            dir: self.dir.map_or_else(|| wallet::home().map(|home| home.join("quickstart")), Ok)?,
            wallet: self.wallet,
            name: self.name,
            url: listener.as_ref().map(own_url).transpose()?,
            tenders: !self.no_tenders,
        };
        let chain = Chain::embedded();
        if let Some(port) = self.port {
            chain.serve_on(port).await?;
        }
        let stop = stop_on_interrupt()?;
        let Some(ready) = stop.run_until_cancelled(quickstart::Quickstart::prepare(plan, chain)).await else {
            return Err(miette!("interrupted before the cell was ready"));
        };
        let ready = ready?;
        write!(std::io::stdout(), "{}", describe(&ready.summary)).into_diagnostic()?;
        brief_advice(ready.catalog.cell());
        // Only from here: the set-up's transactions would bury the summary.
        match listener {
            _ if self.exit => {}
            None => stop.cancelled().await,
            Some(listener) => {
                let _claim = ready.catalog.cell().claim()?;
                return until_stopped(ready.catalog.clone(), listener, Some(Default::default()), stop).await;
            }
        }
        Ok(Exit::Success)
    }
}

fn own_url(listener: &Listener) -> miette::Result<Link> {
    let mut address = listener.address;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Link::try_from(format!("http://{address}")).map_err(|cause| miette!("{cause}"))
}

fn describe(summary: &Summary) -> String {
    let tenders: Vec<String> = summary.tenders.iter().map(ToString::to_string).collect();
    let lines = [
        ("cell", Some(summary.account.to_string())),
        ("node", summary.url.as_ref().map(ToString::to_string)),
        ("chain", Some(summary.rpc.clone())),
        ("open tenders", Some(tenders.join(", ")).filter(|list| !list.is_empty())),
        ("configuration", Some(summary.config.display().to_string())),
        ("API key", Some(summary.api_key_file.display().to_string())),
        ("MCP clients", Some(summary.mcp.display().to_string())),
    ];
    lines.into_iter().filter_map(|(label, value)| Some(format!("{label:<14} {}\n", value?))).collect()
}
