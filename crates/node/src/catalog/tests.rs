use std::collections::BTreeSet;

use alloy::primitives::{B256, U256};
use foga_chain::standards::wire::{Int, Uint};
use proptest::prelude::*;
use proptest::test_runner::{Config as Cases, RngSeed, TestRunner};
use serde_json::json;

use super::*;
use crate::runner::random::{Lore, Random};
use crate::store::{ALL, DecisionFilter, JobStatus, OperationStatus};
use crate::testing::{FINNEY, Habitat, act, ask, mint};
use crate::{Entrance, Level, Visibility};

#[tokio::test(flavor = "multi_thread")]
async fn fifty_concurrent_mints_against_a_budget_for_ten_send_exactly_ten() {
    let habitat = Habitat::new().await;
    let first = habitat.cell("A", |config| config.policy.budget.daily_value_wei = Uint::from(10 * FINNEY)).await;
    // A second connection to the store and its locks, as a command beside a serving node has.
    let catalogs = [first, Catalog::new(habitat.open("A").await.unwrap())];

    let mints = (0..50).map(|n| ask(&catalogs[n as usize % 2], "tender_mint", Mode::Act, mint(n, FINNEY)));
    let gates: Vec<_> = futures::future::join_all(mints).await.iter().map(Outcome::refused_at).collect();
    let count = |gate| gates.iter().filter(|found| **found == gate).count();
    assert_eq!((count(None), count(Some(Gate::Budget))), (10, 40));

    let cell = catalogs[0].cell();
    let (operator, head) = (cell.config().identity.operator.0, habitat.chain.head().await.unwrap().number);
    let sent = habitat.chain.transactions_from(operator, 0, head).await.unwrap();
    assert_eq!(sent.iter().map(|tx| tx.nonce).collect::<Vec<_>>(), (0..30).collect::<Vec<_>>());
    assert_eq!(habitat.chain.balance(cell.account().unwrap(), None).await.unwrap(), U256::from(990 * FINNEY));
    assert_eq!(cell.tender_ids(0, &habitat.chain.head().await.unwrap()).await.unwrap().len(), 10);
}

#[test]
fn no_caller_mode_or_input_gets_a_transaction_without_an_allowed_decision() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let habitat = runtime.block_on(Habitat::new());
    let catalog = runtime.block_on(habitat.cell("A", |_| ()));
    let (cell, roles) = (catalog.cell(), ["owner.A", "operator.A", "G"]);
    runtime.block_on(act(&catalog, "skill_mint", json!({ "skill": "foga-probe", "offer": false })));
    runtime.block_on(act(&catalog, "tender_mint", mint(0, FINNEY / 10)));
    let lore = Lore { tenders: vec![U256::ONE], skills: vec!["foga-probe".into()], cap: U256::from(FINNEY) };
    let start = runtime.block_on(habitat.chain.head()).unwrap().number;

    let levels = prop::sample::select(&[Level::Read, Level::Build, Level::Act, Level::Act, Level::Admin][..]);
    let visibilities = prop::sample::select(&[Visibility::Public, Visibility::Caller, Visibility::Operator][..]);
    let modes = prop::sample::select(&[Mode::Simulate, Mode::Build, Mode::Act, Mode::Act][..]);
    let cases = Cases { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Cases::default() };
    let outcome = TestRunner::new(cases).run(&(levels, visibilities, modes, any::<u64>()), |case| {
        let (level, visibility, mode, seed) = case;
        let (name, input) = Random::new(seed).call(&lore);
        // Each would leave a cell that refuses all that follows.
        prop_assume!(
            level != Level::Admin || !["operator_rotate", "binding_present", "owner_withdraw"].contains(&name)
        );
        let caller = Caller::new(format!("{level:?}"), Entrance::Http, level, visibility);
        runtime.block_on(async {
            let before = habitat.chain.head().await?.number;
            let outcome = catalog.invoke(&caller, name, mode, input).await?;
            let descriptor = Catalog::find(name).unwrap();
            let entitled = visibility >= descriptor.visibility && level >= descriptor.action.level(mode);
            prop_assert!(entitled || matches!(outcome.refused_at(), Some(Gate::Permission | Gate::Input)));
            let may_send = mode == Mode::Act && matches!(outcome.refused_at(), None | Some(Gate::Execution));
            prop_assert!(may_send || habitat.chain.head().await?.number == before, "{name}: {outcome:?}");
            Ok(())
        })
    });
    outcome.unwrap();

    // From the chain's side: each transaction of any of the cell's keys, back to its decision.
    let head = runtime.block_on(habitat.chain.head()).unwrap().number;
    let operations = cell.store.operations(ALL).unwrap();
    let decisions = cell.store.decisions(&DecisionFilter::default(), ALL).unwrap();
    let mut exercised = BTreeSet::new();
    for role in roles {
        let sender = habitat.roles.get(role).unwrap().address();
        for tx in runtime.block_on(habitat.chain.transactions_from(sender, start + 1, head)).unwrap() {
            let operation =
                operations.iter().find(|found| found.tx_hash.is_some_and(|hash| hash.0 == tx.hash)).unwrap();
            let allowed = decisions.iter().any(|decision| {
                (decision.gate, decision.mode) == (Gate::All, Mode::Act)
                    && decision.job_id.as_ref().map(JobId::to_string) == operation.purpose.job_id
                    && decision.at <= operation.created_at
            });
            assert!(allowed, "{operation:?}");
            exercised.insert(operation.purpose.capability.clone());
        }
    }
    assert!(exercised.len() >= 3, "only {exercised:?} ever sent");
    assert!(Books::of(&cell.store).unwrap().value_wei <= cell.config().policy.budget.daily_value_wei);
}

