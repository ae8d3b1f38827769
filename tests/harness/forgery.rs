//! Seeded single edits to genesis evidence. `ci/check` repeats this on the release build, with all of the genesis and
//! many more edits, through `FOGA_UNDER_TEST` and `FOGA_FORGERIES`.

use std::collections::BTreeMap;

use alloy::primitives::{hex, keccak256};
use indexmap::IndexMap;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Ran, Workspace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Edit {
    Observation,
    Request,
    Transaction,
    Code,
    DroppedStep,
    DroppedBlock,
    Header,
    Expectation,
    Abi,
    Setting,
}

const EDITS: &[Edit] = &[
    Edit::Observation,
    Edit::Observation,
    Edit::Observation,
    Edit::Request,
    Edit::Transaction,
    Edit::Code,
    Edit::DroppedStep,
    Edit::DroppedBlock,
    Edit::Header,
    Edit::Expectation,
    Edit::Abi,
    Edit::Setting,
];

/// Rewrites the part of a JSON text at a path, parsing no more than that takes. `*` is a child chosen by `picks`.
fn at(json: &str, path: &[&str], picks: &[Index], change: &dyn Fn(&str, &[Index]) -> Option<String>) -> Option<String> {
    let Some((step, path)) = path.split_first() else { return change(json, picks) };
    let (mut children, is_list) = children(json)?;
    let chosen = if *step == "*" {
        picks.first().filter(|_| !children.is_empty())?.index(children.len())
    } else {
        children.get_index_of(*step)?
    };
    match at(&children[chosen], path, &picks[usize::from(*step == "*")..], change)? {
        gone if gone.is_empty() => drop(children.shift_remove_index(chosen)),
        changed => children[chosen] = changed,
    }
    let parts = children
        .iter()
        .map(|(key, child)| if is_list { child.clone() } else { format!("{}:{child}", Value::from(&**key)) });
    let parts = parts.collect::<Vec<_>>().join(",");
    Some(if is_list { format!("[{parts}]") } else { format!("{{{parts}}}") })
}

fn children(json: &str) -> Option<(IndexMap<String, String>, bool)> {
    if json.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
        return Some((
            items.iter().enumerate().map(|(key, item)| (key.to_string(), item.get().to_owned())).collect(),
            true,
        ));
    }
    let fields: IndexMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    Some((fields.into_iter().map(|(key, field)| (key, field.get().to_owned())).collect(), false))
}

/// Changes one scalar somewhere inside, keeping its type.
fn nudge(json: &str, picks: &[Index]) -> Option<String> {
    match serde_json::from_str(json).ok()? {
        Value::Array(_) | Value::Object(_) => at(json, &["*"], picks, &nudge),
        Value::Bool(bool) => Some((!bool).to_string()),
        Value::Number(number) => Some((number.as_u64()? ^ 1).to_string()),
        Value::String(text) => {
            Some(Value::from(other_digit(&text, 2, *picks.first()?).unwrap_or(format!("{text}x"))).to_string())
        }
        Value::Null => None,
    }
}

fn other_digit(text: &str, from: usize, pick: Index) -> Option<String> {
    let digits: Vec<usize> =
        text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).filter(|at| *at >= from).collect();
    let chosen = *digits.get(pick.index(digits.len().max(1)))?;
    Some(format!("{}{}{}", &text[..chosen], char::from(text.as_bytes()[chosen] ^ 1), &text[chosen + 1..]))
}

/// Changes a transaction, and its hash wherever that appears.
fn other_transaction(file: &str, is_creation: bool, picks: &[Index]) -> Option<String> {
    let all: BTreeMap<String, String> = serde_json::from_str(&children(file)?.0["transactions"]).ok()?;
    let candidates: Vec<_> = all.iter().filter(|(_, signed)| signed.contains("6080604052") == is_creation).collect();
    let (hash, signed) = picks[0].get(&candidates);
    let changed = other_digit(signed, 2, picks[1])?;
    Some(file.replace(&**signed, &changed).replace(&**hash, &keccak256(hex::decode(&changed).ok()?).to_string()))
}

