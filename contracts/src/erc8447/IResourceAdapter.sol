// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice Lets a registry check resources of one kind against the contract that they live in.
interface IResourceAdapter {
    function kind() external view returns (bytes32);

    function exists(uint256 chainId, address target, uint256 id) external view returns (bool);

    function controllerOf(uint256 chainId, address target, uint256 id) external view returns (address);

    function digestOf(uint256 chainId, address target, uint256 id)
        external
        view
        returns (bytes32 digest, bytes32 digestKind);
}
