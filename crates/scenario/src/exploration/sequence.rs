//! A sequence of actions: all it takes, beside the exploration, to play it again or to write its scenario.

use std::collections::BTreeMap;
use std::path::Path;

use alloy::primitives::Bytes;
use serde::{Deserialize, Serialize};

use super::{Difference, Draw, Exploration, SCENARIO};
use crate::abi::Abis;
use crate::builtin::SUITES;
use crate::error::LoadError;
use crate::folder::Files;
use crate::parse::Loader;
use crate::select::Selection;
use crate::source::Source;
use crate::step::Suite;
use crate::template::{Shape, Template, TemplateError};
use crate::value::{Value, ValueError};

const FIXTURE: &str = "fixtures/sequence.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sequence {
    pub exploration: String,
    pub turns: Vec<Turn>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// Its position among the exploration's.
    pub action: usize,
    /// One for each of its draws.
    pub picks: Vec<Pick>,
}

/// A position is kept and not the item, so that it still means something once earlier turns are taken away.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Pick {
    /// It counts round the list.
    Position(usize),
    Encoded(Bytes),
}

impl Pick {
    /// The value for a draw, which `from` is written for. A position is brought within its list; an empty list gives none.
    pub fn value(
        &mut self,
        draw: &Draw,
        from: &Template,
        abis: &Abis,
        evaluate: impl Fn(&Template) -> Result<Value, TemplateError>,
    ) -> Result<Option<Value>, TemplateError> {
        match (self, draw, &from.shape) {
            (Self::Position(at), Draw::Item, Shape::List(items)) => {
                *at %= items.len();
                evaluate(&items[*at]).map(Some)
            }
            (Self::Position(at), Draw::Item, _) => {
                let list = evaluate(from)?;
                let items = list.items().map_err(|why| from.fault(why))?;
                *at = at.checked_rem(items.len()).unwrap_or_default();
                Ok(items.get(*at).cloned())
            }
            (Self::Encoded(data), Draw::Typed(param), _) => {
                abis.outputs(std::slice::from_ref(param), data).map(Some).map_err(|why| from.fault(why))
            }
            _ => Err(from.fault(ValueError("that is not how this is drawn".into()))),
        }
    }
}

impl Exploration {
    /// The files of a suite that plays a sequence, by their paths in it. They need nothing but what is built in.
    pub fn counterexample(
        &self,
        sequence: &Sequence,
        difference: Option<&Difference>,
        abis: &Abis,
    ) -> Option<BTreeMap<String, String>> {
        let is_shared = |path: &str, source: &Source| source.is_builtin && source.name == format!("scenarios/{path}");
        let used = self.suite.files.iter().filter(|(path, source)| !is_shared(path, source));
        let mut files = BTreeMap::from_iter(used.map(|(path, source)| (path.clone(), source.text.clone())));
        files.insert(format!("{SCENARIO}.yaml"), self.scenario(&sequence.turns, difference, abis)?);
        files.insert(FIXTURE.to_owned(), serde_json::to_string(sequence).ok()? + "\n");
        Some(files)
    }

    /// Loads those files as if from `folder`.
    pub fn load(&self, files: &BTreeMap<String, String>, folder: &Path, abis: &Abis) -> Result<Suite, LoadError> {
        let named =
            |(path, text): (&String, &String)| (path.clone(), Source::new(folder.join(path).to_string_lossy(), text));
        let folder = Files::from_iter(files.iter().map(named)).into();
        let selection = Selection { name: self.suite.name.clone(), folder, only: Vec::new() };
        Ok(Suite { builtin: false, is_on_disk: true, ..Loader::new(abis, None).load(&selection)? })
    }
}

impl Suite {
    /// If its scenario is, to the letter, a sequence of a built-in exploration: the suite which that belongs to.
    pub fn counterexample_of(&self, abis: impl FnOnce() -> Abis) -> Option<&'static str> {
        let sequence: Sequence = serde_json::from_str(&self.files.get(FIXTURE)?.text).ok()?;
        let (name, suite) = SUITES.get_key_value(sequence.exploration.rsplit_once('/')?.0)?;
        let (abis, selection) =
            (abis(), Selection { name: name.clone(), folder: suite.folder.clone(), only: Vec::new() });
        let explorations = Loader::new(&abis, None).explorations([&selection]).ok()?;
        let exploration = explorations.iter().find(|exploration| exploration.name == sequence.exploration)?;
        let scenario = exploration.scenario(&sequence.turns, None, &abis)?;
        (self.scenarios.len() == 1 && self.files.get(&format!("{SCENARIO}.yaml"))?.text == scenario).then_some(name)
    }
}
