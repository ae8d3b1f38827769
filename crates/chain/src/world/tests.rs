use std::path::Path;

use alloy::primitives::{Address, Bytes, address};
use serde_json::json;

use super::*;
use crate::chain::testing::{CLOCK, creation};
use crate::chain::{Chain, DEV_PHRASE};
use crate::files;
use crate::kernel::Kernel;

async fn deployed(bundle: &Bundle) -> (Chain, Result<World, WorldError>) {
    let kernel = Kernel::open(Chain::embedded(), None, "test").await.unwrap();
    (kernel.chain().clone(), deploy(&kernel, Roles::dev().treasury(), bundle).await)
}

fn write(folder: &Path, name: &str, artifact: &serde_json::Value) {
    files::write_json(&folder.join(format!("Some.sol/{name}.json")), artifact).unwrap();
}

#[tokio::test]
async fn each_builtin_world_is_as_if_just_deployed() {
    let (used, world) = builtin().await.unwrap();
    let last = used.head().await.unwrap();
    used.wait_until(last.time + 1).await.unwrap();

    let (chain, again) = builtin().await.unwrap();
    assert_eq!((chain.head().await.unwrap(), &again), (last, &world));
    assert_eq!(Edition::current().departures(&world, &chain, last.number).await.unwrap(), [""; 0]);
    assert_eq!(Chain::replay(&chain.record().await.unwrap()).unwrap().head().await, Ok(last));
}

#[tokio::test]
async fn only_what_was_created_from_our_code_is_ours() {
    let (chain, world) = deployed(&Bundle::builtin()).await;
    let mut world = world.unwrap();
    assert_eq!(world.world_id, "anvil-31337-20260101T000000Z");
    assert_eq!(world.lacks(), [""; 0]);
    assert!(
        Edition::current().origins(&world, &chain, None).await.unwrap().values().all(|origin| *origin == Origin::Ours)
    );
    assert_eq!(serde_json::from_value::<World>(json!(world)).unwrap(), world);

    let last = chain.head().await.unwrap();
    assert_eq!(Edition::current().departures(&world, &chain, last.number).await.unwrap(), [""; 0]);
    assert_eq!(
        Edition::current().departures(&world, &chain, last.number - 1).await.unwrap(),
        ["not every call that sets the world up was made"]
    );
    let later = chain.wait_until(last.time + 1).await.unwrap().number;
    let stranger = format!("block {later} is not a step of the world's deployment");
    assert_eq!(Edition::current().departures(&world, &chain, later).await.unwrap(), [stranger]);

    world.params["aid"]["maxLivenessWindow"] = json!(40_000_000);
    world.contracts["8338/SkillToken"].tx_hash = None;
    world.contracts["8414/HashlockVerifier"].address = world.address("IdentityRegistry").unwrap();
    world.contracts["8444/SkillAdapter"].address = Address::ZERO;
    let origins = Edition::current().origins(&world, &chain, None).await.unwrap();
    let edited = ["8434/AIDRegistry", "8338/SkillToken", "8414/HashlockVerifier", "8444/SkillAdapter"];
    assert_eq!(edited.map(|key| origins[key]), [Origin::OurRuntime, Origin::OurRuntime, Origin::Other, Origin::Absent]);
}

/// The build in `folder`, with each `(ours, theirs)` of `pairs`.
fn standing_in(folder: &Path, pairs: &[(&str, &str)]) -> Bundle {
    let filling = |(ours, theirs): &(&str, &str)| {
        (ours.to_string(), Filling { contract: Some(theirs.to_string()), has_recipe: false })
    };
    let (build, fillings) = (Build::read(folder).unwrap(), pairs.iter().map(filling).collect());
    Bundle::builtin().with(Replacements { build, fillings, ..Replacements::default() })
}

