// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IACDFTypes} from "./IACDFTypes.sol";

/// @title ERC-8436 policies: voting rules, named by their hash and never changed
interface IACDFPolicyRegistry is IACDFTypes {
    event PolicyRegistered(bytes32 indexed policyId, bytes32 indexed family, uint32 version, address indexed by);

    /// @notice Stores a policy. Anyone can open a family; only its authority can add a later version.
    function registerPolicy(PolicySpec calldata spec) external returns (bytes32 policyId);

    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    function policyExists(bytes32 policyId) external view returns (bool);

    /// @notice Who may register the family's next version; zero while the family is unclaimed.
    function familyAuthority(bytes32 family) external view returns (address);

    function familyLatest(bytes32 family) external view returns (bytes32 policyId, uint32 version);

    /// @notice The longest window among the policy's bodies.
    function roundDurationOf(bytes32 policyId) external view returns (uint64);

    /// @dev Reverts for an unknown policy.
    function timingOf(bytes32 policyId) external view returns (Timing memory);

    /// @dev Reverts for an unknown policy.
    function policyHeader(bytes32 policyId)
        external
        view
        returns (bytes32 family, uint32 version, bytes32 previous, address updateAuthority, bytes32 descriptorHash);

    function bodyCount(bytes32 policyId) external view returns (uint256);

    function bodyOf(bytes32 policyId, uint32 body) external view returns (BodySpec memory);

    function nodeCount(bytes32 policyId) external view returns (uint256);

    function nodeOf(bytes32 policyId, uint32 node) external view returns (Node memory);

    /// @notice The hash of the ABI-encoded spec, the same on every chain.
    function policyIdOf(PolicySpec calldata spec) external pure returns (bytes32);
}
