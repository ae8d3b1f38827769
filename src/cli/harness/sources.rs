//! The flags that say which scenarios and contracts are meant.

use std::path::{Path, PathBuf};

use foga_chain::files::FileError;
use foga_chain::world::Bundle;
use foga_harness::report::inert;
use foga_harness::runner::builtin_abis;
use foga_scenario::abi::{Abis, Reach};
use foga_scenario::exploration::Exploration;
use foga_scenario::project::{FILE_NAME, Given, Project};
use foga_scenario::{Folder, Loader, Selected, Selection, Suite, Within, select};

use super::choice::declares_theirs;

#[derive(clap::Args)]
pub struct Sources {
    /// A built-in suite or scenario, a folder or a file [default: the suites of foga.yaml's roles, or else all that need no outside node]
    #[arg(value_name = "SUITE|SUITE/SCENARIO|PATH")]
    pub targets: Vec<String>,
    /// The project file [default: foga.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Compiled contracts (Foundry's out/ or Hardhat's artifacts/) that stand in for ours
    #[arg(long, value_name = "DIR")]
    contracts: Option<PathBuf>,
    /// Put your contract NAME at a world key
    #[arg(long = "contract", value_name = "KEY=NAME")]
    keys: Vec<String>,
    /// Test the contract that is deployed at this address as ROLE; it needs --fork or --chain
    #[arg(long = "at", value_name = "ROLE=ADDRESS")]
    addresses: Vec<String>,
    /// Fragments that stand in for those of the same name
    #[arg(long, value_name = "DIR")]
    fragments: Option<PathBuf>,
}

pub struct Loaded {
    pub project: Project,
    pub abis: Abis,
    pub suites: Vec<Suite>,
    pub explorable: Explorable,
}

/// What it takes to load the explorations of those suites.
pub struct Explorable {
    selections: Vec<Selection>,
    fragments: Option<Folder>,
}

impl Explorable {
    /// Those of the suites that `wanted` accepts by name.
    pub fn load(&self, abis: &Abis, wanted: impl Fn(&str) -> bool) -> miette::Result<Vec<Exploration>> {
        let selections = self.selections.iter().filter(|selection| wanted(&selection.name));
        Ok(Loader::new(abis, self.fragments.clone()).explorations(selections)?)
    }

    /// As our contracts need them, with no fragment replaced.
    pub fn for_ours(&self) -> Self {
        Self { selections: self.selections.clone(), fragments: None }
    }
}

impl Sources {
    /// With `looks_for_file`, a project file in this folder applies unasked.
    pub fn load(&self, within: Within, looks_for_file: bool) -> miette::Result<Loaded> {
        self.load_for(self.open(looks_for_file)?.0, within, |_, _| true)
    }

    /// What a run takes: if a project file or `--at` says what is tested, and no target does, only the suites that
    /// declare those roles, which may be none. `start` is told of the project before any scenario is read.
    pub fn load_to_run(&self, looks_for_file: bool, start: impl FnOnce(&Project)) -> miette::Result<Loaded> {
        let (project, names_roles) = self.open(looks_for_file)?;
        start(&project);
        let takes_all = !names_roles || !self.targets.is_empty();
        self.load_for(project, Within::Defaults, |suite, bundle| takes_all || declares_theirs(suite, bundle))
    }

    /// The project, and whether a file or `--at` has named its roles.
    fn open(&self, looks_for_file: bool) -> miette::Result<(Project, bool)> {
        let beside = Some(Path::new(FILE_NAME)).filter(|file| looks_for_file && file.symlink_metadata().is_ok());
        let given = Given {
            file: self.project.as_deref().or(beside),
            artifacts: self.contracts.as_deref(),
            pairs: &self.keys,
            addresses: &self.addresses,
        };
        Ok((Project::open(&given, builtin_abis)?, given.file.is_some() || !self.addresses.is_empty()))
    }

    fn load_for(
        &self,
        project: Project,
        within: Within,
        is_wanted: impl Fn(&str, &Bundle) -> bool,
    ) -> miette::Result<Loaded> {
        let fragments = self.fragments.as_deref().or(project.fragments.as_deref());
        if let Some(folder) = fragments.filter(|folder| !folder.is_dir()) {
            return Err(FileError::new(folder, "no such folder").into());
        }
        let Selected { mut suites, mut left_out } = select(&self.targets, within)?;
        suites.retain(|suite| is_wanted(&suite.name, &project.bundle));
        let fragments = fragments.map(|folder| Folder::of_fragments(folder, &mut left_out)).transpose()?;
        left_out.iter().for_each(|line| eprintln!("warning: {}", inert(line)));
        let is_builtin = fragments.is_none() && suites.iter().all(|suite| suite.folder.is_loaded());
        let abis =
            builtin_abis().with_own(&project.bundle, if is_builtin { Reach::StandIns } else { Reach::Everything });
        let explorable = Explorable { selections: suites, fragments: fragments.clone() };
        let suites = Loader::new(&abis, fragments).load_all(&explorable.selections)?;
        Ok(Loaded { project, abis, suites, explorable })
    }
}
