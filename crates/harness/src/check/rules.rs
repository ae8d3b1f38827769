//! Running the fragment of a kind of document, with no chain behind it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use alloy::hex;
use foga_chain::world::Config;
use foga_scenario::documents::{FRAGMENTS, Schema, kinds, recognise};
use foga_scenario::value::Value;
use foga_scenario::{Action, Files, Loader, Selection, Source, Suite, nearest};
use futures::future::BoxFuture;
use indexmap::IndexMap;
use jiff::Timestamp;

use super::{CheckError, SUITE, Shortfall, row};
use crate::doctor::{Assessment, Document};
use crate::evidence::{Basis, Observation, Row, Setting};
use crate::runner::{Ask, Driver, Observed, builtin_abis, interpret};

/// What is known beside a document, by the name of the fragment's parameter. Bytes are in hex.
pub type Given = BTreeMap<String, String>;

/// The parameter that takes the document itself.
const BYTES: &str = "bytes";

/// Judges a document. `source` says where it is from.
pub async fn document(source: &str, bytes: &[u8], kind: Option<&str>, given: Given) -> Result<Assessment, CheckError> {
    let kind = match kind {
        Some(kind) => kind.to_owned(),
        None => kind_of(bytes)
            .map_err(|why| CheckError::Invalid(format!("{source}: {why}. Name its --kind: {}", kinds().join(", "))))?,
    };
    let rows = rows(&kind, bytes, given).await?;
    Ok(Assessment::of_document(Document::new(source, Some(kind), Some(bytes)), rows))
}

/// What can be said of a document that could not be had.
pub fn unread(source: &str, why: Shortfall) -> Assessment {
    let rows = vec![row("document", "document", "its URI resolves", Err(why))];
    Assessment::of_document(Document::new(source, None, None), rows)
}

fn kind_of(bytes: &[u8]) -> Result<String, String> {
    match &recognise(bytes).map_err(|why| why.to_string())?[..] {
        [kind] => Ok(kind.clone()),
        [] => Err("it does not say what kind of document it is".to_owned()),
        several => Err(format!("it has the marks of {}", several.join(" and "))),
    }
}

pub(super) async fn rows(kind: &str, bytes: &[u8], mut given: Given) -> Result<Vec<Row>, CheckError> {
    if !kinds().iter().any(|known| known == kind) {
        let hint = nearest(kind, kinds()).map_or(kinds().join(", "), |near| format!("did you mean {near}?"));
        return Err(CheckError::Invalid(format!("no kind of document is called {kind:?}; {hint}")));
    }
    let (abis, name) = (builtin_abis(), format!("{kind}.yaml"));
    let text = format!("title: {kind}\nsteps:\n  - name: {kind}\n    use: {FRAGMENTS}/{kind}\n    with: $run.vars\n");
    let folder = Files::from([(name.clone(), Source::new(name, text))]).into();
    let suite = Loader::new(&abis, None).load(&Selection { name: SUITE.into(), folder, only: Vec::new() })?;
    admit(&given, kind, &suite)?;
    given.insert(BYTES.to_owned(), hex::encode_prefixed(bytes));
    let nowhere = Setting::of_deployment(Config::local().world(Timestamp::UNIX_EPOCH), IndexMap::new(), false, 0);
    let setting = Setting { vars: given, fail_fast: false, ..nowhere };
    Ok(interpret(&suite, &setting, &abis, &Nothing, Basis::Reported).await)
}

/// A mistake in what is given is the user's, and must not pass for the document's.
fn admit(given: &Given, kind: &str, suite: &Suite) -> Result<(), CheckError> {
    let Action::Use(fragment) = &suite.scenarios[0].steps[0].action else { return Ok(()) };
    let names = Vec::from_iter(fragment.params.iter().map(|(name, _)| name.as_str()).filter(|name| *name != BYTES));
    if let Some(stray) = given.keys().find(|name| !names.contains(&name.as_str())) {
        let takes = if names.is_empty() { "nothing".to_owned() } else { names.join(", ") };
        return Err(CheckError::Invalid(format!("the kind {kind} is held against no {stray:?}; it takes {takes}")));
    }
    let values = Value::map(given.iter().map(|(name, text)| (name, text.as_str().into())));
    let admitted = Schema::builtin("given").and_then(|forms| forms.admit(&values));
    admitted.map_err(|why| CheckError::Invalid(format!("--given {}", why.trim_start_matches('/'))))
}

/// A document's rules ask nothing of the outside.
struct Nothing;

impl Driver for Nothing {
    fn observe<'a>(&'a self, _: &'a Ask<'a>) -> BoxFuture<'a, Observed> {
        let observation = Observation::Unobserved("a document is checked without a chain".into());
        Box::pin(std::future::ready(Observed { observation, basis: Basis::Reported, doubt: None, trace: None }))
    }

    fn again(&self, _: u32, _: Instant, _: Duration) -> BoxFuture<'_, bool> {
        Box::pin(std::future::ready(false))
    }
}
