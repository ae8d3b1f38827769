//! Long runs on anvil. They need a release build, so they are ignored here and `ci/check rehearsals` runs them.

mod fork;
mod kills;
mod living;
mod public_chain;
mod soak;

use serde_json::Value;

fn verdicts(report: &Value) -> Vec<String> {
    report["rows"].as_array().unwrap().iter().map(|row| format!("{} {}", row["verdict"], row["id"])).collect()
}
