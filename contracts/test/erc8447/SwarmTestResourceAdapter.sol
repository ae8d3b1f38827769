// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IResourceAdapter} from "../../src/erc8447/IResourceAdapter.sol";

/// @notice A resource adapter that knows one resource: id 1 of its own address, on this chain.
contract SwarmTestResourceAdapter is IResourceAdapter {
    /// @inheritdoc IResourceAdapter
    bytes32 public immutable kind;

    bytes32 private immutable _digest;

    constructor(bytes32 kind_, bytes32 digest) {
        kind = kind_;
        _digest = digest;
    }

    /// @inheritdoc IResourceAdapter
    function exists(uint256 chainId, address target, uint256 id) external view returns (bool) {
        return chainId == block.chainid && target == address(this) && id == 1;
    }

    /// @inheritdoc IResourceAdapter
    function controllerOf(uint256, address, uint256) external view returns (address) {
        return address(this);
    }

    /// @inheritdoc IResourceAdapter
    function digestOf(uint256, address, uint256) external view returns (bytes32 digest, bytes32 digestKind) {
        return (_digest, keccak256("sha-256"));
    }
}
