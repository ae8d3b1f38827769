//! `foga.yaml`, as far as it can be read without the build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use alloy::primitives::Address;
use foga_chain::files::{self, FileError, MIB};
use foga_chain::world::{Build, Bundle, Compiled, Plan};

use super::fork::{self, Forked};
use crate::error::LoadError;
use crate::parse::recipes::FILL_IN;
use crate::source::{Problem, Problems, Source};
use crate::value::Value;
use crate::yaml::{self, Kind, Node};

const MAX_FILE: u64 = 8 * MIB;
/// The keys of an entry that say how to deploy.
const RECIPE: [&str; 4] = ["args", "proxy", "initialize", "deploy"];

#[derive(Default)]
pub(super) struct File {
    /// Its folder, which its paths start from.
    pub root: PathBuf,
    pub artifacts: Option<PathBuf>,
    /// By the name of the contract of ours whose place each takes.
    pub entries: BTreeMap<&'static str, Entry>,
    pub fragments: Option<PathBuf>,
    pub golden: Option<PathBuf>,
    pub fork: Forked,
}

pub(super) struct Entry {
    /// Its role, or the name of a library of ours.
    pub key: String,
    pub node: Node,
    /// It is deployed already.
    pub address: Option<Address>,
}

impl File {
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        Self::parse(&source(path)?, path.parent().unwrap_or(path))
    }

    pub fn parse(source: &Arc<Source>, root: &Path) -> Result<Self, LoadError> {
        let file = yaml::parse(source).map_err(Problems::from)?;
        let mut problems = Problems::default();
        let keys = [&["format", "artifacts", "contracts", "fragments", "golden"][..], &fork::KEYS].concat();
        problems.keep(file.only(&keys).and_then(Node::check_format));
        let fork = Forked::parse(&file, &mut problems);
        let mut path = |key| problems.keep(file.get(key)?.text()).map(|path| root.join(path));
        let (artifacts, fragments, golden) = (path("artifacts"), path("fragments"), path("golden"));
        let mut entries = BTreeMap::new();
        let listed =
            file.get("contracts").filter(|node| !node.is_null()).and_then(|node| problems.keep(node.entries()));
        for written in listed.unwrap_or_default() {
            let Some((ours, entry)) = problems.keep(entry(written)) else { continue };
            if let Some(earlier) = entries.insert(ours, entry) {
                problems.push(written.key_place.problem(format!("{} is filled twice", earlier.key)));
            }
        }
        Ok(problems.or(Self { root: root.to_owned(), artifacts, entries, fragments, golden, fork })?)
    }

    /// The file that says what each `ROLE=ADDRESS` does.
    pub fn of_addresses(pairs: &[String]) -> Result<Self, LoadError> {
        let mut text = "contracts:\n".to_owned();
        for pair in pairs {
            let invalid = || LoadError::Selection(format!("--at {pair}: expected ROLE=ADDRESS"));
            let (role, address) = pair.split_once('=').ok_or_else(invalid)?;
            let [role, address] = [role, address].map(|text| serde_json::Value::from(text.trim()));
            text += &format!("  {role}: {{ at: {address} }}\n");
        }
        Self::parse(&Source::new("--at", text), Path::new(""))
    }
}

pub(super) fn source(path: &Path) -> Result<Arc<Source>, FileError> {
    Ok(Source::new(path.to_string_lossy(), files::read_text(path, MAX_FILE)?.replace("\r\n", "\n")))
}

fn entry(yaml::Entry { key, key_place, value }: &yaml::Entry) -> Result<(&'static str, Entry), Problem> {
    let plan = Plan::builtin();
    let ours = Bundle::replaceable(key).ok_or_else(|| key_place.unknown("role", key, plan.roles.keys()))?.name.as_str();
    let key = if plan.roles.contains_key(&**key) { key } else { plan.role_of(ours).unwrap_or(ours) };
    let mut entry = Entry { key: key.to_owned(), node: value.clone(), address: None };
    if let Kind::Scalar { .. } = value.kind {
        return value.text().map(|_| (ours, entry));
    }
    if let Some(at) = value.only(&[&RECIPE[..], &["contract", "at"]].concat())?.get("at") {
        value.only(&["at"]).map_err(|_| at.place.problem("a contract that is deployed already takes no other key"))?;
        entry.address = Some(Value::from(at.text()?).address().map_err(|why| at.place.problem(why.0))?);
    } else if let Some(deploy) = value.get("deploy") {
        let alone = |_| deploy.place.problem("a fragment deploys it, so only `contract` goes with this");
        value.only(&["deploy", "contract"]).map_err(alone)?;
    } else {
        value.require("contract")?;
    }
    match plan.roles.get(key).filter(|role| !role.by_scenario) {
        None if entry.has_recipe() || entry.address.is_some() => {
            Err(key_place.problem("scenarios deploy this one as they do ours, so give only the contract's name"))
        }
        _ => Ok((ours, entry)),
    }
}

impl Entry {
    pub fn has_recipe(&self) -> bool {
        RECIPE.iter().any(|key| self.node.get(key).is_some())
    }

    /// The contract that it names, if it names one.
    pub fn compiled<'a>(&self, build: &'a Build) -> Result<Option<&'a Compiled>, Problems> {
        let is_name = matches!(self.node.kind, Kind::Scalar { .. });
        let Some(name) = self.node.get("contract").or(is_name.then_some(&self.node)) else { return Ok(None) };
        if name.text()? == FILL_IN {
            return Err(name.place.problem("this choice is still to be filled in").into());
        }
        let compiled = build.find(name.text()?).map_err(|why| name.place.problem(why))?;
        match compiled.has_code() {
            true => Ok(Some(compiled)),
            false => Err(name.place.problem("it has no code: it is an interface or abstract").into()),
        }
    }
}
