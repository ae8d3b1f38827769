//! The built-in suites: each folder of `scenarios/` that holds a scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::folder::{BUILTIN, Files, Folder, is_support, yaml_stem};
use super::manifest::{Assembled, assemble};
use super::requirements::Standard;
use super::source::Source;

pub(crate) static SUITES: LazyLock<BTreeMap<String, Assembled>> = LazyLock::new(|| {
    let paths =
        BUILTIN.keys().filter_map(|name| name.strip_prefix("scenarios/")).filter(|path| yaml_stem(path).is_some());
    let mut names: BTreeSet<String> = paths.filter_map(|path| Some(path.rsplit_once('/')?.0.to_owned())).collect();
    names.retain(|name| !name.split('/').any(is_support));
    let open = |path: &Path| Ok(Folder::builtin(&path.to_string_lossy()));
    let suites = names.into_iter().map(|name| {
        let suite = assemble(Path::new(&name), Folder::builtin(&name), open);
        (name, suite.expect("`foga lint scenarios` checks the built-in manifests"))
    });
    suites.collect()
});

/// The `fragments/`, `requirements/` and `schemas/` that every suite may use.
pub(crate) static SHARED: LazyLock<Folder> = LazyLock::new(|| {
    let mut files = Files::new();
    for top in ["fragments", "requirements", "schemas"] {
        let folder = Folder::builtin(top);
        let sources = folder.loaded().filter(|(path, _)| yaml_stem(path).is_some() || path.ends_with(".json"));
        files.extend(sources.map(|(path, source)| (format!("{top}/{path}"), source.clone())));
    }
    files.into()
});

/// Today's requirements.
pub fn builtin_standards() -> &'static [Arc<Standard>] {
    static STANDARDS: LazyLock<Vec<Arc<Standard>>> = LazyLock::new(|| {
        let files = SHARED.loaded().filter(|(path, _)| path.starts_with("requirements/"));
        files
            .map(|(_, source)| Standard::parse(source).expect("`foga lint` checks the built-in requirements").into())
            .collect()
    });
    &STANDARDS
}

/// A file of some evidence. If it is today's built-in one, word for word, what has been made of that serves for it too.
pub fn recorded_source(name: &str, text: &str) -> Arc<Source> {
    BUILTIN.get(name).filter(|ours| ours.text == text).cloned().unwrap_or_else(|| Source::new(name, text))
}

pub fn builtin_suites() -> impl Iterator<Item = &'static str> {
    SUITES.keys().map(String::as_str)
}

/// Every built-in scenario, as its suite and its name.
pub fn builtin_scenarios() -> &'static [(String, String)] {
    static SCENARIOS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let named =
            SUITES.iter().flat_map(|(suite, it)| it.folder.scenarios().map(|name| (suite.clone(), name.to_owned())));
        named.collect()
    });
    &SCENARIOS
}

/// Whether `foga run` takes a built-in suite unasked.
pub fn is_default(suite: &str) -> bool {
    SUITES.get(suite).is_some_and(|suite| suite.is_default)
}

/// Every file that a run of a built-in suite may record, by the path that evidence gives it: the suite's own, those
/// that it includes, and the shared ones.
pub fn builtin_files(suite: &str) -> Option<Files> {
    let files = SHARED.loaded().chain(SUITES.get(suite)?.folder.loaded());
    Some(files.map(|(path, source)| (path.to_owned(), source.clone())).collect())
}
