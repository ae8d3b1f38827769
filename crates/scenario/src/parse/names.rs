//! Which names are in scope, so that a misspelt one is found before anything is sent.

use std::collections::HashMap;
use std::sync::Arc;

use foga_chain::world::ROLES;

use crate::abi::Abis;
use crate::source::{Place, Problem};
use crate::template::Template;

/// A name's fields, where they are known beforehand.
pub type Fields = Option<Arc<[String]>>;

const RUN: [&str; 9] = ["id", "seed", "chainId", "dev", "fork", "startBlock", "worldId", "means", "vars"];
const KEYWORDS: [&str; 7] = ["and", "or", "not", "in", "true", "false", "null"];

type Frame = HashMap<String, Fields>;

pub struct Known {
    names: Arc<Frame>,
    /// The frames around this one, the innermost last.
    outer: Vec<Arc<Frame>>,
    /// A step that would have bound some name has a problem of its own.
    incomplete: bool,
}

pub fn fields<S: ToString>(names: impl IntoIterator<Item = S>) -> Fields {
    Some(names.into_iter().map(|name| name.to_string()).collect())
}

impl Known {
    pub fn globals(abis: &Abis) -> Self {
        let roots = ROLES.iter().filter_map(|role| role.split('.').next());
        let open = roots.chain(["fixtures", "ZERO_ADDRESS", "ZERO_HASH", "MAX_UINT"]);
        let mut names: Frame = open.map(|name| (name.to_owned(), None)).collect();
        names.insert("run".into(), fields(RUN));
        names.insert("world".into(), fields(abis.contracts.keys().chain(abis.aliases.keys())));
        Self { names: Arc::new(names), outer: Vec::new(), incomplete: false }
    }

    /// A scope within this one. Drop it before binding here again, or the names are copied.
    pub fn nested(&self) -> Self {
        let outer = self.outer.iter().chain([&self.names]).cloned().collect();
        Self { names: Arc::default(), outer, incomplete: self.incomplete }
    }

    /// Only what was bound in this scope itself.
    pub fn detached(self) -> Self {
        Self { outer: Vec::new(), ..self }
    }

    pub fn inherit(&mut self, other: Option<&Self>) {
        self.incomplete |= other.is_none_or(|other| other.incomplete);
        Arc::make_mut(&mut self.names).extend(other.into_iter().flat_map(|other| Frame::clone(&other.names)));
    }

    fn frames(&self) -> impl Iterator<Item = &Arc<Frame>> {
        std::iter::once(&self.names).chain(self.outer.iter().rev())
    }

    fn get(&self, name: &str) -> Option<&Fields> {
        self.frames().find_map(|frame| frame.get(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn give_up(&mut self) {
        self.incomplete = true;
    }

    pub fn bind(&mut self, name: &str, place: &Place, fields: Fields) -> Result<(), Problem> {
        let is_word =
            name.chars().all(|c| c.is_alphanumeric() || c == '_') && name.starts_with(|c: char| !c.is_numeric());
        if !is_word || KEYWORDS.contains(&name) {
            let problem = place.problem(format!("an expression could not say `{name}`"));
            return Err(problem.with_help("a name has letters, digits and `_`, and starts with no digit"));
        }
        Arc::make_mut(&mut self.names).insert(name.to_owned(), fields);
        Ok(())
    }

    /// Checks a template's names. `more` are in scope too, and come first.
    pub fn check(&self, template: &Template, more: &[&str]) -> Result<(), Problem> {
        for (expr, place) in template.expressions() {
            for (name, field) in expr.free_names().into_iter().filter(|(name, _)| !more.contains(name)) {
                match (self.get(name), field) {
                    (None, _) if !self.incomplete => {
                        let known = self.frames().flat_map(|frame| frame.keys()).map(String::as_str);
                        return Err(place.unknown("variable", name, known.chain(more.iter().copied())));
                    }
                    (Some(Some(fields)), Some(field))
                        if !self.incomplete && !fields.iter().any(|known| known == field) =>
                    {
                        return Err(place.unknown(&format!("field of `{name}`,"), field, fields.iter()));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
