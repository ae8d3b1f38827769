//! The SQLite file: operations and an append-only journal. Its tables start with `kernel_`; others may share it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use alloy::primitives::Address;
use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{Connection, Row, ToSql, TransactionBehavior, params};
use serde::Serialize;
use serde_json::{Value, json};

use super::Operation;
use crate::files;

const FORMAT: &str = "1";
/// Long enough for a command to write beside a running node.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const SCHEMA: &str = "
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS kernel_bindings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS kernel_operations (
        key TEXT PRIMARY KEY, signer TEXT NOT NULL, state TEXT NOT NULL, updated INTEGER NOT NULL, record TEXT NOT NULL
    ) STRICT;
    CREATE INDEX IF NOT EXISTS kernel_operations_by_state ON kernel_operations (state, signer);
    CREATE INDEX IF NOT EXISTS kernel_operations_by_time ON kernel_operations (updated);
    CREATE TABLE IF NOT EXISTS kernel_journal (
        id INTEGER PRIMARY KEY, at INTEGER NOT NULL, event TEXT NOT NULL, detail TEXT NOT NULL
    ) STRICT;";

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("the store {place}: {cause}")]
pub struct StoreError {
    place: String,
    cause: String,
}

impl StoreError {
    pub(super) fn new(path: Option<&Path>, cause: impl ToString) -> Self {
        Self { place: path.map_or("in memory".to_owned(), |path| path.display().to_string()), cause: cause.to_string() }
    }
}

/// Clones share one connection.
#[derive(Clone)]
pub struct Store {
    connection: Arc<Mutex<Connection>>,
    path: Option<PathBuf>,
}

impl Store {
    /// Opens or creates the file and its folder; without a path the store lives in memory.
    pub fn open(path: Option<&Path>) -> Result<Self, StoreError> {
        if let Some(folder) = path.and_then(Path::parent) {
            std::fs::create_dir_all(folder).map_err(|cause| StoreError::new(path, cause))?;
        }
        let connection = path.map_or_else(Connection::open_in_memory, Connection::open);
        let connection = connection.map_err(|cause| StoreError::new(path, cause))?;
        let store = Self { connection: Arc::new(Mutex::new(connection)), path: path.map(Path::to_owned) };
        store.with(|db| {
            db.busy_timeout(BUSY_TIMEOUT)?;
            // Either way a commit outlives a killed process. Only FULL outlives the machine's failure.
            db.pragma_update(None, "synchronous", if path.is_some_and(files::is_scratch) { "OFF" } else { "FULL" })?;
            db.execute_batch(SCHEMA)
        })?;
        match store.bind("format", FORMAT)? {
            format if format == FORMAT => Ok(store),
            format => Err(StoreError::new(path, format!("it has format {format}, which needs a later foga"))),
        }
    }

