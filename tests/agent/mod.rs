//! `foga agent run` against `foga quickstart`, directly and through a faulty proxy; and Loop D's export.

mod faults;
mod kills;
mod loop_d;
mod reviewing;
mod signing;

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

struct Quickstart {
    dir: tempfile::TempDir,
    process: Child,
    url: String,
    tenders: Vec<Value>,
}

impl Quickstart {
    fn start() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let mut command = crate::foga();
        command.args(["quickstart", "--listen", "127.0.0.1:0", "--dir"]).arg(dir.path());
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut started = Self { dir, process, url: String::new(), tenders: Vec::new() };
        while !started.path("quickstart.json").exists() {
            assert!(started.process.try_wait().unwrap().is_none(), "the quickstart exited");
            std::thread::sleep(Duration::from_millis(50));
        }
        let summary: Value = serde_json::from_slice(&std::fs::read(started.path("quickstart.json")).unwrap()).unwrap();
        started.url = summary["url"].as_str().unwrap().to_owned();
        started.tenders = summary["tenders"].as_array().unwrap().clone();
        started
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    fn agent(&self, url: &str) -> Command {
        let mut command = crate::foga();
        command.args(["agent", "run", "--interval", "1", "--node", url]);
        command.arg("--api-key-file").arg(self.path("agent.api-key")).arg("--checkpoint").arg(self.path("checkpoint"));
        command
    }

    /// Each tender has one submission on the chain, which was accepted and has emptied its escrow.
    fn assert_each_paid_once(&self) {
        assert_eq!(self.tenders.len(), 2);
        for id in &self.tenders {
            let mut command = crate::foga();
            command.args(["cell", "tender_inspect", "--tokenId", id.as_str().unwrap(), "--config"]);
            let (_, answer) = finish(command.arg(self.path("cell/cell.config.json")));
            let tender = answer.get("output").unwrap_or(&answer);
            assert_eq!(each(&tender["submissions"], "status"), [1], "{tender}");
            assert_eq!((&tender["completions"], &tender["escrowWei"]), (&1.into(), &"0".into()));
        }
    }
}

impl Drop for Quickstart {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A command's exit code, and the JSON that it printed.
fn finish(command: &mut Command) -> (i32, Value) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}")))
}

fn each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}
