// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IAIDRegistry} from "../erc8434/IAIDRegistry.sol";
import {IASFBindingRegistry} from "../erc8468/IASFBindingRegistry.sol";
import {IASFTypes} from "../erc8468/IASFTypes.sol";

/// @title A cell's account, revision 2
/// @notice Holds a cell's identity and assets and is the sender of all its acts. Every act passes an ERC-8468 check,
/// and the operator's hot key reaches only the calls that the owner has listed.
/// @dev Lists are keyed by target and selector. Calldata shorter than four bytes has the selector zero. The setters
/// are the owner's alone and pass no gate, so they work under a full stop.
interface IFogaCellAccount is IASFTypes {
    event OperatorSet(address indexed operator, uint64 validUntil, uint128 dailyValueCap);
    event OperatorAllowedSet(address indexed target, bytes4 selector, bool allowed);
    event OperatorSigningSet(bool allowed);
    event GuardianSet(address indexed guardian);
    event RecoverySet(address indexed recovery);
    event AIDRegistrySet(address indexed registry);
    event BindingsPresented(bytes32[] bindingIds);
    event BindingAdopted(bytes32 indexed bindingId, uint256 clauseIndex);
    event DeriskAllowedSet(address indexed target, bytes4 selector, bool allowed);
    event CommitmentClassSet(address indexed target, bytes4 selector, bool required);
    event Executed(address indexed caller, address indexed target, uint256 value, bytes4 selector, bool underDerisk);
    event Swept(address indexed token, address indexed to, uint256 amount);

    error NotOwner();
    error NotOperatorOrOwner();
    error NotOwnerOrRecovery();
    error OperatorExpired(uint64 validUntil);
    error OperatorNotAllowed(address target, bytes4 selector);
    error OperatorAssetSelector(address target, bytes4 selector);
    error LengthMismatch();
    error DailyValueCapExceeded(uint128 cap, uint128 spent, uint256 requested);
    error BindingNotSatisfied(Verdict verdict, Reason[] reasons);
    error BindingsNotPresented(uint256 presented, uint256 required);
    error ClauseIndexOutOfRange(uint256 clauseIndex, uint256 clauses);
    error AnchorNotActive(IAIDRegistry.State state);
    error CallFailed(bytes data);
    error ZeroAddress();

    /// @notice Makes a call as the cell, paying `value` from the account's balance.
    /// @dev Three gates, in order: the operator's scope, the safety requirement, and for a commitment the anchor's
    /// state. An owner that is also the operator is held to the operator's scope.
    function execute(address target, uint256 value, bytes calldata data) external returns (bytes memory ret);

    /// @notice Sends ether (`token` zero) or an ERC-20 to the owner, whatever the gates say. For owner or recovery.
    function sweep(address token, uint256 amount) external;

    /// @notice Replaces the operator. Its list, its signing switch and the day's spending carry over.
    /// @param operator The hot key.
    /// @param validUntil The last second at which it works; zero for no end.
    /// @param dailyValueCap The wei it may send in a UTC day; zero for no limit.
    function setOperator(address operator, uint64 validUntil, uint128 dailyValueCap) external;

    /// @notice Opens or closes a call for the operator. Token transfers and approvals cannot be opened.
    function setOperatorAllowed(address target, bytes4 selector, bool allowed) external;

    function setOperatorAllowedBatch(address[] calldata targets, bytes4[] calldata selectors, bool allowed) external;

    /// @notice Lets the operator's signature count under ERC-1271, while it is unexpired and the requirement holds.
    function setOperatorMaySign(bool allowed) external;

    /// @notice Changes a label only. A guardian's power is its place among the interveners of the requirement.
    function setGuardian(address guardian) external;

    function setRecovery(address recovery) external;

    /// @notice Names the ERC-8434 registry in which commitments need an ACTIVE anchor. Zero turns that gate off.
    function setAIDRegistry(address registry) external;

    /// @notice Replaces the bindings held against the requirement, one for each clause.
    function presentBindings(bytes32[] calldata bindingIds) external;

    /// @notice Adopts a binding as the account and presents it for one clause.
    function adoptBinding(BindingInput calldata input, uint256 clauseIndex) external returns (bytes32 bindingId);

    /// @notice Marks a call as lowering risk, so that it stays open under a de-risk-only suspension.
    function setDeriskAllowed(address target, bytes4 selector, bool allowed) external;

    /// @notice Marks a call as a new commitment, which needs an ACTIVE anchor.
    function setCommitmentClass(address target, bytes4 selector, bool required) external;

    /// @notice Hands the account over at once. The recovery address stays as it is.
    function transferOwnership(address newOwner) external;

    function safety() external view returns (IASFBindingRegistry);

    function requirementId() external view returns (bytes32);

    /// @notice The safety requirement, fixed at construction.
    function requirement() external view returns (RequirementSet memory);

    function presentedBindings() external view returns (bytes32[] memory);

    /// @notice The registry's answer for the presented bindings. It reverts unless there is one for each clause.
    function status() external view returns (Verdict verdict, Reason[] memory reasons, uint8[] memory restrictions);

    /// @notice The last day on which the operator spent under a cap, counted from 1970, and how much.
    function spentToday() external view returns (uint64 day, uint128 spent);
}
