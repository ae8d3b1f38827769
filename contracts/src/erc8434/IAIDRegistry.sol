// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8434 agent identity registry
/// @notice An address, the anchor, binds one-to-one to an ERC-8004 agent, shows that it is alive, and may retire.
/// @dev An anchor *holds* an agent while it is that agent's owner or wallet. Every write refuses a retired anchor, and
/// every write but `retire` ends with a heartbeat. No view reverts: what is absent reads as zero.
interface IAIDRegistry {
    enum State {
        DORMANT,
        ACTIVE,
        STALE,
        RETIRED
    }

    enum Access {
        PUBLIC,
        GATED,
        ZK
    }

    struct Binding {
        address registry;
        uint256 agentId;
        uint64 boundAt;
    }

    /// @param access An `Access`.
    struct Facet {
        bytes32 digest;
        uint64 validFrom;
        uint64 validUntil;
        uint8 access;
        string uri;
    }

    event Bound(address indexed anchor, address indexed registry, uint256 indexed agentId);
    event Unbound(address indexed anchor, address indexed registry, uint256 indexed agentId);
    event Heartbeat(address indexed anchor, uint64 seenAt);
    event LivenessWindowSet(address indexed anchor, uint64 window);
    event DocumentURISet(address indexed anchor, string uri, bytes32 digest);
    event FacetSet(
        address indexed anchor,
        bytes32 indexed facetType,
        bytes32 digest,
        uint64 validFrom,
        uint64 validUntil,
        uint8 access,
        string uri
    );
    event FacetCleared(address indexed anchor, bytes32 indexed facetType);
    event Retired(address indexed anchor, address successor);

    error AIDRetired(address anchor);
    error AlreadyBound(address anchor);
    error AgentAlreadyBound(address registry, uint256 agentId, address by);
    error NotBound(address anchor);
    error NotAgentOfAnchor(address anchor, address registry, uint256 agentId);
    error InvalidWindow(uint64 window);
    error InvalidFacet();
    error InvalidAccess(uint8 access);
    error SignatureExpired(uint256 deadline);
    error InvalidSignature();
    error UnknownFacet(bytes32 facetType);

    /// @notice Binds the caller to an agent that it holds, displacing an anchor that no longer does.
    function bind(address registry, uint256 agentId) external;

    /// @notice `bind` for an anchor that signed the EIP-712 `Bind` with its current nonce. Anyone may relay it.
    function bindWithSig(address anchor, address registry, uint256 agentId, uint256 deadline, bytes calldata sig)
        external;

    /// @notice Frees both the caller and its agent. Document and facets stay.
    function unbind() external;

    /// @notice Shows that the caller is alive. It needs no binding.
    function heartbeat() external;

    /// @notice Sets how long the caller stays ACTIVE after a write. Zero restores the default.
    function setLivenessWindow(uint64 window) external;

    /// @param digest The keccak-256 of the document's RFC 8785 form.
    function setDocumentURI(string calldata uri, bytes32 digest) external;

    /// @notice Adds or replaces a facet. It has to end after it starts; it may lie in the past.
    function setFacet(
        bytes32 facetType,
        bytes32 digest,
        uint64 validFrom,
        uint64 validUntil,
        uint8 access,
        string calldata uri
    ) external;

    function clearFacet(bytes32 facetType) external;

    /// @notice Ends the caller's identity for good, freeing its agent. The successor gains nothing on chain.
    function retire(address successor) external;

    function bindingOf(address anchor) external view returns (Binding memory);

    /// @notice The anchor bound to an agent, even one that no longer holds it.
    function anchorOf(address registry, uint256 agentId) external view returns (address);

    /// @notice Computed on each read. A bound anchor is ACTIVE while it holds its agent, up to and including the last
    /// second of its liveness window; otherwise it is STALE.
    function state(address anchor) external view returns (State);

    function lastSeen(address anchor) external view returns (uint64);

    /// @notice The anchor's own window, or the default.
    function livenessWindow(address anchor) external view returns (uint64);

    function defaultLivenessWindow() external view returns (uint64);

    function maxLivenessWindow() external view returns (uint64);

    function documentURI(address anchor) external view returns (string memory uri, bytes32 digest);

    /// @notice The facet as stored, whether or not it is valid now.
    function getFacet(address anchor, bytes32 facetType) external view returns (Facet memory);

    /// @notice In no fixed order.
    function facetTypesOf(address anchor) external view returns (bytes32[] memory);

    function isRetired(address anchor) external view returns (bool);

    function successorOf(address anchor) external view returns (address);

    function nonces(address anchor) external view returns (uint256);
}
