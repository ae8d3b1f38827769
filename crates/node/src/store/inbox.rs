//! The inbox: a row for each thing that has needed a person.

use rusqlite::{Row, params};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::columns::{AsJson, AsText, Columns};
use super::{ALL, Page, Store, Time};
use crate::NodeError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Urgency {
    /// The cell cannot work, or is about to lose money.
    Now,
    Soon,
    Note,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    pub id: i64,
    /// The `id` of its item in triage.
    pub kind: String,
    pub urgency: Urgency,
    pub what: String,
    pub remedy: String,
    pub opened_at: Time,
    /// When the webhook took it.
    pub sent_at: Option<Time>,
    /// When a person marked it.
    pub seen_at: Option<Time>,
    /// When its cause was found gone, or a notice of another urgency took its place.
    pub resolved_at: Option<Time>,
}

pub struct NewNotice<'a> {
    /// What it is about. A matter has one unresolved notice at most.
    pub matter: &'a str,
    pub kind: &'a str,
    pub urgency: Urgency,
    pub what: &'a str,
    pub remedy: &'a str,
}

impl Store {
    pub fn open_notice(&self, notice: &NewNotice) -> Result<(), NodeError> {
        self.change(
            "INSERT OR IGNORE INTO node_inbox VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
            params![notice.matter, notice.kind, AsText(notice.urgency), notice.what, notice.remedy, Time::now().0],
        )
    }

    /// Resolves every notice that is about none of these matters.
    pub fn resolve_notices(&self, lasting: &[String]) -> Result<(), NodeError> {
        let sql = "UPDATE node_inbox SET resolved_at = ?
                   WHERE resolved_at IS NULL AND matter NOT IN (SELECT value FROM json_each(?))";
        self.change(sql, params![Time::now().0, AsJson(lasting)])
    }

    pub fn notice(&self, id: i64) -> Result<Option<Notice>, NodeError> {
        Ok(self.rows("SELECT * FROM node_inbox WHERE id = ?", [id], read)?.pop())
    }

    pub fn notices_before(&self, before: i64, with_seen: bool) -> Result<Page<Notice>, NodeError> {
        let test = if with_seen { "true" } else { "seen_at IS NULL" };
        self.page(&format!("SELECT * FROM node_inbox WHERE id < ? AND {test} ORDER BY id DESC"), [before], ALL, read)
    }

    /// The first notices that no webhook has taken.
    pub fn unsent_notices(&self, limit: u32) -> Result<Vec<Notice>, NodeError> {
        self.rows("SELECT * FROM node_inbox WHERE sent_at IS NULL ORDER BY id LIMIT ?", [limit], read)
    }

    /// How many notices are unseen, and how many unsent.
    pub fn count_notices(&self) -> Result<(u32, u32), NodeError> {
        let sql = "SELECT (SELECT count(*) FROM node_inbox WHERE seen_at IS NULL),
                          (SELECT count(*) FROM node_inbox WHERE sent_at IS NULL)";
        self.with(|db| db.query_one(sql, [], |row| Ok((row.get(0)?, row.get(1)?))))
    }

    pub fn mark_sent(&self, id: i64) -> Result<(), NodeError> {
        self.change("UPDATE node_inbox SET sent_at = coalesce(sent_at, ?) WHERE id = ?", [Time::now().0, id])
    }

    pub fn mark_seen(&self, id: i64) -> Result<(), NodeError> {
        self.change("UPDATE node_inbox SET seen_at = coalesce(seen_at, ?) WHERE id = ?", [Time::now().0, id])
    }
}

fn read(row: &Row) -> rusqlite::Result<Notice> {
    let time = |name| row.get::<_, Option<i64>>(name).map(|time| time.map(Time));
    Ok(Notice {
        id: row.get("id")?,
        kind: row.get("kind")?,
        urgency: row.text("urgency")?,
        what: row.get("what")?,
        remedy: row.get("remedy")?,
        opened_at: Time(row.get("opened_at")?),
        sent_at: time("sent_at")?,
        seen_at: time("seen_at")?,
        resolved_at: time("resolved_at")?,
    })
}
