// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IAUFUnitRegistry} from "./IAUFUnitRegistry.sol";

/// @title ERC-8454 unit registry
contract AUFUnitRegistry is IAUFUnitRegistry, ERC165 {
    struct Version {
        bytes32 boundaryHash;
        string descriptorURI;
        uint64 publishedAt;
        UnitRef[] contains;
    }

    struct Unit {
        address controller;
        uint32 latest;
        mapping(uint32 version => Version) versions;
    }

    /// @inheritdoc IAUFUnitRegistry
    uint256 public unitCount;

    mapping(uint256 unitId => Unit) private _units;
    mapping(bytes32 key => uint64 time) private _acknowledgments;

    /// @inheritdoc IAUFUnitRegistry
    function registerUnit(
        address controller,
        bytes32 boundaryHash,
        string calldata descriptorURI,
        UnitRef[] calldata contains
    ) external returns (uint256 unitId) {
        unitId = ++unitCount;
        _units[unitId].controller = controller;
        emit UnitRegistered(unitId, controller, boundaryHash, descriptorURI);
        _publish(unitId, boundaryHash, descriptorURI, contains);
    }

    /// @inheritdoc IAUFUnitRegistry
    function publishVersion(
        uint256 unitId,
        bytes32 boundaryHash,
        string calldata descriptorURI,
        UnitRef[] calldata contains
    ) external returns (uint32 version) {
        _requireController(unitId);
        return _publish(unitId, boundaryHash, descriptorURI, contains);
    }

    /// @inheritdoc IAUFUnitRegistry
    function setController(uint256 unitId, address newController) external {
        _requireController(unitId);
        _units[unitId].controller = newController;
        emit ControllerChanged(unitId, msg.sender, newController);
    }

    /// @inheritdoc IAUFUnitRegistry
    function acknowledge(uint256 unitId, uint32 version, bytes32 elementId, AckKind kind) external {
        _version(unitId, version);
        require(kind != AckKind.None, AUF_InvalidAckKind());

        _acknowledgments[_ackKey(unitId, version, elementId, kind, msg.sender)] = uint64(block.timestamp);
        emit Acknowledged(unitId, version, elementId, kind, msg.sender);
    }

    /// @inheritdoc IAUFUnitRegistry
    function withdrawAcknowledgment(uint256 unitId, uint32 version, bytes32 elementId, AckKind kind) external {
        bytes32 key = _ackKey(unitId, version, elementId, kind, msg.sender);
        require(_acknowledgments[key] != 0, AUF_NoAcknowledgment());

        delete _acknowledgments[key];
        emit AcknowledgmentWithdrawn(unitId, version, elementId, kind, msg.sender);
    }

    /// @inheritdoc IAUFUnitRegistry
    function controllerOf(uint256 unitId) external view returns (address) {
        return _unit(unitId).controller;
    }

    /// @inheritdoc IAUFUnitRegistry
    function isFrozen(uint256 unitId) external view returns (bool) {
        return _unit(unitId).controller == address(0);
    }

    /// @inheritdoc IAUFUnitRegistry
    function latestVersion(uint256 unitId) external view returns (uint32) {
        return _unit(unitId).latest;
    }

    /// @inheritdoc IAUFUnitRegistry
    function versionOf(
        uint256 unitId,
        uint32 version
    )
        external
        view
        returns (bytes32 boundaryHash, string memory descriptorURI, uint64 publishedAt, uint256 containsCount)
    {
        Version storage stored = _version(unitId, version);
        return (stored.boundaryHash, stored.descriptorURI, stored.publishedAt, stored.contains.length);
    }

    /// @inheritdoc IAUFUnitRegistry
    function containedAt(uint256 unitId, uint32 version, uint256 index) external view returns (UnitRef memory) {
        return _version(unitId, version).contains[index];
    }

    /// @inheritdoc IAUFUnitRegistry
    function acknowledgedAt(
        uint256 unitId,
        uint32 version,
        bytes32 elementId,
        AckKind kind,
        address account
    ) external view returns (uint64) {
        return _acknowledgments[_ackKey(unitId, version, elementId, kind, account)];
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IAUFUnitRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @dev A version can name only versions that came before it, so containment never forms a cycle.
    function _publish(
        uint256 unitId,
        bytes32 boundaryHash,
        string calldata descriptorURI,
        UnitRef[] calldata contains
    ) private returns (uint32 version) {
        require(boundaryHash != 0, AUF_ZeroHash());

        version = ++_units[unitId].latest;
        Version storage stored = _units[unitId].versions[version];
        stored.boundaryHash = boundaryHash;
        stored.descriptorURI = descriptorURI;
        stored.publishedAt = uint64(block.timestamp);
        for (uint256 i; i < contains.length; ++i) {
            require(contains[i].unitId != unitId, AUF_SelfContainment(unitId));
            _version(contains[i].unitId, contains[i].version);
            stored.contains.push(contains[i]);
        }
        emit VersionPublished(unitId, version, boundaryHash, descriptorURI, contains.length);
    }

    function _requireController(uint256 unitId) private view {
        address controller = _unit(unitId).controller;
        require(controller != address(0), AUF_Frozen(unitId));
        require(controller == msg.sender, AUF_NotController(unitId, msg.sender));
    }

    function _unit(uint256 unitId) private view returns (Unit storage unit) {
        unit = _units[unitId];
        require(unit.latest != 0, AUF_UnitNotFound(unitId));
    }

    function _version(uint256 unitId, uint32 version) private view returns (Version storage) {
        Unit storage unit = _unit(unitId);
        require(version != 0 && version <= unit.latest, AUF_VersionNotFound(unitId, version));
        return unit.versions[version];
    }

    function _ackKey(
        uint256 unitId,
        uint32 version,
        bytes32 elementId,
        AckKind kind,
        address account
    ) private pure returns (bytes32) {
        return keccak256(abi.encode(unitId, version, elementId, kind, account));
    }
}
