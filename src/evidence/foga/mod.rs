//! FOGA's own evidence formats.
