//! A2A tasks: how one changes state, and the tables that hold them.

use std::collections::HashMap;

use a2a::{Artifact, ListTasksRequest, Message, Part, Role, Task, TaskState, TaskStatus};
use rusqlite::{Connection, OptionalExtension, Result, Row, named_params, params};
use serde_json::{Value, json};

use crate::store::{Cursor, take_page};
use crate::{Caller, Level};

/// Anyone can make a task, so of those made by callers who cannot act only the latest are kept: this many, and
/// this much of their text.
const GUEST_TASKS: i64 = 1000;
const GUEST_BYTES: i64 = 16 << 20;

/// A page ends early at this much text. A stranger's JSON can take forty times as much once it is parsed.
const PAGE_BYTES: usize = 512 << 10;

/// A task's next state, with what the cell has to say about it.
pub struct Update {
    state: TaskState,
    parts: Vec<Part>,
    artifact: Option<Artifact>,
}

impl Update {
    pub fn new(state: TaskState, text: impl Into<String>) -> Self {
        Self { state, parts: vec![Part::text(text)], artifact: None }
    }

    pub fn with_data(mut self, foga: Value) -> Self {
        self.parts.push(data(foga));
        self
    }

    pub fn with_artifact(self, name: &str, description: &str, foga: Value) -> Self {
        let artifact = Artifact {
            artifact_id: a2a::new_artifact_id(),
            name: Some(name.to_owned()),
            description: Some(description.to_owned()),
            parts: vec![data(foga)],
            metadata: None,
            extensions: None,
        };
        Self { artifact: Some(artifact), ..self }
    }

    pub fn apply(self, task: &mut Task) {
        let message = append(task, Message::new(Role::Agent, self.parts));
        let timestamp = format!("{:.3}", jiff::Timestamp::now()).parse().ok();
        task.status = TaskStatus { state: self.state, message: Some(message), timestamp };
        task.artifacts.get_or_insert_default().extend(self.artifact);
    }
}

fn data(foga: Value) -> Part {
    Part::data(json!({ "foga": foga })).with_media_type("application/json")
}

pub fn new(caller: &Caller, cell: &str, context: Option<String>) -> Task {
    Task {
        id: a2a::new_task_id(),
        context_id: context.filter(|id| !id.is_empty()).unwrap_or_else(a2a::new_context_id),
        status: TaskStatus { state: TaskState::Submitted, message: None, timestamp: None },
        artifacts: None,
        history: None,
        metadata: Some(HashMap::from([("caller".into(), json!(caller.id)), ("cell".into(), json!(cell))])),
    }
}

/// Adds a message to a task's history, and returns it as it stands there.
pub fn append(task: &mut Task, message: Message) -> Message {
    let message = Message { task_id: Some(task.id.clone()), context_id: Some(task.context_id.clone()), ..message };
    task.history.get_or_insert_default().push(message.clone());
    message
}

pub fn create_tables(db: &Connection) -> Result<()> {
    db.execute_batch(
        "CREATE TABLE IF NOT EXISTS a2a_tasks (
             id TEXT PRIMARY KEY, caller TEXT NOT NULL, guest INTEGER NOT NULL, context TEXT NOT NULL,
             state TEXT NOT NULL, updated_ms INTEGER NOT NULL, task TEXT NOT NULL
         );
         CREATE INDEX IF NOT EXISTS a2a_tasks_by_caller ON a2a_tasks (caller, updated_ms);
         CREATE INDEX IF NOT EXISTS a2a_tasks_by_guest ON a2a_tasks (guest);
         CREATE TABLE IF NOT EXISTS a2a_messages (
             caller TEXT NOT NULL, id TEXT NOT NULL, task TEXT NOT NULL, PRIMARY KEY (caller, id)
         );
         CREATE INDEX IF NOT EXISTS a2a_messages_by_task ON a2a_messages (task);
         CREATE TRIGGER IF NOT EXISTS a2a_forget AFTER DELETE ON a2a_tasks
             BEGIN DELETE FROM a2a_messages WHERE task = OLD.id; END;",
    )
}

/// Stores a task together with the id of the message that made or continued it.
pub fn save_with_message(db: &Connection, caller: &Caller, message_id: &str, task: &Task) -> Result<()> {
    let transaction = db.unchecked_transaction()?;
    let new_task = params![task.id, caller.id, caller.level < Level::Act, task.context_id];
    db.execute("INSERT OR IGNORE INTO a2a_tasks VALUES (?, ?, ?, ?, '', 0, '')", new_task)?;
    save(db, task)?;
    db.execute("INSERT INTO a2a_messages VALUES (?, ?, ?)", params![caller.id, message_id, task.id])?;
    db.execute(
        "DELETE FROM a2a_tasks WHERE rowid IN (SELECT id FROM (
             SELECT rowid AS id, count(*) OVER latest AS tasks, sum(octet_length(task)) OVER latest AS bytes
             FROM a2a_tasks WHERE guest = 1 WINDOW latest AS (ORDER BY rowid DESC)
         ) WHERE tasks > ? OR bytes > ?)",
        [GUEST_TASKS, GUEST_BYTES],
    )?;
    transaction.commit()
}

pub fn save(db: &Connection, task: &Task) -> Result<()> {
    let updated = task.status.timestamp.map_or(0, |time| time.timestamp_millis());
    let row = params![state_name(&task.status.state), updated, json!(task).to_string(), task.id];
    db.execute("UPDATE a2a_tasks SET state = ?, updated_ms = ?, task = ? WHERE id = ?", row).map(drop)
}

