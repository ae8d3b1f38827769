//! Files that released versions wrote, in `tests/stored`, still open whole. The wallet's keys are the public dev ones.

use std::path::{Path, PathBuf};

use foga_chain::files::{self, MIB};
use foga_chain::world::World;
use foga_harness::doctor::{Assessment, Counts, Demands, Golden, Outcome, Scrutiny, examine};
use foga_node::config::ConfigFile;
use foga_node::store::{ALL, DecisionFilter, Store};
use foga_node::wallet::Wallet;

fn v1(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn json(name: &str) -> serde_json::Value {
    files::read_json(&v1(name), MIB).unwrap()
}

#[tokio::test]
async fn signed_evidence_replays_to_its_golden() {
    let (path, mut assessment) = (v1("evidence.json"), Assessment::default());
    let text = files::read_text(&path, 16 * MIB).unwrap();
    let signer = Wallet::open(&v1("wallet")).unwrap().key("operator").unwrap().address().unwrap();
    let scrutiny = Scrutiny { signer: Some(signer), ..Scrutiny::default() };
    examine(&mut assessment, &path, &text, &scrutiny).await.unwrap();
    Golden::Folder(v1("golden")).compare(&mut assessment).unwrap();
    assert_eq!(assessment.outcome(&Demands::default()), Outcome::Success, "{:#?}", assessment.rows);
    let counts = Counts::of(assessment.rows.iter().filter(|row| row.standard == "scenario"));
    assert_eq!((counts.pass, counts.fail), (20, 1));
}

#[test]
fn a_world_and_a_configuration_lose_nothing() {
    assert_eq!(serde_json::json!(World::read(&v1("world.json")).unwrap()), json("world.json"));
    assert_eq!(serde_json::json!(ConfigFile::load(&v1("cell.config.json")).unwrap().config), json("cell.config.json"));
}

#[test]
fn a_cell_store_keeps_its_records() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("cell.db");
    std::fs::copy(v1("cell.db"), &copy).unwrap();
    let store = Store::open(&copy).unwrap();
    assert_eq!(store.decisions(&DecisionFilter::default(), ALL).unwrap().len(), 3);
    assert_eq!(store.jobs_before(None, i64::MAX, ALL).unwrap().items.len(), 3);
    assert_eq!(store.operations(ALL).unwrap().len(), 31);
    assert_eq!(store.facts_before(i64::MAX).unwrap().items.len(), 6);
    assert_eq!(store.dropped_decisions().unwrap(), 0);
    assert!(!Store::is_missing(&copy) && store.check_writable().is_ok());
}

#[test]
fn a_wallet_keeps_its_keys() {
    let wallet = Wallet::open(&v1("wallet")).unwrap();
    for role in ["owner", "operator", "guardian"] {
        let listed = json("wallet/wallet.json")["roles"][role]["address"].take();
        assert_eq!(listed, wallet.key(role).unwrap().address().unwrap().to_string());
    }
}
