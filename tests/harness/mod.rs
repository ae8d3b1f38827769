//! `foga harness`.
