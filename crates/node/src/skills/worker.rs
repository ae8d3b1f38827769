//! Both ends of a run: the node's, and the child's, which has a budget of time and memory, no key, and of the
//! environment only the chain's pace.
//!
//! The job travels on standard input, because an RPC URL may hold a secret.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use alloy::primitives::B256;
use foga_chain::files::MIB;
use foga_chain::standards::encoding::{jcs, sha256};
use foga_chain::standards::package::Package;
use foga_chain::world::World;
use foga_chain::{Chain, ChainError, Pace, unix};
use foga_client::nesting;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use super::wasi::Program;
use super::{Executor, MAX_ANSWER, SkillError, extract, failed, probe};

/// How a run receipt describes the worker.
pub const WORKER: &str = "isolated child process (skill-worker), view calls only";
/// The hidden subcommand that calls [`work`].
pub const WORKER_COMMAND: &str = "skill-worker";

/// The child holds itself to this before it reads its job.
pub const WORKER_MEMORY: u64 = 1024 * MIB;
/// Left alone, the allocator reserves a gigabyte, which counts as memory.
const FRUGAL: (&str, &str) = ("MIMALLOC_ARENA_RESERVE", "32MiB");

const MAX_JOB: u64 = 64 * MIB;
/// An answer grows up to sixfold as a JSON string.
const MAX_OUTPUT: u64 = 8 * MAX_ANSWER;
/// A report is passed on inside other JSON.
const MAX_REPORT_NESTING: usize = 48;

pub struct Run<'a> {
    pub skill: &'a str,
    /// The child is given what it needs of these very bytes, so a later change on disk cannot reach it.
    pub package: &'a Package,
    pub input: &'a Value,
    /// Only the probe reads a chain.
    pub endpoint: Option<Endpoint<'a>>,
    /// Where a document named in the input may be.
    pub input_dir: Option<&'a Path>,
    pub timeout: Duration,
}

#[derive(Clone, Copy)]
pub struct Endpoint<'a> {
    pub world: &'a World,
    pub rpc: &'a str,
}

pub struct Answer {
    pub text: String,
    /// The text as JSON, or null if it is not that.
    pub report: Value,
    pub hash: B256,
    pub fuel: Option<u64>,
    pub log: String,
}

/// What the child gives back.
#[derive(Debug, Serialize, Deserialize)]
pub struct Output {
    /// A module's standard output, or the canonical form of a built-in skill's report.
    pub text: String,
    /// What a module used.
    pub fuel: Option<u64>,
    /// The end of a module's standard error.
    pub log: String,
}

#[derive(Serialize, Deserialize)]
enum Job {
    Probe { input: Value, world: Box<World>, rpc: String },
    Extract { input: Value, package_hash: B256, fields: String, input_dir: Option<PathBuf> },
    Wasi { input: String, program: Program },
}

