//! `foga cell new`, `init` and `migrate`.

use std::path::{Path, PathBuf};

use foga_chain::standards::wire::{Addr, Text, Uint};
use foga_chain::world::World;
use foga_node::birth::{self, Migration};
use foga_node::config::{Config, ConfigFile, Identity};
use foga_node::wallet::Wallet;
use foga_node::{Cell, Role, skills};
use miette::IntoDiagnostic;
use serde_json::json;

use super::output::{self, Consent};
use super::{Exit, Target, brief_advice};

/// Write the configuration of a cell that is yet to be born
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell new --name D --world world.json --wallet ~/.foga/wallet")]
pub struct New {
    /// The cell's name
    #[arg(long)]
    name: Text<1, 64>,
    /// The world file
    #[arg(long, value_name = "FILE")]
    world: PathBuf,
    /// The cell's store [default: beside the configuration]
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    /// The configuration to write; it is never overwritten
    #[arg(long, value_name = "FILE", default_value = "cell.config.json")]
    out: PathBuf,
    /// Take the roles that no flag gives from this wallet
    #[arg(long, value_name = "DIR")]
    wallet: Option<PathBuf>,
    /// Who administers the account and can empty it
    #[arg(long, value_name = "ADDRESS", required_unless_present = "wallet")]
    owner: Option<Addr>,
    /// The key that the node holds
    #[arg(long, value_name = "ADDRESS", required_unless_present = "wallet")]
    operator: Option<Addr>,
    /// Who can suspend the cell
    #[arg(long, value_name = "ADDRESS", required_unless_present = "wallet")]
    guardian: Option<Addr>,
    /// The chain's endpoint, to keep in the configuration
    #[arg(long, value_name = "URL")]
    rpc: Option<String>,
    /// The folder of skill packages [default: skills, beside the configuration, with the built-in ones]
    #[arg(long, value_name = "DIR")]
    skills: Option<PathBuf>,
    /// The folder of documents that a task may name [default: inputs, beside the configuration]
    #[arg(long, value_name = "DIR")]
    input_dir: Option<PathBuf>,
}

impl New {
    pub fn run(self) -> miette::Result<Exit> {
        World::read(&self.world)?;
        let out = std::path::absolute(&self.out).into_diagnostic()?;
        // Flags start at the working folder, and the configuration's paths at its own.
        let placed = |path: &Path| {
            let path = std::path::absolute(path).into_diagnostic()?;
            Ok::<_, miette::Report>(path.strip_prefix(out.parent().unwrap_or(&out)).map(Path::to_owned).unwrap_or(path))
        };
        let store = placed(&self.store.clone().unwrap_or_else(|| out.with_extension("sqlite")))?;
        let mut config = Config::new(self.name.clone(), placed(&self.world)?, store, self.identity()?);
        config.rpc = self.rpc;
        config.skills.dir = self.skills.as_deref().map_or(Ok("skills".into()), placed)?;
        config.skills.input_dir = self.input_dir.as_deref().map_or(Ok("inputs".into()), placed)?;

        let file = ConfigFile::create(&out, config)?;
        if self.skills.is_none() {
            skills::install(&file.resolve(&file.config.skills.dir))?;
        }
        std::fs::create_dir_all(file.resolve(&file.config.skills.input_dir)).into_diagnostic()?;
        let next = format!("foga cell init --config {}", self.out.display());
        eprintln!("Send ether to the owner, the operator and the guardian, then run: {next}");
        let Identity { owner, operator, guardian, .. } = file.config.identity;
        output::json(&json!({ "configPath": out, "owner": owner, "operator": operator, "guardian": guardian }))
    }

