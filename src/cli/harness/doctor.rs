//! `foga doctor`.

use std::path::{Path, PathBuf};

use alloy::primitives::Address;
use miette::bail;
use serde::Deserialize;

use super::verdict::Judging;
use crate::chain::Chain;
use crate::cli::Exit;
use crate::doctor::{Assessment, Scrutiny, examine};
use crate::evidence::SCHEMA;
use crate::files::{self, FileError, MIB};

pub const EXAMPLES: &str = "Examples:
  foga doctor foga-out/evidence.json --min-basis replayed
  foga doctor shard-1/evidence.json shard-2/evidence.json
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
    /// Fail evidence that this address did not sign
    #[arg(long, value_name = "ADDRESS")]
    signer: Option<Address>,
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
        if self.files.is_empty() && self.more.is_empty() {
            bail!("name an evidence file, such as foga-out/evidence.json");
        }
        let rpc = match &self.rpc {
            Some(url) => Some(Chain::connect(url).await?),
            None => None,
        };
        let (mut assessment, scrutiny) = (Assessment::default(), Scrutiny { rpc, signer: self.signer });
        for path in self.files.iter().chain(&self.more) {
            self.add(&mut assessment, path, &scrutiny).await?;
        }
        self.judging.compare(&mut assessment)?;
        self.judging.conclude(&assessment, self.out.as_deref())
    }

    async fn add(&self, assessment: &mut Assessment, path: &Path, scrutiny: &Scrutiny) -> miette::Result<()> {
        let text = files::read_text(path, MAX_EVIDENCE)?;
        match files::parse_json::<Head>(path, &text)?.schema.as_str() {
            SCHEMA => Ok(examine(assessment, path, &text, files::parse_json(path, &text)?, scrutiny).await?),
            other => Err(FileError::new(path, format!("{other:?} is no evidence format that this foga reads")).into()),
        }
    }
}
