//! What keeps a cell from losing money.

use alloy::primitives::{B256, U256};
use alloy::sol_types::SolCall;
use foga_chain::Call;
use foga_chain::kernel::Kernel;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::sha256;
use foga_chain::standards::erc8414::{ITaskToken, result_hash};
use foga_chain::standards::wire::{Hex32, Uint};
use serde_json::{Value, json};

use crate::birth::{Migration, migrate};
use crate::catalog::Books;
use crate::config::ConfigFile;
use crate::maintenance::digest::digest;
use crate::maintenance::triage::triage;
use crate::store::{ALL, JobStatus};
use crate::testing::{FINNEY, Habitat, act, ask, mint};
use crate::{Caller, Catalog, Cell, Gate, JobId, Keys, Mode, NodeError, Outcome, Scope, watchers};

const ANSWER: &str = "42";
const WEEK: u64 = 604_800;

/// A worker, and a demander whose tender 1 pays `reward` for [`ANSWER`].
async fn market(reward: u64) -> (Habitat, Catalog, Catalog) {
    let habitat = Habitat::new().await;
    let (worker, demander) = (habitat.cell("A", |_| ()).await, habitat.cell("B", |_| ()).await);
    act(&worker, "skill_mint", json!({ "skill": "foga-probe" })).await;
    let mut tender = mint(0, reward);
    tender["answerHash"] = json!(sha256(ANSWER));
    act(&demander, "tender_mint", tender).await;
    (habitat, worker, demander)
}

fn submission(worker: &Catalog, answer: &str) -> Value {
    let result = result_hash(answer.as_bytes(), worker.cell().account().unwrap());
    json!({ "tokenId": "1", "resultHash": result, "answer": answer })
}

async fn gate(catalog: &Catalog, name: &str, input: Value) -> Option<Gate> {
    ask(catalog, name, Mode::Act, input).await.refused_at()
}

async fn balance(catalog: &Catalog) -> U256 {
    catalog.cell().chain.balance(catalog.cell().account().unwrap(), None).await.unwrap()
}

async fn pass(habitat: &Habitat, seconds: u64) {
    habitat.chain.wait_until(habitat.chain.head().await.unwrap().time + seconds).await.unwrap();
}

async fn triaged(catalog: &Catalog) -> Vec<String> {
    triage(catalog.cell(), None).await.unwrap().items.into_iter().map(|item| item.id).collect()
}

#[tokio::test]
async fn only_the_committed_answer_is_submitted() {
    let (habitat, worker, _) = market(FINNEY).await;
    let (before, mut forged) = (habitat.nonce("operator.A").await, submission(&worker, ANSWER));
    forged["resultHash"] = json!(B256::repeat_byte(1));
    assert_eq!(gate(&worker, "tender_submit", forged).await, Some(Gate::Input));
    assert_eq!(gate(&worker, "tender_submit", submission(&worker, "41")).await, Some(Gate::Verifier));
    assert_eq!(habitat.nonce("operator.A").await, before);
    assert_eq!(gate(&worker, "tender_submit", submission(&worker, ANSWER)).await, None);
}

#[tokio::test]
async fn an_answer_that_no_settlement_could_carry_is_not_submitted() {
    let (_habitat, worker, demander) = market(FINNEY / 10).await;
    for (token, length, wanted) in [("2", (126 << 10) + 1, Some(Gate::Verifier)), ("3", 1_000, None)] {
        let (answer, mut tender) = ("4".repeat(length), mint(length as u64, FINNEY * 9 / 10));
        tender["answerHash"] = json!(sha256(&answer));
        act(&demander, "tender_mint", tender).await;
        let mut input = submission(&worker, &answer);
        input["tokenId"] = token.into();
        assert_eq!(ask(&worker, "tender_submit", Mode::Simulate, input).await.refused_at(), wanted);
    }
}