/// The task of this id, unless it belongs to someone other than `owner`.
pub fn find(db: &Connection, id: &str, owner: Option<&str>) -> Result<Option<Task>> {
    let query = "SELECT task FROM a2a_tasks WHERE id = ?1 AND (?2 IS NULL OR caller = ?2)";
    db.query_row(query, params![id, owner], read).optional()
}

/// The task that this caller's message of this id went to.
pub fn find_by_message(db: &Connection, caller: &Caller, message_id: &str) -> Result<Option<Task>> {
    let query = "SELECT task FROM a2a_tasks WHERE id = (SELECT task FROM a2a_messages WHERE caller = ? AND id = ?)";
    db.query_row(query, params![caller.id, message_id], read).optional()
}

pub fn working(db: &Connection) -> Result<Vec<Task>> {
    let mut query = db.prepare("SELECT task FROM a2a_tasks WHERE state = ?")?;
    query.query_map([state_name(&TaskState::Working)], read)?.collect()
}

pub struct Page {
    /// Newest first.
    pub tasks: Vec<Task>,
    /// The time and the row of the last one, if more follow.
    pub next: Option<Cursor<2>>,
    /// How many match in all.
    pub total: i32,
}

pub fn page(
    db: &Connection,
    owner: Option<&str>,
    filter: &ListTasksRequest,
    Cursor([time, row]): Cursor<2>,
    size: i32,
) -> Result<Page> {
    const MATCHING: &str = "FROM a2a_tasks WHERE (:owner IS NULL OR caller = :owner)
        AND (:context IS NULL OR context = :context) AND (:state IS NULL OR state = :state) AND updated_ms >= :since";
    let matching = named_params! {
        ":owner": owner,
        ":context": filter.context_id.as_ref().filter(|id| !id.is_empty()),
        ":state": filter.status.as_ref().filter(|state| **state != TaskState::Unspecified).map(state_name),
        ":since": filter.status_timestamp_after.map_or(0, |time| time.timestamp_millis()),
    };
    let total = db.query_row(&format!("SELECT count(*) {MATCHING}"), matching, |row| row.get(0))?;
    let mut query = db.prepare(&format!(
        "SELECT task, updated_ms, rowid FROM a2a_tasks WHERE rowid IN (
             SELECT rowid {MATCHING} AND (updated_ms, rowid) < ({time}, {row})
             ORDER BY updated_ms DESC, rowid DESC LIMIT {size} + 1
         ) ORDER BY updated_ms DESC, rowid DESC"
    ))?;
    let placed = |row: &Row| Ok((read(row)?, Cursor([row.get(1)?, row.get(2)?])));
    let (rows, more) = take_page(query.query(matching)?, size.unsigned_abs().into(), PAGE_BYTES, placed)?;
    let next = rows.last().filter(|_| more).map(|(_, place)| *place);
    Ok(Page { tasks: rows.into_iter().map(|(task, _)| task).collect(), next, total })
}

fn state_name(state: &TaskState) -> String {
    foga_chain::standards::encoding::name_of(state)
}

fn read(row: &Row<'_>) -> Result<Task> {
    serde_json::from_str(row.get_ref(0)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Text, error.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Entrance, Visibility};

    #[test]
    fn guests_cannot_fill_the_store_or_push_out_a_partners_task() {
        let db = Connection::open_in_memory().unwrap();
        create_tables(&db).unwrap();
        let caller = |id: &str, level| Caller::new(id, Entrance::Http, level, Visibility::Caller);
        let (partner, guest) = (caller("partner", Level::Act), caller("guest", Level::Build));
        save_with_message(&db, &partner, "first", &new(&partner, "D", None)).unwrap();
        for message in 0..=GUEST_TASKS {
            save_with_message(&db, &guest, &message.to_string(), &new(&guest, "D", None)).unwrap();
        }
        assert!(find_by_message(&db, &partner, "first").unwrap().is_some());
        assert!(find_by_message(&db, &guest, "1").unwrap().is_some());
        assert!(find_by_message(&db, &guest, "0").unwrap().is_none());
        let messages: i64 = db.query_row("SELECT count(*) FROM a2a_messages", [], |row| row.get(0)).unwrap();
        assert_eq!(messages, GUEST_TASKS + 1);
    }

    #[test]
    fn large_tasks_come_in_short_pages_that_new_ones_do_not_shift_and_are_not_all_kept() {
        let db = Connection::open_in_memory().unwrap();
        create_tables(&db).unwrap();
        let guest = Caller { level: Level::Build, ..Caller::internal("guest") };
        let add = |bytes: usize| {
            let mut task = new(&guest, "D", None);
            append(&mut task, Message::new(Role::User, vec![Part::text("x".repeat(bytes))]));
            save_with_message(&db, &guest, &task.id, &task).unwrap();
            task.id
        };
        let list = |cursor| page(&db, None, &serde_json::from_value(json!({})).unwrap(), cursor, 100).unwrap();
        let ids = |page: &Page| page.tasks.iter().map(|task| task.id.clone()).collect::<Vec<_>>();

        let [first, second, third] = [0; 3].map(|_| add(PAGE_BYTES * 2 / 5));
        let front = list(Cursor::START);
        add(1);
        let back = list(front.next.unwrap());
        assert_eq!((ids(&front), ids(&back), back.next.is_none()), (vec![third, second], vec![first], true));

        (0..5).for_each(|_| drop(add(GUEST_BYTES as usize * 2 / 7)));
        assert_eq!(list(Cursor::START).total, 3);
    }
}