/// Changes a digit on a line that asserts something.
fn other_expectation(source: &str, picks: &[Index]) -> Option<String> {
    let text: String = serde_json::from_str(source).ok()?;
    let asserts =
        |line: &&str| ["returns:", "expect:", "reverts:"].iter().any(|key| line.trim_start().starts_with(key));
    let lines: Vec<&str> = text.lines().filter(asserts).collect();
    let line = lines.get(picks[0].index(lines.len().max(1)))?;
    let changed = other_digit(line, 0, picks[1]).unwrap_or_else(|| line.replace("==", "!=").replace("true", "false"));
    Some(Value::from(text.replacen(line, &changed, 1)).to_string())
}

fn forged(file: &str, edit: Edit, picks: &[Index]) -> Option<String> {
    let suite = |path: &[&str], change: &dyn Fn(&str, &[Index]) -> Option<String>| {
        at(file, &[&["suites", "0"], path].concat(), picks, change)
    };
    let remove = |_: &str, _: &[Index]| Some(String::new());
    match edit {
        Edit::Observation => suite(&["steps", "*", "observation"], &nudge),
        Edit::Request => suite(&["steps", "*", "request"], &nudge),
        Edit::Transaction | Edit::Code => other_transaction(file, edit == Edit::Code, picks),
        Edit::DroppedStep => suite(&["steps", "*"], &remove),
        Edit::DroppedBlock => suite(&["chain", "blocks", "headers", "*"], &remove),
        Edit::Header => suite(&["chain", "blocks"], &nudge),
        Edit::Expectation => at(file, &["sources", "*"], picks, &other_expectation),
        Edit::Abi => at(file, &["abis"], picks, &nudge),
        Edit::Setting => suite(&["setting"], &nudge),
    }
    .filter(|forged| forged != file)
}

/// Each row's verdict and basis.
fn verdicts(ran: &Ran) -> BTreeMap<String, (Value, Value)> {
    let entry = |row: &Value| (row["id"].to_string(), (row["verdict"].clone(), row["basis"].clone()));
    ran.report()["rows"].as_array().unwrap().iter().filter(|row| row["standard"] != "evidence").map(entry).collect()
}

#[test]
fn no_single_edit_goes_unreported_or_wins_a_pass() {
    let is_release = std::env::var_os("FOGA_UNDER_TEST").is_some();
    let cases = std::env::var("FOGA_FORGERIES").map_or(12, |cases| cases.parse().unwrap());
    let here = Workspace::new("");
    here.foga(if is_release { "run genesis --zk skip" } else { "run genesis/t1-birth --zk skip" }).exits(0);
    let file = here.read("foga-out/evidence.json");
    let honest = verdicts(&here.foga("doctor foga-out/evidence.json --format json").exits(0));
    assert!(honest.values().any(|(verdict, _)| verdict != "Pass"));

    let tally = std::cell::RefCell::new(BTreeMap::<_, usize>::new());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(8004),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&(select(EDITS), prop::collection::vec(any::<Index>(), 16)), |(edit, picks)| {
            let Some(forged) = forged(&file, edit, &picks) else {
                return Err(TestCaseError::reject("nothing to edit there"));
            };
            here.write("forged.json", forged);
            let judged = here.foga("doctor forged.json --format json");
            prop_assert!([0, 1, 3, 4].contains(&judged.code), "{}", judged.stderr);
            let is_reported = judged.code != 0 || judged.report()["provenance"]["differs"] != serde_json::json!([]);
            *tally.borrow_mut().entry((edit, if is_reported { "reported" } else { "changed no row" })).or_default() +=
                1;
            if judged.code != 1 {
                let rows = verdicts(&judged);
                prop_assert!(is_reported || rows == honest);
                for (id, _) in rows.iter().filter(|(_, (verdict, basis))| verdict == "Pass" && basis == "replayed") {
                    prop_assert!(honest.get(id).is_some_and(|(verdict, _)| verdict == "Pass"), "{id}");
                }
            }
            Ok(())
        });
    println!("{:?}", tally.borrow());
    outcome.unwrap();
}
