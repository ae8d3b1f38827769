use miette::Diagnostic;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn abis() -> Abis {
    let abi = alloy::json_abi::JsonAbi::parse([
        "function mint(address to, uint8 amount)",
        "function balanceOf(address owner) view returns (uint256)",
        "event Minted(address to)",
        "error NotMinter()",
    ]);
    Abis::new([("Token".to_owned(), abi.unwrap().into())].into(), BTreeMap::new(), BTreeMap::new())
}

/// Each problem of a suite, with its help.
fn problems(files: &[(&str, &str)]) -> Vec<String> {
    problems_of(files, false)
}

fn problems_of(files: &[(&str, &str)], is_recording: bool) -> Vec<String> {
    let requirement = "{ standard: S, title: S, requirements: [{ id: s.minter, text: t, level: must, source: s }] }";
    let files = files.iter().chain(&[("requirements/s.yaml", "")]).map(|(name, text)| {
        (name.to_string(), Source::new(*name, if name.starts_with("requirements") { requirement } else { text }))
    });
    let selection = Selection { name: "suite".into(), folder: files.collect::<Files>().into(), only: Vec::new() };
    match (Loader { is_recording, ..Loader::without_builtins(&abis()) }).load(&selection) {
        Ok(_) => Vec::new(),
        Err(LoadError::Problems(problems)) => {
            let help = |problem: &Problem| problem.help().map(|help| format!(" ({help})")).unwrap_or_default();
            problems.all.iter().map(|problem| format!("{problem}{}", help(problem))).collect()
        }
        Err(other) => vec![other.to_string()],
    }
}

const GOOD: &str = "title: t
vars: { amount: 1 }
steps:
  - id: minted
    send: Token.mint
    args: { to: $W, amount: $amount }
    emits: { Minted: { to: $W } }
  - name: refused
    proves: s.minter
    call: Token.mint
    from: E
    args: [$E, 1]
    reverts: NotMinter
  - expect: minted.fee > 0
";

#[test]
fn each_mistake_is_reported_at_its_line_with_a_suggestion() {
    assert_eq!(problems(&[("a.yaml", GOOD)]), [""; 0]);
    let edits = [
        ("vars:", "varz:"),
        ("send:", "sned:"),
        ("    from: E", "    form: E"),
        ("send: Token", "send: Tokn"),
        ("send: Token.mint", "send: Token.mnit"),
        ("amount: $amount", "amonut: $amount"),
        ("$amount }", "$amout }"),
        ("reverts: NotMinter", "reverts: NotMintr"),
        ("Minted:", "Mintd:"),
        ("s.minter", "s.mintr"),
        ("minted.fee", "minted.fees"),
        ("[$E, 1]", "[$E, 256]"),
        ("[$E, 1]", "[$E, $max(1, 2)]"),
        ("name: refused", "id: minted"),
        ("from: E", "from: E\n    from: W"),
        ("minted.fee > 0", "true"),
        ("{ amount: 1 }", "{ amount: 1"),
    ];
    let found = edits.map(|(old, new)| problems(&[("a.yaml", &GOOD.replacen(old, new, 1))]).join("; "));
    insta::assert_snapshot!(found.join("\n"));
}

fn with_step(step: &str) -> String {
    format!("title: t\nsteps:\n  - expect: run.dev\n  - {{ {step} }}")
}

