use std::path::{Path, PathBuf};

use alloy::primitives::U256;
use foga_chain::files;
use foga_chain::kernel::State;
use foga_chain::standards::encoding::sha256;
use foga_chain::standards::erc8414::result_hash;
use foga_chain::standards::wire::Uint;
use serde_json::{Value, json};

use super::*;
use crate::catalog::Books;
use crate::config::ConfigFile;
use crate::store::{JobStatus, Store};
use crate::testing::{FINNEY, Habitat, act, ask, mint};
use crate::{Catalog, Cell, Gate, JobId, Keys, Level, Mode, Visibility, watchers};

fn back_up(habitat: &Habitat) -> PathBuf {
    let archive = habitat.folder.path().join("A.tar");
    write(&habitat.folder.path().join("A.json"), &archive).unwrap();
    archive
}

async fn reopen(habitat: &Habitat, config: &Path) -> Catalog {
    let keys = Keys { operator: habitat.roles.get("operator.A").cloned(), ..Keys::default() };
    let file = ConfigFile::load(config).unwrap();
    let cell = Cell::open_on(file, habitat.world.clone(), habitat.chain.clone(), keys).await.unwrap();
    cell.catch_up().await.unwrap();
    Catalog::new(cell)
}

/// The cell A, from its backup.
async fn restored(habitat: &Habitat, archive: &Path) -> Catalog {
    let restored = restore(archive, &habitat.folder.path().join("elsewhere"), Terms::default()).unwrap();
    reopen(habitat, &restored.config_path).await
}

fn books(catalog: &Catalog) -> Value {
    json!(Books::of(&catalog.cell().store).unwrap())
}

#[tokio::test]
async fn what_was_paid_after_a_backup_counts_against_the_day_and_is_not_paid_again() {
    let habitat = Habitat::new().await;
    let old = habitat.cell("A", |_| ()).await;
    let archive = back_up(&habitat);
    let mut tender = mint(0, FINNEY);
    tender["jobId"] = "order-1".into();
    let funding = json!({ "tokenId": "1", "amountWei": "7", "jobId": "gift-1" });
    act(&old, "tender_mint", tender.clone()).await;
    act(&old, "tender_fund", funding.clone()).await;
    let skill = act(&old, "skill_mint", json!({ "skill": "foga-probe" })).await;

    let (new, nonce) = (restored(&habitat, &archive).await, habitat.nonce("operator.A").await);
    assert_eq!(books(&new), books(&old));
    assert_eq!(new.cell().escrows().await.unwrap()[0].amount, Uint::from(FINNEY + 7));
    for (name, input, gate) in [
        ("tender_mint", tender, Gate::Conflict),
        ("tender_fund", funding, Gate::Conflict),
        ("tender_mint", mint(1, FINNEY), Gate::Budget),
    ] {
        assert_eq!(ask(&new, name, Mode::Act, input).await.refused_at(), Some(gate), "{name}");
    }
    assert_eq!(act(&new, "skill_mint", json!({ "skill": "foga-probe" })).await, skill);
    assert_eq!((habitat.nonce("operator.A").await, books(&new)), (nonce, books(&old)));

    act(&new, "tender_mint", mint(1, FINNEY / 2)).await;
    assert_eq!(habitat.nonce("operator.A").await, nonce + 3);
}

#[tokio::test]
async fn a_job_that_the_backup_caught_half_done_sends_none_of_its_steps_again() {
    let habitat = Habitat::new().await;
    let old = habitat.cell("A", |_| ()).await;
    let mut tender = mint(0, FINNEY / 2);
    tender["jobId"] = "order".into();
    let minted = act(&old, "tender_mint", tender).await;

    // As the store stood just after the first step's broadcast.
    let store = &old.cell().store;
    let mut first = store.for_kernel().operation("job:order:mint").unwrap().unwrap();
    (first.state, first.outcome) = (State::Sent, None);
    let rewind = "DELETE FROM kernel_operations WHERE key IN ('job:order:fund', 'job:order:commit');
                  DELETE FROM node_steps WHERE key != 'job:order:mint'";
    store.with(|db| db.execute_batch(rewind)).unwrap();
    let unconfirm = "UPDATE kernel_operations SET state = 'sent', record = ? WHERE key = 'job:order:mint'";
    store.with(|db| db.execute(unconfirm, [json!(first).to_string()])).unwrap();
    store.set_job(&JobId::derived("order".into()), JobStatus::Running, &Value::Null, None).unwrap();

    let (new, nonce) = (restored(&habitat, &back_up(&habitat)).await, habitat.nonce("operator.A").await);
    watchers::tick(&new).await.unwrap();
    assert_eq!(new.cell().store.job("order").unwrap().unwrap().result, minted);
    assert_eq!(habitat.nonce("operator.A").await, nonce);
    assert_eq!(Books::of(&new.cell().store).unwrap().value_wei, Uint::from(FINNEY / 2));
    assert_eq!(new.cell().escrows().await.unwrap()[0].amount, Uint::from(FINNEY / 2));
}

