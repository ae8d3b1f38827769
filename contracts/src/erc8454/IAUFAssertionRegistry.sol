// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8454 assertion registry
/// @notice Anyone's statements about a version of a unit. It records who said what, and judges none of it.
interface IAUFAssertionRegistry {
    enum AssertionKind {
        None,
        Characterization,
        Observation,
        Valuation,
        Extension
    }

    /// @dev Expiry is no status: a reader compares the validity with the time.
    enum AssertionStatus {
        None,
        Active,
        Revoked,
        Superseded
    }

    /// @notice `payload` is an ABI-encoded ValuationCore or ObservationCore for those kinds, and otherwise empty.
    struct AssertionInput {
        AssertionKind kind;
        uint256 unitId;
        uint32 version;
        bytes32 profileId;
        bytes32 contentHash;
        string contentURI;
        uint64 validFrom;
        uint64 validUntil;
        bytes32 supersedes;
        bytes payload;
    }

    /// @notice `byController` says whether the asserter controlled the unit when the assertion was recorded.
    struct Assertion {
        AssertionKind kind;
        AssertionStatus status;
        bool byController;
        uint32 version;
        uint64 assertedAt;
        uint64 validFrom;
        uint64 validUntil;
        address asserter;
        uint256 unitId;
        bytes32 profileId;
        bytes32 contentHash;
        bytes32 supersedes;
        bytes32 supersededBy;
        string contentURI;
    }

    /// @notice `resultKind` is 1 to 11. Only monetary (1), interval (2), scenario (4) and conditional (6) results
    /// carry a `value`.
    struct ValuationCore {
        bytes32 methodId;
        bytes32 interestId;
        bytes32 assessmentBoundaryHash;
        bytes32 snapshotHash;
        uint8 resultKind;
        uint8 decimals;
        int256 value;
        bytes32 denominationId;
        uint64 asOf;
        uint64 horizonEnd;
    }

    struct ObservationCore {
        bytes32 snapshotHash;
        uint64 windowStart;
        uint64 windowEnd;
    }

    event DescriptorRegistered(
        bytes32 indexed descriptorHash,
        bytes32 indexed descriptorKind,
        address indexed publisher,
        string uri
    );
    event Asserted(
        bytes32 indexed assertionId,
        uint256 indexed unitId,
        uint32 indexed version,
        AssertionKind kind,
        address asserter,
        bytes32 profileId,
        bytes32 contentHash,
        bool byController
    );
    event ValuationAsserted(
        bytes32 indexed assertionId,
        uint256 indexed unitId,
        bytes32 indexed methodId,
        bytes32 interestId,
        uint8 resultKind,
        int256 value,
        bytes32 denominationId,
        uint64 asOf
    );
    event ObservationAsserted(
        bytes32 indexed assertionId,
        uint256 indexed unitId,
        bytes32 snapshotHash,
        uint64 windowStart,
        uint64 windowEnd
    );
    event Revoked(bytes32 indexed assertionId, address indexed asserter);
    event Superseded(bytes32 indexed assertionId, bytes32 indexed supersededBy);

    error AUF_UnitNotFound(uint256 unitId);
    error AUF_VersionNotFound(uint256 unitId, uint32 version);
    error AUF_ZeroHash();
    error AUF_InvalidKind();
    error AUF_InvalidValidity();
    error AUF_InvalidPayload();
    error AUF_InvalidResultKind(uint8 resultKind);
    error AUF_MethodMismatch(bytes32 profileId, bytes32 methodId);
    error AUF_ValueNotAllowed(uint8 resultKind);
    error AUF_InvalidWindow();
    error AUF_AssertionNotFound(bytes32 assertionId);
    error AUF_NotAsserter(bytes32 assertionId, address account);
    error AUF_NotActive(bytes32 assertionId);
    error AUF_SupersedeMismatch(bytes32 assertionId);
    error AUF_DescriptorExists(bytes32 descriptorHash);
    error AUF_DescriptorNotFound(bytes32 descriptorHash);
    error AUF_Expired(uint256 deadline);
    error AUF_InvalidSignature();

    /// @notice Says where the method or profile with this hash lives. The first caller's entry stands for good.
    function registerDescriptor(bytes32 descriptorHash, bytes32 descriptorKind, string calldata uri) external;

    /// @notice Records the caller's assertion. It may supersede an Active one of the same kind, unit and asserter.
    /// @dev It uses a nonce too, and so voids any signature that the caller has outstanding.
    function assertStatement(AssertionInput calldata input) external returns (bytes32 assertionId);

    /// @notice Records an assertion that `asserter` signed under EIP-712, or ERC-1271 if it has code. Anyone relays.
    function assertStatementBySig(
        AssertionInput calldata input,
        address asserter,
        uint256 deadline,
        bytes calldata signature
    ) external returns (bytes32 assertionId);

    /// @notice Withdraws the caller's Active assertion. It stays readable.
    function revoke(bytes32 assertionId) external;

    function unitRegistry() external view returns (address);

    function descriptorOf(
        bytes32 descriptorHash
    ) external view returns (address publisher, bytes32 descriptorKind, uint64 registeredAt, string memory uri);

    function assertionOf(bytes32 assertionId) external view returns (Assertion memory);

    /// @notice Reverts unless the assertion is a Valuation.
    function valuationCoreOf(bytes32 assertionId) external view returns (ValuationCore memory);

    /// @notice Reverts unless the assertion is an Observation.
    function observationCoreOf(bytes32 assertionId) external view returns (ObservationCore memory);

    /// @notice Counts revoked and superseded assertions too.
    function assertionCount(uint256 unitId, uint32 version) external view returns (uint256);

    function assertionAt(uint256 unitId, uint32 version, uint256 index) external view returns (bytes32);

    function nonces(address asserter) external view returns (uint256);

    // solhint-disable-next-line func-name-mixedcase
    function DOMAIN_SEPARATOR() external view returns (bytes32);
}
