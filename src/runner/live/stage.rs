//! Setting the stage for a suite: its chain, its world, its keys, and what an earlier run left.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use alloy::primitives::{B256, hex, keccak256};
use serde::{Deserialize, Serialize};

use super::{Journal, Live, Options};
use crate::chain::{Chain, ChainError};
use crate::evidence::Setting;
use crate::files::{self, FileError, MIB};
use crate::kernel::{Kernel, KernelError};
use crate::scenario::Suite;
use crate::scenario::verbs::{DEV_CHAIN, REFERENCE, ZK};
use crate::world::{self, Roles, WorldError};

const STATE_SCHEMA: &str = "foga.run-state/1";

#[derive(Clone, PartialEq, Eq)]
pub enum ChainChoice {
    Embedded,
    Anvil,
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

/// What `--resume` needs besides the journal and the kernel's store.
#[derive(Serialize, Deserialize)]
struct State {
    schema: String,
    /// The hash of the suite's files.
    scenarios: B256,
    setting: Setting,
}

impl ChainChoice {
    /// Whether the chain is still there after the run.
    pub fn outlives_the_run(&self) -> bool {
        matches!(self, Self::Url(_))
    }

    async fn open(&self) -> Result<Chain, ChainError> {
        match self {
            Self::Embedded => Ok(Chain::embedded()),
            Self::Anvil => Chain::anvil().await,
            Self::Url(url) => Chain::connect(url).await,
        }
    }
}

impl Live {
    pub async fn stage(suite: &Suite, options: Arc<Options>) -> Result<Self, StageError> {
        let chain = options.chain.open().await?;
        let roles = if chain.is_dev() { Roles::dev() } else { Roles::from_env()? };
        let (scratch, temporary) = scratch(suite, &options)?;
        let lasting = |name: &str| temporary.is_none().then(|| scratch.join(name));
        let kernel = Kernel::open(chain.clone(), lasting("kernel.sqlite").as_deref(), &suite.name).await?;
        let kernel = kernel.with_crash(options.crash.clone());

        let scenarios = keccak256(
            suite
                .files
                .iter()
                .flat_map(|(path, source)| [keccak256(path), keccak256(&source.text)])
                .flatten()
                .collect::<Vec<u8>>(),
        );
        let setting = match lasting("state.json") {
            Some(path) if path.exists() => resumed(&path, scenarios, &options)?,
            path => {
                let state = State {
                    schema: STATE_SCHEMA.into(),
                    scenarios,
                    setting: setting(&kernel, &roles, &options).await?,
                };
                path.iter().try_for_each(|path| files::write_json(path, &state))?;
                state.setting
            }
        };
        files::write_json(&scratch.join("world.json"), &setting.world)?;
        let journal = lasting("journal.jsonl").map_or_else(|| Ok(Journal::default()), |path| Journal::open(&path))?;
        let (world, nodes) = (setting.world.clone(), Default::default());
        Ok(Self { chain, world, kernel, scratch, setting, options, nodes, journal, roles, _temporary: temporary })
    }
}

/// A folder that lasts as long as the chain does.
fn scratch(suite: &Suite, options: &Options) -> Result<(PathBuf, Option<tempfile::TempDir>), FileError> {
    if !options.chain.outlives_the_run() {
        let temporary = tempfile::tempdir().map_err(|why| FileError::new(&std::env::temp_dir(), why))?;
        return Ok((temporary.path().to_owned(), Some(temporary)));
    }
    let folder = options.out.join("state").join(suite.name.replace('/', "."));
    let prepare = || {
        if !options.resume && folder.exists() {
            std::fs::remove_dir_all(&folder)?;
        }
        std::fs::create_dir_all(&folder)?;
        std::fs::set_permissions(&folder, crate::unix::permissions(0o700))?;
        folder.canonicalize()
    };
    Ok((prepare().map_err(|why| FileError::new(&folder, why))?, None))
}

fn resumed(path: &Path, scenarios: B256, options: &Options) -> Result<Setting, StageError> {
    let state: State = files::read_json(path, 16 * MIB)?;
    let cause = if state.schema != STATE_SCHEMA {
        format!("it is {}, and this foga reads {STATE_SCHEMA}", state.schema)
    } else if state.scenarios != scenarios {
        format!("that run's scenarios hash to {}, and these to {scenarios}", state.scenarios)
    } else if (state.setting.seed, &state.setting.vars, state.setting.has(ZK.name))
        != (options.seed, &options.vars, options.zk)
    {
        "that run had another --seed, --var or --zk".to_owned()
    } else {
        return Ok(state.setting);
    };
    Err(FileError::new(path, format!("cannot resume: {cause}")).into())
}

async fn setting(kernel: &Kernel, roles: &Roles, options: &Options) -> Result<Setting, StageError> {
    let chain = kernel.chain();
    let world = match &options.world {
        Some(world) if world.chain_id != chain.id() => {
            return Err(StageError::Invalid(format!(
                "the world is on chain {}, not on {}",
                world.chain_id,
                chain.id()
            )));
        }
        Some(world) => world.clone(),
        None if chain.is_dev() => world::deploy(kernel, roles.treasury(), &options.bundle).await?,
        None => return Err(StageError::Invalid("off a dev chain, --world has to name the contracts".into())),
    };
    // A chain of our own is new, so its ids may repeat, and two runs give the same blocks.
    let entropy = if chain.is_ours() { keccak256(options.seed.to_be_bytes()) } else { B256::random() };
    let given = options.roles.iter().map(|(name, key)| (name.as_str(), key));
    let mut setting = Setting {
        run_id: hex::encode(&entropy[..6]),
        seed: options.seed,
        vars: options.vars.clone(),
        means: Vec::new(),
        reference: options.reference,
        fail_fast: options.fail_fast,
        dev: chain.is_dev(),
        start_block: chain.head().await?.number,
        roles: roles
            .iter()
            .map(|(name, key)| (name as &str, key))
            .chain(given)
            .map(|(name, key)| (name.to_owned(), key.address()))
            .collect(),
        origins: world.origins(chain, None).await?,
        world,
    };
    let is_reference = options.reference || setting.foreign().next().is_none();
    let present = [(&DEV_CHAIN, chain.is_dev()), (&ZK, options.zk), (&REFERENCE, is_reference)];
    let present = present.into_iter().filter(|(_, present)| *present).map(|(means, _)| means.name);
    setting.means = present.chain(options.target.means(chain.is_dev())).map(str::to_owned).collect();
    Ok(setting)
}
