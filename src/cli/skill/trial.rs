//! `foga skill run`.

use std::path::PathBuf;

use foga_chain::files::{self, MIB};
use foga_chain::standards::package::{Options, Package};
use foga_node::skills::{self, Run, SkillError};
use miette::{bail, miette};
use serde_json::{Value, json};

use crate::cli::{Exit, print, tell};

#[derive(clap::Args)]
pub struct Trial {
    /// The package's folder
    dir: PathBuf,
    /// The task's input: any JSON
    #[arg(long, value_name = "JSON", required_unless_present = "input_file", allow_hyphen_values = true)]
    input: Option<String>,
    /// Instead, a file with that JSON
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    input_file: Option<PathBuf>,
}

impl Trial {
    pub async fn run(self) -> miette::Result<Exit> {
        let (input, package) = (self.input()?, self.package()?);
        let (skill, timeout) = (&package.manifest.name, skills::PATIENCE);
        skills::check(skill, &package)?;
        let run = Run { skill, package: &package, input: &input, endpoint: None, input_dir: None, timeout };
        let answer = match run.execute().await {
            Ok(answer) => answer,
            Err(error) => {
                tell(&error);
                return Ok(if matches!(error, SkillError::Failed(_)) { Exit::Failed } else { Exit::Incomplete });
            }
        };
        for line in answer.log.lines() {
            tell(format!("skill: {line}"));
        }
        let ran = json!({
            "schema": "foga.skill-run/1",
            "skill": skill,
            "packageHash": package.package_hash,
            "answer": answer.text,
            "answerHash": answer.hash,
            "fuel": answer.fuel,
        });
        print(&format!("{ran:#}\n")).map(|()| Exit::Success)
    }

    fn input(&self) -> miette::Result<Value> {
        match &self.input_file {
            Some(path) => Ok(files::read_json(path, 16 * MIB)?),
            None => serde_json::from_str(self.input.as_deref().unwrap_or_default())
                .map_err(|error| miette!(help = "a text needs its double quotes", "--input is not JSON: {error}")),
        }
    }

    fn package(&self) -> miette::Result<Package> {
        let inner = self.dir.join("skill");
        if !self.dir.join("manifest.json").exists() && inner.join("manifest.json").exists() {
            bail!("{} is a project, and its package is {}", self.dir.display(), inner.display());
        }
        Ok(Package::read(&self.dir, &Options::default())?)
    }
}
