//! An open cell: its configuration, keys, chain and store. The other files here read the chain on its behalf.

mod contracts;
mod discovery;
mod earnings;
mod escrows;
mod identity;
mod keyed_call;
mod recovery;
mod reorganisation;
mod skills;
mod tenders;

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use alloy::primitives::Address;
use alloy::sol_types::SolCall;
use foga_chain::Chain;
use foga_chain::kernel::Kernel;
use foga_chain::standards::account::REVISION;
use foga_chain::standards::wire::Addr;
use foga_chain::world::World;
use serde_json::json;

pub use self::contracts::Contracts;
pub use self::earnings::ether;
pub use self::escrows::{Escrow, Refund};
pub use self::identity::{Anchor, Assertion, Record, Roles};
pub use self::keyed_call::{KeyedCall, event, explain, minted};
pub use self::skills::OfferedSkill;
pub use self::tenders::{Tender, read_task};
use super::config::{Config, ConfigFile};
use super::store::{Lock, Store};
use super::{Keys, NodeError, Role};

/// The fact that ties a store to one account.
const ACCOUNT_FACT: &str = "cell.account";
/// The fact that ties a store to one birth, until there is an account.
const BIRTH_FACT: &str = "cell.birth";

pub struct Cell {
    pub chain: Chain,
    pub world: World,
    pub contracts: Contracts,
    pub store: Store,
    kernel: Kernel,
    keys: Keys,
    path: PathBuf,
    config: RwLock<Arc<Config>>,
}

/// The endpoint to use: the flag's, the configuration's, `FOGA_RPC_URL`, or a local anvil's.
pub fn rpc_url(flag: Option<&str>, config: &Config, world: &World) -> Option<String> {
    let variable = || std::env::var("FOGA_RPC_URL").ok().filter(|url| !url.is_empty());
    let local = || world.is_local().then(|| "http://127.0.0.1:8545".to_owned());
    flag.or(config.rpc.as_deref()).map(str::to_owned).or_else(variable).or_else(local)
}

impl Cell {
    /// Opens a cell that has been born, once its keys, its store and its account all agree with its configuration.
    pub async fn open(file: ConfigFile, rpc: Option<&str>, keys: Keys) -> Result<Self, NodeError> {
        let cell = Self::open_unborn(file, rpc, keys).await?;
        cell.check_account().await?;
        // Nothing holds up the owner or the guardian, whose acts do not rest on the store.
        if !cell.has_key(Role::Owner) && !cell.has_key(Role::Guardian) {
            Box::pin(cell.catch_up()).await?;
        }
        Ok(cell)
    }

    /// Like [`Cell::open`], but the account need not exist.
    pub async fn open_unborn(file: ConfigFile, rpc: Option<&str>, keys: Keys) -> Result<Self, NodeError> {
        let world = World::read(&file.resolve(&file.config.world))?;
        let chain = Self::connect(rpc, &file.config, &world).await?;
        Self::open_on(file, world, chain, keys).await
    }

    pub async fn connect(rpc: Option<&str>, config: &Config, world: &World) -> Result<Chain, NodeError> {
        let missing = || NodeError::Invalid("no RPC endpoint: pass --rpc, or set FOGA_RPC_URL".into());
        Ok(Chain::connect(&rpc_url(rpc, config, world).ok_or_else(missing)?).await?)
    }

    /// Like [`Cell::open_unborn`], on a chain that is at hand.
    pub async fn open_on(file: ConfigFile, world: World, chain: Chain, keys: Keys) -> Result<Self, NodeError> {
        if chain.id() != world.chain_id {
            let (found, wanted) = (chain.id(), world.chain_id);
            return Err(NodeError::Invalid(format!("the endpoint serves chain {found}, but the world is on {wanted}")));
        }
        for role in Role::ALL {
            let wanted = file.config.identity.address(role);
            if let Some(found) = keys.of(role).map(|key| key.address()).filter(|found| *found != wanted) {
                return Err(NodeError::Invalid(format!(
                    "the {role} is {wanted}, but the key given is that of {found}"
                )));
            }
        }
        let contracts = Contracts::of(&world)?;
        let path = file.resolve(&file.config.store);
        if file.config.identity.account.is_some() && Store::is_missing(&path) {
            return Err(NodeError::NoStore(path));
        }
        let store = Store::open(&path)?;
        let kernel = Kernel::new(chain.clone(), store.for_kernel().clone(), &world.world_id).await?;
        let config = RwLock::new(Arc::new(file.config));
        let cell = Self { chain, world, contracts, store, kernel, keys, path: file.path, config };
        cell.bind_store()?;
        Ok(cell)
    }

