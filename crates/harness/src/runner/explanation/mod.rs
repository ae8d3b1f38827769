//! What a run can add to its verdicts for the author of the contracts: traces, and which lines were reached.
//!
//! Both come from executing the steps again on the embedded chain. Neither is evidence.

mod console;
mod coverage;
mod maps;
mod trace;

use std::collections::HashMap;

use alloy::primitives::{Address, B256};
use foga_chain::world::contract_name;
use foga_chain::{Call, CallTree, Execution, Tracer};
use foga_scenario::abi::Abis;
use indexmap::IndexMap;

use super::live::Live;
use super::traces;
use crate::evidence::{Exchange, Observation, Request, Row, Verdict};
pub use coverage::Coverage;
pub(super) use maps::Maps;

/// More failures than this in one suite are not worth a trace each.
const MOST_FAILURES: usize = 200;

#[derive(Clone, Copy, Default)]
pub struct Explaining {
    /// Rows that pass get a trace too.
    pub every_row: bool,
    pub coverage: bool,
}

pub(super) struct Explainer<'a> {
    pub live: &'a Live,
    pub abis: &'a Abis,
    pub maps: &'a Maps,
    pub steps: &'a IndexMap<String, Exchange>,
}

impl Explainer<'_> {
    pub fn add_traces(&self, rows: &mut [Row]) {
        let (tracer, names) = (Tracer::new(self.live.chain.clone()), self.names());
        let (failed, others): (Vec<_>, Vec<_>) = rows.iter_mut().partition(|row| row.verdict == Verdict::Fail);
        let others = others.into_iter().filter(|_| self.live.options.explaining.every_row);
        for row in failed.into_iter().take(MOST_FAILURES).chain(others) {
            if let Some(tree) = self.steps.get(&row.id).and_then(|exchange| call_tree(&tracer, exchange)) {
                (row.trace, row.cause) = trace::Writer::new(self.abis, self.maps, &names).write(&tree);
            }
        }
    }

    /// Of every transaction up to block `head`, the world's own too, and of every step that sent none.
    pub fn coverage(&self, head: u64) -> Coverage {
        let tracer = Tracer::new(self.live.chain.clone());
        let mined = (self.live.chain.first_block() + 1..=head)
            .filter_map(|block| tracer.call_tree(&Call::default(), Execution::Mined(block, B256::ZERO)));
        let unsent = self.steps.values().filter(|exchange| !matches!(exchange.observation, Observation::Mined { .. }));
        Coverage::of(self.maps, mined.chain(unsent.filter_map(|exchange| call_tree(&tracer, exchange))))
    }

    /// The contract at each address that the world or a step has named.
    fn names(&self) -> HashMap<Address, &str> {
        let in_world = self.live.world.contracts.iter().map(|(key, entry)| (entry.address, contract_name(key)));
        let deployed = self.steps.values().filter_map(|exchange| match (&exchange.request, &exchange.observation) {
            (Request::Deploy { contract, .. }, Observation::Mined { receipt, .. }) => {
                Some((receipt.created?, &**contract))
            }
            _ => None,
        });
        in_world.chain(deployed).collect()
    }
}

fn call_tree(tracer: &Tracer, Exchange { request, observation, .. }: &Exchange) -> Option<CallTree> {
    tracer.call_tree(traces::calls(request).first()?, traces::execution(request, observation)?.0)
}
