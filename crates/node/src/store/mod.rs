//! What the node remembers, in the SQLite file that the kernel also uses. A file a table; the `.sql` files have
//! them all.
//!
//! Several processes may use one store at once, such as a command beside a serving node. [`Locks`] orders them.

mod columns;
mod decisions;
mod facts;
mod file;
mod inbox;
mod jobs;
mod locks;
mod operations;
mod pages;
mod submissions;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use foga_chain::files::FileError;
use foga_chain::kernel;
use rusqlite::{Connection, Params, Row, TransactionBehavior};

pub use self::columns::Time;
pub use self::decisions::{Decision, DecisionCounts, DecisionFilter, ModelStamp, NewDecision, Verdict};
pub use self::facts::JournalEntry;
pub use self::inbox::{NewNotice, Notice, Urgency};
pub use self::jobs::{Job, JobKind, JobStatus, NewJob};
pub use self::locks::{Lock, Locks};
pub use self::operations::{Operation, OperationKind, OperationStatus, Purpose};
pub use self::pages::{Cursor, PAGE_BYTES, Page, Totals, take_page};
pub use self::submissions::{OwnSubmission, Stage};
use super::NodeError;

/// What takes the tables to each version from the one before.
const MIGRATIONS: [&str; 2] = [include_str!("schema.sql"), include_str!("version-2.sql")];
const VERSION: u32 = MIGRATIONS.len() as u32;

/// A `limit` that limits nothing.
pub const ALL: u64 = i64::MAX as u64;

pub struct Store {
    kernel: kernel::Store,
    path: PathBuf,
    pub locks: Locks,
}

impl Store {
    /// Opens the file, or makes it. Either way it is private afterwards.
    pub fn open(path: &Path) -> Result<Self, NodeError> {
        file::create(path)?;
        let kernel = kernel::Store::open(Some(path))?;
        file::keep_private(path);
        match kernel.with(create_tables)? {
            VERSION => Ok(Self { kernel, path: path.to_owned(), locks: Locks::beside(path)? }),
            later => Err(FileError::new(path, format!("a later release wrote this store (version {later})")).into()),
        }
    }

    /// The kernel's side of the file.
    pub fn for_kernel(&self) -> &kernel::Store {
        &self.kernel
    }

    /// Uses the connection, with no other thread on it.
    pub fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, NodeError> {
        Ok(self.kernel.with(work)?)
    }

    fn change(&self, sql: &str, params: impl Params) -> Result<(), NodeError> {
        self.with(|connection| connection.execute(sql, params).map(drop))
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, NodeError> {
        self.with(|connection| connection.prepare_cached(sql)?.query_map(params, read)?.collect())
    }
}

/// Brings the tables to this version, all at once or not at all, and returns the version that they then have.
fn create_tables(connection: &mut Connection) -> rusqlite::Result<u32> {
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    setup.execute_batch("CREATE TABLE IF NOT EXISTS node_version (version INTEGER NOT NULL) STRICT")?;
    let stored: Option<u32> = setup.query_one("SELECT max(version) FROM node_version", [], |row| row.get(0))?;
    for (version, migration) in (1..).zip(MIGRATIONS).filter(|(version, _)| Some(*version) > stored) {
        setup.execute_batch(migration)?;
        setup.execute("INSERT INTO node_version VALUES (?)", [version])?;
    }
    setup.execute_batch(decisions::GUESTS)?;
    setup.execute_batch("CREATE INDEX IF NOT EXISTS node_jobs_by_input ON node_jobs (input_hash)")?;
    setup.commit()?;
    Ok(stored.unwrap_or(VERSION).max(VERSION))
}
