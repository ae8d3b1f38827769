//! A JSON Schema of `schemas/`, with what it refers to written in.
//!
//! Evidence from strangers holds its own schemas. Writing references out, within a limit, keeps any schema from
//! reaching the network or taking exponential time; the price is that none can be recursive.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use foga_chain::standards::encoding::shorten;
use jsonschema::error::ValidationErrorKind;
use jsonschema::{Draft, PatternOptions, ValidationError, Validator};
use serde_json::{Map, Value as Json, json};

use crate::builtin::SHARED;
use crate::source::Source;
use crate::value::Value;

const MAX_WEIGHT: usize = 1 << 20;
const MAX_DEPTH: usize = 64;
/// Those that would refer to a schema, or evaluate one twice, past the limits.
const REFUSED: [&str; 5] = ["$id", "$dynamicRef", "$recursiveRef", "unevaluatedItems", "unevaluatedProperties"];
const MOST_MISFITS: usize = 5;
/// In characters, of a path or a message.
const LONGEST: usize = 240;

#[derive(Debug)]
pub struct Schema {
    whole: Json,
    validator: OnceLock<Result<Validator, String>>,
}

/// Finds a file by its path in a suite.
type Open<'a> = &'a mut dyn FnMut(&str) -> Result<Arc<Source>, String>;

struct Inliner<'a> {
    open: Open<'a>,
    files: HashMap<String, Arc<Json>>,
    weight: usize,
    is_builtin: bool,
}

impl Schema {
    /// `name` is `FILE`, or `FILE#NAME` for one of its `$defs`.
    pub(crate) fn load(name: &str, open: Open<'_>) -> Result<Self, String> {
        let reference = match name.split_once('#') {
            Some((file, definition)) => format!("{file}.json#/$defs/{definition}"),
            None => format!("{name}.json"),
        };
        let mut inliner = Inliner { open, files: HashMap::new(), weight: 0, is_builtin: true };
        let schema = Self { whole: inliner.follow(&reference, "", 0)?, validator: OnceLock::new() };
        // Most runs use few of ours, and tests compile them all.
        if !inliner.is_builtin {
            schema.validator()?;
        }
        Ok(schema)
    }

    pub fn builtin(name: &str) -> Result<Self, String> {
        Self::load(name, &mut |path| SHARED.read(path).map_err(|why| why.to_string()))
    }

    fn validator(&self) -> Result<&Validator, String> {
        let built = self.validator.get_or_init(|| {
            let options = jsonschema::options().with_draft(Draft::Draft202012).offline().should_validate_formats(true);
            let built = options.with_pattern_options(PatternOptions::regex()).build(&self.whole);
            built.map_err(|why| format!("the schema is not valid: {}", shorten(&why.to_string(), LONGEST)))
        });
        built.as_ref().map_err(String::clone)
    }

    /// Compiles it now, and not when a value waits.
    pub fn prepare(&self) {
        let _told_when_it_is_used = self.validator();
    }

    /// The error says where the value first departs from the schema, and how.
    pub fn admit(&self, value: &Value) -> Result<(), String> {
        let json = value.fit_for_json().map_err(|why| why.0)?.to_json();
        let mut errors = self.validator()?.iter_errors(&json);
        let mut misfits = Vec::from_iter(errors.by_ref().take(MOST_MISFITS).map(|error| self.describe(&error)));
        misfits.extend(errors.next().map(|_| "and more".to_owned()));
        if misfits.is_empty() { Ok(()) } else { Err(misfits.join("; ")) }
    }

    /// A `title` says in words what a pattern or a choice of forms demands.
    fn describe(&self, error: &ValidationError<'_>) -> String {
        let culprit = if let ValidationErrorKind::PropertyNames { error: key } = error.kind() { key } else { error };
        let shown = match &**culprit.instance() {
            Json::Object(_) => "the object".to_owned(),
            Json::Array(_) => "the list".to_owned(),
            scalar => shorten(&scalar.to_string(), LONGEST / 2),
        };
        let around = error.schema_path().as_str().rsplit_once('/').map_or("", |(around, _)| around);
        let message = match self.whole.pointer(around).and_then(|schema| schema["title"].as_str()) {
            Some(title) => format!("{shown} is not {title}"),
            None => error.masked_with(shown).to_string(),
        };
        match error.instance_path().as_str() {
            "" => shorten(&message, LONGEST),
            path => format!("{}: {}", shorten(path, LONGEST), shorten(&message, LONGEST)),
        }
    }
}

impl Inliner<'_> {
    /// The target of a reference in the file `from`.
    fn follow(&mut self, reference: &str, from: &str, depth: usize) -> Result<Json, String> {
        let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let file = if file.is_empty() { from } else { file };
        if !self.files.contains_key(file) {
            let source = (self.open)(&format!("schemas/{file}"))?;
            let json = serde_json::from_str(&source.text).map_err(|why| format!("{}: {why}", source.name))?;
            self.is_builtin &= source.is_builtin;
            self.files.insert(file.to_owned(), Arc::new(json));
        }
        let whole = self.files[file].clone();
        let target = whole.pointer(pointer).ok_or_else(|| format!("schemas/{file} has nothing at {pointer}"))?;
        self.inline(target, file, depth + 1)
    }

    fn inline(&mut self, json: &Json, file: &str, depth: usize) -> Result<Json, String> {
        self.weight += Value::WORD + json.as_str().map_or(0, str::len);
        if self.weight > MAX_WEIGHT || depth > MAX_DEPTH {
            return Err(format!(
                "with its references written out, a schema may hold {MAX_WEIGHT} bytes and nest {MAX_DEPTH} deep"
            ));
        }
        match json {
            Json::Array(items) => items.iter().map(|item| self.inline(item, file, depth + 1)).collect(),
            Json::Object(members) => self.inline_members(members, file, depth),
            scalar => Ok(scalar.clone()),
        }
    }

    fn inline_members(&mut self, members: &Map<String, Json>, file: &str, depth: usize) -> Result<Json, String> {
        let (mut own, mut target) = (Map::new(), None);
        for (key, member) in members {
            self.weight += key.len();
            match (key.as_str(), member) {
                ("$ref", Json::String(reference)) => target = Some(self.follow(reference, file, depth)?),
                ("$defs" | "$schema", _) => {}
                (key, _) if REFUSED.contains(&key) => return Err(format!("schemas/{file} may not use {key}")),
                _ => drop(own.insert(key.clone(), self.inline(member, file, depth + 1)?)),
            }
        }
        Ok(match target {
            Some(target) if own.is_empty() => target,
            Some(target) => json!({ "allOf": [target, own] }),
            None => own.into(),
        })
    }
}
