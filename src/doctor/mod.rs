//! Evidence in, rows out.

pub mod foga;
pub mod layers;
