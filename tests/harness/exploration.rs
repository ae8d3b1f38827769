//! `foga explore`, and the short exploration in a run on the user's contracts.

use serde_json::json;

use super::builds::{REWORDED, edited, ours, standard, without};
use super::{Workspace, rows};

/// It takes three gifts of 2 wei to break it, and nothing else matters.
const GIFTS: &str = "title: Gifts stay small
vars:
  twos: 0
steps:
  - id: jar
    random: role
actions:
  - name: give
    draw: { who: [$W, $G], amount: [0, 1, 2], note: bytes32 }
    steps:
      - send: { to: $jar, value: $amount, data: $note }
        from: who
      - let: { twos: $twos + amount / 2 }
  - name: wait
    draw: { span: '$[1h, 2d]' }
    steps:
      - wait: $span
invariants:
  - name: there were fewer than three twos
    balance: $jar
    expect: twos < 3 and result >= 2 * twos
";

fn with_exploration(text: &str) -> Workspace {
    let here = Workspace::new("");
    here.write("mine/explorations/gifts.yaml", text);
    here
}

fn with_a_token_that_logs_no_transfer() -> Workspace {
    let here = Workspace::new("");
    here.build("out", "SkillToken", &edited("SkillToken", without("Transfer(address,address,uint256)", 32)));
    here
}

#[test]
fn a_violation_is_shrunk_to_a_scenario_that_fails_alone_and_replays() {
    let here = with_exploration(GIFTS);
    here.foga("explore mine --calls 500").exits(3).says("there were fewer than three twos");
    let scenario = here.read("foga-out/counterexamples/mine-gifts/sequence.yaml");
    assert_eq!((scenario.matches(") give").count(), scenario.matches(") wait").count()), (3, 0), "{scenario}");
    assert_eq!(scenario.matches("who: $W").count(), 3, "{scenario}");

    let found = rows(&here.json("foga-out/report.json"), &["verdict", "basis"]);
    assert!(
        found.last().unwrap().ends_with("#after-3/there-were-fewer-than-three-twos | Fail | replayed"),
        "{found:?}"
    );
    let replayed = here.foga("doctor foga-out/evidence.json --format json").exits(3).report();
    let again = here.foga("run foga-out/counterexamples --out again --format json").exits(3).report();
    assert_eq!(rows(&again, &["verdict", "basis"]), found);
    assert!(rows(&replayed, &["verdict", "basis"]).contains(found.last().unwrap()));
}

#[test]
fn a_seed_gives_the_same_search_and_a_clean_one_earns_no_row() {
    let here = with_exploration(&GIFTS.replace("twos < 3 and ", ""));
    let tally = |seed| {
        here.foga(&format!("explore mine --calls 200 --jobs 1 --seed {seed}")).exits(0).says("proves nothing");
        here.json("foga-out/explored.json")[0]["actions"].clone()
    };
    assert_eq!(tally(5), tally(5));
    assert_ne!(tally(5), tally(6));
    assert!(!here.path("foga-out/report.json").exists());
}

#[test]
fn a_setup_that_cannot_be_done_is_no_success() {
    let here =
        with_exploration(&GIFTS.replace("actions:", "  - send: SkillToken.freezeSkill\n    args: [99]\nactions:"));
    here.foga("explore mine --calls 10").exits(4).says("could not be set up").says("nonexistent token");
}

#[test]
fn lint_names_what_an_exploration_cannot_do() {
    for (from, to, words) in [
        ("- wait: $span", "- logs: SkillToken.Transfer", "only the chain's present state"),
        ("note: bytes32", "note: bytes33", "unknown type"),
        ("span: '$[1h, 2d]'", "span: [1], twos: [1]", "`twos` is a name of the setup"),
        ("span: '$[1h, 2d]'", "span: [1], result: [1]", "both a name in scope and a field"),
        ("twos < 3", "amount < 3", "unknown variable `amount`"),
        ("title:", "extends: standards/erc-8338/skill\ntitle:", "standards/erc-8338/skills"),
    ] {
        with_exploration(&GIFTS.replace(from, to)).foga("lint mine").exits(1).says(words);
    }
}

#[test]
fn an_invariant_of_ones_own_extends_a_built_in_exploration_and_decides_no_conformance() {
    let here = with_exploration(
        "title: No skill is updated twice\nextends: standards/erc-8338/skills\ninvariants:
  - name: it is at version 2 at most
    proves: 8338.update.version
    call: SkillToken.skillOf
    args: ['$skills[0].id']
    expect: result.version <= 2",
    );
    here.build("out", "SkillToken", &ours("SkillToken"));
    let report = here.foga("explore mine --contracts out --calls 3000 --format json").exits(3).report();
    assert_eq!(standard(&report, "ERC-8338")["conformance"], "Partial");
}

