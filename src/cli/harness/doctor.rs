//! `foga doctor`.

use std::path::{Path, PathBuf};

use alloy::primitives::Address;
use foga_chain::Chain;
use foga_chain::files::{self, FileError, MIB};
use foga_chain::world::World;
use foga_harness::doctor::foga::{self, Against};
use foga_harness::doctor::{Assessment, Release, Scrutiny, examine, layers};
use foga_harness::evidence::{Basis, SCHEMA};
use miette::bail;
use serde::Deserialize;

use super::out::Out;
use super::verdict::Judging;
use crate::cli::Exit;

pub const EXAMPLES: &str = "Examples:
  foga doctor foga-out/evidence.json
  foga doctor shard-1/evidence.json shard-2/evidence.json --require ERC-8338
  foga doctor loop-d.sepolia.json --rpc https://rpc.example
  foga doctor --world world.json --rpc https://rpc.example";

const MAX_EVIDENCE: u64 = 1024 * MIB;

#[derive(clap::Args)]
pub struct Args {
    /// Evidence in any format, told by its `schema`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The same as FILE
    #[arg(long = "loop-d", visible_alias = "genesis", value_name = "FILE")]
    more: Vec<PathBuf>,
    /// Read the run's chain again at this endpoint
    #[arg(long, value_name = "URL")]
    rpc: Option<String>,
    /// Fail evidence that this address did not sign, and believe what it signed
    #[arg(long, value_name = "ADDRESS")]
    signer: Option<Address>,
    /// A Loop D file from another proposer, whose decisions must agree
    #[arg(long, value_name = "FILE")]
    compare: Option<PathBuf>,
    /// Inspect this deployment, and fail evidence that is about another
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    /// Only write the reads that --world needs, for `foga world probe` on another machine
    #[arg(long, value_name = "FILE", requires = "world")]
    export_probe: Option<PathBuf>,
    /// Take the answers to those reads from this file
    #[arg(long, value_name = "FILE", requires = "world", conflicts_with = "export_probe")]
    import_results: Option<PathBuf>,
    /// Also write report.json, junit.xml and report.html here
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Deserialize)]
struct Head {
    schema: String,
}

impl Args {
    pub async fn run(self) -> miette::Result<Exit> {
        Release::prepare();
        let _out = self.out.as_deref().map(Out::for_reports).transpose()?;
        let world = self.world.as_deref().map(World::read).transpose()?;
        if let (Some(world), Some(path)) = (&world, &self.export_probe) {
            files::write_json(path, &layers::Probe::plan(world))?;
            return Ok(Exit::Success);
        }
        let files: Vec<&PathBuf> = self.files.iter().chain(&self.more).collect();
        // Evidence comes from strangers, so only a bare --world may take its endpoint from the environment.
        let from_environment =
            || std::env::var("FOGA_RPC_URL").ok().filter(|_| files.is_empty() && self.import_results.is_none());
        let rpc = match self.rpc.clone().or_else(from_environment).filter(|_| world.is_some() || !files.is_empty()) {
            Some(url) => Some(Chain::connect(&url).await?),
            None => None,
        };
        let mut assessment = Assessment::default();
        match (&world, &self.import_results, &rpc) {
            (Some(world), Some(path), _) => {
                let rows = layers::rows(world, &layers::Results::read(path, world)?, Basis::Reported);
                assessment.add_world(world, "imported results", rows);
            }
            (Some(world), None, Some(chain)) => {
                assessment.add_world(world, chain.describe(), layers::inspect(world, chain).await)
            }
            (Some(_), None, None) if files.is_empty() => bail!("--world needs --rpc, FOGA_RPC_URL or --import-results"),
            (None, ..) if files.is_empty() => {
                bail!("name an evidence file, such as foga-out/evidence.json, or a --world")
            }
            _ => {}
        }
        world.iter().filter(|_| files.is_empty()).for_each(|world| assessment.speak_of(world));
        let accepts_reported = self.judging.min_basis == Some(Basis::Reported);
        let scrutiny = Scrutiny { rpc, signer: self.signer, world, accepts_reported };
        for path in files {
            self.add(&mut assessment, path, &scrutiny).await?;
        }
        self.judging.compare(&mut assessment)?;
        self.judging.conclude(assessment, self.out.as_deref())
    }

    async fn add(&self, assessment: &mut Assessment, path: &Path, scrutiny: &Scrutiny) -> miette::Result<()> {
        let text = files::read_text(path, MAX_EVIDENCE)?;
        let refuse = |cause: String| Err(FileError::new(path, cause).into());
        // As foga writes it, a file need not be read twice.
        let is_ours = text.starts_with(&format!(r#"{{"schema":"{SCHEMA}","#));
        let schema = if is_ours { SCHEMA.to_owned() } else { files::parse_json::<Head>(path, &text)?.schema };
        match schema.as_str() {
            SCHEMA if self.compare.is_some() => refuse("--compare is for two foga.loop-d-evidence/1 files".into()),
            SCHEMA => Ok(examine(assessment, path, &text, scrutiny).await?),
            schema if foga::reads(schema) && self.signer.is_some() => {
                refuse(format!("{schema} has no signature for --signer"))
            }
            schema if foga::reads(schema) => {
                let against = Against {
                    compare: self.compare.as_deref(),
                    world: scrutiny.world.as_ref(),
                    chain: scrutiny.rpc.as_ref(),
                };
                assessment.add_review(path, foga::review(path, &text, &against).await?);
                Ok(())
            }
            other => refuse(format!("{other:?} is no evidence format that this foga reads")),
        }
    }
}
