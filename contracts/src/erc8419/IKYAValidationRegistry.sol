// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice What the bridge needs of an ERC-8004 validation registry.
interface IKYAValidationRegistry {
    function validationResponse(
        bytes32 requestHash,
        uint8 response,
        string calldata responseURI,
        bytes32 responseHash,
        string calldata tag
    ) external;

    function getIdentityRegistry() external view returns (address);

    function getValidationStatus(bytes32 requestHash)
        external
        view
        returns (
            address validatorAddress,
            uint256 agentId,
            uint8 response,
            bytes32 responseHash,
            string memory tag,
            uint256 lastUpdate
        );
}
