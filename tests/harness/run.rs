use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{TRANSFER, Workspace, ran, rows};

#[test]
fn a_new_scenario_passes_and_leaves_four_files() {
    let here = Workspace::new(TRANSFER);
    here.foga("new mine/first").exits(0);
    here.foga("new mine/first").exits(1).says("exists already");
    here.foga("run mine/first.yaml").exits(0).says("1 Pass, 0 Fail");
    for file in ["evidence.json", "report.json", "junit.xml", "report.html"] {
        assert!(here.read(&format!("foga-out/{file}")).contains("E has the amount") || file == "junit.xml", "{file}");
    }
    assert!(here.read("foga-out/junit.xml").contains(r#"<testcase name="mine/first#e-has-the-amount""#));
}

#[test]
fn a_wrong_expectation_shows_its_line_with_expected_and_actual() {
    let here = Workspace::new(&TRANSFER.replace("FOGA Skill", "Other"));
    let shown = here.foga("run suite").exits(3).stdout;
    insta::assert_snapshot!(shown[shown.find("FAIL").unwrap()..]);
}

#[test]
fn two_runs_give_the_same_evidence() {
    let here = Workspace::new(TRANSFER);
    here.foga("run suite --out one").exits(0);
    here.foga("run suite --out two").exits(0);
    assert!(here.read("one/evidence.json") == here.read("two/evidence.json"));
}

#[test]
fn anvil_gives_the_same_rows() {
    let here = Workspace::new(TRANSFER);
    let on = |chain: &str| {
        rows(&here.foga(&format!("run suite --format json --chain {chain}")).exits(0).report(), &["verdict"])
    };
    assert_eq!(on("embedded"), on("anvil"));
    here.foga("doctor foga-out/evidence.json --min-basis replayed").exits(0);
}

#[test]
fn what_is_not_tested_is_no_pass() {
    let here = Workspace::new(&format!("requires: zk\n{TRANSFER}"));
    here.foga("run suite --zk skip").exits(4).says("2 NotTested: needs proofs");
    here.write("suite/b.yaml", TRANSFER);
    here.foga("run suite --zk skip").exits(0);
    here.foga("run suite --zk skip --strict").exits(4);
    here.foga("run suite --zk skip --require 8414").exits(4).says("ERC-8414 is required");
}

#[test]
fn what_keeps_a_run_from_starting_is_named() {
    let here = Workspace::new(TRANSFER);
    here.foga("run gensis").exits(1).says("did you mean `genesis`?");
    here.foga("run suite --frobnicate").exits(1);
    ran(here.command("run suite --chain anvil").env("FOGA_ANVIL", here.path("no-anvil"))).exits(1).says("anvil");
    here.write("taken", "");
    here.foga("run suite --out taken/out").exits(1).says("cannot write here");

    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let dead = here.foga(&format!("run suite --chain http://127.0.0.1:{port}/v2/SECRETKEY")).exits(1).says("127.0.0.1");
    assert!(!dead.stderr.contains("SECRETKEY"));
}

#[test]
fn an_interrupted_run_cleans_up_and_is_incomplete() {
    let waits = "  - { name: never, read: clock, until: result == 0, timeout: 10m }
  - { name: later, balance: $E, returns: 0 }
finally:
  - { name: tidy, balance: $E, expect: result > 0 }
  - { name: undo, node: mend }";
    let here = Workspace::new(&format!("{TRANSFER}{waits}"));
    let mut run = here.command("run suite --format json").stdout(Stdio::piped()).spawn().unwrap();
    while !here.path("foga-out/.lock").exists() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    here.foga("run suite").exits(1).says("another run is writing here");
    // Three whole runs take longer than the first one needs to reach its wait, however slow the machine is.
    here.write("quick/a.yaml", TRANSFER);
    (0..3).for_each(|_| drop(here.foga("run quick --out other").exits(0)));

    assert!(std::process::Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap().success());
    BufReader::new(run.stdout.take().unwrap()).lines().for_each(drop);
    assert_eq!(run.wait().unwrap().code(), Some(4));
    let rows = rows(&here.json("foga-out/report.json"), &["verdict"]);
    assert_eq!(rows[2..4], ["suite/a#never | Unknown", "suite/a#later | NotTested"]);
    assert_eq!(rows[4..], ["suite/a#(finally)/tidy | Pass", "suite/a#(finally)/undo | Unknown"]);
    here.foga("doctor foga-out/evidence.json").exits(4);
}
