// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {ISwarmRegistry} from "../ISwarmRegistry.sol";
import {
    Authority,
    DecisionPoint,
    ExitReason,
    Member,
    MemberStatus,
    MilestoneStatus,
    Objective,
    PhaseSpec,
    Resource,
    RoleSpec,
    Swarm,
    SwarmSpec
} from "../SwarmTypes.sol";
import {SwarmRules, UNDISSOLVED} from "./SwarmRules.sol";
import {SeatCount, SwarmMilestone, SwarmRecord, SwarmRoster, SwarmStore} from "./SwarmStorage.sol";

/// @notice The storage of `SwarmRegistry`, and the calls that only read it.
abstract contract SwarmViews is ISwarmRegistry, EIP712("SAI", "1") {
    using SwarmRules for SwarmRecord;

    bytes32 private constant JOIN_TYPEHASH = keccak256(
        "Join(bytes32 swarmId,address account,bytes32 roleId,bytes32 charterHash,"
        "uint256 seatEpoch,uint32 phase,uint256 deadline)"
    );

    SwarmStore internal _store;

    /// @inheritdoc ISwarmRegistry
    function getSwarm(bytes32 swarmId) external view returns (Swarm memory) {
        return _store.records[swarmId].swarm;
    }

    /// @inheritdoc ISwarmRegistry
    function specOf(bytes32 swarmId) external view returns (SwarmSpec memory) {
        return _store.records[swarmId].spec;
    }

    /// @inheritdoc ISwarmRegistry
    function phaseSpecOf(bytes32 swarmId, uint32 phase) external view returns (PhaseSpec memory) {
        return _store.records[swarmId].spec.phases[phase];
    }

    /// @inheritdoc ISwarmRegistry
    function roleSpecOf(bytes32 swarmId, bytes32 roleId) external view returns (RoleSpec memory) {
        return _store.records[swarmId].role(roleId);
    }

    /// @inheritdoc ISwarmRegistry
    function authorityOf(bytes32 swarmId, DecisionPoint decisionPoint) external view returns (Authority memory) {
        return _store.records[swarmId].authorities[decisionPoint];
    }

    /// @inheritdoc ISwarmRegistry
    function isAuthorized(bytes32 swarmId, DecisionPoint decisionPoint, address account) external view returns (bool) {
        return _store.records[swarmId].holds(decisionPoint, account);
    }

    /// @inheritdoc ISwarmRegistry
    function objectiveOf(bytes32 swarmId) external view returns (Objective memory) {
        return _store.records[swarmId].objective;
    }

    /// @inheritdoc ISwarmRegistry
    function milestoneOf(bytes32 swarmId, uint32 index)
        external
        view
        returns (MilestoneStatus status, bytes32 resultHash, uint64 at)
    {
        SwarmMilestone storage milestone = _store.records[swarmId].milestones[index];
        return (milestone.status, milestone.resultHash, milestone.recordedAt);
    }

    /// @inheritdoc ISwarmRegistry
    function getMember(bytes32 swarmId, address account) external view returns (Member memory member) {
        member = _store.records[swarmId].members[account];
        (member.status, member.exitReason) = _store.records[swarmId].standingOf(account);
    }

    /// @inheritdoc ISwarmRegistry
    function memberStatus(bytes32 swarmId, address account)
        external
        view
        returns (MemberStatus status, ExitReason exitReason)
    {
        return _store.records[swarmId].standingOf(account);
    }

    /// @inheritdoc ISwarmRegistry
    function memberCount(bytes32 swarmId) external view returns (uint32 active, uint32 suspended, uint32 candidates) {
        SwarmRecord storage record = _store.records[swarmId];
        if (!record.isIn(UNDISSOLVED)) return (0, 0, 0);
        SwarmRoster storage seats = record.roster();
        return (seats.total.active, seats.total.suspended, seats.candidates);
    }

    /// @inheritdoc ISwarmRegistry
    function roleCount(bytes32 swarmId, bytes32 roleId) external view returns (uint32 active, uint32 suspended) {
        SwarmRecord storage record = _store.records[swarmId];
        if (!record.isIn(UNDISSOLVED)) return (0, 0);
        SeatCount storage count = record.roster().roles[roleId];
        return (count.active, count.suspended);
    }

    /// @inheritdoc ISwarmRegistry
    function rosterMet(bytes32 swarmId) external view returns (bool) {
        return _store.records[swarmId].rosterMet();
    }

    /// @inheritdoc ISwarmRegistry
    function acceptedCharterOf(bytes32 swarmId, address account)
        external
        view
        returns (bytes32 charterHash, uint32 charterVersion, uint32 commitmentVersion)
    {
        Member storage member = _store.records[swarmId].members[account];
        return (member.acceptedCharter, member.acceptedVersion, member.acceptedCommitment);
    }

    /// @inheritdoc ISwarmRegistry
    function seatEpochOf(bytes32 swarmId, address account) external view returns (uint256) {
        return _store.records[swarmId].seatEpochs[account];
    }

    /// @inheritdoc ISwarmRegistry
    function getResource(bytes32 swarmId, bytes32 resourceId) external view returns (Resource memory) {
        return _store.records[swarmId].resources[resourceId];
    }

    /// @inheritdoc ISwarmRegistry
    function resourceCount(bytes32 swarmId) external view returns (uint256) {
        return _store.records[swarmId].resourceIds.length;
    }

    /// @inheritdoc ISwarmRegistry
    function resourceAt(bytes32 swarmId, uint256 index) external view returns (bytes32 resourceId) {
        return _store.records[swarmId].resourceIds[index];
    }

    /// @inheritdoc ISwarmRegistry
    function resourceAdapterOf(bytes32 kind) external view returns (address) {
        return _store.resourceAdapters[kind];
    }

    /// @inheritdoc ISwarmRegistry
    function termURI(bytes32 dimension, bytes32 term) external view returns (string memory) {
        return _store.terms[dimension][term].uri;
    }

    /// @inheritdoc ISwarmRegistry
    function isTerm(bytes32 dimension, bytes32 term) external view returns (bool) {
        return _store.terms[dimension][term].exists;
    }

    /// @inheritdoc ISwarmRegistry
    function hardDeadlineOf(bytes32 swarmId) external view returns (uint64) {
        return _store.records[swarmId].hardDeadline();
    }

    /// @inheritdoc ISwarmRegistry
    function inputOpen(bytes32 swarmId) external view returns (bool) {
        return _store.records[swarmId].inputOpen();
    }

    /// @inheritdoc ISwarmRegistry
    function clock() external view returns (uint48) {
        return uint48(block.timestamp);
    }

    /// @inheritdoc ISwarmRegistry
    // solhint-disable-next-line func-name-mixedcase
    function CLOCK_MODE() external pure returns (string memory) {
        return "mode=timestamp";
    }

    /// @inheritdoc ISwarmRegistry
    function specHashOf(SwarmSpec memory spec) external pure returns (bytes32) {
        return keccak256(abi.encode(spec));
    }

    /// @inheritdoc ISwarmRegistry
    function joinDigest(bytes32 swarmId, address account, bytes32 roleId, bytes32 charterHash, uint256 deadline)
        public
        view
        returns (bytes32)
    {
        uint256 epoch = _store.records[swarmId].seatEpochs[account];
        uint32 phase = _store.records[swarmId].swarm.phase;
        return _hashTypedDataV4(
            keccak256(abi.encode(JOIN_TYPEHASH, swarmId, account, roleId, charterHash, epoch, phase, deadline))
        );
    }
}
