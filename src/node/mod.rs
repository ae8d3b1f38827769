//! The cell.

pub mod entrances;
pub mod skills;
