//! Keyed, exactly-once transactions.
