//! A capability is a typed input, a typed output and one function. Its schemas are derived from those.

use std::sync::Arc;

use foga_client::nesting;
use futures::FutureExt;
use futures::future::BoxFuture;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, ReplaceBoolSchemas};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Action, Attempt, Descriptor, Stop};
use crate::{Role, Scope, Visibility};

/// A job's input is stored, and listed inside other JSON.
const MAX_NESTING: usize = 64;

type Bound = BoxFuture<'static, Result<Value, Stop>>;
type Binder = dyn Fn(Arc<Attempt>) -> Result<Bound, String> + Send + Sync;

/// The words and the audience of a capability.
pub struct About {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub visibility: Visibility,
    pub ercs: &'static [u16],
}

pub struct Capability {
    pub(super) descriptor: Descriptor,
    /// Whose key sends its steps.
    pub(super) signer: Option<Role>,
    /// Whether an allowed act is stored as a job, which a caller may name.
    pub(super) has_job: bool,
    binder: Box<Binder>,
}

impl Capability {
    /// A read, until one of the methods below makes it a write.
    pub fn new<I, O, F>(about: About, function: fn(Arc<Attempt>, I) -> F) -> Self
    where
        I: DeserializeOwned + JsonSchema + Send + 'static,
        O: Serialize + JsonSchema,
        F: Future<Output = Result<O, Stop>> + Send + 'static,
    {
        let descriptor = Descriptor {
            name: about.name,
            title: about.title,
            description: about.description,
            action: Action::Read,
            visibility: about.visibility,
            principal: "none",
            scope: None,
            ercs: about.ercs,
            input_schema: schema_of::<I>(SchemaSettings::draft2020_12()),
            output_schema: schema_of::<O>(SchemaSettings::draft2020_12().for_serialize()),
        };
        let binder = move |attempt: Arc<Attempt>| {
            let input: I = foga_chain::json::read(attempt.input())?;
            Ok(function(attempt, input).map(|output| output.map(|output| json!(output))).boxed())
        };
        Self { descriptor, signer: None, has_job: false, binder: Box::new(binder) }
    }

    /// Makes it an act that is decided and recorded, but leaves no job. It needs the scope to spend, unless
    /// [`Capability::within`] names another.
    pub fn decided(mut self) -> Self {
        (self.descriptor.action, self.descriptor.principal) = (Action::Act, "cell");
        self.within(Scope::Spend)
    }

    pub fn within(mut self, scope: Scope) -> Self {
        self.descriptor.scope = Some(scope);
        self
    }

    /// Makes it an act with a job.
    pub fn with_job(mut self) -> Self {
        self.descriptor.input_schema["properties"]["jobId"] = json!({
            "description": "Names the job. Repeating a request under one name does it once.",
            "type": "string",
            "pattern": "^[A-Za-z0-9:_.-]{1,128}$",
        });
        Self { has_job: true, ..self.decided() }
    }

    /// Makes it a job that sends transactions. The owner's and the guardian's are admin acts.
    pub fn sent_by(self, signer: Role) -> Self {
        let mut capability = Self { signer: Some(signer), ..self.with_job() };
        if signer != Role::Operator {
            (capability.descriptor.action, capability.descriptor.scope) = (Action::Admin, None);
        }
        capability
    }

    /// Checks the input against its type, and returns the function's future, not yet started.
    pub(super) fn bind(&self, attempt: &Arc<Attempt>) -> Result<Bound, String> {
        if !attempt.input().is_object() {
            return Err("expected a JSON object".into());
        }
        if nesting(attempt.input()) > MAX_NESTING {
            return Err(format!("the input is nested more than {MAX_NESTING} deep"));
        }
        attempt.named_job()?;
        (self.binder)(attempt.clone())
    }
}

/// A schema with no references and no boolean subschemas, since many MCP clients take neither.
pub fn schema_of<T: JsonSchema>(settings: SchemaSettings) -> Value {
    let mut schema = generator(settings).into_root_schema_for::<T>();
    schema.remove("title");
    schema.to_value()
}

fn generator(mut settings: SchemaSettings) -> SchemaGenerator {
    settings.inline_subschemas = true;
    let mut objects_only = ReplaceBoolSchemas::default();
    objects_only.skip_additional_properties = true;
    // Formats such as `uint64` are not JSON Schema's, and clients warn of each.
    let standard_formats = RecursiveTransform(|schema: &mut Schema| {
        if schema.get("format").and_then(Value::as_str).is_some_and(|format| format.contains("int")) {
            schema.remove("format");
        }
    });
    settings.with_transform(objects_only).with_transform(standard_formats).into_generator()
}
