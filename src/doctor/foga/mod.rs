//! Rules for FOGA's own evidence files.
