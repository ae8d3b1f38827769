//! A tender for each built-in skill, posted as any demander would: work out the answer, mint, fund, commit.

use std::path::Path;
use std::time::Duration;

use alloy::primitives::{Address, U256};
use alloy::sol_types::SolCall;
use foga_chain::Call;
use foga_chain::files;
use foga_chain::standards::erc8414::{Acceptance, HASHLOCK, IHashlockVerifier, ITaskToken, TOKEN, Task, TaskSchema};
use foga_chain::standards::wire::{Hex32, Uint};
use serde_json::{Value, json};

use super::treasury::{ETHER, Treasury, invalid};
use crate::{Catalog, Cell, NodeError, skills};

const FILING: &str = "sample-filing.txt";
const REWARD: u64 = ETHER / 1000;
const DAY: u64 = 86_400;

pub fn write_filing(input_dir: &Path) -> Result<(), NodeError> {
    Ok(files::write(&input_dir.join(FILING), include_bytes!("sample-filing.txt"))?)
}

pub async fn post(treasury: &Treasury, catalog: &Catalog) -> Result<Vec<Uint>, NodeError> {
    let cell = catalog.cell();
    let probe = json!({ "subject": cell.config().identity.account, "block": cell.chain.head().await?.number });
    Ok(vec![
        post_one(treasury, cell, "foga-probe", probe).await?,
        post_one(treasury, cell, "finch-extract-verify", json!({ "document": FILING })).await?,
    ])
}

async fn post_one(treasury: &Treasury, cell: &Cell, skill: &str, input: Value) -> Result<Uint, NodeError> {
    let address = |key| cell.world.address(key).ok_or_else(|| invalid(format!("the world lacks {key}")));
    let (token, hashlock, demander) = (address(TOKEN)?, address(HASHLOCK)?, treasury.key.address());
    let (package, input_dir) = (skills::builtin(skill)?, cell.resolve(&cell.config().skills.input_dir));
    let rpc = cell.chain.url().await?;
    let run = skills::Run {
        skill,
        package: &package,
        input: &input,
        endpoint: Some(skills::Endpoint { world: &cell.world, rpc: &rpc }),
        input_dir: Some(&input_dir),
        timeout: Duration::from_secs(60),
    };
    let answer_hash = run.execute().await?.hash;
    let task = Task {
        schema: TaskSchema::V1,
        skill: skill.to_owned(),
        package_hash: Hex32(package.package_hash),
        input,
        acceptance: Acceptance::hashlock(hashlock, Hex32(answer_hash)),
        deliverable: Some("The skill's report, in canonical JSON.".to_owned()),
    };

    let (now, reward) = (cell.chain.head().await?.time, U256::from(REWARD));
    let id = cell.view(token, ITaskToken::nextIdCall {}).await?;
    let mint = ITaskToken::mintTaskCall {
        to: demander,
        updateAuthority: demander,
        acceptanceAuthority: hashlock,
        tdHash: task.definition_hash(),
        taskHash: task.hash(),
        taskURI: task.uri(),
        terms: ITaskToken::TenderTerms {
            asset: Address::ZERO,
            rewardPerCompletion: reward,
            maxCompletions: 1,
            submitBy: now + 30 * DAY,
            settleBy: now + 37 * DAY,
            epochLength: 0,
            maxCompletionsPerEpoch: 0,
            judgmentWindow: 7 * DAY,
        },
    };
    let fund = ITaskToken::fundTaskCall { tokenId: id, amount: reward };
    let commit = IHashlockVerifier::commitAnswerCall { taskContract: token, tokenId: id, answerHash: answer_hash };
    for (step, call) in [
        ("mint", Call::new(token, mint.abi_encode())),
        ("fund", Call { value: reward, ..Call::new(token, fund.abi_encode()) }),
        ("commit", Call::new(hashlock, commit.abi_encode())),
    ] {
        treasury.send(&format!("tender.{skill}.{step}"), &call).await?;
    }
    Ok(Uint(id))
}