#[test]
fn only_an_unchanged_counterexample_makes_a_subject_non_conformant() {
    let here = with_a_token_that_logs_no_transfer();
    here.foga("explore --standard 8338 --contracts out --calls 2000").exits(3).says("ERC-8338: NonConformant");
    here.foga("doctor foga-out/evidence.json").exits(3).says("ERC-8338: NonConformant");

    let file = "foga-out/counterexamples/erc-8338-skills/sequence.yaml";
    here.write(file, here.read(file).replace("tokenId: $skill.id", "tokenId: 0"));
    let report = here.foga("run foga-out/counterexamples --contracts out --out again --format json").exits(3).report();
    assert_eq!(standard(&report, "ERC-8338")["conformance"], "Partial");
}

#[test]
fn other_words_are_a_difference_from_ours_and_no_violation() {
    let here = Workspace::new("");
    here.build("out", "SkillToken", &ours("SkillToken"));
    here.foga("explore standards/erc-8338 --contracts out --calls 300 --reference").exits(0);
    here.build("out", "SkillToken", &edited("SkillToken", REWORDED));
    here.foga("explore standards/erc-8338 --contracts out --calls 300").exits(0);
    here.foga("explore standards/erc-8338 --contracts out --calls 300 --reference").exits(3).says("sent.refusal is 0x");
}

#[test]
fn a_run_on_the_users_contracts_explores_once_their_suite_has_passed() {
    let here = with_exploration(&GIFTS.replace("random: role", "random: role\n  - call: SkillToken.name"));
    here.write("mine/name.yaml", "title: t\nsteps:\n  - call: SkillToken.name\n    returns: FOGA Skill\n");
    here.build("out", "SkillToken", &ours("SkillToken"));
    here.foga("run mine").exits(0);
    here.foga("run mine --contracts out --explore 0").exits(0);
    let report = here.foga("run mine --contracts out --fail-fast --format json").exits(3).report();
    assert!(!here.read("foga-out/counterexamples/mine-gifts/sequence.yaml").contains("(4) "));
    let suites = Vec::from_iter(report["tested"].as_array().unwrap().iter().map(|it| it["suite"].clone()));
    assert_eq!(suites, [json!("mine"), json!("counterexamples/mine-gifts")]);
    here.foga("doctor foga-out/evidence.json").exits(3);
}

#[test]
fn a_step_that_may_revert_says_whether_it_did() {
    let here = Workspace::new(
        "title: t
steps:
  - id: skill
    use: erc-8338/mint
  - each: { stranger: $E, authority: $G }
    name: frozen
    send: SkillToken.freezeSkill
    from: item
    args: [$skill.id]
    may_revert: true
    emits: { SkillFrozen: { tokenId: $skill.id } }
  - name: twice
    send: SkillToken.freezeSkill
    from: G
    args: [$skill.id]
    may_revert: true
    expect: [not success, len(events) == 0, len(refusal) > 4]
  - name: the second of two has another value
    expect: \"put([{ a: 1 }, { a: 2 }], 1, 'b', nth([5, 6], 3)) == [{ a: 1 }, { a: 2, b: 6 }]\"
",
    );
    assert_eq!(
        rows(&here.foga("run suite --format json").exits(0).report(), &["verdict"]),
        [
            "suite/a#frozen[stranger] | NotApplicable",
            "suite/a#frozen[authority] | Pass",
            "suite/a#twice | Pass",
            "suite/a#the-second-of-two-has-another-value | Pass"
        ]
    );
}

#[test]
fn every_standard_has_an_exploration_with_no_dead_end_on_our_contracts() {
    let here = Workspace::new("");
    here.foga("explore --calls 100").exits(0);
    let explored = here.json("foga-out/explored.json");
    let explored = explored.as_array().unwrap();
    assert_eq!(Vec::from_iter(explored.iter().filter_map(|it| it["deadEnd"].as_str())), [""; 0]);
    for suite in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/standards")).unwrap() {
        let prefix = format!("standards/{}/", suite.unwrap().file_name().display());
        assert!(explored.iter().any(|it| it["name"].as_str().unwrap().starts_with(&prefix)), "{prefix}");
    }
}
