//! `foga check FILE`.

use alloy::hex;
use alloy::primitives::keccak256;
use foga_scenario::documents::{kinds, recognise};
use serde_json::json;

use super::{FIXTURES, Workspace, check, registration, sample};

#[test]
fn each_sample_is_recognised_as_its_kind_unless_nothing_in_it_can_tell() {
    for kind in kinds().into_iter().filter(|kind| !kind.ends_with("-document") || kind == "aid-document") {
        let bytes = match kind.ends_with("-root") {
            true => hex::decode(sample(&format!("{kind}.hex"))).unwrap(),
            false => sample(&format!("{kind}.json")).into(),
        };
        match kind.ends_with("-confidentiality") {
            true => assert_eq!(recognise(&bytes).unwrap(), ["skill-confidentiality", "task-confidentiality"]),
            false => assert_eq!(recognise(&bytes).unwrap(), [kind]),
        }
    }
}

#[test]
fn a_document_is_conformant_only_once_its_hash_was_given() {
    let (file, hash) = (format!("{FIXTURES}/feedback.json"), keccak256(sample("feedback.json")));
    check(&file).exits(0).says(&format!("no hash was given; it has {hash}")).says("ERC-8004: Partial");
    check(&format!("{file} --require 8004")).exits(4);
    check(&format!("{file} --hash {}", keccak256(""))).exits(3).says("ERC-8004: NonConformant");

    let here = Workspace::new("");
    let report =
        here.foga(&format!("check {file} --hash {hash:X} --require 8004 --out o --format json")).exits(0).report();
    assert_eq!(report["subject"]["document"]["kind"], "feedback");
    assert_eq!(report["rows"][0]["proves"], json!(["8004.feedback.file"]));
    assert_eq!(here.json("o/report.json"), report);
    assert!(here.read("o/junit.xml").contains("<testcase") && here.read("o/report.html").contains("Conformant"));
}

#[test]
fn a_fail_names_the_member_and_advice_is_a_note() {
    let (here, mut file) = (Workspace::new(""), registration());
    file.as_object_mut().unwrap().remove("image");
    here.write("a.json", format!("\u{feff}{file:#}").replace('\n', "\r\n"));
    here.foga("check a.json").exits(0).says(r#"only recommends it: "image" is a required property"#);
    file["registrations"][0]["agentRegistry"] = "\u{1b}[2J".into();
    here.write("a.json", file.to_string());
    let ran = here.foga("check a.json").exits(3).says("/0/agentRegistry: ").says("is not a CAIP-10 account");
    assert!(!ran.stdout.contains('\u{1b}'));
}

#[test]
fn what_is_not_recognised_is_no_pass() {
    let here = Workspace::new("");
    for (text, cause) in [("{}", "does not say what kind"), ("{,", "it is not JSON"), (&"[".repeat(999), "nests")] {
        here.write("a.json", text);
        here.foga("check a.json").exits(1).says(cause);
    }
    here.foga("check a.json --kind registration").exits(4).says("nests deeper than the limit of 64");
    here.foga("check a.json --kind registraton").exits(1).says("did you mean registration?");
    here.write("a.json", " ".repeat((1 << 20) + 1));
    here.foga("check a.json").exits(1).says("larger than the limit");
}

#[test]
fn a_mistake_in_what_is_given_is_not_the_documents() {
    let spec = format!("{FIXTURES}/safety-specification.json");
    check(&format!("{spec} --given version=one")).exits(1).says("is not a whole number");
    check(&format!("{spec} --given edition=1")).exits(1).says("it takes hash, version");
    check(&format!("{FIXTURES}/safety-binding.json --given specification=@{spec} --format markdown")).exits(0);
}

#[test]
fn a_large_number_is_hashed_as_rfc_8785_writes_it() {
    let here = Workspace::new("");
    let document = |number| format!(r#"{{"asf":"1.0","duration":{number},"kind":"intervention-response"}}"#);
    here.write("a.json", document("[9007199254740993, 1.0, 1E21, -0.0]"));
    here.foga(&format!("check a.json --strict --hash {}", keccak256(document("[9007199254740992,1,1e+21,0]"))))
        .exits(0);
}
