//! `foga node key`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use foga_chain::files;
use foga_chain::standards::encoding::name_of;
use foga_chain::standards::wire::Text;
use foga_client::ApiKey;
use foga_node::config::{self, ConfigFile};
use foga_node::{Level, Scope, Visibility};
use jiff::Timestamp;
use miette::{IntoDiagnostic, ensure, miette};
use serde::Serialize;

use super::Exit;
use crate::cli::cell::output::{self, Shape};
use crate::cli::cell::parse_span;

#[derive(clap::Subcommand)]
pub enum Command {
    New(New),
    /// List the API keys, with their rights
    #[command(after_help = "Example:\n  foga node key list --config cell.config.json")]
    List {
        /// The cell's configuration
        #[arg(long, value_name = "FILE")]
        config: PathBuf,
        #[command(flatten)]
        shape: Shape,
    },
    /// Take an API key's access away. A running node refuses it at once
    #[command(after_help = "Example:\n  foga node key revoke --config cell.config.json --id partner")]
    Revoke {
        /// The cell's configuration
        #[arg(long, value_name = "FILE")]
        config: PathBuf,
        /// The key's name
        #[arg(long)]
        id: String,
    },
}

/// Make an API key and print it, once. The configuration keeps only its hash
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  foga node key new --config cell.config.json --id partner > partner.key\n  \
                        foga node key new --config cell.config.json --id buyer --scope spend --expires 30d")]
pub struct New {
    /// The cell's configuration
    #[arg(long, value_name = "FILE")]
    config: PathBuf,
    /// The caller's name in jobs and decisions
    #[arg(long)]
    id: String,
    /// How far the caller may go; admin is never granted
    #[arg(long, default_value = "act")]
    level: Level,
    /// Which capabilities and records the caller sees
    #[arg(long, default_value = "caller")]
    visibility: Visibility,
    /// Which acts are open to it, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "work")]
    scope: Vec<Scope>,
    /// How long it lasts, in s, m, h or d [default: until it is revoked]
    #[arg(long, value_name = "SPAN", value_parser = parse_span)]
    expires: Option<Duration>,
    /// A reminder of whose key this is
    #[arg(long)]
    note: Option<Text<0, 200>>,
}

impl Command {
    pub fn run(self) -> miette::Result<Exit> {
        match self {
            Self::New(command) => command.run(),
            Self::List { config, shape } => list(&config, &shape),
            Self::Revoke { config, id } => revoke(&config, &id),
        }
    }
}

impl New {
    fn run(self) -> miette::Result<Exit> {
        let Self { config, id, level, visibility, scope, expires, note } = self;
        let key = ApiKey::generate(&id)?;
        let ending = |span: Duration| {
            let end = i64::try_from(span.as_secs()).ok()?.checked_add(Timestamp::now().as_second())?;
            Timestamp::from_second(end).ok()
        };
        let expires_at =
            expires.map(|span| ending(span).ok_or_else(|| miette!("--expires is too far away"))).transpose()?;
        let entry = config::ApiKey { note, expires_at, ..config::ApiKey::admitting(&key, level, visibility, &scope) };
        let mut taken = false;
        ConfigFile::update(&config, |config| {
            taken = config.access.keys.iter().any(|entry| entry.id == id);
            config.access.keys.extend((!taken).then_some(entry));
        })?;
        ensure!(!taken, "{} has a key named {id} already; to replace it, revoke it first", config.display());
        // The shell has made the file of a redirection under the user's umask. A pipe or a terminal is left alone.
        let _not_ours = files::make_private(Path::new("/dev/stdout"));
        writeln!(std::io::stdout(), "{}", key.reveal()).into_diagnostic()?;
        eprintln!("This key is not shown again. A running node accepts it at once. Its scopes: {}.", names(&scope));
        Ok(Exit::Success)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    id: &'a str,
    level: Level,
    visibility: Visibility,
    scopes: Vec<Scope>,
    expires_at: Option<Timestamp>,
    expired: bool,
    note: Option<&'a str>,
}

impl<'a> Row<'a> {
    fn of(key: &'a config::ApiKey) -> Self {
        let config::ApiKey { level, visibility, expires_at, .. } = *key;
        let note = key.note.as_ref().map(|note| note.0.as_str());
        Self {
            id: &key.id,
            level,
            visibility,
            scopes: key.granted_scopes(),
            expires_at,
            expired: key.has_expired(),
            note,
        }
    }

    fn cells(&self) -> [String; 6] {
        let ending = self.expires_at.map_or("never".into(), |end| end.to_string());
        let ending = if self.expired { ending + " (expired)" } else { ending };
        let (level, visibility) = (name_of(&self.level), name_of(&self.visibility));
        [self.id.into(), level, visibility, names(&self.scopes), ending, self.note.unwrap_or_default().into()]
    }
}

fn list(config: &Path, shape: &Shape) -> miette::Result<Exit> {
    let keys = ConfigFile::load(config)?.config.access.keys;
    let rows: Vec<_> = keys.iter().map(Row::of).collect();
    let heading = ["ID", "LEVEL", "VISIBILITY", "SCOPES", "EXPIRES", "NOTE"];
    shape.print(&rows, || output::table(heading, rows.iter().map(Row::cells)))
}

fn revoke(config: &Path, id: &str) -> miette::Result<Exit> {
    let mut found = false;
    ConfigFile::update(config, |config| {
        found = config.access.keys.iter().any(|entry| entry.id == id);
        config.access.keys.retain(|entry| entry.id != id);
    })?;
    ensure!(found, help = "`foga node key list` has the names", "{} has no key named {id:?}", config.display());
    eprintln!("The key {id} is revoked.");
    Ok(Exit::Success)
}

fn names(scopes: &[Scope]) -> String {
    scopes.iter().map(name_of).collect::<Vec<_>>().join(",")
}
