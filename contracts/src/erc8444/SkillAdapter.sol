// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISkillToken} from "../erc8338/ISkillToken.sol";
import {ForeignView} from "../foreign/ForeignView.sol";
import {IARDKindAdapter} from "./IARDKindAdapter.sol";
import {TokenAdapter} from "./TokenAdapter.sol";

/// @title ERC-8338 skill tokens as anchors
/// @notice The hint is the current package hash, and a skill that has one is backed.
contract SkillAdapter is TokenAdapter {
    using ForeignView for address;

    bytes32 public constant KIND = keccak256("ard-onchain.kind.skill");
    bytes4 public constant SKILL_INTERFACE_ID = type(ISkillToken).interfaceId;

    uint256 private constant PACKAGE_HASH_WORD = 1;

    /// @inheritdoc IARDKindAdapter
    function backed(address target, uint256 id) external view returns (bool) {
        return anchorHint(target, id) != 0;
    }

    /// @inheritdoc IARDKindAdapter
    function kind() external pure returns (bytes32) {
        return KIND;
    }

    /// @inheritdoc IARDKindAdapter
    function anchorHint(address target, uint256 id) public view returns (bytes32) {
        if (!exists(target, id)) return 0;
        return bytes32(target.word(abi.encodeCall(ISkillToken.skillOf, (id)), PACKAGE_HASH_WORD));
    }

    function _tokenInterface() internal pure override returns (bytes4) {
        return SKILL_INTERFACE_ID;
    }
}
