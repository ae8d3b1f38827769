// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8414 on-chain document extension
/// @notice Keeps a task's primary document on chain. Once there, it stays, and its SHA-256 is always `tdHash`.
interface IOnchainTaskDocument {
    event TaskDocumentPublished(uint256 indexed tokenId, bytes32 tdHash);

    /// @notice Publishes the next version together with its document.
    function updateTaskWithDocument(uint256 tokenId, bytes calldata document, bytes32 taskHash) external;

    /// @notice Stores the current version's document. This is no new version, and is allowed when frozen.
    function publishTaskDocument(uint256 tokenId, bytes calldata document) external;

    function hasOnchainTaskDocument(uint256 tokenId) external view returns (bool);

    /// @notice Reverts if none is stored.
    function taskDocument(uint256 tokenId) external view returns (bytes memory document);
}