const MISFITS: [&str; 33] = [
    "node: strat",
    "node: [start]",
    "node: stop, args: [-x]",
    "node: $run.id, after: eth_call, args: [-x]",
    "node: start, command: srve",
    "node: start, keys: [ownr]",
    "node: start, keys: { ownr: $W }",
    "node: invite",
    "node: configure, like: b, cell: { name: D, owner: $W, operator: $W, guardian: $W }",
    "node: configure, cell: { name: D, owner: W, operator: $W, guardian: $W }",
    "node: configure, cell: { name: D, owner: $W, operator: $W, guardian: $W, acount: $W }",
    "node: configure, callers: { agent: { level: acts } }",
    "node: configure, public: yes",
    "foga: [wallte, new]",
    "foga: []",
    "foga: [node, key, new], keep: agent",
    "foga: [cell], chain: old",
    "invoke: a, via: htpp",
    "invoke: a, mode: simulte",
    "invoke: a, via: cli, detach: true",
    "invoke: a, via: a2a",
    "invoke: a, as: { signer: $W, sesion: true }",
    "http: { pth: / }",
    "http: { json: {}, body: a }",
    "http: { a2a: GetTask, era: legacy }",
    "http: { url: 'http://a' }, at: b",
    "skill: { pak: foga-probe }",
    "skill: { pack: foga-prob }",
    "skill: { pack: foga-probe, input: {} }",
    "skill: { verify: $W }",
    "prove: { key: credentials }",
    "prove: { credential: { level: 256 }, signer: $W, prover: $W }",
    "export: loop-c, with: $W",
];

#[test]
fn a_step_is_held_to_the_type_of_its_verb() {
    let found = MISFITS.map(|step| format!("{step}\n    {}", problems(&[("a.yaml", &with_step(step))]).join("; ")));
    insta::assert_snapshot!(found.join("\n"));
}

#[test]
fn an_expression_may_stand_for_any_part_of_a_step() {
    for step in [
        "node: $run.id, args: [$W, $run.id]",
        "invoke: $run.id, via: a2a, mode: $run.id, as: W",
        "http: { json: $run.id, body: $run.id, pad_to: $run.seed }",
        "skill: $run.vars",
    ] {
        assert_eq!(problems(&[("a.yaml", &with_step(step))]), [""; 0], "{step}");
    }
}

#[test]
fn a_recording_loads_although_its_steps_would_not_pass_lint() {
    for step in MISFITS {
        assert_eq!(problems_of(&[("a.yaml", &with_step(step))], true), [""; 0], "{step}");
    }
}

#[test]
fn a_scenario_that_asserts_nothing_is_refused() {
    assert!(problems(&[("a.yaml", "title: t\nsteps: [{ wait: 1s }]")])[0].contains("asserts nothing"));
}

#[test]
fn a_cycle_is_refused() {
    let (a, b) = (format!("needs: [b]\n{GOOD}"), format!("needs: [a]\n{GOOD}"));
    assert!(problems(&[("a.yaml", &a), ("b.yaml", &b)])[0].contains("a cycle"));
    let uses = "title: t\nsteps: [{ use: f }]";
    assert!(problems(&[("a.yaml", uses), ("fragments/f.yaml", uses)])[0].contains("cycle"));
}

#[test]
fn names_are_inherited_through_needs_only() {
    let later = "title: t\nsteps: [{ expect: minted.fee > amount }]";
    let (b, c) = (format!("needs: [a]\n{later}"), format!("needs: [b]\n{later}"));
    let found = problems(&[("a.yaml", GOOD), ("b.yaml", &b), ("c.yaml", &c), ("d.yaml", later)]);
    assert!(found.len() == 1 && found[0].starts_with("d.yaml:2:19: unknown variable `minted`"), "{found:?}");
}

#[test]
fn fragments_that_expand_without_bound_are_refused() {
    let texts: Vec<_> = (0..12)
        .map(|n| (format!("fragments/f{n}.yaml"), format!("steps: [{}]", format!("{{ use: f{} }},", n + 1).repeat(9))))
        .collect();
    let mut files: Vec<_> = texts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    files
        .extend([("fragments/f12.yaml", "steps: [{ expect: run.dev }]"), ("a.yaml", "title: t\nsteps: [{ use: f0 }]")]);
    assert!(problems(&files)[0].contains("expand to more than"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8004), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_scenario_loads_or_names_a_place(at in 0..GOOD.len(), cut in 0..12usize, put in "[-:$&*!|>'\"#,\\[\\]{}\n\t é]{0,3}") {
        let text = format!("{}{put}{}", &GOOD[..at], &GOOD[(at + cut).min(GOOD.len())..]);
        prop_assert!(problems(&[("a.yaml", &text)]).iter().all(|problem| problem.starts_with("a.yaml:")));
    }
}
