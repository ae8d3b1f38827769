// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";

/// @title Questions to a contract that may be anything
/// @notice Unlike `try`, these also survive a target with no code and a reply that cannot be decoded.
library ForeignView {
    /// @return answered Whether the call succeeded with a reply long enough to have that word.
    /// @return value The reply's word at `index`, or zero.
    function tryWord(address target, bytes memory question, uint256 index)
        internal
        view
        returns (bool answered, uint256 value)
    {
        // A precompile answers without having code.
        if (target.code.length == 0) return (false, 0);
        (bool ok, bytes memory reply) = target.staticcall(question);
        if (!ok || reply.length < (index + 1) * 32) return (false, 0);
        return (true, uint256(bytes32(Bytes.slice(reply, index * 32))));
    }

    /// @notice The reply's word at `index`, or zero if there is none.
    function word(address target, bytes memory question, uint256 index) internal view returns (uint256 value) {
        (, value) = tryWord(target, question, index);
    }

    /// @notice The address that the target answers, or zero if it answers none.
    function account(address target, bytes memory question) internal view returns (address) {
        uint256 value = word(target, question, 0);
        return value > type(uint160).max ? address(0) : address(uint160(value));
    }
}
