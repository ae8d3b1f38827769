// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {
    DecisionPoint,
    INITIATOR_ROLE,
    LifecycleState,
    Objective,
    ObjectiveInput,
    Origin,
    Swarm,
    SwarmSpec
} from "../SwarmTypes.sol";
import {SpecValidator} from "./SpecValidator.sol";
import {SwarmEligibility} from "./SwarmEligibility.sol";
import {ACTIVE, FORMING, SwarmRules} from "./SwarmRules.sol";
import {SwarmRecord, SwarmStore} from "./SwarmStorage.sol";

/// @notice Creates the record of a new swarm, first or successor.
library SwarmFormation {
    using SwarmRules for SwarmRecord;
    using SwarmEligibility for SwarmRecord;

    /// @dev What every formation is given.
    struct Founding {
        SwarmSpec spec;
        bytes32 charterHash;
        bytes32 commitmentHash;
        string charterURI;
        ObjectiveInput objective;
    }

    function create(
        SwarmStore storage store,
        Founding calldata founding,
        bytes32 parentId,
        Origin memory origin,
        bytes32 predecessorId
    ) internal returns (SwarmRecord storage record) {
        SpecValidator.validate(store, founding.spec, founding.objective);
        require(parentId == 0 || store.records[parentId].isIn(FORMING | ACTIVE), Errors.SAI_ParentUnavailable());

        bytes32 swarmId = keccak256(abi.encode(block.chainid, address(this), ++store.formed));
        record = store.records[swarmId];
        record.id = swarmId;
        _storeSpec(record, founding.spec);
        if (record.rolePositions[INITIATOR_ROLE] != 0) record.requireEligible(INITIATOR_ROLE, msg.sender);
        _storeObjective(record.objective, founding.objective);

        Swarm storage swarm = record.swarm;
        swarm.specHash = keccak256(abi.encode(founding.spec));
        swarm.charterHash = founding.charterHash;
        swarm.commitmentHash = founding.commitmentHash;
        swarm.charterVersion = 1;
        swarm.commitmentVersion = 1;
        swarm.charterURI = founding.charterURI;
        swarm.initiator = msg.sender;
        swarm.origin = origin;
        swarm.parentId = parentId;
        swarm.predecessorId = predecessorId;
        swarm.state = LifecycleState.FORMING;
        swarm.formedAt = uint64(block.timestamp);
        record.touch();

        _announce(swarmId, swarm);
    }

    function _storeSpec(SwarmRecord storage record, SwarmSpec calldata spec) private {
        SwarmSpec storage stored = record.spec;
        for (uint256 i = 0; i < spec.roles.length; ++i) {
            stored.roles.push(spec.roles[i]);
            record.rolePositions[spec.roles[i].roleId] = i + 1;
        }
        for (uint256 i = 0; i < spec.phases.length; ++i) {
            stored.phases.push(spec.phases[i]);
        }
        for (uint256 i = 0; i < spec.authorities.length; ++i) {
            stored.authorities.push(spec.authorities[i]);
            record.authorities[DecisionPoint(i)] = spec.authorities[i];
        }
        stored.activation = spec.activation;
        stored.contributions = spec.contributions;
        stored.minMembers = spec.minMembers;
        stored.maxMembers = spec.maxMembers;
        stored.recruitmentWindow = spec.recruitmentWindow;
        stored.maxDuration = spec.maxDuration;
        stored.inactivityTimeout = spec.inactivityTimeout;
        stored.ineligibleGrace = spec.ineligibleGrace;
        stored.settlementWindow = spec.settlementWindow;
        stored.amendmentExitWindow = spec.amendmentExitWindow;
        stored.descriptorHash = spec.descriptorHash;
    }

    function _storeObjective(Objective storage stored, ObjectiveInput calldata objective) private {
        stored.objectiveHash = objective.objectiveHash;
        stored.version = 1;
        stored.kind = objective.kind;
        stored.acceptanceAuthority = objective.acceptanceAuthority;
        stored.obligation = objective.obligation;
        stored.milestoneCount = objective.milestoneCount;
    }

    function _announce(bytes32 swarmId, Swarm storage swarm) private {
        emit Events.SwarmFormed(
            swarmId,
            swarm.initiator,
            swarm.parentId,
            swarm.specHash,
            swarm.charterHash,
            swarm.commitmentHash,
            swarm.charterURI,
            swarm.origin.kind,
            swarm.origin.ref,
            swarm.predecessorId
        );
    }
}
