//! From the names and paths on a command line to suites.

use std::path::Path;

use foga_chain::files::FileError;

use super::builtin::{SUITES, builtin_scenarios};
use super::error::LoadError;
use super::exploration;
use super::folder::{Folder, is_support, scenario_name, walk};
use super::manifest::{Assembled, MANIFEST, assemble};
use super::source::nearest;

/// A suite to load, or a part of it.
#[derive(Clone, Debug)]
pub struct Selection {
    pub name: String,
    pub folder: Folder,
    /// Scenario names; none means all.
    pub only: Vec<String>,
}

/// Which of the suites inside a named folder are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    All,
    /// Not those whose manifest says `default: false`.
    Defaults,
}

#[derive(Default)]
pub struct Selected {
    pub suites: Vec<Selection>,
    /// A line for each thing in the user's folders that they may expect to run, and that will not.
    pub left_out: Vec<String>,
}

/// Resolves each `SUITE`, `SUITE/SCENARIO` or path; none means the built-in suites. A built-in name wins over a folder,
/// which `./NAME` then reaches.
pub fn select(targets: &[String], within: Within) -> Result<Selected, LoadError> {
    let mut selected = Selected::default();
    if targets.is_empty() {
        let wanted = SUITES.iter().filter(|(_, suite)| within.takes(suite));
        selected.suites.extend(wanted.map(|(name, suite)| whole(name, suite.folder.clone())));
    }
    for target in targets {
        for selection in resolve(target, within, &mut selected.left_out)? {
            match selected.suites.iter_mut().find(|known| known.name == selection.name) {
                None => selected.suites.push(selection),
                Some(known) => merge(known, selection)?,
            }
        }
    }
    Ok(selected)
}

impl Within {
    fn takes(self, suite: &Assembled) -> bool {
        self == Self::All || suite.is_default
    }
}

fn whole(name: &str, folder: Folder) -> Selection {
    Selection { name: name.to_owned(), folder, only: Vec::new() }
}

fn merge(known: &mut Selection, more: Selection) -> Result<(), LoadError> {
    if !known.folder.is_same(&more.folder) {
        return Err(LoadError::Selection(format!("two different suites are named `{}`", more.name)));
    }
    if more.only.is_empty() || known.only.is_empty() {
        known.only.clear()
    } else {
        known.only.extend(more.only)
    }
    Ok(())
}

fn resolve(target: &str, within: Within, left_out: &mut Vec<String>) -> Result<Vec<Selection>, LoadError> {
    let inside = format!("{target}/");
    let below =
        SUITES.iter().filter(|(name, suite)| *name == target || name.starts_with(&inside) && within.takes(suite));
    let selections: Vec<Selection> = below.map(|(name, suite)| whole(name, suite.folder.clone())).collect();
    if !selections.is_empty() {
        return Ok(selections);
    }
    let scenarios = builtin_scenarios();
    let full = |(suite, name): &(String, String)| format!("{suite}/{name}");
    if let Some((suite, name)) = scenarios.iter().find(|scenario| full(scenario) == target) {
        return Ok(vec![Selection { only: vec![name.clone()], ..whole(suite, SUITES[suite].folder.clone()) }]);
    }
    let path = Path::new(target);
    if path.is_dir() {
        return suites_below(path, within, left_out);
    }
    if path.exists() {
        return lone_file(path).map(|selection| vec![selection]);
    }
    let near = nearest(target, SUITES.keys().cloned().chain(scenarios.iter().map(full)));
    let hint =
        near.map_or_else(|| "`foga list` shows the built-in ones".to_owned(), |near| format!("did you mean `{near}`?"));
    Err(LoadError::Selection(format!("no suite, scenario or file is named `{target}`; {hint}")))
}

fn folder_name(folder: &Path) -> Result<String, FileError> {
    let real = folder.canonicalize().map_err(|error| FileError::new(folder, error))?;
    Ok(real.file_name().map_or_else(|| "root".to_owned(), |name| name.to_string_lossy().into_owned()))
}

fn on_disk(path: &Path, left_out: &mut Vec<String>) -> Result<Assembled, LoadError> {
    assemble(path, Folder::of_suite(path, left_out)?, |other| Folder::of_suite(other, &mut Vec::new()))
}

/// A scenario; or a manifest, which stands for its suite.
fn lone_file(path: &Path) -> Result<Selection, LoadError> {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let name = scenario_name(&file).ok_or_else(|| FileError::new(path, "a scenario's name ends in .yaml or .yml"))?;
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if folder_name(folder).is_ok_and(|name| name.eq_ignore_ascii_case(exploration::FOLDER.trim_end_matches('/'))) {
        return Err(FileError::new(path, "name the suite: the folder that holds explorations/").into());
    }
    let only = Vec::from_iter((name != MANIFEST).then(|| name.to_owned()));
    let suite = on_disk(folder, &mut Vec::new())?;
    if suite.folder.scenarios().next().is_none() {
        return Err(FileError::new(folder, "no .yaml scenario is in it").into());
    }
    Ok(Selection { name: folder_name(folder)?, folder: suite.folder, only })
}

fn suites_below(root: &Path, within: Within, left_out: &mut Vec<String>) -> Result<Vec<Selection>, LoadError> {
    let is_suite = |path: &Path| !is_support(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut selections = Vec::new();
    for path in walk(root, is_suite)?.into_iter().filter(|path| path.is_dir()) {
        let suite = on_disk(&path, left_out)?;
        if path != root && !within.takes(&suite) {
            left_out.push(format!("{} is left out: its manifest says that it runs only when named", path.display()));
        } else if suite.folder.is_suite() {
            let parts = path.strip_prefix(root).unwrap_or(&path).iter().map(|part| part.to_string_lossy().into_owned());
            let name = std::iter::once(folder_name(root)?).chain(parts).collect::<Vec<_>>().join("/");
            selections.push(whole(&name, suite.folder));
        }
    }
    if selections.is_empty() {
        let why = std::iter::once("no .yaml scenario to run is in it").chain(left_out.iter().map(String::as_str));
        return Err(FileError::new(root, why.collect::<Vec<_>>().join("; ")).into());
    }
    Ok(selections)
}
