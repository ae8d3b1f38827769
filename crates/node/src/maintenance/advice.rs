//! What the operator of a cell might do next. Advice is never a gate, and needs no chain.

use foga_chain::world::World;
use serde::Serialize;

use crate::config::{Config, Policy};

const SHARED_ENDPOINTS: [&str; 8] = [
    "publicnode.com",
    "rpc.sepolia.org",
    "1rpc.io",
    "drpc.org",
    "ankr.com/eth_sepolia",
    "public.blastapi.io",
    "gateway.tenderly.co",
    "rpc.ankr.com/eth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    Recommended,
    Optional,
}

#[derive(Debug, Serialize)]
pub struct Advice {
    pub id: &'static str,
    pub level: Weight,
    pub title: &'static str,
    pub why: &'static str,
    pub how: &'static str,
}

/// The advice that applies, recommended first.
pub fn for_cell(config: &Config, world: &World, rpc: Option<&str>) -> Vec<Advice> {
    use Weight::{Optional, Recommended};

    let (identity, public) = (&config.identity, !world.is_local());
    let one_key = identity.owner == identity.operator && identity.owner == identity.guardian;
    let reachable = config.runtime.http.public_url.is_some();
    let shared_rpc = rpc.is_some_and(|rpc| SHARED_ENDPOINTS.iter().any(|name| rpc.contains(name)));
    let limits = |Policy { budget, tenders }: &Policy| {
        [budget.daily_value_wei, budget.per_operation_value_wei, budget.daily_gas_wei, tenders.min_reward_wei]
    };
    let when_public = if public { Recommended } else { Optional };

    let candidates = [
        one_key.then_some(Advice {
            id: "separate-roles",
            level: Recommended,
            title: "Give the owner, the operator and the guardian a key each",
            why: "With one key, whoever breaks into the node owns the cell and can lift its suspension.",
            how: "Run `foga wallet new --cell` and make the next cell from it, or hand the node a key of its own \
                  with `foga cell operator_rotate`.",
        }),
        (!one_key).then_some(Advice {
            id: "owner-offline",
            level: Recommended,
            title: "Keep the owner's key off the node's machine",
            why: "The owner can empty the account, and a running node never needs that key.",
            how: "Move the owner's and the guardian's key files away, and start with FOGA_OPERATOR_KEY_FILE alone.",
        }),
        (limits(&config.policy) == limits(&Policy::default())).then_some(Advice {
            id: "tune-policy",
            level: Recommended,
            title: "Set the budget and the reward floor yourself",
            why: "The defaults know nothing of this chain's fees or of what your work is worth.",
            how: "Edit policy.budget and policy.tenders.minRewardWei, then restart the node.",
        }),
        identity.standing.is_none().then_some(Advice {
            id: "standing",
            level: when_public,
            title: "Get standing from an issuer",
            why: "Others may ask for an ERC-8419 level before they deal with the cell.",
            how: "Have an issuer attest the account, and name the scheme and the issuer in identity.standing.",
        }),
        (!reachable).then_some(Advice {
            id: "public-face",
            level: when_public,
            title: "Give the node a public URL",
            why: "Without one, the cell's documents name no endpoint at which to reach it.",
            how: "Put the node behind a TLS proxy, set runtime.http.publicUrl, and run `foga cell docs publish`.",
        }),
        public.then_some(Advice {
            id: "supervise",
            level: Recommended,
            title: "Run the node under a supervisor",
            why: "A stopped node sends no heartbeat and settles nothing, so rewards can lapse.",
            how: "Run `foga node serve` as a service that restarts on failure.",
        }),
        public.then_some(Advice {
            id: "backup",
            level: Recommended,
            title: "Back up the configuration, the store and the keys",
            why: "The store is the only record of what was sent, and holds the answers that are still to be settled.",
            how: "Run `foga cell backup --out FILE` on a schedule, and keep the keys apart from it.",
        }),
        (public && shared_rpc).then_some(Advice {
            id: "dedicated-rpc",
            level: Recommended,
            title: "Use an RPC endpoint of your own",
            why: "Shared endpoints throttle callers, lag behind the chain and drop old state.",
            how: "Set FOGA_RPC_URL to a dedicated endpoint, and remove rpc from the configuration.",
        }),
        config.access.keys.is_empty().then_some(Advice {
            id: "partner-keys",
            level: Optional,
            title: "Issue an API key to each partner",
            why: "Callers without a grant can read and try, but cannot have the cell act.",
            how: "Run `foga node key new --id NAME`.",
        }),
        (public && reachable).then_some(Advice {
            id: "list-registry",
            level: Optional,
            title: "List the node in the MCP registry",
            why: "MCP clients look for servers there.",
            how: "Submit the server.json that `foga cell docs build` writes.",
        }),
        Some(Advice {
            id: "onchain-discovery",
            level: Optional,
            title: "Commit the cell's documents on chain",
            why: "Others can then check the skills and endpoints that the cell claims. It costs gas.",
            how: "Run `foga cell docs publish` after each change.",
        }),
    ];
    let mut advice: Vec<_> = candidates.into_iter().flatten().collect();
    advice.sort_by_key(|advice| advice.level);
    advice
}
