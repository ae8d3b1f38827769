//! Our node, as the harness asks for it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foga_chain::files::FileError;
use foga_chain::standards::package::Package;
use foga_harness::runner::{OwnNode, Reach, RequestError, SkillRun};
use foga_node::Catalog;
use foga_node::config::{Config, ConfigFile};
use foga_node::skills::{self, Endpoint, Run, SkillError};
use foga_node::store::Store;
use futures::future::BoxFuture;
use serde_json::Value;

#[derive(Default)]
pub struct Ours {
    /// The user's packages, by name.
    skills: BTreeMap<String, Package>,
}

impl Ours {
    /// With each package in a folder such as a cell's `skills.dir`.
    pub fn with_skills(folder: &Path) -> Result<Self, FileError> {
        Ok(Self { skills: skills::read_all(folder)? })
    }
}

impl OwnNode for Ours {
    fn skill(&self, name: &str) -> Result<Package, RequestError> {
        skills::builtin(name).map_err(fault)
    }

    fn own_skill(&self, name: &str) -> Result<Package, RequestError> {
        let absent =
            || RequestError::Refused(format!("there is no skill {name:?}: give --skills the folder that has it"));
        self.skills.get(name).cloned().ok_or_else(absent)
    }

    fn install_skills(&self, folder: &Path) -> Result<(), FileError> {
        for (name, package) in &self.skills {
            skills::install_files(folder, name, &package.files)?;
        }
        skills::install(folder)
    }

    fn run_skill<'a>(&'a self, run: SkillRun<'a>) -> BoxFuture<'a, Result<String, RequestError>> {
        Box::pin(async move {
            let SkillRun { skill, package, input, world, rpc } = run;
            let run = Run {
                skill,
                package,
                input,
                endpoint: Some(Endpoint { world, rpc }),
                input_dir: None,
                timeout: skills::PATIENCE,
            };
            Ok(run.execute_own().await.map_err(fault)?.text)
        })
    }

    fn capability(&self, name: &str) -> Option<&'static str> {
        Catalog::find(name).map(|capability| capability.name)
    }

    fn provide_store(&self, config: &Path) -> Result<(), String> {
        let file = ConfigFile::load(config).map_err(|error| error.to_string())?;
        Store::open(&file.resolve(&file.config.store)).map(drop).map_err(|error| error.to_string())
    }

    fn reach(&self, config: &Value) -> Result<Reach, String> {
        let config: Config = foga_chain::json::read(config)?;
        let (http, skills) = (config.runtime.http, config.skills);
        let folders = [config.world, config.store, skills.dir, skills.input_dir, http.documents_dir];
        let packages = skills.held.into_keys().chain(skills.offered).map(PathBuf::from);
        Ok(Reach {
            paths: folders.into_iter().chain(packages).collect(),
            names_rpc: config.rpc.is_some(),
            public_url: http.public_url.map(|url| url.as_str().to_owned()),
            listen: http.listen,
        })
    }
}

fn fault(error: SkillError) -> RequestError {
    match error {
        SkillError::Unfinished(_) | SkillError::Pruned => RequestError::Unobserved(error.to_string()),
        other => RequestError::Refused(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_configuration_stays_in_the_folder_and_off_the_network() {
        let role = format!("0x{}", "11".repeat(20));
        let with = |key: &str, value| {
            let mut config = json!({
                "schema": "foga.cell-config/1", "name": "D", "world": "world.json", "store": "cell.db",
                "identity": { "owner": role, "operator": role, "guardian": role }, "presence": { "name": "D" },
            });
            config[key] = value;
            Ours::default().reach(&config).unwrap().check(Some("http://127.0.0.1:1")).is_ok()
        };
        assert!(with("runtime", json!({ "http": { "publicUrl": "http://127.0.0.1:1" } })));
        for (key, value) in [
            ("world", json!("/w.json")),
            ("store", json!("../s.db")),
            ("rpc", json!("http://localhost")),
            ("skills", json!({ "dir": "/" })),
            ("skills", json!({ "inputDir": ".." })),
            ("skills", json!({ "held": { "../..": { "tokenId": "1" } } })),
            ("runtime", json!({ "http": { "documentsDir": "/d" } })),
            ("runtime", json!({ "http": { "listen": "0.0.0.0:80" } })),
            ("runtime", json!({ "http": { "publicUrl": "http://127.0.0.1:2" } })),
        ] {
            assert!(!with(key, value.clone()), "{key}: {value}");
        }
    }
}
