// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFTypes} from "./IADRFTypes.sol";

/// @title ERC-8471 policies: methods, remedies and a timetable, named by their hash and never changed
interface IADRFPolicyRegistry is IADRFTypes {
    event PolicyRegistered(bytes32 indexed policyId, bytes32 indexed family, uint32 version, address indexed by);

    error ADRF_InvalidPolicy(string what);
    error ADRF_PolicyExists(bytes32 policyId);
    error ADRF_UnknownPolicy(bytes32 policyId);
    error ADRF_NotFamilyAuthority(bytes32 family);
    error ADRF_BadFamilyLink(string what);

    /// @notice Stores a policy. Anyone can open a family; only its authority can add a later version.
    function registerPolicy(PolicySpec calldata spec) external returns (bytes32 policyId);

    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    function policyExists(bytes32 policyId) external view returns (bool);

    /// @notice Who may register the family's next version; zero while the family is unclaimed.
    function familyAuthority(bytes32 family) external view returns (address);

    function familyLatest(bytes32 family) external view returns (bytes32 policyId, uint32 version);

    /// @dev Reverts for an unknown policy.
    function policyHeader(bytes32 policyId)
        external
        view
        returns (
            bytes32 family,
            uint32 version,
            bytes32 previous,
            address updateAuthority,
            bytes32 objectKind,
            StandingMode standing,
            bytes32 resultProfile,
            bytes32 economicDeclaration,
            bytes32 descriptorHash
        );

    /// @dev Reverts for an unknown policy.
    function trackOf(bytes32 policyId) external view returns (Track memory);

    function methodCount(bytes32 policyId) external view returns (uint256);

    function methodOf(bytes32 policyId, uint32 index) external view returns (MethodBinding memory);

    /// @notice The earliest binding of that type whose kind is the same or 0, so an early wildcard hides later ones.
    function findMethod(bytes32 policyId, uint8 obligationKind, QuestionType qType)
        external
        view
        returns (bool found, MethodBinding memory binding);

    function effectCount(bytes32 policyId) external view returns (uint256);

    function effectOf(bytes32 policyId, uint32 index) external view returns (Effect memory);

    function effectCategory(bytes32 policyId, bytes32 effectId)
        external
        view
        returns (bool declared, EffectCategory category);

    /// @notice The hash of the ABI-encoded spec, the same on every chain.
    function policyIdOf(PolicySpec calldata spec) external pure returns (bytes32);
}
