//! The JSON Schema of scenarios and fragments, for editors. It knows keys and choices; `foga lint` knows the rest.

use serde_json::{Map, Value, json};

use super::verbs::tools::Definition;
use super::verbs::{self, MODIFIERS, Verb};

pub fn json_schema() -> Value {
    let steps = json!({ "type": "array", "items": { "$ref": "#/$defs/step" } });
    let means = json!({ "enum": verbs::means().map(|means| means.name).collect::<Vec<_>>() });
    let forms: Vec<Value> = verbs::all().map(Some).chain([None]).flat_map(|verb| forms(verb, &steps)).collect();
    let action = json!({
        "type": "object",
        "required": ["name", "steps"],
        "additionalProperties": false,
        "properties": {
            "name": { "type": "string" },
            "when": {},
            "weight": { "type": "integer" },
            "proves": one_or_more(&json!({ "type": "string" })),
            "draw": { "type": "object" },
            "steps": steps,
        },
    });
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A foga scenario, fragment or exploration",
        "type": "object",
        "required": ["title"],
        "additionalProperties": false,
        "properties": {
            "format": { "const": 1 },
            "title": { "type": "string" },
            "needs": one_or_more(&json!({ "type": "string" })),
            "requires": { "$ref": "#/$defs/requires" },
            "vars": { "type": "object" },
            "params": { "type": ["object", "array"] },
            "steps": steps,
            "finally": steps,
            "outputs": {},
            "extends": { "type": "string" },
            "actions": { "type": "array", "items": action },
            "invariants": steps,
        },
        "$defs": {
            "step": { "anyOf": forms },
            "requires": one_or_more(&means),
            "expression": { "type": "string", "pattern": "^\\$" },
        },
    })
}

fn one_or_more(item: &Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

/// The steps with one verb, or a plain check.
fn forms(verb: Option<&Verb>, steps: &Value) -> Vec<Value> {
    let mut forms = match verb.and_then(|verb| Definition::of(verb.name)) {
        Some(definition) => definition.forms().iter().map(as_written).collect(),
        None => vec![untyped(verb, steps)],
    };
    for form in &mut forms {
        let keys = &mut form["properties"];
        for (name, summary) in MODIFIERS {
            keys[name] = json!({ "description": summary });
        }
        keys["requires"]["$ref"] = json!("#/$defs/requires");
        if let Some(verb) = verb {
            keys[verb.name]["description"] = json!(verb.summary);
        }
    }
    forms
}

fn untyped(verb: Option<&Verb>, steps: &Value) -> Value {
    let mut keys = Map::new();
    if let Some(verb) = verb {
        let value = if matches!(verb.name, "steps" | "parallel") { steps.clone() } else { json!({}) };
        keys.insert(verb.name.to_owned(), value);
        keys.extend(verb.options.iter().map(|option| ((*option).to_owned(), json!({}))));
    }
    let required = [verb.map_or("expect", |verb| verb.name)];
    json!({ "type": "object", "required": required, "additionalProperties": false, "properties": keys })
}

/// The schema of a value, for the YAML that a scenario has in its place.
fn as_written(schema: &Value) -> Value {
    let Value::Object(keywords) = schema else { return schema.clone() };
    let each = |list: &Value, map: fn(&Value) -> Value| list.as_array().into_iter().flatten().map(map).collect();
    let keywords = keywords.iter().map(|(keyword, value)| match keyword.as_str() {
        // An editor's YAML reads `0x01` as a number and `1_000` as text.
        "type" if keywords.contains_key("format") => ("type", json!(["integer", "string", "null"])),
        // An expression fits several alternatives at once.
        "oneOf" | "anyOf" => ("anyOf", each(value, as_written)),
        "allOf" => ("allOf", each(value, as_written)),
        "prefixItems" => ("prefixItems", each(value, or_expression)),
        "items" | "additionalProperties" => (keyword.as_str(), or_expression(value)),
        "properties" => {
            let written = |(key, field): (&String, _)| match key.as_str() {
                // It is an expression even without a `$`.
                "as" => (key.clone(), json!({ "anyOf": [as_written(field), { "type": "string" }] })),
                _ => (key.clone(), or_expression(field)),
            };
            ("properties", value.as_object().into_iter().flatten().map(written).collect())
        }
        other => (other, value.clone()),
    });
    keywords.filter(|(keyword, _)| *keyword != "format").collect()
}

fn or_expression(schema: &Value) -> Value {
    if schema.is_boolean() {
        return schema.clone();
    }
    json!({ "anyOf": [as_written(schema), { "$ref": "#/$defs/expression" }] })
}
