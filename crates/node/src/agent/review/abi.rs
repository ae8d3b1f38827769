//! What only a judge calls: ERC-8414's rulings, and the part of ERC-8436 that decides a submission.

/// The registry's key in a world.
pub const REGISTRY: &str = "8436/ACDFRegistry";

// `Issue.state`
pub const DECIDING: u8 = 2;
pub const PROVISIONAL: u8 = 3;
pub const FINAL: u8 = 4;
// `Issue.outcomeType`
pub const DECIDED: u8 = 1;
// `Body.acceptance`
pub const ON_CHAIN_TALLY: u8 = 0;
pub const SIGNED_BALLOTS: u8 = 1;
// `Node.op`
pub const VETO: u8 = 4;
// The status of a body or a node.
pub const UNDECIDED: u8 = 0;
pub const YES: u8 = 1;
pub const NO: u8 = 2;

alloy::sol! {
    interface IJudged {
        function acceptFulfillment(uint256 tokenId, uint256 submissionId) external;
        function rejectFulfillment(uint256 tokenId, uint256 submissionId) external;
    }

    interface IAdapter {
        function policyId() external view returns (bytes32);
        function issueOf(bytes32 caseKey) external view returns (bytes32);
        function open(uint256 tokenId, uint256 submissionId) external returns (bytes32);
        function execute(bytes32 issueId) external;
    }

    interface IPolicies {
        struct Body {
            uint8 kind;
            uint8 acceptance;
            address[] members;
            uint32 k;
            uint64 window;
        }
        struct Node {
            uint8 op;
            uint32 body;
            uint32 k;
            uint32 target;
            uint32 vetoBody;
            uint8 silence;
            uint32[] children;
        }

        function bodyCount(bytes32 policyId) external view returns (uint256);
        function bodyOf(bytes32 policyId, uint32 body) external view returns (Body);
        function nodeCount(bytes32 policyId) external view returns (uint256);
        function nodeOf(bytes32 policyId, uint32 node) external view returns (Node);
    }

    interface IDecisions {
        struct Subject {
            uint256 chainId;
            address target;
            uint256 id;
            bytes32 dataHash;
        }
        struct Issue {
            bytes32 policyId;
            uint8 mode;
            uint8 effectClass;
            uint8 state;
            address filer;
            address consumer;
            bytes32 acceptanceId;
            Subject subject;
            bytes32 question;
            bytes32 effectYes;
            bytes32 effectNo;
            bytes32 disposition;
            bytes32 obligationId;
            bytes32 obligationKey;
            // Five times, from `filedAt` to `finalAt`. They encode alike, and alloy takes no more than 24 members.
            uint64[5] times;
            uint32 roundCount;
            uint8 outcomeType;
            bool outcomeYes;
            uint8 reason;
            uint32 sourceRound;
            uint64 decidedAt;
        }

        function policies() external view returns (address);
        function getIssue(bytes32 issueId) external view returns (Issue);
        function bodyStatus(bytes32 issueId, uint32 round, uint32 body)
            external view returns (uint8 status, uint8 reason, uint64 at);
        function hasVoted(bytes32 issueId, uint32 round, uint32 body, address voter) external view returns (bool);

        function castBallot(bytes32 issueId, uint32 round, uint32 body, bool approve) external;
        function submitSignedBallots(bytes32 issueId, uint32 body, address[] voters, bool[] approves, bytes[] signatures)
            external;
        function submitBodyResult(bytes32 issueId, uint32 round, uint32 body, uint8 status) external;
        function settleRound(bytes32 issueId) external;
        function finalize(bytes32 issueId) external;
    }

    struct Ballot {
        bytes32 issueId;
        uint32 round;
        uint32 body;
        address voter;
        bool approve;
    }
}
