// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAVerifier} from "../../src/erc8419/IKYAVerifier.sol";

/// @notice Stands in for a proof system, to test a registry's side of the proved path.
/// The public inputs are the verifier's six results; the "proof" is the hash of them with the scheme and the domain.
/// Anyone can make one.
contract KYATestVerifier is IKYAVerifier {
    error KYATestVerifier_NoProof();

    /// @inheritdoc IKYAVerifier
    function verify(bytes32 schemeId, bytes32 admissionDomain, bytes memory publicInputs, bytes memory proof)
        external
        pure
        returns (
            bool ok,
            bytes32 subjectKey,
            bytes32 nullifier,
            uint8 level,
            bytes32 claimDigest,
            uint64 expiresAt,
            bytes32 anchor
        )
    {
        require(proof.length == 32, KYATestVerifier_NoProof());
        ok = bytes32(proof) == keccak256(abi.encodePacked(schemeId, admissionDomain, publicInputs));
        (subjectKey, nullifier, level, claimDigest, expiresAt, anchor) =
            abi.decode(publicInputs, (bytes32, bytes32, uint8, bytes32, uint64, bytes32));
    }
}
