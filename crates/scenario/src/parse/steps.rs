//! A list of steps, and a step's modifiers.

use std::collections::{HashMap, HashSet};

use super::Parser;
use super::names::{Known, fields};
use crate::source::Problem;
use crate::step::{Action, Step};
use crate::template::Template;
use crate::verbs::{self, MODIFIERS, Means, Verb};
use crate::yaml::{Entry, Node};

/// A name as it appears in a row's id: its words in lower case, joined by hyphens.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
}

pub fn means(node: &Node) -> Result<Vec<&'static Means>, Problem> {
    let wanted = node.get("requires").map_or(&[][..], Node::one_or_more).iter().map(|node| {
        let name = node.text()?;
        let found = verbs::means().find(|means| means.name == name);
        found.ok_or_else(|| node.place.unknown("means", name, verbs::means().map(|means| means.name)))
    });
    wanted.collect()
}

impl Parser<'_> {
    pub(super) fn steps(&mut self, nodes: &[Node], known: &mut Known) -> Vec<Step> {
        let mut siblings = Siblings::default();
        let mut steps = Vec::new();
        for node in nodes {
            steps.extend(self.sibling(node, known, &mut siblings));
        }
        steps
    }

    /// Steps that cannot see each other's names.
    pub(super) fn branches(&mut self, nodes: &[Node], known: &mut Known) -> Vec<Step> {
        let mut siblings = Siblings::default();
        let (mut steps, mut bound) = (Vec::new(), Vec::new());
        for node in nodes {
            let mut own = known.nested();
            steps.extend(self.sibling(node, &mut own, &mut siblings));
            bound.push(own.detached());
        }
        bound.iter().for_each(|own| known.inherit(Some(own)));
        steps
    }

    fn sibling(&mut self, node: &Node, known: &mut Known, siblings: &mut Siblings) -> Option<Step> {
        if self.problems.is_full() {
            return None;
        }
        let parsed = self.step(node, known).and_then(|step| siblings.admit(step, node));
        if parsed.is_err() && ["id", "let", "steps", "parallel"].iter().any(|key| node.get(key).is_some()) {
            known.give_up();
        }
        self.problems.keep(parsed)
    }

    /// A scenario's `vars`, as the step that they are.
    pub(super) fn vars(&mut self, vars: &Node, known: &mut Known) -> Result<Step, Problem> {
        let names = self.names(vars, known).inspect_err(|_| known.give_up())?;
        Ok(Step { action: Action::Let, inputs: vec![("let", names)], key: "(vars)".into(), ..blank("vars", vars) })
    }

    fn step(&mut self, node: &Node, outer: &mut Known) -> Result<Step, Problem> {
        let verb = verb_of(node)?;
        let id = node.get("id").map(Node::text).transpose()?;
        let written = verb.map(|(verb, entry)| format!("{} {}", verb.name, entry.value.text().unwrap_or_default()));
        let name = node.get("name").map(Node::text).transpose()?.or(id).or(written.as_deref()).unwrap_or("expect");
        let mut step = Step { id: id.map(str::to_owned), requires: means(node)?, ..blank(name.trim(), node) };
        step.proves = self.proves(node)?;
        step.each = node.get("each").map(Template::parse).transpose()?;

        let mut repeated = None;
        if let Some(each) = &step.each {
            outer.check(each, &[])?;
            let inner = repeated.insert(outer.nested());
            ["item", "key"].iter().try_for_each(|name| inner.bind(name, &each.place, None))?;
        }
        let known = repeated.as_mut().unwrap_or(outer);
        step.when = node.get("when").map(Template::expression).transpose()?;
        step.skip = node.get("skip").map(Template::expression).transpose()?;
        step.unknown = node.get("unknown").map(Template::expression).transpose()?;
        step.timeout = node.get("timeout").map(Template::parse).transpose()?;
        [&step.when, &step.skip, &step.unknown, &step.timeout]
            .into_iter()
            .flatten()
            .try_for_each(|template| known.check(template, &[]))?;
        if let Some((verb, entry)) = verb {
            step.head = entry.value.first_line();
            self.action(&mut step, verb, &entry.value, node, known)?;
        }
        let mut yields: Vec<String> = match &step.action {
            Action::Use(fragment) => {
                fragment.outputs.iter().flat_map(Template::fields).map(|(key, _)| key.clone()).collect()
            }
            _ => verb.iter().flat_map(|(verb, _)| verb.yields).map(|field| (*field).to_owned()).collect(),
        };
        if let Some(written) = node.get("may_revert") {
            step.may_revert = written.bool()?;
            if !step.action.can_revert() || node.get("reverts").is_some() {
                return Err(written
                    .place
                    .problem("`may_revert` goes with a transaction or a call that has no `reverts`"));
            }
            yields.extend(["success", "refusal"].map(str::to_owned).into_iter().filter(|_| step.may_revert));
        }
        let open = matches!(&step.action, Action::Use(fragment) if fragment.outputs.as_ref().is_some_and(|outputs| outputs.expr().is_some()));
        self.checks(&mut step, node, known, &yields)?;
        drop(repeated);
        if let (Some(id), Some(written)) = (id, node.get("id")) {
            outer.bind(id, &written.place, fields(&yields).filter(|_| step.each.is_none() && !open))?;
        }
        Ok(step)
    }

    pub(super) fn proves(&self, node: &Node) -> Result<Vec<String>, Problem> {
        let ids = node.get("proves").map_or(&[][..], Node::one_or_more).iter().map(|node| match node.text()? {
            id if self.requirements.get(id).is_some() => Ok(id.to_owned()),
            id => Err(node.place.unknown("requirement", id, self.requirements.ids())),
        });
        ids.collect()
    }
}