#[tokio::test]
async fn every_dry_run_answers_and_changes_nothing() {
    let habitat = Habitat::new().await;
    let (catalog, demander) = (habitat.cell("A", |_| ()).await, habitat.cell("B", |_| ()).await);
    act(&catalog, "skill_mint", json!({ "skill": "foga-probe" })).await;
    act(&demander, "tender_mint", mint(0, FINNEY)).await;
    let read = |name| std::fs::read(habitat.folder.path().join(name)).ok();
    let before = (
        read("A.json"),
        habitat.chain.head().await.unwrap(),
        catalog.cell().store.jobs_before(None, i64::MAX, ALL).unwrap().items.len(),
    );

    let (hash, someone) = (B256::repeat_byte(7), habitat.roles.get("E").unwrap().address());
    for (name, input) in [
        ("tender_precheck", json!({ "tokenId": "1" })),
        ("skill_run", json!({ "skill": "foga-probe", "input": {} })),
        ("tender_submit", json!({ "tokenId": "1", "resultHash": hash })),
        ("tender_mint", mint(1, FINNEY)),
        ("tender_fund", json!({ "tokenId": "1", "amountWei": "5" })),
        ("skill_mint", json!({ "skill": "finch-extract-verify" })),
        ("aid_heartbeat", json!({})),
        ("docs_publish", json!({})),
        ("operator_rotate", json!({ "operator": someone })),
        ("owner_withdraw", json!({})),
        ("guardian_suspend", json!({ "reason": "a test" })),
        ("binding_present", json!({ "bindingIds": [hash] })),
        ("identity_transfer", json!({ "to": someone })),
    ] {
        for mode in [Mode::Simulate, Mode::Build] {
            let outcome = ask(&catalog, name, mode, input.clone()).await;
            assert_eq!(outcome.refused_at(), None, "{name}: {outcome:?}");
        }
    }
    let jobs = catalog.cell().store.jobs_before(None, i64::MAX, ALL).unwrap().items.len();
    assert_eq!((read("A.json"), habitat.chain.head().await.unwrap(), jobs), before);
    assert_eq!(read("A-documents/manifest.json"), None);
}

#[tokio::test]
async fn a_commitment_counts_until_it_is_settled_and_settling_outlasts_the_gas_cap() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |config| config.policy.budget.max_concurrent_commitments = Int(1)).await;
    let (demander, cell) = (habitat.cell("B", |_| ()).await, catalog.cell());
    act(&catalog, "skill_mint", json!({ "skill": "foga-probe" })).await;
    for number in 0..2 {
        let mut input = mint(number, FINNEY);
        input["answerHash"] = json!(foga_chain::standards::encoding::sha256("42"));
        act(&demander, "tender_mint", input).await;
    }
    let result = foga_chain::standards::erc8414::result_hash(b"42", cell.account().unwrap());
    act(&catalog, "tender_submit", json!({ "tokenId": "1", "resultHash": result, "answer": "42" })).await;
    let precheck = async || ask(&catalog, "tender_precheck", Mode::Act, json!({ "tokenId": "2" })).await.refused_at();
    assert_eq!(precheck().await, Some(Gate::Budget));

    let set_gas_cap = |wei| cell.update_config(|config| config.policy.budget.daily_gas_wei = Uint::from(wei)).unwrap();
    set_gas_cap(1);
    assert_eq!(ask(&catalog, "aid_heartbeat", Mode::Act, json!({})).await.refused_at(), Some(Gate::Budget));
    let settlement = json!({ "tokenId": "1", "submissionId": "1", "answer": "42" });
    assert_eq!(ask(&catalog, "tender_settle", Mode::Simulate, settlement.clone()).await.refused_at(), None);
    assert_eq!(act(&catalog, "tender_settle", settlement).await["paidWei"], FINNEY.to_string());
    set_gas_cap(1000 * FINNEY);
    assert_eq!(precheck().await, None);
}

