//! The safety specification that a cell adopts at birth unless its configuration names another, and its binding's
//! parameters.

use foga_chain::standards::account::ICellAccount::Clause;
use foga_chain::standards::encoding::{account_ref, content_hash, from_data_uri, shorten};
use foga_chain::standards::erc8468::ISpecificationRegistry;
use foga_chain::standards::wire::Hex32;
use serde_json::{Value, json};

use crate::config::Identity;
use crate::{Cell, NodeError};

/// The name under which an owner publishes it. FOGA's text is another, so this is not FOGA's name.
pub const NAME: &str = "foga-rs-cell-v2";
/// The name of the wording that cells of 0.1.0 were born under, and stay under.
pub const EARLIER_NAME: &str = "foga-rs-cell-v1";

/// The profile of every constraint, under which a binding has its parameters.
const PROFILE: &str = "x:foga:cell@1";
/// Each channel with its location, its coverage and what it does.
const CHANNELS: [(&str, &str, &str, &str); 2] = [
    ("account", "account", "full", "The account checks the binding before each call of the operator's."),
    ("registry", "contract", "partial", "The binding registry keeps a guardian's stop out of the cell's hands."),
];

/// The document. Its hash is on chains that we do not control: a new wording needs a new [`NAME`].
pub fn document() -> Value {
    let constraint = |id, statement, channels: &[&str]| {
        json!({
            "id": id,
            "profile": PROFILE,
            "family": "governance-accountability",
            "statement": statement,
            "scope": "action",
            "enforcedBy": channels,
        })
    };
    let channels = CHANNELS.map(|(id, location, coverage, description)| {
        json!({ "id": id, "description": description, "location": location, "coverage": coverage })
    });
    json!({
        "asf": "1.0",
        "kind": "safety-specification",
        "name": "FOGA Cell Safety Specification",
        "version": 1,
        "summary": "What a cell promises to those who deal with it, and to the guardian who can stop it.",
        "protects": [{
            "domain": "assets-economic",
            "roles": ["principal", "counterparty"],
            "description": "The owner's funds, and whoever relies on the cell's commitments.",
        }],
        "applicability": { "subjects": ["a cell that acts through an account of its own"] },
        "constraints": [
            constraint("aid-active", "The cell takes on a commitment only while its ERC-8434 anchor is ACTIVE.", &["account"]),
            constraint(
                "honor-stop",
                "A suspended cell takes on no commitment. Under a full stop it makes no call at all.",
                &["account", "registry"],
            ),
            constraint(
                "derisk-open",
                "A suspension that permits de-risking leaves open the calls that the owner has listed for it: \
                 collecting what was earned, taking a refund and leaving a swarm.",
                &["account"],
            ),
            constraint(
                "attribution",
                "The cell answers for the calls of its account, not for those of its operator's key.",
                &["account"],
            ),
        ],
        "authority": {
            "whoMayAdopt": ["the cell's account, at its owner's word"],
            "whoMayEnforce": ["the account", "the guardian"],
            "authorityBasis": ["ownership of the account"],
        },
        "evidence": [{ "id": "calls", "kind": "runtime-log", "source": "the account's Executed events" }],
        "enforcement": { "channels": channels },
        "failureHandling": { "unknown": "refuse", "denied": "refuse", "dependencyFailure": "refuse" },
        "remedies": {
            "suspensionModes": ["no-new-risk", "derisk-only", "full-stop"],
            "recovery": "The guardian lifts a suspension, and the owner can sweep the account's funds.",
        },
        "profiles": { "required": [], "optional": [PROFILE] },
    })
}

/// The parameters document of a binding that meets `clause`, with what is `particular` to the cell.
pub fn parameters(chain_id: u64, clause: &Clause, identity: &Identity, particular: Value) -> Value {
    let reference = |address| account_ref(chain_id, address);
    let own = reference(clause.adopter);
    let mechanisms = CHANNELS.map(
        |(channel, location, coverage, _)| json!({ "channel": channel, "location": location, "coverage": coverage }),
    );
    let mut parameters = json!({
        "asf": "1.0",
        "kind": "safety-binding",
        "adopter": { "ref": own, "role": "the cell itself" },
        "subject": { "ref": own, "key": clause.subjectKey, "kind": "account" },
        "scope": { "object": { "ref": own }, "key": clause.scopeKey },
        "specification": {
            "registry": reference(clause.specRegistry),
            "specId": clause.specId,
            "version": identity.safety.version,
            "contentHash": identity.safety.content_hash,
        },
        "parameters": {},
        "authorityBasis": [{ "kind": "ownership", "ref": reference(identity.owner.0) }],
        "mechanisms": mechanisms,
        "interveners": [{ "ref": reference(identity.guardian.0), "rights": ["suspend", "resume"], "role": "guardian" }],
    });
    // Parameters may go only under a profile that the specification lists, and another than ours may not list it.
    let is_ours = identity.safety.content_hash == Some(Hex32(content_hash(&document())));
    parameters[if is_ours { "parameters" } else { "metadata" }] = json!({ PROFILE: particular });
    parameters
}

/// The document that the cell's binding adopts: ours, or another that its registry holds as a data URI.
pub async fn adopted(cell: &Cell) -> Result<Value, NodeError> {
    let Some(id) = cell.config().identity.binding_id else { return Ok(document()) };
    let binding = cell.binding(id.0).await?.map(|(_, binding)| binding);
    let Some(binding) = binding.filter(|binding| binding.contentHash != content_hash(&document())) else {
        return Ok(document());
    };
    let call = ISpecificationRegistry::versionOfCall { specId: binding.specId, version: binding.version };
    let locator = cell.view(binding.specRegistry, call).await?.locator;
    from_data_uri(&locator).filter(|found| content_hash(found) == binding.contentHash).ok_or_else(|| {
        NodeError::Invalid(format!("the adopted specification is not on chain, but at {:?}", shorten(&locator, 200)))
    })
}
