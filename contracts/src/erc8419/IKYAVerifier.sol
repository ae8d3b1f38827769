// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice Admits assertions to a PROVED scheme, and is their issuer.
interface IKYAVerifier {
    /// @notice Checks a proof and says what it proves. A registry calls it statically and passes a revert on.
    /// @param schemeId The scheme that the proof must be bound to.
    /// @param admissionDomain The registry that the proof must be bound to.
    /// @return ok False for a proof that does not hold; the other results then mean nothing.
    /// @return subjectKey The subject that the proof is about.
    /// @return nullifier Spent by the registry, once a scheme.
    /// @return level The level to record.
    /// @return claimDigest A commitment to the claim.
    /// @return expiresAt When the assertion lapses, or zero for never.
    /// @return anchor What the proof rests on, such as the root of an issuer set.
    function verify(bytes32 schemeId, bytes32 admissionDomain, bytes calldata publicInputs, bytes calldata proof)
        external
        view
        returns (
            bool ok,
            bytes32 subjectKey,
            bytes32 nullifier,
            uint8 level,
            bytes32 claimDigest,
            uint64 expiresAt,
            bytes32 anchor
        );
}
