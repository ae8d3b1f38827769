//! Files that released versions wrote, in `tests/stored`, still open whole. No key in them guards anything.

use std::path::{Path, PathBuf};

use foga_chain::files::{self, MIB};
use foga_chain::key_file::KeyFile;
use foga_chain::world::World;
use foga_harness::doctor::{Assessment, Counts, Demands, Golden, Outcome, Scrutiny, examine};
use foga_harness::evidence::Basis;
use foga_node::Scope;
use foga_node::backup::{Terms, restore};
use foga_node::config::ConfigFile;
use foga_node::store::{ALL, DecisionFilter, Store};
use foga_node::wallet::Wallet;

fn v1(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn v2(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2").join(name)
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

#[tokio::test]
async fn evidence_of_a_fork_replays() {
    let (path, mut assessment) = (v1("fork.evidence.json"), Assessment::default());
    let text = files::read_text(&path, 16 * MIB).unwrap();
    examine(&mut assessment, &path, &text, &Scrutiny::default()).await.unwrap();
    let demands = Demands { min_basis: Some(Basis::Replayed), ..Demands::default() };
    assert_eq!(assessment.outcome(&demands), Outcome::Success, "{:#?}", assessment.rows);
    assert_eq!(Counts::of(assessment.rows.iter().filter(|row| row.standard == "scenario")).pass, 3);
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
    assert_eq!(store.count_notices().unwrap(), (0, 0));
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

#[test]
fn a_backup_restores_with_its_inbox_and_its_keys_rights() {
    let (folder, terms) = (tempfile::tempdir().unwrap(), Terms { rpc: None, with_access: true });
    let restored = restore(&v2("backup.tar"), &folder.path().join("cell"), terms).unwrap();
    let file = ConfigFile::load(&restored.config_path).unwrap();
    let monitor = file.config.access.keys.last().unwrap();
    assert_eq!((monitor.granted_scopes(), monitor.expires_at.is_some()), (vec![Scope::Monitor], true));
    let store = Store::open(&file.resolve(&file.config.store)).unwrap();
    assert_eq!(store.notice(1).unwrap().unwrap().kind, "suspension");
    assert_eq!(store.jobs_before(None, i64::MAX, ALL).unwrap().items.len(), 4);
}

#[test]
fn an_api_key_without_scopes_keeps_its_rights() {
    let keys = ConfigFile::load(&v1("cell.config.json")).unwrap().config.access.keys;
    assert_eq!((keys[0].granted_scopes(), keys[0].has_expired()), (Scope::ACTING.into(), false));
}

#[test]
fn an_encrypted_wallet_opens_with_its_password() {
    let key = KeyFile::read(&v2("wallet/signer.key")).unwrap().unlock_with(|| Ok("open sesame".into())).unwrap();
    assert_eq!(Wallet::open(&v2("wallet")).unwrap().key("owner").unwrap().address().unwrap(), key.address());
}
