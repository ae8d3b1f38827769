//! How typed values are kept in columns.

use std::borrow::Cow;
use std::time::Duration;

use foga_chain::standards::encoding::name_of;
use jiff::Timestamp;
use rusqlite::Row;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// A moment of wall clock, in milliseconds. It is written as `2026-11-02T06:09:48.385Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

impl Time {
    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }

    /// The moment of a block's time.
    pub fn from_seconds(seconds: u64) -> Self {
        Self(i64::try_from(seconds.saturating_mul(1000)).unwrap_or(i64::MAX))
    }

    pub fn ago(span: Duration) -> Self {
        Self(Self::now().0.saturating_sub(i64::try_from(span.as_millis()).unwrap_or(i64::MAX)).max(0))
    }
}

impl From<Time> for Timestamp {
    fn from(time: Time) -> Self {
        Self::from_millisecond(time.0).unwrap_or(Self::MAX)
    }
}

impl std::fmt::Display for Time {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:.3}", Timestamp::from(*self))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for Time {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "date-time" })
    }
}

/// A value that serialises as a string, kept as that string.
pub struct AsText<T>(pub T);

/// A value kept as JSON.
pub struct AsJson<T>(pub T);

impl<T: Serialize> ToSql for AsText<T> {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        name_of(&self.0).into_sql(slot)
    }
}

impl<T: Serialize> ToSql for AsJson<T> {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        json!(self.0).to_string().into_sql(slot)
    }
}

// NULL reads as JSON's null, so that an `Option` reads a nullable column.
impl<T: DeserializeOwned> FromSql for AsText<T> {
    fn column_result(column: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_value(Value::from(column.as_str_or_null()?)).map(Self).map_err(FromSqlError::other)
    }
}

impl<T: DeserializeOwned> FromSql for AsJson<T> {
    fn column_result(column: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(column.as_str_or_null()?.unwrap_or("null")).map(Self).map_err(FromSqlError::other)
    }
}

pub trait Columns {
    fn text<T: DeserializeOwned>(&self, name: &str) -> rusqlite::Result<T>;
    fn json<T: DeserializeOwned>(&self, name: &str) -> rusqlite::Result<T>;
}

impl Columns for Row<'_> {
    fn text<T: DeserializeOwned>(&self, name: &str) -> rusqlite::Result<T> {
        self.get(name).map(|AsText(value)| value)
    }

    fn json<T: DeserializeOwned>(&self, name: &str) -> rusqlite::Result<T> {
        self.get(name).map(|AsJson(value)| value)
    }
}
