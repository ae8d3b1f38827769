// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IEligibility} from "../IEligibility.sol";

/// @notice Passes the accounts on its owner's list.
contract AllowlistEligibility is IEligibility {
    address public owner;
    mapping(address account => bool) public allowed;

    event Allowed(address indexed account, bool allowed);
    event OwnerChanged(address indexed previous, address indexed next);

    constructor(address owner_) {
        owner = owner_;

        emit OwnerChanged(address(0), owner_);
    }

    function setAllowed(address account, bool value) external {
        require(msg.sender == owner, "Allowlist: not owner");

        allowed[account] = value;

        emit Allowed(account, value);
    }

    function setOwner(address next) external {
        require(msg.sender == owner, "Allowlist: not owner");

        owner = next;

        emit OwnerChanged(msg.sender, next);
    }

    /// @inheritdoc IEligibility
    function isEligible(bytes32, bytes32, address account) external view returns (bool) {
        return allowed[account];
    }
}
