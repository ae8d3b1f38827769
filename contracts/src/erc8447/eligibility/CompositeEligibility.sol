// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IEligibility} from "../IEligibility.sol";

/// @notice Passes an account that all, or any, of several modules pass. They are asked in order until one decides.
contract CompositeEligibility is IEligibility {
    bool public immutable requireAll;

    address[] public modules;

    constructor(address[] memory modules_, bool requireAll_) {
        require(modules_.length != 0, "Composite: no modules");
        for (uint256 i = 0; i < modules_.length; ++i) {
            require(modules_[i].code.length != 0, "Composite: module not contract");
        }
        modules = modules_;
        requireAll = requireAll_;
    }

    /// @inheritdoc IEligibility
    function isEligible(bytes32 swarmId, bytes32 roleId, address account) external view returns (bool) {
        for (uint256 i = 0; i < modules.length; ++i) {
            bool eligible = IEligibility(modules[i]).isEligible(swarmId, roleId, account);
            if (eligible != requireAll) return eligible;
        }
        return requireAll;
    }

    function moduleCount() external view returns (uint256) {
        return modules.length;
    }
}
