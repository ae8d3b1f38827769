//! Reading the inbox, and marking what a person has seen.

use std::sync::Arc;

use foga_chain::standards::wire::{Flag, Int};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::catalog::{About, Attempt, Capability, Plan, Stop};
use crate::store::{Cursor, JobKind, Notice};
use crate::{Gate, Mode, Visibility};

fn about(name: &'static str, title: &'static str, description: &'static str) -> About {
    About { name, title, description, visibility: Visibility::Operator, ercs: &[] }
}

pub fn inbox_list() -> Capability {
    let description = "What has needed a person and is not yet marked as seen, newest first.";
    Capability::new(about("inbox_list", "Read the inbox", description), list)
}

#[derive(Deserialize, JsonSchema)]
struct Listing {
    /// Also list what was seen.
    #[serde(default)]
    all: Flag,
    /// The nextCursor of the page before.
    cursor: Option<Cursor<1>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Listed {
    notices: Vec<Notice>,
    /// Leads to the earlier ones; null if there are none.
    next_cursor: Option<Cursor<1>>,
}

async fn list(attempt: Arc<Attempt>, Listing { all, cursor }: Listing) -> Result<Listed, Stop> {
    let Cursor([before]) = cursor.unwrap_or(Cursor::START);
    let page = attempt.cell.store.notices_before(before, all.0)?;
    Ok(Listed { next_cursor: Cursor::following([page.next]), notices: page.items })
}

pub fn inbox_mark() -> Capability {
    let description = "Marks a notice of the inbox as seen by a person.";
    Capability::new(about("inbox_mark", "Mark a notice as seen", description), mark).decided()
}

#[derive(Deserialize, JsonSchema)]
struct Mark {
    /// The notice's id.
    id: Int<1>,
}

async fn mark(attempt: Arc<Attempt>, Mark { id: Int(id) }: Mark) -> Result<Notice, Stop> {
    let (store, id) = (&attempt.cell.store, id.cast_signed());
    let read = || store.notice(id)?.ok_or_else(|| Stop::Refused(Gate::Input, format!("there is no notice {id}")));
    read()?;
    attempt.decide(Plan::new(JobKind::Admin, format!("inbox-mark:{id}"), &[]), async { Ok(()) }).await?;
    if attempt.mode == Mode::Act {
        store.mark_seen(id)?;
    }
    read()
}
