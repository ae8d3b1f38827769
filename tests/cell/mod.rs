//! `foga cell`, and the commands of `foga node` that open no entrance. The `entrances` suite tests them too.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Output, Stdio};

use serde_json::Value;

const ADDRESS: &str = "0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266";

fn run(folder: &Path, words: &str) -> Output {
    crate::foga().current_dir(folder).args(words.split(' ')).stdin(Stdio::null()).output().unwrap()
}

fn json(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A folder with the Sepolia world, and a one-key cell in `home/`.
fn unborn() -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let attached = run(folder.path(), "world attach --world sepolia --out world.json");
    assert!(attached.status.success(), "{}", String::from_utf8_lossy(&attached.stderr));
    let roles = format!("--owner {ADDRESS} --operator {ADDRESS} --guardian {ADDRESS}");
    let new = format!("cell new --name D --world world.json --out home/cell.json {roles}");
    json(&run(folder.path(), &new));
    (folder, new)
}

#[test]
fn the_listing_needs_no_cell() {
    let count = |words| json(&run(Path::new("."), words)).as_array().unwrap().len();
    assert_eq!([count("cell list --as-json"), count("cell list --public --as-json")], [37, 13]);
    let schema = json(&run(Path::new("."), "cell schema tender_submit"));
    assert_eq!(schema["input"]["required"], serde_json::json!(["tokenId", "resultHash"]));
}

#[test]
fn every_capability_has_help_with_its_fields_and_an_example() {
    for row in json(&run(Path::new("."), "cell list --as-json")).as_array().unwrap() {
        let name = row["name"].as_str().unwrap();
        let help = String::from_utf8(run(Path::new("."), &format!("cell {name} --help")).stdout).unwrap();
        assert!(help.contains(&format!("foga cell {name} --config")), "{help}");
        assert_eq!(
            help.contains("--jobId"),
            row["action"] != "read" && !["tender_precheck", "inbox_mark"].contains(&name) || name == "job_status"
        );
    }
}

#[test]
fn a_misspelt_capability_gets_a_suggestion() {
    let output = run(Path::new("."), "cell tender_sumbit");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("tender_submit"));
}

#[test]
fn a_new_cell_has_its_skills_at_hand_and_is_never_overwritten() {
    let (folder, new) = unborn();
    let written = std::fs::read(folder.path().join("home/cell.json")).unwrap();
    assert!(folder.path().join("home/skills/foga-probe/SKILL.md").exists());
    assert_eq!(run(folder.path(), &new.replace("--name D", "--name E")).status.code(), Some(1));
    assert_eq!(std::fs::read(folder.path().join("home/cell.json")).unwrap(), written);
}

#[test]
fn advice_needs_no_chain_and_is_stricter_on_a_public_one() {
    let (folder, _) = unborn();
    let advice = json(&run(folder.path(), "cell advise --config home/cell.json --as-json"));
    let recommended = advice.as_array().unwrap().iter().filter(|advice| advice["level"] == "recommended");
    let ids: Vec<_> = recommended.map(|advice| advice["id"].as_str().unwrap()).collect();
    assert_eq!(ids, ["separate-roles", "tune-policy", "standing", "public-face", "supervise", "backup"]);
}

#[test]
fn a_configuration_and_keys_are_private_when_made_and_again_when_opened() {
    let (folder, _) = unborn();
    assert!(run(folder.path(), "wallet new --dir wallet").status.success());
    let paths = ["home/cell.json", "wallet/signer.key"].map(|name| folder.path().join(name));
    let modes = || paths.each_ref().map(|path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes(), [0o600; 2]);

    paths.iter().for_each(|path| std::fs::set_permissions(path, PermissionsExt::from_mode(0o644)).unwrap());
    let said =
        String::from_utf8(run(folder.path(), "node tick --config home/cell.json --wallet wallet").stderr).unwrap();
    assert_eq!((modes(), said.matches("other users had access").count()), ([0o600; 2], 2), "{said}");
    assert!(!said.contains(std::fs::read_to_string(&paths[1]).unwrap().trim()));

    let partner = folder.path().join("partner.key");
    let redirection = std::fs::File::create(&partner).unwrap();
    redirection.set_permissions(PermissionsExt::from_mode(0o644)).unwrap();
    let words = "node key new --config home/cell.json --id partner".split(' ');
    assert!(crate::foga().current_dir(&folder).args(words).stdout(redirection).output().unwrap().status.success());
    assert_eq!(partner.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_world_is_public_by_its_chain_whatever_its_label() {
    let (folder, _) = unborn();
    let path = folder.path().join("world.json");
    let mut world: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    world["network"] = "anvil".into();
    std::fs::write(path, world.to_string()).unwrap();
    let advice = json(&run(folder.path(), "cell advise --config home/cell.json --as-json"));
    assert!(advice.as_array().unwrap().iter().any(|advice| advice["id"] == "backup"));
}

#[test]
fn api_keys_are_listed_with_their_rights_and_revoked_by_name() {
    let (folder, _) = unborn();
    let key = |words: &str| run(folder.path(), &format!("node key {words} --config home/cell.json"));
    let secret = String::from_utf8(key("new --id worker").stdout).unwrap();
    assert!(key("new --id buyer --scope work,spend --expires 30d").status.success());
    assert_eq!(key("new --id eternal --expires 99999999999999d").status.code(), Some(1));

    let listed = json(&key("list --format json"));
    assert_eq!(
        [&listed[0]["scopes"], &listed[1]["scopes"]].map(Value::to_string),
        [r#"["work"]"#, r#"["work","spend"]"#]
    );
    assert!(listed[0]["expiresAt"].is_null() && listed[1]["expiresAt"].is_string());
    assert!(!String::from_utf8_lossy(&key("list").stdout).contains(secret.trim()));
    assert_eq!([(); 2].map(|()| key("revoke --id worker").status.code()), [Some(0), Some(1)]);
    assert_eq!(json(&key("list --format json")), serde_json::json!([listed[1]]));
}
