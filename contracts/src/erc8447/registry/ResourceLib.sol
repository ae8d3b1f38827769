// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IResourceAdapter} from "../IResourceAdapter.sol";
import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {Contributions, DecisionPoint, MemberStatus, MilestoneStatus, Resource, ResourceInput} from "../SwarmTypes.sol";
import {ACTIVE, FORMING, SwarmRules, UNDISSOLVED} from "./SwarmRules.sol";
import {SwarmMilestone, SwarmRecord} from "./SwarmStorage.sol";

/// @notice The record of a swarm's work: resources, contributions, milestones. `ISwarmRegistry` documents each call.
library ResourceLib {
    using SwarmRules for SwarmRecord;
    using SwarmRules for MemberStatus;

    /// @param adapter The registry's adapter for the resource's kind, or zero.
    function attach(SwarmRecord storage record, ResourceInput calldata input, address adapter)
        external
        returns (bytes32 resourceId)
    {
        record.requireState(FORMING | ACTIVE);
        record.requireAuthority(DecisionPoint.ATTACH);
        require(input.kind != 0, Errors.SAI_ZeroKind());
        require(input.digest != 0, Errors.SAI_ZeroDigest());
        require(input.roleId == 0 || record.rolePositions[input.roleId] != 0, Errors.SAI_UnknownRole());
        bool anchored = input.chainId != 0 || input.target != address(0);
        if (anchored && adapter != address(0)) _confirm(IResourceAdapter(adapter), input);

        resourceId = keccak256(abi.encode(record.id, record.resourceIds.length));
        record.resourceIds.push(resourceId);
        Resource storage resource = record.resources[resourceId];
        resource.kind = input.kind;
        resource.chainId = input.chainId;
        resource.target = input.target;
        resource.id = input.id;
        resource.digest = input.digest;
        resource.digestKind = input.digestKind;
        resource.uri = input.uri;
        resource.roleId = input.roleId;
        resource.provider = input.provider;
        resource.attachedBy = msg.sender;
        resource.attachedAt = uint64(block.timestamp);
        record.touch();

        _announce(record.id, resourceId, input);
    }

    function detach(SwarmRecord storage record, bytes32 resourceId) external {
        record.requireState(UNDISSOLVED);
        record.requireAuthority(DecisionPoint.DETACH);
        Resource storage resource = record.resources[resourceId];
        require(resource.kind != 0, Errors.SAI_UnknownResource());
        require(!resource.detached, Errors.SAI_Detached());

        resource.detached = true;

        emit Events.ResourceDetached(record.id, resourceId, msg.sender);
    }

    function recordContribution(SwarmRecord storage record, bytes32 contributionHash, string memory uri) external {
        record.requireState(ACTIVE);
        Contributions mode = record.spec.contributions;
        require(mode != Contributions.DISABLED, Errors.SAI_ContributionsDisabled());
        require(record.inputOpen(), Errors.SAI_InputClosed());
        MemberStatus status = record.statusOf(msg.sender);
        require(mode == Contributions.OPEN || status.isSeated(), Errors.SAI_NotMember());

        if (status.isSeated()) record.members[msg.sender].lastActivity = uint64(block.timestamp);
        record.touch();

        emit Events.Contribution(
            record.id,
            msg.sender,
            record.swarm.phase,
            contributionHash,
            uri,
            record.swarm.charterVersion,
            status.isSeated(),
            status == MemberStatus.SUSPENDED
        );
    }

    function recordMilestone(SwarmRecord storage record, uint32 index, MilestoneStatus status, bytes32 resultHash)
        external
    {
        record.requireState(ACTIVE);
        require(msg.sender == record.objective.acceptanceAuthority, Errors.SAI_NotAuthorized());
        require(index < record.objective.milestoneCount, Errors.SAI_MilestoneIndex());
        require(status != MilestoneStatus.PENDING, Errors.SAI_MilestoneStatus());
        require(record.milestones[index].status != MilestoneStatus.ACCEPTED, Errors.SAI_MilestoneFinal());

        record.milestones[index] = SwarmMilestone(status, uint64(block.timestamp), resultHash);
        if (status == MilestoneStatus.ACCEPTED) ++record.objective.milestonesAccepted;
        record.touch();

        emit Events.MilestoneRecorded(record.id, index, status, resultHash, msg.sender);
    }

    function _announce(bytes32 swarmId, bytes32 resourceId, ResourceInput memory input) private {
        emit Events.ResourceAttached(
            swarmId,
            resourceId,
            input.kind,
            input.chainId,
            input.target,
            input.id,
            input.digest,
            input.digestKind,
            input.uri,
            input.roleId,
            input.provider,
            msg.sender
        );
    }

    function _confirm(IResourceAdapter adapter, ResourceInput calldata input) private view {
        require(adapter.exists(input.chainId, input.target, input.id), Errors.SAI_AnchorMissing());
        (bytes32 digest, bytes32 digestKind) = adapter.digestOf(input.chainId, input.target, input.id);
        require(digest == input.digest && digestKind == input.digestKind, Errors.SAI_DigestMismatch());
    }
}
