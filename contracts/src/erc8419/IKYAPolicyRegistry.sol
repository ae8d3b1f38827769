// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAErrors} from "./IKYAErrors.sol";

/// @notice ERC-8419 policies: what a relying party asks of a subject. A policy never changes.
interface IKYAPolicyRegistry is IKYAErrors {
    event PolicyRegistered(
        bytes32 indexed policyId, address indexed owner, string policyURI, bytes32 policyHash, bytes32 rulesHash
    );

    /// @notice Registers a policy that only its document describes.
    /// @return policyId The hash of the caller, `policyHash`, the rules hash (here zero) and the caller's nonce.
    function registerPolicy(string calldata policyURI, bytes32 policyHash) external returns (bytes32 policyId);

    /// @notice Reverts for an unknown policy.
    function getPolicy(bytes32 policyId)
        external
        view
        returns (address owner, string memory policyURI, bytes32 policyHash, bytes32 rulesHash);
}
