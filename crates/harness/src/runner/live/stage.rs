//! Setting the stage for a suite: its chain, its world and its keys.

use std::sync::Arc;
use std::time::Instant;

use alloy::primitives::{Address, B256, hex, keccak256};
use foga_chain::files::{self, FileError};
use foga_chain::kernel::{Kernel, KernelError};
use foga_chain::world::{self, Edition, Roles, World, WorldError};
use foga_chain::{Chain, ChainError, Fork, Tracer};
use foga_scenario::Suite;
use foga_scenario::verbs::{DEV_CHAIN, REFERENCE, ZK};
use indexmap::IndexMap;

use super::{Folder, Live, Options};
use crate::evidence::Setting;
use crate::runner::Maker;

#[derive(Clone, PartialEq, Eq)]
pub enum ChainChoice {
    Embedded,
    Anvil,
    Fork(Fork),
    /// The embedded chain, on which scenarios behave as on a public one: see `forecast`.
    Rehearsal,
    /// Someone else's node is tested without its chain. An empty one stands in, which no step reaches.
    Absent,
    /// May hold a secret.
    Url(String),
}

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum StageError {
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Chain(#[from] ChainError),
    #[error(transparent)]
    Kernel(#[from] KernelError),
    #[error(transparent)]
    World(#[from] WorldError),
    #[error(transparent)]
    File(#[from] FileError),
}

impl ChainChoice {
    /// Whether the chain is still there after the run.
    pub fn outlives_the_run(&self) -> bool {
        matches!(self, Self::Url(_))
    }

    /// Whether it is the embedded chain, whose state is in this process: fresh, or a fork.
    pub fn is_embedded(&self) -> bool {
        matches!(self, Self::Embedded | Self::Fork(_))
    }

    /// Whether it can have contracts that the run has not deployed.
    pub fn has_history(&self) -> bool {
        matches!(self, Self::Url(_) | Self::Fork(_))
    }

    pub fn fork(&self) -> Option<&Fork> {
        if let Self::Fork(fork) = self { Some(fork) } else { None }
    }

    pub async fn open(&self) -> Result<Chain, ChainError> {
        match self {
            Self::Embedded | Self::Rehearsal | Self::Absent => Ok(Chain::embedded()),
            Self::Anvil => Chain::anvil().await,
            Self::Fork(fork) => Box::pin(fork.start()).await,
            Self::Url(url) => Chain::connect(url).await,
        }
    }
}

impl Options {
    /// Whether every suite starts from the same blocks: those that deploy our contracts on the embedded chain.
    fn has_builtin_world(&self) -> bool {
        let is_ours = self.world.is_none() && self.project.bundle.brought().is_none() && !self.target.is_foreign();
        self.chain == ChainChoice::Embedded && is_ours && !self.crash.is_planned()
    }
}

impl Live {
    pub async fn stage(suite: &Suite, options: Arc<Options>) -> Result<Self, StageError> {
        let (chain, deployed) = match options.has_builtin_world() {
            true => world::builtin().await.map(|(chain, world)| (chain, Some(world)))?,
            false => (options.chain.open().await?, None),
        };
        let roles = roles(&chain, &options)?;
        let folder = Folder::of(suite, &options)?;
        let kernel = Kernel::open(chain.clone(), folder.store().as_deref(), &suite.name).await?;
        let kernel = kernel.with_crash(options.crash.clone());
        let kernel = if options.chain.is_embedded() { kernel.with_shortcut() } else { kernel };
        let fresh = Box::pin(setting(suite, deployed, &kernel, &roles, &options));
        let (setting, journal) = folder.take_up(suite, &kernel, &roles, &options, fresh).await?;
        let (world, scratch, nodes) = (setting.world.clone(), folder.path.clone(), Default::default());
        files::write_json(&scratch.join("world.json"), &world)?;
        let (tracer, traces) = (Tracer::new(chain.clone()), Default::default());
        Ok(Self {
            chain,
            world,
            kernel,
            scratch,
            setting,
            options,
            nodes,
            journal,
            tracer,
            traces,
            times: vec![(String::new(), Instant::now())].into(),
            roles,
            _folder: folder,
        })
    }
}

/// The keys of the twelve roles, once it is clear that they may spend on this chain.
pub(super) fn roles(chain: &Chain, options: &Options) -> Result<Roles, StageError> {
    // A mainnet is refused before keys are asked for.
    world::guard(chain, &[])?;
    let roles = match &options.target.funded {
        _ if chain.is_dev() => Roles::funded(chain.fork()),
        Some(funded) => funded.clone(),
        None if options.target.is_foreign() => Roles::derived(B256::random())?,
        None => Roles::from_env()?,
    };
    let signers: Vec<Address> = addresses(&roles, options).into_values().chain([roles.treasury().address()]).collect();
    world::guard(chain, &signers)?;
    Ok(roles)
}

pub(super) fn addresses(roles: &Roles, options: &Options) -> IndexMap<String, Address> {
    let given = options.roles.iter().map(|(name, key)| (name.clone(), key.address()));
    roles.iter().map(|(name, key)| (name.to_owned(), key.address())).chain(given).collect()
}

/// The part of a given world that this run can use, and the keys that a suite needs added to it.
pub(super) fn to_complete(given: &World, suite: &Suite, roles: &Roles) -> (World, Vec<&'static str>) {
    let world = given.clone().for_treasury(roles.treasury().address());
    let lacking = world.lacks_for(suite.world_names());
    (world, lacking)
}

pub(super) fn no_world() -> StageError {
    StageError::Invalid("off a dev chain, --world has to name the contracts".into())
}

/// A new world, or a given one with what the suite needs added.
async fn world(
    given: Option<&World>,
    suite: &Suite,
    kernel: &Kernel,
    roles: &Roles,
    options: &Options,
) -> Result<World, StageError> {
    let (chain, project) = (kernel.chain(), &*options.project);
    let may_be_whole = project.bundle.brought().is_none() && chain.fork().is_none();
    let mut world = match given {
        Some(given) if may_be_whole && to_complete(given, suite, roles).1.is_empty() => {
            return Ok(given.check_on(chain).await.map(|()| given.clone())?);
        }
        Some(given) => given.clone(),
        None => World::local(chain).await?,
    };
    // A rehearsal has ours in their place.
    if options.chain.has_history() {
        world.attach(chain, &project.bundle.replacements().attached).await?;
    }
    let (mut world, needed) = to_complete(&world, suite, roles);
    // On a fork each new address costs a request, and its proof.
    let keys = if given.is_none() && chain.is_dev() && chain.fork().is_none() { world.lacks() } else { needed };
    let roles = roles.iter().map(|(name, key)| (name.to_owned(), key.clone())).collect();
    Maker { project, kernel, roles }.add(&mut world, &keys, suite.deployed(), &|_| Ok(())).await?;
    Ok(world)
}

async fn setting(
    suite: &Suite,
    deployed: Option<World>,
    kernel: &Kernel,
    roles: &Roles,
    options: &Options,
) -> Result<Setting, StageError> {
    let (chain, bundle) = (kernel.chain(), &options.project.bundle);
    let (guest, has_chain) = (options.target.is_foreign(), options.chain != ChainChoice::Absent);
    let dev = chain.is_dev() && has_chain && options.chain != ChainChoice::Rehearsal;
    if chain.is_dev() && !chain.is_ours() && !guest {
        world::fund_dev_roles(kernel, roles).await?;
    }
    let world = match &options.world {
        _ if let Some(deployed) = deployed => deployed,
        // A guest deploys nothing: the node would not know of it.
        Some(given) if guest => given.check_on(chain).await.map(|()| given.clone())?,
        None if guest => options.target.world(has_chain.then(|| chain.id())).await,
        None if !chain.is_dev() => return Err(no_world()),
        given => Box::pin(world(given.as_ref(), suite, kernel, roles, options)).await?,
    };
    // A chain of our own is new, so its ids may repeat, and two runs give the same blocks.
    let seed = options.seed.to_be_bytes().into_iter().chain(chain.fork().into_iter().flat_map(|block| block.hash.0));
    let entropy = if chain.is_ours() && !guest { keccak256(Vec::from_iter(seed)) } else { B256::random() };
    let is_other = |name: &&str| {
        let theirs = bundle.code(name).filter(|code| !code.is_ours);
        let is_copy =
            |code| world.link_from(bundle, code).is_ok_and(|it| Edition::current().is_creation_of(name, &it, &world));
        theirs.is_some_and(|code| !is_copy(code))
    };
    let mut setting = Setting {
        run_id: hex::encode(&entropy[..6]),
        seed: options.seed,
        vars: options.vars.clone(),
        means: Vec::new(),
        reference: options.reference,
        fail_fast: options.fail_fast,
        dev,
        fork: chain.fork().is_some(),
        start_block: chain.head().await?.number,
        roles: addresses(roles, options),
        origins: if has_chain { Edition::current().origins(&world, chain, None).await? } else { IndexMap::new() },
        replaced: suite.deployed().into_iter().filter(is_other).map(Into::into).collect(),
        brought: bundle.brought(),
        past_reference: true,
        world,
    };
    let is_reference = options.reference || !setting.has_other_code();
    let present = [(&DEV_CHAIN, dev), (&ZK, options.zk), (&REFERENCE, is_reference)];
    let present = present.into_iter().filter(|(_, present)| *present).map(|(means, _)| means.name);
    let guardian = options.roles.iter().any(|(role, _)| role == "G");
    setting.means = present.chain(options.target.means(has_chain, dev, guardian)).map(str::to_owned).collect();
    Ok(setting)
}
