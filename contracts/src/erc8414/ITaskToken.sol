// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8414 task token
/// @notice An ERC-721 token that pins a versioned task by two hashes. Only its update authority publishes; owning the
/// token, or being approved for it, gives no such power. Every function reverts for an unminted id.
interface ITaskToken {
    /// @param tdHash Of the primary document's plaintext.
    /// @param taskHash Of the whole task package.
    /// @param version Counts from 1.
    struct TaskBinding {
        bytes32 tdHash;
        bytes32 taskHash;
        uint64 version;
    }

    event TaskUpdated(uint256 indexed tokenId, bytes32 tdHash, bytes32 taskHash, uint64 version);
    event TaskURIUpdated(uint256 indexed tokenId, string taskURI);
    event TaskUpdateAuthorityChanged(
        uint256 indexed tokenId, address indexed previousAuthority, address indexed newAuthority
    );
    event TaskFrozen(uint256 indexed tokenId);

    /// @notice Publishes the next version. `taskHash` has to change; `tdHash` may stay.
    function updateTask(uint256 tokenId, bytes32 tdHash, bytes32 taskHash) external;

    /// @notice Says where the task can be fetched. This is no new version, and is allowed when frozen.
    function setTaskURI(uint256 tokenId, string calldata taskURI) external;

    /// @notice Hands the right to publish to another address, never zero.
    function setUpdateAuthority(uint256 tokenId, address newAuthority) external;

    /// @notice Makes the current version the last. The tender goes on.
    function freezeTask(uint256 tokenId) external;

    /// @notice The current version. Earlier ones survive only in `TaskUpdated` logs.
    function taskOf(uint256 tokenId) external view returns (TaskBinding memory);

    /// @notice A hint, never to be trusted: verify what it serves against `taskOf`.
    function taskURI(uint256 tokenId) external view returns (string memory);

    function updateAuthorityOf(uint256 tokenId) external view returns (address);

    function isTaskFrozen(uint256 tokenId) external view returns (bool);
}
