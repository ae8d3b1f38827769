use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use alloy::signers::local::PrivateKeySigner;
use serde_json::Value;

use super::exits;

fn keys(home: &Path, arguments: &str) -> Command {
    let mut command = crate::foga();
    command.arg("keys").args(arguments.split(' ')).env("FOGA_HOME", home);
    command
}

#[test]
fn a_phrase_is_private_never_printed_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("genesis.mnemonic");
    assert!(exits(1, &mut keys(home.path(), "show")).contains("foga keys new"));
    let said = exits(0, &mut keys(home.path(), "new"));
    let phrase = std::fs::read_to_string(&file).unwrap();
    assert!(!said.contains(phrase.trim()));
    assert!(exits(1, &mut keys(home.path(), "new")).contains("never overwritten"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), phrase);

    exits(0, &mut keys(home.path(), "show"));
    std::fs::set_permissions(&file, PermissionsExt::from_mode(0o644)).unwrap();
    assert!(exits(1, &mut keys(home.path(), "show")).contains("chmod 600"));
}

#[test]
fn an_exported_key_is_its_roles_and_may_replace_another() {
    let home = tempfile::tempdir().unwrap();
    exits(0, &mut keys(home.path(), "new"));
    let said = exits(0, &mut keys(home.path(), "export --role operator.A"));
    let key = std::fs::read_to_string(home.path().join("operator.A.key")).unwrap();
    assert!(!said.contains(key.trim()));

    let roles: Value =
        serde_json::from_str(&exits(0, keys(home.path(), "show").env("FOGA_KEY_OWNER_B", &key))).unwrap();
    let address = key.trim().parse::<PrivateKeySigner>().unwrap().address().to_string();
    assert_eq!([&roles["operator.A"], &roles["owner.B"]], [&address, &address]);
}

#[test]
fn a_node_may_hold_the_operators_key_and_no_other() {
    let (home, key) = (tempfile::tempdir().unwrap(), format!("0x{}", "11".repeat(32)));
    assert!(exits(6, &mut keys(home.path(), "check")).contains("FOGA_OPERATOR_KEY"));
    exits(0, keys(home.path(), "check").env("FOGA_OPERATOR_KEY", &key));
    let said = exits(6, keys(home.path(), "check").env("FOGA_OPERATOR_KEY", &key).env("FOGA_KEY_W", &key));
    assert!(said.contains("FOGA_KEY_W") && !said.contains(&key), "{said}");
}

#[test]
fn a_keystore_fills_a_role_of_the_harness_or_a_nodes_with_a_password_from_a_file_or_a_variable() {
    let home = tempfile::tempdir().unwrap();
    let (keystore, password) = (home.path().join("E.key"), home.path().join("password"));
    std::fs::write(&password, "\u{feff}open sesame\r\n").unwrap();
    exits(0, &mut keys(home.path(), "new"));
    assert!(exits(1, &mut keys(home.path(), "export --role E --encrypt")).contains("FOGA_PASSWORD_FILE"));
    exits(0, keys(home.path(), "export --role E --encrypt").env("FOGA_PASSWORD_FILE", &password));

    let mut show = keys(home.path(), "show");
    show.env("FOGA_KEY_W_FILE", &keystore).env("FOGA_PASSWORD", "open sesame");
    let roles: Value = serde_json::from_str(&exits(0, &mut show)).unwrap();
    assert_eq!(roles["W"], roles["E"]);

    let mut check = keys(home.path(), "check");
    check.env("FOGA_OPERATOR_KEY_FILE", &keystore);
    let said = exits(6, check.env("FOGA_PASSWORD", "open barley"));
    assert!(said.contains("password is wrong") && !said.contains("barley"), "{said}");
    assert!(exits(0, check.env("FOGA_PASSWORD", "open sesame")).contains(roles["E"].as_str().unwrap()));
}
