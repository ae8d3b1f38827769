//! The FOGA agent node inside a declarative conformance harness.
//!
//! The product is the `foga` binary; the library exposes only its entry point. A module imports only from those
//! declared after it here, and data flows one way: scenario → request → driver → observation → evidence → rows → report.

mod cli;

mod report;

mod doctor;

mod runner;

mod evidence;

mod scenario;

mod client;

mod node;

mod zk;

mod world;

mod kernel;

mod standards;

mod chain;

mod builtin;
mod files;
mod unix;
mod web;

#[cfg(test)]
mod stored;

pub use cli::main;