#[tokio::test]
async fn foundry_and_hardhat_artifacts_take_the_place_of_ours() {
    let folder = tempfile::tempdir().unwrap();
    // A runtime that is only its library's address.
    let linking = creation(&[0xff; 20]).to_string().replace(&"f".repeat(40), &format!("__${}$__", "a".repeat(34)));
    let references = json!({ "Lib.sol": { "Lib": [{ "start": 9, "length": 20 }] } });
    write(folder.path(), "Account", &json!({ "abi": [], "bytecode": creation(CLOCK) }));
    write(folder.path(), "Account.dbg", &json!({ "buildInfo": "../build-info/1.json" }));
    write(folder.path(), "Lib", &json!({ "abi": [], "bytecode": { "object": creation(CLOCK) } }));
    write(
        folder.path(),
        "Mine",
        &json!({ "abi": [], "bytecode": { "object": linking, "linkReferences": references } }),
    );
    write(folder.path(), "Lock", &json!({ "abi": [], "bytecode": linking, "linkReferences": references }));
    let pairs = [("AttestorQuorumRule", "Mine"), ("HashlockVerifier", "Lock"), ("FogaCellAccount", "Some.sol:Account")];
    let bundle = standing_in(folder.path(), &pairs);
    assert!(!bundle.code("Mine").unwrap().is_ours && bundle.code("TaskToken").unwrap().is_ours);
    assert_eq!(bundle.code("FogaCellAccount").unwrap().artifact.bytecode, creation(CLOCK));

    let (chain, world) = deployed(&bundle).await;
    let world = world.unwrap();
    let library = Bytes::from(world.address("8414/Lib").unwrap().into_array());
    for key in ["8414/HashlockVerifier", "8471/AttestorQuorumRule"] {
        assert_eq!(chain.code(world.address(key).unwrap(), None).await.unwrap(), library);
    }
    let origins = Edition::current().origins(&world, &chain, None).await.unwrap();
    assert_eq!(origins.values().filter(|origin| **origin == Origin::Other).count(), 3);
}

#[tokio::test]
async fn artifacts_that_cannot_be_tested_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Build::read(folder.path()).unwrap_err().to_string().contains("no compiled contract"));
    let abi = json!([{ "type": "constructor", "inputs": [{ "name": "x", "type": "address" }], "stateMutability": "nonpayable" }]);
    write(folder.path(), "Ids", &json!({ "abi": abi, "bytecode": creation(CLOCK) }));
    let (_, world) = deployed(&standing_in(folder.path(), &[("IdentityRegistry", "Ids")])).await;
    assert!(
        world.unwrap_err().to_string().starts_with("the constructor of Ids takes (address), but a world gives it []")
    );
}

#[test]
fn a_world_is_completed_only_as_far_as_it_is_needed() {
    let world = World::sepolia();
    assert_eq!(world.world_id, "sepolia-11155111-20261101T043153Z");
    assert_eq!(world.lacks(), ["8471/ADRFServiceEscrow", "8004/ReputationRegistry", "8004/ValidationRegistry"]);
    assert_eq!(world.lacks_for(["SkillToken", "ReputationRegistry"]), ["8004/ReputationRegistry"]);
    let empty = Config::local().world(jiff::Timestamp::UNIX_EPOCH);
    assert_eq!(
        empty.lacks_for(["8419/KYAPolicyRegistry"]),
        ["8419/KYASchemeRegistry", "8419/KYARegistry", "8419/KYAPolicyRegistry"]
    );
    assert_eq!(world.key("AIDRegistry"), Some("8434/AIDRegistry"));
    assert_eq!(world.backing_aid_registry(), world.address("8434/AIDRegistry(ard-fixture)"));
}

#[test]
fn a_phrase_is_read_as_typed_and_never_quoted() {
    let roles = Roles::from_phrase(&format!(" {}\r\n", DEV_PHRASE.to_uppercase().replace(' ', "\n"))).unwrap();
    let cell = roles.get("owner.A").unwrap().address().create(0);
    assert_eq!(cell, address!("0x663F3ad617193148711d28f5334eE4Ed07016602"));
    let refusal = Roles::from_phrase(&DEV_PHRASE.replace("junk", "zebra")).err().unwrap();
    assert_eq!(refusal.to_string(), "these 12 words are not a valid BIP-39 phrase");
}

#[test]
fn a_world_in_which_a_name_means_two_contracts_is_refused() {
    let (folder, world) = (tempfile::tempdir().unwrap(), json!(World::sepolia()).to_string());
    let read = |key: &str| {
        let added = format!(r#""contracts":{{"{key}":{{"address":"{}"}},"#, Address::ZERO);
        files::write(&folder.path().join("w.json"), world.replace(r#""contracts":{"#, &added).as_bytes()).unwrap();
        World::read(&folder.path().join("w.json")).map_err(|error| error.cause)
    };
    assert!(read("8338b/SkillToken").unwrap_err().contains("both name SkillToken"));
    assert!(read("8004/IdentityRegistry").unwrap_err().contains("both name IdentityRegistry"));
    assert!(read("8338/SkillToken").unwrap_err().contains("given twice"));
    assert!(read("8338/SkillToken(old)").is_ok() && read("8004/ValidationRegistry").is_ok());
}
