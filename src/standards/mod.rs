//! Typed bindings and off-chain encodings, a file a standard.

pub mod package;
