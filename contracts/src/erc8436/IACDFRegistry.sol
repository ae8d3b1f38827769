// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IACDFTypes} from "./IACDFTypes.sol";

/// @title ERC-8436 issues: questions decided under a policy
/// @notice The registry executes nothing: an issue's one consumer reads the result and acts on it.
/// @dev Rounds count from 1, bodies and nodes from 0. Every window includes its last second.
interface IACDFRegistry is IACDFTypes {
    event StandingAcceptanceRegistered(
        bytes32 indexed acceptanceId, address indexed consumer, bytes32 indexed policyId
    );
    event StandingAcceptanceRevoked(bytes32 indexed acceptanceId, address indexed consumer);
    event IssueFiled(
        bytes32 indexed issueId, bytes32 indexed policyId, AcceptanceMode mode, address indexed filer, address consumer
    );
    event IssueAdmitted(
        bytes32 indexed issueId,
        EffectClass effectClass,
        address indexed consumer,
        uint64 admittedAt,
        uint64 hardDeadline
    );
    event IssueAcknowledged(bytes32 indexed issueId, address indexed consumer);
    event IssueWithdrawn(bytes32 indexed issueId, Reason reason);
    event BallotCast(
        bytes32 indexed issueId, uint32 indexed round, uint32 indexed body, address voter, bool approve, bool signed
    );
    event BodyResultSubmitted(
        bytes32 indexed issueId, uint32 indexed round, uint32 indexed body, address submitter, NodeStatus status
    );
    event RoundSettled(
        bytes32 indexed issueId,
        uint32 indexed round,
        NodeStatus status,
        Reason reason,
        uint64 at,
        uint64 appealOpenUntil
    );
    event Appealed(bytes32 indexed issueId, uint32 indexed newRound, address indexed by);
    event Finalized(
        bytes32 indexed issueId, OutcomeType outcomeType, bool outcomeYes, Reason reason, uint32 sourceRound
    );
    event EnactmentRecorded(
        bytes32 indexed issueId,
        address indexed consumer,
        bytes32 indexed effectId,
        EnactmentStatus status,
        address reporter,
        bytes32 ref
    );
    event Evidence(bytes32 indexed issueId, address indexed party, string evidenceURI);

    /// @notice Lets others file issues that bind the caller, on the caller's terms.
    function registerStandingAcceptance(StandingAcceptanceInput calldata input)
        external
        returns (bytes32 acceptanceId);

    /// @notice Stops new filings under an acceptance. Issues already admitted go on.
    function revokeStandingAcceptance(bytes32 acceptanceId) external;

    /// @notice Files an issue. It is admitted at once, except in POST_ACK mode, where it waits for its consumer.
    function file(IssueInput calldata input) external returns (bytes32 issueId);

    /// @notice The named consumer takes on a POST_ACK issue. These terms replace the filer's.
    function acknowledge(
        bytes32 issueId,
        bytes32 effectYes,
        bytes32 effectNo,
        bytes32 disposition,
        bytes32 obligationId,
        uint64 consumerDeadline
    ) external;

    /// @notice Runs an issue that was not acknowledged in time, binding nobody, if its policy allows that.
    function admitAdvisory(bytes32 issueId) external;

    /// @notice Ends an issue that was not acknowledged in time, if its policy has no advisory path.
    function expireUnacknowledged(bytes32 issueId) external;

    /// @notice The filer takes back an issue that has not been admitted.
    function withdraw(bytes32 issueId) external;

    /// @notice Logs a pointer to evidence on an unfinished issue.
    function submitEvidence(bytes32 issueId, string calldata evidenceURI) external;

    /// @notice Casts the caller's ballot in an ON_CHAIN_TALLY body. It never settles the round.
    function castBallot(bytes32 issueId, uint32 round, uint32 body, bool approve) external;

    /// @notice Relays ballots signed over `ballotDigest` for the current round: all of them, or none.
    function submitSignedBallots(
        bytes32 issueId,
        uint32 body,
        address[] calldata voters,
        bool[] calldata approves,
        bytes[] calldata signatures
    ) external;

    /// @notice A body's one submitter reports its result.
    function submitBodyResult(bytes32 issueId, uint32 round, uint32 body, NodeStatus status) external;

    /// @notice Records the root's value. The issue turns Provisional while an appeal is possible, else Final.
    function settleRound(bytes32 issueId) external;

    /// @notice Opens a new round, with empty tallies, on a Provisional issue.
    function appeal(bytes32 issueId) external;

    /// @notice Makes a Provisional issue Final once its appeal window has passed.
    function finalize(bytes32 issueId) external;

    /// @notice Makes an issue Final once the policy's total duration has passed.
    function enforceHardDeadline(bytes32 issueId) external;

    /// @notice The consumer logs what it did about a result. Enacted is permanent; Failed can be replaced.
    function recordEnactment(bytes32 issueId, bytes32 effectId, EnactmentStatus status, bytes32 ref) external;

    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    /// @notice The policy registry.
    function policies() external view returns (address);

    /// @notice The outcome fields are zero until the issue is Final; a provisional outcome is in `getRound`.
    function getResult(bytes32 issueId) external view returns (Result memory);

    function getIssue(bytes32 issueId) external view returns (Issue memory);

    function getRound(bytes32 issueId, uint32 round) external view returns (RoundState memory);

    function getBodyState(bytes32 issueId, uint32 round, uint32 body) external view returns (BodyState memory);

    /// @notice A body's value in a round, and the instant at which it formed.
    function bodyStatus(bytes32 issueId, uint32 round, uint32 body)
        external
        view
        returns (NodeStatus status, Reason reason, uint64 at);

    /// @notice A node's value in a round, and the instant at which it formed.
    function nodeStatus(bytes32 issueId, uint32 round, uint32 node)
        external
        view
        returns (NodeStatus status, Reason reason, uint64 at);

    function hasVoted(bytes32 issueId, uint32 round, uint32 body, address voter) external view returns (bool);

    /// @notice The latest Binding issue admitted for an obligation, finished or not.
    function activeIssueOf(address consumer, bytes32 obligationKey) external view returns (bytes32);

    function getEnactment(bytes32 issueId, address consumer, bytes32 effectId)
        external
        view
        returns (Enactment memory);

    /// @notice The EIP-712 digest that a voter signs.
    function ballotDigest(bytes32 issueId, uint32 round, uint32 body, address voter, bool approve)
        external
        view
        returns (bytes32);

    /// @notice ERC-6372: the block's timestamp.
    function clock() external view returns (uint48);

    // solhint-disable-next-line func-name-mixedcase
    function CLOCK_MODE() external view returns (string memory);

    function obligationKeyOf(address consumer, bytes32 obligationId, bytes32 question) external pure returns (bytes32);
}
