// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IAUFAssertionRegistry} from "./IAUFAssertionRegistry.sol";
import {IAUFUnitRegistry} from "./IAUFUnitRegistry.sol";

/// @title ERC-8454 assertion registry
contract AUFAssertionRegistry is IAUFAssertionRegistry, EIP712, ERC165 {
    struct Descriptor {
        address publisher;
        uint64 registeredAt;
        bytes32 kind;
        string uri;
    }

    bytes32 public constant ASSERTION_TYPEHASH =
        keccak256(
            "Assertion(uint8 kind,uint256 unitId,uint32 version,bytes32 profileId,bytes32 contentHash,"
            "string contentURI,uint64 validFrom,uint64 validUntil,bytes32 supersedes,bytes32 payloadHash,"
            "uint256 nonce,uint256 deadline)"
        );

    uint256 private constant VALUATION_BYTES = 10 * 32;
    uint256 private constant OBSERVATION_BYTES = 3 * 32;
    uint8 private constant LAST_RESULT_KIND = 11;

    /// @inheritdoc IAUFAssertionRegistry
    address public immutable unitRegistry;

    /// @inheritdoc IAUFAssertionRegistry
    mapping(address asserter => uint256) public nonces;

    mapping(bytes32 descriptorHash => Descriptor) private _descriptors;
    mapping(bytes32 assertionId => Assertion) private _assertions;
    mapping(bytes32 assertionId => ValuationCore) private _valuations;
    mapping(bytes32 assertionId => ObservationCore) private _observations;
    mapping(uint256 unitId => mapping(uint32 version => bytes32[])) private _bySubject;

    constructor(address unitRegistry_) EIP712("AUFAssertionRegistry", "1") {
        unitRegistry = unitRegistry_;
    }

    /// @inheritdoc IAUFAssertionRegistry
    function registerDescriptor(bytes32 descriptorHash, bytes32 descriptorKind, string calldata uri) external {
        require(descriptorHash != 0, AUF_ZeroHash());
        require(_descriptors[descriptorHash].publisher == address(0), AUF_DescriptorExists(descriptorHash));

        _descriptors[descriptorHash] = Descriptor(msg.sender, uint64(block.timestamp), descriptorKind, uri);
        emit DescriptorRegistered(descriptorHash, descriptorKind, msg.sender, uri);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function assertStatement(AssertionInput calldata input) external returns (bytes32 assertionId) {
        return _record(input, msg.sender);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function assertStatementBySig(
        AssertionInput calldata input,
        address asserter,
        uint256 deadline,
        bytes calldata signature
    ) external returns (bytes32 assertionId) {
        require(block.timestamp <= deadline, AUF_Expired(deadline));
        bytes32 digest = hashAssertion(input, nonces[asserter], deadline);
        require(SignatureChecker.isValidSignatureNowCalldata(asserter, digest, signature), AUF_InvalidSignature());

        return _record(input, asserter);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function revoke(bytes32 assertionId) external {
        Assertion storage assertion = _known(assertionId);
        require(assertion.asserter == msg.sender, AUF_NotAsserter(assertionId, msg.sender));
        require(assertion.status == AssertionStatus.Active, AUF_NotActive(assertionId));

        assertion.status = AssertionStatus.Revoked;
        emit Revoked(assertionId, msg.sender);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function descriptorOf(
        bytes32 descriptorHash
    ) external view returns (address publisher, bytes32 descriptorKind, uint64 registeredAt, string memory uri) {
        Descriptor storage descriptor = _descriptors[descriptorHash];
        require(descriptor.publisher != address(0), AUF_DescriptorNotFound(descriptorHash));
        return (descriptor.publisher, descriptor.kind, descriptor.registeredAt, descriptor.uri);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function assertionOf(bytes32 assertionId) external view returns (Assertion memory) {
        return _known(assertionId);
    }

    /// @inheritdoc IAUFAssertionRegistry
    function valuationCoreOf(bytes32 assertionId) external view returns (ValuationCore memory) {
        require(_assertions[assertionId].kind == AssertionKind.Valuation, AUF_AssertionNotFound(assertionId));
        return _valuations[assertionId];
    }

    /// @inheritdoc IAUFAssertionRegistry
    function observationCoreOf(bytes32 assertionId) external view returns (ObservationCore memory) {
        require(_assertions[assertionId].kind == AssertionKind.Observation, AUF_AssertionNotFound(assertionId));
        return _observations[assertionId];
    }

    /// @inheritdoc IAUFAssertionRegistry
    function assertionCount(uint256 unitId, uint32 version) external view returns (uint256) {
        return _bySubject[unitId][version].length;
    }

    /// @inheritdoc IAUFAssertionRegistry
    function assertionAt(uint256 unitId, uint32 version, uint256 index) external view returns (bytes32) {
        return _bySubject[unitId][version][index];
    }

    /// @inheritdoc IAUFAssertionRegistry
    // solhint-disable-next-line func-name-mixedcase
    function DOMAIN_SEPARATOR() external view returns (bytes32) {
        return _domainSeparatorV4();
    }

    /// @notice The EIP-712 digest that an asserter signs.
    function hashAssertion(
        AssertionInput calldata input,
        uint256 nonce,
        uint256 deadline
    ) public view returns (bytes32) {
        return _hashTypedDataV4(structHashOf(input, nonce, deadline));
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IAUFAssertionRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @notice The EIP-712 hash of an assertion, without the domain.
    function structHashOf(
        AssertionInput calldata input,
        uint256 nonce,
        uint256 deadline
    ) public pure returns (bytes32) {
        // In parts, because thirteen words at once are too many for the stack.
        bytes memory subject = abi.encode(ASSERTION_TYPEHASH, input.kind, input.unitId, input.version, input.profileId);
        bytes memory content = abi.encode(input.contentHash, keccak256(bytes(input.contentURI)));
        bytes memory terms = abi.encode(input.validFrom, input.validUntil, input.supersedes, keccak256(input.payload));
        return keccak256(bytes.concat(subject, content, terms, abi.encode(nonce, deadline)));
    }

    function _record(AssertionInput calldata input, address asserter) private returns (bytes32 assertionId) {
        require(input.kind != AssertionKind.None, AUF_InvalidKind());
        require(input.contentHash != 0, AUF_ZeroHash());
        require(input.validUntil == 0 || input.validUntil > input.validFrom, AUF_InvalidValidity());
        uint32 latest = IAUFUnitRegistry(unitRegistry).latestVersion(input.unitId);
        require(input.version != 0 && input.version <= latest, AUF_VersionNotFound(input.unitId, input.version));

        assertionId = keccak256(abi.encode(address(this), asserter, nonces[asserter]++));
        if (input.kind == AssertionKind.Valuation) _recordValuation(assertionId, input);
        else if (input.kind == AssertionKind.Observation) _recordObservation(assertionId, input);
        else require(input.payload.length == 0, AUF_InvalidPayload());
        if (input.supersedes != 0) _supersede(assertionId, input, asserter);

        _recordEnvelope(assertionId, input, asserter);
    }

    function _recordValuation(bytes32 assertionId, AssertionInput calldata input) private {
        require(input.payload.length == VALUATION_BYTES, AUF_InvalidPayload());
        ValuationCore memory core = abi.decode(input.payload, (ValuationCore));
        require(core.resultKind != 0 && core.resultKind <= LAST_RESULT_KIND, AUF_InvalidResultKind(core.resultKind));
        require(core.methodId == input.profileId, AUF_MethodMismatch(input.profileId, core.methodId));
        require(core.value == 0 || _carriesValue(core.resultKind), AUF_ValueNotAllowed(core.resultKind));

        _valuations[assertionId] = core;
        emit ValuationAsserted(
            assertionId,
            input.unitId,
            core.methodId,
            core.interestId,
            core.resultKind,
            core.value,
            core.denominationId,
            core.asOf
        );
    }

    function _recordObservation(bytes32 assertionId, AssertionInput calldata input) private {
        require(input.payload.length == OBSERVATION_BYTES, AUF_InvalidPayload());
        ObservationCore memory core = abi.decode(input.payload, (ObservationCore));
        require(core.windowEnd >= core.windowStart, AUF_InvalidWindow());

        _observations[assertionId] = core;
        emit ObservationAsserted(assertionId, input.unitId, core.snapshotHash, core.windowStart, core.windowEnd);
    }

    function _supersede(bytes32 assertionId, AssertionInput calldata input, address asserter) private {
        Assertion storage old = _known(input.supersedes);
        require(old.status == AssertionStatus.Active, AUF_NotActive(input.supersedes));
        require(
            old.kind == input.kind && old.unitId == input.unitId && old.asserter == asserter,
            AUF_SupersedeMismatch(input.supersedes)
        );

        old.status = AssertionStatus.Superseded;
        old.supersededBy = assertionId;
        emit Superseded(input.supersedes, assertionId);
    }

    function _recordEnvelope(bytes32 assertionId, AssertionInput calldata input, address asserter) private {
        Assertion storage assertion = _assertions[assertionId];
        assertion.kind = input.kind;
        assertion.status = AssertionStatus.Active;
        assertion.byController = IAUFUnitRegistry(unitRegistry).controllerOf(input.unitId) == asserter;
        assertion.version = input.version;
        assertion.assertedAt = uint64(block.timestamp);
        assertion.validFrom = input.validFrom;
        assertion.validUntil = input.validUntil;
        assertion.asserter = asserter;
        assertion.unitId = input.unitId;
        assertion.profileId = input.profileId;
        assertion.contentHash = input.contentHash;
        assertion.supersedes = input.supersedes;
        assertion.contentURI = input.contentURI;
        _bySubject[input.unitId][input.version].push(assertionId);

        emit Asserted(
            assertionId,
            input.unitId,
            input.version,
            input.kind,
            asserter,
            input.profileId,
            input.contentHash,
            assertion.byController
        );
    }

    function _known(bytes32 assertionId) private view returns (Assertion storage assertion) {
        assertion = _assertions[assertionId];
        require(assertion.status != AssertionStatus.None, AUF_AssertionNotFound(assertionId));
    }

    function _carriesValue(uint8 resultKind) private pure returns (bool) {
        return resultKind == 1 || resultKind == 2 || resultKind == 4 || resultKind == 6;
    }
}
