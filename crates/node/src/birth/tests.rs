use alloy::primitives::U256;
use foga_chain::Call;
use foga_chain::kernel::Kernel;
use foga_chain::standards::erc8434::State;
use foga_chain::standards::wire::Text;
use serde_json::json;

use super::*;
use crate::testing::{FINNEY, Habitat, act};
use crate::{Catalog, watchers};

#[tokio::test]
async fn a_birth_that_ran_out_of_ether_goes_on_where_it_stopped() {
    let habitat = Habitat::new().await;
    habitat.configure("A", ["owner.A", "operator.A", "G"], |_| ());
    let stopped = run(&habitat.open("A").await.unwrap(), Some(U256::from(u128::MAX))).await;
    assert!(stopped.is_err());
    assert_eq!(habitat.nonce("owner.A").await, 2, "the specification and the account");

    // The owner's next nonce no longer gives the account's address.
    let (owner, kernel) = (habitat.roles.get("owner.A").unwrap(), Kernel::open(habitat.chain.clone(), None, "").await);
    kernel.unwrap().send("aside", owner, &Call::new(owner.address(), [])).await.unwrap();
    let cell = habitat.open("A").await.unwrap();
    let born = run(&cell, Some(U256::from(FINNEY))).await.unwrap();
    assert_eq!(born.account, Some(Addr(owner.address().create(1))));
    assert_eq!(habitat.nonce("owner.A").await, born.operations.len() as u64 + 1);

    assert_eq!(json!(run(&cell, None).await.unwrap()), json!(born));
    assert_eq!(habitat.nonce("owner.A").await, born.operations.len() as u64 + 1, "a second run sends nothing");
}

#[tokio::test]
async fn a_birth_that_began_under_the_earlier_specification_ends_under_it() {
    let habitat = Habitat::new().await;
    habitat.configure("A", ["owner.A", "operator.A", "G"], |_| ());
    let cell = habitat.open("A").await.unwrap();
    let (earlier, owner) = (json!({ "asf": "1.0", "clauses": [] }), cell.config().identity.owner);
    let call = ISpecificationRegistry::registerSpecificationCall {
        salt: content_hash(&json!({ "spec": "foga-rs-cell-v1", "publisher": format!("{:#x}", owner.0) })),
        contentHash: content_hash(&earlier),
        locator: data_uri(&jcs(&earlier)),
        requiredProfiles: Vec::new(),
    };
    let mut setup = Setup::new(&cell, Config::clone(&cell.config()), "init".into()).unwrap();
    setup.send(KeyedCall::direct("spec.register", cell.contracts.specifications, call)).await.unwrap();

    run(&cell, None).await.unwrap();
    assert_eq!(specification::adopted(&cell).await.unwrap(), earlier);
}

#[tokio::test]
async fn two_cells_cannot_share_a_store() {
    let habitat = Habitat::new().await;
    habitat.cell("A", |_| ()).await;
    habitat.configure("twin", ["owner.A", "operator.A", "G"], |config| {
        (config.name, config.store) = (Text("A".into()), "A.db".into());
    });
    let other = habitat.cell("B", |_| ()).await;
    other.cell().update_config(|config| config.store = "A.db".into()).unwrap();
    for name in ["twin", "B"] {
        let error = habitat.open(name).await.err().unwrap();
        assert!(error.to_string().contains("belongs to another cell"), "{error}");
    }
}

#[tokio::test]
async fn a_one_key_cell_migrates_with_its_skills_and_can_give_its_agent_away() {
    let habitat = Habitat::new().await;
    habitat.configure("solo", ["E"; 3], |_| ());
    let old = Catalog::new(habitat.open("solo").await.unwrap());
    run(old.cell(), None).await.unwrap();
    act(&old, "skill_mint", json!({ "skill": "foga-probe" })).await;

    let to = habitat.folder.path().join("heir.json");
    let plan = || Migration {
        to: to.clone(),
        store: None,
        operator: None,
        capital: None,
        sweep: true,
        leave_unsettled: false,
    };
    let migrated = json!(migrate(old.cell(), plan()).await.unwrap());
    let sent = habitat.nonce("E").await;
    assert_eq!(json!(migrate(old.cell(), plan()).await.unwrap()), migrated);
    assert_eq!(habitat.nonce("E").await, sent, "a second run sends nothing");

    let heir = Catalog::new(habitat.open("heir").await.unwrap());
    let (before, after) = (old.cell().account().unwrap(), heir.cell().account().unwrap());
    assert_eq!(old.cell().own_anchor().await.unwrap().state, State::Retired);
    assert_eq!(habitat.chain.balance(before, None).await.unwrap(), U256::ZERO);
    assert_eq!(act(&heir, "skill_list", json!({})).await["skills"][0]["owner"], json!(Addr(after)));
    assert_eq!(json!(watchers::tick(&heir).await.unwrap())["anchor"], "ACTIVE");

    let taker = Addr(habitat.roles.get("J1").unwrap().address());
    act(&heir, "identity_transfer", json!({ "to": taker })).await;
    assert_eq!(act(&heir, "identity_resolve", json!({ "address": after })).await["agent"]["owner"], json!(taker));
    assert_eq!(act(&heir, "cell_status", json!({})).await["operator"], json!(heir.cell().config().identity.operator));
}
