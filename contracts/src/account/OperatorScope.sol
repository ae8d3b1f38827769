// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IFogaCellAccount} from "./IFogaCellAccount.sol";

/// @title The owner of a cell's account, and the limits that it sets on the operator
abstract contract OperatorScope is IFogaCellAccount {
    struct Spending {
        uint64 day;
        uint128 spent;
    }

    address public owner;
    address public operator;
    uint64 public operatorValidUntil;
    bool public operatorMaySign;
    uint128 public operatorDailyValueCap;
    mapping(address target => mapping(bytes4 selector => bool)) public operatorAllowed;

    /// @inheritdoc IFogaCellAccount
    Spending public spentToday;

    modifier onlyOwner() {
        _requireOwner();
        _;
    }

    /// @inheritdoc IFogaCellAccount
    function transferOwnership(address newOwner) external onlyOwner {
        require(newOwner != address(0), ZeroAddress());
        owner = newOwner;
    }

    /// @inheritdoc IFogaCellAccount
    function setOperator(address newOperator, uint64 validUntil, uint128 dailyValueCap) external onlyOwner {
        operator = newOperator;
        operatorValidUntil = validUntil;
        operatorDailyValueCap = dailyValueCap;
        emit OperatorSet(newOperator, validUntil, dailyValueCap);
    }

    /// @inheritdoc IFogaCellAccount
    function setOperatorAllowed(address target, bytes4 selector, bool allowed) external onlyOwner {
        _setAllowed(target, selector, allowed);
    }

    /// @inheritdoc IFogaCellAccount
    function setOperatorAllowedBatch(
        address[] calldata targets,
        bytes4[] calldata selectors,
        bool allowed
    ) external onlyOwner {
        require(targets.length == selectors.length, LengthMismatch());
        for (uint256 i; i < targets.length; ++i) {
            _setAllowed(targets[i], selectors[i], allowed);
        }
    }

    /// @inheritdoc IFogaCellAccount
    function setOperatorMaySign(bool allowed) external onlyOwner {
        operatorMaySign = allowed;
        emit OperatorSigningSet(allowed);
    }

    /// @dev Refuses a call outside the operator's scope, and counts its value against the day's cap.
    function _admitOperator(address target, bytes4 selector, uint256 value) internal {
        require(!_operatorExpired(), OperatorExpired(operatorValidUntil));
        require(!_movesAssets(selector), OperatorAssetSelector(target, selector));
        require(operatorAllowed[target][selector], OperatorNotAllowed(target, selector));

        uint128 cap = operatorDailyValueCap;
        if (cap == 0 || value == 0) return;
        uint64 today = uint64(block.timestamp / 1 days);
        uint128 spent = spentToday.day == today ? spentToday.spent : 0;
        // The first test keeps the sum from overflowing.
        require(value <= cap && spent + value <= cap, DailyValueCapExceeded(cap, spent, value));
        spentToday = Spending(today, spent + uint128(value));
    }

    function _operatorExpired() internal view returns (bool) {
        return operatorValidUntil != 0 && block.timestamp > operatorValidUntil;
    }

    function _setAllowed(address target, bytes4 selector, bool allowed) private {
        require(!allowed || !_movesAssets(selector), OperatorAssetSelector(target, selector));
        operatorAllowed[target][selector] = allowed;
        emit OperatorAllowedSet(target, selector, allowed);
    }

    function _requireOwner() private view {
        require(msg.sender == owner, NotOwner());
    }

    function _movesAssets(bytes4 selector) private pure returns (bool) {
        uint32 id = uint32(selector);
        return
            id == 0xa9059cbb || // ERC-20 transfer
            id == 0x23b872dd || // ERC-20 and ERC-721 transferFrom
            id == 0x095ea7b3 || // ERC-20 and ERC-721 approve
            id == 0x39509351 || // ERC-20 increaseAllowance
            id == 0xd505accf || // ERC-2612 permit
            id == 0x42842e0e || // ERC-721 safeTransferFrom
            id == 0xb88d4fde || // ERC-721 safeTransferFrom, with data
            id == 0xa22cb465 || // ERC-721 and ERC-1155 setApprovalForAll
            id == 0xf242432a || // ERC-1155 safeTransferFrom
            id == 0x2eb2c2d6; // ERC-1155 safeBatchTransferFrom
    }
}
