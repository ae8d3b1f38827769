// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IAIDRegistry} from "../../erc8434/IAIDRegistry.sol";
import {IEligibility} from "../IEligibility.sol";

/// @notice Passes an account whose ERC-8434 anchor is active.
contract IdentityStateEligibility is IEligibility {
    uint8 public constant ACTIVE = 1;

    IAIDRegistry public immutable identities;

    constructor(address identities_) {
        require(identities_ != address(0), "IdentityState: zero registry");
        identities = IAIDRegistry(identities_);
    }

    /// @inheritdoc IEligibility
    function isEligible(bytes32, bytes32, address account) external view returns (bool) {
        return uint8(identities.state(account)) == ACTIVE;
    }
}
