// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAErrors} from "./IKYAErrors.sol";
import {Subject} from "./KYATypes.sol";

/// @notice ERC-8419 assertions. Anyone may record one; a reader chooses the issuers it trusts.
interface IKYARegistry is IKYAErrors {
    struct Assertion {
        bytes32 subjectKey;
        bytes32 schemeId;
        address issuer;
        uint8 level;
        bytes32 claimDigest;
        uint64 issuedAt;
        /// The first second at which it no longer counts, or zero for never. Expiry leaves `status` alone.
        uint64 expiresAt;
        bytes32 evidenceHash;
        bytes32 anchor;
        /// Zero (IDENTITY), the hash of the agent's owner at issue (CONTROLLER), or the claim digest (INSTANCE).
        bytes32 bindingWitness;
        uint8 status;
    }

    event Asserted(
        bytes32 indexed assertionId,
        bytes32 indexed subjectKey,
        bytes32 indexed schemeId,
        address issuer,
        uint8 level,
        bytes32 claimDigest,
        uint64 expiresAt,
        string evidenceURI,
        bytes32 evidenceHash,
        bytes32 anchor,
        bytes32 bindingWitness
    );
    event Revoked(bytes32 indexed assertionId, bytes32 indexed subjectKey, address indexed revoker, uint16 reasonCode);
    event Superseded(bytes32 indexed previousAssertionId, bytes32 indexed newAssertionId);

    /// @notice Records the caller's word under an ATTESTED scheme, superseding its active one on that subject.
    /// @return assertionId The hash of the subject key, the scheme, the issuer and the issuer's nonce.
    function attest(
        Subject calldata subject,
        bytes32 schemeId,
        uint8 level,
        bytes32 claimDigest,
        uint64 expiresAt,
        string calldata evidenceURI,
        bytes32 evidenceHash
    ) external returns (bytes32 assertionId);

    /// @notice Records what a PROVED scheme's verifier admits. Anyone may relay the proof: the verifier is the issuer.
    function attestWithProof(
        Subject calldata subject,
        bytes32 schemeId,
        bytes calldata publicInputs,
        bytes calldata proof,
        string calldata evidenceURI
    ) external returns (bytes32 assertionId);

    /// @notice Withdraws an active assertion. For its issuer or the scheme's present controller.
    function revoke(bytes32 assertionId, uint16 reasonCode) external;

    function getSchemeRegistry() external view returns (address);

    /// @notice Reverts for an unknown assertion.
    function getAssertion(bytes32 assertionId) external view returns (Assertion memory);

    /// @notice An issuer's last assertion, whatever its status; zero if there is none.
    function latestAssertion(bytes32 subjectKey, bytes32 schemeId, address issuer) external view returns (bytes32);

    function isNullifierUsed(bytes32 schemeId, bytes32 nullifier) external view returns (bool);

    /// @notice What binds a proof to this registry, so that no other accepts it.
    function admissionDomain() external view returns (bytes32);

    function resultDomain(bytes32 schemeId) external view returns (uint8 resultKind, uint256 levelMask);

    /// @notice The best of the issuers' latest assertions that are active, unexpired and still bound to the subject:
    /// the highest level, then the newest, then the first in the list. All zero if there is none.
    function resolve(Subject calldata subject, bytes32 schemeId, address[] calldata issuers)
        external
        view
        returns (uint8 level, uint64 expiresAt, bytes32 assertionId);

    /// @notice As `resolve`, without asking who controls the subject now.
    function resolveLocal(Subject calldata subject, bytes32 schemeId, address[] calldata issuers)
        external
        view
        returns (uint8 level, uint64 expiresAt, bytes32 assertionId);

    /// @notice Whether `resolve` reaches a level, which must be above zero.
    function check(Subject calldata subject, bytes32 schemeId, uint8 minLevel, address[] calldata issuers)
        external
        view
        returns (bool);

    /// @return A `BindingStatus`.
    function bindingStatus(bytes32 assertionId) external view returns (uint8);

    function subjectKeyOf(Subject calldata subject) external pure returns (bytes32);
}
