use super::{TRANSFER, Workspace};

fn blessed(scenario: &str) -> Workspace {
    let here = Workspace::new(scenario);
    here.foga("run suite --golden gold --bless").exits(0);
    here
}

#[test]
fn a_deleted_row_and_a_changed_pin_are_drift() {
    let here = blessed(TRANSFER);
    here.foga("run suite --golden gold").exits(0);
    here.write("suite/a.yaml", &TRANSFER[..TRANSFER.find("  - name: the token").unwrap()]);
    here.foga("run suite --golden gold").exits(3).says("DRIFT  suite/a#the-token-has-its-name: gone; it was Pass");
    here.foga("doctor foga-out/evidence.json --golden gold").exits(3);
    here.write("suite/a.yaml", TRANSFER.replace("pin: true", "pin: len(result)"));
    here.foga("run suite --golden gold").exits(3).says(r#"pinned "FOGA Skill", is 10"#);
}

#[test]
fn a_blessed_fail_is_known_and_its_mending_is_drift() {
    let here = blessed(&TRANSFER.replace("+ 5", "+ 6"));
    here.foga("run suite --golden gold").exits(0).says("FAIL (known)");
    here.write("suite/a.yaml", TRANSFER);
    here.foga("run suite --golden gold").exits(3).says("was Fail, is Pass");
}

#[test]
fn rows_that_a_flag_or_a_selection_leaves_out_are_no_drift() {
    let here = Workspace::new(TRANSFER);
    here.write("suite/b.yaml", "title: b\nsteps: [{ name: n, requires: zk, each: [1, 2], expect: item > 0 }]");
    here.foga("run suite --golden gold --bless").exits(0);
    here.foga("run suite --golden gold --zk skip").exits(0);
    here.foga("run suite/a.yaml --golden gold").exits(0);
    std::fs::remove_file(here.path("suite/b.yaml")).unwrap();
    here.foga("run suite --golden gold").exits(3).says("suite/b#n[1]: gone");
}
