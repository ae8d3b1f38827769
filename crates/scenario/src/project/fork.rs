//! The keys `fork` and `fork-block` of a project file.

use crate::source::{Problem, Problems};
use crate::yaml::Node;

pub(super) const KEYS: [&str; 2] = ["fork", "fork-block"];

#[derive(Default)]
pub struct Forked {
    /// As `--fork` takes it, but with variables as `${NAME}`. It may hold a secret.
    pub endpoint: Option<String>,
    pub block: Option<u64>,
}

impl Forked {
    pub(super) fn parse(file: &Node, problems: &mut Problems) -> Self {
        let [endpoint, block] = KEYS.map(|key| file.get(key));
        Self {
            endpoint: endpoint.and_then(|node| problems.keep(node.text())).map(str::to_owned),
            block: block.and_then(|node| problems.keep(number(node))),
        }
    }
}

fn number(node: &Node) -> Result<u64, Problem> {
    foga_chain::Fork::block_number(node.text()?).map_err(|why| node.place.problem(why))
}
