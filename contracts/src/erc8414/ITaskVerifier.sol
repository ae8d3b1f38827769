// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8414 verifier
/// @notice An acceptance authority that decides by proof. It declares this interface through ERC-165.
interface ITaskVerifier {
    /// @notice Whether `proof` shows that the submission did the work. It may change state.
    function verifyFulfillment(
        address taskContract,
        uint256 tokenId,
        uint256 submissionId,
        address fulfiller,
        bytes32 resultHash,
        bytes calldata proof
    ) external returns (bool);
}
