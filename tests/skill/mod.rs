//! `foga skill`.

pub mod own;

use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

/// The exit code, the JSON printed and the error text of `foga skill …` in `folder`.
fn skill(folder: &TempDir, arguments: &[&str]) -> (i32, Value, String) {
    let output = crate::foga().current_dir(folder).arg("skill").args(arguments).output().unwrap();
    let printed = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), printed, String::from_utf8(output.stderr).unwrap())
}

fn write(folder: &TempDir, path: impl AsRef<Path>, text: &str) {
    let path = folder.path().join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

fn authored() -> TempDir {
    let folder = TempDir::new().unwrap();
    write(&folder, "greet/SKILL.md", "\u{feff}# Greets\r\n");
    write(&folder, "greet/lines/en.txt", "hello");
    folder
}

#[test]
fn a_packed_folder_verifies_until_a_file_changes() {
    let folder = authored();
    let (code, packed, _) = skill(&folder, &["pack", "greet"]);
    assert_eq!((code, packed["name"].as_str()), (0, Some("greet")));
    let [package, md] = ["packageHash", "mdHash"].map(|key| packed[key].as_str().unwrap());
    let verify = |more: &[&str]| {
        let (code, printed, _) = skill(&folder, &[&["verify", "greet/", "--package-hash", package], more].concat());
        (code, printed["violation"]["rule"].as_str().map(str::to_owned))
    };
    assert_eq!(verify(&["--md-hash", md, "--version", "1"]), (0, None));
    assert_eq!(verify(&["--md-hash", package]), (3, Some("md".into())));
    assert_eq!(verify(&["--version", "2"]), (3, Some("prev".into())));
    write(&folder, "greet/lines/en.txt", "hello\n");
    assert_eq!(verify(&[]), (3, Some("root".into())));
}

#[test]
fn a_published_package_fails_on_a_changed_object_and_is_unknown_without_one() {
    let folder = authored();
    let prev = format!("0x{}", "11".repeat(32));
    let (_, packed, _) = skill(&folder, &["pack", "greet", "--prev", &prev, "--out", "site"]);
    let arguments = ["verify", "site", "--package-hash", packed["packageHash"].as_str().unwrap(), "--prev", &prev];
    assert_eq!(skill(&folder, &arguments).1["verdict"], "Pass");

    let object = Path::new("site/objects").join(&packed["leaves"]["lines/en.txt"].as_str().unwrap()[2..]);
    write(&folder, &object, "hullo");
    assert_eq!(skill(&folder, &arguments).1["violation"]["rule"], "leaves");
    std::fs::remove_file(folder.path().join(object)).unwrap();
    let (code, printed, _) = skill(&folder, &arguments);
    assert_eq!((code, &printed["package"]["missing"][0]), (4, &Value::from("lines/en.txt")));
}

#[test]
fn what_cannot_be_packed_is_refused_with_its_cause() {
    let folder = authored();
    let refused = |arguments: &[&str], cause: &str| {
        let (code, _, error) = skill(&folder, arguments);
        assert!(code == 1 && error.contains(cause), "{code}: {error}");
    };
    refused(&["pack", "absent"], "absent");
    refused(&["pack", "greet/SKILL.md"], "not a folder");
    refused(&["pack", "greet/lines"], "no SKILL.md");
    refused(&["pack", "greet", "--out", "greet/site"], "inside the package");
    write(&folder, "greet/manifest.json", "{ \"name\": }");
    refused(&["pack", "greet"], "manifest.json");
    std::os::unix::fs::symlink("SKILL.md", folder.path().join("greet/link")).unwrap();
    refused(&["pack", "greet"], "only plain files");
}

#[test]
fn a_probe_reports_the_end_of_the_genesis() {
    let folder = TempDir::new().unwrap();
    let genesis = Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios/genesis");
    for entry in walkdir::WalkDir::new(&genesis).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let copy = Path::new("suite").join(entry.path().strip_prefix(&genesis).unwrap());
        write(&folder, copy, &std::fs::read_to_string(entry.path()).unwrap());
    }
    write(&folder, "suite/u-probe.yaml", include_str!("probe.yaml"));

    let arguments = ["run", "suite", "--zk", "skip", "--format", "json"];
    let output = crate::foga().current_dir(&folder).args(arguments).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let rows = report["rows"].as_array().unwrap().iter();
    let rows: Vec<_> = rows.filter(|row| row["scenario"].as_str().unwrap().ends_with("u-probe")).collect();
    assert!(rows.len() == 6 && rows.iter().all(|row| row["verdict"] == "Pass"), "{rows:#?}");
}
