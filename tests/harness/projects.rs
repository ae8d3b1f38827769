//! A user's project: its build, `foga init` and `foga.yaml`. `ci/projects` tries the real compilers.

use alloy::primitives::keccak256;
use serde_json::{Value, json};

use super::builds::{by_hand, edited, ours, standard, without};
use super::{Workspace, rows};

/// Returns this number, whatever it is asked.
fn counter(count: u8) -> Value {
    let mut artifact = by_hand(&format!("60{count:02x}5f5260205ff3"));
    artifact["abi"] = abi(&["function count() view returns (uint256)"]);
    artifact
}

pub fn abi(items: &[&str]) -> Value {
    json!(alloy::json_abi::JsonAbi::parse(items.iter().copied()).unwrap())
}

fn with(mut artifact: Value, items: &[&str]) -> Value {
    let (known, more) = (artifact["abi"].as_array_mut().unwrap(), abi(items));
    let more = more.as_array().unwrap();
    known.retain(|item| item["type"] != "constructor" || more.iter().all(|new| new["type"] != "constructor"));
    known.extend(more.iter().cloned());
    artifact
}

fn counts(contract: &str, count: u8) -> String {
    format!(
        "title: t\nsteps:\n  - id: it\n    deploy: {contract}\n  - call: {contract}.count\n    at: $it\n    returns: {count}\n"
    )
}

impl Workspace {
    /// Writes a source and its artifact, as Foundry would.
    pub fn compile(&self, source: &str, text: &str, name: &str, mut artifact: Value) {
        self.write("foundry.toml", "");
        self.write(source, text);
        artifact["metadata"] = json!({
            "settings": { "compilationTarget": { source: name } },
            "sources": { source: { "keccak256": keccak256(text), "urls": [] } },
        });
        self.write(&format!("out/{}/{name}.json", source.rsplit('/').next().unwrap()), artifact.to_string());
    }
}

#[test]
fn init_matches_by_functions_and_a_bare_run_tests_what_it_wrote() {
    let project = Workspace::new("");
    project.compile("src/Skills.sol", "a", "Skills", ours("SkillToken"));
    project.compile("test/Fake.sol", "b", "Fake", ours("SkillToken"));
    project.compile("src/Bystander.sol", "c", "Bystander", counter(1));
    project
        .foga("init")
        .exits(0)
        .says("8338/SkillToken is src/Skills.sol:Skills")
        .says("Fake was not taken")
        .says("it is a test");
    assert_eq!(project.read("foga.yaml"), "artifacts: out\ncontracts:\n  8338/SkillToken: Skills\n");
    project.foga("init").exits(1).says("exists already");

    let report = project.foga("run --format json").exits(0).report();
    assert_eq!(standard(&report, "ERC-8338")["conformance"], "Conformant");
    assert_eq!(
        Vec::from_iter(report["tested"].as_array().unwrap().iter().map(|it| &it["suite"])),
        ["standards/erc-8338"]
    );
    assert!(!project.read("foga-out/evidence.json").contains("Bystander"));
}

