//! `foga cell`.
