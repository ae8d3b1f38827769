//! A folder under the run's scratch folder, and running this binary in it with nothing inherited.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use foga_chain::Pace;
use foga_chain::builtin::SOURCE_DIR;
use foga_chain::files;
use foga_chain::unix;
use foga_scenario::verbs::tools::{Files, Role, Scalar};
use indexmap::IndexMap;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use super::relay::Relay;
use super::{Live, RequestError, confine, unobserved};
use crate::runner::ChainChoice;

const COMMAND_TIMEOUT: Duration = Duration::from_secs(300);
/// The embedded chain has mined a transaction when it answers, so only an outage that a scenario makes is waited out.
/// A node then retries each millisecond. The suite's own thread answers it, so no retry is used up while that is busy.
const EMBEDDED_BLOCK_TIME_MS: &str = "12";
/// For each proposer that asks an API: the variables of its key and of its URL.
const MODELS: [(&str, &str, &str); 2] =
    [("anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"), ("openai", "OPENAI_API_KEY", "OPENAI_BASE_URL")];

pub struct Sandbox {
    pub dir: PathBuf,
    pub relay: Relay,
}

/// What a command left behind. It is not masked yet.
pub struct Finished {
    /// `None` after a signal.
    pub exit: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub async fn new(live: &Live, dir: PathBuf) -> Result<Self, RequestError> {
        files::write_json(&dir.join("world.json"), &live.world).map_err(unobserved)?;
        live.options.own_node.install_skills(&dir.join("skills")).map_err(unobserved)?;
        std::fs::create_dir_all(dir.join("inputs")).map_err(unobserved)?;
        Ok(Self { dir, relay: Relay::start(live.chain.clone()).await? })
    }

    pub fn path(&self, relative: &str) -> Result<PathBuf, RequestError> {
        confine::check_path(relative).map(|()| self.dir.join(relative))
    }

    pub fn write(&self, live: &Live, written: &Files) -> Result<(), RequestError> {
        for (name, Scalar(text)) in written {
            let path = self.path(name)?;
            // Whatever a command could load as a configuration is held to the rules for one, under any name.
            if let Ok(config) = serde_json::from_str(text.trim_start_matches('\u{feff}'))
                && let Ok(reach) = live.options.own_node.reach(&config)
            {
                reach.check(None)?;
            }
            files::write(&path, text.as_bytes()).map_err(unobserved)?;
            // Not left to the umask: a scenario tests that a node refuses a key file that others can read.
            std::fs::set_permissions(&path, unix::permissions(0o644)).map_err(unobserved)?;
        }
        Ok(())
    }

    /// This binary with no arguments yet; those that come from a scenario go through [`confine::check_arguments`].
    pub fn command(&self, live: &Live, keys: &[(foga_client::Role, Role)]) -> Result<Command, RequestError> {
        let mut command = Command::new(std::env::current_exe().map_err(unobserved)?);
        command.env_clear().current_dir(&self.dir).stdin(Stdio::null()).kill_on_drop(true);
        command.envs(["HOME", "FOGA_HOME", "TMPDIR"].map(|name| (name, &self.dir)));
        command.env("FOGA_RPC_URL", self.relay.url()).env("NO_COLOR", "1");
        // A debug build's packages must be the same ones in both processes.
        command.envs(std::env::var_os(SOURCE_DIR).map(|dir| (SOURCE_DIR, dir)));
        // Only the user can set this variable, so no scenario spends their credit unasked.
        let chosen = |(name, ..): &(&str, _, _)| live.options.vars.get("model").is_some_and(|model| model == name);
        if let Some((_, key_variable, url_variable)) = MODELS.into_iter().find(chosen) {
            if let Some(key) = std::env::var(key_variable).ok().filter(|key| !key.trim().is_empty()) {
                live.nodes.secrets.add(key.trim().to_owned());
                command.env(key_variable, key);
            }
            command.envs(std::env::var_os(url_variable).map(|url| (url_variable, url)));
        }
        command.envs(Pace::VARIABLES.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        if live.options.chain == ChainChoice::Embedded {
            command.env(Pace::BLOCK_TIME, EMBEDDED_BLOCK_TIME_MS);
        }
        for (seat, holder) in keys {
            let signer = live.signer(&holder.role)?;
            live.nodes.secrets.add_signer(&signer);
            command.env(seat.variable(), signer.to_bytes().to_string());
        }
        unix::detach_from_terminal(&mut command);
        Ok(command)
    }

    pub fn set_variables(command: &mut Command, variables: &IndexMap<String, Scalar>) -> Result<(), RequestError> {
        for (name, Scalar(value)) in variables {
            confine::check_variable(name, value)?;
            command.env(name, value);
        }
        Ok(())
    }

    pub async fn run(mut command: Command, input: &str) -> Result<Finished, RequestError> {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().map_err(unobserved)?;
        let stdin = child.stdin.take();
        // A command that exits without reading its input is not at fault.
        let feed = async move { stdin?.write_all(input.as_bytes()).await.ok() };
        let both = tokio::time::timeout(COMMAND_TIMEOUT, async { tokio::join!(feed, child.wait_with_output()) });
        let late = |_| unobserved(format!("the command still ran after {} s", COMMAND_TIMEOUT.as_secs()));
        let output = both.await.map_err(late)?.1.map_err(unobserved)?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ok(Finished { exit: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) })
    }
}
