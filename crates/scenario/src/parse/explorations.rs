//! Loading the files of a suite's `explorations/`.

use alloy::json_abi::Param;

use super::names::Known;
use super::steps::{blank, slug};
use super::{Loader, Parser};
use crate::builtin::SUITES;
use crate::error::LoadError;
use crate::exploration::{COUNTEREXAMPLES, Draw, Exploration, FOLDER, Move, SCENARIO, Written};
use crate::folder::{Folder, yaml_stem};
use crate::select::Selection;
use crate::source::{Problem, Problems};
use crate::step::{Action, Read, Scenario, Step, Suite};
use crate::template::{Shape, Template};
use crate::yaml::{self, Entry, Node};

const MAX_WEIGHT: u32 = 1000;

/// What runs again and again.
struct Repeated {
    /// One for each action, and then the invariants.
    groups: Vec<Step>,
    actions: Vec<Move>,
    /// The names that each action binds, and those that the invariants do.
    bound: Vec<Known>,
}

impl Loader<'_> {
    /// Loads every exploration of these suites, and reports the problems of all of them at once.
    pub fn explorations<'s>(
        &self,
        selections: impl IntoIterator<Item = &'s Selection>,
    ) -> Result<Vec<Exploration>, LoadError> {
        let (mut explorations, mut problems) = (Vec::new(), Problems::default());
        for selection in selections {
            for (path, stem) in selection.folder.list(FOLDER).filter_map(|path| Some((path, yaml_stem(path)?))) {
                selection.folder.find(stem)?;
                let Some(file) = problems.keep(yaml::parse(&selection.folder.read(path)?)) else { continue };
                let mut parser = self.parser(&selection.folder)?;
                let parsed = parser.exploration(format!("{}/{}", selection.name, &stem[FOLDER.len()..]), &file);
                explorations.extend(parser.problems.keep(parsed));
                parser.problems.all.into_iter().for_each(|problem| problems.push(problem));
            }
        }
        Ok(problems.or(explorations)?)
    }
}

