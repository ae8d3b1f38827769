// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {IOnchainTaskDocument} from "./IOnchainTaskDocument.sol";
import {ITaskToken} from "./ITaskToken.sol";

/// @title What a task token asks for, and who may change that
abstract contract TaskContent is ITaskToken, IOnchainTaskDocument, ERC721 {
    struct Task {
        TaskBinding binding;
        address updateAuthority;
        bool frozen;
        bool hasDocument;
        string uri;
        bytes document;
    }

    /// @notice The id of the next task to be minted.
    uint256 public nextId = 1;

    mapping(uint256 tokenId => Task) private _tasks;

    /// @inheritdoc ITaskToken
    function updateTask(uint256 tokenId, bytes32 tdHash, bytes32 taskHash) external {
        Task storage task = _callersTask(tokenId);
        require(!task.hasDocument || tdHash == task.binding.tdHash, "TaskToken: use doc update");
        _nextVersion(tokenId, task, tdHash, taskHash);
    }

    /// @inheritdoc IOnchainTaskDocument
    function updateTaskWithDocument(uint256 tokenId, bytes calldata document, bytes32 taskHash) external {
        Task storage task = _callersTask(tokenId);
        _nextVersion(tokenId, task, sha256(document), taskHash);
        _storeDocument(tokenId, task, document);
    }

    /// @inheritdoc IOnchainTaskDocument
    function publishTaskDocument(uint256 tokenId, bytes calldata document) external {
        Task storage task = _callersTask(tokenId);
        require(sha256(document) == task.binding.tdHash, "TaskToken: doc != tdHash");
        _storeDocument(tokenId, task, document);
    }

    /// @inheritdoc ITaskToken
    function setUpdateAuthority(uint256 tokenId, address newAuthority) external {
        Task storage task = _callersTask(tokenId);
        require(newAuthority != address(0), "TaskToken: zero authority");
        task.updateAuthority = newAuthority;
        emit TaskUpdateAuthorityChanged(tokenId, msg.sender, newAuthority);
    }

    /// @inheritdoc ITaskToken
    function freezeTask(uint256 tokenId) external {
        Task storage task = _callersTask(tokenId);
        require(!task.frozen, "TaskToken: already frozen");
        task.frozen = true;
        emit TaskFrozen(tokenId);
    }

    /// @inheritdoc ITaskToken
    function setTaskURI(uint256 tokenId, string calldata uri) external {
        Task storage task = _callersTask(tokenId);
        require(bytes(uri).length != 0, "TaskToken: empty taskURI");
        task.uri = uri;
        emit TaskURIUpdated(tokenId, uri);
    }

    /// @inheritdoc ITaskToken
    function taskOf(uint256 tokenId) external view returns (TaskBinding memory) {
        return _task(tokenId).binding;
    }

    /// @inheritdoc ITaskToken
    function updateAuthorityOf(uint256 tokenId) external view returns (address) {
        return _task(tokenId).updateAuthority;
    }

    /// @inheritdoc ITaskToken
    function isTaskFrozen(uint256 tokenId) external view returns (bool) {
        return _task(tokenId).frozen;
    }

    /// @inheritdoc IOnchainTaskDocument
    function hasOnchainTaskDocument(uint256 tokenId) external view returns (bool) {
        return _task(tokenId).hasDocument;
    }

    /// @inheritdoc IOnchainTaskDocument
    function taskDocument(uint256 tokenId) external view returns (bytes memory document) {
        Task storage task = _task(tokenId);
        require(task.hasDocument, "TaskToken: no on-chain document");
        return task.document;
    }

    /// @inheritdoc ITaskToken
    function taskURI(uint256 tokenId) public view returns (string memory) {
        return _task(tokenId).uri;
    }

    /// @notice The task's URI.
    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        return taskURI(tokenId);
    }

    /// @inheritdoc ERC721
    function supportsInterface(bytes4 interfaceId) public view virtual override returns (bool) {
        return interfaceId == type(ITaskToken).interfaceId || interfaceId == type(IOnchainTaskDocument).interfaceId
            || super.supportsInterface(interfaceId);
    }

    function _mintContent(address to, address updateAuthority, bytes32 tdHash, bytes32 taskHash, string memory uri)
        internal
        returns (uint256 tokenId)
    {
        require(tdHash != 0 && taskHash != 0, "TaskToken: zero hash");
        require(bytes(uri).length != 0, "TaskToken: empty taskURI");

        tokenId = nextId++;
        Task storage task = _tasks[tokenId];
        task.binding = TaskBinding(tdHash, taskHash, 1);
        task.updateAuthority = updateAuthority;
        task.uri = uri;
        _mint(to, tokenId);

        emit TaskUpdated(tokenId, tdHash, taskHash, 1);
        emit TaskUpdateAuthorityChanged(tokenId, address(0), updateAuthority);
    }

    /// @dev The task, if the caller is its update authority.
    function _callersTask(uint256 tokenId) internal view returns (Task storage task) {
        task = _task(tokenId);
        require(msg.sender == task.updateAuthority, "TaskToken: not publisher");
    }

    function _task(uint256 tokenId) internal view returns (Task storage) {
        require(_ownerOf(tokenId) != address(0), "TaskToken: nonexistent token");
        return _tasks[tokenId];
    }

    function _nextVersion(uint256 tokenId, Task storage task, bytes32 tdHash, bytes32 taskHash) private {
        require(!task.frozen, "TaskToken: frozen");
        require(tdHash != 0 && taskHash != 0, "TaskToken: zero hash");
        require(taskHash != task.binding.taskHash, "TaskToken: taskHash must differ");

        uint64 version = task.binding.version + 1;
        task.binding = TaskBinding(tdHash, taskHash, version);
        emit TaskUpdated(tokenId, tdHash, taskHash, version);
    }

    function _storeDocument(uint256 tokenId, Task storage task, bytes calldata document) private {
        task.hasDocument = true;
        task.document = document;
        emit TaskDocumentPublished(tokenId, task.binding.tdHash);
    }
}