impl Run<'_> {
    pub async fn execute(&self) -> Result<Answer, SkillError> {
        self.answer_of(self.in_worker(self.job()?)).await
    }

    /// For an input of the user's own, from which a built-in skill needs no shielding: only a module gets a child.
    pub async fn execute_own(&self) -> Result<Answer, SkillError> {
        match self.job()? {
            module @ Job::Wasi { .. } => self.answer_of(self.in_worker(module)).await,
            built_in => self.answer_of(Box::pin(built_in.carry_out())).await,
        }
    }

    async fn answer_of(&self, work: impl Future<Output = Result<Output, SkillError>>) -> Result<Answer, SkillError> {
        let late = |_| self.unfinished(format!("exceeded {} ms", self.timeout.as_millis()));
        let Output { text, fuel, log } = tokio::time::timeout(self.timeout, work).await.map_err(late)??;
        if text.len() as u64 > MAX_ANSWER {
            return Err(too_long());
        }
        let report = serde_json::from_str(&text).ok().filter(|report| nesting(report) <= MAX_REPORT_NESTING);
        Ok(Answer { hash: sha256(&text), text, report: report.unwrap_or_default(), fuel, log })
    }

    async fn in_worker(&self, job: Job) -> Result<Output, SkillError> {
        let job = serde_json::to_vec(&job).map_err(failed)?;
        if job.len() as u64 > MAX_JOB {
            return Err(failed(format!("the input is larger than {} MiB", MAX_JOB / MIB)));
        }
        let (output, status) =
            in_child(&job).await.map_err(|error| self.unfinished(format!("could not be run: {error}")))?;
        serde_json::from_slice(&output).map_err(|_| {
            if output.len() as u64 > MAX_OUTPUT {
                too_long()
            } else if unix::has_aborted(status) {
                failed(format!("the skill worker ({}) ran out of its {} MiB", self.skill, WORKER_MEMORY / MIB))
            } else {
                self.unfinished("stopped without an answer".to_owned())
            }
        })?
    }

    fn unfinished(&self, cause: String) -> SkillError {
        SkillError::Unfinished(format!("the skill worker ({}) {cause}", self.skill))
    }

    fn job(&self) -> Result<Job, SkillError> {
        Ok(match Executor::of(self.skill, self.package)? {
            Executor::Probe => {
                let Endpoint { world, rpc } = self.endpoint.ok_or_else(|| failed("the probe needs a chain to read"))?;
                Job::Probe { input: self.input.clone(), world: Box::new(world.clone()), rpc: rpc.to_owned() }
            }
            Executor::Extract => Job::Extract {
                input: self.input.clone(),
                package_hash: self.package.package_hash,
                fields: extract::fields_of(self.package)?,
                input_dir: self.input_dir.map(Path::to_owned),
            },
            // However a demander spelled the input, and whatever a task document made of that, these are its bytes.
            Executor::Wasi => Job::Wasi { input: jcs(self.input), program: Program::of(self.package)? },
        })
    }
}

/// The child's output, cut one byte past the limit. Dropping the future kills the child.
async fn in_child(job: &[u8]) -> std::io::Result<(Vec<u8>, ExitStatus)> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(WORKER_COMMAND).env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command.envs(Pace::VARIABLES.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    let mut child = command.env(FRUGAL.0, FRUGAL.1).kill_on_drop(true).spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or(std::io::ErrorKind::BrokenPipe)?;
    // If the child dies before it has read all, its status says why.
    let _ = stdin.write_all(job).await;
    drop(stdin);

    let mut output = Vec::new();
    stdout.take(MAX_OUTPUT + 1).read_to_end(&mut output).await?;
    child.kill().await?;
    Ok((output, child.wait().await?))
}

/// The child's side: one job in, and the output or the error out, for the caller to print as JSON.
pub async fn work(job: impl Read) -> Result<Output, SkillError> {
    let job: Job = serde_json::from_reader(std::io::BufReader::new(job.take(MAX_JOB))).map_err(failed)?;
    job.carry_out().await
}

impl Job {
    async fn carry_out(self) -> Result<Output, SkillError> {
        let report = match self {
            Self::Probe { input, world, rpc } => {
                let input = parse(input)?;
                probe::report(&Chain::connect(&rpc).await?, &world, &input).await?
            }
            Self::Extract { input, package_hash, fields, input_dir } => {
                extract::report(&extract::document(&parse(input)?, input_dir.as_deref())?, &fields, package_hash)?
            }
            Self::Wasi { input, program } => return program.run(&input),
        };
        Ok(Output { text: jcs(&report), fuel: None, log: String::new() })
    }
}

fn too_long() -> SkillError {
    failed(format!("the answer is larger than {} MiB", MAX_ANSWER / MIB))
}

fn parse<T: serde::de::DeserializeOwned>(input: Value) -> Result<T, SkillError> {
    foga_chain::json::read(&input).map_err(|error| failed(format!("the skill's input: {error}")))
}

impl From<ChainError> for SkillError {
    fn from(error: ChainError) -> Self {
        match error {
            ChainError::Pruned(_) => Self::Pruned,
            outage => Self::Unfinished(outage.to_string()),
        }
    }
}
