//! Seeded edits to the stored evidence of a fork.

use std::path::Path;

use foga_chain::files::{self, MIB};
use foga_harness::doctor::{Assessment, Demands, Outcome, Scrutiny, examine};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

const EXCERPT: &str = "/suites/0/chain/blocks/fork";

/// With only the ABI and the file that its scenario uses, which makes it quick to read.
fn stored() -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1/fork.evidence.json");
    let mut evidence: Value = files::read_json(&path, 16 * MIB).unwrap();
    evidence["abis"]["contracts"].as_object_mut().unwrap().retain(|name, _| name == "SkillToken");
    evidence["suites"][0]["files"].as_object_mut().unwrap().retain(|path, _| path == "go-on.yaml");
    evidence["sources"].as_object_mut().unwrap().retain(|name, _| name == "fork/go-on.yaml");
    evidence
}

fn passes(evidence: &Value) -> bool {
    let (mut assessment, text, scrutiny) = (Assessment::default(), evidence.to_string(), Scrutiny::default());
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    let examined = runtime.block_on(examine(&mut assessment, Path::new("forged.json"), &text, &scrutiny));
    examined.is_ok() && assessment.outcome(&Demands::default()) == Outcome::Success
}

/// The JSON pointer of each text within.
fn texts(json: &Value, pointer: String) -> Vec<String> {
    match json {
        Value::String(_) => vec![pointer],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(at, it)| texts(it, format!("{pointer}/{at}"))).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| texts(it, format!("{pointer}/{key}"))).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_changed_byte_of_a_proof_a_value_or_the_header_passes() {
    let honest = stored();
    assert!(passes(&honest));
    let hash = &honest.pointer(EXCERPT).unwrap()["block"]["hash"];
    let is_header = |pointer: &String| {
        let bytes = alloy::hex::decode(honest.pointer(pointer).unwrap().as_str().unwrap()).unwrap();
        *hash == alloy::primitives::keccak256(bytes).to_string()
    };
    let (header, proofs): (Vec<_>, Vec<_>) =
        texts(&honest["preimages"], "/preimages".into()).into_iter().partition(is_header);
    let kinds = [header, proofs, texts(honest.pointer(EXCERPT).unwrap(), EXCERPT.into())];

    let config = Config { cases: 200, rng_seed: RngSeed::Fixed(1186), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&(any::<[Index; 3]>(), 1..16u32), |([kind, which, place], change)| {
        let (mut forged, pointer) = (honest.clone(), which.get(kind.get::<Vec<String>>(&kinds)));
        let Some(Value::String(text)) = forged.pointer_mut(pointer) else { unreachable!() };
        let at = 2 + place.index(text.len() - 2);
        let digit = u32::from_str_radix(&text[at..=at], 16).unwrap() ^ change;
        text.replace_range(at..=at, &format!("{digit:x}"));
        prop_assert!(!passes(&forged), "{pointer}");
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn nothing_that_was_read_can_be_left_out_or_only_stated() {
    let honest = stored();
    let excerpt = honest.pointer(EXCERPT).unwrap();
    let listed = |name: &str| excerpt.pointer(name).unwrap().as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let tables =
        ["/accounts".to_owned()].into_iter().chain(listed("/storage").into_iter().map(|at| format!("/storage/{at}")));
    for table in tables {
        for key in listed(&table) {
            let mut forged = honest.clone();
            forged.pointer_mut(&format!("{EXCERPT}{table}")).unwrap().as_object_mut().unwrap().shift_remove(&key);
            assert!(!passes(&forged), "{table}/{key}");
        }
    }
    for (field, value) in
        [("proved", Value::from(false)), ("block/chainId", 5.into()), ("block/number", u64::MAX.into())]
    {
        let mut forged = honest.clone();
        *forged.pointer_mut(&format!("{EXCERPT}/{field}")).unwrap() = value;
        assert!(!passes(&forged), "{field}");
    }
}
