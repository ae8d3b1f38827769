// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IKYARegistry} from "./IKYARegistry.sol";
import {IKYASchemeRegistry} from "./IKYASchemeRegistry.sol";
import {IKYAVerifier} from "./IKYAVerifier.sol";
import {
    KYAAssertionStatus,
    BindingKind,
    BindingStatus,
    ERC8004_SUBJECT,
    ResultKind,
    SchemeMode,
    Subject
} from "./KYATypes.sol";

/// @notice The ownerless registry of ERC-8419 assertions.
contract KYARegistry is IKYARegistry, ERC165 {
    bytes32 public constant SUBJECT_TYPE_ERC8004 = ERC8004_SUBJECT;

    IKYASchemeRegistry public immutable schemeRegistry;

    /// @inheritdoc IKYARegistry
    mapping(bytes32 subjectKey => mapping(bytes32 schemeId => mapping(address issuer => bytes32)))
        public latestAssertion;

    /// @inheritdoc IKYARegistry
    mapping(bytes32 schemeId => mapping(bytes32 nullifier => bool)) public isNullifierUsed;

    mapping(bytes32 assertionId => Assertion) private _assertions;
    mapping(address issuer => uint256) private _nonces;
    /// @dev Only subjects of CONTROLLER-bound assertions, whose owner has to be read again.
    mapping(bytes32 subjectKey => Subject) private _subjects;

    constructor(address schemeRegistry_) {
        schemeRegistry = IKYASchemeRegistry(schemeRegistry_);
    }

    /// @inheritdoc IKYARegistry
    function attest(
        Subject calldata subject,
        bytes32 schemeId,
        uint8 level,
        bytes32 claimDigest,
        uint64 expiresAt,
        string calldata evidenceURI,
        bytes32 evidenceHash
    ) external returns (bytes32 assertionId) {
        IKYASchemeRegistry.Scheme memory scheme = _schemeIn(SchemeMode.ATTESTED, schemeId);

        Assertion memory assertion;
        assertion.subjectKey = subjectKeyOf(subject);
        assertion.schemeId = schemeId;
        assertion.issuer = msg.sender;
        assertion.level = level;
        assertion.claimDigest = claimDigest;
        assertion.expiresAt = expiresAt;
        assertion.evidenceHash = evidenceHash;
        return _record(assertion, subject, scheme, evidenceURI);
    }

    /// @inheritdoc IKYARegistry
    function attestWithProof(
        Subject calldata subject,
        bytes32 schemeId,
        bytes calldata publicInputs,
        bytes calldata proof,
        string calldata evidenceURI
    ) external returns (bytes32 assertionId) {
        IKYASchemeRegistry.Scheme memory scheme = _schemeIn(SchemeMode.PROVED, schemeId);
        require(
            scheme.verifier.codehash == scheme.verifierCodehash,
            KYA_VerifierCodeChanged(schemeId, scheme.verifierCodehash, scheme.verifier.codehash)
        );

        Assertion memory assertion;
        assertion.subjectKey = subjectKeyOf(subject);
        assertion.schemeId = schemeId;
        assertion.issuer = scheme.verifier;
        assertion.evidenceHash = keccak256(publicInputs);
        _admit(assertion, publicInputs, proof);
        return _record(assertion, subject, scheme, evidenceURI);
    }

    /// @inheritdoc IKYARegistry
    function revoke(bytes32 assertionId, uint16 reasonCode) external {
        Assertion storage assertion = _known(assertionId);
        require(_isActive(assertion), KYA_AssertionNotActive(assertionId));
        require(
            msg.sender == assertion.issuer || msg.sender == schemeRegistry.getScheme(assertion.schemeId).controller,
            KYA_NotIssuer(assertionId, msg.sender)
        );

        assertion.status = uint8(KYAAssertionStatus.REVOKED);

        emit Revoked(assertionId, assertion.subjectKey, msg.sender, reasonCode);
    }

    /// @inheritdoc IKYARegistry
    function getSchemeRegistry() external view returns (address) {
        return address(schemeRegistry);
    }

    /// @inheritdoc IKYARegistry
    function getAssertion(bytes32 assertionId) external view returns (Assertion memory) {
        return _known(assertionId);
    }

    /// @inheritdoc IKYARegistry
    function resultDomain(bytes32 schemeId) external view returns (uint8 resultKind, uint256 levelMask) {
        IKYASchemeRegistry.Scheme memory scheme = schemeRegistry.getScheme(schemeId);
        return (scheme.resultKind, scheme.levelMask);
    }

    /// @inheritdoc IKYARegistry
    function resolve(Subject calldata subject, bytes32 schemeId, address[] calldata issuers)
        external
        view
        returns (uint8 level, uint64 expiresAt, bytes32 assertionId)
    {
        assertionId = _best(subjectKeyOf(subject), schemeId, issuers, true);
        return (_assertions[assertionId].level, _assertions[assertionId].expiresAt, assertionId);
    }

    /// @inheritdoc IKYARegistry
    function resolveLocal(Subject calldata subject, bytes32 schemeId, address[] calldata issuers)
        external
        view
        returns (uint8 level, uint64 expiresAt, bytes32 assertionId)
    {
        assertionId = _best(subjectKeyOf(subject), schemeId, issuers, false);
        return (_assertions[assertionId].level, _assertions[assertionId].expiresAt, assertionId);
    }

    /// @inheritdoc IKYARegistry
    function check(Subject calldata subject, bytes32 schemeId, uint8 minLevel, address[] calldata issuers)
        external
        view
        returns (bool)
    {
        require(minLevel != 0, KYA_ZeroThreshold());
        return _assertions[_best(subjectKeyOf(subject), schemeId, issuers, true)].level >= minLevel;
    }

    /// @inheritdoc IKYARegistry
    function bindingStatus(bytes32 assertionId) external view returns (uint8) {
        Assertion storage assertion = _known(assertionId);
        BindingKind binding = BindingKind(schemeRegistry.getScheme(assertion.schemeId).binding);
        if (binding == BindingKind.IDENTITY) return uint8(BindingStatus.NOT_APPLICABLE);
        if (binding == BindingKind.INSTANCE) return uint8(BindingStatus.SATISFIED);

        bytes32 witness = _controllerWitness(_subjects[assertion.subjectKey]);
        if (witness == 0) return uint8(BindingStatus.UNEVALUABLE);
        return uint8(witness == assertion.bindingWitness ? BindingStatus.SATISFIED : BindingStatus.VIOLATED);
    }

    /// @inheritdoc IKYARegistry
    function admissionDomain() public view returns (bytes32) {
        bytes32 purpose = keccak256("erc-kya-registry-admission-v1");
        return keccak256(abi.encode(purpose, block.chainid, schemeRegistry, address(this)));
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IKYARegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @inheritdoc IKYARegistry
    function subjectKeyOf(Subject calldata subject) public pure returns (bytes32) {
        return keccak256(abi.encode(subject.subjectType, subject.subjectData));
    }

    /// @dev Completes `assertion` with what its issuer, the verifier, reads from the proof, and spends the nullifier.
    function _admit(Assertion memory assertion, bytes memory publicInputs, bytes memory proof) private {
        bool ok;
        bytes32 provedKey;
        bytes32 nullifier;
        (ok, provedKey, nullifier, assertion.level, assertion.claimDigest, assertion.expiresAt, assertion.anchor) =
            IKYAVerifier(assertion.issuer).verify(assertion.schemeId, admissionDomain(), publicInputs, proof);
        require(ok, KYA_VerifierRejected());
        require(provedKey == assertion.subjectKey, KYA_SubjectMismatch(assertion.subjectKey, provedKey));
        require(!isNullifierUsed[assertion.schemeId][nullifier], KYA_NullifierUsed(assertion.schemeId, nullifier));

        isNullifierUsed[assertion.schemeId][nullifier] = true;
    }

    function _record(
        Assertion memory assertion,
        Subject calldata subject,
        IKYASchemeRegistry.Scheme memory scheme,
        string memory evidenceURI
    ) private returns (bytes32 assertionId) {
        require(!_isExpired(assertion.expiresAt), KYA_Expired(assertion.expiresAt));
        if (scheme.binding == uint8(BindingKind.CONTROLLER)) {
            assertion.bindingWitness = _controllerWitness(subject);
            require(assertion.bindingWitness != 0, KYA_BindingUnevaluable(assertion.subjectKey, scheme.binding));
            _subjects[assertion.subjectKey] = subject;
        } else if (scheme.binding == uint8(BindingKind.INSTANCE)) {
            assertion.bindingWitness = assertion.claimDigest;
        }
        require(
            (scheme.levelMask >> assertion.level) & 1 == 1, KYA_LevelNotDeclared(assertion.schemeId, assertion.level)
        );

        uint256 nonce = _nonces[assertion.issuer]++;
        assertionId = keccak256(abi.encode(assertion.subjectKey, assertion.schemeId, assertion.issuer, nonce));
        assertion.issuedAt = uint64(block.timestamp);
        _assertions[assertionId] = assertion;
        _makeLatest(assertionId, assertion);

        _announce(assertionId, assertion, evidenceURI);
    }

    function _makeLatest(bytes32 assertionId, Assertion memory assertion) private {
        mapping(address => bytes32) storage latest = latestAssertion[assertion.subjectKey][assertion.schemeId];
        bytes32 previous = latest[assertion.issuer];
        latest[assertion.issuer] = assertionId;
        if (previous != 0 && _isActive(_assertions[previous])) {
            _assertions[previous].status = uint8(KYAAssertionStatus.SUPERSEDED);
            emit Superseded(previous, assertionId);
        }
    }

    function _announce(bytes32 assertionId, Assertion memory assertion, string memory evidenceURI) private {
        emit Asserted(
            assertionId,
            assertion.subjectKey,
            assertion.schemeId,
            assertion.issuer,
            assertion.level,
            assertion.claimDigest,
            assertion.expiresAt,
            evidenceURI,
            assertion.evidenceHash,
            assertion.anchor,
            assertion.bindingWitness
        );
    }

    /// @dev Zero if no assertion counts. The record under that id is all zero.
    function _best(bytes32 subjectKey, bytes32 schemeId, address[] calldata issuers, bool testBinding)
        private
        view
        returns (bytes32 best)
    {
        require(issuers.length != 0, KYA_EmptyIssuers());
        IKYASchemeRegistry.Scheme memory scheme = schemeRegistry.getScheme(schemeId);
        require(scheme.resultKind == uint8(ResultKind.ORDERED_LEVEL), KYA_NotOrderedLevel(schemeId, scheme.resultKind));

        bool bound = testBinding && scheme.binding == uint8(BindingKind.CONTROLLER);
        bytes32 witness = bound ? _controllerWitness(_subjects[subjectKey]) : bytes32(0);
        for (uint256 i = 0; i < issuers.length; ++i) {
            bytes32 id = latestAssertion[subjectKey][schemeId][issuers[i]];
            Assertion storage assertion = _assertions[id];
            if (!_isActive(assertion) || _isExpired(assertion.expiresAt)) continue;
            if (bound && assertion.bindingWitness != witness) continue;
            if (_outranks(assertion, _assertions[best])) best = id;
        }
    }

    /// @dev An empty record outranks nothing, and every real one outranks it.
    function _outranks(Assertion storage one, Assertion storage other) private view returns (bool) {
        return one.level == other.level ? one.issuedAt > other.issuedAt : one.level > other.level;
    }

    /// @dev Zero unless the subject is an ERC-8004 agent of this chain whose owner can be read.
    function _controllerWitness(Subject memory subject) private view returns (bytes32) {
        if (subject.subjectType != ERC8004_SUBJECT || subject.subjectData.length != 96) return 0;
        (uint256 chainId, uint256 registry, uint256 agentId) =
            abi.decode(subject.subjectData, (uint256, uint256, uint256));
        if (chainId != block.chainid || registry > type(uint160).max) return 0;

        // Not try/catch, which lets a malformed answer revert this call.
        (bool ok, bytes memory answer) =
            address(uint160(registry)).staticcall(abi.encodeCall(IERC721.ownerOf, (agentId)));
        if (!ok || answer.length != 32) return 0;
        uint256 owner = abi.decode(answer, (uint256));
        return owner == 0 || owner > type(uint160).max ? bytes32(0) : keccak256(answer);
    }

    function _schemeIn(SchemeMode mode, bytes32 schemeId)
        private
        view
        returns (IKYASchemeRegistry.Scheme memory scheme)
    {
        scheme = schemeRegistry.getScheme(schemeId);
        require(scheme.mode == uint8(mode), KYA_ModeMismatch(schemeId, uint8(mode), scheme.mode));
    }

    function _known(bytes32 assertionId) private view returns (Assertion storage assertion) {
        assertion = _assertions[assertionId];
        require(assertion.issuer != address(0), KYA_AssertionNotFound(assertionId));
    }

    function _isActive(Assertion storage assertion) private view returns (bool) {
        return assertion.status == uint8(KYAAssertionStatus.ACTIVE);
    }

    function _isExpired(uint64 expiresAt) private view returns (bool) {
        return expiresAt != 0 && expiresAt <= block.timestamp;
    }
}
