//! Runs on a fork, and their evidence.

mod forgery;
pub mod mainnet;

use serde_json::{Value, json};

use super::rehearsal::SECRET;
use super::{exits, read};
use mainnet::{Mainnet, Manner};

const USE: &str = "title: Somebody has minted a skill
steps:
  - send: SkillToken.mintSkill
    args: [$E, $E, $sha256(0x01), $sha256(0x02), ipfs://first]
    emits: { Transfer: { tokenId: 1 } }
";

const GO_ON: &str = "title: A used token goes on
steps:
  - name: the earlier skill is there
    call: SkillToken.ownerOf
    args: [1]
    expect: result != E.address
  - name: the next one follows it
    send: SkillToken.mintSkill
    args: [$E, $E, $sha256(0x03), $sha256(0x04), ipfs://second]
    emits: { Transfer: { tokenId: 2 } }
  - wait: 1d
  - name: E has that one alone
    call: SkillToken.balanceOf
    args: [$E]
    returns: 1
";

const HISTORY: &str = "title: The past is not taken to be empty
steps:
  - name: no skill was ever minted
    logs: SkillToken.Transfer
    since: 0
    expect: len(result) == 0
";

fn used() -> (Mainnet, String) {
    let mainnet = Mainnet::start(&[("use.yaml", USE), ("go-on.yaml", GO_ON), ("history.yaml", HISTORY)], "use.yaml");
    let run = format!("run go-on.yaml --fork rpc --at 8338/SkillToken={}", mainnet.address("8338/SkillToken"));
    (mainnet, run)
}

/// Runs a command that must exit with `code`, and gives its report.
#[track_caller]
pub fn report(mainnet: &Mainnet, code: i32, arguments: &str, out: &str) -> Value {
    let said = exits(code, &mut mainnet.foga(&format!("{arguments} --out {out}")));
    assert!(!said.contains(SECRET), "{said}");
    read(&mainnet.path(&format!("{out}/report.json")))
}

/// The verdict and basis of each row that is not about the evidence itself.
fn judged(report: &Value) -> Vec<String> {
    let rows = report["rows"].as_array().unwrap().iter().filter(|row| row["standard"] != "evidence");
    rows.map(|row| format!("{} {}", row["verdict"].as_str().unwrap(), row["basis"].as_str().unwrap())).collect()
}

#[test]
fn a_deployed_contract_is_tested_for_free_and_its_evidence_replays_with_the_chain_gone() {
    let (mut mainnet, run) = used();
    let head = mainnet.ask("eth_getBlockByNumber", json!(["latest", false]));
    let first = report(&mainnet, 0, &run.replace("rpc", &mainnet.url), "first");
    assert_eq!(judged(&first), ["Pass replayed"; 3]);
    let (fork, subject) = (&first["tested"][0]["fork"], &first["subject"]["contracts"][0]);
    assert_eq!((&fork["chainId"], &fork["hash"]), (&json!(1), &head["hash"]));
    assert_eq!((&subject["role"], &subject["asForked"]), (&json!("8338/SkillToken"), &json!(true)));
    assert_eq!(mainnet.ask("eth_getBlockByNumber", json!(["latest", false])), head);
    assert!(mainnet.state_requests() > 0);

    let at = format!("contracts:\n  8338/SkillToken:\n    at: {}\n", mainnet.address("8338/SkillToken"));
    mainnet.write("project.yaml", &format!("fork: ${{FOGA_RPC_URL}}\nfork-block: {}\n{at}", fork["number"]));
    report(&mainnet, 0, "run go-on.yaml --project project.yaml", "warm");
    assert_eq!(mainnet.state_requests(), 0);

    let cache = mainnet.path(&format!("cache/foga/forks/{}", head["hash"].as_str().unwrap()));
    std::fs::write(&cache, std::fs::read_to_string(&cache).unwrap().replace("a0", "a1")).unwrap();
    report(&mainnet, 0, &run, "damaged");
    assert!(mainnet.state_requests() > 0);
    let evidence = |out: &str| read(&mainnet.path(&format!("{out}/evidence.json")));
    assert!(evidence("damaged") == evidence("first") && evidence("warm") == evidence("first"));

    let history = report(&mainnet, 4, &run.replace("go-on", "history"), "history");
    assert_eq!(history["rows"][0]["verdict"], "Unknown");
    let confirm = format!("doctor first/evidence.json --strict --rpc {}", mainnet.url);
    report(&mainnet, 0, &confirm, "confirmed");
    mainnet.ask("anvil_reorg", json!([1, []]));
    assert!(exits(3, &mut mainnet.foga(&confirm)).contains("--rpc says otherwise"));

    mainnet.stop();
    let replayed = report(&mainnet, 0, "doctor first/evidence.json", "replayed");
    assert_eq!((judged(&replayed), &replayed["subject"]), (judged(&first), &first["subject"]));
    assert_eq!(&replayed["tested"][0]["fork"], fork);
    mainnet.assert_no_file_names_the_endpoint();
}

#[test]
fn an_endpoint_that_fails_or_lies_gives_unknown_and_one_without_proofs_reported() {
    let (mainnet, run) = used();
    // The first two ask whether there are proofs, and the next two for the token.
    for manner in [Manner::GoesDown(4), Manner::AltersProofs(4)] {
        mainnet.behave(manner);
        let summary = report(&mainnet, 4, &run, "cut")["summary"].take();
        assert!(summary["Pass"] == 0 && summary["Fail"] == 0 && summary["Unknown"] != 0, "{summary}");
        report(&mainnet, 4, "doctor cut/evidence.json", "cut-doctor");
    }
    for after in [0, 4] {
        mainnet.behave(Manner::RefusesProofs(after));
        let stated = report(&mainnet, 0, &run, "stated");
        assert_eq!(judged(&stated), ["Pass reported"; 3]);
        assert!(stated["notes"].to_string().contains("outside the proof window"));
        assert_eq!(judged(&report(&mainnet, 4, "doctor stated/evidence.json", "offline")), ["Pass reported"; 3]);
        let confirm = format!("doctor stated/evidence.json --rpc {}", mainnet.url);
        assert_eq!(judged(&report(&mainnet, 0, &confirm, "online")), ["Pass chain"; 3]);
    }
    mainnet.assert_no_file_names_the_endpoint();
}

#[test]
fn a_standard_is_judged_on_the_implementation_behind_a_deployed_proxy() {
    const PROXY: &str = "0x000000000000000000000000000000000000c0de";
    const IMPLEMENTATION: &str = "0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc";
    let (mainnet, _) = used();
    let behind = mainnet.address("8434/AIDRegistry").to_lowercase();
    let code = &foga_chain::world::Bundle::ours("RoleProxy").unwrap().runtime;
    mainnet.ask("anvil_setCode", json!([PROXY, code]));
    mainnet.ask("anvil_setStorageAt", json!([PROXY, IMPLEMENTATION, format!("0x{:0>64}", &behind[2..])]));
    mainnet.ask("evm_mine", json!([]));

    let run = report(&mainnet, 0, &format!("run --fork rpc --at 8434/AIDRegistry={PROXY} --require 8434"), "run");
    assert_eq!(run["subject"]["contracts"][0]["implementation"]["address"], behind);
    assert_eq!(report(&mainnet, 0, "doctor run/evidence.json --require 8434", "doctor")["subject"], run["subject"]);
}

#[test]
fn flags_that_cannot_go_with_a_fork_are_refused_before_anything_is_asked() {
    let folder = tempfile::tempdir().unwrap();
    let at = "--at identity8004=0x000000000000000000000000000000000000c0de";
    for (arguments, cause) in [
        ("--fork rpc --role W=key", "takes no --role"),
        ("--fork rpc --resume", "outlives the run"),
        ("--fork rpc --chain anvil", "cannot be used with"),
        ("--fork mainnet", "sepolia, rpc or a URL"),
        ("--fork rpc --fork-block latest", "whole number"),
        ("--fork-block 7", "needs --fork"),
        (at, "give --fork or --chain"),
        ("--fork rpc --at identity8004", "expected ROLE=ADDRESS"),
        ("--fork rpc --at identity8004=0xc0de", "address"),
    ] {
        let mut command = crate::foga();
        command.current_dir(&folder).env("FOGA_RPC_URL", "no URL").args(["run", "standards/erc-8004"]);
        let said = exits(1, command.args(arguments.split(' ')));
        assert!(said.contains(cause), "{said}");
    }
}
