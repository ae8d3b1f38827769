//! The demander's tenders: sound ones, and those that a cell must leave alone.

use std::path::Path;

use alloy::primitives::{Address, B256, U256};
use alloy::sol_types::SolCall;
use foga_chain::standards::encoding::sha256;
use foga_chain::standards::erc8414::{Acceptance, HASHLOCK, IHashlockVerifier, ITaskToken, TOKEN, Task, TaskSchema};
use foga_chain::standards::package::{Options, Package};
use foga_chain::standards::wire::Hex32;
use foga_chain::world::World;
use serde_json::{Value, json};

pub const SKILL: &str = "finch-extract-verify";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sound,
    /// It pays half of what it costs to work.
    Underpaid,
    /// It commits to another answer than the skill's.
    Mismatched,
    /// Its URI holds no task.
    Unreadable,
    /// Its input is not one that the skill takes.
    Unrunnable,
}

pub struct Demander {
    address: Address,
    pub token: Address,
    hashlock: Address,
    package: Package,
    /// About what a submission and its settlement cost.
    fees: u128,
}

impl Demander {
    pub fn new(address: Address, home: &Path, fees: u128) -> Self {
        let world = World::read(&home.join("world.json")).unwrap();
        let package = Package::read(&home.join("skills").join(SKILL), &Options::default()).unwrap();
        Self {
            address,
            token: world.address(TOKEN).unwrap(),
            hashlock: world.address(HASHLOCK).unwrap(),
            package,
            fees,
        }
    }

    /// Twice the fees, or the default floor if that is more.
    pub fn sound_reward(&self) -> u128 {
        (2 * self.fees).max(100_000_000_000_000)
    }

    async fn answer_hash(&self, input: &Value) -> B256 {
        let fields = String::from_utf8_lossy(&self.package.files["fields.json"]);
        let job = json!({ "Extract": { "input": input, "package_hash": self.package.package_hash, "fields": fields } });
        sha256(foga_node::skills::work(job.to_string().as_bytes()).await.unwrap().text)
    }

    /// The transactions that mint, fund and commit the tender `id`.
    pub async fn post(&self, id: usize, kind: Kind) -> [Value; 3] {
        let input = json!({ "document": format!("data:,Issuer: Mill {id} plc") });
        let answer = if kind == Kind::Mismatched { sha256("another edition") } else { self.answer_hash(&input).await };
        let reward = U256::from(if kind == Kind::Underpaid { self.fees / 2 } else { self.sound_reward() });
        let task = Task {
            schema: TaskSchema::V1,
            skill: SKILL.into(),
            package_hash: Hex32(self.package.package_hash),
            input: if kind == Kind::Unrunnable { json!({ "document": [id] }) } else { input },
            acceptance: Acceptance::hashlock(self.hashlock, Hex32(answer)),
            deliverable: None,
        };
        let mint = ITaskToken::mintTaskCall {
            to: self.address,
            updateAuthority: self.address,
            acceptanceAuthority: self.hashlock,
            tdHash: task.definition_hash(),
            taskHash: task.hash(),
            taskURI: if kind == Kind::Unreadable { "data:application/json,{".into() } else { task.uri() },
            terms: ITaskToken::TenderTerms {
                asset: Address::ZERO,
                rewardPerCompletion: reward,
                maxCompletions: 1,
                submitBy: 0,
                settleBy: 0,
                epochLength: 0,
                maxCompletionsPerEpoch: 0,
                judgmentWindow: 604_800,
            },
        };
        let fund = ITaskToken::fundTaskCall { tokenId: U256::from(id), amount: reward };
        let commit =
            IHashlockVerifier::commitAnswerCall { taskContract: self.token, tokenId: fund.tokenId, answerHash: answer };
        [
            (self.token, mint.abi_encode(), U256::ZERO),
            (self.token, fund.abi_encode(), reward),
            (self.hashlock, commit.abi_encode(), U256::ZERO),
        ]
        .map(|(to, data, value)| {
            let data = alloy::hex::encode_prefixed(data);
            json!({ "from": self.address, "to": to, "data": data, "value": value, "gas": "0x2dc6c0" })
        })
    }
}
