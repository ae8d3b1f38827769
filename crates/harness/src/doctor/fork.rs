//! What a replay leaves open about a fork: whether its block is the chain's, and any value that has no proof.

use foga_chain::world::Roles;
use foga_chain::{Chain, Excerpt, Preimages};

use crate::evidence::{Basis, SuiteRecord, Verdict};

pub const CHECK: &str = "the forked block is its chain's";

/// The verdict of [`CHECK`] with its detail, and the basis that a replay of the fork then has.
pub async fn confirm(fork: &Excerpt, preimages: &Preimages, rpc: Option<&Chain>) -> (Verdict, String, Basis) {
    let (verdict, detail) = match rpc {
        None => (Verdict::NotTested, format!("--rpc confirms that there is {}", fork.block)),
        Some(chain) if chain.id() != fork.block.chain_id => {
            (Verdict::Unknown, format!("--rpc serves chain {}, and the fork is of {}", chain.id(), fork.block.chain_id))
        }
        Some(chain) => match fork.contradiction(preimages, chain).await {
            Ok(None) => (Verdict::Pass, format!("--rpc serves {}", fork.block)),
            Ok(Some(how)) => (Verdict::Fail, format!("--rpc says otherwise: {how}")),
            Err(why) => (Verdict::Unknown, why.to_string()),
        },
    };
    let basis = match verdict {
        _ if fork.proved => Basis::Replayed,
        Verdict::Pass => Basis::Chain,
        _ => Basis::Reported,
    };
    (verdict, detail, basis)
}

/// Whether a role is not one that the fork made. Such a key could have rights there that nobody else has.
pub fn has_other_keys(record: &SuiteRecord) -> bool {
    let Some(block) = record.fork() else { return false };
    let fresh = Roles::funded(Some(block));
    !fresh.iter().map(|(role, key)| (role, key.address())).eq(record
        .setting
        .roles
        .iter()
        .map(|(role, at)| (&**role, *at)))
}
