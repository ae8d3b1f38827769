// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";

/// @title A contract that answers what a scenario tells it to
/// @notice Stands in for a foreign registry, token or adapter. It reverts on any function that has no reply.
contract ScriptedContract {
    mapping(bytes4 selector => bytes) private _replies;
    mapping(bytes4 selector => bool) private _refused;

    error Unscripted(bytes4 selector);

    // solhint-disable-next-line payable-fallback, no-complex-fallback
    fallback(bytes calldata) external returns (bytes memory reply) {
        reply = _replies[msg.sig];
        require(reply.length != 0, Unscripted(msg.sig));
        if (_refused[msg.sig]) LowLevelCall.bubbleRevert(reply);
    }

    /// @param reply The exact bytes to return, whatever the arguments. Empty to revert again.
    function script(bytes4 selector, bytes calldata reply) external {
        _replies[selector] = reply;
        _refused[selector] = false;
    }

    /// @param reply The exact bytes to revert with.
    function scriptRevert(bytes4 selector, bytes calldata reply) external {
        _replies[selector] = reply;
        _refused[selector] = true;
    }
}
