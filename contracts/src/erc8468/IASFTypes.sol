// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

// Restrictions are a bit set. The registry stores them; a consumer's gate gives them force.
uint8 constant DERISK_ONLY = 8;
uint8 constant FULL_STOP = 16;
uint8 constant ALL_RESTRICTIONS = 31;

// So are the rights over a binding.
uint8 constant SUSPEND = 1;
uint8 constant RESUME = 2;
uint8 constant TERMINATE = 4;
uint8 constant ALL_RIGHTS = 7;

/// @title The vocabulary of ERC-8468 bindings, shared by the registry and its consumers.
interface IASFTypes {
    enum BindingState {
        None,
        Active,
        Suspended,
        Terminated
    }

    /// @dev Unknown is zero, so that an empty answer never reads as a pass.
    enum Verdict {
        Unknown,
        Satisfied,
        NotSatisfied
    }

    enum Reason {
        None,
        NoBinding,
        Terminated,
        Suspended,
        NotYetValid,
        Expired,
        SpecMismatch,
        VersionMismatch,
        AdopterMismatch,
        SubjectMismatch,
        ScopeMismatch,
        EnforcementMismatch,
        ParentNotSatisfied,
        SpecRegistryUnavailable,
        IntervenerMismatch,
        StoppedByIntervener
    }

    enum Combinator {
        All,
        Any,
        KOf
    }

    /// @notice A third party that may act on a binding, with its bit set of rights.
    struct Intervener {
        address account;
        uint8 rights;
    }

    /// @notice What an adopter commits to. A zero `validFrom`, `validUntil` or `parentBindingId` means none.
    struct BindingInput {
        bytes32 subjectKey;
        bytes32 scopeKey;
        address specRegistry;
        bytes32 specId;
        uint32 version;
        bytes32 contentHash;
        bytes32 paramsHash;
        string paramsLocator;
        bytes32 authorityRef;
        uint16 enforcement;
        uint64 validFrom;
        uint64 validUntil;
        bytes32 parentBindingId;
        bytes32 salt;
        Intervener[] interveners;
    }

    /// @notice The record of an adoption. Its last three fields describe the suspension, if there is one.
    struct Binding {
        address adopter;
        bytes32 subjectKey;
        bytes32 scopeKey;
        address specRegistry;
        bytes32 specId;
        uint32 version;
        bytes32 contentHash;
        bytes32 paramsHash;
        string paramsLocator;
        bytes32 authorityRef;
        uint16 enforcement;
        uint64 validFrom;
        uint64 validUntil;
        bytes32 parentBindingId;
        uint8 depth;
        uint64 createdAt;
        uint64 stateChangedAt;
        BindingState state;
        uint8 restrictions;
        bytes32 responseRef;
        address suspendedBy;
    }

    /// @notice An intervener's standing stop. It follows the adopter from binding to binding until it is lifted.
    struct Stop {
        bytes32 bindingId;
        uint8 restrictions;
        bytes32 responseRef;
        uint64 since;
    }

    /// @notice What a consumer asks of one binding. Beyond the specification, a zero or empty field asks nothing.
    struct Clause {
        address specRegistry;
        bytes32 specId;
        uint32[] versions;
        address adopter;
        bytes32 subjectKey;
        bytes32 scopeKey;
        uint16 enforcement;
        Intervener[] interveners;
    }

    /// @notice Clauses, and how many must hold. `k` is zero unless the combinator is KOf.
    struct RequirementSet {
        Combinator combinator;
        uint16 k;
        Clause[] clauses;
    }
}
