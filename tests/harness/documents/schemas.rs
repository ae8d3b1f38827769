//! `fits`, with a suite's own schemas.

use serde_json::json;

use super::Workspace;
use crate::harness::rows;

const SCENARIO: &str = "title: Tickets
steps:
  - name: a good one
    fits: ticket
    of: { holder: $W.address }
    expect: result.holder == W.address
  - id: bad
    fits: ticket
    json: $utf8('{}')
  - name: what rests on it
    expect: bad.result.holder == W.address
  - name: what does not
    expect: run.dev
";

#[test]
fn a_schema_goes_into_the_evidence_and_a_misfit_skips_only_what_rests_on_it() {
    let here = Workspace::new(SCENARIO);
    let ticket = json!({ "required": ["holder"], "properties": { "holder": { "$ref": "forms.json#/$defs/address" } } });
    here.write("suite/schemas/ticket.json", ticket.to_string());
    let ran = rows(&here.foga("run suite --format json").exits(3).report(), &["verdict"]);
    let verdicts = Vec::from_iter(ran.iter().map(|row| row.rsplit(' ').next().unwrap()));
    assert_eq!(verdicts, ["Pass", "Fail", "NotTested", "Pass"]);

    here.write("suite/schemas/ticket.json", "true");
    let again = here.foga("doctor foga-out/evidence.json --format json").exits(3).report();
    assert_eq!(rows(&again, &["verdict"])[..4], ran);
}

#[test]
fn a_schema_that_is_remote_endless_or_invalid_is_refused_before_anything_runs() {
    let here = Workspace::new(SCENARIO);
    let twice = |n: u32| json!({ "allOf": vec![json!({ "$ref": format!("#/$defs/{}", n + 1) }); 8] });
    let mut levels = serde_json::Map::from_iter((0..12).map(|n| (n.to_string(), twice(n))));
    levels.insert("12".into(), true.into());
    for (schema, cause) in [
        (json!({ "$ref": "https://schemas.example/a.json" }), "there is no"),
        (json!({ "items": { "$ref": "#" } }), "written out"),
        (json!({ "$ref": "#/$defs/0", "$defs": levels }), "written out"),
        (json!({ "type": "text" }), "not valid"),
    ] {
        here.write("suite/schemas/ticket.json", schema.to_string());
        here.foga("lint suite").exits(1).says(cause);
    }
}
