//! `--resume`, on an embedded chain that the test serves.

use std::path::Path;
use std::process::Stdio;

use foga_chain::Chain;
use foga_chain::kernel::Store;
use foga_chain::world::Bundle;
use foga_harness::evidence::Evidence;
use serde_json::json;
use tokio::runtime::Runtime;

use super::{TRANSFER, Workspace, rows};

/// Its second step waits until somebody pays 0x77…77.
const APPROVAL: &str = "title: An approval
steps:
  - { send: SkillToken.setApprovalForAll, args: [$E, true] }
  - { name: pause, balance: '0x7777777777777777777777777777777777777777', until: result > 0, timeout: 10m }
  - { name: approved, call: SkillToken.isApprovedForAll, args: [$W, $E], returns: true }
finally:
";
const RELEASE: &str = "title: t
steps:
  - { send: { to: '0x7777777777777777777777777777777777777777', value: 1 }, from: J1, expect: gas > 0 }";

struct Served {
    chain: Chain,
    url: String,
    runtime: Runtime,
}

impl Served {
    fn new(chain: Chain) -> Self {
        let runtime = Runtime::new().unwrap();
        Self { url: runtime.block_on(chain.url()).unwrap(), chain, runtime }
    }

    /// The chain of the stored evidence, which has the stored world.
    fn stored() -> Self {
        let evidence: Evidence = serde_json::from_slice(&std::fs::read(stored("evidence.json")).unwrap()).unwrap();
        Self::new(evidence.replay(&evidence.suites[0]).unwrap().unwrap())
    }

    fn head(&self) -> u64 {
        self.runtime.block_on(self.chain.head()).unwrap().number
    }
}

