// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title The vocabulary of ERC-8436
/// @dev An interface, so that inheriting it brings the names into scope without clashing with another standard's.
interface IACDFTypes {
    enum BodyKind {
        ROSTER_KOFN,
        AUTHORIZED_SUBMITTER
    }

    enum Acceptance {
        ON_CHAIN_TALLY,
        SIGNED_BALLOTS,
        AUTHORIZED_SUBMITTER
    }

    enum Combinator {
        BODY,
        ALL,
        ANY,
        KOFM,
        VETO
    }

    enum VetoSilence {
        PASS_THROUGH,
        REQUIRE_CLEARANCE
    }

    enum AppealStanding {
        ANYONE,
        CONSUMER_OR_FILER
    }

    enum AppealMode {
        PRESERVE_UNLESS_OVERTURNED,
        REQUIRE_FRESH_DECISION
    }

    enum ProcedureState {
        None,
        Filed,
        Deciding,
        Provisional,
        Final,
        Withdrawn
    }

    enum OutcomeType {
        None,
        Decided,
        NoDecision
    }

    enum AcceptanceMode {
        CONSUMER_FILED,
        STANDING_ACCEPTANCE,
        POST_ACK
    }

    enum EffectClass {
        Advisory,
        Binding
    }

    enum NodeStatus {
        Pending,
        Yes,
        No,
        NoDecision
    }

    enum Reason {
        NONE,
        QUORUM_NOT_MET,
        SUBMITTER_SILENT,
        VETOED,
        NO_CLEARANCE,
        NOT_REACHED,
        TOTAL_TIMEOUT,
        NO_ACCEPTANCE
    }

    enum EnactmentStatus {
        NotEnacted,
        Enacted,
        Failed
    }

    /// @notice Who votes, how many approvals decide, and for how many seconds of each round.
    struct BodySpec {
        BodyKind kind;
        Acceptance acceptance;
        address[] members;
        uint32 k;
        uint64 window;
    }

    /// @notice One node of the tree that combines the bodies. Node 0 is the root; `op` says which fields count.
    struct Node {
        Combinator op;
        uint32 body;
        uint32 k;
        uint32 target;
        uint32 vetoBody;
        VetoSilence silence;
        uint32[] children;
    }

    /// @param appealable Bit 0 opens a Yes or a No to appeal, bit 1 a NoDecision.
    struct PolicySpec {
        bytes32 family;
        uint32 version;
        bytes32 previous;
        address updateAuthority;
        BodySpec[] bodies;
        Node[] nodes;
        uint32 maxAppeals;
        uint64 appealWindow;
        uint8 appealable;
        AppealStanding appealStanding;
        AppealMode appealMode;
        uint64 maxTotalDuration;
        uint64 ackWindow;
        bool allowAdvisory;
        bytes32 descriptorHash;
    }

    struct Timing {
        uint32 maxAppeals;
        uint64 appealWindow;
        uint8 appealable;
        AppealStanding appealStanding;
        AppealMode appealMode;
        uint64 maxTotalDuration;
        uint64 ackWindow;
        bool allowAdvisory;
        uint64 roundDuration;
    }

    struct Subject {
        uint256 chainId;
        address target;
        uint256 id;
        bytes32 dataHash;
    }

    struct IssueInput {
        bytes32 policyId;
        AcceptanceMode mode;
        bytes32 acceptanceId;
        address consumer;
        Subject subject;
        bytes32 question;
        bytes32 effectYes;
        bytes32 effectNo;
        bytes32 disposition;
        bytes32 obligationId;
        uint64 consumerDeadline;
    }

    /// @notice A consumer's advance consent. A zero target, question or expiry, or no filers, leaves that one open.
    struct StandingAcceptanceInput {
        bytes32 policyId;
        address subjectTarget;
        bytes32 question;
        address[] filers;
        bytes32 effectYes;
        bytes32 effectNo;
        bytes32 disposition;
        bytes32 obligationId;
        uint64 validUntil;
    }

    struct Issue {
        bytes32 policyId;
        AcceptanceMode mode;
        EffectClass effectClass;
        ProcedureState state;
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
        uint64 filedAt;
        uint64 admittedAt;
        uint64 consumerDeadline;
        uint64 hardDeadline;
        uint64 finalAt;
        uint32 roundCount;
        OutcomeType outcomeType;
        bool outcomeYes;
        Reason reason;
        uint32 sourceRound;
        uint64 decidedAt;
    }

    struct RoundState {
        uint64 startedAt;
        uint64 deadline;
        bool settled;
        NodeStatus status;
        Reason reason;
        uint64 at;
        uint64 appealOpenUntil;
    }

    /// @param submitted_ What the body's submitter reported, once `submitted` is true.
    struct BodyState {
        uint32 yes;
        uint32 no;
        bool submitted;
        NodeStatus submitted_;
        uint64 decidedAt;
    }

    struct Enactment {
        EnactmentStatus status;
        address reporter;
        bytes32 ref;
        uint64 at;
    }

    struct Result {
        ProcedureState state;
        OutcomeType outcomeType;
        bool outcomeYes;
        Reason reason;
        uint64 decidedAt;
        uint64 finalAt;
        bytes32 policyId;
        uint32 roundCount;
        uint32 sourceRound;
        EffectClass effectClass;
        address consumer;
        bytes32 effectYes;
        bytes32 effectNo;
        bytes32 disposition;
        bytes32 obligationId;
        bool adoptedFromEarlierRound;
    }
}
