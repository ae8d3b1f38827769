//! Calling any node over HTTP, MCP or A2A.
