//! Circuits and proving.
