// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice Who may take a seat in a phase: anyone in a self-join role, the admitted, or nobody.
enum Boundary {
    OPEN,
    GATED,
    CLOSED
}

/// @notice Who keeps a seat when a phase begins: nobody, everybody, or those listed.
enum Admission {
    RECRUIT,
    INHERIT,
    SELECT
}

enum AuthorityKind {
    NONE,
    ADDRESS,
    ROLE,
    ANY_MEMBER,
    INITIATOR
}

/// @notice What a spec assigns an authority to. `SwarmSpec.authorities` is in this order.
enum DecisionPoint {
    ACTIVATE,
    ABORT,
    SUSPEND,
    RESUME,
    ADVANCE,
    CONCLUDE,
    DISSOLVE,
    SUCCEED,
    ADMIT,
    REMOVE,
    REINSTATE,
    AMEND,
    ATTACH,
    DETACH,
    SET_ACCOUNT,
    REPRESENT
}

/// @notice What it takes to leave FORMING.
enum Activation {
    ROSTER_MET,
    AUTHORITY,
    BOTH
}

/// @notice Who may record a contribution.
enum Contributions {
    DISABLED,
    MEMBERS,
    OPEN
}

enum ObjectiveKind {
    TERMINAL,
    MILESTONED,
    EXPLORATORY,
    STANDING
}

enum MilestoneStatus {
    PENDING,
    ACCEPTED,
    REJECTED
}

enum LifecycleState {
    NONE,
    FORMING,
    ACTIVE,
    SUSPENDED,
    CONCLUDING,
    DISSOLVED
}

enum SwarmOutcome {
    NONE,
    ACHIEVED,
    PARTIAL,
    FAILED,
    ABANDONED,
    SUPERSEDED
}

/// @notice Why a swarm was suspended or concluded.
enum SwarmReason {
    NONE,
    AUTHORITY,
    ACCEPTANCE,
    RECRUITMENT_EXPIRED,
    TIMEOUT,
    INACTIVITY,
    ROSTER_LOST,
    SUCCESSION
}

enum MemberStatus {
    NONE,
    CANDIDATE,
    ACTIVE,
    SUSPENDED,
    EXITED
}

enum SuspensionCause {
    NONE,
    AUTHORITY,
    INELIGIBLE
}

enum ExitReason {
    NONE,
    LEFT,
    REMOVED,
    INELIGIBLE,
    NOT_CARRIED,
    REPLACED,
    SWARM_DISSOLVED
}

/// @notice Who holds a decision point. ADDRESS sets only `target`, ROLE only `roleId`, the rest neither.
struct Authority {
    AuthorityKind kind;
    address target;
    bytes32 roleId;
}

/// @notice A zero `max` is no limit, and a zero `eligibility` no module.
struct RoleSpec {
    bytes32 roleId;
    uint32 min;
    uint32 max;
    address eligibility;
    bool selfJoin;
}

/// @notice `payoff`, `topology` and `coordination` are registered terms. A zero `inputWindow` never closes.
struct PhaseSpec {
    bytes32 name;
    bytes32 payoff;
    bytes32 topology;
    bytes32 coordination;
    Boundary boundary;
    Admission admission;
    uint64 inputWindow;
    bytes32 descriptorHash;
}

/// @notice A swarm's frozen rules. A zero `maxMembers`, `maxDuration` or `inactivityTimeout` is no limit.
struct SwarmSpec {
    RoleSpec[] roles;
    PhaseSpec[] phases;
    Authority[] authorities;
    Activation activation;
    Contributions contributions;
    uint32 minMembers;
    uint32 maxMembers;
    uint64 recruitmentWindow;
    uint64 maxDuration;
    uint64 inactivityTimeout;
    uint64 ineligibleGrace;
    uint64 settlementWindow;
    uint64 amendmentExitWindow;
    bytes32 descriptorHash;
}

/// @notice What gave rise to a swarm. Stored unchecked.
struct Origin {
    bytes32 kind;
    bytes32 ref;
}

/// @notice A token or record of another contract.
struct ExternalRef {
    uint256 chainId;
    address target;
    uint256 id;
}

struct ObjectiveInput {
    bytes32 objectiveHash;
    ObjectiveKind kind;
    address acceptanceAuthority;
    ExternalRef obligation;
    uint32 milestoneCount;
}

/// @notice `version` is the charter version that last changed `objectiveHash`.
struct Objective {
    bytes32 objectiveHash;
    uint32 version;
    ObjectiveKind kind;
    address acceptanceAuthority;
    ExternalRef obligation;
    uint32 milestoneCount;
    uint32 milestonesAccepted;
}

/// @notice `rosterPhase` is the last phase that formed its roster anew; a seat not carried into it has lapsed.
struct Swarm {
    bytes32 specHash;
    bytes32 charterHash;
    bytes32 commitmentHash;
    uint32 charterVersion;
    uint32 commitmentVersion;
    string charterURI;
    address initiator;
    Origin origin;
    bytes32 parentId;
    bytes32 predecessorId;
    bytes32 successorId;
    address account;
    LifecycleState state;
    SwarmOutcome outcome;
    SwarmReason reason;
    bytes32 resultHash;
    uint32 phase;
    uint32 rosterPhase;
    uint64 revision;
    uint64 formedAt;
    uint64 activatedAt;
    uint64 phaseStartedAt;
    uint64 suspendedAt;
    uint64 concludedAt;
    uint64 dissolvedAt;
    uint64 lastAmendedAt;
    uint64 exitWindowUntil;
    uint64 lastActivity;
}

/// @notice An account's seat. It is completed once it is `admitted` and has accepted the present commitments.
struct Member {
    bytes32 roleId;
    MemberStatus status;
    SuspensionCause suspension;
    ExitReason exitReason;
    bool admitted;
    bool accepted;
    bool substituted;
    uint32 admittedPhase;
    uint32 carriedPhase;
    uint64 admittedAt;
    uint64 suspendedAt;
    uint64 exitedAt;
    uint64 lastActivity;
    bytes32 acceptedCharter;
    uint32 acceptedVersion;
    uint32 acceptedCommitment;
}

/// @notice Something a swarm works with. `chainId`, `target` and `id` anchor it on a chain, if it is on one.
struct ResourceInput {
    bytes32 kind;
    uint256 chainId;
    address target;
    uint256 id;
    bytes32 digest;
    bytes32 digestKind;
    string uri;
    bytes32 roleId;
    address provider;
}

struct Resource {
    bytes32 kind;
    uint256 chainId;
    address target;
    uint256 id;
    bytes32 digest;
    bytes32 digestKind;
    string uri;
    bytes32 roleId;
    address provider;
    address attachedBy;
    uint64 attachedAt;
    bool detached;
}

/// @dev Its module says who may form the swarm. It has no seats.
bytes32 constant INITIATOR_ROLE = keccak256("sai.role.initiator");