#[tokio::test]
async fn a_submission_that_cannot_win_holds_no_commitment() {
    let (_habitat, worker, _) = market(FINNEY).await;
    let (cell, input) = (worker.cell(), submission(&worker, ANSWER));
    act(&worker, "tender_submit", input.clone()).await;
    assert_eq!((cell.open_submissions().await.unwrap().len(), cell.store.running_commitments().unwrap()), (1, 1));

    // As an earlier release could leave it.
    cell.store.with(|db| db.execute("DELETE FROM node_answers", [])).unwrap();
    cell.store.keep_answer(serde_json::from_value::<Hex32>(input["resultHash"].clone()).unwrap(), "41").unwrap();
    assert_eq!((cell.open_submissions().await.unwrap().len(), cell.store.running_commitments().unwrap()), (0, 0));
}

#[tokio::test]
async fn a_tender_at_a_loss_is_taken_only_if_the_policy_accepts_one() {
    let (_habitat, worker, _) = market(FINNEY / 10).await;
    for (accepted, wanted) in [(None, Some(Gate::Budget)), (Some(true), None)] {
        worker.cell().update_config(|config| config.policy.tenders.accept_loss = accepted).unwrap();
        assert_eq!(gate(&worker, "tender_precheck", json!({ "tokenId": "1" })).await, wanted);
        assert_eq!(gate(&worker, "tender_submit", submission(&worker, ANSWER)).await, wanted);
    }
}

#[tokio::test]
async fn a_long_receipt_counts_against_the_reward() {
    let (_habitat, worker, _) = market(FINNEY).await;
    let mut input = submission(&worker, ANSWER);
    input["resultURI"] = "a".repeat(30_000).into();
    assert_eq!(gate(&worker, "tender_submit", input).await, Some(Gate::Budget));
}

#[tokio::test]
async fn each_job_reserves_at_least_what_it_costs_and_not_twice_that() {
    let (_habitat, worker, _) = market(FINNEY).await;
    let mut large = mint(1, 1);
    (large["input"], large["record"]) = (json!("a".repeat(4000)), json!(true));
    for (name, input) in [
        ("tender_mint", mint(0, 1)),
        ("tender_mint", large),
        ("skill_mint", json!({ "skill": "finch-extract-verify" })),
        ("docs_publish", json!({})),
        ("aid_heartbeat", json!({})),
        ("tender_submit", submission(&worker, ANSWER)),
    ] {
        let paid = || Books::of(&worker.cell().store).unwrap().gas_wei.0;
        let (before, output) = (paid(), act(&worker, name, input).await);
        if name == "tender_submit" {
            watchers::tick(&worker).await.unwrap();
        }
        let (job, cost) = (worker.cell().store.job(output["jobId"].as_str().unwrap()).unwrap(), paid() - before);
        let reserved = job.unwrap().fees.0;
        assert!(cost <= reserved && reserved < cost * U256::from(2), "{name}: reserved {reserved}, paid {cost}");
    }
}

#[tokio::test]
async fn the_gas_cap_keeps_room_for_a_settlement_that_is_to_come() {
    let (_habitat, worker, _) = market(FINNEY).await;
    act(&worker, "tender_submit", submission(&worker, ANSWER)).await;
    let room = Books::of(&worker.cell().store).unwrap().gas_wei.0 + U256::from(FINNEY / 4);
    worker.cell().update_config(|config| config.policy.budget.daily_gas_wei = Uint(room)).unwrap();
    assert_eq!(gate(&worker, "aid_heartbeat", json!({})).await, Some(Gate::Budget));
    watchers::tick(&worker).await.unwrap();
    assert!(Books::of(&worker.cell().store).unwrap().gas_wei.0 <= room);
}

