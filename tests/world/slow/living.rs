//! The manual, followed from an empty folder to a withdrawal. With `--nocapture` it prints the gas of each step.

use std::process::{Child, Stdio};
use std::time::Duration;

use alloy::primitives::U256;
use serde_json::{Value, json};

use crate::world::deploy::DEPLOY;
use crate::world::rehearsal::{Network, SECRET, TESTNET, User};
use crate::world::{exits, read};

const REWARD: u128 = 1_000_000_000_000_000;
const KEYED: &str = "--config cell.config.json --wallet wallet";

/// A person at a machine of their own.
struct Operator<'a> {
    network: &'a Network,
    user: User<'a>,
}

struct Node(Child);

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn number(quantity: Value) -> u128 {
    serde_json::from_value::<U256>(quantity).unwrap().to()
}

fn balance(network: &Network, of: &Value) -> u128 {
    number(network.ask("eth_getBalance", json!([of, "latest"])))
}

/// Prints what a step used, and returns the number of its transactions too.
fn measure<T>(network: &Network, name: &str, step: impl FnOnce() -> T) -> (T, usize) {
    let head = || number(network.ask("eth_blockNumber", json!([])));
    let (before, result, after) = (head(), step(), head());
    let (mut gas, mut count) = (0, 0);
    for block in before + 1..=after {
        let mut block = network.ask("eth_getBlockByNumber", json!([U256::from(block), false]));
        gas += number(block["gasUsed"].take());
        count += block["transactions"].as_array().unwrap().len();
    }
    println!("{name}: {count} transactions, {gas} gas");
    (result, count)
}

impl<'a> Operator<'a> {
    fn new(network: &'a Network) -> Self {
        Self { network, user: network.user() }
    }

    fn run(&self, arguments: &str) -> Value {
        let output = self.user.foga(arguments).env("FOGA_PASSWORD", "open sesame").output().unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn act(&self, arguments: &str) -> Value {
        self.run(&format!("cell {arguments} {KEYED}"))["output"].take()
    }

    fn start(&self, arguments: &str) -> Node {
        let mut command = self.user.foga(&format!("node {arguments} {KEYED}"));
        Node(command.env("FOGA_PASSWORD", "open sesame").stderr(Stdio::null()).spawn().unwrap())
    }

    /// Gives birth to a cell, and returns its identity.
    fn raise_a_cell(&self, world: &User<'_>) -> Value {
        std::fs::copy(world.path("world.json"), self.user.path("world.json")).unwrap();
        self.run("wallet new --cell --encrypt --dir wallet");
        let roles =
            self.run(&format!("cell new --name D --world world.json --wallet wallet --rpc {}", self.network.url));
        for role in ["owner", "operator", "guardian"] {
            self.network.ask("anvil_setBalance", json!([roles[role], U256::from(50 * REWARD)]));
        }
        let path = self.user.path("cell.config.json");
        let mut config = read(&path);
        for cap in ["dailyValueWei", "dailyGasWei"] {
            config["policy"]["budget"][cap] = (20 * REWARD).to_string().into();
        }
        std::fs::write(&path, config.to_string()).unwrap();
        measure(self.network, "cell init", || self.run(&format!("cell init {KEYED} --yes")));
        read(&path)["identity"].take()
    }

    fn write_the_skill(&self) {
        let written = crate::skill::own::echoing();
        std::fs::rename(written.path().join("skills/echo"), self.user.path("skills/echo")).unwrap();
    }

    fn post(&self, input: u32) {
        let ran = self.run(&format!("skill run skills/echo --input {{\"n\":{input}}}"));
        let [package, answer] = ["packageHash", "answerHash"].map(|hash| ran[hash].as_str().unwrap());
        let task = format!("--skill echo --input {{\"n\":{input}}} --packageHash {package} --answerHash {answer}");
        let mint = format!("tender_mint {task} --rewardWei {REWARD} --submitIn 86400 --settleIn 604800");
        measure(self.network, "tender_mint", || self.act(&mint));
    }

    fn submit(&self, tender: u32) {
        let ran = self.act(&format!("skill_run --skill echo --input {{\"n\":{tender}}} --tokenId {tender}"));
        self.act(&format!("tender_submit --tokenId {tender} --resultHash {}", ran["resultHash"].as_str().unwrap()));
    }
}

#[test]
#[ignore = "slow"]
fn an_operator_earns_by_a_skill_of_their_own_loses_the_machine_and_withdraws_every_reward() {
    let network = Network::start(TESTNET);
    let (founder, [worker, demander, heir]) = (network.user(), [(); 3].map(|()| Operator::new(&network)));
    exits(0, &mut founder.foga(DEPLOY));
    let (identity, buyer) = (worker.raise_a_cell(&founder), demander.raise_a_cell(&founder));
    let (capital, fuel) = (balance(&network, &identity["account"]), balance(&network, &identity["operator"]));
    let earned = || balance(&network, &identity["account"]) - capital;

    worker.write_the_skill();
    demander.write_the_skill();
    measure(&network, "skill_mint", || worker.act("skill_mint --skill echo"));
    measure(&network, "docs publish", || worker.run(&format!("cell docs publish {KEYED}")));
    demander.post(1);
    measure(&network, "a tender, unattended", || {
        let _node = worker.start("run --no-http --interval 0.2");
        let mut patience = (0..1200).map(|_| std::thread::sleep(Duration::from_millis(100)));
        assert!(patience.any(|()| earned() == REWARD), "the reward never came");
    });
    worker.run(&format!("node tick {KEYED}"));

    let node = worker.start("serve --no-watch --listen 127.0.0.1:0");
    (2..=3).for_each(|tender| demander.post(tender));
    worker.submit(2);
    worker.run("cell backup --config cell.config.json --out cell.tar");
    worker.submit(3);
    drop(node);

    let archive = std::fs::read(worker.user.path("cell.tar")).unwrap();
    assert!(!String::from_utf8_lossy(&archive).contains(SECRET));
    std::fs::write(heir.user.path("cell.tar"), archive).unwrap();
    std::fs::rename(worker.user.path("wallet"), heir.user.path("wallet")).unwrap();
    drop(worker);
    heir.run("cell restore --from cell.tar --dir home");
    let home = "--config home/cell.config.json --wallet wallet";
    let (_, sent) = measure(&network, "two settlements", || heir.run(&format!("node tick {home}")));
    assert_eq!((earned(), sent), (3 * REWARD, 2));
    let profit = earned().cast_signed() - (fuel - balance(&network, &identity["operator"])).cast_signed();
    assert_eq!(heir.run(&format!("cell digest {home} --format json"))["profitWei"], profit.to_string());

    demander.post(4);
    let held = balance(&network, &buyer["account"]);
    measure(&network, "tender_cancel", || demander.act("tender_cancel --tokenId 4"));
    assert_eq!(balance(&network, &buyer["account"]), held + REWARD);

    let (withdraw, owned) = (format!("cell withdraw {home}"), balance(&network, &identity["owner"]));
    assert!(exits(1, heir.user.foga(&withdraw).env("FOGA_PASSWORD", "open sesame")).contains("pay 0.008 ETH"));
    let (paid, _) = measure(&network, "withdraw", || heir.run(&format!("{withdraw} --yes")));
    let mut receipt = network.ask("eth_getTransactionReceipt", json!([paid["output"]["txHash"]]));
    let fee = number(receipt["gasUsed"].take()) * number(receipt["effectiveGasPrice"].take());
    assert_eq!(balance(&network, &identity["owner"]), owned + capital + 3 * REWARD - fee);
    assert_eq!(heir.run(&format!("{withdraw} --yes"))["repeat"], true);
}
