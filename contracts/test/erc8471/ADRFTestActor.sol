// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";

/// @title A contract that a scenario can speak for
/// @notice It has a cell account's `execute`, so `from: { account, operator }` acts through it. Anyone may drive it.
abstract contract ADRFTestActor {
    function execute(address target, uint256 value, bytes calldata data) external returns (bytes memory ret) {
        return Address.functionCallWithValue(target, data, value);
    }
}
