//! Asking for work: minting and funding the cell's own tenders.

use std::sync::Arc;

use alloy::primitives::utils::format_ether;
use alloy::primitives::{Address, U256};
use foga_chain::standards::encoding::{account_ref, native_asset};
use foga_chain::standards::erc8414::{Acceptance, IHashlockVerifier, ITaskToken, Task, TaskSchema};
use foga_chain::standards::erc8444::{IARDRegistry, Kind};
use foga_chain::standards::wire::{Addr, Flag, Hex32, Int, Text, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::gates;
use super::labour::Sent;
use crate::catalog::{About, Attempt, Capability, Plan, Stop, derived_id, require};
use crate::cell::{KeyedCall, event, minted, read_task};
use crate::documents::{self, LOCAL_DOMAIN};
use crate::store::{JobKind, Time};
use crate::{Cell, Gate, JobId, Mode, NodeError, Role, Visibility};

/// Part of the task's hash, so it is spelled as FOGA spells it.
const DELIVERABLE: &str = "the canonical answer; resultHash = sha256(answer || fulfiller)";

/// Up to a century, in seconds.
type Seconds = Int<1, 3_155_760_000>;

pub fn tender_mint() -> Capability {
    let about = About {
        name: "tender_mint",
        title: "Mint a tender",
        description: "Asks others to run a skill, for a reward from the cell's account. The hashlock pays whoever \
                      reveals the answer that hashes to answerHash. The reward counts against the budget. The same \
                      request mints once; to mint it again, give a new jobId.",
        visibility: Visibility::Caller,
        ercs: &[8414, 8444],
    };
    Capability::new(about, mint).sent_by(Role::Operator)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Mint {
    /// The name of the skill to run.
    skill: Text<1, 128>,
    /// The package of that skill.
    package_hash: Hex32,
    /// The skill's input.
    #[serde(default)]
    input: Value,
    /// The SHA-256 of the answer that earns the reward.
    answer_hash: Hex32,
    /// The reward, in wei.
    reward_wei: Uint,
    /// Seconds from now in which to submit.
    submit_in: Seconds,
    /// Seconds from now in which to settle; more than submitIn.
    settle_in: Seconds,
    /// Seconds in which a submission must be judged.
    #[serde(default = "a_week")]
    judgment_window_seconds: Seconds,
    /// The title of the discovery record.
    title: Option<Text<0, 200>>,
    /// What the task asks for, in words.
    deliverable: Option<Text<0, 500>>,
    /// Also pay the reward into escrow and commit the answer's hash.
    #[serde(default = "Flag::on")]
    fund_and_commit: Flag,
    /// Also register an ERC-8444 discovery record.
    #[serde(default)]
    record: Flag,
    /// In build mode, the account that will send the calls and own the tender.
    #[serde(rename = "as")]
    sender: Option<Addr>,
}

fn a_week() -> Seconds {
    Int(604_800)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Minted {
    /// "0" in a dry run.
    token_id: Uint,
    task_hash: Hex32,
    answer_hash: Hex32,
    reward_wei: Uint,
    submit_by: u64,
    settle_by: u64,
    operations: Vec<String>,
    job_id: JobId,
    record_id: Option<Hex32>,
}

async fn mint(attempt: Arc<Attempt>, input: Mint) -> Result<Minted, Stop> {
    let (cell, account, tasks) = (&attempt.cell, attempt.cell.account()?, attempt.cell.contracts.tasks);
    let built_for = input.sender.filter(|_| attempt.mode == Mode::Build).map(|sender| sender.0);
    let owner = built_for.unwrap_or(account);
    let now = attempt.memo()?.unwrap_or(cell.chain.head().await?.time);
    let (task, terms) = (input.task(cell), input.terms(now));
    let (submit_by, settle_by) = (terms.submitBy, terms.settleBy);
    let call = ITaskToken::mintTaskCall {
        to: owner,
        updateAuthority: owner,
        acceptanceAuthority: cell.contracts.hashlock,
        tdHash: task.definition_hash(),
        taskHash: task.hash(),
        taskURI: task.uri(),
        terms,
    };
    let mint = KeyedCall::of(account, "mint", tasks, call);

    // The plan guesses the token's id, which is all that a build can do. An act takes it from the receipt.
    let guess = cell.try_view(tasks, ITaskToken::nextIdCall).await?.unwrap_or_default();
    let steps = [vec![mint.clone()], input.funding(cell, account, guess)].concat();
    let spelled = attempt.input();
    let distinguishing = json!({
        "skill": input.skill,
        "input": input.input,
        "answerHash": spelled["answerHash"],
        "rewardWei": spelled["rewardWei"],
        "submitBy": submit_by,
        "settleBy": settle_by,
        "owner": Addr(owner),
    });
    let plan = Plan::new(JobKind::TenderMint, derived_id("tender-mint", &distinguishing), &steps);
    let later_steps = input.recording(cell, &task, guess, settle_by)?.into_iter().collect();
    let plan = Plan { later_steps, built_for, once: true, memo: now.into(), ..plan };
    let gates = async {
        require(settle_by > submit_by, Gate::Input, || "settleIn must be more than submitIn".into())?;
        require(read_task(&task.uri()).is_some(), Gate::Input, || {
            "the task is too large or too deeply nested for a cell to read".into()
        })?;
        require(!input.answer_hash.0.is_zero(), Gate::Input, || "answerHash must not be zero".into())?;
        gates::not_paid_before(cell, |earlier: ITaskToken::mintTaskCall| {
            (earlier.taskHash, earlier.terms.rewardPerCompletion) == (task.hash(), input.reward_wei.0)
        })?;
        gates::safety(cell).await?;
        gates::balance(cell, if input.fund_and_commit.0 { input.reward_wei.0 } else { U256::ZERO }).await
    };
    let (job_id, work) = attempt.decide(plan, gates).await?;
    let mut output = Minted {
        token_id: Uint::default(),
        task_hash: Hex32(task.hash()),
        answer_hash: input.answer_hash,
        reward_wei: input.reward_wei,
        submit_by,
        settle_by,
        operations: Vec::new(),
        job_id,
        record_id: None,
    };
    let Some(work) = work else { return Ok(output) };

    let id = minted(&work.send(&mint).await?, tasks)?;
    for step in input.funding(cell, account, id) {
        work.send(&step).await?;
    }
    if let Some(step) = input.recording(cell, &task, id, settle_by)? {
        let registered: IARDRegistry::Registered = event(&work.send(&step).await?, cell.contracts.records)?;
        output.record_id = Some(Hex32(registered.recordId));
    }
    Ok(Minted { token_id: Uint(id), operations: work.operations()?, ..output })
}

impl Mint {
    fn task(&self, cell: &Cell) -> Task {
        Task {
            schema: TaskSchema::V1,
            skill: self.skill.0.clone(),
            package_hash: self.package_hash,
            input: self.input.clone(),
            acceptance: Acceptance::hashlock(cell.contracts.hashlock, self.answer_hash),
            deliverable: Some(self.deliverable.as_ref().map_or(DELIVERABLE, |text| &text.0).to_owned()),
        }
    }

    fn terms(&self, now: u64) -> ITaskToken::TenderTerms {
        ITaskToken::TenderTerms {
            asset: Address::ZERO,
            rewardPerCompletion: self.reward_wei.0,
            maxCompletions: 1,
            submitBy: now.saturating_add(self.submit_in.0),
            settleBy: now.saturating_add(self.settle_in.0),
            epochLength: 0,
            maxCompletionsPerEpoch: 0,
            judgmentWindow: self.judgment_window_seconds.0,
        }
    }

    fn funding(&self, cell: &Cell, account: Address, id: U256) -> Vec<KeyedCall> {
        if !self.fund_and_commit.0 {
            return Vec::new();
        }
        let (tasks, answer) = (cell.contracts.tasks, self.answer_hash.0);
        let commit = IHashlockVerifier::commitAnswerCall { taskContract: tasks, tokenId: id, answerHash: answer };
        vec![
            funding(account, tasks, id, self.reward_wei.0),
            KeyedCall::of(account, "commit", cell.contracts.hashlock, commit),
        ]
    }

    fn recording(&self, cell: &Cell, task: &Task, id: U256, settle_by: u64) -> Result<Option<KeyedCall>, NodeError> {
        if !self.record.0 {
            return Ok(None);
        }
        let call =
            documents::record(Kind::Task, cell.contracts.tasks, id, &self.descriptor(cell, task, id, settle_by)?);
        Ok(Some(KeyedCall::of(cell.account()?, "record", cell.contracts.records, call)))
    }

    fn descriptor(&self, cell: &Cell, task: &Task, id: U256, settle_by: u64) -> Result<Value, NodeError> {
        let (chain_id, digest) = (cell.world.chain_id, format!("sha256:{:x}", task.hash()));
        let ether = format_ether(self.reward_wei.0);
        let members = json!({
            "type": "application/ai-task+json",
            "displayName": self.title.as_ref().map_or_else(|| format!("Tender {id}"), |title| title.0.clone()),
            "description": task.deliverable,
            "tags": ["foga", "task", task.skill],
            "data": {
                "wants": ["application/json"],
                "specDigest": digest,
                "specURI": task.uri(),
                "bounty": {
                    "amount": ether.trim_end_matches('0').trim_end_matches('.'),
                    "currency": "ETH",
                    "asset": native_asset(chain_id),
                },
                "cardinality": "single",
                "acceptance": { "mode": "verifier", "ref": account_ref(chain_id, cell.contracts.hashlock) },
                "deadlines": {
                    "settleBy": Time::from_seconds(settle_by),
                    "judgmentWindow": format!("PT{}S", self.judgment_window_seconds.0),
                },
            },
            "value:kind": "task",
            "value:provenance": { "packageDigest": digest },
        });
        let config = cell.config();
        Ok(documents::profile(cell, &config)?.descriptor(LOCAL_DOMAIN, &format!("tasks:tender-{id}"), members))
    }
}

fn funding(account: Address, tasks: Address, id: U256, amount: U256) -> KeyedCall {
    KeyedCall::of(account, "fund", tasks, ITaskToken::fundTaskCall { tokenId: id, amount }).paying(amount)
}

pub fn tender_fund() -> Capability {
    let about = About {
        name: "tender_fund",
        title: "Fund a tender",
        description: "Pays ether from the cell's account into a tender's escrow. It counts against the budget. The \
                      same request pays once; to pay again, give a new jobId.",
        visibility: Visibility::Caller,
        ercs: &[8414],
    };
    Capability::new(about, fund).sent_by(Role::Operator)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Fund {
    /// The tender's id.
    token_id: Uint,
    /// The amount, in wei.
    amount_wei: Uint,
    /// In build mode, the account that will send the call.
    #[serde(rename = "as")]
    sender: Option<Addr>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Funded {
    token_id: Uint,
    amount_wei: Uint,
    /// The escrow with this amount in it.
    escrow_wei: Uint,
    #[serde(flatten)]
    sent: Sent,
}

async fn fund(attempt: Arc<Attempt>, Fund { token_id, amount_wei, sender }: Fund) -> Result<Funded, Stop> {
    let (cell, tasks) = (&attempt.cell, attempt.cell.contracts.tasks);
    let before = cell.tender(token_id.0).await?.escrow_wei;
    let step = funding(cell.account()?, tasks, token_id.0, amount_wei.0);

    let distinguishing = json!({ "amount": attempt.input()["amountWei"], "escrowBefore": before });
    let id = derived_id(&format!("tender-fund:{token_id}"), &distinguishing);
    let plan = Plan { once: true, ..Plan::new(JobKind::TenderFund, id, std::slice::from_ref(&step)) };
    let gates = async {
        gates::not_paid_before(cell, |earlier: ITaskToken::fundTaskCall| {
            (earlier.tokenId, earlier.amount) == (token_id.0, amount_wei.0)
        })?;
        gates::safety(cell).await?;
        gates::balance(cell, amount_wei.0).await
    };
    let (job, work) = attempt.decide(Plan { built_for: sender.map(|sender| sender.0), ..plan }, gates).await?;
    let Some(work) = work else {
        let escrow_wei = Uint(before.0.saturating_add(amount_wei.0));
        return Ok(Funded { token_id, amount_wei, escrow_wei, sent: Sent::nothing(job) });
    };

    let receipt = work.send(&step).await?;
    let escrow_wei = Uint(event::<ITaskToken::TenderFunded>(&receipt, tasks)?.escrowBalance);
    Ok(Funded { token_id, amount_wei, escrow_wei, sent: Sent::step(job, &step, &receipt) })
}
