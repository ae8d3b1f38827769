//! The vocabulary: verbs with their options, modifiers and means. The parser and the JSON Schema both read it.

mod means;
pub mod node_means;
pub mod tools;
mod verb;

pub use means::{DEV_CHAIN, Means, REFERENCE, ZK};
pub(crate) use verb::Verb;

pub(crate) fn all() -> impl Iterator<Item = &'static Verb> + Clone {
    VERBS.iter().chain(tools::definitions().iter().map(|definition| &definition.verb))
}

pub fn means() -> impl Iterator<Item = &'static Means> + Clone {
    [&DEV_CHAIN, &ZK, &REFERENCE].into_iter().chain(node_means::MEANS)
}

pub(crate) const MODIFIERS: &[(&str, &str)] = &[
    ("name", "The row's text."),
    ("id", "Binds what the step yields to this name."),
    ("proves", "Requirement ids; they give the row its standard."),
    ("expect", "Expressions that must be true."),
    ("returns", "The expected result; a mapping compares the keys it names."),
    ("emits", "Event name to the arguments that one such event must have."),
    ("reverts", "The expected reason string or custom error."),
    ("may_revert", "A revert is no failure: the step yields success and refusal."),
    ("refused_by", "Which of a cell's account and the target has to refuse."),
    ("each", "Repeats the step over a list or a mapping, binding item and key."),
    ("when", "If false, the step is skipped and its row is NotApplicable."),
    ("skip", "Null, or the text of why the step is skipped and its row NotTested."),
    ("unknown", "Null, or the text of why the step can tell nothing and its row is Unknown."),
    ("requires", "Means without which the row is NotTested."),
    ("until", "Repeats the step until this holds."),
    ("timeout", "How long until may take."),
    ("pin", "An expression whose value goes into golden."),
];

const VERBS: &[Verb] = &[
    Verb {
        name: "send",
        summary: "A transaction: Contract.function, or to, value and data.",
        options: &["at", "from", "by", "value", "args", "gas", "to", "data"],
        yields: &["events", "event", "tx", "block", "time", "fee", "gas", "nonce"],
    },
    Verb {
        name: "deploy",
        summary: "Deploys a contract of the bundle.",
        options: &["from", "value", "args", "gas"],
        yields: &["events", "event", "tx", "block", "time", "fee", "gas", "nonce", "address"],
    },
    Verb {
        name: "call",
        summary: "Calls Contract.function without sending anything.",
        options: &["at", "from", "by", "value", "args", "block", "to", "data"],
        yields: &["result", "block", "time"],
    },
    Verb {
        name: "balance",
        summary: "An address's balance.",
        options: &["block"],
        yields: &["result", "block", "time"],
    },
    Verb {
        name: "logs",
        summary: "The past events of Contract.Event.",
        options: &["at", "since", "where"],
        yields: &["result", "block", "time"],
    },
    Verb {
        name: "read",
        summary: "Reads a block, nonce, code, receipt, transactions or the clock.",
        options: &["of", "block", "since"],
        yields: &["result", "block", "time"],
    },
    Verb {
        name: "interface",
        summary: "Looks for each function and event of an interface in the ABI of the role in `of`.",
        options: &["of"],
        yields: &[],
    },
    Verb {
        name: "fits",
        summary: "Holds the value in `of`, or the bytes in `json` or `cbor`, to a JSON Schema of schemas/.",
        options: &["of", "json", "cbor"],
        yields: &["result"],
    },
    Verb { name: "wait", summary: "Waits for a duration, or until a time.", options: &[], yields: &["block", "time"] },
    Verb {
        name: "random",
        summary: "A new role, a nonce or a shuffle, from the run's seed.",
        options: &[],
        yields: &["result", "role", "address"],
    },
    Verb {
        name: "sign",
        summary: "Signs EIP-712 typed data, or a hash.",
        options: &["as"],
        yields: &["signature", "digest", "r", "s", "v"],
    },
    Verb { name: "let", summary: "Binds names, in order.", options: &[], yields: &[] },
    Verb { name: "use", summary: "Runs a fragment.", options: &["with"], yields: &[] },
    Verb { name: "steps", summary: "Groups steps.", options: &[], yields: &[] },
    Verb { name: "parallel", summary: "Runs steps side by side.", options: &[], yields: &["results"] },
];
