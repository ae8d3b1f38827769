// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {
    Activation,
    Admission,
    DecisionPoint,
    INITIATOR_ROLE,
    LifecycleState,
    Member,
    MemberStatus,
    Objective,
    ObjectiveKind,
    Origin,
    Swarm,
    SwarmOutcome,
    SwarmReason
} from "../SwarmTypes.sol";
import {SwarmEligibility} from "./SwarmEligibility.sol";
import {SwarmFormation} from "./SwarmFormation.sol";
import {ACTIVE, CONCLUDING, FORMING, SUSPENDED, SwarmRules} from "./SwarmRules.sol";
import {SwarmSeats} from "./SwarmSeats.sol";
import {SwarmRecord, SwarmRoster, SwarmStore} from "./SwarmStorage.sol";

/// @notice A swarm's states and phases, from formation to dissolution. `ISwarmRegistry` documents each call.
library LifecycleLib {
    using SwarmRules for SwarmRecord;
    using SwarmSeats for SwarmRecord;
    using SwarmEligibility for SwarmRecord;

    function form(
        SwarmStore storage store,
        SwarmFormation.Founding calldata founding,
        bytes32 parentId,
        Origin memory origin
    ) external returns (bytes32) {
        return SwarmFormation.create(store, founding, parentId, origin, 0).id;
    }

    function activate(SwarmRecord storage record) external {
        record.requireState(FORMING);
        Activation mode = record.spec.activation;
        if (mode != Activation.ROSTER_MET) record.requireAuthority(DecisionPoint.ACTIVATE);
        if (mode != Activation.AUTHORITY) require(record.rosterMet(), Errors.SAI_RosterNotMet());

        record.swarm.state = LifecycleState.ACTIVE;
        record.swarm.activatedAt = uint64(block.timestamp);
        record.swarm.phaseStartedAt = uint64(block.timestamp);
        record.touch();

        emit Events.SwarmActivated(record.id, uint64(block.timestamp), record.hardDeadline(), msg.sender);
    }

    function abort(SwarmRecord storage record) external {
        record.requireState(FORMING);
        bool authorized = record.holds(DecisionPoint.ABORT, msg.sender);
        require(
            authorized || SwarmRules.hasLapsed(record.swarm.formedAt, record.spec.recruitmentWindow),
            Errors.SAI_WindowOpen()
        );

        _abandon(record, authorized ? SwarmReason.AUTHORITY : SwarmReason.RECRUITMENT_EXPIRED);
        _dissolve(record);
    }

    function suspend(SwarmRecord storage record) external {
        record.requireState(ACTIVE);
        record.requireAuthority(DecisionPoint.SUSPEND);

        _suspend(record, SwarmReason.AUTHORITY);
    }

    function resume(SwarmRecord storage record) external {
        record.requireState(SUSPENDED);
        bool rosterIsBack = record.swarm.reason == SwarmReason.ROSTER_LOST && record.rosterMet();
        if (!rosterIsBack) record.requireAuthority(DecisionPoint.RESUME);

        record.swarm.state = LifecycleState.ACTIVE;
        record.swarm.reason = SwarmReason.NONE;
        record.touch();

        emit Events.SwarmResumed(record.id, msg.sender);
    }

    function enforceRoster(SwarmRecord storage record) external {
        record.requireState(ACTIVE);
        require(!record.rosterMet(), Errors.SAI_RosterMet());
        Swarm storage swarm = record.swarm;
        if (swarm.phase != 0 && swarm.phase == swarm.rosterPhase) {
            require(
                block.timestamp >= swarm.phaseStartedAt + record.spec.recruitmentWindow,
                Errors.SAI_RosterCheckDeferred()
            );
        }

        _suspend(record, SwarmReason.ROSTER_LOST);
    }

    function enforceInactivity(SwarmRecord storage record) external {
        uint64 timeout = record.spec.inactivityTimeout;
        require(timeout != 0, Errors.SAI_NotInactive());
        record.requireState(ACTIVE | SUSPENDED);

        if (record.isIn(ACTIVE)) {
            require(SwarmRules.hasLapsed(record.swarm.lastActivity, timeout), Errors.SAI_NotInactive());
            _suspend(record, SwarmReason.INACTIVITY);
        } else {
            require(SwarmRules.hasLapsed(record.swarm.suspendedAt, timeout), Errors.SAI_NotInactive());
            _abandon(record, SwarmReason.INACTIVITY);
        }
    }

    function enforceDeadline(SwarmRecord storage record) external {
        record.requireState(ACTIVE | SUSPENDED);
        uint64 deadline = record.hardDeadline();
        require(deadline != 0 && block.timestamp > deadline, Errors.SAI_BeforeDeadline());

        _abandon(record, SwarmReason.TIMEOUT);
    }

    function advance(SwarmRecord storage record, address[] calldata carried, bytes32[] calldata roles) external {
        record.requireState(ACTIVE);
        record.requireAuthority(DecisionPoint.ADVANCE);
        uint32 next = record.swarm.phase + 1;
        require(next < record.spec.phases.length, Errors.SAI_LastPhase());
        Admission admission = record.spec.phases[next].admission;
        require(admission == Admission.SELECT || carried.length == 0, Errors.SAI_CarriedShape());
        require(roles.length == 0 || roles.length == carried.length, Errors.SAI_CarriedShape());

        for (uint256 i = 0; i < carried.length; ++i) {
            _carry(record, carried[i], roles.length == 0 ? record.members[carried[i]].roleId : roles[i], next);
        }
        if (admission != Admission.INHERIT) record.swarm.rosterPhase = next;
        record.swarm.phase = next;
        record.swarm.phaseStartedAt = uint64(block.timestamp);
        record.touch();

        SwarmRoster storage seats = record.roster();
        emit Events.PhaseAdvanced(record.id, next, seats.total.active + seats.total.suspended, msg.sender);
    }

    function conclude(SwarmRecord storage record, SwarmOutcome outcome, bytes32 resultHash) external {
        record.requireState(ACTIVE | SUSPENDED);
        Objective storage objective = record.objective;
        bool accepting = msg.sender == objective.acceptanceAuthority;
        if (!accepting) record.requireAuthority(DecisionPoint.CONCLUDE);
        require(outcome != SwarmOutcome.NONE && outcome != SwarmOutcome.SUPERSEDED, Errors.SAI_BadOutcome());
        if (objective.kind == ObjectiveKind.MILESTONED) {
            uint32 accepted = objective.milestonesAccepted;
            require(
                outcome != SwarmOutcome.ACHIEVED || accepted == objective.milestoneCount,
                Errors.SAI_MilestonesIncomplete()
            );
            require(outcome != SwarmOutcome.PARTIAL || accepted != 0, Errors.SAI_MilestonesIncomplete());
        }

        _conclude(record, outcome, accepting ? SwarmReason.ACCEPTANCE : SwarmReason.AUTHORITY, resultHash);
    }

    function dissolve(SwarmRecord storage record) external {
        record.requireState(CONCLUDING);
        require(
            record.holds(DecisionPoint.DISSOLVE, msg.sender)
                || SwarmRules.hasLapsed(record.swarm.concludedAt, record.spec.settlementWindow),
            Errors.SAI_WindowOpen()
        );

        _dissolve(record);
    }

    function succeed(
        SwarmStore storage store,
        SwarmRecord storage record,
        SwarmFormation.Founding calldata founding,
        address[] memory carried,
        bytes32[] memory roles
    ) external returns (bytes32) {
        record.requireState(ACTIVE | SUSPENDED);
        record.requireAuthority(DecisionPoint.SUCCEED);
        require(carried.length == roles.length, Errors.SAI_CarriedShape());

        Origin memory origin = Origin(keccak256("sai.origin.succession"), record.id);
        SwarmRecord storage successor =
            SwarmFormation.create(store, founding, record.swarm.parentId, origin, record.id);
        for (uint256 i = 0; i < carried.length; ++i) {
            require(record.statusOf(carried[i]) == MemberStatus.ACTIVE, Errors.SAI_NotCarriedMember());
            require(successor.statusOf(carried[i]) == MemberStatus.NONE, Errors.SAI_NotCarriedMember());
            _requireSeatable(successor, roles[i]);
            successor.openSeat(carried[i], roles[i]);
            successor.admitSeat(carried[i]);
        }
        record.swarm.successorId = successor.id;
        _conclude(record, SwarmOutcome.SUPERSEDED, SwarmReason.SUCCESSION, 0);

        emit Events.SwarmSucceeded(record.id, successor.id, msg.sender);
        return successor.id;
    }

    /// @dev Moves a member to the roster of the coming phase, which is not yet the swarm's.
    function _carry(SwarmRecord storage record, address account, bytes32 roleId, uint32 phase) private {
        Member storage member = record.members[account];
        require(record.statusOf(account) == MemberStatus.ACTIVE, Errors.SAI_NotCarriedMember());
        require(member.carriedPhase != phase, Errors.SAI_NotCarriedMember());
        _requireSeatable(record, roleId);
        record.requireEligible(roleId, account);
        SwarmRoster storage seats = record.rosters[phase];
        record.requireRoom(seats, roleId);

        member.roleId = roleId;
        member.carriedPhase = phase;
        ++seats.total.active;
        ++seats.roles[roleId].active;

        emit Events.MemberCarried(record.id, account, roleId, phase);
    }

    function _suspend(SwarmRecord storage record, SwarmReason reason) private {
        record.swarm.state = LifecycleState.SUSPENDED;
        record.swarm.reason = reason;
        record.swarm.suspendedAt = uint64(block.timestamp);

        emit Events.SwarmSuspended(record.id, reason, msg.sender);
    }

    function _abandon(SwarmRecord storage record, SwarmReason reason) private {
        _conclude(record, SwarmOutcome.ABANDONED, reason, 0);
    }

    function _conclude(SwarmRecord storage record, SwarmOutcome outcome, SwarmReason reason, bytes32 resultHash)
        private
    {
        record.swarm.state = LifecycleState.CONCLUDING;
        record.swarm.outcome = outcome;
        record.swarm.reason = reason;
        record.swarm.resultHash = resultHash;
        record.swarm.concludedAt = uint64(block.timestamp);

        emit Events.SwarmConcluded(record.id, outcome, reason, resultHash, msg.sender);
    }

    function _dissolve(SwarmRecord storage record) private {
        record.swarm.state = LifecycleState.DISSOLVED;
        record.swarm.dissolvedAt = uint64(block.timestamp);

        emit Events.SwarmDissolved(record.id, uint64(block.timestamp), msg.sender);
    }

    function _requireSeatable(SwarmRecord storage record, bytes32 roleId) private view {
        require(record.rolePositions[roleId] != 0, Errors.SAI_UnknownRole());
        require(roleId != INITIATOR_ROLE, Errors.SAI_InitiatorRoleSeated());
    }
}
