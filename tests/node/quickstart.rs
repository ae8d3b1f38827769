//! `foga quickstart`. `ci/clients` works its tenders with outside clients.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use super::read;

fn quickstart(dir: &Path, flags: &[&str]) -> Value {
    let mut command = crate::foga();
    let output = command.args(["quickstart", "--exit", "--dir"]).arg(dir).args(flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let summary: Value = serde_json::from_str(&read(&dir.join("quickstart.json"))).unwrap();
    let key = read(Path::new(summary["apiKeyFile"].as_str().unwrap()));
    assert!(![output.stdout, output.stderr].iter().any(|text| String::from_utf8_lossy(text).contains(key.trim())));
    summary
}

#[test]
fn a_second_run_keeps_the_wallet_and_the_first_cells_files() {
    let dir = tempfile::tempdir().unwrap();
    let first = quickstart(dir.path(), &["--listen", "127.0.0.1:0"]);
    assert_eq!(first["tenders"].as_array().unwrap().len(), 2);
    for secret in [Path::new(first["apiKeyFile"].as_str().unwrap()), &dir.path().join("mcp/http-mcp.json")] {
        assert_eq!(secret.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    let (wallet, config) = (dir.path().join("wallet/owner.key"), dir.path().join("cell/cell.config.json"));
    let (owner, first_config) = (read(&wallet), read(&config));

    let second = quickstart(dir.path(), &["--no-serve", "--no-tenders", "--name", "two"]);
    assert_eq!((&second["url"], second["tenders"].as_array().unwrap().len()), (&Value::Null, 0));
    assert_eq!(read(&wallet), owner);
    assert_eq!(read(&dir.path().join("cell.previous/cell.config.json")), first_config);
}

#[test]
fn a_port_in_use_is_reported_before_anything_is_written() {
    let (dir, taken) = (tempfile::tempdir().unwrap(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let listen = taken.local_addr().unwrap().to_string();
    let output = crate::foga().args(["quickstart", "--listen", &listen, "--dir"]).arg(dir.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot listen"));
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);
}
