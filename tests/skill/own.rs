//! Skills of one's own, from the command line to a cell that is paid for one.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{skill, write};

/// Copies its input to its output.
const ECHO: &str = "(i64.store (i32.const 0) (i64.const 0x3_0000_0000_0040))
    (drop (call $read (i32.const 0) (i32.const 0) (i32.const 1) (i32.const 4)))
    (drop (call $write (i32.const 1) (i32.const 0) (i32.const 1) (i32.const 8)))";

/// Skills that have no answer, each with what it does and with the reason given.
const UNRULY: [(&str, &str, &str); 5] = [
    ("loops", "(loop (br 0))", "units of fuel"),
    ("hoards", "(loop (drop (memory.grow (i32.const 256))) (br 0))", "more than 128 MiB of memory"),
    ("pries", "(drop (call $stat (i32.const 3) (i32.const 0) (i32.const 32) (i32.const 4) (i32.const 0)))", "outside"),
    ("phones", "(drop (call $accept (i32.const 3) (i32.const 0) (i32.const 0)))", "reached for the network"),
    ("waits", "(drop (call $now (i32.const 0) (i64.const 0) (i32.const 0)))", "reached for the clock"),
];

/// Writes the package `skills/<name>`, whose module does `body`.
pub fn author(folder: &TempDir, name: &str, profile: &str, body: &str) {
    let manifest = json!({
        "schemaVersion": "1.0", "name": name, "skillVersion": "1", "summary": "A test", "entrypoint": "skill.wasm",
        "x-entry-profile": profile, "x-foga/fuel": 20_000_000,
    });
    write(folder, format!("skills/{name}/manifest.json"), &format!("\u{feff}{manifest:#}").replace('\n', "\r\n"));
    write(folder, format!("skills/{name}/SKILL.md"), "# A test");
    let module = format!(
        r#"(module
          (import "wasi_snapshot_preview1" "fd_read" (func $read (param i32 i32 i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "path_filestat_get" (func $stat (param i32 i32 i32 i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "sock_accept" (func $accept (param i32 i32 i32) (result i32)))
          (import "wasi_snapshot_preview1" "clock_time_get" (func $now (param i32 i64 i32) (result i32)))
          (memory (export "memory") 4) (data (i32.const 32) "../x\ff")
          (func (export "_start") {body}))"#
    );
    std::fs::write(folder.path().join(format!("skills/{name}/skill.wasm")), wat::parse_str(module).unwrap()).unwrap();
}

/// A folder whose `skills/` has `echo`.
pub fn echoing() -> TempDir {
    let folder = TempDir::new().unwrap();
    author(&folder, "echo", "x-foga-wasi-v1", ECHO);
    folder
}

/// Runs a scenario or a suite of `tests/` with the folder's skills, and demands that every row passes.
pub fn passes(folder: &TempDir, target: &str, flags: &[&str]) {
    let mut command = crate::foga();
    command.current_dir(folder).arg("run").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(target));
    let output = command.args(["--skills", "skills", "--strict"]).args(flags).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

#[test]
fn a_module_gets_its_input_in_canonical_form_however_it_was_written() {
    let folder = echoing();
    write(&folder, "input.json", "\u{feff}{\r\n  \"b\": 1.0,\r\n  \"a\": \"\\u00e9\"\r\n}\r\n");
    let (code, ran, _) = skill(&folder, &["run", "skills/echo", "--input-file", "input.json"]);
    assert_eq!((code, &ran["answer"]), (0, &Value::from(r#"{"a":"é","b":1}"#)));
    assert_eq!(ran["packageHash"], skill(&folder, &["pack", "skills/echo"]).1["packageHash"]);
    assert_eq!(skill(&folder, &["run", "skills/echo", "--input", r#"{"a":"é", "b":1e0}"#]).1, ran);

    let (code, _, error) = skill(&folder, &["run", "skills/echo", "--input", "words"]);
    assert!(code == 1 && error.contains("not JSON"), "{error}");
}

#[test]
fn a_new_skill_is_a_project_that_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    assert_eq!(skill(&folder, &["new", "word-count"]).0, 0);
    let manifest = std::fs::read_to_string(folder.path().join("word-count/skill/manifest.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&manifest).unwrap()["name"], "word-count");
    for (arguments, cause) in [
        (&["new", "word-count"][..], "exists already"),
        (&["new", "Word Count"], "lower-case"),
        (&["run", "word-count", "--input", "1"], "its package is word-count/skill"),
        (&["run", "word-count/skill", "--input", "1"], "skill.wasm"),
    ] {
        let (code, _, error) = skill(&folder, arguments);
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn a_cell_is_paid_for_its_own_skill_and_outlives_unruly_ones() {
    let folder = echoing();
    for (name, body, reason) in UNRULY {
        author(&folder, name, "x-foga-wasi-v1", body);
        let (code, _, error) = skill(&folder, &["run", &format!("skills/{name}"), "--input", "null"]);
        assert!(code == 3 && error.contains(reason), "{name}: {error}");
    }
    author(&folder, "foreign", "x-python-v3", ECHO);
    author(&folder, "finch-extract-verify", "x-python-v3", ECHO);
    author(&folder, "broken", "x-foga-wasi-v1", "(i32.const 1)");
    let reasons: Value = UNRULY.iter().map(|(name, _, reason)| (*name, *reason)).collect();
    passes(&folder, "skill/own", &["--var", &format!("unruly={reasons}")]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_worker_limits_its_memory_before_it_reads_a_job() {
    use std::io::Write;
    use std::process::Stdio;

    let mut command = crate::foga();
    // As a node starts it: without these, it would be over the limit from the start.
    command.arg("skill-worker").envs([("MIMALLOC_ARENA_RESERVE", "32MiB"), ("TOKIO_WORKER_THREADS", "1")]);
    let mut worker = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    // More than a pipe holds, so the worker is reading once this returns.
    worker.stdin.as_mut().unwrap().write_all(&vec![b' '; 2 << 20]).unwrap();
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", worker.id())).unwrap();
    worker.wait().unwrap();
    assert!(limits.lines().any(|line| line.starts_with("Max data size") && line.contains("1073741824")), "{limits}");
}
