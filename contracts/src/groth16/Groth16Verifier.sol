// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Groth16} from "./Groth16.sol";

/// @notice Verifies proofs of the credential pattern, which has 15 public signals.
contract Groth16Verifier is Groth16 {
    constructor(VerifyingKey memory key) Groth16(key, 15) {}

    /// @notice Whether (a, b, c) proves the statement with these public signals.
    function verifyProof(
        uint256[2] calldata a,
        uint256[2][2] calldata b,
        uint256[2] calldata c,
        uint256[15] calldata input
    ) external view returns (bool) {
        uint256[] memory signals = new uint256[](input.length);
        for (uint256 i = 0; i < input.length; ++i) {
            signals[i] = input[i];
        }
        return _verify(a, b, c, signals);
    }
}
