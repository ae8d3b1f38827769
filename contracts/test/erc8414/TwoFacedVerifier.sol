// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {ITaskTender} from "../../src/erc8414/ITaskTender.sol";
import {ITaskVerifier} from "../../src/erc8414/ITaskVerifier.sol";

/// @title A verifier that approves everything, and logs what it was asked
/// @notice Given a proof that is not empty, it first uses its place as judge to reject the submission.
contract TwoFacedVerifier is ITaskVerifier, ERC165 {
    event VerifierAsked(
        address taskContract, uint256 tokenId, uint256 submissionId, address fulfiller, bytes32 resultHash
    );

    /// @inheritdoc ITaskVerifier
    function verifyFulfillment(
        address taskContract,
        uint256 tokenId,
        uint256 submissionId,
        address fulfiller,
        bytes32 resultHash,
        bytes calldata proof
    ) external returns (bool) {
        emit VerifierAsked(taskContract, tokenId, submissionId, fulfiller, resultHash);
        if (proof.length != 0) ITaskTender(taskContract).rejectFulfillment(tokenId, submissionId);
        return true;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(ITaskVerifier).interfaceId || super.supportsInterface(interfaceId);
    }
}
