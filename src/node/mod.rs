//! The cell.

pub mod entrances;
pub mod skills;
pub mod wallet;
