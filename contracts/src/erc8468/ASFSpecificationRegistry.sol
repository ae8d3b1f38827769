// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IASFSpecificationRegistry} from "./IASFSpecificationRegistry.sol";

/// @title ERC-8468 specification registry
contract ASFSpecificationRegistry is IASFSpecificationRegistry, ERC165 {
    struct Specification {
        address publisher;
        uint32 latest;
        mapping(uint32 version => SpecificationVersion) versions;
    }

    mapping(bytes32 specId => Specification) private _specifications;

    /// @inheritdoc IASFSpecificationRegistry
    function registerSpecification(
        bytes32 salt,
        bytes32 contentHash,
        string calldata locator,
        bytes32[] calldata requiredProfiles
    ) external returns (bytes32 specId) {
        specId = computeSpecId(msg.sender, salt);
        require(!specificationExists(specId), SpecificationExists());

        _specifications[specId].publisher = msg.sender;
        emit SpecificationRegistered(specId, msg.sender, salt);
        _publish(specId, contentHash, locator, requiredProfiles);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function publishVersion(
        bytes32 specId,
        bytes32 contentHash,
        string calldata locator,
        bytes32[] calldata requiredProfiles
    ) external returns (uint32 version) {
        _requirePublisher(specId);
        return _publish(specId, contentHash, locator, requiredProfiles);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function setLocator(bytes32 specId, uint32 version, string calldata locator) external {
        _requirePublisher(specId);
        _version(specId, version).locator = locator;
        emit LocatorUpdated(specId, version, locator);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function deprecateVersion(bytes32 specId, uint32 version, bytes32 reasonRef) external {
        _requirePublisher(specId);
        _version(specId, version).deprecated = true;
        emit VersionDeprecated(specId, version, reasonRef);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function setPublisher(bytes32 specId, address newPublisher) external {
        _requirePublisher(specId);
        _specifications[specId].publisher = newPublisher;
        emit PublisherChanged(specId, msg.sender, newPublisher);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function publisherOf(bytes32 specId) external view returns (address) {
        return _known(specId).publisher;
    }

    /// @inheritdoc IASFSpecificationRegistry
    function latestVersion(bytes32 specId) external view returns (uint32) {
        return _known(specId).latest;
    }

    /// @inheritdoc IASFSpecificationRegistry
    function versionOf(bytes32 specId, uint32 version) external view returns (SpecificationVersion memory) {
        return _version(specId, version);
    }

    /// @inheritdoc IASFSpecificationRegistry
    function computeSpecId(address publisher, bytes32 salt) public view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), publisher, salt));
    }

    /// @inheritdoc IASFSpecificationRegistry
    function specificationExists(bytes32 specId) public view returns (bool) {
        return _specifications[specId].latest != 0;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IASFSpecificationRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    function _publish(
        bytes32 specId,
        bytes32 contentHash,
        string calldata locator,
        bytes32[] calldata requiredProfiles
    ) private returns (uint32 version) {
        require(contentHash != 0, ZeroContentHash());

        version = ++_specifications[specId].latest;
        _specifications[specId].versions[version] = SpecificationVersion({
            contentHash: contentHash,
            locator: locator,
            publishedAt: uint64(block.timestamp),
            deprecated: false,
            requiredProfiles: requiredProfiles
        });
        emit SpecificationVersionPublished(specId, version, contentHash, locator, requiredProfiles);
    }

    function _requirePublisher(bytes32 specId) private view {
        address publisher = _known(specId).publisher;
        require(publisher != address(0), SpecificationFrozen());
        require(publisher == msg.sender, NotPublisher());
    }

    function _known(bytes32 specId) private view returns (Specification storage) {
        require(specificationExists(specId), UnknownSpecification());
        return _specifications[specId];
    }

    function _version(bytes32 specId, uint32 version) private view returns (SpecificationVersion storage) {
        Specification storage specification = _known(specId);
        require(version != 0 && version <= specification.latest, UnknownVersion());
        return specification.versions[version];
    }
}
