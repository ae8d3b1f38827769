// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {SkillHandler} from "./SkillHandler.sol";

/// @title Each skill reads as the handler has left it
contract SkillInvariants {
    SkillHandler private _handler;

    function setUp() external {
        _handler = new SkillHandler();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(_handler);
    }

    function invariantSkillsFollowTheirModel() external view {
        require(_handler.holds(0) && _handler.holds(1), "a skill has left its model");
    }
}
