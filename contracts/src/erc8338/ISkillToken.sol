// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8338 skill token
/// @notice An ERC-721 token that pins a versioned package by two SHA-256 hashes. Only its update authority publishes;
/// owning the token, or being approved for it, gives no such power. Every function reverts for an unminted id.
interface ISkillToken {
    /// @param mdHash Of the primary document's plaintext.
    /// @param packageHash Of the package's DAG-CBOR root.
    /// @param version Counts from 1.
    struct SkillBinding {
        bytes32 mdHash;
        bytes32 packageHash;
        uint64 version;
    }

    event SkillUpdated(uint256 indexed tokenId, bytes32 mdHash, bytes32 packageHash, uint64 version);
    event SkillURIUpdated(uint256 indexed tokenId, string packageURI);
    event SkillUpdateAuthorityChanged(
        uint256 indexed tokenId, address indexed previousAuthority, address indexed newAuthority
    );
    event SkillFrozen(uint256 indexed tokenId);

    /// @notice Publishes the next version. `packageHash` has to change; `mdHash` may stay.
    function updateSkill(uint256 tokenId, bytes32 mdHash, bytes32 packageHash) external;

    /// @notice Says where the package can be fetched. This is no new version, and is allowed when frozen.
    function setSkillURI(uint256 tokenId, string calldata packageURI) external;

    /// @notice Hands the right to publish to another address, never zero.
    function setUpdateAuthority(uint256 tokenId, address newAuthority) external;

    /// @notice Makes the current version the last.
    function freezeSkill(uint256 tokenId) external;

    /// @notice The current version. Earlier ones survive only in `SkillUpdated` logs.
    function skillOf(uint256 tokenId) external view returns (SkillBinding memory);

    /// @notice A hint, never to be trusted: verify what it serves against `skillOf`.
    function skillURI(uint256 tokenId) external view returns (string memory);

    function updateAuthorityOf(uint256 tokenId) external view returns (address);

    function isSkillFrozen(uint256 tokenId) external view returns (bool);
}
