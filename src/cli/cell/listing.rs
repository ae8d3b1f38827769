//! `foga cell list`, `schema` and `openapi`, which need no cell.

use foga_chain::standards::encoding::name_of;
use foga_node::entrances::http::openapi;
use foga_node::{Caller, Catalog, Descriptor, Entrance, Level, Visibility};
use serde::Serialize;
use serde_json::json;

use super::output::{self, Shape};
use super::{Exit, call};

/// List the capabilities
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell list --public")]
pub struct List {
    /// Only those that a caller without a credential sees
    #[arg(long)]
    public: bool,
    #[command(flatten)]
    shape: Shape,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    action: String,
    visibility: String,
    principal: &'static str,
    modes: String,
    ercs: String,
    title: &'static str,
}

impl List {
    pub fn run(self) -> miette::Result<Exit> {
        let mut caller = Caller::operator(Entrance::Cli);
        if self.public {
            (caller.level, caller.visibility) = (Level::Build, Visibility::Public);
        }
        let row = |descriptor: &Descriptor| {
            let modes: Vec<_> = descriptor.modes(&caller).iter().map(name_of).collect();
            Row {
                name: descriptor.name,
                action: name_of(&descriptor.action),
                visibility: name_of(&descriptor.visibility),
                principal: descriptor.principal,
                modes: if modes.is_empty() { "-".into() } else { modes.join("/") },
                ercs: descriptor.ercs.iter().map(u16::to_string).collect::<Vec<_>>().join(" "),
                title: descriptor.title,
            }
        };
        let rows: Vec<_> = Catalog::descriptors().filter(|known| known.is_listed_for(&caller)).map(row).collect();
        let cells = |row: &Row| [row.name, &row.action, &row.visibility, &row.modes, row.title].map(str::to_owned);
        self.shape
            .print(&rows, || output::table(["NAME", "ACTION", "VISIBILITY", "MODES", "TITLE"], rows.iter().map(cells)))
    }
}

/// Print a capability's description and its JSON Schemas
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell schema tender_submit")]
pub struct Schema {
    /// A name from `foga cell list`
    capability: String,
}

impl Schema {
    pub fn run(self) -> miette::Result<Exit> {
        let descriptor = call::find(&self.capability)?;
        output::json(&json!({
            "name": descriptor.name,
            "title": descriptor.title,
            "description": descriptor.description,
            "action": descriptor.action,
            "visibility": descriptor.visibility,
            "principal": descriptor.principal,
            "ercs": descriptor.ercs,
            "input": descriptor.input_schema,
            "output": descriptor.output_schema,
        }))
    }
}

/// Print an OpenAPI 3.1 document of every capability, as a node serves them over HTTP
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell openapi > openapi.json")]
pub struct Openapi {}

impl Openapi {
    pub fn run(self) -> miette::Result<Exit> {
        output::json(&openapi::document(&Caller { level: Level::Act, ..Caller::operator(Entrance::Http) }))
    }
}
