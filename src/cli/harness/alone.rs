//! The command that runs one scenario again as this run did.

use std::collections::HashMap;
use std::sync::Arc;

use clap::parser::ValueSource;
use clap::{ArgAction, CommandFactory};
use foga_harness::doctor::Assessment;
use foga_scenario::{Suite, scenario_name};

use crate::cli::Cli;

/// The flags that say what a run leaves and how it is judged, or that would spend or go on unasked.
const DROPPED: &[&str] = &[
    "bless",
    "calls",
    "challenge",
    "coverage",
    "crash-after",
    "crash-before",
    "explore",
    "fail-fast",
    "failed",
    "fork-block",
    "format",
    "golden",
    "jobs",
    "match",
    "min-basis",
    "out",
    "require",
    "resume",
    "shard",
    "sign",
    "standard",
    "strict",
    "time",
    "verbose",
    "wallet",
    "yes",
];

/// By `<suite>/<scenario>`. There are none unless this process is `foga run` or `foga explore` itself.
pub fn commands(suites: &[Arc<Suite>], assessment: &Assessment) -> HashMap<String, String> {
    let Some(mut flags) = flags() else { return HashMap::new() };
    let fork = assessment.tested.iter().find_map(|tested| tested.fork);
    flags.extend(fork.into_iter().flat_map(|block| ["--fork-block".to_owned(), block.number.to_string()]));
    let scenarios = suites.iter().flat_map(|suite| {
        suite.files.iter().filter_map(|(path, source)| {
            let name = format!("{}/{}", suite.name, scenario_name(path)?);
            let target = if suite.is_on_disk { source.name.clone() } else { name.clone() };
            Some((name, target))
        })
    });
    let command = |target: &str| {
        let words = ["foga", "run", target].into_iter().chain(flags.iter().map(String::as_str));
        shlex::try_join(words).ok()
    };
    scenarios.filter_map(|(name, target)| Some((name, command(&target)?))).collect()
}

fn flags() -> Option<Vec<String>> {
    let cli = Cli::command();
    let matches = cli.clone().try_get_matches().ok()?;
    let (name, given) = matches.subcommand().filter(|(name, _)| ["run", "explore"].contains(name))?;
    let run = cli.find_subcommand(name)?;
    let mut words = Vec::new();
    for arg in
        run.get_arguments().filter(|arg| given.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine))
    {
        let Some(long) = arg.get_long().filter(|long| !DROPPED.contains(long)) else { continue };
        for value in given.get_raw(arg.get_id().as_str())?.map(|value| value.to_string_lossy()) {
            words.push(format!("--{long}"));
            match arg.get_action() {
                ArgAction::SetTrue => {}
                _ if long == "chain" && may_hold_a_key(&value) => words.push("rpc".to_owned()),
                _ if long == "fork" && value.contains("://") => words.push("rpc".to_owned()),
                _ => words.push(value.into_owned()),
            }
        }
    }
    Some(words)
}

/// Such a URL is left to `FOGA_RPC_URL`.
fn may_hold_a_key(chain: &str) -> bool {
    chain.contains("://")
        && !chain.parse::<url::Url>().is_ok_and(|url| url.origin().ascii_serialization() == chain.trim_end_matches('/'))
}
