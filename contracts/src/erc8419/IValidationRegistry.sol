// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice ERC-8004 validation: an agent asks a validator for a check, and the validator answers from 0 to 100.
interface IValidationRegistry {
    event ValidationRequest(
        address indexed validatorAddress, uint256 indexed agentId, string requestURI, bytes32 indexed requestHash
    );
    event ValidationResponse(
        address indexed validatorAddress,
        uint256 indexed agentId,
        bytes32 indexed requestHash,
        uint8 response,
        string responseURI,
        bytes32 responseHash,
        string tag
    );

    /// @notice For the agent's owner, an operator or its approved address. A hash names one request in the registry.
    function validationRequest(address validatorAddress, uint256 agentId, string memory requestURI, bytes32 requestHash)
        external;

    /// @notice For the request's validator, as often as it likes. The latest answer stands.
    function validationResponse(
        bytes32 requestHash,
        uint8 response,
        string memory responseURI,
        bytes32 responseHash,
        string memory tag
    ) external;

    function getIdentityRegistry() external view returns (address identityRegistry);

    /// @notice Reverts for an unknown request. An unanswered one reads as response 0.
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

    /// @notice The count and floored mean of an agent's answered requests. An empty list or tag filters nothing.
    function getSummary(uint256 agentId, address[] memory validatorAddresses, string memory tag)
        external
        view
        returns (uint64 count, uint8 averageResponse);

    function getAgentValidations(uint256 agentId) external view returns (bytes32[] memory requestHashes);

    function getValidatorRequests(address validatorAddress) external view returns (bytes32[] memory requestHashes);
}
