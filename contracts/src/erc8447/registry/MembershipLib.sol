// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {
    Boundary,
    DecisionPoint,
    ExitReason,
    INITIATOR_ROLE,
    Member,
    MemberStatus,
    SuspensionCause,
    Swarm
} from "../SwarmTypes.sol";
import {SwarmEligibility} from "./SwarmEligibility.sol";
import {ACTIVE, FORMING, SwarmRules, UNCONCLUDED, UNDISSOLVED} from "./SwarmRules.sol";
import {SwarmSeats} from "./SwarmSeats.sol";
import {SwarmRecord} from "./SwarmStorage.sol";

/// @notice Who may take, keep and lose a seat. `ISwarmRegistry` documents each call.
library MembershipLib {
    using SwarmRules for SwarmRecord;
    using SwarmRules for MemberStatus;
    using SwarmSeats for SwarmRecord;
    using SwarmEligibility for SwarmRecord;

    function applyToJoin(SwarmRecord storage record, bytes32 roleId, bytes32 charterHash) external {
        _apply(record, msg.sender, roleId, charterHash);
        _accept(record, msg.sender, false);
    }

    function join(SwarmRecord storage record, bytes32 roleId, bytes32 charterHash) external {
        _admitSelf(record, msg.sender, roleId, charterHash);
        _accept(record, msg.sender, false);
    }

    function joinBySig(
        SwarmRecord storage record,
        address account,
        bytes32 roleId,
        bytes32 charterHash,
        bytes32 digest,
        bytes memory signature
    ) external {
        require(SignatureChecker.isValidSignatureNow(account, digest, signature), Errors.SAI_BadSignature());

        if (_isSelfJoin(record, roleId)) _admitSelf(record, account, roleId, charterHash);
        else _apply(record, account, roleId, charterHash);
        _accept(record, account, true);
    }

    function acceptCharter(SwarmRecord storage record, bytes32 charterHash) external {
        record.requireState(UNDISSOLVED);
        require(record.statusOf(msg.sender).isLive(), Errors.SAI_NoSeat());
        _requireCurrent(record, charterHash);

        _accept(record, msg.sender, false);
    }

    function admit(SwarmRecord storage record, address account, bytes32 roleId) external {
        record.requireAuthority(DecisionPoint.ADMIT);
        _gate(record, roleId, false);

        if (!_isCandidate(record, account, roleId)) record.openSeat(account, roleId);
        record.admitSeat(account);
        record.touch();
        _completeIfDue(record, account);
    }

    function leave(SwarmRecord storage record) external {
        record.requireState(UNDISSOLVED);
        require(record.statusOf(msg.sender).isLive(), Errors.SAI_NoSeat());

        bool dissents = record.members[msg.sender].acceptedCommitment < record.swarm.commitmentVersion;
        record.closeSeat(msg.sender, ExitReason.LEFT, dissents && block.timestamp <= record.swarm.exitWindowUntil);
    }

    function suspendMember(SwarmRecord storage record, address account) external {
        record.requireState(UNCONCLUDED);
        record.requireAuthority(DecisionPoint.REMOVE);
        require(record.statusOf(account) == MemberStatus.ACTIVE, Errors.SAI_NotMember());

        record.suspendSeat(account, SuspensionCause.AUTHORITY);
    }

    function reinstate(SwarmRecord storage record, address account) external {
        record.requireState(UNCONCLUDED);
        record.requireAuthority(DecisionPoint.REINSTATE);
        require(record.statusOf(account) == MemberStatus.SUSPENDED, Errors.SAI_NotSuspended());
        if (_isIneligible(record, account)) record.requireEligible(record.members[account].roleId, account);

        record.reinstateSeat(account);
    }

    function remove(SwarmRecord storage record, address account) external {
        record.requireState(UNCONCLUDED);
        MemberStatus status = record.statusOf(account);
        require(status.isLive(), Errors.SAI_NoSeat());
        record.requireAuthority(status == MemberStatus.CANDIDATE ? DecisionPoint.ADMIT : DecisionPoint.REMOVE);

        record.closeSeat(account, ExitReason.REMOVED, false);
    }

    function substitute(SwarmRecord storage record, address previous, address next) external {
        record.requireState(UNCONCLUDED);
        record.requireAuthority(DecisionPoint.ADMIT);
        require(record.statusOf(previous).isSeated(), Errors.SAI_NotMember());
        require(!record.statusOf(next).isLive(), Errors.SAI_SuccessorHasSeat());
        bytes32 roleId = record.members[previous].roleId;
        record.requireEligible(roleId, next);

        record.closeSeat(previous, ExitReason.REPLACED, false);
        record.openSeat(next, roleId);
        record.members[next].substituted = true;
        emit Events.MemberSubstituted(record.id, previous, next, roleId, msg.sender);
        record.admitSeat(next);
    }

    function challenge(SwarmRecord storage record, address account) external returns (bool evaluated, bool eligible) {
        record.requireState(UNCONCLUDED);
        bool suspended = _isIneligible(record, account);
        require(suspended || record.statusOf(account) == MemberStatus.ACTIVE, Errors.SAI_NotMember());
        (evaluated, eligible) = record.ask(record.members[account].roleId, account);
        if (!evaluated) return (false, false);

        emit Events.Challenged(record.id, account, msg.sender, eligible);
        if (suspended && eligible) record.reinstateSeat(account);
        if (!suspended && !eligible) record.suspendSeat(account, SuspensionCause.INELIGIBLE);
    }

    function expel(SwarmRecord storage record, address account) external {
        record.requireState(UNCONCLUDED);
        require(_isIneligible(record, account), Errors.SAI_NotSuspended());
        Member storage member = record.members[account];
        require(SwarmRules.hasLapsed(member.suspendedAt, record.spec.ineligibleGrace), Errors.SAI_GraceRunning());
        (bool evaluated, bool eligible) = record.ask(member.roleId, account);
        require(evaluated, Errors.SAI_Unevaluable());

        emit Events.Challenged(record.id, account, msg.sender, eligible);
        if (eligible) record.reinstateSeat(account);
        else record.closeSeat(account, ExitReason.INELIGIBLE, false);
    }

    function _apply(SwarmRecord storage record, address account, bytes32 roleId, bytes32 charterHash) private {
        _requireCurrent(record, charterHash);
        if (_isCandidate(record, account, roleId)) return;
        _gate(record, roleId, false);

        record.openSeat(account, roleId);

        emit Events.MemberApplied(record.id, account, roleId, charterHash);
    }

    function _admitSelf(SwarmRecord storage record, address account, bytes32 roleId, bytes32 charterHash) private {
        _requireCurrent(record, charterHash);
        bool candidate = _isCandidate(record, account, roleId);
        _gate(record, roleId, true);

        if (!candidate) record.openSeat(account, roleId);
        record.members[account].admitted = true;
    }

    function _accept(SwarmRecord storage record, address account, bool signed) private {
        Swarm storage swarm = record.swarm;
        Member storage member = record.members[account];
        member.accepted = true;
        member.acceptedCharter = swarm.charterHash;
        member.acceptedVersion = swarm.charterVersion;
        member.acceptedCommitment = swarm.commitmentVersion;
        member.lastActivity = uint64(block.timestamp);
        record.touch();

        emit Events.CharterAccepted(
            record.id, account, swarm.charterHash, swarm.charterVersion, swarm.commitmentVersion, signed
        );
        _completeIfDue(record, account);
    }

    function _completeIfDue(SwarmRecord storage record, address account) private {
        Member storage member = record.members[account];
        if (member.status != MemberStatus.CANDIDATE || !member.admitted) return;
        if (member.acceptedCommitment != record.swarm.commitmentVersion) return;
        // A substitute fills a place that was already granted.
        if (member.substituted) record.requireState(FORMING | ACTIVE);
        else _gate(record, member.roleId, false);
        record.requireEligible(member.roleId, account);

        record.activateSeat(account);
    }

    /// @dev Whether the swarm is taking anyone into this role now.
    function _gate(SwarmRecord storage record, bytes32 roleId, bool selfJoin) private view {
        record.requireState(FORMING | ACTIVE);
        require(_boundary(record) != Boundary.CLOSED, Errors.SAI_BoundaryClosed());
        require(roleId != INITIATOR_ROLE, Errors.SAI_InitiatorRoleSeated());
        require(record.rolePositions[roleId] != 0, Errors.SAI_UnknownRole());
        require(!selfJoin || _isSelfJoin(record, roleId), Errors.SAI_Gated());
        require(record.inputOpen(), Errors.SAI_InputClosed());
        record.requireRoom(record.roster(), roleId);
    }

    /// @dev False for an account without a live seat. Refuses a member, and a candidate for another role.
    function _isCandidate(SwarmRecord storage record, address account, bytes32 roleId) private view returns (bool) {
        MemberStatus status = record.statusOf(account);
        require(!status.isSeated(), Errors.SAI_SeatTaken());
        if (status != MemberStatus.CANDIDATE) return false;
        require(record.members[account].roleId == roleId, Errors.SAI_RoleMismatch());
        return true;
    }

    function _isIneligible(SwarmRecord storage record, address account) private view returns (bool) {
        return record.statusOf(account) == MemberStatus.SUSPENDED
            && record.members[account].suspension == SuspensionCause.INELIGIBLE;
    }

    function _isSelfJoin(SwarmRecord storage record, bytes32 roleId) private view returns (bool) {
        return record.role(roleId).selfJoin && _boundary(record) == Boundary.OPEN;
    }

    function _boundary(SwarmRecord storage record) private view returns (Boundary) {
        return record.spec.phases[record.swarm.phase].boundary;
    }

    function _requireCurrent(SwarmRecord storage record, bytes32 charterHash) private view {
        require(charterHash == record.swarm.charterHash, Errors.SAI_StaleCharter());
    }
}
