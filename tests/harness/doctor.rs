use serde_json::{Value, json};

use super::{TRANSFER, Workspace, rows};

/// A run whose row `E has it` fails, and the doctor's word on its evidence after an edit.
fn after_edit(edit: impl FnOnce(&mut Value)) -> super::Ran {
    let here = Workspace::new(&TRANSFER.replace("+ 5", "+ 6"));
    here.foga("run suite").exits(3);
    let mut evidence = here.json("foga-out/evidence.json");
    edit(&mut evidence["suites"][0]);
    here.write("edited.json", evidence.to_string());
    here.foga("doctor edited.json --verbose")
}

#[test]
fn the_doctor_computes_the_rows_of_the_run() {
    let here = Workspace::new(&TRANSFER.replace("+ 5", "+ 6"));
    let fields = ["verdict", "basis", "detail"];
    let run = rows(&here.foga("run suite --format json").exits(3).report(), &fields);
    let doctor = rows(&here.foga("doctor foga-out/evidence.json --format json").exits(3).report(), &fields);
    assert_eq!(run, doctor[..run.len()]);
}

#[test]
fn a_row_is_no_better_than_the_values_that_it_uses() {
    let here = Workspace::new(
        "title: t
steps:
  - { id: clock, read: clock }
  - { id: head, read: block }
  - let: { both: { said: $clock.result, seen: $head.block } }
  - { name: seen, expect: both.seen > 0 }
  - { name: said, expect: both.said > 0 }
  - { name: whole, expect: len(both) == 2 }
  - { name: asked, balance: $address(both.said), returns: 0 }
  - { name: chosen, when: both.said > 0, balance: $W, expect: result > 0 }",
    );
    here.foga("run suite").exits(0);
    let rows = rows(&here.foga("doctor foga-out/evidence.json --format json").exits(0).report(), &["basis"]);
    let bases: Vec<&str> = rows[..5].iter().map(|row| row.rsplit(' ').next().unwrap()).collect();
    assert_eq!(bases, ["replayed", "reported", "reported", "reported", "reported"]);
    here.foga("doctor foga-out/evidence.json --min-basis chain").exits(4);
}

#[test]
fn an_observation_edited_to_pass_fails_the_evidence() {
    let ran = after_edit(|suite| {
        let value = &mut suite["steps"]["suite/a#e-has-it"]["observation"]["number"]["value"];
        let observed = u128::from_str_radix(&value.as_str().unwrap()[2..], 16).unwrap();
        *value = json!(format!("{:#x}", observed + 1));
    });
    ran.exits(3).says("FAIL  evidence  the recording of suite/a#e-has-it holds").says("the chain answers otherwise");
}

#[test]
fn a_true_answer_from_an_earlier_block_is_refused() {
    let ran = after_edit(|suite| suite["steps"]["suite/a#e-has-it"] = suite["steps"]["suite/a#before"].clone());
    ran.exits(3).says("its block precedes an earlier step's");
}

#[test]
fn evidence_stripped_of_its_blocks_is_not_believed() {
    after_edit(|suite| suite["chain"]["blocks"] = Value::Null).exits(3).says("recorded no blocks").says("(0 replayed");
}

#[test]
fn a_weakened_built_in_scenario_is_named_and_only_reported() {
    let here = Workspace::new(TRANSFER);
    here.foga("run genesis/t0-world --zk skip").exits(0);
    let mut evidence = here.json("foga-out/evidence.json");
    let source = &mut evidence["sources"]["scenarios/genesis/t0-world.yaml"];
    *source = json!(format!("{}\n# edited\n", source.as_str().unwrap()));
    here.write("edited.json", evidence.to_string());
    let report = here.foga("doctor edited.json --format json").exits(4).report();
    assert_eq!(report["provenance"]["differs"], json!(["scenarios/genesis/t0-world.yaml is not the built-in file"]));
    assert!(
        rows(&report, &["basis"]).iter().filter(|row| row.starts_with("genesis/")).all(|row| row.ends_with("reported"))
    );
}

#[test]
fn a_signature_names_its_signer_and_covers_everything() {
    let here = Workspace::new(TRANSFER);
    here.foga("wallet new --dir wallet").exits(0);
    here.foga("run suite --sign --wallet wallet --challenge owl").exits(0);
    let report = here.foga("doctor foga-out/evidence.json --format json").exits(0).report();
    let signer = report["tested"][0]["signer"].as_str().unwrap();
    assert_eq!(report["tested"][0]["challenge"], "owl");
    here.foga(&format!("doctor foga-out/evidence.json --signer {signer}")).exits(0);
    here.foga(&format!("doctor foga-out/evidence.json --signer 0x{}", "11".repeat(20))).exits(3).says("signed it, not");

    here.write("pretty.json", format!("{:#}", here.json("foga-out/evidence.json")));
    here.foga(&format!("doctor pretty.json --signer {signer}")).exits(0);
    here.write("edited.json", here.read("foga-out/evidence.json").replace("\"owl\"", "\"cat\""));
    here.foga("doctor edited.json").exits(3).says("did not sign these contents");
}

#[test]
fn shards_give_one_report() {
    let here = Workspace::new(TRANSFER);
    here.write("other/a.yaml", TRANSFER);
    here.foga("run suite other --shard 1/2 --out one").exits(0).says("2 Pass");
    here.foga("run suite other --shard 2/2 --out two").exits(0).says("2 Pass");
    let report = here.foga("doctor one/evidence.json two/evidence.json --format json").exits(0).report();
    assert_eq!(report["standards"][0]["summary"]["Pass"], 4);
    here.foga("doctor one/evidence.json one/evidence.json").exits(1).says("given twice");
}

#[test]
fn a_damaged_file_is_named_with_its_place() {
    let here = Workspace::new(TRANSFER);
    here.foga("run suite").exits(0);
    here.write("cut.json", &here.read("foga-out/evidence.json")[..5000]);
    here.foga("doctor cut.json").exits(1).says("cut.json").says("line 1 column 5000");
    here.write("other.json", r#"{ "schema": "foga.evidence/9" }"#);
    here.foga("doctor other.json").exits(1).says("no evidence format that this foga reads");
    here.foga("doctor absent.json").exits(1).says("absent.json");
}

#[test]
fn what_a_run_within_a_run_sent_is_explained() {
    let here = Workspace::new("");
    here.foga("run loop-c/00-uninterrupted").exits(0);
    here.foga("doctor foga-out/evidence.json").exits(0);
}
