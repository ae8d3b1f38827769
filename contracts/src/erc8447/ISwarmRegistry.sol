// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmErrors} from "./ISwarmErrors.sol";
import {ISwarmEvents} from "./ISwarmEvents.sol";
import {
    Authority,
    DecisionPoint,
    ExitReason,
    Member,
    MemberStatus,
    MilestoneStatus,
    Objective,
    ObjectiveInput,
    Origin,
    PhaseSpec,
    Resource,
    ResourceInput,
    RoleSpec,
    Swarm,
    SwarmOutcome,
    SwarmSpec
} from "./SwarmTypes.sol";

/// @notice ERC-8447: groups of accounts with a frozen spec, a versioned charter, seats, phases and an outcome.
/// A swarm goes FORMING, ACTIVE (or SUSPENDED), CONCLUDING, DISSOLVED. A word in capitals, such as ADMIT, is the
/// decision point that the caller must hold. Views give zeros for an unknown swarm.
interface ISwarmRegistry is ISwarmErrors, ISwarmEvents {
    // Lifecycle

    /// @notice Forms a swarm with the caller as its initiator, who gets no seat.
    function form(
        SwarmSpec memory spec,
        bytes32 charterHash,
        bytes32 commitmentHash,
        string memory charterURI,
        bytes32 parentId,
        Origin memory origin,
        ObjectiveInput memory objective
    ) external returns (bytes32 swarmId);

    /// @notice Starts the work, given a met roster, ACTIVATE or both, as the spec says.
    function activate(bytes32 swarmId) external;

    /// @notice Dissolves a forming swarm. ABORT, or anyone after the recruitment window.
    function abort(bytes32 swarmId) external;

    /// @notice SUSPEND.
    function suspend(bytes32 swarmId) external;

    /// @notice RESUME, or anyone once a lost roster is met again.
    function resume(bytes32 swarmId) external;

    /// @notice Anyone suspends a swarm whose roster is not met. A roster formed anew first has the recruitment window.
    function enforceRoster(bytes32 swarmId) external;

    /// @notice Anyone suspends a swarm after its inactivity timeout, and abandons one that stays suspended as long.
    function enforceInactivity(bytes32 swarmId) external;

    /// @notice Anyone abandons a swarm after its hard deadline.
    function enforceDeadline(bytes32 swarmId) external;

    /// @notice Enters the next phase. ADVANCE.
    /// @param carried The members that a SELECT phase keeps; empty for any other.
    /// @param roles Their new roles, or empty to keep them.
    function advance(bytes32 swarmId, address[] memory carried, bytes32[] memory roles) external;

    /// @notice Fixes the outcome. The objective's acceptance authority, or CONCLUDE.
    function conclude(bytes32 swarmId, SwarmOutcome outcome, bytes32 resultHash) external;

    /// @notice Ends every seat and authority. DISSOLVE, or anyone after the settlement window.
    function dissolve(bytes32 swarmId) external;

    /// @notice Concludes a swarm as SUPERSEDED by a new one, in which `carried` are admitted candidates. SUCCEED.
    function succeed(
        bytes32 swarmId,
        SwarmSpec memory newSpec,
        bytes32 charterHash,
        bytes32 commitmentHash,
        string memory charterURI,
        ObjectiveInput memory objective,
        address[] memory carried,
        bytes32[] memory roles
    ) external returns (bytes32 successorId);

    // Charter

    /// @notice Replaces the charter. AMEND. A material amendment opens the exit window.
    /// @param objectiveHash Zero to keep the present one. Another makes the amendment material.
    /// @param commitmentHash Likewise.
    function amend(
        bytes32 swarmId,
        bytes32 charterHash,
        string memory charterURI,
        bytes32 objectiveHash,
        bytes32 commitmentHash,
        bool material
    ) external;

    /// @notice Moves the charter without changing it. AMEND.
    function setCharterURI(bytes32 swarmId, string memory charterURI) external;

    /// @notice The holder of an ADDRESS authority hands on that one decision point.
    function transferAuthority(bytes32 swarmId, DecisionPoint decisionPoint, address newAuthority) external;

    /// @notice Binds the swarm's `ISwarmAccount`, once. SET_ACCOUNT.
    function setAccount(bytes32 swarmId, address account) external;

    // Membership

    /// @notice Accepts the charter as a candidate, who becomes a member once admitted.
    function applyToJoin(bytes32 swarmId, bytes32 roleId, bytes32 charterHash) external;

    /// @notice Takes a seat unaided, in a self-join role of an OPEN phase.
    function join(bytes32 swarmId, bytes32 roleId, bytes32 charterHash) external;

    /// @notice Joins for `account` where it could do so unaided, and applies for it otherwise.
    /// @param signature Over `joinDigest`: ECDSA, or ERC-1271 for a contract.
    function joinBySig(
        bytes32 swarmId,
        address account,
        bytes32 roleId,
        bytes32 charterHash,
        uint256 deadline,
        bytes memory signature
    ) external;

    /// @notice The holder of a seat accepts the present charter. That completes an admitted candidate's seat.
    function acceptCharter(bytes32 swarmId, bytes32 charterHash) external;

    /// @notice Admits a candidate, or offers a seat to an account. ADMIT.
    function admit(bytes32 swarmId, address account, bytes32 roleId) external;

    /// @notice Gives up a seat, at any time before dissolution.
    function leave(bytes32 swarmId) external;

