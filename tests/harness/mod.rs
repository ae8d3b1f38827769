//! `foga run`, `doctor` and `lint`, as their users drive them.

mod attribution;
mod belief;
mod builds;
mod conformance;
mod doctor;
mod documents;
mod explanation;
mod exploration;
mod folders;
mod forgery;
mod golden;
mod input;
mod language;
mod machine;
mod out;
mod projects;
mod releases;
mod resume;
mod run;
mod strangers;
mod values;
mod vectors;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

/// A folder to work in, with a suite named `suite`.
struct Workspace(tempfile::TempDir);

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

const TRANSFER: &str = "title: A transfer
steps:
  - id: before
    balance: $E
  - send: { to: $E, value: 5 }
  - name: E has it
    balance: $E
    returns: $before.result + 5
  - name: the token has its name
    call: SkillToken.name
    returns: FOGA Skill
    pin: true
";

impl Workspace {
    fn new(scenario: &str) -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.write("suite/a.yaml", scenario);
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = crate::foga();
        command.current_dir(self.0.path()).args(args.split_whitespace());
        command
    }

    fn foga(&self, args: &str) -> Ran {
        ran(&mut self.command(args))
    }
}

fn ran(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no {words:?} in\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    fn report(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Each row of a report as its id and the named fields.
fn rows(report: &Value, fields: &[&str]) -> Vec<String> {
    let line = |row: &Value| {
        ["id"].iter().chain(fields).map(|field| row[field].as_str().unwrap()).collect::<Vec<_>>().join(" | ")
    };
    report["rows"].as_array().unwrap().iter().map(|row| line(row).trim_end().to_owned()).collect()
}
