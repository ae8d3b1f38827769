//! ERC-8414: tenders, the hashlock verifier, and the task document that FOGA's tenders carry.

use alloy::primitives::{Address, B256};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::encoding::{content_hash, data_uri, from_data_uri, sha256, stringify};
use super::wire::{Addr, Hex32};

/// The token's key in a world.
pub const TOKEN: &str = "8414/TaskToken";
/// The hashlock verifier's key in a world.
pub const HASHLOCK: &str = "8414/HashlockVerifier";
pub const HASHLOCK_PROFILE: &str = "x-hashlock-v1";

/// The `status` of a submission that awaits its verdict.
pub const PENDING: u8 = 0;
/// The `status` of a submission that earned its reward.
pub const ACCEPTED: u8 = 1;

alloy::sol! {
    interface ITaskToken {
        struct TenderTerms {
            address asset;
            uint256 rewardPerCompletion;
            uint64 maxCompletions;
            uint64 submitBy;
            uint64 settleBy;
            uint64 epochLength;
            uint64 maxCompletionsPerEpoch;
            uint64 judgmentWindow;
        }
        struct Submission {
            address fulfiller;
            bytes32 resultHash;
            uint64 taskVersion;
            uint64 submittedAt;
            bool machineSettled;
            uint8 status;
        }

        event TaskUpdated(uint256 indexed tokenId, bytes32 tdHash, bytes32 taskHash, uint64 version);
        event TenderFunded(uint256 indexed tokenId, address indexed funder, uint256 amount, uint256 escrowBalance);
        event FulfillmentSubmitted(
            uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller,
            bytes32 resultHash, string resultURI, uint64 taskVersion
        );
        event FulfillmentAccepted(
            uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller, uint256 reward
        );
        event PayoutCredited(
            uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller, uint256 amount
        );
        event PayoutWithdrawn(uint256 indexed tokenId, address indexed account, uint256 amount);
        event EscrowReclaimed(uint256 indexed tokenId, address indexed funder, uint256 amount);

        function mintTask(
            address to, address updateAuthority, address acceptanceAuthority,
            bytes32 tdHash, bytes32 taskHash, string taskURI, TenderTerms terms
        ) external returns (uint256);
        function fundTask(uint256 tokenId, uint256 amount) external payable;
        function submitFulfillment(uint256 tokenId, bytes32 resultHash, string resultURI) external returns (uint256);
        function settleFulfillment(uint256 tokenId, uint256 submissionId, bytes proof) external;
        function withdrawCredit(uint256 tokenId, address account) external;
        function releaseExpired(uint256 tokenId, uint256 submissionId) external;
        function cancelTask(uint256 tokenId) external;
        function reclaimEscrow(uint256 tokenId) external;

        function nextId() external view returns (uint256);
        function taskOf(uint256 tokenId) external view returns (bytes32 tdHash, bytes32 taskHash, uint64 version);
        function taskURI(uint256 tokenId) external view returns (string);
        function tenderTermsOf(uint256 tokenId) external view returns (TenderTerms);
        function acceptanceAuthorityOf(uint256 tokenId) external view returns (address);
        function escrowBalanceOf(uint256 tokenId) external view returns (uint256);
        function completionsOf(uint256 tokenId) external view returns (uint64);
        function isTenderCancelled(uint256 tokenId) external view returns (bool);
        function submissionCountOf(uint256 tokenId) external view returns (uint256);
        function submissionOf(uint256 tokenId, uint256 submissionId) external view returns (Submission);
        function creditOf(uint256 tokenId, address account) external view returns (uint256);
    }

    interface IHashlockVerifier {
        function commitAnswer(address taskContract, uint256 tokenId, bytes32 answerHash) external;
        function key(address taskContract, uint256 tokenId) external pure returns (bytes32);
        function answerHashOf(bytes32 key) external view returns (bytes32);
    }
}

/// What a fulfiller submits under the hashlock. It binds the answer to one address, so a copy is worthless.
pub fn result_hash(answer: &[u8], fulfiller: Address) -> B256 {
    sha256([answer, fulfiller.as_slice()].concat())
}

/// What a tender asks for: one skill, run on one input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub schema: TaskSchema,
    pub skill: String,
    pub package_hash: Hex32,
    #[serde(default)]
    pub input: Value,
    pub acceptance: Acceptance,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deliverable: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum TaskSchema {
    #[serde(rename = "foga.task/1")]
    V1,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Acceptance {
    pub mode: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verifier: Option<Addr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer_hash: Option<Hex32>,
    #[serde(flatten)]
    pub extensions: Map<String, Value>,
}

impl Acceptance {
    pub fn hashlock(verifier: Address, answer_hash: Hex32) -> Self {
        Self {
            mode: "verifier".into(),
            profile: Some(HASHLOCK_PROFILE.into()),
            verifier: Some(Addr(verifier)),
            answer_hash: Some(answer_hash),
            extensions: Map::new(),
        }
    }
}

impl Task {
    pub fn from_uri(uri: &str) -> Option<Self> {
        serde_json::from_value(from_data_uri(uri)?).ok()
    }

    pub fn uri(&self) -> String {
        data_uri(&stringify(&json!(self)))
    }

    /// The `taskHash`. Peers hash the document in its written order, not in canonical form.
    pub fn hash(&self) -> B256 {
        sha256(stringify(&json!(self)))
    }

    /// The `tdHash`, which tasks for one skill share.
    pub fn definition_hash(&self) -> B256 {
        content_hash(&json!({ "td": self.schema, "skill": self.skill }))
    }
}

#[cfg(test)]
mod tests {
    use alloy::primitives::{address, b256};

    use super::*;

    #[test]
    fn a_task_hashes_as_it_does_for_foga() {
        let verifier = address!("0xCf7Ed3AccA5a467e9e704C703E8D87F634fB0Fc9");
        let task = Task {
            schema: TaskSchema::V1,
            skill: "foga-probe".into(),
            package_hash: Hex32(b256!("0x0114d2e2b06b6803de21f02c61662bc477af0849062400a77a7053aa48a930ed")),
            input: json!({ "concurrent": 2 }),
            acceptance: Acceptance::hashlock(verifier, Hex32(B256::repeat_byte(0x22))),
            deliverable: Some("the canonical answer; resultHash = sha256(answer || fulfiller)".into()),
        };
        assert_eq!(task.hash(), b256!("0x8a267c83125f8786af2733d79390435bae7aa4077847b1bfdbe483a465aa03d0"));
        assert_eq!(task.definition_hash(), b256!("0xf640981af8e5cbde73fcc27b848b3cd10f8be8bc72ff8513a91e6ece5b2185b6"));
        assert_eq!(Task::from_uri(&task.uri()), Some(task));
    }
}
