//! A born cell that has no store: `foga cell new-store`, and an owner's or a guardian's act away from the node.

use foga_chain::Chain;
use foga_chain::world::World;
use foga_node::config::Config;
use foga_node::store::Store;
use foga_node::{Cell, Role};
use serde_json::json;

use super::{Exit, Target, output};

const DAY: u64 = 86_400;

/// Give a born cell an empty store, in place of one that is lost
///
/// The cell's submissions, its escrows and the day's spending are read from the chain. Its jobs and decisions are gone.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell new-store --config cell.config.json")]
pub struct NewStore {
    #[command(flatten)]
    target: Target,
    /// Read the chain from this block on [default: as far back as the cell looks for tenders, and at least a day]
    #[arg(long, value_name = "BLOCK")]
    from_block: Option<u64>,
}

impl NewStore {
    pub async fn run(self) -> miette::Result<Exit> {
        let file = self.target.load()?;
        let path = file.resolve(&file.config.store);
        miette::ensure!(Store::is_missing(&path), "{}: there is a store here, and it is left as it is", path.display());
        let world = World::read(&file.resolve(&file.config.world))?;
        let chain = Cell::connect(self.target.rpc.as_deref(), &file.config, &world).await?;
        let from = match self.from_block {
            Some(from) => from,
            None => first_block_to_read(&chain, &file.config).await?,
        };
        Store::open(&path)?.fall_behind(from)?;
        self.target.open(None).await?;
        output::json(&json!({ "store": path }))
    }
}

async fn first_block_to_read(chain: &Chain, config: &Config) -> miette::Result<u64> {
    let (head, mut span) = (chain.head().await?, config.policy.tenders.lookback_blocks.0);
    while span < head.number && chain.block(head.number - span).await?.time.saturating_add(DAY) > head.time {
        span *= 2;
    }
    Ok(head.number.saturating_sub(span))
}

impl Target {
    /// Opens the cell for a capability that `signer` sends. The owner and the guardian must be able to step in from
    /// a machine that has only the configuration, so there their acts are kept in a store of their own.
    pub(super) async fn open_for(&self, signer: Option<Role>) -> miette::Result<Cell> {
        let mut file = self.load()?;
        let path = file.resolve(&file.config.store);
        if let Some(role @ (Role::Owner | Role::Guardian)) = signer.filter(|_| Store::is_missing(&path)) {
            file.config.store = path.with_added_extension(role.to_string());
            eprintln!("The cell's store is not here, so this act is recorded in {}.", file.config.store.display());
            Store::open(&file.config.store)?;
        }
        Ok(Cell::open(file, self.rpc.as_deref(), self.keys(signer)?).await?)
    }
}