    /// Ties a new store to this cell, and refuses another cell's.
    pub(super) fn bind_store(&self) -> Result<(), NodeError> {
        let config = self.config();
        let deployed = self.store.for_kernel().operation(super::birth::DEPLOY)?;
        let deployed = deployed.and_then(|operation| operation.receipt()?.created);
        let own = match config.identity.account {
            Some(account) if deployed.is_some_and(|deployed| deployed != account.0) => false,
            Some(account) => self.store.settle_fact(ACCOUNT_FACT, account)? == account,
            None if self.store.fact::<Addr>(ACCOUNT_FACT)?.is_some() => false,
            None if self.store.operations(1)?.is_empty() => {
                self.store.set_fact(BIRTH_FACT, &json!([config.name, config.identity.owner]))?;
                true
            }
            None => self.store.fact(BIRTH_FACT)? == Some(json!([config.name, config.identity.owner])),
        };
        let path = self.resolve(&config.store);
        own.then_some(()).ok_or_else(|| {
            NodeError::Invalid(format!(
                "{}: this store belongs to another cell; give each cell its own",
                path.display()
            ))
        })
    }

    async fn check_account(&self) -> Result<(), NodeError> {
        let (account, config) = (self.account()?, self.config());
        let Some(roles) = self.roles(account).await? else {
            return Err(NodeError::Invalid(format!("this chain has no cell account at {account}")));
        };
        let rotating = self.store.running_jobs()?.iter().any(|job| job.capability == "operator_rotate");
        for (role, found) in [(Role::Owner, roles.owner), (Role::Operator, roles.operator)] {
            // An owner must be able to go on that was interrupted in a rotation, or with the operator's role laid down.
            let is_changing = role == Role::Operator && self.has_key(Role::Owner) && (found.0.is_zero() || rotating);
            if found.0 != config.identity.address(role) && !is_changing {
                return Err(NodeError::Invalid(format!("the account's {role} is {found}, but identity.{role} is not")));
            }
        }
        if roles.account_version < REVISION && self.can_act() {
            let advice = "run `foga cell migrate` before giving it a key";
            return Err(NodeError::Invalid(format!("this account cannot confine its operator: {advice}")));
        }
        Ok(())
    }

    /// Makes this process the store's one running node, for as long as the lock is held.
    pub fn claim(&self) -> Result<Lock, NodeError> {
        let path = self.resolve(&self.config().store);
        let taken = || NodeError::Invalid(format!("{}: another node is running on this store", path.display()));
        self.store.locks.node()?.ok_or_else(taken)
    }

    pub fn config(&self) -> Arc<Config> {
        self.config.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The configuration as its file now stands, for what must take effect without a restart.
    pub fn current_config(&self) -> Result<Config, NodeError> {
        Ok(ConfigFile::current(&self.path)?)
    }

    /// Changes the configuration, on disk and here.
    pub fn update_config(&self, change: impl FnOnce(&mut Config)) -> Result<(), NodeError> {
        let mut config = self.config.write().unwrap_or_else(PoisonError::into_inner);
        *config = Arc::new(ConfigFile::update(&self.path, change)?.config);
        Ok(())
    }

    /// A path of the configuration, from its file's folder.
    pub fn resolve(&self, path: &Path) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).join(path)
    }

    pub fn account(&self) -> Result<Address, NodeError> {
        self.config().identity.account.map(|account| account.0).ok_or(NodeError::Unborn)
    }

    pub fn has_key(&self, role: Role) -> bool {
        self.keys.of(role).is_some()
    }

    /// Whether this process has the operator's key.
    pub fn can_act(&self) -> bool {
        self.has_key(Role::Operator)
    }

    /// Calls a view function on the latest block.
    pub async fn view<C: SolCall>(&self, to: Address, call: C) -> Result<C::Return, NodeError> {
        Ok(self.chain.view(to, &call, None).await?)
    }

    /// Like [`Cell::view`], but `None` if the call reverts or there is no such function.
    pub async fn try_view<C: SolCall>(&self, to: Address, call: C) -> Result<Option<C::Return>, NodeError> {
        Ok(self.chain.try_view(to, &call).await?)
    }
}
