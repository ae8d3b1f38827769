// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IARDKindAdapter} from "./IARDKindAdapter.sol";

/// @title Index endpoints as anchors
/// @notice Any address controls the anchor (itself, id) for a non-zero id, by convention the keccak-256 of the
/// endpoint's URL. Nothing on chain stands behind one.
contract RegistryAdapter is IARDKindAdapter {
    bytes32 public constant KIND = keccak256("ard-onchain.kind.registry");

    /// @inheritdoc IARDKindAdapter
    function kind() external pure returns (bytes32) {
        return KIND;
    }

    /// @inheritdoc IARDKindAdapter
    function controllerOf(address target, uint256 id) external pure returns (address) {
        return exists(target, id) ? target : address(0);
    }

    /// @inheritdoc IARDKindAdapter
    function backed(address, uint256) external pure returns (bool) {
        return false;
    }

    /// @inheritdoc IARDKindAdapter
    function anchorHint(address, uint256) external pure returns (bytes32) {
        return 0;
    }

    /// @inheritdoc IARDKindAdapter
    function exists(address target, uint256 id) public pure returns (bool) {
        return target != address(0) && id != 0;
    }
}