    /// Lends the connection, for other modules' tables.
    pub fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|cause| StoreError::new(self.path(), cause))
    }

    pub fn operation(&self, key: &str) -> Result<Option<Operation>, StoreError> {
        Ok(self.select("key = ?1", &[&key])?.pop())
    }

    /// The last `limit` operations, oldest first.
    pub fn operations(&self, limit: u32) -> Result<Vec<Operation>, StoreError> {
        let mut newest_first = self.select("true ORDER BY rowid DESC LIMIT ?1", &[&limit])?;
        newest_first.reverse();
        Ok(newest_first)
    }

    /// The operations that have changed since `time`, oldest change first.
    pub fn operations_since(&self, time: Timestamp) -> Result<Vec<Operation>, StoreError> {
        self.select("updated >= ?1 ORDER BY updated", &[&time.as_millisecond()])
    }

    /// The journal's events with their details, oldest first.
    pub fn journal(&self) -> Result<Vec<(String, Value)>, StoreError> {
        self.with(|db| {
            let mut query = db.prepare("SELECT detail, event FROM kernel_journal ORDER BY id")?;
            query.query_map([], |row| Ok((row.get(1)?, decode(row)?)))?.collect()
        })
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Sets `name` unless it is set, and returns its value.
    pub(super) fn bind(&self, name: &str, value: &str) -> Result<String, StoreError> {
        self.with(|db| {
            db.execute("INSERT OR IGNORE INTO kernel_bindings VALUES (?1, ?2)", [name, value])?;
            db.query_row("SELECT value FROM kernel_bindings WHERE name = ?1", [name], |row| row.get(0))
        })
    }

    /// Stores a new operation unless its key is taken, and returns whichever holds the key.
    pub(super) fn claim(&self, new: Operation) -> Result<Operation, StoreError> {
        let inserted = self.with(|db| write(db, "DO NOTHING", &new))?;
        Ok(if inserted { new } else { self.operation(&new.key)?.unwrap_or(new) })
    }

    /// Stores an operation's new state and the event that led to it, both or neither.
    pub(super) fn save(&self, operation: &mut Operation, event: &str) -> Result<(), StoreError> {
        operation.updated = Timestamp::now();
        let detail = json!({ "key": operation.key, "tx": operation.attempts.last().map(|attempt| attempt.hash()) });
        self.with(|db| {
            let both = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            write(&both, "DO UPDATE SET state = ?3, updated = ?4, record = ?5", operation)?;
            append(&both, event, &detail)?;
            both.commit()
        })
    }

    pub(super) fn in_flight(&self, signer: Address) -> Result<Vec<Operation>, StoreError> {
        self.select("state = 'sent' AND signer = ?1 ORDER BY rowid", &[&signer.to_string()])
    }

    pub(super) fn first_confirmed(&self) -> Result<Option<Operation>, StoreError> {
        Ok(self.select("+state = 'confirmed' ORDER BY rowid LIMIT 1", &[])?.pop())
    }

    /// The signer's operations that got their outcome last.
    pub(super) fn last_finished(&self, signer: Address, limit: u32) -> Result<Vec<Operation>, StoreError> {
        // The unary plus has SQLite walk the index of times, and stop at the limit.
        let condition = "+state IN ('confirmed', 'failed') AND signer = ?1 ORDER BY updated DESC LIMIT ?2";
        self.select(condition, &[&signer.to_string(), &limit])
    }

    pub(super) fn select(&self, condition: &'static str, values: &[&dyn ToSql]) -> Result<Vec<Operation>, StoreError> {
        let query = format!("SELECT record FROM kernel_operations WHERE {condition}");
        self.with(|db| db.prepare_cached(&query)?.query_map(values, decode)?.collect())
    }
}

pub(super) fn write(db: &Connection, on_conflict: &'static str, operation: &Operation) -> rusqlite::Result<bool> {
    let insert = format!("INSERT INTO kernel_operations VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT {on_conflict}");
    let (signer, state) = (operation.call.from.to_string(), json!(operation.state));
    let row = params![operation.key, signer, state.as_str(), operation.updated.as_millisecond(), encode(operation)?];
    Ok(db.prepare_cached(&insert)?.execute(row)? > 0)
}

fn append(db: &Connection, event: &str, detail: &Value) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO kernel_journal (at, event, detail) VALUES (?1, ?2, ?3)")?;
    insert.execute(params![Timestamp::now().as_millisecond(), event, encode(detail)?]).map(drop)
}

fn encode(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))
}

fn decode<T: serde::de::DeserializeOwned>(row: &Row<'_>) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(0)?)
        .map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_store_waits_for_the_disk_unless_it_really_lies_in_a_scratch_folder() {
        let (scratch, lasting) = (files::scratch_folder().unwrap(), tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(lasting.path(), scratch.path().join("link")).unwrap();
        let synchronous = |path: PathBuf| {
            let store = Store::open(Some(&path)).unwrap();
            store.with(|db| db.pragma_query_value(None, "synchronous", |row| row.get::<_, u8>(0))).unwrap()
        };
        let (off, full) = (0, 2);
        assert_eq!(synchronous(scratch.path().join("node/cell.db")), off);
        assert_eq!(synchronous(lasting.path().join("cell.db")), full);
        assert_eq!(synchronous(scratch.path().join("link/other.db")), full);
    }
}