#[tokio::test]
async fn a_request_made_again_pays_once_and_says_so_once_it_is_done() {
    let (habitat, _, demander) = market(FINNEY / 2).await;
    for (name, input) in [("tender_fund", json!({ "tokenId": "1", "amountWei": "7" })), ("tender_mint", mint(1, 7))] {
        let (before, first) = (balance(&demander).await, act(&demander, name, input.clone()).await);
        // As a crash after the last broadcast leaves it. The escrow and the clock have moved since.
        let job = JobId::derived(first["jobId"].as_str().unwrap().to_owned());
        demander.cell().store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();
        pass(&habitat, 60).await;
        for is_repeat in [false, true] {
            let again = json!(ask(&demander, name, Mode::Act, input.clone()).await);
            assert_eq!((&again["output"], again["repeat"] == true), (&first, is_repeat), "{name}");
        }
        assert_eq!(before - balance(&demander).await, U256::from(7));

        let mut anew = input;
        anew["jobId"] = format!("{name}-anew").into();
        act(&demander, name, anew).await;
        assert_eq!(before - balance(&demander).await, U256::from(14));
    }
}

#[tokio::test]
async fn a_submission_and_its_settlement_are_repeats_after_the_tender_is_paid() {
    let (_habitat, worker, _) = market(FINNEY).await;
    let settlement = json!({ "tokenId": "1", "submissionId": "1", "answer": ANSWER });
    let requests = [("tender_submit", submission(&worker, ANSWER)), ("tender_settle", settlement)];
    for wanted in [false, true] {
        for (name, input) in requests.clone() {
            let outcome = ask(&worker, name, Mode::Act, input).await;
            assert!(matches!(outcome, Outcome::Allowed { repeat, .. } if repeat == wanted), "{name}: {outcome:?}");
        }
    }
}

#[tokio::test]
async fn an_interrupted_suspension_does_not_stand_in_for_a_later_one() {
    let habitat = Habitat::new().await;
    let (catalog, why) = (habitat.cell("A", |_| ()).await, json!({ "reason": "a drill" }));
    let first = act(&catalog, "guardian_suspend", json!({ "reason": "a drill", "jobId": "long-ago" })).await;
    let job = JobId::derived(first["jobId"].as_str().unwrap().to_owned());
    let interrupt = || catalog.cell().store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();
    interrupt();
    assert_eq!(act(&catalog, "guardian_suspend", why.clone()).await, first);

    interrupt();
    act(&catalog, "guardian_resume", why.clone()).await;
    act(&catalog, "guardian_suspend", why).await;
    assert!(!catalog.cell().own_safety().await.unwrap().is_satisfied());
}

#[tokio::test]
async fn neither_a_rotation_nor_a_migration_raises_the_accounts_cap_unasked() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    let cap = async |account| catalog.cell().view(account, ICellAccount::operatorDailyValueCapCall).await.unwrap();
    for (role, named, wanted) in
        [("J1", None, 2 * FINNEY), ("J1", Some(0), 0), ("E", None, 2 * FINNEY), ("E", Some(5), 5), ("J1", None, 5)]
    {
        let operator = habitat.roles.get(role).unwrap().address();
        act(&catalog, "operator_rotate", json!({ "operator": operator, "dailyValueCapWei": named.map(Uint::from) }))
            .await;
        assert_eq!(cap(catalog.cell().account().unwrap()).await, u128::from(wanted), "{role} {named:?}");
    }
    migrate(catalog.cell(), migration(&habitat, false)).await.unwrap();
    assert_eq!(cap(habitat.open("heir").await.unwrap().account().unwrap()).await, 5);
}

