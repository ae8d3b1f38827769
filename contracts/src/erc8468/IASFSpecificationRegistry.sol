// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8468 specification registry
/// @notice Versioned, content-addressed safety specifications. The documents themselves are never read.
interface IASFSpecificationRegistry {
    struct SpecificationVersion {
        bytes32 contentHash;
        string locator;
        uint64 publishedAt;
        bool deprecated;
        bytes32[] requiredProfiles;
    }

    event SpecificationRegistered(bytes32 indexed specId, address indexed publisher, bytes32 salt);
    event SpecificationVersionPublished(
        bytes32 indexed specId,
        uint32 indexed version,
        bytes32 contentHash,
        string locator,
        bytes32[] requiredProfiles
    );
    event LocatorUpdated(bytes32 indexed specId, uint32 indexed version, string locator);
    event VersionDeprecated(bytes32 indexed specId, uint32 indexed version, bytes32 reasonRef);
    event PublisherChanged(bytes32 indexed specId, address indexed previousPublisher, address indexed newPublisher);

    error SpecificationExists();
    error UnknownSpecification();
    error UnknownVersion();
    error NotPublisher();
    error SpecificationFrozen();
    error ZeroContentHash();

    /// @notice Registers a specification with the caller as publisher, and publishes its version 1.
    function registerSpecification(
        bytes32 salt,
        bytes32 contentHash,
        string calldata locator,
        bytes32[] calldata requiredProfiles
    ) external returns (bytes32 specId);

    /// @notice Publishes the next version. Publisher only.
    function publishVersion(
        bytes32 specId,
        bytes32 contentHash,
        string calldata locator,
        bytes32[] calldata requiredProfiles
    ) external returns (uint32 version);

    /// @notice Says where a version's document now lives; its hash stays. Publisher only.
    function setLocator(bytes32 specId, uint32 version, string calldata locator) external;

    /// @notice Advises against a version, for good. It can still be adopted. Publisher only.
    function deprecateVersion(bytes32 specId, uint32 version, bytes32 reasonRef) external;

    /// @notice Hands the specification over at once. The zero address freezes it for good.
    function setPublisher(bytes32 specId, address newPublisher) external;

    /// @notice The id that `publisher` gets by registering with `salt`.
    function computeSpecId(address publisher, bytes32 salt) external view returns (bytes32);

    function specificationExists(bytes32 specId) external view returns (bool);

    /// @notice Zero for a frozen specification. Like the two views below, it reverts for an unknown one.
    function publisherOf(bytes32 specId) external view returns (address);

    function latestVersion(bytes32 specId) external view returns (uint32);

    function versionOf(bytes32 specId, uint32 version) external view returns (SpecificationVersion memory);
}
