//! The user's contracts among the ABIs.

use std::collections::BTreeMap;
use std::sync::Arc;

use alloy::json_abi::JsonAbi;
use foga_chain::world::{Bundle, Compiled};

use super::lookup::Abis;

/// Goes before the name of a user's enum, if one of ours has that name and other members.
const APART: &str = "user_";

/// How much of a user's build the scenarios of a run may name. Evidence holds that much.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Built-in files can name only what stands in for ours.
    StandIns,
    Everything,
    /// And a stand-in's name means the user's contract.
    Recipes,
}

impl Abis {
    pub fn with_own(mut self, bundle: &Bundle, reach: Reach) -> Self {
        let replacements = bundle.replacements();
        let build = &replacements.build;
        let key_of = |it: &Compiled| match &it.artifact.name {
            name if Bundle::ours(name).is_none() => name.clone(),
            name if reach == Reach::Recipes && replacements.fillings.contains_key(name) => name.clone(),
            _ => it.qualified_name(),
        };
        let stand_ins =
            replacements.fillings.iter().filter_map(|(ours, it)| Some((ours, build.get(it.contract.as_ref()?)?)));
        self.own.stand_ins = stand_ins.clone().map(|(ours, compiled)| (ours.clone(), key_of(compiled))).collect();
        let taken = match reach {
            Reach::StandIns => build.with_libraries(stand_ins.map(|(_, compiled)| compiled)),
            _ => build.contracts().collect(),
        };
        let enums = if reach == Reach::StandIns { BTreeMap::new() } else { build.enums() };
        let clashes = Vec::from_iter(
            enums.keys().filter(|name| self.enums.get(*name).is_some_and(|ours| **ours != enums[*name])).cloned(),
        );
        for compiled in taken {
            self.contracts.insert(key_of(compiled), set_apart(&compiled.artifact.abi, &clashes));
            self.own.keys.insert(compiled.qualified_name(), key_of(compiled));
        }
        if reach != Reach::StandIns {
            let named = |name: String| if clashes.contains(&name) { format!("{APART}{name}") } else { name };
            self.own.enums = enums.into_iter().map(|(name, members)| (named(name), members.into())).collect();
            self.own.unusable = build.unusable().clone();
        }
        self
    }

    /// The ABI of the user's contract that stands in for this one of ours.
    pub fn stand_in(&self, key: &str) -> Option<&JsonAbi> {
        self.contracts.get(self.own.stand_ins.get(self.name_of(key))?).map(|abi| &**abi)
    }

    /// The `path:Name` of a contract of the user's that this name would mean, if one of ours did not have it too.
    pub fn hidden_by(&self, name: &str) -> Option<&str> {
        let is_hidden = |key: &&String| key.rsplit_once(':').is_some_and(|(_, own)| own == name);
        let is_ours = Bundle::ours(name).is_some() && !self.own.stand_ins.contains_key(name);
        self.own.keys.values().find(is_hidden).filter(|_| is_ours).map(String::as_str)
    }
}

fn set_apart(abi: &Arc<JsonAbi>, enums: &[String]) -> Arc<JsonAbi> {
    let renamed = |json: String, name: &String| {
        ["\"", "["]
            .iter()
            .fold(json, |json, end| json.replace(&format!("\"enum {name}{end}"), &format!("\"enum {APART}{name}{end}")))
    };
    let json = (!enums.is_empty()).then(|| enums.iter().fold(serde_json::json!(abi).to_string(), renamed));
    json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| abi.clone())
}