#[tokio::test]
async fn a_rotation_that_was_cut_short_before_the_configuration_knew_of_it_goes_on() {
    let habitat = Habitat::new().await;
    let (catalog, successor) = (habitat.cell("A", |_| ()).await, habitat.roles.get("E").unwrap().address());
    let (cell, input) = (catalog.cell(), json!({ "operator": successor }));
    let (previous, first) = (cell.config().identity.operator, act(&catalog, "operator_rotate", input.clone()).await);
    let job = JobId::derived(first["jobId"].as_str().unwrap().to_owned());
    cell.store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();
    cell.update_config(|config| config.identity.operator = previous).unwrap();

    let file = ConfigFile::load(&habitat.folder.path().join("A.json")).unwrap();
    let keys = Keys { owner: habitat.roles.get("owner.A").cloned(), ..Keys::default() };
    let retyped = Catalog::new(Cell::open(file, Some(&habitat.chain.url().await.unwrap()), keys).await.unwrap());
    assert_eq!(act(&retyped, "operator_rotate", input).await, first);
    assert_eq!(retyped.cell().config().identity.operator.0, successor);
}

fn migration(habitat: &Habitat, leave_unsettled: bool) -> Migration {
    let to = habitat.folder.path().join("heir.json");
    Migration { to, store: None, operator: None, capital: None, sweep: true, leave_unsettled }
}

#[tokio::test]
async fn a_migration_strands_neither_a_reward_nor_an_escrow() {
    let (habitat, worker, demander) = market(FINNEY).await;
    act(&worker, "tender_submit", submission(&worker, ANSWER)).await;
    for catalog in [&worker, &demander] {
        let sent = catalog.cell().store.operations(ALL).unwrap().len();
        let refused = migrate(catalog.cell(), migration(&habitat, false)).await;
        assert!(matches!(refused, Err(NodeError::Unsettled(_))));
        assert_eq!(catalog.cell().store.operations(ALL).unwrap().len(), sent);
    }
    watchers::tick(&worker).await.unwrap();
    assert!(demander.cell().escrows().await.unwrap().is_empty());
    migrate(worker.cell(), migration(&habitat, false)).await.unwrap();
}

#[tokio::test]
async fn expired_escrow_is_shown_and_reclaimed_even_under_a_suspension() {
    let (habitat, _, demander) = market(FINNEY).await;
    let before = balance(&demander).await;
    watchers::tick(&demander).await.unwrap();
    assert!(!triaged(&demander).await.contains(&"escrow".to_owned()));

    pass(&habitat, WEEK + 1).await;
    act(&demander, "guardian_suspend", json!({ "reason": "a drill" })).await;
    assert!(triaged(&demander).await.contains(&"escrow".to_owned()));
    assert_eq!(json!(watchers::tick(&demander).await.unwrap())["reclaimed"][0]["ok"], true);
    assert_eq!(balance(&demander).await - before, U256::from(FINNEY));
    assert!(!triaged(&demander).await.contains(&"escrow".to_owned()));
}

#[tokio::test]
async fn a_strangers_submission_holds_an_escrow_only_until_it_can_be_released() {
    let (habitat, _, demander) = market(FINNEY).await;
    pass(&habitat, 3600).await;
    let junk =
        ITaskToken::submitFulfillmentCall { tokenId: U256::ONE, resultHash: sha256("junk"), resultURI: "".into() };
    let (kernel, stranger) = (Kernel::open(habitat.chain.clone(), None, "").await.unwrap(), habitat.roles.get("E"));
    kernel
        .send("junk", stranger.unwrap(), &Call::new(demander.cell().contracts.tasks, junk.abi_encode()))
        .await
        .unwrap();

    let before = balance(&demander).await;
    for (seconds, returned) in [(WEEK - 1800, 0), (3600, FINNEY)] {
        pass(&habitat, seconds).await;
        assert!(triaged(&demander).await.contains(&"escrow".to_owned()));
        watchers::tick(&demander).await.unwrap();
        assert_eq!(balance(&demander).await - before, U256::from(returned));
    }
}

#[tokio::test]
async fn the_watchers_leave_an_escrow_that_is_worth_less_than_its_fees() {
    let (habitat, _, demander) = market(1000).await;
    pass(&habitat, WEEK + 1).await;
    assert_eq!(json!(watchers::tick(&demander).await.unwrap())["reclaimed"], json!([]));
    assert_eq!(act(&demander, "credit_withdraw", json!({ "tokenId": "1" })).await["withdrawnWei"], "1000");
}

