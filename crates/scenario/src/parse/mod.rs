//! Loading a suite: its scenarios here, and their parts in the modules below.

mod actions;
mod checks;
mod explorations;
mod fragments;
mod interfaces;
mod names;
mod parser;
pub(crate) mod recipes;
mod schemas;
mod steps;
#[cfg(test)]
mod tests;
mod tools;

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::abi::Abis;
use super::builtin::{SHARED, builtin_standards};
use super::error::LoadError;
use super::folder::{Files, Folder, yaml_stem};
use super::requirements::{Requirements, Standard};
use super::select::Selection;
use super::source::{Problem, Problems, Source};
use super::step::{Scenario, Step, Suite};
use super::yaml::{self, Node};
use names::Known;
use parser::Parser;
pub use steps::slug;

/// The most steps that a scenario may have with every fragment written out.
const MAX_STEPS: usize = 200_000;

pub struct Loader<'a> {
    abis: &'a Abis,
    /// Searched for a fragment before the suite's own.
    replacements: Option<Folder>,
    /// `fragments/` and `requirements/` that every suite may use.
    shared: Folder,
    /// The requirements files that are not built in, by name.
    standards: Mutex<HashMap<String, Arc<Standard>>>,
    is_recording: bool,
}

impl<'a> Loader<'a> {
    pub fn new(abis: &'a Abis, replacements: Option<Folder>) -> Self {
        Self { abis, replacements, shared: SHARED.clone(), standards: Mutex::default(), is_recording: false }
    }

    /// For recorded suites, which bring every file that they use.
    pub fn without_builtins(abis: &'a Abis) -> Self {
        Self { abis, replacements: None, shared: Folder::default(), standards: Mutex::default(), is_recording: true }
    }

    /// Loads each suite, and reports the problems of all of them at once.
    pub fn load_all(&self, selections: &[Selection]) -> Result<Vec<Suite>, LoadError> {
        let (mut suites, mut problems) = (Vec::new(), Problems::default());
        for loaded in selections.par_iter().map(|selection| self.load(selection)).collect::<Vec<_>>() {
            match loaded {
                Ok(suite) => suites.push(suite),
                Err(LoadError::Problems(found)) => found.all.into_iter().for_each(|problem| problems.push(problem)),
                Err(other) => return Err(other),
            }
        }
        Ok(problems.or(suites)?)
    }

    pub fn load(&self, selection: &Selection) -> Result<Suite, LoadError> {
        let mut parser = self.parser(&selection.folder)?;
        let mut exported = BTreeMap::new();
        let mut scenarios = Vec::new();
        for (name, (file, needs)) in parser.documents(&selection.only)? {
            let parsed = parser.scenario(name, &file, needs, &mut exported);
            scenarios.extend(parser.problems.keep(parsed));
        }
        let Parser { requirements, files, problems, .. } = parser;
        let is_on_disk = !selection.folder.is_loaded();
        let builtin = !is_on_disk && self.replacements.is_none();
        let whole = selection.only.is_empty();
        Ok(problems.or(Suite {
            name: selection.name.clone(),
            builtin,
            is_on_disk,
            whole,
            scenarios,
            requirements,
            files,
        })?)
    }

    /// A parser for the files of a suite, which has read its requirements and fixtures.
    fn parser<'s>(&'s self, folder: &'s Folder) -> Result<Parser<'s>, LoadError> {
        let (mut files, mut problems) = (Files::new(), Problems::default());
        let requirements = self.requirements_of(folder, &mut files, &mut problems)?;
        for path in folder.list("fixtures/") {
            files.insert(path.to_owned(), folder.read(path)?);
        }
        Ok(Parser {
            abis: self.abis,
            is_recording: self.is_recording,
            searched: self.replacements.iter().chain([folder, &self.shared]).collect(),
            folder,
            requirements,
            files,
            fragments: HashMap::new(),
            schemas: HashMap::new(),
            using: Vec::new(),
            problems,
        })
    }

    fn requirements_of(
        &self,
        own: &Folder,
        files: &mut Files,
        problems: &mut Problems,
    ) -> Result<Requirements, LoadError> {
        let mut sources: Vec<Arc<Source>> = Vec::new();
        for folder in [&self.shared, own] {
            for path in folder.list("requirements/").filter(|path| yaml_stem(path).is_some()) {
                let (source, mut key) = (folder.read(path)?, path.to_owned());
                while files.contains_key(&key) {
                    key.insert_str("requirements/".len(), "own-");
                }
                files.insert(key, source.clone());
                sources.push(source);
            }
        }
        let mut requirements = Requirements::default();
        for source in sources {
            problems.keep(self.standard(&source).and_then(|standard| requirements.add(standard)));
        }
        Ok(requirements)
    }

