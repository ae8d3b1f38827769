//! A suite's folder: where its processes work and, on a chain that outlives the run, what `--resume` goes on from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use alloy::primitives::B256;
use foga_chain::files::{self, FileError, MIB};
use foga_chain::kernel::{Kernel, KernelError, Operation, Store};
use foga_chain::world::Roles;
use foga_scenario::Suite;
use serde::{Deserialize, Serialize};

use super::nodes::Identity;
use super::resume::Resumption;
use super::{Journal, Options, StageError};
use crate::evidence::Setting;

const SCHEMA: &str = "foga.run-state/1";
const STATE: &str = "state.json";
const JOURNAL: &str = "journal.jsonl";
const STORE: &str = "kernel.sqlite";
/// An empty file, there once the run's evidence is written and has no Unknown.
const FINISHED: &str = "finished";

/// What `--resume` needs besides the journal and the kernel's store.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct State {
    schema: String,
    /// The hash of each of the suite's files.
    pub scenarios: BTreeMap<String, B256>,
    pub setting: Setting,
    /// The hash of the setting's start block. 0.1.0 did not keep it.
    pub start_hash: Option<B256>,
    /// Someone else's node, if one is tested. 0.1.0 did not keep it.
    pub node: Option<Identity>,
}

pub struct Folder {
    pub path: PathBuf,
    /// Removes the folder with it, unless a later run may resume from there.
    temporary: Option<tempfile::TempDir>,
}

impl Folder {
    /// A folder that lasts as long as the chain does.
    pub fn of(suite: &Suite, options: &Options) -> Result<Self, FileError> {
        if !options.chain.outlives_the_run() {
            let temporary = files::scratch_folder().map_err(|why| FileError::new(&std::env::temp_dir(), why))?;
            let path = temporary.path().canonicalize().map_err(|why| FileError::new(temporary.path(), why))?;
            return Ok(Self { path, temporary: Some(temporary) });
        }
        let folder = lasting(&options.out, suite);
        let prepare = || {
            if !options.resume && folder.exists() {
                std::fs::remove_dir_all(&folder)?;
            }
            std::fs::create_dir_all(&folder)?;
            std::fs::set_permissions(&folder, foga_chain::unix::permissions(0o700))?;
            folder.canonicalize()
        };
        Ok(Self { path: prepare().map_err(|why| FileError::new(&folder, why))?, temporary: None })
    }

    /// Where the kernel keeps its operations, unless in memory.
    pub fn store(&self) -> Option<PathBuf> {
        self.temporary.is_none().then(|| self.path.join(STORE))
    }

    /// Goes on with the run that the folder holds, or else begins one in the setting that `fresh` gives.
    pub async fn take_up(
        &self,
        suite: &Suite,
        kernel: &Kernel,
        roles: &Roles,
        options: &Options,
        fresh: impl Future<Output = Result<Setting, StageError>>,
    ) -> Result<(Setting, Journal), StageError> {
        if self.temporary.is_some() {
            return Ok((fresh.await?, Journal::default()));
        }
        let (chain, sent, node) = (kernel.chain(), sent(&self.path)?, options.target.identity().await);
        let journal = Journal::open(&self.path.join(JOURNAL), &sent)?;
        let setting = match State::read(&self.path)? {
            None => fresh.await?,
            Some(state) => {
                let resumption = Resumption { state: &state, journal: &journal, sent: &sent, chain, options };
                if let Some(cause) = resumption.obstacle(suite, roles, node.as_ref()).await? {
                    return Err(FileError::new(&self.path.join(STATE), format!("cannot resume: {cause}")).into());
                }
                Setting { fail_fast: options.fail_fast, brought: options.project.bundle.brought(), ..state.setting }
            }
        };
        let state = State {
            schema: SCHEMA.into(),
            scenarios: suite.files.iter().map(|(path, source)| (path.clone(), source.digest())).collect(),
            start_hash: Some(chain.block(setting.start_block).await?.hash),
            setting,
            node,
        };
        files::write_json(&self.path.join(STATE), &state)?;
        let finished = self.path.join(FINISHED);
        if finished.exists() {
            std::fs::remove_file(&finished).map_err(|why| FileError::new(&finished, why))?;
        }
        Ok((state.setting, journal))
    }
}

impl State {
    fn read(folder: &Path) -> Result<Option<Self>, FileError> {
        let path = folder.join(STATE);
        match path.exists().then(|| files::read_json::<Self>(&path, 16 * MIB)).transpose()? {
            Some(Self { schema, .. }) if schema != SCHEMA => {
                Err(FileError::new(&path, format!("it is {schema}, and this foga reads {SCHEMA}")))
            }
            state => Ok(state),
        }
    }
}

/// Refuses to start afresh over an unfinished run that has spent real ether: each step would be paid for again.
pub async fn spare_unfinished(suites: &[Arc<Suite>], options: &Options) -> Result<(), StageError> {
    for suite in suites.iter().filter(|_| options.chain.outlives_the_run() && !options.resume) {
        let folder = lasting(&options.out, suite);
        if folder.join(FINISHED).exists() || sent(&folder)?.is_empty() {
            continue;
        }
        let was_free = match State::read(&folder)? {
            Some(state) => state.setting.dev,
            None => options.chain.open().await?.is_dev(),
        };
        if !was_free {
            let cause = "an unfinished run has sent transactions: finish it with --resume; \
                         to pay for a new one, choose another --out or delete this folder";
            return Err(FileError::new(&folder, cause).into());
        }
        options.progress.tell(&format!("{} starts afresh; --resume would have finished the last run", suite.name));
    }
    Ok(())
}

/// Notes that nothing is left to resume, so that a new run may take the folders' place.
pub fn mark_finished(suites: &[Arc<Suite>], out: &Path) -> Result<(), FileError> {
    suites.iter().try_for_each(|suite| files::write(&lasting(out, suite).join(FINISHED), b""))
}

fn lasting(out: &Path, suite: &Suite) -> PathBuf {
    out.join("state").join(suite.name.replace('/', "."))
}

/// The operations for which a transaction may have been broadcast.
fn sent(folder: &Path) -> Result<Vec<Operation>, KernelError> {
    let path = folder.join(STORE);
    let all = if path.exists() { Store::open(Some(&path))?.operations(u32::MAX)? } else { Vec::new() };
    Ok(all.into_iter().filter(|operation| !operation.attempts.is_empty()).collect())
}
