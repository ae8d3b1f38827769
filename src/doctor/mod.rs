//! Evidence in, rows out.

pub mod foga;
