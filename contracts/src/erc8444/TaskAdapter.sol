// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ITaskTender} from "../erc8414/ITaskTender.sol";
import {ITaskToken} from "../erc8414/ITaskToken.sol";
import {ForeignView} from "../foreign/ForeignView.sol";
import {IARDKindAdapter} from "./IARDKindAdapter.sol";
import {TokenAdapter} from "./TokenAdapter.sol";

/// @title ERC-8414 tenders as anchors
/// @notice The hint is the current task hash. A tender is backed while it holds money, is not cancelled and has not
/// reached `settleBy`; `submitBy` and the completions left do not count.
contract TaskAdapter is TokenAdapter {
    using ForeignView for address;

    bytes32 public constant KIND = keccak256("ard-onchain.kind.task");
    bytes4 public constant TENDER_INTERFACE_ID = type(ITaskTender).interfaceId;

    uint256 private constant TASK_HASH_WORD = 1;
    uint256 private constant SETTLE_BY_WORD = 4;

    /// @inheritdoc IARDKindAdapter
    function backed(address target, uint256 id) external view returns (bool) {
        if (!exists(target, id)) return false;
        (bool known, uint256 cancelled) = target.tryWord(abi.encodeCall(ITaskTender.isTenderCancelled, (id)), 0);
        if (!known || cancelled != 0) return false;
        if (target.word(abi.encodeCall(ITaskTender.escrowBalanceOf, (id)), 0) == 0) return false;
        (bool dated, uint256 settleBy) = target.tryWord(abi.encodeCall(ITaskTender.tenderTermsOf, id), SETTLE_BY_WORD);
        return dated && (settleBy == 0 || settleBy > block.timestamp);
    }

    /// @inheritdoc IARDKindAdapter
    function anchorHint(address target, uint256 id) external view returns (bytes32) {
        if (!exists(target, id)) return 0;
        return bytes32(target.word(abi.encodeCall(ITaskToken.taskOf, (id)), TASK_HASH_WORD));
    }

    /// @inheritdoc IARDKindAdapter
    function kind() external pure returns (bytes32) {
        return KIND;
    }

    function _tokenInterface() internal pure override returns (bytes4) {
        return TENDER_INTERFACE_ID;
    }
}
