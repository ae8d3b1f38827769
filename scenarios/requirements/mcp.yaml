standard: mcp
title: The MCP entrance
suite: entrances
outside_suite: replica
requirements:
  - id: mcp.era.modern
    text: A client of revision 2026-07-28 needs no handshake.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.era.legacy
    text: A client of 2025 gets its handshake and the same tools, and no session is kept.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.tools.public
    text: The public is offered exactly its 13 tools.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.tools.counts
    text: Of FOGA's tools, a key is offered 38, standard input without a key 35, and the operator 45.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.tools.no-admin
    text: No admin capability is a tool, and an act that sends nothing has no build.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.tools.annotations
    text: Each tool's hints say whether it reads, commits the cell, can be repeated and reaches the chain.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.tools.hidden
    text: Calling a tool that is not offered is a protocol error, and sends nothing.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.read
    text: A read's output comes as structured content, and as the same JSON in text.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.nullable
    text: An output that may be null comes under `result`.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.precheck
    text: A tender that the cell may not take is an ordinary result, not an error.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.act
    text: An act gives its decision, job, operations and output; a build gives its calls.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.refusal
    text: A refused act is a tool error that names its gate. Any structured content also has its decision.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.result.schema
    text: A refusal's structured content fits its tool's output schema.
    of: node
    level: reference
    source: this implementation
  - id: mcp.result.bad-input
    text: Arguments that break the schema are a tool error.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.resources
    text: The six resources are listed, and each can be read.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.prompts
    text: The three prompts are listed, and `take-tender` uses its argument.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
  - id: mcp.stdio.clean
    text: Standard output carries protocol messages only, and no key is printed.
    of: node
    level: must
    source: FOGA 0.6.0, MCP entrance