    /// @notice REMOVE.
    function suspendMember(bytes32 swarmId, address account) external;

    /// @notice REINSTATE. A member suspended as ineligible must also pass its module.
    function reinstate(bytes32 swarmId, address account) external;

    /// @notice Ends a seat. ADMIT for a candidate, REMOVE for a member.
    function remove(bytes32 swarmId, address account) external;

    /// @notice Anyone has a member's module asked again, which suspends or reinstates it.
    /// Give it a gas limit: with too little gas it succeeds as unevaluated, and an estimate finds just that.
    /// @return evaluated False if the module gave no clear answer; nothing has changed then.
    function challenge(bytes32 swarmId, address account) external returns (bool evaluated, bool eligible);

    /// @notice After the grace period, anyone has an ineligible member asked once more, and expelled or reinstated.
    function expel(bytes32 swarmId, address account) external;

    /// @notice Ends a member's seat and offers its role to `next`, whatever the phase's boundary. ADMIT.
    function substitute(bytes32 swarmId, address previous, address next) external;

    // Work and terms

    /// @notice Announces a contribution. Only the event keeps it.
    function recordContribution(bytes32 swarmId, bytes32 contributionHash, string memory uri) external;

    /// @notice The acceptance authority judges a milestone. ACCEPTED is final.
    function recordMilestone(bytes32 swarmId, uint32 index, MilestoneStatus status, bytes32 resultHash) external;

    /// @notice ATTACH. If the kind has an adapter, an anchored resource must exist there with this digest.
    function attach(bytes32 swarmId, ResourceInput memory resource) external returns (bytes32 resourceId);

    /// @notice Marks a resource as detached and keeps its record. DETACH.
    function detach(bytes32 swarmId, bytes32 resourceId) external;

    /// @notice Anyone adds a term to the payoff, topology or coordination dimension, once.
    function registerTerm(bytes32 dimension, bytes32 term, string memory uri) external;

    // Views

    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    function getSwarm(bytes32 swarmId) external view returns (Swarm memory);

    /// @notice The spec as formed; `authorityOf` has the present holders.
    function specOf(bytes32 swarmId) external view returns (SwarmSpec memory);

    function phaseSpecOf(bytes32 swarmId, uint32 phase) external view returns (PhaseSpec memory);

    function roleSpecOf(bytes32 swarmId, bytes32 roleId) external view returns (RoleSpec memory);

    function authorityOf(bytes32 swarmId, DecisionPoint decisionPoint) external view returns (Authority memory);

    function isAuthorized(bytes32 swarmId, DecisionPoint decisionPoint, address account) external view returns (bool);

    function objectiveOf(bytes32 swarmId) external view returns (Objective memory);

    function milestoneOf(bytes32 swarmId, uint32 index)
        external
        view
        returns (MilestoneStatus status, bytes32 resultHash, uint64 at);

    /// @notice The seat, with the status and exit reason of `memberStatus`.
    function getMember(bytes32 swarmId, address account) external view returns (Member memory);

    /// @notice A seat that was not carried, or whose swarm is dissolved, reads as EXITED though no event said so.
    function memberStatus(bytes32 swarmId, address account)
        external
        view
        returns (MemberStatus status, ExitReason exitReason);

    function memberCount(bytes32 swarmId) external view returns (uint32 active, uint32 suspended, uint32 candidates);

    function roleCount(bytes32 swarmId, bytes32 roleId) external view returns (uint32 active, uint32 suspended);

    /// @notice Whether the ACTIVE members reach the swarm's minimum and that of every role.
    function rosterMet(bytes32 swarmId) external view returns (bool);

    function acceptedCharterOf(bytes32 swarmId, address account)
        external
        view
        returns (bytes32 charterHash, uint32 charterVersion, uint32 commitmentVersion);

    /// @notice How many of the account's seats have been closed. Each closing voids its earlier signatures.
    function seatEpochOf(bytes32 swarmId, address account) external view returns (uint256);

    function getResource(bytes32 swarmId, bytes32 resourceId) external view returns (Resource memory);

    function resourceCount(bytes32 swarmId) external view returns (uint256);

    function resourceAt(bytes32 swarmId, uint256 index) external view returns (bytes32 resourceId);

    function resourceAdapterOf(bytes32 kind) external view returns (address);

    function termURI(bytes32 dimension, bytes32 term) external view returns (string memory);

    function isTerm(bytes32 dimension, bytes32 term) external view returns (bool);

    /// @notice The last second of the spec's `maxDuration`; zero without one, or before activation.
    function hardDeadlineOf(bytes32 swarmId) external view returns (uint64);

    /// @notice Whether the swarm is forming, or active and within its phase's input window.
    function inputOpen(bytes32 swarmId) external view returns (bool);

    /// @notice The EIP-712 digest for `joinBySig`, at the account's present seat epoch and the present phase.
    function joinDigest(bytes32 swarmId, address account, bytes32 roleId, bytes32 charterHash, uint256 deadline)
        external
        view
        returns (bytes32);

    /// @notice ERC-6372.
    function clock() external view returns (uint48);

    /// @notice ERC-6372.
    // solhint-disable-next-line func-name-mixedcase
    function CLOCK_MODE() external view returns (string memory);

    function specHashOf(SwarmSpec memory spec) external pure returns (bytes32);
}
