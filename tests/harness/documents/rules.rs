//! Each rule is seen to fail on a document that breaks it and no other.

use std::collections::BTreeSet;

use alloy::hex;
use serde_json::Value;

use super::{FIXTURES, Workspace, sample};

const VARS: &str = "vars:
  other: $keccak(utf8('other'))
  registry: eip155:1:0x1111111111111111111111111111111111111111
  skill: $fixtures['skill-root.hex']
  skill2: $fixtures['skill-root-2.hex']
  task: $fixtures['task-root.hex']
  task2: $fixtures['task-root-2.hex']
  spec: $utf8(fixtures['safety-specification.json'])
";

fn bytes_of(name: &str) -> Vec<u8> {
    match name {
        "skill-document" => sample("SKILL.md").into(),
        "task-document" => sample("TASK.md").into(),
        root if root.contains("-root") => hex::decode(sample(&format!("{root}.hex"))).unwrap(),
        kind => sample(&format!("{kind}.json")).into(),
    }
}

fn edited(bytes: Vec<u8>, edit: &str) -> Vec<u8> {
    let replaced = |old: &[u8], new: &[u8]| {
        let at = bytes.windows(old.len()).position(|window| window == old).expect(edit);
        [&bytes[..at], new, &bytes[at + old.len()..]].concat()
    };
    match edit.split(':').collect::<Vec<_>>()[..] {
        ["s", old, new] => return replaced(old.as_bytes(), new.as_bytes()),
        ["x", old, new] => return replaced(&hex::decode(old).unwrap(), &hex::decode(new).unwrap()),
        _ => {}
    }
    let mut json: Value = serde_json::from_slice(&bytes).unwrap();
    let (pointer, value) = edit.split_once('=').map_or((edit, None), |(pointer, value)| (pointer, Some(value)));
    let value = value.map(|value| serde_json::from_str(value).expect(edit));
    let (around, key) = pointer.rsplit_once('/').unwrap_or_default();
    match (json.pointer(pointer).is_some(), value) {
        (true, Some(value)) => *json.pointer_mut(pointer).unwrap() = value,
        (false, Some(value)) => json.pointer_mut(around).expect(edit)[key] = value,
        (_, None) => drop(json.pointer_mut(around).unwrap().as_object_mut().unwrap().remove(key).expect(edit)),
    }
    json.to_string().into()
}

fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap()
}

fn verdict(row: &Value) -> &str {
    if text(row, "detail").starts_with("the standard only recommends") { "Advice" } else { text(row, "verdict") }
}

/// A row's id from its kind on. The rows that several kinds share count once.
fn rule(row: &Value) -> String {
    let (_, path) = text(row, "id").split_once('#').unwrap();
    let path = path.split_once("/envelope/").map_or(path, |(_, shared)| shared);
    path.replace("-of-an-encrypted-second-version", "")
}

#[test]
fn each_rule_fails_on_a_document_that_breaks_it_alone() {
    let here = Workspace::new("");
    for file in std::fs::read_dir(FIXTURES).unwrap().map(Result::unwrap) {
        here.write(&format!("broken/fixtures/{}", file.file_name().display()), std::fs::read(file.path()).unwrap());
    }
    let lines = include_str!("breaches.txt").lines().filter(|line| !line.starts_with('#'));
    let cases: Vec<Vec<&str>> = lines.map(|line| line.split('|').map(str::trim).collect()).collect();
    for (number, case) in cases.iter().enumerate() {
        let edits = case[1].split(" ; ").filter(|edit| !edit.is_empty());
        let (kind, bytes) = (case[0].trim_end_matches("-2"), hex::encode(edits.fold(bytes_of(case[0]), edited)));
        let step = format!("name: {kind}\n    use: documents/{kind}\n    with: {{ bytes: 0x{bytes}, {} }}", case[2]);
        here.write(&format!("broken/{number}.yaml"), format!("title: t\n{VARS}steps:\n  - {step}\n"));
    }
    let report = here.foga("run broken documents --zk skip --format json").exits(3).report();
    let rows = report["rows"].as_array().unwrap();
    let is_wrong = |row: &&Value| matches!(verdict(row), "Fail" | "Unknown" | "Advice");

    let misjudged = cases.iter().enumerate().filter_map(|(number, case)| {
        let own = rows.iter().filter(|row| row["scenario"] == format!("broken/{number}"));
        let found =
            own.filter(is_wrong).map(|row| format!("{} {}: {}", verdict(row), text(row, "check"), row["detail"]));
        match Vec::from_iter(found) {
            none if none.is_empty() && case[3] == "Pass" => None,
            one if one.len() == 1 && one[0].starts_with(&format!("{} {}", case[3], case[4])) => None,
            found => Some(format!("{case:?} gave {found:?}")),
        }
    });
    assert_eq!(Vec::from_iter(misjudged).join("\n"), "");

    let samples = rows.iter().filter(|row| text(row, "scenario").starts_with("documents/"));
    assert_eq!(samples.clone().find(is_wrong), None);
    let broken = BTreeSet::from_iter(rows.iter().filter(is_wrong).map(rule));
    let passed = BTreeSet::from_iter(samples.filter(|row| verdict(row) == "Pass").map(rule));
    assert_eq!(&passed - &broken, BTreeSet::new(), "no document breaks these");
    assert_eq!(&broken - &passed, BTreeSet::new(), "no sample passes these");
}