fn stored(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn with_stored_world(scenario: &str) -> Workspace {
    let here = Workspace::new(scenario);
    here.write("world.json", std::fs::read(stored("world.json")).unwrap());
    here
}

/// Interrupts the approval at its pause, ends the pause, and gives the command that resumes.
fn interrupted(here: &Workspace, served: &Served) -> String {
    let flags = format!("--chain {} --world world.json --format json", served.url);
    let mut run = here.command(&format!("run suite {flags}")).stdout(Stdio::null()).spawn().unwrap();
    let journal = here.path("foga-out/state/suite/journal.jsonl");
    while !std::fs::read_to_string(&journal).is_ok_and(|lines| lines.contains("#pause")) {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    foga_chain::unix::terminate(run.id()).unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(4));
    here.write("release/a.yaml", RELEASE);
    here.foga(&format!("run release {flags} --out other")).exits(0);
    format!("run suite {flags} --resume")
}

#[test]
fn a_step_that_a_finally_has_overtaken_stays_unknown() {
    let revoke = "  - { name: revoked, send: SkillToken.setApprovalForAll, args: [$E, false], expect: gas > 0 }";
    let (here, served) = (with_stored_world(&format!("{APPROVAL}{revoke}")), Served::stored());
    let (resume, head) = (interrupted(&here, &served), served.head());
    let report = here.foga(&resume).exits(4).says("only a new run can observe it").report();
    let expected = ["suite/a#pause | Unknown", "suite/a#approved | Unknown", "suite/a#(finally)/revoked | Pass"];
    assert_eq!(rows(&report, &["verdict"]), expected);
    assert_eq!(served.head(), head);
    here.foga(&format!("doctor foga-out/evidence.json --rpc {}", served.url)).exits(4);
}

#[test]
fn what_a_finally_only_read_is_read_again() {
    let look = "  - { name: paid, balance: '0x7777777777777777777777777777777777777777', expect: result >= 0 }";
    let (here, served) = (with_stored_world(&format!("{APPROVAL}{look}")), Served::stored());
    here.foga(&interrupted(&here, &served)).exits(0);
    let steps = &here.json("foga-out/evidence.json")["suites"][0]["steps"];
    assert_eq!(steps["suite/a#(finally)/paid"]["observation"]["number"]["value"], "0x1");
    here.foga(&format!("doctor foga-out/evidence.json --rpc {}", served.url)).exits(0);
}

#[test]
fn a_run_is_not_resumed_on_another_world_chain_or_node() {
    let here = with_stored_world("title: t\nsteps: [{ call: SkillToken.name, returns: FOGA Skill }]");
    let served = Served::stored();
    let run = |url: &str, flags: &str| here.foga(&format!("run suite --chain {url} {flags}"));
    run(&served.url, "--world world.json").exits(0);

    let mut other = here.json("world.json");
    other["contracts"]["8338/SkillToken"] = other["contracts"]["8414/TaskToken"].clone();
    here.write("other.json", other.to_string());
    run(&served.url, "--resume --world other.json").exits(1).says("another world, with 8338/SkillToken");
    run(&served.url, "--resume").exits(1).says("another world");
    run(&served.url, "--resume --world world.json --reference").exits(1).says("another --reference");
    run(&Served::new(Chain::embedded()).url, "--resume --world world.json").exits(1).says("another chain");
    run(&served.url, "--resume --world world.json").exits(0);

    // An endpoint of a chain is no node, but something answers there.
    let (node, another) = (Served::new(Chain::embedded()), Served::new(Chain::embedded()));
    let beside = |url: &str, flags: &str| run(&served.url, &format!("--world world.json --node {url} {flags}"));
    beside(&node.url, "--resume").exits(1).says("had no --node");
    beside(&node.url, "").exits(0);
    beside(&another.url, "--resume").exits(1).says("that run tested");
    beside(&node.url, "--resume --allow spend").exits(1).says("--allow spend");
    beside(&node.url, "--resume").exits(0);
    let url = node.url.clone();
    drop(node);
    beside(&url, "--resume").exits(1).says("where nothing answers");
}

#[test]
fn a_run_is_not_resumed_with_another_build() {
    let here = Workspace::new(&format!("{TRANSFER}  - deploy: Mine\n"));
    let build = |token: &str, mine: &str| {
        let ours = Bundle::ours("SkillToken").unwrap();
        let artifact = |abi, code: String| json!({ "abi": abi, "bytecode": code, "deployedBytecode": ours.runtime });
        let token = artifact(json!(ours.abi), format!("0x{token}"));
        here.write("out/SkillToken.sol/SkillToken.json", token.to_string());
        here.write("out/Mine.sol/Mine.json", artifact(json!([]), format!("0x60{mine}5060015ff3")).to_string());
    };
    let code = alloy::hex::encode(&Bundle::ours("SkillToken").unwrap().bytecode);
    let served = Served::new(Chain::embedded());
    let run = |flags: &str| here.foga(&format!("run suite --chain {} {flags}", served.url));
    build(&code, "01");
    run("--contracts out").exits(0);

    build(&code.replacen("6080", "60a0", 1), "01");
    run("--contracts out --resume").exits(1).says("another build of SkillToken");
    build(&code, "02");
    run("--contracts out --resume").exits(1).says("another build of Mine");
    build(&code, "01");
    run("--contracts out --resume").exits(0);
    std::fs::remove_dir_all(here.path("out/SkillToken.sol")).unwrap();
    run("--contracts out --resume").exits(1).says("another --contracts");
}

#[test]
fn a_request_is_not_made_with_the_time_of_an_earlier_run() {
    let steps = "[{ read: clock }, { name: asked, http: { path: / }, expect: status == 0 }]";
    let here = with_stored_world(&format!("title: t\nsteps: {steps}"));
    let (served, node) = (Served::stored(), Served::new(Chain::embedded()));
    let run = format!("run suite --chain {} --world world.json --node {}", served.url, node.url);
    here.foga(&run).exits(3);
    let journal = here.read("foga-out/state/suite/journal.jsonl");
    here.write("foga-out/state/suite/journal.jsonl", &journal[..journal.len() - 9]);
    here.foga(&format!("{run} --resume")).exits(4).says("only a new run can observe it");
}

/// 0.1.0 was killed just after it had broadcast the first of two payments.
#[test]
fn a_run_that_0_1_0_left_unfinished_is_resumed() {
    let (here, served) = (with_stored_world(TRANSFER), Served::stored());
    for name in ["a.yaml", "state.json", "journal.jsonl", "kernel.sqlite"] {
        let folder = if name == "a.yaml" { "unfinished" } else { "foga-out/state/unfinished" };
        here.write(&format!("{folder}/{name}"), std::fs::read(stored("run").join(name)).unwrap());
    }
    let store = Store::open(Some(&here.path("foga-out/state/unfinished/kernel.sqlite"))).unwrap();
    for sent in store.operations(u32::MAX).unwrap() {
        served.runtime.block_on(served.chain.broadcast(&sent.attempts[0].signed, sent.call.from)).unwrap();
    }
    let head = served.head();
    let resume = format!("run unfinished --chain {} --world world.json --resume", served.url);
    here.foga(&resume).exits(0).says("1 Pass, 0 Fail");
    assert_eq!(served.head(), head + 1);
}
