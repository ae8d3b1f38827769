//! How a project file says to deploy a contract, as a suite that binds what a deployment needs to know.

use std::collections::HashMap;
use std::sync::Arc;

use alloy::json_abi::Param;

use super::names::Known;
use super::parser::Parser;
use super::steps::blank;
use crate::abi::Abis;
use crate::builtin::SHARED;
use crate::folder::{Files, Folder};
use crate::requirements::Requirements;
use crate::source::{Problem, Problems, Source};
use crate::step::{Action, Scenario, Step, Suite};
use crate::template::{Shape, Template};
use crate::yaml::{Kind, Node};

/// What a draft has where only the user can know the value.
pub const FILL_IN: &str = "FILL_IN";
/// The names that a recipe's suite binds.
pub const ARGUMENTS: &str = "arguments";
pub const INITIAL: &str = "initial";
pub const ADDRESS: &str = "address";

pub enum Written<'a> {
    /// The constructor's and the initialiser's, if they are given.
    Arguments([Option<(&'a Node, &'a [Param])>; 2]),
    Fragment(&'a Node, Arc<Source>),
}

impl Written<'_> {
    pub fn parse(self, name: &str, abis: &Abis) -> Result<Suite, Problems> {
        let mut parser = Parser {
            abis,
            is_recording: false,
            searched: vec![&SHARED],
            folder: &Folder::default(),
            requirements: Requirements::default(),
            files: Files::new(),
            fragments: HashMap::new(),
            schemas: HashMap::new(),
            using: Vec::new(),
            problems: Problems::default(),
        };
        let steps = match self {
            Self::Fragment(node, source) => parser.deployment(node, &source).map(|step| vec![step]),
            Self::Arguments(given) => {
                let given = [ARGUMENTS, INITIAL].into_iter().zip(given).filter_map(|(name, it)| Some((name, it?)));
                given.map(|(name, (node, params))| parser.arguments(name, node, params)).collect()
            }
        };
        let steps = parser.problems.keep(steps).unwrap_or_default();
        let Parser { requirements, files, problems, .. } = parser;
        let (name, title, needs, requires, finally) = (name.to_owned(), String::new(), vec![], vec![], vec![]);
        let scenarios = vec![Scenario { name, title, needs, requires, steps, finally }];
        let name = "deploy".to_owned();
        problems.or(Suite { name, builtin: false, is_on_disk: true, whole: true, scenarios, requirements, files })
    }
}

impl Parser<'_> {
    fn arguments(&self, name: &str, node: &Node, params: &[Param]) -> Result<Step, Problem> {
        if let Some(open) = left_open(node) {
            return Err(open
                .place
                .problem("this value is still to be filled in")
                .with_help("write it as in a scenario's `args`"));
        }
        let given = Template::parse(node)?;
        Known::globals(self.abis).check(&given, &[])?;
        self.check_tuple(&given, params)?;
        let names = Template { place: node.place.clone(), shape: Shape::Map(vec![(name.to_owned(), given)]) };
        Ok(Step { action: Action::Let, inputs: vec![("let", names)], ..blank(name, node) })
    }

    fn deployment(&mut self, node: &Node, source: &Arc<Source>) -> Result<Step, Problem> {
        let fragment = self.parse_fragment(source)?;
        if !fragment.outputs.iter().flat_map(Template::fields).any(|(name, _)| name == ADDRESS) {
            return Err(node.place.problem(format!("{} has no `{ADDRESS}` among its `outputs`", source.name)));
        }
        Ok(Step { action: Action::Use(Arc::new(fragment)), id: Some(ADDRESS.to_owned()), ..blank("deploy", node) })
    }
}

fn left_open(node: &Node) -> Option<&Node> {
    match &node.kind {
        Kind::Scalar { text, quoted } => (!quoted && **text == *FILL_IN).then_some(node),
        Kind::List(items) => items.iter().find_map(left_open),
        Kind::Map(entries) => entries.iter().find_map(|entry| left_open(&entry.value)),
    }
}
