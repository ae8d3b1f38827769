use foga_chain::standards::encoding::sha256;
use foga_chain::standards::package::{Files, Options};
use proptest::prelude::*;
use serde_json::json;

use super::*;

/// Enough for every test that is meant to end.
const FUEL: u64 = 30_000_000;

fn package(module: Vec<u8>, fuel: u64) -> Package {
    let manifest = json!({
        "schemaVersion": "1.0", "name": "t", "skillVersion": "1", "summary": "A test", "entrypoint": "skill.wasm",
        "x-entry-profile": PROFILE, "x-foga/fuel": fuel,
    });
    let texts =
        [("SKILL.md", "# t"), ("data/a.txt", "alpha"), ("data/b", ""), ("manifest.json", &manifest.to_string())];
    let mut files: Files = texts.map(|(path, text)| (path.to_owned(), text.into())).into();
    files.insert("skill.wasm".into(), module);
    Package::pack("t", files, &Options::default()).unwrap()
}

/// A command that imports all of WASI. `data` lies at 1024, and `$say` and `$log` write a range of the memory.
fn command(data: &str, body: &str) -> Vec<u8> {
    let types = |types: &[wasmi::ValType]| format!("{types:?}").to_lowercase().replace([',', '[', ']'], "");
    let imports = imports::ALL.iter().map(|import| {
        let (name, signature) = (import.name, import.signature());
        let (given, result) = (types(signature.params()), types(signature.results()));
        format!(r#"(import "wasi_snapshot_preview1" "{name}" (func ${name} (param {given}) (result {result})))"#)
    });
    let imports: String = imports.collect();
    let text = format!(
        r#"(module {imports} (memory (export "memory") 32) (table 1 funcref) (data (i32.const 1024) "{data}")
            (func $buffer (param i32 i32) (result i32)
              (i32.store (i32.const 0) (local.get 0)) (i32.store (i32.const 4) (local.get 1)) (i32.const 0))
            (func $put (param i32 i32 i32) (drop (call $fd_write
              (local.get 0) (call $buffer (local.get 1) (local.get 2)) (i32.const 1) (i32.const 8))))
            (func $say (param i32 i32) (call $put (i32.const 1) (local.get 0) (local.get 1)))
            (func $log (param i32 i32) (call $put (i32.const 2) (local.get 0) (local.get 1)))
            (func $echo (param i32)
              (drop (call $fd_read (local.get 0) (call $buffer (i32.const 2048) (i32.const 999)) (i32.const 1) (i32.const 8)))
              (call $say (i32.const 2048) (i32.load (i32.const 8))))
            (func $hex (param $at i32) (param $left i32)
              (loop $next
                (i32.store16 (i32.const 16) (i32.add (i32.const 0x6161) (i32.or
                  (i32.shr_u (i32.load8_u (local.get $at)) (i32.const 4))
                  (i32.shl (i32.and (i32.load8_u (local.get $at)) (i32.const 15)) (i32.const 8)))))
                (call $say (i32.const 16) (i32.const 2))
                (local.set $at (i32.add (local.get $at) (i32.const 1)))
                (br_if $next (local.tee $left (i32.sub (local.get $left) (i32.const 1))))))
            (func $open (param $length i32) (param $flags i32) (result i32)
              (call $path_open (i32.const 3) (i32.const 0) (i32.const 1024) (local.get $length) (local.get $flags)
                (i64.const 2) (i64.const 0) (i32.const 0) (i32.const 12)))
            (func $start (export "_start") {body}))"#
    );
    wat::parse_str(text).unwrap()
}