impl Parser<'_> {
    fn exploration(&mut self, name: String, file: &Node) -> Result<Exploration, Problem> {
        let mut written = Written::default();
        self.gather(file, &mut written)?;
        let mut known = Known::globals(self.abis);
        let mut steps = self.steps(&written.setup, &mut known);
        let Repeated { groups, actions, bound } = self.repeated(&written, &known)?;
        // What an action binds is still there when the next one runs, whichever that is.
        if self.problems.all.is_empty() {
            let mut later = known.nested();
            bound.iter().for_each(|names| later.inherit(Some(names)));
            self.repeated(&written, &later)?;
        }
        let drawn = written.actions.iter().filter_map(|action| action.get("draw")?.entries().ok()).flatten();
        for Entry { key, key_place, .. } in drawn.filter(|entry| known.has(&entry.key)) {
            self.problems.push(key_place.problem(format!("`{key}` is a name of the setup, which this would replace")));
        }
        let mut waiting = Vec::from_iter(&groups);
        while let Some(step) = waiting.pop() {
            waiting.extend(step.children());
            self.problems.keep(needs_no_history(step));
        }
        steps.extend(groups);
        let title = file.require("title")?;
        let scenario = Scenario {
            name: SCENARIO.into(),
            title: title.text()?.to_owned(),
            needs: Vec::new(),
            requires: Vec::new(),
            steps,
            finally: Vec::new(),
        };
        if self.problems.all.is_empty() && (actions.is_empty() || scenario.rows().is_empty()) {
            return Err(title.place.problem("an exploration needs an action, and a step that asserts something"));
        }
        let suite = Suite {
            name: format!("{COUNTEREXAMPLES}/{}", slug(name.trim_start_matches("standards/"))),
            builtin: false,
            is_on_disk: true,
            whole: true,
            scenarios: vec![scenario],
            requirements: std::mem::take(&mut self.requirements),
            files: std::mem::take(&mut self.files),
        };
        Ok(Exploration { name, suite, actions, written })
    }

    /// Adds a file's parts, after those of the one that it extends.
    fn gather(&mut self, file: &Node, written: &mut Written) -> Result<(), Problem> {
        file.only(&["format", "title", "extends", "vars", "steps", "actions", "invariants"])?.check_format()?;
        if let Some(base) = file.get("extends") {
            let (folder, file) = built_in(base)?;
            self.searched.push(folder);
            self.gather(&file, written)?;
        }
        let given = |key| file.get(key).filter(|part| !part.is_null());
        let list = |key| given(key).map_or(Ok(&[][..]), Node::list);
        written.setup.extend(given("vars").map(|vars| vars.under("let")));
        written.setup.extend_from_slice(list("steps")?);
        written.actions.extend_from_slice(list("actions")?);
        written.invariants.extend_from_slice(list("invariants")?);
        Ok(())
    }

    fn repeated(&mut self, written: &Written, known: &Known) -> Result<Repeated, Problem> {
        let (mut groups, mut actions, mut bound) = (Vec::<Step>::new(), Vec::new(), Vec::new());
        for node in &written.actions {
            let mut own = known.nested();
            let parsed = self.explored_action(node, &mut own);
            let Some((group, action)) = self.problems.keep(parsed) else { continue };
            if groups.iter().any(|other| other.key == group.key) {
                return Err(node.first_line().problem(format!("duplicate name `{}`", group.name)));
            }
            groups.push(group);
            actions.push(action);
            bound.push(own.detached());
        }
        let mut own = known.nested();
        groups.extend(self.steps(&written.invariants, &mut own));
        bound.push(own.detached());
        Ok(Repeated { groups, actions, bound })
    }

    fn explored_action(&mut self, node: &Node, known: &mut Known) -> Result<(Step, Move), Problem> {
        node.only(&["name", "when", "weight", "proves", "draw", "steps"])?;
        let mut group = Step { proves: self.proves(node)?, ..blank(node.require("name")?.text()?.trim(), node) };
        group.when = node.get("when").map(Template::expression).transpose()?;
        group.when.iter().try_for_each(|when| known.check(when, &[]))?;
        let weight = node.get("weight").map_or(Ok(1), |weight| {
            let parsed = weight.text()?.parse().ok().filter(|weight| (1..=MAX_WEIGHT).contains(weight));
            parsed.ok_or_else(|| weight.place.problem(format!("write a number from 1 to {MAX_WEIGHT}")))
        })?;
        let mut draws = Vec::new();
        if let Some(draw) = node.get("draw") {
            let template = Template::parse(draw)?;
            for (entry, (_, from)) in draw.entries()?.iter().zip(template.fields()) {
                draws.push(self.draw(entry, from, known)?);
            }
            group.inputs.push(("draw", template));
        }
        group.action = Action::Group(self.steps(node.require("steps")?.list()?, known));
        Ok((group, Move { weight, draws }))
    }

    fn draw(
        &self,
        Entry { key, key_place, value }: &Entry,
        from: &Template,
        known: &mut Known,
    ) -> Result<Draw, Problem> {
        known.check(from, &[])?;
        known.bind(key, key_place, None)?;
        let params = match &from.shape {
            Shape::Expr(_) => return Ok(Draw::Item),
            Shape::List(items) if !items.is_empty() => return Ok(Draw::Item),
            Shape::Constant(_) => match (self.abis.params(value.text()?), value.text()?) {
                (Ok(params), _) if params.len() == 1 => return Ok(Draw::Typed(params[0].clone())),
                (Err(_), name) if name.contains('.') => self.abis.function(name, None).map(|(_, it)| it.inputs.clone()),
                (params, _) => params,
            },
            _ => Ok(Vec::new()),
        };
        match params.map_err(|why| from.place.problem(why.0))? {
            components if components.is_empty() => Err(from
                .place
                .problem("draw from a list, an expression, a type, or the arguments of Contract.function")),
            components => {
                Ok(Draw::Typed(Param { ty: "tuple".into(), name: String::new(), components, internal_type: None }))
            }
        }
    }
}

/// The built-in exploration that `extends` names, and its suite's files.
fn built_in(written: &Node) -> Result<(&'static Folder, Node), Problem> {
    let all = SUITES.iter().flat_map(|(suite, it)| {
        let named = move |path: &'static str| {
            Some((format!("{suite}/{}", yaml_stem(&path[FOLDER.len()..])?), &it.folder, path))
        };
        it.folder.list(FOLDER).filter_map(named)
    });
    let (all, name) = (Vec::from_iter(all), written.text()?);
    let found = all.iter().find(|(known, ..)| known == name);
    let (_, folder, path) =
        found.ok_or_else(|| written.place.unknown("exploration", name, all.iter().map(|it| &it.0)))?;
    Ok((folder, yaml::parse(&folder.read(path).map_err(|why| written.place.problem(why.to_string()))?)?))
}

/// Actions run on bare state, of which only the present is kept.
fn needs_no_history(step: &Step) -> Result<(), Problem> {
    let is_beyond = matches!(
        step.action,
        Action::Logs { .. } | Action::Tool(_) | Action::Read(Read::Receipt | Read::Transactions | Read::Clock)
    );
    if is_beyond || step.input("block").is_some() || step.until.is_some() {
        let problem = step.head.problem("an action or an invariant sees only the chain's present state");
        return Err(problem.with_help("do this among `steps`, or keep what you need with `let`"));
    }
    Ok(())
}
