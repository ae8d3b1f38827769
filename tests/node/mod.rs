//! `foga node`.
