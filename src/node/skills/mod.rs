//! The skills a cell can run.
