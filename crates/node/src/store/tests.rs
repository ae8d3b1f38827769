use std::os::unix::fs::PermissionsExt;

use foga_chain::standards::wire::Hex32;
use rusqlite::StatementStatus;

use super::decisions::GUEST_DECISIONS;
use super::*;
use crate::{Caller, Gate, JobId, Level, Mode};

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("cell.db")).unwrap();
    (folder, store)
}

#[test]
fn finding_one_decision_among_a_hundred_thousand_takes_few_steps() {
    let (_folder, store) = store();
    let fill = format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
         INSERT INTO node_decisions SELECT i, i, 'http', iif(i = 50000, 'rare', 'anonymous'),
            iif(i = 50000, 'skill_run', 'tender_precheck'), 'act', '0x{}', iif(i = 50000, 'allowed', 'refused'),
            'policy', '', 'precheck:' || i, NULL, NULL FROM n",
        "00".repeat(32)
    );
    store.change(&fill, []).unwrap();
    assert_eq!(store.decision_counts().unwrap(), DecisionCounts { allowed: 1, refused: 99_999 });

    let all = DecisionFilter::default;
    for filter in [
        DecisionFilter { caller: Some("rare"), ..all() },
        DecisionFilter { capability: Some("skill_run"), ..all() },
        DecisionFilter { verdict: Some(Verdict::Allowed), ..all() },
        DecisionFilter {
            caller: Some("rare"),
            capability: Some("skill_run"),
            verdict: Some(Verdict::Allowed),
            ..all()
        },
        DecisionFilter { caller: Some("anonymous"), job: Some("precheck:7"), newest_first: true, ..all() },
        DecisionFilter { after: 99_999, ..all() },
    ] {
        assert_eq!(store.decisions(&filter, 200).unwrap().len(), 1);
        let (sql, values) = filter.query(200);
        let steps = store.with(|connection| {
            let mut statement = connection.prepare(&sql)?;
            statement.query_map(rusqlite::params_from_iter(values), |_| Ok(()))?.for_each(drop);
            Ok(statement.get_status(StatementStatus::VmStep))
        });
        assert!(steps.unwrap() < 200, "{sql}");
    }
}

#[test]
fn a_store_of_a_later_release_is_refused() {
    let (folder, store) = store();
    store.change("UPDATE node_version SET version = version + 1", []).unwrap();
    let error = Store::open(&folder.path().join("cell.db")).err().unwrap();
    assert!(error.to_string().contains("a later release"), "{error}");
}

#[test]
fn one_node_at_a_time_has_a_store() {
    let (folder, first) = store();
    let second = Store::open(&folder.path().join("cell.db")).unwrap();
    let held = first.locks.node().unwrap();
    assert!(held.is_some() && second.locks.node().unwrap().is_none());
}

#[test]
fn every_job_has_a_lock_of_its_own_which_leaves_no_file() {
    let (folder, store) = store();
    let lock = |number: u32| store.locks.idle_job(&JobId::derived(number.to_string())).unwrap();
    let held: Vec<_> = (0..64).map(|number| lock(number).unwrap()).collect();
    assert!(lock(7).is_none());
    drop(held);
    assert_eq!(folder.path().join("cell.db-node").read_dir().unwrap().count(), 0);
}

#[test]
fn guests_push_out_their_own_decisions_and_no_others() {
    let (_folder, store) = store();
    store.with(|db| db.execute_batch("PRAGMA synchronous = OFF")).unwrap();
    let decide = |level, gate| {
        let (caller, input_hash) = (&Caller { level, ..Caller::internal("someone") }, Hex32(Default::default()));
        let (capability, mode, reason, job, operation, model) = ("aid_heartbeat", Mode::Act, "", None, None, None);
        store
            .decide(&NewDecision { caller, capability, mode, input_hash, gate, reason, job, operation, model })
            .unwrap()
    };
    let partners = [decide(Level::Act, Gate::All), decide(Level::Act, Gate::Budget)];
    let gates = [Gate::Permission, Gate::Build].into_iter().cycle().take(GUEST_DECISIONS as usize + 10);
    let guests: Vec<_> = gates.map(|gate| decide(Level::Build, gate)).collect();

    let kept = store.decisions(&DecisionFilter::default(), ALL).unwrap();
    assert_eq!(kept.iter().map(|decision| decision.id).collect::<Vec<_>>(), [&partners, &guests[10..]].concat());
    assert_eq!(store.dropped_decisions().unwrap(), 10);
}

#[test]
fn a_store_is_private_when_it_is_made_and_again_when_it_is_opened() {
    let (folder, _open) = store();
    let paths = ["cell.db", "cell.db-wal", "cell.db-shm", "cell.db-node"].map(|name| folder.path().join(name));
    let modes = || paths.each_ref().map(|path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600, 0o600, 0o600, 0o700]);
    for (path, mode) in paths.iter().zip(modes()) {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode | 0o044)).unwrap();
    }
    Store::open(&paths[0]).unwrap();
    assert_eq!(modes(), [0o600, 0o600, 0o600, 0o700]);
}

#[test]
fn an_empty_file_is_no_store_and_looking_makes_none() {
    let (folder, _open) = store();
    let [whole, empty, absent] = ["cell.db", "empty.db", "absent.db"].map(|name| folder.path().join(name));
    std::fs::write(&empty, "").unwrap();
    assert_eq!([&whole, &empty, &absent].map(|path| Store::is_missing(path)), [false, true, true]);
    assert!(!absent.exists());
}
