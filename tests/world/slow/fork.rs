//! Every standard and the genesis, on a fork of a used world under a mainnet's id.

use serde_json::{Value, json};

use super::verdicts;
use crate::world::fork::mainnet::Mainnet;
use crate::world::fork::report;

fn conformance(report: &Value) -> Vec<String> {
    let standards = report["standards"].as_array().unwrap().iter();
    let ercs = standards.filter(|it| it["id"].as_str().unwrap().starts_with("ERC-"));
    ercs.map(|it| format!("{} {} {}", it["id"], it["verdict"], it["conformance"])).collect()
}

#[test]
#[ignore = "slow"]
fn a_used_world_conforms_as_a_fresh_one_does_and_replays_with_its_chain_gone() {
    const SUITES: &str = "run standards genesis";
    let mut mainnet = Mainnet::start(&[], "genesis --zk skip");
    let height = mainnet.ask("eth_blockNumber", json!([]));
    let embedded = report(&mainnet, 0, SUITES, "embedded");
    let forked = report(&mainnet, 0, &format!("{SUITES} --fork rpc --world world.json"), "forked");
    assert_eq!(conformance(&forked), conformance(&embedded));
    assert_eq!(mainnet.ask("eth_blockNumber", json!([])), height);
    assert!(mainnet.state_requests() > 0);

    // One finds its adapters by kind, and the other's suite deploys a copy that needs libraries.
    for role in ["8444/ARDOnchainRegistry", "8447/SwarmRegistry"] {
        let alone =
            format!("run --fork rpc --explore 0 --at {role}={} --require {}", mainnet.address(role), &role[..4]);
        report(&mainnet, 0, &alone, "alone");
    }

    mainnet.stop();
    let replayed = report(&mainnet, 0, "doctor forked/evidence.json", "replayed");
    assert_eq!(conformance(&replayed), conformance(&forked));
    let of_scenarios = |report: &Value| {
        let rows = report["rows"].as_array().unwrap().iter().filter(|row| row["standard"] != "evidence");
        let bases = Vec::from_iter(rows.clone().map(|row| row["basis"].clone()));
        (verdicts(&json!({ "rows": Vec::from_iter(rows) })), bases)
    };
    assert!(of_scenarios(&replayed) == of_scenarios(&forked));
    assert_eq!(forked["bases"]["reported"], embedded["bases"]["reported"]);
    mainnet.assert_no_file_names_the_endpoint();
}
