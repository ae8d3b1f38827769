//! `foga foga_evidence`.
