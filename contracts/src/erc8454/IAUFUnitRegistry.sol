// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8454 unit registry
/// @notice Numbered, versioned hashes of economic boundaries. Ids and versions count from 1.
interface IAUFUnitRegistry {
    enum AckKind {
        None,
        Participation,
        ResourceUse,
        FundOperation,
        DescriptionEndorsement
    }

    struct UnitRef {
        uint256 unitId;
        uint32 version;
    }

    event UnitRegistered(
        uint256 indexed unitId,
        address indexed controller,
        bytes32 boundaryHash,
        string descriptorURI
    );
    event VersionPublished(
        uint256 indexed unitId,
        uint32 indexed version,
        bytes32 boundaryHash,
        string descriptorURI,
        uint256 containsCount
    );
    event ControllerChanged(uint256 indexed unitId, address indexed previousController, address indexed newController);
    event Acknowledged(
        uint256 indexed unitId,
        uint32 indexed version,
        bytes32 indexed elementId,
        AckKind kind,
        address account
    );
    event AcknowledgmentWithdrawn(
        uint256 indexed unitId,
        uint32 indexed version,
        bytes32 indexed elementId,
        AckKind kind,
        address account
    );

    error AUF_UnitNotFound(uint256 unitId);
    error AUF_VersionNotFound(uint256 unitId, uint32 version);
    error AUF_NotController(uint256 unitId, address account);
    error AUF_Frozen(uint256 unitId);
    error AUF_ZeroHash();
    error AUF_SelfContainment(uint256 unitId);
    error AUF_InvalidAckKind();
    error AUF_NoAcknowledgment();

    /// @notice Registers a unit and publishes its version 1. Anyone may, for any controller; zero makes it frozen.
    function registerUnit(
        address controller,
        bytes32 boundaryHash,
        string calldata descriptorURI,
        UnitRef[] calldata contains
    ) external returns (uint256 unitId);

    /// @notice Publishes the next version. Controller only. It may contain existing versions of other units.
    function publishVersion(
        uint256 unitId,
        bytes32 boundaryHash,
        string calldata descriptorURI,
        UnitRef[] calldata contains
    ) external returns (uint32 version);

    /// @notice Hands control over at once. The zero address freezes the unit for good.
    function setController(uint256 unitId, address newController) external;

    /// @notice Records that the caller agrees to an element's place in one version. A reader decides whose word counts.
    function acknowledge(uint256 unitId, uint32 version, bytes32 elementId, AckKind kind) external;

    function withdrawAcknowledgment(uint256 unitId, uint32 version, bytes32 elementId, AckKind kind) external;

    function unitCount() external view returns (uint256);

    function controllerOf(uint256 unitId) external view returns (address);

    function isFrozen(uint256 unitId) external view returns (bool);

    function latestVersion(uint256 unitId) external view returns (uint32);

    function versionOf(
        uint256 unitId,
        uint32 version
    )
        external
        view
        returns (bytes32 boundaryHash, string memory descriptorURI, uint64 publishedAt, uint256 containsCount);

    function containedAt(uint256 unitId, uint32 version, uint256 index) external view returns (UnitRef memory);

    /// @notice When the acknowledgment was last given; zero if it never was or has been withdrawn.
    function acknowledgedAt(
        uint256 unitId,
        uint32 version,
        bytes32 elementId,
        AckKind kind,
        address account
    ) external view returns (uint64);
}
