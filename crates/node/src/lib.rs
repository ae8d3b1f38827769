//! The cell, and the node that serves it. Start at [`Catalog::invoke`], which every entrance calls.
//!
//! A [`Cell`] is an open `config` with its keys, chain and `store`. The `capabilities` are what the `catalog` can do
//! with one. The `entrances`, the `watchers` and the `runner` are its callers. The `agent` works for a node from outside.

pub mod agent;
pub mod backup;
pub mod birth;
mod caller;
mod capabilities;
mod catalog;
mod cell;
pub mod config;
pub mod documents;
pub mod entrances;
mod error;
mod keys;
pub mod maintenance;
mod private;
pub mod quickstart;
pub mod runner;
pub mod skills;
pub mod store;
#[cfg(test)]
mod testing;
pub mod wallet;
pub mod watchers;

pub use foga_client::{Level, Mode, Role, Visibility};

pub use self::caller::{Caller, Entrance, Scope};
pub use self::catalog::{Action, Build, Catalog, DecisionId, Descriptor, Gate, JobId, Outcome};
pub use self::cell::{Cell, OfferedSkill, ether, rpc_url};
pub use self::error::NodeError;
pub use self::keys::Keys;
pub use self::private::keep_private;
