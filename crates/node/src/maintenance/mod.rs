//! For whoever runs a cell: whether it is ready, what needs attention, how it has done, and what to do next.
//! Nothing here sends a transaction.

pub mod advice;
pub mod digest;
pub mod fitness;
pub mod inbox;
pub mod metrics;
pub mod preflight;
#[cfg(test)]
mod tests;
pub mod triage;
