//! `foga quickstart`, and the verbs that reach a node. The entrances themselves are proved by `scenarios/entrances`.

mod guest;
mod quickstart;
mod verbs;

use std::path::Path;
use std::process::Output;

use serde_json::Value;

/// What `foga run` left behind.
struct Run {
    output: Output,
    report: Value,
    evidence: String,
}

impl Run {
    /// Runs the scenario with these steps. `prepare` adds flags and variables.
    fn of(steps: &str, prepare: impl FnOnce(&mut std::process::Command)) -> Self {
        let dir = tempfile::tempdir().unwrap();
        std::fs::write(dir.path().join("case.yaml"), format!("title: A case\nsteps:{steps}")).unwrap();
        let mut command = crate::foga();
        prepare(command.current_dir(&dir).args(["run", "case.yaml", "--format", "json"]));
        let output = command.output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        Self { output, report, evidence: read(&dir.path().join("foga-out/evidence.json")) }
    }

    /// The verdict and the detail of each row of the scenario.
    fn rows(&self) -> Vec<(&str, &str)> {
        let rows = self.report["rows"].as_array().unwrap().iter().filter(|row| row["standard"] != "evidence");
        rows.map(|row| (row["verdict"].as_str().unwrap(), row["detail"].as_str().unwrap())).collect()
    }
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}
