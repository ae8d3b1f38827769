// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {ForeignView} from "../foreign/ForeignView.sol";
import {IARDKindAdapter} from "./IARDKindAdapter.sol";

/// @title Anchors that are ERC-721 tokens
/// @notice The holder controls the record; approvals and update authorities count for nothing.
abstract contract TokenAdapter is IARDKindAdapter {
    using ForeignView for address;

    /// @inheritdoc IARDKindAdapter
    function exists(address target, uint256 id) public view returns (bool) {
        return controllerOf(target, id) != address(0);
    }

    /// @inheritdoc IARDKindAdapter
    function controllerOf(address target, uint256 id) public view returns (address) {
        if (target.word(abi.encodeCall(IERC165.supportsInterface, (_tokenInterface())), 0) != 1) return address(0);
        return target.account(abi.encodeCall(IERC721.ownerOf, (id)));
    }

    /// @dev What a token contract has to declare for its tokens to be of this kind.
    function _tokenInterface() internal pure virtual returns (bytes4);
}
