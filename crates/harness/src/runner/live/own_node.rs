//! What a run needs of our own node. The harness does not link that, so the binary supplies it.

use std::path::{Path, PathBuf};

use foga_chain::files::FileError;
use foga_chain::standards::package::Package;
use foga_chain::world::World;
use futures::future::BoxFuture;
use serde_json::Value;

use super::RequestError;

pub trait OwnNode: Send + Sync {
    /// The package of a built-in skill.
    fn skill(&self, name: &str) -> Result<Package, RequestError>;

    /// The package of one of the skills that the user brought.
    fn own_skill(&self, name: &str) -> Result<Package, RequestError>;

    /// Writes every package, the user's and the built-in ones, into `folder`.
    fn install_skills(&self, folder: &Path) -> Result<(), FileError>;

    /// Gives the answer's text.
    fn run_skill<'a>(&'a self, run: SkillRun<'a>) -> BoxFuture<'a, Result<String, RequestError>>;

    /// The name that the command line has for a capability.
    fn capability(&self, name: &str) -> Option<&'static str>;

    /// Gives the cell of this configuration an empty store, unless it has one.
    fn provide_store(&self, config: &Path) -> Result<(), String>;

    /// What a cell would touch under this configuration, or why it is none.
    fn reach(&self, config: &Value) -> Result<Reach, String>;
}

pub struct SkillRun<'a> {
    pub skill: &'a str,
    pub package: &'a Package,
    pub input: &'a Value,
    pub world: &'a World,
    pub rpc: &'a str,
}

/// The files and servers that a cell's configuration names, defaults included.
pub struct Reach {
    pub paths: Vec<PathBuf>,
    pub names_rpc: bool,
    pub public_url: Option<String>,
    pub listen: String,
}
