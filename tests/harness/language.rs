use super::{Workspace, rows};

/// Every way in which a row can fail to pass, beside its passing twin.
#[test]
fn each_construct_gives_the_verdict_that_the_manual_says() {
    let here = Workspace::new(include_str!("verdicts.yaml"));
    here.write("suite/b.yaml", "title: b\nneeds: [a]\nsteps: [{ name: needs a stopped scenario, expect: run.dev }]");
    here.write(
        "suite/fragments/double.yaml",
        "params:\n  n:\n  by: 2\nsteps: [{ name: positive, expect: n > 0 }]\noutputs: { twice: $n * by }",
    );
    let run = rows(&here.foga("run suite --format json").exits(3).report(), &["verdict", "detail"]);
    insta::assert_snapshot!(run.join("\n"));
    let doctor =
        rows(&here.foga("doctor foga-out/evidence.json --format json").exits(3).report(), &["verdict", "detail"]);
    assert_eq!(run, doctor[..run.len()]);
    assert!(doctor[run.len()..].iter().all(|row| !row.contains("| Fail")), "{doctor:#?}");
}

#[test]
fn markup_and_escapes_stay_text_in_every_format() {
    let here = Workspace::new(
        r#"title: t
steps:
  - name: "<script>alert(1)</script> \e[31m \x9b2J |x| [a](http://b.example)"
    let: { said: "<script>\e]0;title\a" }
    expect: said == 'other'
"#,
    );
    let mut outputs: Vec<String> = ["table", "json", "markdown"]
        .map(|format| here.foga(&format!("run suite --format {format}")).exits(3).stdout)
        .into();
    outputs.extend(["junit.xml", "report.html"].map(|file| here.read(&format!("foga-out/{file}"))));
    for output in &outputs {
        assert!(output.contains("alert(1)") || output.contains("alert-1"), "{output}");
        assert!(!output.contains(['\u{1b}', '\u{9b}', '\u{7}']), "{output}");
    }
    for markup in &outputs[2..] {
        assert!(!markup.contains("<script>alert") && !markup.contains("<script>\\"), "{markup}");
    }
    assert!(outputs[2].contains(r"\|x\| \[a\]"), "{}", outputs[2]);
}
