//! The conformance harness. Start at [`runner::run`], which makes evidence, and [`doctor::examine`], which re-checks it.
//!
//! Data flows one way: scenario → request → driver → observation → [`evidence`] → rows → [`report`]. The harness knows
//! a node only by its entrances; [`runner::OwnNode`] is what the binary tells it of ours.

pub mod check;
pub mod doctor;
pub mod evidence;
pub mod report;
pub mod runner;
