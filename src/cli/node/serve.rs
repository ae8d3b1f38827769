//! `foga node serve` and `foga node mcp`.

use foga_node::entrances::http::Listener;
use foga_node::entrances::mcp;
use foga_node::{Catalog, watchers};
use tokio_util::sync::CancellationToken;

use super::Exit;
use crate::cli::cell::{Pace, Target, brief_advice, stop_on_interrupt};

/// Serve a cell over HTTP, MCP and A2A, with its watchers
///
/// Without the operator's key (FOGA_OPERATOR_KEY_FILE, or --wallet) the node answers reads, dry runs and builds.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  FOGA_OPERATOR_KEY_FILE=operator.key foga node serve --config cell.config.json")]
pub struct Serve {
    #[command(flatten)]
    target: Target,
    /// Where to listen, instead of runtime.http.listen
    #[arg(long, value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Send no heartbeat and settle nothing unasked
    #[arg(long)]
    no_watch: bool,
    #[command(flatten)]
    pace: Pace,
}

/// Serve a cell to one MCP client on standard input and output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga mcp --config cell.config.json")]
pub struct Mcp {
    #[command(flatten)]
    target: Target,
}

impl Serve {
    pub async fn run(self) -> miette::Result<Exit> {
        let catalog = self.target.open_node().await?;
        let _claim = catalog.cell().claim()?;
        let stop = stop_on_interrupt()?;
        let listen = self.listen.unwrap_or_else(|| catalog.cell().config().runtime.http.listen.clone());
        let listener = Listener::bind(&listen).await?;
        brief_advice(catalog.cell());
        until_stopped(catalog, listener, (!self.no_watch).then_some(self.pace), stop).await
    }
}

impl Mcp {
    pub async fn run(self) -> miette::Result<Exit> {
        let catalog = self.target.open_node().await?;
        mcp::over_stdio(catalog, stop_on_interrupt()?).await?;
        Ok(Exit::Success)
    }
}

/// Without a pace, the watchers are off.
pub async fn until_stopped(
    catalog: Catalog,
    listener: Listener,
    pace: Option<Pace>,
    stop: CancellationToken,
) -> miette::Result<Exit> {
    let watching = async {
        if let Some(pace) = pace {
            watchers::watch_every(catalog.clone(), pace.of(&catalog), stop.clone()).await;
        }
        Ok(())
    };
    tokio::try_join!(listener.serve(catalog.clone(), stop.clone()), watching)?;
    Ok(Exit::Success)
}