fn run(module: Vec<u8>) -> Result<Output, SkillError> {
    Program::of(&package(module, FUEL))?.run(r#"{"a":1}"#)
}

fn answer(data: &str, body: &str) -> String {
    run(command(data, body)).unwrap().text
}

/// The bytes that `$hex` wrote, with the letters from a to p as digits.
fn bytes(data: &str, body: &str) -> Vec<u8> {
    answer(data, body).as_bytes().chunks(2).map(|digits| ((digits[0] - b'a') << 4) | (digits[1] - b'a')).collect()
}

fn failure(module: Vec<u8>) -> String {
    match run(module) {
        Err(SkillError::Failed(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_input_comes_in_once_and_the_answer_and_the_log_go_out() {
    let body = "(call $echo (i32.const 0)) (call $echo (i32.const 0)) (call $log (i32.const 1024) (i32.const 2))
                (call $proc_exit (i32.const 0)) unreachable";
    let output = run(command("hi", body)).unwrap();
    assert_eq!((&*output.text, &*output.log), (r#"{"a":1}"#, "hi"));
}

#[test]
fn the_package_can_be_read_sought_and_listed() {
    let read = "(drop (call $open (i32.const 20) (i32.const 0))) (call $echo (i32.const 4))
                (drop (call $fd_seek (i32.const 4) (i64.const -2) (i32.const 2) (i32.const 24))) (call $echo (i32.const 4))";
    assert_eq!(answer("./data/../data/a.txt", read), "alphaha");

    let list = |cookie: u8| {
        let body = format!(
            "(drop (call $open (i32.const 4) (i32.const 2)))
             (drop (call $fd_readdir (i32.const 4) (i32.const 2048) (i32.const 99) (i64.const {cookie}) (i32.const 24)))
             (call $hex (i32.const 2048) (i32.load (i32.const 24)))"
        );
        bytes("data", &body)
    };
    let all = list(0);
    assert_eq!((all[0], all[16], all[20], &all[24..29], &all[53..]), (1, 5, 4, &b"a.txt"[..], &b"b"[..]));
    assert_eq!(list(1), all[29..]);
}

#[test]
fn what_would_differ_between_machines_is_fixed() {
    let drawn = "(drop (call $random_get (i32.const 2048) (i32.const 40))) (drop (call $random_get (i32.const 2088) (i32.const 1)))
                 (call $hex (i32.const 2048) (i32.const 41))";
    let block = |number: u64| sha256(number.to_le_bytes());
    assert_eq!(bytes("", drawn), [&block(0)[..], &block(1)[..8], &block(2)[..1]].concat());

    let environment =
        "(drop (call $environ_sizes_get (i32.const 1024) (i32.const 1028))) (call $hex (i32.const 1024) (i32.const 8))";
    assert_eq!(bytes("12345678", environment), [0; 8]);

    // An x86 processor gives the first a sign, and most keep the payload of the second.
    let nans = "(f32.store (i32.const 2048) (f32.div (f32.load (i32.const 3000)) (f32.load (i32.const 3000))))
                (f32.store (i32.const 2052) (f32.add (f32.load (i32.const 1024)) (f32.const 1)))
                (f32.store (i32.const 2056) (f32.sqrt (f32.const -1)))
                (call $hex (i32.const 2048) (i32.const 12))";
    assert_eq!(bytes(r"\34\12\c0\ff", nans), 0x7fc0_0000_u32.to_le_bytes().repeat(3));
}

#[test]
fn each_limit_and_each_reach_ends_the_run_with_its_reason() {
    let zeros = |count: usize| "(i32.const 0) ".repeat(count);
    for (data, body, reason) in [
        ("", "(loop (br 0))", "used up its 30000000 units of fuel"),
        ("", "(loop (memory.fill (i32.const 0) (i32.const 1) (i32.const 2000000)) (br 0))", "units of fuel"),
        ("", "(loop (drop (call $random_get (i32.const 0) (i32.const 2000000))) (br 0))", "units of fuel"),
        ("", "(loop (call $log (i32.const 4096) (i32.const 2000000)) (br 0))", "units of fuel"),
        ("", "(loop (drop (memory.grow (i32.const 1100))) (br 0))", "wanted more than 128 MiB of memory"),
        ("", "(drop (table.grow (ref.null func) (i32.const 100000)))", "a table of more than 100000 elements"),
        ("", "(call $start)", "overflowed its call stack"),
        ("", "(loop (call $say (i32.const 4096) (i32.const 500000)) (br 0))", "an answer of more than 1 MiB"),
        ("", "(call $say (i32.const -1) (i32.const -1))", "out of bounds memory access"),
        ("", "unreachable", "trapped"),
        ("", "", "wrote no answer"),
        (r"\ff", "(call $say (i32.const 1024) (i32.const 1))", "not UTF-8"),
        (
            r"no\1b[2J",
            "(call $log (i32.const 1024) (i32.const 6)) (call $proc_exit (i32.const 7))",
            r#"7; it said "no\u{1b}[2J""#,
        ),
        ("", "(drop (call $clock_time_get (i32.const 0) (i64.const 0) (i32.const 0)))", "reached for the clock"),
        ("", &format!("(drop (call $poll_oneoff {}))", zeros(4)), "reached for the clock"),
        ("", &format!("(drop (call $sock_send {}))", zeros(5)), "reached for the network"),
        ("/etc/passwd", "(drop (call $open (i32.const 11) (i32.const 0)))", r#""/etc/passwd", outside its package"#),
        ("data/../../x", "(drop (call $open (i32.const 12) (i32.const 0)))", "outside its package"),
        (
            "etc/passwd",
            "(call $proc_exit (call $open (i32.const 10) (i32.const 0)))",
            r#"44, having asked for the file "etc/passwd""#,
        ),
        ("new", "(drop (call $open (i32.const 3) (i32.const 1)))", "tried to change a file (path_open)"),
        (
            "SKILL.md",
            "(drop (call $open (i32.const 8) (i32.const 0))) (call $put (i32.const 4) (i32.const 0) (i32.const 1))",
            "(fd_write)",
        ),
        ("SKILL.md", "(loop (br_if 0 (i32.eqz (call $open (i32.const 8) (i32.const 0))))) unreachable", "unreachable"),
    ] {
        let said = failure(command(data, body));
        assert!(said.contains(reason) && said.len() < 2000, "{body}: {said}");
    }
}

#[test]
fn a_call_costs_fuel_by_the_bytes_that_it_moves() {
    let fuel = |length: u32| {
        let body = format!("(call $say (i32.const 4096) (i32.const {length}))");
        run(command("", &body)).unwrap().fuel.unwrap()
    };
    assert_eq!(fuel(100_001) - fuel(1), 100_000);
}

#[test]
fn a_module_that_could_never_run_is_refused_before_it_does() {
    let wat = |fields: &str| wat::parse_str(format!("(module {fields})")).unwrap();
    let fit = r#"(memory (export "memory") 1) (func (export "_start"))"#;
    let refusal = |module, fuel| Program::of(&package(module, fuel)).and_then(|program| program.check()).err();
    assert!(refusal(wat(fit), FUEL).is_none());
    for (module, fuel, reason) in [
        (b"#!/bin/sh".to_vec(), FUEL, "is no WebAssembly module"),
        (wat(fit)[..20].to_vec(), FUEL, "cannot be loaded"),
        ([wat(fit), vec![0; 8 << 20]].concat(), FUEL, "larger than 8 MiB"),
        (vec![0; 16 << 20], FUEL, "at most 16 MiB"),
        (wat(fit), MAX_FUEL + 1, "x-foga/fuel"),
        (wat(&format!(r#"(import "env" "abort" (func)) {fit}"#)), FUEL, r#"imports "env.abort""#),
        (wat(&format!(r#"(import "wasi_snapshot_preview1" "fd_read" (func)) {fit}"#)), FUEL, "another type"),
        (wat(&format!("{fit} (memory 1)")), FUEL, "multiple memories"),
        (wat(r#"(memory (export "memory") 1)"#), FUEL, "exports no `_start`"),
        (wat(r#"(func (export "_start"))"#), FUEL, "exports no `memory`"),
    ] {
        let said = refusal(module, fuel).expect(reason).to_string();
        assert!(said.contains(reason), "{said}");
    }
    assert!(failure(wat(r#"(memory (export "memory") 65536) (func (export "_start"))"#)).contains("128 MiB"));
    assert!(failure(wat(&format!("{fit} (func $spin (loop (br 0))) (start $spin)"))).contains("units of fuel"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_calls_end_alike_twice_and_never_panic(
        calls in prop::collection::vec((0..imports::ALL.len(), prop::array::uniform9(prop::sample::select(
            vec![0_i64, 1, 2, 3, 4, 8, 10, 1024, 2_097_151, 2_097_152, i32::MAX.into(), -1, i64::MIN],
        ))), 1..4),
    ) {
        let call = |(index, arguments): &(usize, [i64; 9])| {
            let import = &imports::ALL[*index];
            let signature = import.signature();
            let arguments = signature.params().iter().zip(arguments).map(|(width, value)| match width {
                wasmi::ValType::I64 => format!("(i64.const {value})"),
                _ => format!("(i32.const {})", *value as i32),
            });
            format!("(block (call ${} {}) (br 0))", import.name, arguments.collect::<String>())
        };
        let body = format!("(drop (call $open (i32.const 10) (i32.const 0))) {}", calls.iter().map(call).collect::<String>());
        let ending = || format!("{:?}", run(command("data/a.txt", &body)));
        let first = ending();
        prop_assert!(!first.contains("cannot be loaded"), "{}", first);
        prop_assert_eq!(first, ending());
    }
}