#[tokio::test]
async fn what_was_earned_is_settled_under_the_default_suspension_but_not_under_a_full_stop() {
    let (_habitat, worker, _) = market(FINNEY).await;
    act(&worker, "tender_submit", submission(&worker, ANSWER)).await;
    let stop = json!({ "reason": "a drill", "restrictions": ["fullStop"] });
    assert_eq!(act(&worker, "guardian_suspend", stop).await["unsettled"][0]["rewardWei"], FINNEY.to_string());
    let settlement = json!({ "tokenId": "1", "submissionId": "1", "answer": ANSWER });
    assert_eq!(gate(&worker, "tender_settle", settlement).await, Some(Gate::Safety));

    act(&worker, "guardian_resume", json!({ "reason": "a drill" })).await;
    assert_eq!(act(&worker, "guardian_suspend", json!({ "reason": "a drill" })).await["unsettled"], json!([]));
    let before = balance(&worker).await;
    watchers::tick(&worker).await.unwrap();
    assert_eq!(balance(&worker).await - before, U256::from(FINNEY));
}

#[tokio::test]
async fn an_older_account_settles_under_a_suspension_and_cancels_once_its_owner_allows_it() {
    let (habitat, worker, _) = market(FINNEY).await;
    let (account, target) = (worker.cell().account().unwrap(), worker.cell().contracts.tasks);
    let (settle, cancel) = (ITaskToken::settleFulfillmentCall::SELECTOR, ITaskToken::cancelTaskCall::SELECTOR);
    let kernel = Kernel::open(habitat.chain.clone(), None, "").await.unwrap();
    for (key, data) in [
        ("a", ICellAccount::setDeriskAllowedCall::new((target, settle.into(), false)).abi_encode()),
        ("b", ICellAccount::setOperatorAllowedBatchCall::new((vec![target], vec![cancel.into()], false)).abi_encode()),
    ] {
        kernel.send(key, habitat.roles.get("owner.A").unwrap(), &Call::new(account, data)).await.unwrap();
    }
    act(&worker, "tender_submit", submission(&worker, ANSWER)).await;
    act(&worker, "tender_mint", mint(1, FINNEY)).await;
    assert_eq!(gate(&worker, "tender_cancel", json!({ "tokenId": "2" })).await, Some(Gate::Wallet));
    assert_eq!(act(&worker, "guardian_suspend", json!({ "reason": "a drill" })).await["unsettled"][0]["tokenId"], "1");
    let settlement = json!({ "tokenId": "1", "submissionId": "1", "answer": ANSWER });
    assert_eq!(gate(&worker, "tender_settle", settlement.clone()).await, Some(Gate::Safety));

    assert_eq!(act(&worker, "operator_allow", json!({})).await["operations"].as_array().unwrap().len(), 2);
    assert_eq!(gate(&worker, "tender_settle", settlement).await, None);
    act(&worker, "guardian_resume", json!({ "reason": "a drill" })).await;
    assert_eq!(gate(&worker, "tender_cancel", json!({ "tokenId": "2" })).await, None);
    assert_eq!(gate(&worker, "operator_allow", json!({})).await, Some(Gate::Policy));
}

#[tokio::test]
async fn a_cancellation_reclaims_the_escrow_once_and_the_digest_has_the_balances_change() {
    let (habitat, worker, demander) = market(FINNEY).await;
    let (before, token) = (balance(&demander).await, json!({ "tokenId": "1" }));
    assert_eq!(gate(&worker, "tender_cancel", token.clone()).await, Some(Gate::Policy));
    let cancelled = act(&demander, "tender_cancel", token.clone()).await;
    assert_eq!([&cancelled["reclaimedWei"], &cancelled["escrowWei"]], [&FINNEY.to_string(), "0"]);

    let nonce = habitat.nonce("operator.B").await;
    let job = JobId::derived(cancelled["jobId"].as_str().unwrap().to_owned());
    demander.cell().store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();
    assert_eq!(act(&demander, "tender_cancel", token).await, cancelled);
    assert_eq!((balance(&demander).await - before, habitat.nonce("operator.B").await), (U256::from(FINNEY), nonce));

    let day = digest(demander.cell(), std::time::Duration::from_secs(WEEK)).await.unwrap();
    assert_eq!(
        (day.refunded_wei, json!(day)["profitWei"].take()),
        (day.spent_wei, json!(format!("-{}", day.fees_wei)))
    );
}

