//! The interpreter, and the live driver it sends requests to.
