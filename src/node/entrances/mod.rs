//! The ways into the catalog: HTTP, MCP and A2A.
