//! `foga cell <capability>`. Each capability's flags are made from its input schema.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, FromArgMatches};
use foga_chain::files::{self, MIB};
use foga_node::{Action, Caller, Catalog, Descriptor, Entrance, Level, Mode, NodeError, Outcome, Visibility};
use miette::{IntoDiagnostic, WrapErr, miette};
use serde_json::{Map, Value};

use super::output::{self, Consent};
use super::{Exit, Target};

#[derive(Args)]
struct Call {
    #[command(flatten)]
    target: Target,
    /// What to do with a write
    #[arg(long, default_value = "act")]
    mode: Mode,
    /// The input as a JSON object; --json-file and then the flags override its keys
    #[arg(long, value_name = "OBJECT")]
    json: Option<String>,
    /// A file with the input as a JSON object
    #[arg(long, value_name = "FILE")]
    json_file: Option<PathBuf>,
    /// Call under this id, not as the operator
    #[arg(long, value_name = "ID")]
    caller: Option<String>,
    /// Call at this level, not as the operator [default with --caller: build]
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    consent: Consent,
}

pub async fn run(words: Vec<String>) -> miette::Result<Exit> {
    let prefixed = words.first().is_some_and(|word| word == "owner" || word == "guardian");
    let (role, words) = words.split_at(usize::from(prefixed));
    let typed = words.first().map_or("", String::as_str);
    let descriptor = Catalog::find(&format!("{}_{typed}", role.concat())).map_or_else(|| find(typed), Ok)?;
    let matches = match command(descriptor).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(usage) => {
            let _ = usage.print();
            return Ok(if usage.use_stderr() { Exit::CouldNotStart } else { Exit::Success });
        }
    };
    let call = Call::from_arg_matches(&matches).into_diagnostic()?;
    let (name, caller, input) = (descriptor.name, call.caller(), call.input(descriptor, &matches)?);

    let signer = Catalog::signer(name).filter(|_| call.mode == Mode::Act);
    let catalog = Catalog::new(call.target.open_for(signer).await?);
    let keyless = signer.filter(|role| !catalog.cell().has_key(*role));
    if let Some(role) = keyless {
        eprintln!("The {role}'s key comes from {}_FILE or from --wallet.", role.variable());
    } else if descriptor.action == Action::Admin && signer.is_some() && !call.consent.yes {
        match catalog.invoke(&caller, name, Mode::Build, input.clone()).await? {
            Outcome::Built { build, .. } => {
                let calls: String = build.calls.iter().map(|call| format!("\n  {}", call.label)).collect();
                let cell = catalog.cell();
                call.consent.ask(&format!(
                    "For {} on chain {}, this will:{calls}",
                    cell.account()?,
                    cell.world.chain_id
                ))?;
            }
            refused => return output::outcome(&refused),
        }
    }
    match catalog.invoke(&caller, name, call.mode, input).await {
        Err(error) if error.is_outage() => Err(error).wrap_err(NodeError::UNAVAILABLE),
        outcome => {
            let outcome = outcome?;
            if let Outcome::Allowed { job, repeat: true, .. } = &outcome {
                eprintln!("This is a repeat of the job {job}: nothing was done now. A new --jobId does it again.");
            }
            output::outcome(&outcome)
        }
    }
}

/// The capability of a name as a user types it.
pub fn find(typed: &str) -> miette::Result<&'static Descriptor> {
    let name = match typed {
        "status" => "cell_status".into(),
        "withdraw" => "owner_withdraw".into(),
        "inbox" => "inbox_list".into(),
        _ => typed.replace('-', "_"),
    };
    Catalog::find(&name).ok_or_else(|| {
        let nearest =
            Catalog::descriptors().map(|known| known.name).min_by_key(|known| strsim::levenshtein(known, &name));
        let help = format!("the nearest capability is {}; `foga cell list` has them all", nearest.unwrap_or_default());
        miette!(help = help, "{typed:?} is no command or capability of `foga cell`")
    })
}

fn fields(descriptor: &'static Descriptor) -> impl Iterator<Item = (&'static str, &'static Value)> {
    let properties = descriptor.input_schema["properties"].as_object().into_iter().flatten();
    properties.map(|(name, schema)| (name.as_str(), schema))
}

fn command(descriptor: &'static Descriptor) -> clap::Command {
    let required = descriptor.input_schema["required"].as_array().cloned().unwrap_or_default();
    let mut example = format!("Example:\n  foga cell {} --config cell.config.json", descriptor.name);
    let mut command = clap::Command::new(descriptor.name).bin_name(format!("foga cell {}", descriptor.name));
    for (name, schema) in fields(descriptor) {
        let mut help = schema["description"].as_str().unwrap_or_default().to_owned();
        if required.contains(&name.into()) {
            help += " [required]";
            example += &format!(" --{name} …");
        } else if !schema["default"].is_null() {
            help += &format!(" [default: {}]", schema["default"]);
        }
        let flag = Arg::new(name).long(name).value_name("VALUE").num_args(0..=1).default_missing_value("true");
        command = command.arg(flag.help(help).help_heading("Input"));
    }
    Call::augment_args(command).about(descriptor.description).after_help(example)
}

impl Call {
    fn caller(&self) -> Caller {
        if self.caller.is_none() && self.level.is_none() {
            return Caller::operator(Entrance::Cli);
        }
        let level = self.level.unwrap_or(Level::Build);
        let visibility = match (level, &self.caller) {
            (Level::Admin, _) => Visibility::Operator,
            (_, Some(_)) => Visibility::Caller,
            (_, None) => Visibility::Public,
        };
        Caller::new(self.caller.as_deref().unwrap_or("caller"), Entrance::Cli, level, visibility)
    }

    fn input(&self, descriptor: &'static Descriptor, matches: &ArgMatches) -> miette::Result<Value> {
        let mut input = Map::new();
        if let Some(text) = &self.json {
            input = serde_json::from_str(text)
                .map_err(|error| miette!("--json is no JSON object: {}", foga_chain::json::explain(error)))?;
        }
        if let Some(path) = &self.json_file {
            input.extend(files::read_json::<Map<String, Value>>(path, 4 * MIB)?);
        }
        for (name, schema) in fields(descriptor) {
            let Some(text) = matches.get_one::<String>(name) else { continue };
            // An answer is text that looks like JSON, so the schema has the last word.
            let is_text = schema["type"] == "string" || schema["type"][0] == "string";
            let is_any = schema["type"].is_null();
            let is_json = is_any || text.starts_with(['[', '{']) && !is_text;
            let parsed = is_json.then(|| serde_json::from_str(text).ok()).flatten();
            input.insert(name.to_owned(), parsed.unwrap_or_else(|| text.as_str().into()));
        }
        Ok(input.into())
    }
}
