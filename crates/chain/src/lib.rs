//! Chains, and what lives on them. Start at [`Chain`], a connection to the embedded chain, anvil or an endpoint.
//!
//! [`kernel`] sends each keyed transaction exactly once, [`standards`] binds the contracts, and [`world`] deploys
//! them. As the lowest crate it also holds what the others need of the machine: [`files`], [`json`], [`key_file`],
//! [`unix`], [`web`], [`builtin`] and [`known`].

pub mod builtin;
mod chain;
pub mod files;
pub mod json;
pub mod kernel;
pub mod key_file;
pub mod known;
pub mod standards;
pub mod unix;
pub mod web;
pub mod world;

pub use chain::{
    Block, Call, Chain, ChainError, DEV_CHAIN_ID, DEV_KEYS, DEV_PHRASE, Execution, Fees, Log, LogQuery, Pace, Receipt,
    RecordedBlock, Recording, Refusal, Refuser, Revert, TX_GAS_CAP, Trace, Tracer, Transaction,
};
pub use chain::{CallTree, Excerpt, Fork, ForkPoint, Part, Preimages, Sandbox, Sent, Stretch, Views};
