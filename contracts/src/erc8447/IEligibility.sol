// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice Says who may hold a role. A registry asks when a seat is completed, and whenever anyone challenges it.
interface IEligibility {
    /// @dev Revert when there is no telling: a challenge then changes nothing.
    function isEligible(bytes32 swarmId, bytes32 roleId, address account) external view returns (bool);
}
