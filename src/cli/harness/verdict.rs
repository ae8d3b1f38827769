//! The flags and the ending that `run` and `doctor` share.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use foga_chain::files::{self, FileError};
use foga_harness::doctor::{Assessment, Demands, Golden, Outcome};
use foga_harness::evidence::Basis;
use foga_harness::report::{Format, Report, Style};

use crate::cli::{Exit, leave_to_exit, print};

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Verdict")]
pub struct Judging {
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// List every row in the table, with its trace where a run has one
    #[arg(long, short)]
    pub verbose: bool,
    /// Compare with your own golden rows, in which a blessed Fail is a known failure
    #[arg(long, value_name = "DIR")]
    pub golden: Option<PathBuf>,
    /// Exit 4 if a row is NotTested
    #[arg(long)]
    strict: bool,
    /// Exit 4 unless the subject is Conformant with this standard
    #[arg(long, value_name = "ID", value_parser = standard_id)]
    require: Vec<String>,
    /// Exit 4 if a row rests on less than this; with reported, take a file's word where nothing confirms it
    #[arg(long, value_enum, value_name = "BASIS")]
    pub min_basis: Option<Basis>,
}

/// Reads `8414` and `erc-8414` as `ERC-8414`.
pub fn standard_id(text: &str) -> Result<String, std::convert::Infallible> {
    let lower = text.to_lowercase();
    let number = lower.trim_start_matches("erc").trim_start_matches('-');
    Ok(if number.parse::<u32>().is_ok() { format!("ERC-{number}") } else { text.to_owned() })
}

impl Judging {
    /// For a few rows, which have no golden and one basis.
    pub fn plain(format: Format, strict: bool, require: Vec<String>) -> Self {
        Self { format, strict, require, ..Self::default() }
    }

    pub fn compare(&self, assessment: &mut Assessment) -> miette::Result<()> {
        Ok(self.golden.clone().map_or(Golden::Builtin, Golden::Folder).compare(assessment)?)
    }

    /// Prints the report, writes its files under `out`, and gives the exit code.
    pub fn conclude(self, assessment: Assessment, out: Option<&Path>) -> miette::Result<Exit> {
        self.conclude_run(assessment, false, out, || Ok(()))
    }

    /// Like [`Judging::conclude`]. The files are made meanwhile, but written only once `evidence_kept` has succeeded.
    pub fn conclude_run(
        self,
        mut assessment: Assessment,
        is_shard: bool,
        out: Option<&Path>,
        evidence_kept: impl FnOnce() -> Result<(), FileError>,
    ) -> miette::Result<Exit> {
        assessment.asked.extend(self.require.iter().filter(|id| id.starts_with("ERC-")).cloned());
        let demands = Demands { strict: self.strict, require: self.require, min_basis: self.min_basis, is_shard };
        let outcome = assessment.outcome(&demands);
        let report = Report::new(&assessment, &outcome);
        let colour =
            std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        print(&report.render(self.format, Style { colour, every_row: self.verbose }))?;
        let made = out.map(|out| report.files(out));
        // After the verdict, which a full disk must not cost too.
        evidence_kept()?;
        for (path, text) in made.transpose()?.iter().flatten() {
            files::write_derived(path, text.as_bytes())?;
        }
        leave_to_exit(assessment);
        Ok(match outcome {
            Outcome::Success => Exit::Success,
            Outcome::Failed(_) => Exit::Failed,
            Outcome::Incomplete(_) => Exit::Incomplete,
        })
    }
}
