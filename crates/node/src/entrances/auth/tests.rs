use alloy::signers::local::PrivateKeySigner;
use foga_client::envelope::Claims;
use serde_json::json;

use super::*;
use crate::Catalog;
use crate::config::{self, ConfigFile};
use crate::testing::{Habitat, act};

async fn visibility(cell: &Cell, header: &str) -> Result<Visibility, AuthError> {
    Ok(identify(cell, Some(header), &[], &Binding::new("GET", "/", b"")).await?.caller.visibility)
}

#[tokio::test]
async fn a_key_lets_in_for_as_long_as_the_file_lists_it() {
    let habitat = Habitat::new().await;
    let (catalog, path) = (habitat.cell("A", |_| ()).await, habitat.folder.path().join("A.json"));
    let key = ApiKey::generate("partner").unwrap();
    let ask = async || visibility(catalog.cell(), &format!("Bearer {}", key.reveal())).await;

    let entry = config::ApiKey::admitting(&key, Level::Act, Visibility::Caller, &[]);
    ConfigFile::update(&path, |config| config.access.keys.push(entry)).unwrap();
    assert_eq!(ask().await.unwrap(), Visibility::Caller);
    ConfigFile::update(&path, |config| config.access.keys[0].expires_at = Some(jiff::Timestamp::now())).unwrap();
    assert!(matches!(ask().await, Err(AuthError::Expired)));
    ConfigFile::update(&path, |config| config.access.keys.clear()).unwrap();
    assert!(matches!(ask().await, Err(AuthError::Key)));
    std::fs::write(&path, "{,}").unwrap();
    assert!(matches!(ask().await, Err(AuthError::Node(_))));
}

#[tokio::test]
async fn the_operators_access_goes_with_its_role_on_the_chain() {
    let habitat = Habitat::new().await;
    let owner = habitat.cell("A", |_| ()).await;
    let (node, path) = (Catalog::new(habitat.open("A").await.unwrap()), habitat.folder.path().join("A.json"));
    let audience = Audience { chain_id: habitat.chain.id(), account: node.cell().account().unwrap() };
    let ask = async |key: &PrivateKeySigner| {
        visibility(node.cell(), &Claims::fresh(None).sign(key, audience).unwrap().header()).await
    };
    let [old, new] = ["operator.A", "E"].map(|role| habitat.roles.get(role).unwrap());
    assert_eq!([ask(old).await.unwrap(), ask(new).await.unwrap()], [Visibility::Operator, Visibility::Caller]);

    let (before, until) = (std::fs::read(&path).unwrap(), habitat.chain.head().await.unwrap().time + 600);
    act(&owner, "operator_rotate", json!({ "operator": new.address(), "validUntil": until })).await;
    assert_eq!(ask(new).await.unwrap(), Visibility::Operator);
    habitat.chain.wait_until(until + 1).await.unwrap();
    assert!(matches!(ask(new).await, Err(AuthError::NoGrant)));

    // As if the owner had used a copy of the configuration, on another machine.
    std::fs::write(&path, before).unwrap();
    assert!(matches!(ask(old).await, Err(AuthError::NoGrant)));
}
