// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC721Metadata} from "@openzeppelin/contracts/token/ERC721/extensions/IERC721Metadata.sol";

/// @title ERC-8004 identity registry
/// @notice An agent is an ERC-721 token whose URI leads to its registration file. Its owner, the owner's operators
/// and its approved address manage it.
interface IIdentityRegistry is IERC721Metadata {
    struct MetadataEntry {
        string metadataKey;
        bytes metadataValue;
    }

    event Registered(uint256 indexed agentId, string agentURI, address indexed owner);
    event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy);
    event MetadataSet(
        uint256 indexed agentId, string indexed indexedMetadataKey, string metadataKey, bytes metadataValue
    );

    /// @notice Gives the caller a new agent with no URI. The caller is also its wallet.
    function register() external returns (uint256 agentId);

    /// @notice Gives the caller a new agent. The URI is stored unchecked.
    function register(string calldata agentURI) external returns (uint256 agentId);

    /// @notice Gives the caller a new agent with initial metadata. A repeated key overwrites.
    function register(string calldata agentURI, MetadataEntry[] calldata metadata) external returns (uint256 agentId);

    /// @notice Points the agent at another registration file.
    function setAgentURI(uint256 agentId, string calldata newURI) external;

    /// @notice Writes any key but `agentWallet`.
    function setMetadata(uint256 agentId, string calldata metadataKey, bytes calldata metadataValue) external;

    /// @notice Names the address at which the agent is paid. A transfer of the agent clears it.
    /// @param deadline At most five minutes ahead: with no nonce, this is all that limits reuse of the signature.
    /// @param signature The new wallet's consent to `AgentWalletSet`, by ECDSA or ERC-1271.
    function setAgentWallet(uint256 agentId, address newWallet, uint256 deadline, bytes calldata signature) external;

    /// @notice Leaves the agent with no wallet.
    function unsetAgentWallet(uint256 agentId) external;

    /// @notice Empty for an unknown agent or key. The value of `agentWallet` is 20 raw bytes.
    function getMetadata(uint256 agentId, string calldata metadataKey) external view returns (bytes memory);

    /// @notice Zero for an unknown agent, or one with no wallet.
    function getAgentWallet(uint256 agentId) external view returns (address);
}
