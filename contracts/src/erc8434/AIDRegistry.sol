// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC721} from "@openzeppelin/contracts/token/ERC721/IERC721.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";
import {IIdentityRegistry} from "../erc8004/IIdentityRegistry.sol";
import {ForeignView} from "../foreign/ForeignView.sol";
import {IAIDRegistry} from "./IAIDRegistry.sol";

/// @title ERC-8434 agent identity registry
/// @notice It has no owner, and is tied to no identity registry: each binding names its own.
contract AIDRegistry is IAIDRegistry, ERC165, EIP712 {
    using EnumerableSet for EnumerableSet.Bytes32Set;
    using ForeignView for address;

    /// @param window Zero for the default.
    struct Identity {
        Binding binding;
        uint64 window;
        string documentURI;
        bytes32 documentDigest;
        EnumerableSet.Bytes32Set facetTypes;
        mapping(bytes32 facetType => Facet) facets;
    }

    bytes32 public constant BIND_TYPEHASH =
        keccak256("Bind(address anchor,address registry,uint256 agentId,uint256 nonce,uint256 deadline)");

    /// @inheritdoc IAIDRegistry
    uint64 public immutable defaultLivenessWindow;
    /// @inheritdoc IAIDRegistry
    uint64 public immutable maxLivenessWindow;

    /// @inheritdoc IAIDRegistry
    mapping(address registry => mapping(uint256 agentId => address)) public anchorOf;
    /// @inheritdoc IAIDRegistry
    mapping(address anchor => uint64) public lastSeen;
    /// @inheritdoc IAIDRegistry
    mapping(address anchor => bool) public isRetired;
    /// @inheritdoc IAIDRegistry
    mapping(address anchor => address) public successorOf;
    /// @inheritdoc IAIDRegistry
    mapping(address anchor => uint256) public nonces;

    mapping(address anchor => Identity) private _identities;

    /// @dev A write by a living anchor, which is also a sign of life.
    modifier living(address anchor) {
        _requireUnretired(anchor);
        _;
        _beat(anchor);
    }

    constructor(uint64 defaultWindow, uint64 maxWindow) EIP712("AIDRegistry", "1") {
        require(defaultWindow != 0 && defaultWindow <= maxWindow, "AID: bad windows");
        defaultLivenessWindow = defaultWindow;
        maxLivenessWindow = maxWindow;
    }

    /// @inheritdoc IAIDRegistry
    function bind(address registry, uint256 agentId) external living(msg.sender) {
        _bind(msg.sender, registry, agentId);
    }

    /// @inheritdoc IAIDRegistry
    function bindWithSig(address anchor, address registry, uint256 agentId, uint256 deadline, bytes calldata sig)
        external
        living(anchor)
    {
        require(block.timestamp <= deadline, SignatureExpired(deadline));
        bytes32 message = keccak256(abi.encode(BIND_TYPEHASH, anchor, registry, agentId, nonces[anchor]++, deadline));
        require(SignatureChecker.isValidSignatureNow(anchor, _hashTypedDataV4(message), sig), InvalidSignature());
        _bind(anchor, registry, agentId);
    }

    /// @inheritdoc IAIDRegistry
    function unbind() external living(msg.sender) {
        require(_isBound(msg.sender), NotBound(msg.sender));
        _unbind(msg.sender);
    }

    /// @inheritdoc IAIDRegistry
    function heartbeat() external {
        _requireUnretired(msg.sender);
        _beat(msg.sender);
    }

    /// @inheritdoc IAIDRegistry
    function setLivenessWindow(uint64 window) external living(msg.sender) {
        require(window <= maxLivenessWindow, InvalidWindow(window));
        _identities[msg.sender].window = window;
        emit LivenessWindowSet(msg.sender, livenessWindow(msg.sender));
    }

    /// @inheritdoc IAIDRegistry
    function setDocumentURI(string calldata uri, bytes32 digest) external living(msg.sender) {
        Identity storage identity = _identities[msg.sender];
        identity.documentURI = uri;
        identity.documentDigest = digest;
        emit DocumentURISet(msg.sender, uri, digest);
    }

    /// @inheritdoc IAIDRegistry
    function setFacet(
        bytes32 facetType,
        bytes32 digest,
        uint64 validFrom,
        uint64 validUntil,
        uint8 access,
        string memory uri
    ) external living(msg.sender) {
        require(validUntil > validFrom, InvalidFacet());
        require(access <= uint8(type(Access).max), InvalidAccess(access));

        Identity storage identity = _identities[msg.sender];
        identity.facetTypes.add(facetType);
        identity.facets[facetType] = Facet(digest, validFrom, validUntil, access, uri);
        emit FacetSet(msg.sender, facetType, digest, validFrom, validUntil, access, uri);
    }

    /// @inheritdoc IAIDRegistry
    function clearFacet(bytes32 facetType) external living(msg.sender) {
        Identity storage identity = _identities[msg.sender];
        require(identity.facetTypes.remove(facetType), UnknownFacet(facetType));
        delete identity.facets[facetType];
        emit FacetCleared(msg.sender, facetType);
    }

    /// @inheritdoc IAIDRegistry
    function retire(address successor) external {
        _requireUnretired(msg.sender);

        if (_isBound(msg.sender)) _unbind(msg.sender);
        isRetired[msg.sender] = true;
        successorOf[msg.sender] = successor;
        lastSeen[msg.sender] = uint64(block.timestamp);
        emit Retired(msg.sender, successor);
    }

    /// @inheritdoc IAIDRegistry
    function state(address anchor) external view returns (State) {
        if (isRetired[anchor]) return State.RETIRED;
        if (!_isBound(anchor)) return State.DORMANT;
        Binding storage binding = _identities[anchor].binding;
        bool lapsed = block.timestamp - lastSeen[anchor] > livenessWindow(anchor);
        return lapsed || !_holds(anchor, binding.registry, binding.agentId) ? State.STALE : State.ACTIVE;
    }

    /// @inheritdoc IAIDRegistry
    function bindingOf(address anchor) external view returns (Binding memory) {
        return _identities[anchor].binding;
    }

    /// @inheritdoc IAIDRegistry
    function documentURI(address anchor) external view returns (string memory uri, bytes32 digest) {
        Identity storage identity = _identities[anchor];
        return (identity.documentURI, identity.documentDigest);
    }

    /// @inheritdoc IAIDRegistry
    function getFacet(address anchor, bytes32 facetType) external view returns (Facet memory) {
        return _identities[anchor].facets[facetType];
    }

    /// @inheritdoc IAIDRegistry
    function facetTypesOf(address anchor) external view returns (bytes32[] memory) {
        return _identities[anchor].facetTypes.values();
    }

    /// @notice The EIP-712 domain of `bindWithSig`.
    // solhint-disable-next-line func-name-mixedcase
    function DOMAIN_SEPARATOR() external view returns (bytes32) {
        return _domainSeparatorV4();
    }

    /// @inheritdoc IAIDRegistry
    function livenessWindow(address anchor) public view returns (uint64) {
        uint64 window = _identities[anchor].window;
        return window == 0 ? defaultLivenessWindow : window;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IAIDRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    function _bind(address anchor, address registry, uint256 agentId) private {
        require(!_isBound(anchor), AlreadyBound(anchor));
        require(_holds(anchor, registry, agentId), NotAgentOfAnchor(anchor, registry, agentId));
        address incumbent = anchorOf[registry][agentId];
        if (incumbent != address(0)) {
            require(!_holds(incumbent, registry, agentId), AgentAlreadyBound(registry, agentId, incumbent));
            _unbind(incumbent);
        }

        _identities[anchor].binding = Binding(registry, agentId, uint64(block.timestamp));
        anchorOf[registry][agentId] = anchor;
        emit Bound(anchor, registry, agentId);
    }

    function _unbind(address anchor) private {
        Binding memory binding = _identities[anchor].binding;
        delete _identities[anchor].binding;
        delete anchorOf[binding.registry][binding.agentId];
        emit Unbound(anchor, binding.registry, binding.agentId);
    }

    function _beat(address anchor) private {
        lastSeen[anchor] = uint64(block.timestamp);
        emit Heartbeat(anchor, uint64(block.timestamp));
    }

    function _requireUnretired(address anchor) private view {
        require(!isRetired[anchor], AIDRetired(anchor));
    }

    function _isBound(address anchor) private view returns (bool) {
        return _identities[anchor].binding.registry != address(0);
    }

    /// @dev A burned agent is held by nobody, whatever wallet the registry still remembers for it.
    function _holds(address anchor, address registry, uint256 agentId) private view returns (bool) {
        address owner = registry.account(abi.encodeCall(IERC721.ownerOf, (agentId)));
        if (owner == address(0)) return false;
        return anchor == owner || anchor == registry.account(abi.encodeCall(IIdentityRegistry.getAgentWallet, agentId));
    }
}