#[tokio::test]
async fn a_cancellation_leaves_a_pending_submission_its_reward() {
    let (_habitat, worker, demander) = market(FINNEY).await;
    act(&worker, "tender_submit", submission(&worker, ANSWER)).await;
    let cancelled = act(&demander, "tender_cancel", json!({ "tokenId": "1" })).await;
    assert_eq!([&cancelled["reclaimedWei"], &cancelled["escrowWei"]], ["0", &FINNEY.to_string()]);
    let before = balance(&worker).await;
    watchers::tick(&worker).await.unwrap();
    assert_eq!(balance(&worker).await - before, U256::from(FINNEY));
}

#[tokio::test]
async fn a_withdrawal_that_is_retyped_after_a_crash_pays_once() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    act(&catalog, "guardian_suspend", json!({ "reason": "a drill" })).await;
    for (input, left) in [(json!({ "amountWei": FINNEY.to_string() }), 999 * FINNEY), (json!({}), 0)] {
        let (first, nonce) = (act(&catalog, "owner_withdraw", input.clone()).await, habitat.nonce("owner.A").await);
        assert_eq!(act(&catalog, "owner_withdraw", input.clone()).await, first);
        let job = JobId::derived(first["jobId"].as_str().unwrap().to_owned());
        catalog.cell().store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();
        assert_eq!(act(&catalog, "owner_withdraw", input).await, first);
        assert_eq!((balance(&catalog).await, habitat.nonce("owner.A").await), (U256::from(left), nonce));
    }
    assert_eq!(gate(&catalog, "owner_withdraw", json!({ "amountWei": "1" })).await, Some(Gate::Budget));
}

#[tokio::test]
async fn nobody_but_the_owner_withdraws_and_no_act_passes_without_its_scope() {
    let habitat = Habitat::new().await;
    let owned = habitat.cell("A", |_| ()).await;
    let file = ConfigFile::load(&habitat.folder.path().join("A.json")).unwrap();
    let keys = Keys { operator: habitat.roles.get("operator.A").cloned(), ..Keys::default() };
    let node = Catalog::new(Cell::open_on(file, habitat.world.clone(), habitat.chain.clone(), keys).await.unwrap());
    assert_eq!(gate(&node, "owner_withdraw", json!({})).await, Some(Gate::Permission));

    let worker = Caller { scopes: vec![Scope::Work], ..Caller::internal("someone") };
    for (caller, name, input) in [
        (Caller { scopes: Scope::ALL.into(), ..worker.clone() }, "owner_withdraw", json!({})),
        (Caller::internal("runner"), "inbox_mark", json!({ "id": 1 })),
        (worker.clone(), "tender_mint", mint(0, FINNEY)),
        (worker.clone(), "tender_fund", json!({ "tokenId": "1", "amountWei": "1" })),
        (worker.clone(), "tender_cancel", json!({ "tokenId": "1" })),
        (worker, "aid_heartbeat", json!({})),
    ] {
        let outcome = owned.invoke(&caller, name, Mode::Act, input).await.unwrap();
        assert_eq!(outcome.refused_at(), Some(Gate::Permission), "{name}");
    }
    assert_eq!((balance(&owned).await, habitat.nonce("operator.A").await), (U256::from(1000 * FINNEY), 0));
}
