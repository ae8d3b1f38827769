// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";

/// @notice Answers every call with the bytes it was last given: an identity registry or a module gone wrong.
contract KYATestAnswerer {
    bytes private _answer;
    bool private _reverts;

    // solhint-disable-next-line no-complex-fallback, payable-fallback
    fallback(bytes calldata) external returns (bytes memory answer) {
        answer = _answer;
        if (_reverts) LowLevelCall.bubbleRevert(answer);
    }

    /// @param reverts Whether the answer is given as revert data.
    function setAnswer(bytes calldata answer, bool reverts) external {
        _answer = answer;
        _reverts = reverts;
    }
}
