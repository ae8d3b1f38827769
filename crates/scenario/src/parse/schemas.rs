//! A `fits` step, and the files of its schema.

use std::sync::Arc;

use super::parser::Parser;
use crate::documents::{Schema, Syntax};
use crate::source::Problem;
use crate::step::{Action, Step};
use crate::yaml::Node;

impl Parser<'_> {
    pub(super) fn fits(&mut self, step: &Step, name: &Node) -> Result<Action, Problem> {
        let syntax = match step.inputs[..] {
            [("of", _)] => None,
            [("json", _)] => Some(Syntax::Json),
            [("cbor", _)] => Some(Syntax::DagCbor),
            _ => return Err(name.place.problem("`fits` takes one of `of`, `json` and `cbor`")),
        };
        if let Some(schema) = self.schemas.get(name.text()?) {
            return Ok(Action::Fits { schema: schema.clone(), syntax });
        }
        let schema = Schema::load(name.text()?, &mut |path| {
            let folder = self.searched.iter().find(|folder| folder.below(path).any(|found| found == path));
            let source = folder.ok_or_else(|| format!("there is no {path}"))?.read(path);
            let source = source.map_err(|why| why.to_string())?;
            self.files.insert(path.to_owned(), source.clone());
            Ok(source)
        });
        let schema = Arc::new(schema.map_err(|why| name.place.problem(why))?);
        self.schemas.insert(name.text()?.to_owned(), schema.clone());
        Ok(Action::Fits { schema, syntax })
    }
}
