// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {DomainClaims} from "./DomainClaims.sol";
import {IARDKindAdapter} from "./IARDKindAdapter.sol";
import {IARDOnchainRegistry} from "./IARDOnchainRegistry.sol";

/// @title ERC-8444 resource discovery registry
/// @notice The deployer is its owner, whose only power is to add kinds.
contract ARDOnchainRegistry is DomainClaims {
    /// @inheritdoc IARDOnchainRegistry
    address public owner;
    /// @inheritdoc IARDOnchainRegistry
    mapping(bytes32 kind => address) public kindAdapter;

    mapping(bytes32 recordId => Record) private _records;

    modifier onlyOwner() {
        require(msg.sender == owner, NotOwner());
        _;
    }

    constructor() {
        owner = msg.sender;
        emit OwnershipTransferred(address(0), msg.sender);
    }

    /// @inheritdoc IARDOnchainRegistry
    function register(
        bytes32 kind,
        address target,
        uint256 id,
        bytes32 descriptorHash,
        string memory descriptorURI,
        string memory urn
    ) external returns (bytes32 recordId) {
        IARDKindAdapter adapter = IARDKindAdapter(kindAdapter[kind]);
        recordId = recordIdOf(target, id);
        require(address(adapter) != address(0), UnknownKind(kind));
        require(descriptorHash != 0, EmptyDescriptor());
        require(adapter.exists(target, id), AnchorMissing());
        require(adapter.controllerOf(target, id) == msg.sender, NotController());
        require(_records[recordId].status == Status.None, AlreadyRegistered(recordId));

        Record storage record = _records[recordId];
        record.kind = kind;
        record.target = target;
        record.id = id;
        record.status = Status.Active;
        _attest(record, descriptorHash, descriptorURI, urn);
        emit Registered(recordId, kind, target, id, msg.sender, descriptorHash, descriptorURI, urn);
    }

    /// @inheritdoc IARDOnchainRegistry
    function updateDescriptor(bytes32 recordId, bytes32 descriptorHash, string memory descriptorURI, string memory urn)
        external
    {
        Record storage record = _callersRecord(recordId);
        require(descriptorHash != 0, EmptyDescriptor());
        _attest(record, descriptorHash, descriptorURI, urn);
        emit DescriptorUpdated(recordId, descriptorHash, descriptorURI, urn);
    }

    /// @inheritdoc IARDOnchainRegistry
    function setStatus(bytes32 recordId, Status status) external {
        Record storage record = _callersRecord(recordId);
        require(status != Status.None && status != record.status, InvalidTransition(record.status, status));
        record.status = status;
        record.updatedAt = uint64(block.timestamp);
        emit StatusChanged(recordId, status);
    }

    /// @inheritdoc IARDOnchainRegistry
    function registerKind(bytes32 kind, address adapter, string calldata uri) external onlyOwner {
        require(adapter != address(0), ZeroAddress());
        require(kindAdapter[kind] == address(0), KindExists(kind));
        bytes32 reported = IARDKindAdapter(adapter).kind();
        require(reported == kind, AdapterKindMismatch(kind, reported));

        kindAdapter[kind] = adapter;
        emit KindRegistered(kind, adapter, uri);
    }

    /// @inheritdoc IARDOnchainRegistry
    function transferOwnership(address newOwner) external onlyOwner {
        owner = newOwner;
        emit OwnershipTransferred(msg.sender, newOwner);
    }

    /// @inheritdoc IARDOnchainRegistry
    function recordOf(bytes32 recordId) external view returns (Record memory) {
        return _records[recordId];
    }

    /// @inheritdoc IARDOnchainRegistry
    function backed(bytes32 recordId) external view returns (bool) {
        (Record storage record, IARDKindAdapter adapter) = _known(recordId);
        return adapter.backed(record.target, record.id);
    }

    /// @inheritdoc IARDOnchainRegistry
    function anchorHintOf(bytes32 recordId) external view returns (bytes32) {
        (Record storage record, IARDKindAdapter adapter) = _known(recordId);
        return adapter.anchorHint(record.target, record.id);
    }

    /// @inheritdoc IARDOnchainRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IARDOnchainRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    /// @inheritdoc IARDOnchainRegistry
    function controllerOf(bytes32 recordId) public view returns (address) {
        (Record storage record, IARDKindAdapter adapter) = _known(recordId);
        return adapter.controllerOf(record.target, record.id);
    }

    /// @inheritdoc IARDOnchainRegistry
    function recordIdOf(address target, uint256 id) public view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, target, id));
    }

    function _attest(Record storage record, bytes32 descriptorHash, string memory uri, string memory urn) private {
        record.descriptorHash = descriptorHash;
        record.descriptorURI = uri;
        record.urn = urn;
        record.attestor = msg.sender;
        record.updatedAt = uint64(block.timestamp);
    }

    /// @dev The record, if the caller may write it.
    function _callersRecord(bytes32 recordId) private view returns (Record storage record) {
        record = _records[recordId];
        require(record.status != Status.Retired, RecordRetired(recordId));
        require(controllerOf(recordId) == msg.sender, NotController());
    }

    function _known(bytes32 recordId) private view returns (Record storage record, IARDKindAdapter adapter) {
        record = _records[recordId];
        require(record.status != Status.None, UnknownRecord(recordId));
        adapter = IARDKindAdapter(kindAdapter[record.kind]);
    }
}
