//! Rows as a table, JSON, JUnit, Markdown or HTML.
