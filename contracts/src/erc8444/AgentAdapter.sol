// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IAIDRegistry} from "../erc8434/IAIDRegistry.sol";
import {ForeignView} from "../foreign/ForeignView.sol";
import {IARDKindAdapter} from "./IARDKindAdapter.sol";

/// @title Addresses as anchors
/// @notice Any address controls the anchor (itself, 0). It is backed while its ERC-8434 identity is ACTIVE, and the
/// hint is that identity's document digest.
contract AgentAdapter is IARDKindAdapter {
    using ForeignView for address;

    bytes32 public constant KIND = keccak256("ard-onchain.kind.agent");

    uint256 private constant DIGEST_WORD = 1;

    /// @notice The ERC-8434 registry. With zero, no agent is ever backed.
    address public immutable identityRegistry;

    constructor(address identityRegistry_) {
        identityRegistry = identityRegistry_;
    }

    /// @inheritdoc IARDKindAdapter
    function backed(address target, uint256 id) external view returns (bool) {
        if (!exists(target, id)) return false;
        uint256 state = identityRegistry.word(abi.encodeCall(IAIDRegistry.state, (target)), 0);
        return state == uint256(IAIDRegistry.State.ACTIVE);
    }

    /// @inheritdoc IARDKindAdapter
    function anchorHint(address target, uint256 id) external view returns (bytes32) {
        if (!exists(target, id)) return 0;
        return bytes32(identityRegistry.word(abi.encodeCall(IAIDRegistry.documentURI, (target)), DIGEST_WORD));
    }

    /// @inheritdoc IARDKindAdapter
    function kind() external pure returns (bytes32) {
        return KIND;
    }

    /// @inheritdoc IARDKindAdapter
    function controllerOf(address target, uint256 id) external pure returns (address) {
        return exists(target, id) ? target : address(0);
    }

    /// @inheritdoc IARDKindAdapter
    function exists(address target, uint256 id) public pure returns (bool) {
        return target != address(0) && id == 0;
    }
}
