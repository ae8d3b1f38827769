//! `foga world`.
