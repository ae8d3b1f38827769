//! The JSON Schema of `foga.yaml`, for editors. It knows keys and roles; `foga lint` knows the rest.

use foga_chain::world::Plan;
use serde_json::{Map, Value, json};

pub fn json_schema() -> Value {
    let text = |description: &str| json!({ "type": "string", "description": description });
    let object = |required: &str, properties: Value| {
        json!({
            "type": "object",
            "required": [required],
            "additionalProperties": false,
            "properties": properties,
        })
    };
    let contract = text("A contract of the build: Name, or path:Name.");
    let args =
        json!({ "type": ["array", "object", "string"], "description": "Values or expressions, as in a scenario." });
    let initialize = object("call", json!({ "call": text("A function's name or signature."), "args": args }));
    let entry = json!({ "anyOf": [
        contract,
        object("contract", json!({
            "contract": contract,
            "args": args,
            "proxy": { "enum": ["erc1967"] },
            "initialize": initialize,
        })),
        object("deploy", json!({ "deploy": text("A fragment with the output `address`."), "contract": contract })),
        object("at", json!({ "at": { "type": ["string", "number"], "description": "Where it is deployed already." } })),
    ] });
    let entry_ref = json!({ "$ref": "#/$defs/entry" });
    let roles = Map::from_iter(Plan::builtin().roles.keys().map(|key| (key.clone(), entry_ref.clone())));
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A foga project",
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "format": { "const": 1 },
            "artifacts": text("Foundry's out/ or Hardhat's artifacts/."),
            "contracts": { "type": ["object", "null"], "properties": roles, "additionalProperties": entry_ref },
            "fork": text("The RPC URL of the chain to start from. ${NAME} is an environment variable."),
            "fork-block": { "type": ["integer", "string"], "minimum": 0, "description": "Its block, if not the latest." },
            "fragments": text("A folder of fragments that stand in for those of the same name."),
            "golden": text("A folder of your own golden rows."),
        },
        "$defs": { "entry": entry },
    })
}
