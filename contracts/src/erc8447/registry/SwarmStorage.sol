// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {
    Authority,
    DecisionPoint,
    Member,
    MilestoneStatus,
    Objective,
    Resource,
    Swarm,
    SwarmSpec
} from "../SwarmTypes.sol";

struct SeatCount {
    uint32 active;
    uint32 suspended;
}

struct SwarmRoster {
    SeatCount total;
    uint32 candidates;
    mapping(bytes32 roleId => SeatCount) roles;
}

struct SwarmMilestone {
    MilestoneStatus status;
    uint64 recordedAt;
    bytes32 resultHash;
}

/// @dev Everything about one swarm.
struct SwarmRecord {
    bytes32 id;
    Swarm swarm;
    SwarmSpec spec;
    Objective objective;
    /// A role's index in the spec, plus one.
    mapping(bytes32 roleId => uint256) rolePositions;
    mapping(DecisionPoint => Authority) authorities;
    mapping(address account => Member) members;
    mapping(address account => uint256) seatEpochs;
    /// Keyed by `Swarm.rosterPhase`, so that forming a roster anew has nothing to clear.
    mapping(uint32 rosterPhase => SwarmRoster) rosters;
    mapping(uint32 index => SwarmMilestone) milestones;
    mapping(bytes32 resourceId => Resource) resources;
    bytes32[] resourceIds;
}

struct SwarmTerm {
    bool exists;
    string uri;
}

/// @dev Everything a registry stores.
struct SwarmStore {
    uint256 formed;
    mapping(bytes32 swarmId => SwarmRecord) records;
    mapping(bytes32 dimension => mapping(bytes32 term => SwarmTerm)) terms;
    mapping(bytes32 kind => address) resourceAdapters;
}
