// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8338 on-chain document extension
/// @notice Keeps a skill's primary document on chain. Once there, it stays, and always hashes to `mdHash`.
interface IOnchainSkillDocument {
    event SkillDocumentPublished(uint256 indexed tokenId, bytes32 mdHash);

    /// @notice Publishes the next version together with its document.
    function updateSkillWithDocument(uint256 tokenId, bytes calldata document, bytes32 packageHash) external;

    /// @notice Stores the current version's document. This is no new version, and is allowed when frozen.
    function publishSkillDocument(uint256 tokenId, bytes calldata document) external;

    function hasOnchainSkillDocument(uint256 tokenId) external view returns (bool);

    /// @notice Reverts if none is stored.
    function skillDocument(uint256 tokenId) external view returns (bytes memory document);
}