#[tokio::test]
async fn a_reward_that_was_pending_is_collected_and_a_later_submission_is_followed() {
    let habitat = Habitat::new().await;
    let (old, demander) = (habitat.cell("A", |_| ()).await, habitat.cell("B", |_| ()).await);
    act(&old, "skill_mint", json!({ "skill": "foga-probe" })).await;
    let account = old.cell().account().unwrap();
    let submission = |token: &str, answer: &str| json!({ "tokenId": token, "resultHash": result_hash(answer.as_bytes(), account), "answer": answer });
    for (number, answer) in [(0, "first"), (1, "second")] {
        let mut tender = mint(number, FINNEY);
        tender["answerHash"] = json!(sha256(answer));
        act(&demander, "tender_mint", tender).await;
    }
    act(&old, "tender_submit", submission("1", "first")).await;
    let archive = back_up(&habitat);
    act(&old, "tender_submit", submission("2", "second")).await;

    let (new, before) = (restored(&habitat, &archive).await, habitat.chain.balance(account, None).await.unwrap());
    assert_eq!(new.cell().store.running_commitments().unwrap(), 2);
    let again = ask(&new, "tender_submit", Mode::Act, submission("2", "second")).await;
    assert_eq!(again.refused_at(), Some(Gate::Conflict));
    // No skill can run here, so the answer that the backup lacks is supplied.
    new.cell().store.keep_answer(Hex32(result_hash(b"second", account)), "second").unwrap();
    watchers::tick(&new).await.unwrap();
    assert_eq!(habitat.chain.balance(account, None).await.unwrap() - before, U256::from(2 * FINNEY));
}

#[tokio::test]
async fn a_new_store_learns_the_days_spending_from_the_chain() {
    let habitat = Habitat::new().await;
    let (old, folder) = (habitat.cell("A", |_| ()).await, habitat.folder.path());
    act(&old, "tender_mint", mint(0, FINNEY)).await;
    ConfigFile::update(&folder.join("A.json"), |config| config.store = "new.db".into()).unwrap();
    Store::open(&folder.join("new.db")).unwrap().fall_behind(0).unwrap();
    assert_eq!(books(&reopen(&habitat, &folder.join("A.json")).await), books(&old));
}

#[tokio::test]
async fn a_backup_holds_no_secret_and_gives_access_back_only_if_asked() {
    let (habitat, key) = (Habitat::new().await, foga_client::ApiKey::generate("partner").unwrap());
    let entry = crate::config::ApiKey::admitting(&key, Level::Act, Visibility::Caller, &[]);
    let configure = |config: &mut Config| {
        (config.rpc, config.skills.input_dir) = (Some("https://rpc.example/t0ken".into()), "in".into());
        config.access.keys.push(entry);
    };
    let (_running, folder) = (habitat.cell("A", configure).await, habitat.folder.path());
    let operator = habitat.roles.get("operator.A").unwrap().to_bytes().to_string();
    for (name, text) in [("in/filing.txt", "a filing"), ("in/a.key", &operator), ("in/b.key", key.reveal())] {
        files::write(&folder.join(name), text.as_bytes()).unwrap();
    }
    std::os::unix::fs::symlink(folder.join("A.json"), folder.join("in/link")).unwrap();

    let archive = back_up(&habitat);
    let bytes = String::from_utf8_lossy(&std::fs::read(&archive).unwrap()).into_owned();
    assert!(!["t0ken", &operator[2..], key.secret()].iter().any(|secret| bytes.contains(secret)));
    assert!(!foga_chain::unix::is_shared(&archive.metadata().unwrap()));
    assert!(
        write(&folder.join("A.json"), &archive).is_err_and(|error| error.to_string().contains("never overwritten"))
    );

    for (name, with_access) in [("without", false), ("with", true)] {
        let restored = restore(&archive, &folder.join(name), Terms { rpc: None, with_access }).unwrap();
        assert_eq!(ConfigFile::load(&restored.config_path).unwrap().config.access.keys.len(), usize::from(with_access));
        assert_eq!(folder.join(name).join("inputs").read_dir().unwrap().count(), 1);
    }
}

#[tokio::test]
async fn a_damaged_backup_or_an_occupied_folder_is_refused_and_nothing_is_written() {
    let habitat = Habitat::new().await;
    habitat.cell("A", |_| ()).await;
    let whole = std::fs::read(back_up(&habitat)).unwrap();
    let mut changed = whole.clone();
    changed[600] ^= 1;
    assert!(refusal(&changed).contains("\"cell.config.json\" is missing, added or changed"));
    assert!(refusal(&whole[..whole.len() / 1024 * 512]).contains("backup.tar"));

    let occupied = restore(&habitat.folder.path().join("A.tar"), habitat.folder.path(), Terms::default());
    assert!(occupied.is_err_and(|error| error.to_string().contains("overwrites nothing")));
}

/// Why an archive is not restored. It must leave nothing behind.
fn refusal(archive: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("backup.tar"), archive).unwrap();
    let error = restore(&folder.path().join("backup.tar"), &folder.path().join("cell"), Terms::default()).err();
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    error.unwrap().to_string()
}

#[test]
fn an_archive_that_leaves_its_folder_or_passes_the_limit_is_refused() {
    use tar::EntryType::{Link, Regular, Symlink};
    let outside = tempfile::tempdir().unwrap();
    let absolute = outside.path().join("escaped");
    for (name, kind, size, named) in [
        ("../escaped", Regular, 0, "leads out"),
        (absolute.to_str().unwrap(), Regular, 0, "leads out"),
        ("skills", Symlink, 0, "is a link"),
        ("skills", Link, 0, "is a link"),
        ("cell.sqlite", Regular, MAX_BYTES + 1, "at most 100000 files and 4 GiB"),
        ("cell.sqlite", Regular, 0, "has no backup.json"),
    ] {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_entry_type(kind);
        header.set_size(size);
        header.set_cksum();
        let error = refusal(&[&header.as_bytes()[..], &[0; 1024]].concat());
        assert!(error.contains(named), "{name}: {error}");
    }
    assert!(!absolute.exists());
    assert!(refusal(&[b'x'; 2048]).contains("not a tar archive"));
}
