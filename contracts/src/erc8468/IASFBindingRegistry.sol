// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IASFTypes} from "./IASFTypes.sol";

/// @title ERC-8468 binding registry, revision 7
/// @notice Records who adopted which specification version, lets the interveners they named stop it, and tells a
/// consumer whether its requirement holds. It enforces nothing itself.
interface IASFBindingRegistry is IASFTypes {
    event BindingCreated(
        bytes32 indexed bindingId,
        address indexed adopter,
        bytes32 indexed subjectKey,
        bytes32 scopeKey,
        address specRegistry,
        bytes32 specId,
        uint32 version,
        bytes32 contentHash,
        bytes32 parentBindingId
    );
    event BindingStateChanged(
        bytes32 indexed bindingId,
        BindingState previous,
        BindingState current,
        uint8 restrictions,
        bytes32 responseRef,
        address actor,
        bytes32 reasonRef
    );
    event BindingParamsLocatorUpdated(bytes32 indexed bindingId, string locator);
    event StopRecorded(
        address indexed adopter,
        bytes32 indexed subjectKey,
        address specRegistry,
        bytes32 specId,
        address indexed intervener,
        bytes32 bindingId,
        uint8 restrictions,
        bytes32 responseRef
    );
    event StopLifted(
        address indexed adopter,
        bytes32 indexed subjectKey,
        address specRegistry,
        bytes32 specId,
        address indexed intervener,
        address actor,
        bytes32 reasonRef
    );
    event StopLifterSet(address indexed intervener, address lifter);

    error BindingExists();
    error UnknownBinding();
    error NotAdopter();
    error NotAuthorized();
    error InvalidState();
    error InvalidRestriction();
    error InvalidValidity();
    error SpecRegistryNotSupported();
    error UnknownVersion();
    error ContentHashMismatch();
    error ParentNotActive();
    error ParentMismatch();
    error ParentWindowExceeded();
    error DepthExceeded();
    error ZeroIntervener();
    error DuplicateIntervener();
    error InvalidRights();
    error TooManyInterveners();
    error LengthMismatch();
    error InvalidRequirement();

    /// @notice Adopts a specification version, with the caller as adopter. The interveners are fixed from here on.
    function adopt(BindingInput calldata input) external returns (bytes32 bindingId);

    /// @notice Suspends an Active binding. An intervener's suspension also records, or widens, its standing stop.
    function suspend(bytes32 bindingId, uint8 restrictions, bytes32 responseRef, bytes32 reasonRef) external;

    /// @notice Reopens a Suspended binding. An adopter can undo only its own suspension. The stop goes too, but only
    /// if the caller is its author or that author's lifter.
    function resume(bytes32 bindingId, bytes32 reasonRef) external;

    /// @notice Ends a binding for good. Standing stops remain.
    function terminate(bytes32 bindingId, bytes32 reasonRef) external;

    /// @notice Removes a standing stop and touches no binding. For its author or that author's lifter.
    function liftStop(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener,
        bytes32 reasonRef
    ) external;

    /// @notice Names the one account that may lift the caller's stops, present and future. Zero names nobody.
    function setStopLifter(address lifter) external;

    /// @notice Says where the parameters now live; their hash stays. Adopter only.
    function setParamsLocator(bytes32 bindingId, string calldata locator) external;

    /// @notice The id that `adopter` gets for `input`. Parameters, interveners, window and parent play no part.
    function computeBindingId(address adopter, BindingInput calldata input) external view returns (bytes32);

    function bindingOf(bytes32 bindingId) external view returns (Binding memory);

    function intervenersOf(bytes32 bindingId) external view returns (Intervener[] memory);

    /// @notice Every right for the adopter, the listed ones for an intervener, none for anyone else.
    function rightsOf(bytes32 bindingId, address account) external view returns (uint8);

    /// @notice All zero when no stop stands.
    function stopOf(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener
    ) external view returns (Stop memory);

    function stopLifterOf(address intervener) external view returns (address);

    function countBySubject(bytes32 subjectKey, address adopter) external view returns (uint256);

    /// @notice A page of ids in adoption order, terminated ones included. A zero `limit` reads to the end.
    function bindingsBySubject(
        bytes32 subjectKey,
        address adopter,
        uint256 offset,
        uint256 limit
    ) external view returns (bytes32[] memory);

    function countByScope(bytes32 scopeKey, address adopter) external view returns (uint256);

    /// @notice Paged like `bindingsBySubject`.
    function bindingsByScope(
        bytes32 scopeKey,
        address adopter,
        uint256 offset,
        uint256 limit
    ) external view returns (bytes32[] memory);

    /// @notice Holds one binding against one clause, and gives the first reason it fails.
    /// @return verdict Unknown only when the pinned specification registry has stopped answering.
    /// @return reason None when Satisfied.
    /// @return restrictions What a suspension or a stop still allows; zero for any other reason.
    function checkBinding(
        bytes32 bindingId,
        Clause calldata clause
    ) external view returns (Verdict verdict, Reason reason, uint8 restrictions);

    /// @notice Holds each binding against the clause at its index, and combines the results.
    function check(
        RequirementSet calldata requirement,
        bytes32[] calldata bindingIds
    ) external view returns (Verdict verdict, Reason[] memory reasons, uint8[] memory restrictions);

    /// @notice The hash of a well-formed requirement. It reverts for any other.
    function requirementId(RequirementSet calldata requirement) external pure returns (bytes32);
}
