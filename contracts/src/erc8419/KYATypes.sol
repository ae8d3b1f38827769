// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

// The standard passes these enums as uint8, so that a reserved value reaches a named error.

enum SchemeMode {
    ATTESTED,
    PROVED
}

enum BindingKind {
    IDENTITY,
    CONTROLLER,
    INSTANCE
}

enum ResultKind {
    ORDERED_LEVEL,
    CATEGORICAL,
    OPAQUE
}

enum KYAAssertionStatus {
    ACTIVE,
    REVOKED,
    SUPERSEDED
}

enum BindingStatus {
    NOT_APPLICABLE,
    SATISFIED,
    VIOLATED,
    UNEVALUABLE
}

/// @dev The type of a subject whose data is `abi.encode(chainId, identityRegistry, agentId)`.
bytes32 constant ERC8004_SUBJECT = keccak256("erc8004");

/// @dev The type of a subject whose data is `abi.encode(chainId, account)`.
bytes32 constant ACCOUNT_SUBJECT = keccak256("account");

/// @notice Whom an assertion is about. Any type can be recorded, known to the registry or not.
struct Subject {
    bytes32 subjectType;
    bytes subjectData;
}