    fn identity(&self) -> miette::Result<Identity> {
        let role = |given: Option<Addr>, role: Role| match (given, &self.wallet) {
            (Some(address), _) => Ok::<_, miette::Report>(address),
            (None, Some(wallet)) => Ok(Addr(Wallet::open(wallet)?.key(&role.to_string())?.address()?)),
            (None, None) => miette::bail!("pass --{role} or --wallet"),
        };
        let (owner, operator) = (role(self.owner, Role::Owner)?, role(self.operator, Role::Operator)?);
        Ok(Identity::new(owner, operator, role(self.guardian, Role::Guardian)?))
    }
}

/// Give a cell its account and its identity, with the owner's key
///
/// If it is interrupted, run it again: no step is sent twice.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  FOGA_OWNER_KEY_FILE=owner.key foga cell init --config cell.config.json")]
pub struct Init {
    #[command(flatten)]
    target: Target,
    /// What the owner pays into the account [default: 0.05 ether on a dev chain, else 0.005]
    #[arg(long, value_name = "WEI")]
    capital_wei: Option<Uint>,
    #[command(flatten)]
    consent: Consent,
}

impl Init {
    pub async fn run(self) -> miette::Result<Exit> {
        let target = &self.target;
        let cell = Cell::open_unborn(target.load()?, target.rpc.as_deref(), target.keys(Some(Role::Owner))?).await?;
        let capital = self.capital_wei.map_or(birth::default_capital(&cell), |capital| capital.0);
        if cell.account().is_err() {
            let what = format!("deploy an account, pay {capital} wei into it, and register it: about 23 transactions");
            confirm(&cell, &self.consent, &what)?;
        } else {
            eprintln!("The cell is born already, so this is a repeat: no step is sent again.");
        }
        let born = birth::run(&cell, Some(capital)).await?;
        brief_advice(&cell);
        output::json(&born)
    }
}

/// Move a cell's agent, skills and ether to a new account, and retire the old one
///
/// It needs the owner's key. If it is interrupted, run it again: no step is sent twice.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell migrate --config cell.config.json --to next.config.json --wallet wallet")]
pub struct Migrate {
    #[command(flatten)]
    target: Target,
    /// The new cell's configuration, to be written
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// The new cell's store [default: beside its configuration]
    #[arg(long, value_name = "FILE")]
    store: Option<PathBuf>,
    /// The new cell's operator [default: the same]
    #[arg(long, value_name = "ADDRESS")]
    operator: Option<Addr>,
    /// What the owner pays into the new account [default: 0.01 ether on a dev chain, else 0.002]
    #[arg(long, value_name = "WEI")]
    capital_wei: Option<Uint>,
    /// Leave the old account's ether in it, rather than paying it to the owner
    #[arg(long)]
    no_sweep: bool,
    /// Migrate although a reward, a credit or an escrow is outstanding; only the old account can collect it
    #[arg(long)]
    leave_unsettled: bool,
    #[command(flatten)]
    consent: Consent,
}

impl Migrate {
    pub async fn run(self) -> miette::Result<Exit> {
        let Self { target, to, store, operator, capital_wei, no_sweep, leave_unsettled, consent } = self;
        let cell = target.open(Some(Role::Owner)).await?;
        let what = format!(
            "deploy a new account, move the agent and the skills there, and retire {} for good",
            cell.account()?
        );
        confirm(&cell, &consent, &what)?;
        let capital = capital_wei.map(|wei| wei.0);
        let migration = Migration { to, store, operator, capital, sweep: !no_sweep, leave_unsettled };
        output::json(&birth::migrate(&cell, migration).await?)
    }
}

/// Asks, except where a script works on a dev chain and nothing of value is at stake.
fn confirm(cell: &Cell, consent: &Consent, what: &str) -> miette::Result<()> {
    let harmless = cell.chain.is_dev() && !std::io::IsTerminal::is_terminal(&std::io::stdin());
    let (owner, chain) = (cell.config().identity.owner, cell.world.chain_id);
    Consent { yes: consent.yes || harmless }.ask(&format!("On chain {chain}, the owner {owner} will {what}."))
}
