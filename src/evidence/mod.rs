//! What was asked and answered, the rows computed from it, and the file formats.

pub mod foga;
mod row;

pub use row::{Basis, Row, Verdict};
