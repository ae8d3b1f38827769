// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice Holds a swarm's assets and acts in its name.
interface ISwarmAccount {
    function swarmId() external view returns (bytes32);

    function registry() external view returns (address);

    /// @notice Who controls the account once the swarm is dissolved.
    function recoveryAddress() external view returns (address);
}
