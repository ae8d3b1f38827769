//! The genesis, killed at seeded operations and resumed.

use std::process::Command;

use alloy::node_bindings::AnvilInstance;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::verdicts;
use crate::world::{exits, read, rehearsal};

const SEEDS: [u64; 2] = [1, 2];
const KILLS: usize = 12;

struct Genesis {
    anvil: AnvilInstance,
    folder: tempfile::TempDir,
}

impl Genesis {
    fn on_a_new_world() -> Self {
        let anvil = rehearsal::anvil().args(["--hardfork=osaka", "--prune-history=100000"]).spawn();
        let genesis = Self { anvil, folder: tempfile::tempdir().unwrap() };
        exits(0, &mut genesis.foga("world deploy --out world.json"));
        genesis
    }

    fn foga(&self, arguments: &str) -> Command {
        let mut command = crate::foga();
        command.args(arguments.split(' ')).current_dir(&self.folder).env("FOGA_RPC_URL", self.anvil.endpoint());
        command
    }

    fn run(&self) -> Command {
        self.foga("genesis run --world world.json --zk skip")
    }

    fn operations(&self) -> Vec<Value> {
        let status: Value =
            serde_json::from_str(&exits(0, &mut self.foga("genesis status --world world.json"))).unwrap();
        status["operations"].as_array().unwrap().clone()
    }

    /// The rows, and each operation with its block. Here a transaction is a block, so one sent twice shifts the rest.
    fn outcome(&self) -> Value {
        let out = self.folder.path().join("world.genesis");
        let operations: Vec<_> =
            self.operations().iter().map(|it| json!([it["key"], it["status"], it["block"]])).collect();
        json!({ "rows": verdicts(&read(&out.join("report.json"))), "operations": operations })
    }
}

#[test]
#[ignore = "slow"]
fn a_genesis_killed_at_any_operation_resumes_to_the_same_end() {
    let whole = Genesis::on_a_new_world();
    exits(0, &mut whole.run());
    let sent: Vec<_> = whole.operations().into_iter().filter(|operation| !operation["txHash"].is_null()).collect();
    for seed in SEEDS {
        let (mut rng, killed) = (ChaCha8Rng::seed_from_u64(seed), Genesis::on_a_new_world());
        let mut victims = (0..sent.len()).sample(&mut rng, KILLS);
        victims.sort_unstable();
        for victim in victims {
            let when = if rng.random() { "--crash-before" } else { "--crash-after" };
            exits(75, killed.run().args([when, sent[victim]["key"].as_str().unwrap()]));
        }
        exits(0, &mut killed.run());
        assert_eq!(killed.outcome(), whole.outcome(), "seed {seed}");
    }
}
