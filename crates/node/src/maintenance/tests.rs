use std::path::Path;

use alloy::primitives::Address;
use foga_chain::standards::wire::Addr;
use serde_json::json;

use super::fitness::{self, Kind};
use super::triage::triage;
use crate::Cell;
use crate::config::Identity;
use crate::testing::{Habitat, act};
use crate::wallet::{CELL_ROLES, Keeping, SIGNER, Wallet};

async fn items(cell: &Cell) -> Vec<String> {
    triage(cell, None).await.unwrap().items.into_iter().map(|item| item.id).collect()
}

#[tokio::test]
async fn triage_names_each_thing_that_keeps_a_cell_from_acting() {
    let habitat = Habitat::new().await;
    let (catalog, folder) = (habitat.cell("A", |_| ()).await, habitat.folder.path());
    let cell = catalog.cell();
    act(&catalog, "skill_mint", json!({ "skill": "foga-probe" })).await;
    assert_eq!(items(cell).await, [""; 0]);

    cell.update_config(|config| config.identity.guardian = Addr(Address::repeat_byte(9))).unwrap();
    assert_eq!(items(cell).await, ["guardian-gas"]);
    std::fs::write(folder.join("skills/foga-probe/SKILL.md"), "# edited").unwrap();
    assert_eq!(items(cell).await, ["skill", "guardian-gas"]);
    act(&catalog, "operator_rotate", json!({ "operator": habitat.roles.get("E").unwrap().address() })).await;
    assert_eq!(items(cell).await, ["operator", "skill", "guardian-gas"]);
    std::fs::remove_file(folder.join("A.db")).unwrap();
    assert_eq!(items(cell).await, ["store", "operator", "skill", "guardian-gas"]);
}

#[tokio::test]
async fn a_store_that_takes_no_write_is_a_fault() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    catalog.cell().store.with(|db| db.execute_batch("PRAGMA query_only = ON")).unwrap();
    assert_eq!(fitness::on_disk(catalog.cell()).iter().map(|fault| fault.kind).collect::<Vec<_>>(), [Kind::Store]);
}

#[tokio::test]
async fn a_skill_without_an_executor_is_held_but_never_offered() {
    let habitat = Habitat::new().await;
    let catalog = habitat.cell("A", |_| ()).await;
    foga_chain::files::write(&habitat.folder.path().join("skills/mine/SKILL.md"), b"# mine").unwrap();
    assert_eq!(act(&catalog, "skill_mint", json!({ "skill": "mine" })).await["offered"], false);

    catalog.cell().update_config(|config| config.skills.offered.push("mine".into())).unwrap();
    assert_eq!(act(&catalog, "cell_status", json!({})).await["skills"], json!({ "held": ["mine"], "offered": [] }));
    assert!(catalog.cell().offers().is_empty());
    assert_eq!(items(catalog.cell()).await, ["skill"]);
}

#[test]
fn other_roles_keys_are_noticed_beside_the_operators_until_they_are_moved() {
    let home = tempfile::tempdir().unwrap();
    let make = |name, roles: &[&str]| {
        let wallet = Wallet::create(&home.path().join(name), name, roles, Keeping::Plain).unwrap();
        let [owner, operator, guardian] = CELL_ROLES.map(|role| Addr(wallet.key(role).unwrap().address().unwrap()));
        (Identity::new(owner, operator, guardian), wallet.dir)
    };
    let kinds = |identity: &Identity, wallet: &Path| {
        fitness::of_keys(identity, Some(wallet)).iter().map(|fault| fault.kind).collect::<Vec<_>>()
    };
    let ((three, apart), (one, together)) = (make("three", &CELL_ROLES), make("one", &[SIGNER]));
    assert_eq!(kinds(&one, &together), [Kind::Keys; 2]);
    assert_eq!(kinds(&three, &together), [Kind::Operator]);
    assert_eq!(kinds(&three, &apart), [Kind::Keys; 2]);
    for name in ["owner.key", "guardian.key"] {
        std::fs::remove_file(apart.join(name)).unwrap();
    }
    assert_eq!(kinds(&three, &apart), []);
}
