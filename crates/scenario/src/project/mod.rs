//! A user's project: which of their contracts fills which role, and how each is deployed. Start at [`Project::open`].
//!
//! `file` reads `foga.yaml`. `draft` writes one from a build, for `foga init` and for a run that has none; `matching`
//! and `arguments` make its choices. `recipe` holds an entry against the contract that it names.

mod arguments;
mod draft;
mod file;
mod fork;
mod matching;
mod recipe;
mod schema;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use foga_chain::world::{Build, Bundle, Filling, Replacements};

use crate::abi::{Abis, Reach};
use crate::error::LoadError;
pub use crate::parse::recipes::{ADDRESS, ARGUMENTS, FILL_IN, INITIAL};
use crate::source::Source;
use crate::step::Suite;
pub use draft::Draft;
use file::File;
pub use fork::Forked;
pub use recipe::Recipe;
pub use schema::json_schema;

pub const FILE_NAME: &str = "foga.yaml";

/// What a command line says of a project.
#[derive(Default)]
pub struct Given<'a> {
    pub file: Option<&'a Path>,
    pub artifacts: Option<&'a Path>,
    /// Each `KEY=NAME`.
    pub pairs: &'a [String],
    /// Each `ROLE=ADDRESS`.
    pub addresses: &'a [String],
}

#[derive(Default)]
pub struct Project {
    pub bundle: Bundle,
    /// By the name of the contract of ours whose place each takes.
    pub recipes: BTreeMap<String, Recipe>,
    /// The ABIs as recipes name them.
    pub abis: Abis,
    pub fragments: Option<PathBuf>,
    pub golden: Option<PathBuf>,
    pub fork: Forked,
    /// What the user may expect to be tested, and will not be.
    pub notes: Vec<String>,
}

impl Project {
    /// `ours` gives the built-in ABIs.
    pub fn open(given: &Given<'_>, ours: impl FnOnce() -> Abis) -> Result<Self, LoadError> {
        let mut file = given.file.map(File::read).transpose()?.unwrap_or_default();
        let deployed = File::of_addresses(given.addresses)?.entries;
        file.entries.retain(|ours, _| !deployed.contains_key(ours));
        let names_a_contract = !given.pairs.is_empty() || file.entries.values().any(|entry| entry.address.is_none());
        let folder = match given.artifacts.or(file.artifacts.as_deref()) {
            None if names_a_contract => Some(file.root.join(Build::folder_of(&file.root.join("."))?)),
            stated => stated.map(Path::to_owned),
        };
        let build = folder.as_deref().map(Build::read).transpose()?.unwrap_or_default();
        let mut notes = Vec::new();
        if given.file.is_none() || !given.pairs.is_empty() {
            let draft = Draft::of(&build, given.pairs, given.file.is_none())?;
            notes = draft.shortfalls()?;
            file.entries.extend(File::parse(&Source::new("--contracts", draft.settled()), Path::new(""))?.entries);
        }
        file.entries.extend(deployed);

        let mut replacements = Replacements { build, ..Replacements::default() };
        for (ours, entry) in &file.entries {
            let contract = entry.compiled(&replacements.build)?.map(|compiled| compiled.artifact.name.clone());
            replacements.attached.extend(entry.address.map(|address| (entry.key.clone(), address)));
            if entry.address.is_none() {
                replacements.fillings.insert((*ours).to_owned(), Filling { contract, has_recipe: entry.has_recipe() });
            }
        }
        let bundle = Bundle::builtin().with(replacements);
        let with_recipes = Vec::from_iter(file.entries.iter().filter(|(_, entry)| entry.has_recipe()));
        let abis = if with_recipes.is_empty() { Abis::default() } else { ours().with_own(&bundle, Reach::Recipes) };
        let recipe =
            |(ours, entry): (&&str, _)| Ok(((*ours).to_owned(), Recipe::of(ours, entry, &file.root, &bundle, &abis)?));
        let recipes = with_recipes.into_iter().map(recipe).collect::<Result<_, LoadError>>()?;
        Ok(Self { bundle, recipes, abis, fragments: file.fragments, golden: file.golden, fork: file.fork, notes })
    }

    /// Refuses a build that is older than its sources, as far as these suites would deploy from it. Gives what else the
    /// user should know of that part.
    pub fn check<'a>(&'a self, suites: impl IntoIterator<Item = &'a Suite>) -> Result<Vec<String>, LoadError> {
        let (Replacements { build, fillings, .. }, in_recipe) =
            (self.bundle.replacements(), self.bundle.clone().in_recipe());
        let by_steps = suites.into_iter().flat_map(Suite::deployed).filter_map(|name| self.bundle.code(name));
        let by_recipes =
            self.recipes.values().flat_map(|it| it.suite.deployed()).filter_map(|name| in_recipe.code(name));
        let stand_ins = fillings.keys().filter_map(|name| self.bundle.stand_in(name));
        let theirs = by_steps.chain(by_recipes).chain(stand_ins).filter(|code| !code.is_ours);
        let used = build.with_libraries(theirs.filter_map(|code| build.get(&code.artifact.name)));
        let notes = used.into_iter().map(|compiled| build.check(compiled)).collect::<Result<Vec<_>, _>>();
        Ok(notes.map_err(LoadError::Selection)?.concat())
    }
}
