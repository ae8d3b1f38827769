-- From version 1 of the node's tables to version 2.

CREATE TABLE node_inbox (
    id INTEGER PRIMARY KEY,
    matter TEXT NOT NULL,
    kind TEXT NOT NULL,
    urgency TEXT NOT NULL,
    what TEXT NOT NULL,
    remedy TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    sent_at INTEGER,
    seen_at INTEGER,
    resolved_at INTEGER
) STRICT;
CREATE UNIQUE INDEX node_inbox_open ON node_inbox (matter) WHERE resolved_at IS NULL;
CREATE INDEX node_inbox_unsent ON node_inbox (id) WHERE sent_at IS NULL;
CREATE INDEX node_inbox_unseen ON node_inbox (id) WHERE seen_at IS NULL;