    fn standard(&self, source: &Arc<Source>) -> Result<Arc<Standard>, Problem> {
        if let Some(ours) = builtin_standards().iter().find(|ours| source.is_builtin && ours.file == source.name) {
            return Ok(ours.clone());
        }
        match self.standards.lock().unwrap_or_else(PoisonError::into_inner).entry(source.name.clone()) {
            Entry::Occupied(known) => Ok(known.get().clone()),
            Entry::Vacant(place) => Ok(place.insert(Standard::parse(source)?.into()).clone()),
        }
    }
}

/// A scenario's YAML, and the scenarios that it names under `needs`.
type Document = (Node, Vec<String>);

impl Parser<'_> {
    /// The selected scenarios and all that they need, in file order.
    fn documents(&mut self, only: &[String]) -> Result<BTreeMap<String, Document>, LoadError> {
        let names: BTreeSet<String> = self.folder.scenarios().map(str::to_owned).collect();
        let mut wanted: Vec<String> = if only.is_empty() { names.iter().cloned().collect() } else { only.to_vec() };
        let mut documents = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            let path = self.folder.find(&name)?.filter(|_| names.contains(&name));
            let path = path.ok_or_else(|| LoadError::Selection(format!("no scenario is named `{name}`")))?;
            if self.files.contains_key(path) {
                continue;
            }
            let source = self.folder.read(path)?;
            self.files.insert(path.to_owned(), source.clone());
            let Some(file) = self.problems.keep(yaml::parse(&source)) else { continue };
            let Some(needs) = self.problems.keep(needs(&name, &file, &names)) else { continue };
            wanted.extend(needs.iter().cloned());
            documents.insert(name, (file, needs));
        }
        Ok(documents)
    }

    fn scenario(
        &mut self,
        name: String,
        file: &Node,
        direct: Vec<String>,
        exported: &mut BTreeMap<String, (Known, Vec<String>)>,
    ) -> Result<Scenario, Problem> {
        file.only(&["format", "title", "needs", "requires", "vars", "steps", "finally"])?;
        file.check_format()?;
        let indirect = direct.iter().filter_map(|need| exported.get(need)).flat_map(|(_, needs)| needs);
        let needs: Vec<String> = indirect.chain(&direct).cloned().collect::<BTreeSet<_>>().into_iter().collect();
        let mut known = Known::globals(self.abis);
        needs.iter().for_each(|need| known.inherit(exported.get(need).map(|(known, _)| known)));

        let before = self.problems.all.len();
        let mut steps = Vec::new();
        if let Some(vars) = file.get("vars").filter(|vars| !vars.is_null()) {
            let parsed = self.vars(vars, &mut known);
            steps.extend(self.problems.keep(parsed));
        }
        steps.extend(self.steps(file.require("steps")?.list()?, &mut known));
        let finally = self.steps(file.get("finally").map_or(Ok(&[][..]), Node::list)?, &mut known);
        exported.insert(name.clone(), (known, needs.clone()));

        let title = file.require("title")?;
        let scenario =
            Scenario { name, title: title.text()?.to_owned(), needs, requires: steps::means(file)?, steps, finally };
        if scenario.steps.iter().chain(&scenario.finally).map(Step::size).fold(0, usize::saturating_add) > MAX_STEPS {
            return Err(title.place.problem(format!("its fragments expand to more than {MAX_STEPS} steps")));
        }
        if self.problems.all.len() == before
            && !self.fragments.values().any(Option::is_none)
            && scenario.rows().is_empty()
        {
            let problem = title.place.problem("this scenario asserts nothing");
            return Err(problem.with_help("give a step `expect`, `returns`, `emits` or `reverts`"));
        }
        Ok(scenario)
    }
}

/// A scenario can need only earlier ones, which also rules out a cycle.
fn needs(name: &str, file: &Node, names: &BTreeSet<String>) -> Result<Vec<String>, Problem> {
    let needs = file.get("needs").map_or(&[][..], Node::one_or_more).iter().map(|node| match node.text()? {
        need if !names.contains(need) => Err(node.place.unknown("scenario", need, names)),
        need if need >= name => {
            let problem =
                node.place.problem(format!("`{need}` does not run before `{name}`: a cycle, or the wrong order"));
            Err(problem.with_help("scenarios run in the order of their names, and each can need only earlier ones"))
        }
        need => Ok(need.to_owned()),
    });
    needs.collect()
}