#[tokio::test]
async fn neither_a_suspension_nor_a_dry_run_waits_for_the_turn_to_decide() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    let _stuck = catalog.cell().store.locks.decision().await.unwrap();
    let both = async {
        assert_eq!(ask(&catalog, "aid_heartbeat", Mode::Simulate, json!({})).await.refused_at(), None);
        act(&catalog, "guardian_suspend", json!({ "reason": "a test" })).await
    };
    tokio::time::timeout(std::time::Duration::from_secs(120), both).await.unwrap();
    assert!(!catalog.cell().own_safety().await.unwrap().is_satisfied());
}

#[tokio::test]
async fn an_input_or_a_task_too_deep_to_be_read_back_is_refused() {
    let habitat = Habitat::new().await;
    let (catalog, mut input) = (habitat.cell("A", |_| ()).await, mint(0, FINNEY));
    for (depth, has_job) in [(120, false), (50, true)] {
        input["input"] = (0..depth).fold(Value::Null, |inner, _| json!([inner]));
        let outcome = ask(&catalog, "tender_mint", Mode::Act, input.clone()).await;
        assert!(matches!(outcome, Outcome::Refused { gate: Gate::Input, job, .. } if job.is_some() == has_job));
    }
}

#[tokio::test]
async fn a_job_id_belongs_to_one_capability_even_for_the_same_input() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    act(&catalog, "docs_publish", json!({ "jobId": "mine" })).await;
    let other = ask(&catalog, "aid_heartbeat", Mode::Act, json!({ "jobId": "mine" })).await;
    assert_eq!(other.refused_at(), Some(Gate::Conflict));
}

#[tokio::test]
async fn a_read_of_what_does_not_exist_is_refused_and_leaves_no_record() {
    let habitat = Habitat::new().await;
    let (catalog, stranger) = (habitat.cell("A", |_| ()).await, habitat.roles.get("E").unwrap().address());
    for (name, input) in [
        ("tender_inspect", json!({ "tokenId": "9" })),
        ("skill_inspect", json!({ "tokenId": "9" })),
        ("safety_status", json!({ "address": stranger })),
    ] {
        let outcome = ask(&catalog, name, Mode::Act, input).await;
        assert!(matches!(outcome, Outcome::Refused { gate: Gate::Input, decision: None, .. }), "{name}: {outcome:?}");
    }
}

#[tokio::test]
async fn the_watchers_finish_a_mint_that_was_cut_short_and_send_no_step_twice() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    let (store, minted) = (&catalog.cell().store, act(&catalog, "tender_mint", mint(0, FINNEY)).await);
    // As a crash after the last broadcast leaves it. The clock has moved on since the deadlines were computed.
    let job = JobId::derived(minted["jobId"].as_str().unwrap().to_owned());
    store.set_job(&job, JobStatus::Running, &Value::Null, None).unwrap();

    crate::watchers::tick(&catalog).await.unwrap();
    let job = store.job(job.as_str()).unwrap().unwrap();
    assert_eq!((job.status, &job.result), (JobStatus::Done, &minted));
    assert!(store.operations_of(&job).unwrap().iter().all(|step| step.status == OperationStatus::Confirmed));
    assert_eq!(habitat.nonce("operator.A").await, 3);
}

#[tokio::test]
async fn a_call_that_outlasts_its_node_is_told_to_try_again() {
    let habitat = Habitat::new().await;
    let (catalog, caller) = (habitat.cell("A", |_| ()).await, Caller::operator(Entrance::Http));
    let _turn = catalog.cell().store.locks.decision().await.unwrap();
    let waiting = catalog.invoke(&caller, "aid_heartbeat", Mode::Act, json!({}));
    let (answer, ()) = tokio::join!(biased; waiting, async { catalog.close() });
    assert!(answer.is_err_and(|error| error.is_outage()));
    assert!(catalog.cell().store.decisions(&DecisionFilter::default(), ALL).unwrap().is_empty());
}

#[test]
fn every_schema_is_an_object_with_no_reference_or_boolean_subschema() {
    fn check(schema: &Value, name: &str) {
        assert!(schema.is_object() && schema.get("$ref").is_none(), "{name}: {schema}");
        let properties = schema["properties"].as_object().into_iter().flat_map(|properties| properties.values());
        properties.chain(schema.get("items")).for_each(|inner| check(inner, name));
    }
    assert_eq!(Catalog::descriptors().map(|descriptor| descriptor.name).collect::<BTreeSet<_>>().len(), 37);
    for Descriptor { name, input_schema, output_schema, .. } in Catalog::descriptors() {
        assert!(input_schema["type"] == "object" && input_schema["properties"].is_object(), "{name}");
        check(input_schema, name);
        check(output_schema, name);
    }
}