pub(super) fn blank(name: &str, node: &Node) -> Step {
    Step {
        key: slug(name),
        name: name.to_owned(),
        id: None,
        place: node.place.clone(),
        head: node.first_line(),
        action: Action::None,
        inputs: Vec::new(),
        proves: Vec::new(),
        checks: Vec::new(),
        may_revert: false,
        each: None,
        when: None,
        skip: None,
        unknown: None,
        requires: Vec::new(),
        until: None,
        timeout: None,
        pin: None,
    }
}

/// Finds a step's verb, and refuses any key that does not go with it.
fn verb_of(node: &Node) -> Result<Option<(&'static Verb, &Entry)>, Problem> {
    let entries = node.entries()?;
    let mut written =
        entries.iter().filter_map(|entry| Some((verbs::all().find(|verb| verb.name == &*entry.key)?, entry)));
    let first = written.next();
    if let (Some((one, _)), Some((other, entry))) = (first, written.next()) {
        let problem = entry.key_place.problem(format!("a step has one verb, not `{}` and `{}`", one.name, other.name));
        return Err(problem.with_help("start the second with `- `"));
    }
    let modifiers = MODIFIERS.iter().map(|(name, _)| *name);
    let keys: Vec<&str> = match first {
        Some((verb, _)) => modifiers.chain(verb.options.iter().copied()).chain([verb.name]).collect(),
        None => modifiers.chain(verbs::all().map(|verb| verb.name)).collect(),
    };
    let strays = || entries.iter().filter(|entry| !keys.contains(&&*entry.key));
    // Without a verb its options are strays too, but the misspelt verb is the one to show.
    let is_option = |entry: &&Entry| verbs::all().any(|verb| verb.options.contains(&&*entry.key));
    match (strays().find(|entry| !is_option(entry)).or_else(|| strays().next()), first) {
        (Some(stray), Some((verb, _))) => {
            Err(stray.key_place.unknown(&format!("key of `{}`,", verb.name), &stray.key, &keys))
        }
        (Some(stray), None) => Err(stray.key_place.unknown("verb or key", &stray.key, &keys)),
        (None, None) if node.get("expect").is_none() => {
            Err(node.first_line().problem("a step needs a verb or `expect`"))
        }
        (None, _) => Ok(first),
    }
}

/// The keys and ids taken within one list.
#[derive(Default)]
struct Siblings {
    keys: HashMap<String, usize>,
    names: HashSet<String>,
    ids: HashSet<String>,
}

impl Siblings {
    fn admit(&mut self, mut step: Step, node: &Node) -> Result<Step, Problem> {
        if let (Some(id), Some(written)) = (&step.id, node.get("id"))
            && !self.ids.insert(id.clone())
        {
            return Err(written.place.problem(format!("duplicate id `{id}`")));
        }
        if let Some(written) = node.get("name")
            && !self.names.insert(step.key.clone())
        {
            let problem = written.place.problem(format!("duplicate name `{}`", step.name));
            return Err(problem.with_help("a row's id is made of its name's letters and digits"));
        }
        let seen = self.keys.entry(step.key.clone()).or_default();
        *seen += 1;
        if *seen > 1 {
            step.key = format!("{}~{seen}", step.key);
        }
        Ok(step)
    }
}
