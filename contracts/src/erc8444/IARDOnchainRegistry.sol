// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8444 resource discovery registry
/// @notice Ties the hash of a JSON descriptor to an anchor, and records who claims which domain.
/// @dev Control is never stored: the adapter of the record's kind is asked each time. A record is *adopted* while its
/// attestor is its controller. There is no enumeration; discovery reads `Registered` logs.
interface IARDOnchainRegistry {
    enum Status {
        None,
        Active,
        Suspended,
        Retired
    }

    /// @param descriptorHash The SHA-256 of the RFC 8785 form of the descriptor's content members.
    /// @param attestor Who last committed to the descriptor.
    struct Record {
        bytes32 kind;
        address target;
        uint256 id;
        bytes32 descriptorHash;
        string descriptorURI;
        string urn;
        Status status;
        address attestor;
        uint64 updatedAt;
    }

    event Registered(
        bytes32 indexed recordId,
        bytes32 indexed kind,
        address indexed target,
        uint256 id,
        address attestor,
        bytes32 descriptorHash,
        string descriptorURI,
        string urn
    );
    event DescriptorUpdated(bytes32 indexed recordId, bytes32 descriptorHash, string descriptorURI, string urn);
    event StatusChanged(bytes32 indexed recordId, Status status);
    event DomainClaimed(bytes32 indexed domainHash, address indexed controller, string domain);
    event DomainReleased(bytes32 indexed domainHash, address indexed controller);
    event KindRegistered(bytes32 indexed kind, address adapter, string uri);
    event OwnershipTransferred(address indexed previousOwner, address indexed newOwner);

    error NotOwner();
    error ZeroAddress();
    error KindExists(bytes32 kind);
    error UnknownKind(bytes32 kind);
    error AdapterKindMismatch(bytes32 expected, bytes32 reported);
    error AnchorMissing();
    error NotController();
    error EmptyDescriptor();
    error AlreadyRegistered(bytes32 recordId);
    error UnknownRecord(bytes32 recordId);
    error RecordRetired(bytes32 recordId);
    error InvalidTransition(Status from, Status to);
    error InvalidDomain();
    error AlreadyClaimed();
    error NotClaimed();
    error TooManyClaims();
    error SignatureExpired(uint256 deadline);
    error BadNonce(uint256 expected, uint256 given);
    error InvalidSignature();

    /// @notice The controller of the anchor (`target`, `id`) gives it its one record. URI and URN may be empty.
    function register(
        bytes32 kind,
        address target,
        uint256 id,
        bytes32 descriptorHash,
        string calldata descriptorURI,
        string calldata urn
    ) external returns (bytes32 recordId);

    /// @notice The controller commits to a descriptor, which may be the same one, and so adopts the record.
    function updateDescriptor(
        bytes32 recordId,
        bytes32 descriptorHash,
        string calldata descriptorURI,
        string calldata urn
    ) external;

    /// @notice The controller suspends, resumes or retires the record. Retirement also binds later controllers.
    function setStatus(bytes32 recordId, Status status) external;

    /// @notice Claims a lower-case domain for the caller. A claim proves nothing until the domain acknowledges it.
    function claimDomain(string calldata domain) external;

    /// @notice `claimDomain` for a controller that signed the EIP-712 `DomainClaim`. Anyone may relay it.
    function claimDomainBySig(
        string calldata domain,
        address controller,
        uint256 nonce,
        uint256 deadline,
        bytes calldata signature
    ) external;

    function releaseDomain(string calldata domain) external;

    /// @notice The owner gives a kind its adapter, for good.
    function registerKind(bytes32 kind, address adapter, string calldata uri) external;

    /// @notice Takes effect at once. A zero owner closes the table of kinds.
    function transferOwnership(address newOwner) external;

    function owner() external view returns (address);

    function recordIdOf(address target, uint256 id) external view returns (bytes32);

    /// @notice All zero for an unknown id.
    function recordOf(bytes32 recordId) external view returns (Record memory);

    /// @notice The adapter's answer, whatever the record's status. Reverts for an unknown id.
    function controllerOf(bytes32 recordId) external view returns (address);

    /// @notice The adapter's answer, whatever the record's status. Reverts for an unknown id.
    function backed(bytes32 recordId) external view returns (bool);

    /// @notice The adapter's answer, whatever the record's status. Reverts for an unknown id.
    function anchorHintOf(bytes32 recordId) external view returns (bytes32);

    /// @notice In no fixed order.
    function claimsOf(bytes32 domainHash) external view returns (address[] memory);

    function hasClaim(bytes32 domainHash, address controller) external view returns (bool);

    function kindAdapter(bytes32 kind) external view returns (address);

    function nonces(address controller) external view returns (uint256);

    // solhint-disable-next-line func-name-mixedcase
    function DOMAIN_SEPARATOR() external view returns (bytes32);

    /// @dev Declared here, and not inherited, because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    /// @notice The keccak-256 of the domain's bytes, valid or not.
    function domainHashOf(string calldata domain) external pure returns (bytes32);
}
