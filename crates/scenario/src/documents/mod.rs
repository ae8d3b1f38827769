//! What is published off the chain. `reading` turns bytes into a value, a [`Schema`] says whether that has the right
//! shape, and `kinds` knows the built-in kinds of document, whose other rules are fragments.

mod kinds;
mod reading;
mod schema;
mod uri;

pub use kinds::{FRAGMENTS, kinds, recognise};
pub use reading::{MAX_BYTES, Syntax, Unread};
pub use schema::Schema;
pub use uri::{from_data_uri, gunzip};
