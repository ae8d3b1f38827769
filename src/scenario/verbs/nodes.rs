//! The verbs that reach a node, and the means that they may need.

use super::{Means, Verb};

pub const VERBS: &[Verb] = &[
    Verb {
        name: "node",
        summary: "Configures, starts, stops, kills or restarts a node.",
        options: &[
            "at", "cell", "like", "config", "callers", "public", "files", "command", "args", "keys", "after", "as",
        ],
        yields: &["url", "callers", "config", "trap", "trapped", "exit", "stderr", "leaked", "clock"],
    },
    Verb {
        name: "foga",
        summary: "Runs a command of this binary in the run's scratch folder.",
        options: &["at", "keys", "env", "files", "stdin", "inspect", "keep", "chain", "as"],
        yields: &["exit", "stdout", "lines", "stderr", "result", "files", "leaked"],
    },
    Verb {
        name: "invoke",
        summary: "Calls a capability through one of a node's entrances.",
        options: &["at", "input", "mode", "via", "as", "detach"],
        yields: &["ok", "result", "gate", "reason", "decisionId", "jobId", "operations"],
    },
    Verb {
        name: "http",
        summary: "Sends a raw request to a node.",
        options: &["at", "as"],
        yields: &["status", "headers", "size", "body"],
    },
    Verb {
        name: "export",
        summary: "Writes the run in one of FOGA's formats, beside the evidence.",
        options: &["with"],
        yields: &["result"],
    },
];

pub static MEANS: &[Means] = &[
    Means { name: "own-node", missing: "needs a node that the run starts itself, so no --node" },
    Means { name: "key", missing: "needs an API key that may act: --caller agent=FILE" },
    Means { name: "second-key", missing: "needs a second API key: --caller other=FILE" },
    Means { name: "operator-key", missing: "needs an operator's API key: --caller operator=FILE" },
];
