//! `/api` as an OpenAPI 3.1 document, derived from the catalog.

use foga_client::envelope;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::catalog::schema_of;
use crate::entrances::VERSION;
use crate::{Action, Build, Caller, Catalog, Descriptor, Mode};

/// The capabilities of a caller's listing, each in the modes that are open to it.
pub fn document(caller: &Caller) -> Value {
    let listed = Catalog::descriptors().filter(|descriptor| descriptor.is_listed_for(caller));
    let path = |descriptor: &Descriptor| (format!("/api/{}", descriptor.name), operation(descriptor, caller));
    let paths: Map<_, _> = listed.map(path).map(|(path, operation)| (path, json!({ "post": operation }))).collect();
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "FOGA cell",
            "version": VERSION,
            "description": "A refusal at any gate but permission and input has status 200, and ok: false.",
        },
        "paths": paths,
        "components": {
            "schemas": {
                "Build": embedded(&schema_of::<Build>(SchemaSettings::draft2020_12())),
                "Refusal": envelope(false, json!({ "gate": text(), "reason": text() })),
                "Outage": envelope(false, json!({ "retry": { "const": true }, "reason": text() })),
            },
            "securitySchemes": {
                "apiKey": { "type": "http", "scheme": "bearer", "description": "foga.<id>.<secret>" },
                "signature": {
                    "type": "apiKey",
                    "in": "header",
                    "name": "Authorization",
                    "description": format!("{} and an envelope, as `foga wallet sign` prints them", envelope::SCHEME),
                },
            },
        },
        "security": [{}, { "apiKey": [] }, { "signature": [] }],
    })
}

fn operation(descriptor: &Descriptor, caller: &Caller) -> Value {
    let modes = descriptor.modes(caller);
    let (mut output, mut parameters) = (embedded(&descriptor.output_schema), Vec::new());
    if descriptor.action != Action::Read {
        output = json!({ "anyOf": [output, named("Build")] });
        parameters.push(json!({
            "name": "mode",
            "in": "query",
            "description": "act, which is the default, does it; simulate tests the gates; build gives unsigned calls.",
            "required": !modes.contains(&Mode::Act),
            "schema": { "type": "string", "enum": modes },
        }));
    }
    let refusal = |description| response(description, named("Refusal"));
    let answer = json!({ "oneOf": [envelope(true, json!({ "output": output })), named("Refusal")] });
    json!({
        "operationId": descriptor.name,
        "summary": descriptor.title,
        "description": descriptor.description,
        "tags": [descriptor.action],
        "parameters": parameters,
        "requestBody": { "required": true, "content": content(embedded(&descriptor.input_schema)) },
        "responses": {
            "200": response("The result, or a gate's refusal.", answer),
            "400": refusal("The input does not fit."),
            "401": refusal("The credential is bad."),
            "403": refusal("The caller may not do this."),
            "413": refusal("The body is too large."),
            "429": refusal("Too many requests."),
            "503": response("An outage; the same request may be made again.", named("Outage")),
        },
    })
}

/// An answer that has the `required` members, and may name the records that it left.
fn envelope(ok: bool, mut required: Value) -> Value {
    required["ok"] = json!({ "const": ok });
    let names: Vec<_> = required.as_object().into_iter().flat_map(Map::keys).cloned().collect();
    let mut properties = required;
    (properties["decisionId"], properties["jobId"]) = (json!({ "type": "integer" }), text());
    if ok {
        properties["operations"] = json!({ "type": "array", "items": text() });
        properties["repeat"] = json!({ "type": "boolean" });
    }
    json!({ "type": "object", "properties": properties, "required": names })
}

fn embedded(schema: &Value) -> Value {
    let mut schema = schema.clone();
    schema.as_object_mut().map(|schema| schema.shift_remove("$schema"));
    schema
}

fn text() -> Value {
    json!({ "type": "string" })
}

fn named(schema: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{schema}") })
}

fn content(schema: Value) -> Value {
    json!({ "application/json": { "schema": schema } })
}

fn response(description: &str, schema: Value) -> Value {
    json!({ "description": description, "content": content(schema) })
}
