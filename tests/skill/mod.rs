//! `foga skill`.
