// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title A contract that answers what a scenario tells it to
/// @notice Stands in for a foreign registry, token or adapter. It reverts on any function that has no reply.
contract ScriptedContract {
    mapping(bytes4 selector => bytes) private _replies;

    error Unscripted(bytes4 selector);

    // solhint-disable-next-line payable-fallback, no-complex-fallback
    fallback(bytes calldata) external returns (bytes memory reply) {
        reply = _replies[msg.sig];
        require(reply.length != 0, Unscripted(msg.sig));
    }

    /// @param reply The exact bytes to return, whatever the arguments. Empty to revert again.
    function script(bytes4 selector, bytes calldata reply) external {
        _replies[selector] = reply;
    }
}