#[test]
fn init_settles_what_names_and_types_tell_and_marks_the_rest() {
    let project = Workspace::new("");
    let upgradeable = [
        "constructor()",
        "function proxiableUUID() view returns (bytes32)",
        "function initialize(address identity_, address initialOwner, string tokenName, uint256 fee)",
    ];
    project.compile("src/Ratings.sol", "a", "Ratings", with(ours("ReputationRegistry"), &upgradeable));
    project.foga("run --contracts out --contract ReputationRegistry=Ratings").exits(1).says("`foga init` writes");
    project.compile("src/One.sol", "b", "One", ours("SkillToken"));
    project.compile("src/Two.sol", "c", "Two", ours("SkillToken"));
    project
        .foga("init")
        .exits(0)
        .says("a value for Ratings's `uint256 fee`")
        .says("src/One.sol:One or src/Two.sol:Two");
    insta::assert_snapshot!(project.read("foga.yaml"), @r"
    artifacts: out
    contracts:
      8338/SkillToken: FILL_IN  # src/One.sol:One or src/Two.sol:Two
      8004/ReputationRegistry:
        contract: Ratings
        args: []
        proxy: erc1967
        initialize:
          call: initialize
          args:
            - $world.IdentityRegistry  # address identity_
            - $W  # address initialOwner
            - Test  # string tokenName
            - FILL_IN  # uint256 fee
    ");
    project.foga("lint").exits(1).says("foga.yaml:3").says("still to be filled in");
    project.write("foga.yaml", project.read("foga.yaml").replacen("FILL_IN", "One", 1));
    project.foga("lint").exits(1).says("foga.yaml:14").says("still to be filled in");

    let schema = project.foga("schema project").exits(0).report();
    assert!(schema["properties"]["contracts"]["properties"]["8004/ReputationRegistry"].is_object());
}

#[test]
fn a_role_may_have_its_own_arguments_a_proxy_or_a_fragment() {
    let project = Workspace::new("title: t\nsteps:\n  - call: SkillToken.symbol\n    returns: OWN\n");
    project.compile("src/SkillToken.sol", "a", "SkillToken", ours("SkillToken"));
    project.write(
        "foga.yaml",
        "\u{feff}contracts:\r\n  8338/SkillToken:\r\n    contract: SkillToken\r\n    args: [Own, OWN]\r\n",
    );
    project.foga("run suite").exits(0);

    project.write(
        "deploy.yaml",
        "steps:\n  - { id: it, deploy: SkillToken, args: [Own, OWN] }\noutputs: { address: $it }\n",
    );
    project.write("foga.yaml", "contracts:\n  8338/SkillToken: { contract: SkillToken, deploy: deploy.yaml }\n");
    project.foga("run suite").exits(0);
    project.foga("doctor foga-out/evidence.json").exits(0);

    // Behind a proxy, only what the initialiser does is there.
    let minted = "title: t\nsteps:\n  - call: SkillToken.ownerOf\n    args: [0]\n    returns: $E\n";
    let initialize = "{ call: mintSkill, args: [$E, $E, $sha256(0x01), $sha256(0x02), uri] }";
    project.write("suite/a.yaml", minted);
    project.write(
        "foga.yaml",
        format!("contracts:\n  SkillToken: {{ contract: SkillToken, proxy: erc1967, initialize: {initialize} }}\n"),
    );
    let report = project.foga("run suite --format json").exits(0).report();
    assert!(report["subject"]["contracts"][0]["implementation"]["codeHash"].is_string(), "{}", report["subject"]);
    project.foga("doctor foga-out/evidence.json").exits(0);
}

#[test]
fn a_project_file_is_linted_like_a_scenario() {
    let project = Workspace::new("");
    project.compile("src/Skills.sol", "a", "Skills", ours("SkillToken"));
    for (entry, words) in [
        ("8338/SkilToken: Skills", "did you mean `8338/SkillToken`"),
        ("8338/SkillToken: Skill", "holds no Skill"),
        ("8338/SkillToken: { contract: Skills, args: [a] }", "expected 2 values"),
        ("8338/SkillToken: { contract: Skills, args: [$nobody, b] }", "nobody"),
        ("8338/SkillToken: { contract: Skills, proxy: beacon }", "write erc1967"),
        ("8338/SkillToken: { contract: Skills, initialize: { call: start } }", "unknown function `start`"),
        ("8338/SkillToken: { at: 0x12 }", "address"),
        ("8338/SkillToken: Skills\n  SkillToken: Skills", "filled twice"),
    ] {
        project.write("foga.yaml", format!("contracts:\n  {entry}\n"));
        project.foga("lint standards/erc-8338/mint").exits(1).says("foga.yaml:").says(words);
    }
    project.write("foga.yaml", "contracts:\n  8338/SkillToken: { at: 0x00000000000000000000000000000000000000aa }\n");
    project.foga("run").exits(1).says("give --fork or --chain");
}

#[test]
fn a_build_that_is_older_than_its_source_is_not_tested() {
    let project = Workspace::new(&counts("Counter", 1));
    project.compile("src/Counter.sol", "one\n", "Counter", counter(1));
    project.compile("src/Unused.sol", "one\n", "Unused", counter(1));
    project.write("src/Unused.sol", "two\n");
    project.write("src/Counter.sol", "one\r\n");
    project.foga("run suite --contracts out").exits(0);
    project.write("src/Counter.sol", "two\n");
    project.foga("run suite --contracts out").exits(1).says("src/Counter.sol has changed").says("forge build");
    std::fs::remove_file(project.path("src/Counter.sol")).unwrap();
    project.foga("run suite --contracts out").exits(1).says("is gone");
}

#[test]
fn other_files_and_compilations_are_no_second_contract() {
    let project = Workspace::new(&counts("Counter", 2));
    project.write("out/Counter.sol/Counter.0.8.9.json", counter(1).to_string());
    project.write("out/Counter.sol/Counter.0.8.30.json", counter(2).to_string());
    project.write("out/Counter.sol/Counter.metadata.json", "{}");
    project.write("out/Reader.sol/Counter.json", json!({ "abi": [], "bytecode": { "object": "0x" } }).to_string());
    project.foga("run suite --contracts out").exits(0).says("Counter.0.8.30.json and Counter.0.8.9.json");
}

#[test]
fn two_contracts_of_one_name_go_by_their_paths() {
    let project = Workspace::new(&counts("Counter", 2));
    project.compile("src/Old.sol", "a", "Counter", counter(1));
    project.compile("src/New.sol", "b", "Counter", counter(2));
    project.foga("run suite --contracts out").exits(1).says("src/New.sol:Counter").says("src/Old.sol:Counter");
    project.write("suite/a.yaml", counts("src/New.sol:Counter", 2));
    project.foga("run suite --contracts out").exits(0);
    project.foga("doctor foga-out/evidence.json").exits(0);
}

#[test]
fn each_contract_gets_its_own_library_and_no_other_is_deployed() {
    let project = Workspace::new(
        &(counts("First", 1) + &counts("Second", 2).replace("title: t\nsteps:\n", "").replace("it", "other")),
    );
    for (name, count) in [("First", 1), ("Second", 2)] {
        // Returns what its library does.
        let mut artifact = by_hand(&format!("60205f5f5f73{}5af45060205ff3", "0".repeat(40)));
        let (code, source) = (artifact["bytecode"].as_str().unwrap(), format!("src/{name}.sol"));
        let code = code.replace(&"0".repeat(40), &format!("__${}$__", "a".repeat(34)));
        artifact = json!({
            "abi": counter(0)["abi"],
            "bytecode": { "object": code, "linkReferences": { &source: { "Sums": [{ "start": 15, "length": 20 }] } } },
        });
        project.compile(&source, name, name, artifact);
        project.compile(&source, name, "Sums", counter(count));
    }
    project.compile("test/Big.t.sol", "c", "Big", json!({ "abi": [], "bytecode": "0xfe" }));
    let links_it = json!({ "object": "0x00", "linkReferences": { "test/Big.t.sol": { "Big": [] } } });
    project.compile("test/Big.t.sol", "c", "BigTest", json!({ "abi": [], "bytecode": links_it }));
    project.foga("run suite --contracts out").exits(0);
}

#[test]
fn a_name_that_is_ours_too_keeps_the_users_abi() {
    let project = Workspace::new("title: t\nsteps:\n  - call: SkillToken.count\n    returns: 7\n");
    project.compile("src/SkillToken.sol", "a", "SkillToken", counter(7));
    project.compile("src/RoleProxy.sol", "b", "RoleProxy", counter(8));
    project.foga("run suite --contracts out").exits(0);
    project.write("suite/a.yaml", counts("RoleProxy", 8));
    project.foga("run suite --contracts out").exits(1).says("write src/RoleProxy.sol:RoleProxy");
    project.write("suite/a.yaml", counts("src/RoleProxy.sol:RoleProxy", 8));
    project.foga("run suite --contracts out").exits(0);
}

#[test]
fn a_struct_of_the_users_does_not_change_what_ours_means() {
    let project = Workspace::new(
        "title: t\nsteps:\n  - expect: len(abi_encode('SkillBinding', [ZERO_HASH, ZERO_HASH, 1])) == 96\n",
    );
    let mut artifact = counter(1);
    let members = json!([{ "name": "on", "type": "bool" }]);
    artifact["abi"][0]["inputs"] = json!([{ "name": "it", "type": "tuple", "internalType": "struct Counter.SkillBinding", "components": members }]);
    project.compile("src/Counter.sol", "a", "Counter", artifact);
    let report: Value = serde_json::from_str(&project.foga("run suite --contracts out --format json").stdout).unwrap();
    assert_eq!(rows(&report, &["verdict"]), ["suite/a#expect | Pass"]);
}

#[test]
fn a_missing_function_fails_once_and_a_wrong_type_or_index_is_named() {
    let project = Workspace::new("");
    let mut artifact = ours("SkillToken");
    let items = artifact["abi"].as_array_mut().unwrap();
    items.retain(|item| item["name"] != "skillOf");
    for item in items {
        match item["name"].as_str() {
            Some("isSkillFrozen") => item["outputs"][0] = json!({ "name": "", "type": "uint8" }),
            Some("SkillFrozen") => item["inputs"][0]["indexed"] = json!(false),
            _ => {}
        }
    }
    project.compile("src/Skills.sol", "a", "Skills", artifact);
    let scenario = "title: t\nsteps:\n  - interface: ISkillToken\n    of: 8338/SkillToken\n  - { call: SkillToken.skillOf, args: [1], reverts: true }\n";
    project.write("suite/a.yaml", scenario);
    let report = project.foga("run suite --contracts out --format json").exits(3).report();
    let mut wrong = rows(&report, &["verdict", "detail"]);
    wrong.retain(|row| !row.ends_with("| Pass |"));
    insta::assert_snapshot!(wrong.join("\n"), @r"
    suite/a#interface-iskilltoken/function-isSkillFrozen(uint256) | Fail | expected isSkillFrozen(uint256) returns (bool), got isSkillFrozen(uint256) returns (uint8)
    suite/a#interface-iskilltoken/function-skillOf(uint256) | Fail | expected skillOf(uint256) returns (bytes32,bytes32,uint64), got no such item
    suite/a#interface-iskilltoken/event-SkillFrozen(uint256) | Fail | expected SkillFrozen(uint256 indexed), got SkillFrozen(uint256)
    suite/a#call-skilltoken-skillof | NotTested | calls a function that is missing: see suite/a#interface-iskilltoken/function-skillOf(uint256)
    ");
    project.foga("doctor foga-out/evidence.json").exits(3);
}

#[test]
fn a_token_that_is_minted_otherwise_is_told_which_fragment_to_replace() {
    let project = Workspace::new("");
    let artifact = edited("SkillToken", without("mintSkill(address,address,bytes32,bytes32,string)", 4));
    project.compile("src/Skills.sol", "a", "Skills", artifact);
    project.foga("run standards/erc-8338/freeze --contracts out").exits(3).says("your own for erc-8338/mint-call");
}
