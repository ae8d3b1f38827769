//! A tool for each capability and mode that a caller may use, and the shapes of their results.

use std::sync::Arc;

use foga_chain::standards::wire::Uint;
use rmcp::model::{CallToolResult, ContentBlock, JsonObject, Tool, ToolAnnotations};
use schemars::generate::SchemaSettings;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::catalog::schema_of;
use crate::{Action, Build, Caller, Catalog, Descriptor, Mode, Outcome};

/// Its refusal is what the caller asked to learn, so it is no error.
const PRECHECK: &str = "tender_precheck";
/// Acts with no calls to build.
const SEND_NOTHING: [&str; 3] = [PRECHECK, "skill_run", "inbox_mark"];
/// Acts that commit the cell to nothing.
const HARMLESS: [&str; 3] = [PRECHECK, "aid_heartbeat", "inbox_mark"];
/// Reads that may give null, which structured content cannot be.
const NULLABLE: [&str; 2] = ["job_status", "operation_status"];

/// One capability in one mode.
#[derive(Clone, Copy)]
pub struct Offer {
    pub capability: &'static Descriptor,
    pub mode: Mode,
}

impl Offer {
    pub fn all(caller: &Caller) -> impl Iterator<Item = Self> {
        Catalog::descriptors().filter(|capability| capability.is_listed_for(caller)).flat_map(|capability| {
            let modes = match capability.action {
                Action::Read => vec![Mode::Act],
                Action::Act => capability.modes(caller),
                Action::Admin => Vec::new(),
            };
            let useful = move |mode: &Mode| *mode != Mode::Build || !SEND_NOTHING.contains(&capability.name);
            modes.into_iter().filter(useful).map(move |mode| Self { capability, mode })
        })
    }

    pub fn name(self) -> String {
        match self.mode {
            Mode::Act => self.capability.name.to_owned(),
            Mode::Simulate => format!("{}_simulate", self.capability.name),
            Mode::Build => format!("{}_build", self.capability.name),
        }
    }

    pub fn tool(self) -> Tool {
        let Descriptor { name, title, description, action, .. } = *self.capability;
        let (qualifier, preface) = match self.mode {
            Mode::Act => ("", ""),
            Mode::Simulate => (" (dry run)", "A dry run: every check is made and nothing is sent. "),
            Mode::Build => (" (unsigned calls)", "Returns the unsigned calls, and neither checks nor sends them. "),
        };
        let annotations = ToolAnnotations::new()
            .read_only(action == Action::Read || self.mode == Mode::Build)
            .destructive(action == Action::Act && self.mode == Mode::Act && !HARMLESS.contains(&name))
            .idempotent(true)
            .open_world(self.mode != Mode::Build);
        Tool::new(self.name(), format!("{preface}{description}"), object(self.capability.input_schema.clone()))
            .with_title(format!("{title}{qualifier}"))
            .with_raw_output_schema(object(self.output_schema()))
            .with_annotations(annotations)
    }

    /// Clients hold a tool error's structured content to this schema too, and discard an answer that does not fit.
    fn output_schema(self) -> Value {
        let mut success = self.success_schema();
        success.as_object_mut().map(|schema| schema.shift_remove("$schema"));
        let refusal = json!({
            "type": "object",
            "properties": {
                "ok": { "const": false },
                "gate": { "type": "string" },
                "reason": { "type": "string" },
                "decisionId": { "type": ["integer", "null"] },
                "jobId": { "type": ["string", "null"] },
            },
            "required": ["ok", "reason"],
        });
        json!({ "type": "object", "anyOf": [success, refusal] })
    }

    fn success_schema(self) -> Value {
        let output = &self.capability.output_schema;
        let (flag, text, number) =
            (json!({ "type": "boolean" }), json!({ "type": "string" }), json!({ "type": "integer" }));
        let (properties, required) = match (self.capability.action, self.mode) {
            (Action::Read, _) if NULLABLE.contains(&self.capability.name) => (json!({ "result": output }), "result"),
            (Action::Read, _) => return output.clone(),
            _ if self.capability.name == PRECHECK => {
                (json!({ "eligible": flag, "gate": text, "reason": text, "result": output }), "eligible")
            }
            (_, Mode::Build) => {
                let mut properties = schema_of::<Build>(SchemaSettings::draft2020_12())["properties"].take();
                (properties["ok"], properties["decisionId"]) = (flag, number);
                (properties, "ok")
            }
            _ => {
                let properties = json!({
                    "ok": flag,
                    "decisionId": number,
                    "jobId": text,
                    "operations": { "type": "array", "items": text },
                    "repeat": flag,
                    "output": output,
                });
                (properties, "ok")
            }
        };
        json!({ "type": "object", "properties": properties, "required": [required] })
    }

    pub fn result(self, input: &Value, outcome: Outcome) -> CallToolResult {
        // Arguments that name no tender say nothing about eligibility, so they stay an error.
        let precheck = self.capability.name == PRECHECK && Uint::deserialize(&input["tokenId"]).is_ok();
        CallToolResult::structured(match outcome {
            Outcome::Read { output } if NULLABLE.contains(&self.capability.name) => json!({ "result": output }),
            Outcome::Read { output } => output,
            Outcome::Allowed { decision, job, output, .. } if precheck => {
                json!({ "eligible": true, "decisionId": decision, "jobId": job, "result": output })
            }
            Outcome::Allowed { .. } => json!(outcome),
            Outcome::Built { decision, build, .. } => {
                json!({ "ok": true, "as": build.sender, "calls": build.calls, "decisionId": decision })
            }
            Outcome::Refused { gate, reason, decision, job } if precheck => {
                json!({ "eligible": false, "gate": gate, "reason": reason, "decisionId": decision, "jobId": job })
            }
            Outcome::Refused { gate, reason, decision, job } => {
                let refusal =
                    json!({ "ok": false, "gate": gate, "reason": reason, "decisionId": decision, "jobId": job });
                let mut result = CallToolResult::structured_error(refusal);
                result.content = vec![ContentBlock::text(format!("refused at {gate}: {reason}"))];
                return result;
            }
        })
    }
}

fn object(schema: Value) -> Arc<JsonObject> {
    Arc::new(serde_json::from_value(schema).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Entrance, Level, Visibility};

    #[test]
    fn each_grant_gets_its_documented_number_of_tools() {
        for (level, visibility, tools) in [
            (Level::Build, Visibility::Public, 13),
            (Level::Read, Visibility::Caller, 16),
            (Level::Build, Visibility::Caller, 30),
            (Level::Build, Visibility::Operator, 39),
            (Level::Act, Visibility::Caller, 38),
            (Level::Admin, Visibility::Operator, 50),
        ] {
            let caller = Caller::new("anyone", Entrance::Mcp, level, visibility);
            assert_eq!(Offer::all(&caller).count(), tools, "{level:?} {visibility:?}");
        }
    }

    #[test]
    fn every_schema_describes_an_object() {
        for tool in Offer::all(&Caller::operator(Entrance::Mcp)).map(Offer::tool) {
            assert_eq!(tool.input_schema["type"], "object", "{}", tool.name);
            assert_eq!(tool.output_schema.unwrap()["type"], "object", "{}", tool.name);
        }
    }
}
