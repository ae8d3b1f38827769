//! What a stranger's scenario can and cannot do with `foga`, `node`, `invoke` and `http`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use super::Run;

#[test]
fn a_scenario_cannot_reach_outside_its_scratch_folder() {
    let outside = tempfile::tempdir().unwrap();
    let target = outside.path().join("made").display().to_string();
    let role = format!("0x{}", "11".repeat(20));
    let config = format!(
        r#"{{"schema":"foga.cell-config/1","name":"D","world":"world.json","store":"{target}",
           "identity":{{"owner":"{role}","operator":"{role}","guardian":"{role}"}},"presence":{{"name":"D"}}}}"#
    );
    let cell = "cell: { name: D, owner: $W, operator: $W, guardian: $W }";
    for step in [
        format!("{{ foga: [wallet, new, --dir, '{target}'] }}"),
        format!("{{ foga: [wallet, new], files: {{ '{target}': text }} }}"),
        format!("{{ foga: [cell, init, --config, c.txt], files: {{ c.txt: '{config}' }} }}"),
        format!("{{ node: configure, {cell}, config: {{ store: '{target}' }} }}"),
        "{ foga: [wallet, new], inspect: [../world.json] }".to_owned(),
    ] {
        let run = Run::of(&format!(" [{step}, {{ name: the run goes on, expect: run.dev }}]"), |_| {});
        let rows = run.rows();
        assert!(matches!(rows[0], ("Fail", why) if why.contains("out of the scratch folder")), "{step}: {rows:?}");
    }
    assert_eq!(outside.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_child_inherits_no_variable() {
    let home = tempfile::tempdir().unwrap();
    assert!(crate::foga().args(["wallet", "new"]).env("FOGA_HOME", home.path()).output().unwrap().status.success());
    let steps = r#"
  - name: the user's wallet is out of sight
    foga: [wallet, show]
    expect: exit == 1 and 'no wallet here' in stderr"#;
    let run = Run::of(steps, |command| {
        command.env("FOGA_HOME", home.path());
    });
    assert_eq!(run.rows()[0].0, "Pass", "{:?}", run.rows());
}

#[test]
fn a_node_that_does_not_answer_is_unknown() {
    // It accepts, and hangs up.
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    std::thread::spawn(move || socket.incoming().for_each(drop));
    let run = Run::of(" [{ name: refused, invoke: aid_heartbeat, expect: not ok }]", |command| {
        command.args(["--node", &url]);
    });
    assert_eq!(run.rows()[0].0, "Unknown");
    assert_eq!(run.output.status.code(), Some(4));
}

#[test]
fn a_key_that_a_node_echoes_stays_out_of_the_evidence() {
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in socket.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: String = lines.take_while(|line| !line.is_empty()).collect();
            write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{head}", head.len()).unwrap();
        }
    });
    let dir = tempfile::tempdir().unwrap();
    let key_file = dir.path().join("key");
    std::fs::write(&key_file, "\u{feff}foga.guest.open-sesame\r\n").unwrap();
    let steps = r#"
  - id: node
    node: status
  - name: the key was sent
    http: { path: / }
    as: node.callers.agent
    expect: "'Bearer foga.guest.<secret>' in body"
  - name: another server is not asked
    http: { url: "http://127.0.0.1:1", path: / }
    as: node.callers.agent
    expect: status == 200
  - name: no node of ours stands in for theirs
    foga: [wallet, new]
    expect: exit == 0"#;
    let run = Run::of(steps, |command| {
        command.args(["--node", &url, "--api-key-file"]).arg(&key_file);
    });
    let rows = run.rows();
    assert_eq!(rows[0].0, "Pass", "{rows:?}");
    assert!(rows[1].1.contains("not the URL of a node of this run"), "{rows:?}");
    assert_ne!(rows[2].0, "Pass");
    assert!(!run.evidence.contains("open-sesame"));
}

#[test]
fn a_run_that_a_scenario_starts_cannot_start_another() {
    let steps = r#"
  - name: the inner run is refused its own
    foga: [run, inner.yaml, --world, world.json, --format, json]
    files: { inner.yaml: "{ title: Again, steps: [{ name: run, foga: [run, inner.yaml], expect: exit == 0 }] }" }
    expect: exit == 3 and result.rows.any(row, 'a run that a scenario started' in row.detail)"#;
    let run = Run::of(steps, |_| {});
    assert_eq!(run.rows()[0].0, "Pass", "{:?}", run.rows());
}
